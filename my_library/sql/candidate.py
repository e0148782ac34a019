"""One reading of a question: its tree, SQL, English, notes and fault, each worked out once."""

import itertools
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError
from my_library.languages import turns
from my_library.languages.base import Candidate, Comparison, Question
from my_library.sql.database.running import as_fields
from my_library.sql.decoding import named_terms, ranking, signs
from my_library.sql.decoding.targets import Targets
from my_library.sql.engines import Rows
from my_library.sql.explaining import fields, follow_ups
from my_library.sql.explaining.reading import in_english
from my_library.sql.form import joins, operators, slots
from my_library.sql.form import tree as t
from my_library.sql.form.to_sql import write_query
from my_library.sql.form.tree import Node
from my_library.sql.passes import order, ties
from my_library.sql.passes.context import Context
from my_library.sql.question.linking import tidy
from my_library.sql.schema import Column

_TERM_LEFT_OUT = 6.0  # what that costs a query, in log-probability
_TIES_FETCHED = 200


class Written(NamedTuple):
    query: str
    context: Context  # with the notes and doubts of the passes
    fault: Optional[str] = None  # why it can't be run


class SqlCandidate(Candidate):
    """`given` is a tree with slots for the question's mentions, or SQL that is to stay as it is.

    A tree goes through all the passes but the `skipped`, or through none if that is `None`.
    `names` are those that a taught query gave its columns, in quotes where they need them.
    """

    def __init__(
        self,
        targets: Targets,
        given: Node | str,
        question: Question,
        tokens: Sequence[str] = (),
        skipped: Optional[Collection[str]] = None,
        names: Sequence[str] = (),
    ) -> None:
        self._names = names
        self.question, self.tokens, self.mentions = question, tokens, question.links
        self._targets, self._given, self._skipped = targets, given, skipped
        self._source, self._schema = targets.source, targets.source.schema
        self._context = Context(self._source, self.mentions)
        self._rows: Optional[Rows] = None

    @cached_property
    def as_decoded(self) -> Optional[Node]:
        """Nothing, for SQL that can't be read."""
        if isinstance(self._given, Node):
            return self._given
        try:
            return self._targets.slotted(self._given, self.mentions)
        except InputError:
            return None

    @cached_property
    def tree(self) -> Optional[Node]:
        """What it means. It has slots for the mentions."""
        if self.as_decoded is None or self._skipped is None:
            return self.as_decoded
        return order.applied(order.MEANING, self.as_decoded, self._context, self._skipped)

    def _write(self, tree: Node) -> Written:
        if self._skipped is None:
            return Written(self._targets.sql(tree, self.mentions, self._names), self._context)
        meant = self._context
        context = Context(self._source, self.mentions, [*meant.notes], {**meant.doubts})
        try:
            corrected = order.applied(order.CORRECTIONS, tree, context, self._skipped)
            named = itertools.zip_longest(self._names, context.aliases, fillvalue="")
            query = write_query(context.schema, corrected, [own or made for own, made in named])
            return Written(self._targets.native(query), context)
        except InputError as error:
            filled = slots.fill(self._schema, tree, self.mentions)
            return Written(write_query(self._schema, filled), context, str(error))

    @cached_property
    def written(self) -> Written:
        if isinstance(self._given, str):
            return Written(self._given, self._context)
        assert self.tree is not None
        return self._write(self.tree)

    @property
    def query(self) -> str:
        return self.written.query

    @property
    def plain_query(self) -> str:
        """Without the corrections, which would fit no other value."""
        if isinstance(self._given, str) or self.tree is None:
            return self.query
        return self._targets.sql(self.tree, self.mentions)

    @cached_property
    def reading(self) -> Optional[str]:
        return self.tree and in_english(self._schema, self.tree, self.mentions)

    @property
    def doubts(self) -> Mapping[str, float]:
        return self.written.context.doubts

    @cached_property
    def fault(self) -> Optional[str]:
        return self.written.fault or self._targets.runner.refusal(self.query)

    @property
    def is_sound(self) -> bool:
        return not self.fault and self._targets.runner.prepares(self.query)

    @property
    def is_costly(self) -> bool:
        if self.tree is None or self.written.fault:
            return False
        return self._source.is_costly_to_read(joins.tables_in(self._schema, self.tree))

    @cached_property
    def preference(self) -> float:
        tree, text = self.as_decoded, self.question.text
        if tree is None:
            return 0.0
        if not self._targets.points:
            namings = self._source.linker.namings(tidy(text), self.mentions)
            return -ranking.doubts(self._schema, tree, self.mentions, namings)
        # Its other signs have weights that are learnt, but no corpus defines terms.
        left_out = named_terms.left_out(self._source, text, tree) if self._source.terms else 0
        return -_TERM_LEFT_OUT * left_out

    @cached_property
    def fit(self) -> Optional[signs.Fit]:
        is_in_a_graph = self.as_decoded is not None and self.question.context is not None
        return signs.Fit(self.as_decoded, self.question) if is_in_a_graph else None  # type: ignore[arg-type]

    @cached_property
    def comparison(self) -> Optional[Comparison]:
        return self.fit.comparison(self.reading) if self.fit and self.reading else None

    def _rows_with_ties(self, seconds: Optional[float]) -> Rows | str:
        runner, context = self._targets.runner, self.written.context
        minds_ties = context.shown is not None and "ties" not in (self._skipped or ())
        cut = ties.cut_of(context.schema, context.shown) if context.shown and minds_ties else None
        may_widen = cut and cut.count == 1 and self.tree and self.tree.has(t.LIMIT)
        # Where a second query would be slow, the first brings the rows that may tie.
        has_room = may_widen and runner.limits.rows > _TIES_FETCHED
        more = _TIES_FETCHED if has_room and self.is_costly else 1
        if cut is None or (longer := cut.with_more_rows(self.query, more)) is None:
            return runner.rows(self.query, seconds)
        found = runner.rows(longer, seconds)
        if isinstance(found, str) or found.more:
            return found
        if (tied := cut.left_out(found)) and may_widen and self.tree:
            self.written = self._write(ties.with_all_that_tie(self.tree))
            first = found._replace(rows=found.rows[: 1 + tied])
            found = first if tied < more else runner.rows(self.query, seconds)
            if isinstance(found, Rows):
                count = f"Over {len(found.rows):,}" if found.more else f"{len(found.rows):,}"
                self.written.context.note(f"{count} rows tie for first place")
            return found
        if tied:
            context.note(f"Others tie with the last row, and only {cut.count} were asked for")
        return found._replace(rows=found.rows[: cut.count])

    @cached_property
    def unknown_values(self) -> list[tuple[Column, str]]:
        if self.tree is None or not self._targets.runner.executes:
            return []
        return fields.unknown_values(
            self._source, slots.fill(self._schema, self.tree, self.mentions)
        )

    def run(self, seconds: Optional[float] = None) -> dict[str, Any]:
        if not self._targets.runner.executes:
            return {}
        found = self.written.fault or self._rows_with_ties(seconds)
        if isinstance(found, str):
            return as_fields(found)
        self._rows = found
        unknown = [f"{column.token} = {t.string(text)}" for column, text in self.unknown_values]
        return as_fields(found) | ({"unknown_names": unknown} if unknown else {})

    def _matched_nothing(self) -> bool:
        if self._rows is None or self.tree is None or len(self._rows.rows) > 1:
            return False
        if not self._rows.rows:
            return True
        # A sum over no rows is one row of NULL.
        outer = self.tree.children[1] if self.tree.head == t.DERIVED else self.tree
        terms = (self._source.terms.get(each.head, each) for each in outer.under(t.ITEM))
        is_one_total = not outer.has(t.GROUP, t.LIMIT) and any(map(operators.is_total, terms))
        return is_one_total and set(self._rows.rows[0]) in ({None}, {None, 0})

    def explanation(self) -> dict[str, Any]:
        if self.tree is None:
            return {}
        start = turns.start_of_last(tidy(self.question.text))
        found = {"reading": self.reading} | fields.links(
            self._schema, self.tree, self.mentions, start
        )
        if start:
            found["kept"] = follow_ups.kept(self._schema, self.tree, self.question, start)
        notes = self.written.context.notes
        if self._matched_nothing():
            found, notes = found | {"answer": []}, [*notes, "No rows matched"]
        return found | ({"notes": list(notes)} if notes else {})

    def notes(self) -> dict[str, Any]:
        missing = [
            {"name": text, "nearest": fields.nearest_cells(self._source, column, text)}
            for column, text in self.unknown_values
        ]
        return {"missing": missing} if missing else {}
