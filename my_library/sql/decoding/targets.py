"""The ways between a query's SQL, its tree and the tokens that a decoder writes."""

import datetime
from collections.abc import Sequence

from my_library.languages import Question
from my_library.sql.database.connection import remember
from my_library.sql.database.running import Runner
from my_library.sql.database.source import Source
from my_library.sql.decoding import constants, named_terms, pointers
from my_library.sql.form import joins, roles, slots
from my_library.sql.form import tree as t
from my_library.sql.form.to_sql import write_query
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import Mention


def _without_twice(query: Node) -> Node:
    """A decoder may write a condition twice."""
    clauses = enumerate(query.children)
    return t.query([c for i, c in clauses if c.head == t.ITEM or c not in query.children[:i]])


class Targets:
    def __init__(self, runner: Runner, points: bool) -> None:
        self.runner, self.points = runner, points

    @property
    def source(self) -> Source:
        return self.runner.database.source

    def question(self, text: str, link_values: bool) -> Question:
        source = self.runner.database.renewed()
        # A sample is read when it is checked, and again when it becomes an instance.
        kept, key = (
            source.caches.setdefault("questions", {}),
            (text, source.version, datetime.date.today()),
        )
        return kept.get(key) or remember(
            kept, key, source.linker.question(text, source.cells, link_values)
        )

    def parse(self, query: str) -> Node:
        """From SQL in the engine's own dialect."""
        from my_library.sql.form.from_sql import read_query  # sqlglot is slow to import

        schema, engine = self.source.schema, self.source.engine
        tree = read_query(schema, engine.portable(query) if engine else query)
        # A parser of one database learns its joins as its pairs have them.
        return (
            t.rewrite_queries(tree, lambda q: roles.with_roles(schema, q)) if self.points else tree
        )

    def slotted(self, query: str, mentions: Sequence[Mention]) -> Node:
        source = self.source

        def is_plain(leaf: Node) -> bool:
            column = joins.column_of(source.live, leaf)
            return column is not None and source.profile.has_plain_dates(column)

        return slots.with_slots(source.schema, self.parse(query), mentions, is_plain)

    def native(self, query: str) -> str:
        return self.source.engine.native(query) if self.source.engine else query

    def sql(self, tree: Node, mentions: Sequence[Mention] = (), aliases: Sequence[str] = ()) -> str:
        """With its slots filled, and no correction."""
        schema = self.source.schema
        return self.native(write_query(schema, slots.fill(schema, tree, mentions), aliases))

    def tokens(self, query: str, mentions: Sequence[Mention]) -> list[str]:
        if not self.runner.prepares(query):
            return []
        tokens = constants.without_cells(
            self.source, slots.to_tokens(self.slotted(query, mentions))
        )
        return pointers.of_tokens(self.source.schema, tokens) if self.points else tokens

    def tree(self, tokens: Sequence[str], text: str, mentions: Sequence[Mention]) -> Node:
        source = self.source
        own = pointers.own_tokens(source.schema, tokens) if self.points else tokens
        tree = slots.from_tokens(constants.with_cells(source, own), len(mentions))
        if not self.points:
            return tree
        tree = t.rewrite_queries(tree, _without_twice)
        return named_terms.with_conditions(source, text, tree) if source.terms else tree
