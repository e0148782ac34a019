"""A term that the user has defined, and that the question names, belongs in the query."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from my_library.sql.database.source import Source
from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.question.english import stem
from my_library.sql.schema import Column, name_words

_NEGATIONS = {"not", "non", "t", "no", "except", "excluding", "without", "than"}


class _Named(NamedTuple):
    column: Column
    is_negated: bool


def _stems(text: str) -> list[str]:
    return [stem(word) for word in re.findall(r"[^\W_]+", text.lower())]


def _named(source: Source, text: str, tree: Node) -> Iterator[_Named]:
    asked, schema = _stems(text), source.schema
    tables = joins.plan(schema, tree).sources
    for column in (schema.columns[token] for token in source.terms if token in schema.columns):
        names = [name_words(column.name), *source.linker.synonyms[column.token]]
        # "Active" alone stands for "active customer" only in a query about customers.
        if column.table in tables:
            names += source.linker.names[column.token]
        places = (
            place
            for name in map(_stems, names)
            for place in range(len(asked))
            if asked[place : place + len(name)] == name
        )
        if (place := next(places, None)) is not None:
            before = asked[max(place - 3, 0) : place]
            yield _Named(column, any(stem(each) in before for each in _NEGATIONS))


def _uses(tree: Node, column: Column) -> bool:
    return any(each.head == column.token for each in t.walk(tree))


def left_out(source: Source, text: str, tree: Node) -> int:
    is_plain = tree.head == t.QUERY
    return is_plain and sum(not _uses(tree, e.column) for e in _named(source, text, tree))


def with_conditions(source: Source, text: str, tree: Node) -> Node:
    """A decoder may skip a condition's name as it would an adjective, or list its truth values."""
    if tree.head != t.QUERY or "or" in _stems(text) or tree.has(*t.SET_OPERATIONS):
        return tree
    for column, is_negated in _named(source, text, tree):
        if not column.truth:
            continue
        if tree.under(t.ITEM) == [Node(column.token)] and not tree.has(t.GROUP):
            label = next(
                (c.token for c in source.schema.label_of(column.table)), f"{column.table}.*"
            )
            tree = t.replace(tree, {node(t.ITEM, column.token): node(t.ITEM, label)})
        if not _uses(tree, column):
            condition = node(t.EQ, column.token, column.truth[not is_negated])
            tree = t.query([*tree.children, node(t.WHERE, condition)])
    return tree
