"""Which tokens make a query that SQLite can prepare, with values that fit their columns."""

import functools
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.languages.base import Question
from my_library.sql.form import joins, operators, period_values, roles, slots, types
from my_library.sql.form import tree as t
from my_library.sql.form.operators import ANY, KEY, TOTAL
from my_library.sql.schema import Column, Schema

_MAX_DEPTH = 8
_START, _CLAUSE = "start", "clause"
_REPEATED = (t.ITEM, t.WHERE, t.GROUP, t.HAVING, t.ASCENDING, t.DESCENDING, t.ON, t.PER)
_UNDECIDED = "?"
# The most columns of a set operation or a derived table. A star counts as more.
_WIDEST, _STAR = 4, 99
_ITEM = "item"


class _Need(NamedTuple):
    """A hole that is still to be filled, or a query that is still open."""

    kind: str
    depth: int = 0
    aggregates: bool = False  # whether one may come here
    outer: bool = False  # whether a column of the enclosing query may
    width: int = 0  # how many columns the query must have, if that is set
    items: int = 0  # how many it has. A star counts as many
    role: str = ""  # the hole that the query fills, if that limits it
    clauses: tuple[str, ...] = ()  # those that the query has
    subject: str = ""  # the column, or the period, that a value here is compared with
    wants: str = ANY  # the type of what may come here
    windows: bool = False  # whether one may
    table: str = ""  # after a key's role, the table that it refers to


_State = tuple[_Need, ...]  # the next one is last


class Vocabulary:
    """A decoder's tokens, by what they can fill."""

    def __init__(self, schema: Schema, tokens: Collection[str], is_typed: bool = True) -> None:
        self.schema, self.is_typed = schema, is_typed
        self.groups: dict[str, list[str]] = {}
        self._columns: dict[tuple[str, str, str], list[str]] = {}
        self.holes = {token: operators.holes_of(token) for token in tokens}
        for token in sorted(tokens):
            self.groups.setdefault(self._group(token), []).append(token)
        # Finishing any one token's holes takes no more steps than this.
        self.longest = 3 * max(map(len, self.holes.values())) + 3

    def _group(self, token: str) -> str:
        if found := joins.reference(self.schema, token):
            return "outer" if found.is_outer else "column" if found.column else "star"
        if parts := slots.split_constant(token):
            return f"constant {parts[1]}"
        if t.output_index(token) is not None:
            return "output"
        if token == t.DERIVED:
            return "derived"
        if t.rank(token) is not None:
            return _CLAUSE
        if token.startswith(t.WHOLE):
            return "whole inside" if token.startswith(t.WHOLE_INSIDE) else "whole"
        if token[0] == "'":
            return "pattern"
        if token in (t.QUERY, t.END, t.ALL_ROWS) or token[0] in "@<":
            return "other"
        role = operators.of(token).role
        return operators.SCALAR if role == operators.LEAF else role

    def fills(self, given: str, wanted: str) -> bool:
        return not self.is_typed or types.fills(given, wanted)

    def columns(self, group: str, wants: str, table: str = "") -> list[str]:
        """Those of a group that have a type, or that are keys with a role."""
        if (key := (group, wants, table)) not in self._columns:
            found = ((e, self.column(e)) for e in self.groups.get(group, ()))
            if wants == KEY:
                fitting = [token for token, _ in found if self._leads_somewhere(token)]
            else:
                fitting = [
                    token
                    for token, column in found
                    if self.fills(types.of_column(column), wants)
                    and (not table or (column.table, column.token) == (table, token))
                ]
            self._columns[key] = fitting
        return self._columns[key]

    def column(self, token: str) -> Column:
        return joins.column_of(self.schema, t.Node(token))  # type: ignore[return-value]

    def referred_to(self, token: str) -> str:
        key = roles.key_from(self.schema, token)
        return (
            self.schema.columns[key[1]].table if key and roles.is_needed(self.schema, key) else ""
        )

    def _leads_somewhere(self, token: str) -> bool:
        table = self.referred_to(token)
        return bool(table and self.columns("column", ANY, table))

    def can_compare(self, token: str, subject: Column) -> bool:
        """A column isn't compared with itself, or with one of another type."""
        column = self.column(token)
        is_alike = column.domain == subject.domain or types.can_compare(
            types.of_column(column), subject
        )
        return not self.is_typed or (token != subject.token and is_alike)


class SqlGrammar:
    start = (_Need(_START),)

    def __init__(self, vocabulary: Vocabulary, question: Question) -> None:
        self._vocabulary = vocabulary
        self._schema = vocabulary.schema
        self._mentions = question.links
        self._allowed: dict[tuple[_Need, bool], frozenset[str]] = {}

    def _group(self, name: str) -> list[str]:
        return self._vocabulary.groups.get(name, [])

    def _values(self, subject: str, wants: str = ANY) -> Iterator[str]:
        if operators.of(subject).gives == operators.PERIOD:
            given = (period_values.literal(subject, each) for each in self._mentions)
            yield from (t.slot(index) for index, each in enumerate(given) if each)
            return
        if not self._vocabulary.fills(operators.TEXT, wants):
            yield from self._group("constant ")
            yield from (t.slot(i) for i, each in enumerate(self._mentions) if each.number)
            return
        column = self._schema.columns.get(subject)
        yield from self._group(f"constant {column.token if column else ''}")
        for index, mention in enumerate(self._mentions):
            if slots.fits(self._schema, mention, column):
                yield t.slot(index)
        yield from self._group("pattern") if self._mentions else ()

    def _clauses(self, need: _Need, is_closing: bool) -> Iterator[str]:
        yield t.END
        last, is_outermost = t.rank(need.clauses[-1]) or 0, need.depth == 1 and not need.role
        is_ordered = t.ASCENDING in need.clauses or t.DESCENDING in need.clauses
        for token in () if is_closing else self._group(_CLAUSE):
            rank = t.rank(token) or 0
            is_table = token.startswith((t.FROM, t.LEFT_JOIN))
            may_repeat = token in _REPEATED or (is_table and token not in need.clauses)
            is_possible = {
                t.ITEM: not need.width,
                t.ON: rank == last,
                t.HAVING: t.GROUP in need.clauses,
                t.OFFSET: t.LIMIT in need.clauses,
                t.LIMIT: bool(self._counts),
                t.EVERY: is_outermost and t.GROUP in need.clauses,
                t.PER: t.TOP in need.clauses or t.NTH in need.clauses,
                **dict.fromkeys((t.TOP, t.NTH), is_outermost and is_ordered and bool(self._counts)),
            }.get(token, True)
            if token in t.SET_OPERATIONS:
                is_closed = is_ordered or t.LIMIT in need.clauses or t.EVERY in need.clauses
                is_possible = (
                    need.items <= _WIDEST and not is_closed and need.role not in ("s", "d")
                )
                may_repeat = True
            elif need.role == "s":
                is_possible &= token not in (t.ASCENDING, t.DESCENDING, t.LIMIT)
            elif need.role == "d":
                is_possible &= not is_table and token not in (t.MOST, t.LEAST)
            if is_possible and (rank > last or (rank == last and may_repeat)):
                yield token

    @functools.cached_property
    def _counts(self) -> list[str]:
        known = [e for e in self._group("constant ") if e.removesuffix(slots.CONSTANT).isdigit()]
        numbers = (
            period_values.literal(period_values.COUNT, each)
            if self._vocabulary.is_typed
            else each.number
            for each in self._mentions
        )
        return known + [
            t.slot(i) for i, n in enumerate(numbers) if n and n.isdigit() and len(n) < 18
        ]

    def _queries(self, group: str) -> Iterator[str]:
        yield t.QUERY
        yield from self._group("derived")
        for token in self._group(group):
            if all(any(self._values(hole[1:])) for hole in self._vocabulary.holes[token]):
                yield token

    def _options(self, need: _Need, is_closing: bool) -> Iterator[str]:
        kind, may_nest = need.kind, need.depth < _MAX_DEPTH and not is_closing
        if kind == _START:
            yield from self._queries("whole")
        elif kind == _CLAUSE:
            yield from self._clauses(need, is_closing)
        elif kind in ("q", "r"):
            yield from [t.QUERY] if is_closing else self._queries("whole inside")
        elif kind in ("s", "u", "d"):
            yield t.QUERY
        elif kind == _ITEM:
            yield t.ITEM
        elif kind == "n":
            yield from self._counts
        elif kind == "t":
            yield from map(t.slot, range(len(self._mentions)))
        elif kind == "c":
            for token in [t.EQ] if is_closing else self._operators(operators.CONDITION, need):
                if may_nest or not {"q", "r"} & set(self._vocabulary.holes[token]):
                    yield token
        elif kind[0] == "=":
            yield from self._values(kind[1:])
        elif need.wants == TOTAL:
            totals = (e for e in self._operators(operators.AGGREGATE, need) if e != t.PERCENT)
            yield from [t.COUNT] if is_closing else totals
        elif need.wants == KEY or need.table:
            yield from self._vocabulary.columns("column", need.wants, need.table)
        else:
            yield from self._expressions(need, is_closing, may_nest)

    def _operators(self, role: str, need: _Need) -> Iterator[str]:
        """Those of a class that give what is wanted, and whose own holes can be filled."""
        vocabulary, subject = self._vocabulary, self._compared(need)
        wants = ANY if need.wants == TOTAL else need.wants
        for token in self._group(role):
            operator = operators.of(token)
            if role != operators.CONDITION and not vocabulary.fills(operator.gives, wants):
                continue
            if subject and not vocabulary.fills(operator.gives, types.of_column(subject)):
                continue
            takes = [each for each in operator.takes if each != TOTAL]
            is_filled = all(vocabulary.columns("column", each) for each in takes)
            if KEY in takes:
                is_filled = is_filled and need.role != "d" and wants == ANY
            if is_filled and ("n" not in operator.holes or self._counts):
                yield token

    def _compared(self, need: _Need) -> Optional[Column]:
        is_direct = need.kind == "v" and need.wants == ANY
        return self._schema.columns.get(need.subject) if is_direct else None

    def _expressions(self, need: _Need, is_closing: bool, may_nest: bool) -> Iterator[str]:
        vocabulary, kind, subject = self._vocabulary, need.kind, self._compared(need)
        if need.role == "d":
            yield from self._group("output")
        else:
            columns = vocabulary.columns("column", need.wants)
            outer = vocabulary.columns("outer", need.wants) if need.outer else []
            fitting = [
                e for e in columns + outer if not subject or vocabulary.can_compare(e, subject)
            ]
            # Something must be able to finish the query.
            yield from fitting or (columns if is_closing or not may_nest else ())
        if kind == "a" and need.role == "d":
            yield from () if need.aggregates else [t.ALL_ROWS]
        elif kind == "a" and not need.width and not (need.role == "u" and need.aggregates):
            yield from self._group("star")
        classes = [operators.SCALAR]
        classes += [operators.AGGREGATE, operators.OF_TOTAL] if need.aggregates else []
        classes += [operators.WINDOW] if need.windows else []
        for role in () if is_closing else classes:
            yield from self._operators(role, need)
        yield from self._values(need.subject, need.wants) if kind == "v" else ()
        yield from self._queries("whole inside") if kind == "v" and may_nest else ()

    def allowed(self, state: _State, steps_left: int) -> Collection[str]:
        if not state:
            return ()
        key = (state[-1], steps_left <= 3 * len(state) + self._vocabulary.longest)
        if key not in self._allowed:
            self._allowed[key] = frozenset(self._options(*key))
        return self._allowed[key]

    def _decided(self, needs: Sequence[_Need], token: str) -> list[_Need]:
        """A comparison's values take their column from the start of its left side."""
        if operators.is_transparent(token):
            return list(needs)
        column = joins.column_of(self._schema, t.Node(token))
        is_period = operators.of(token).gives == operators.PERIOD
        subject = column.token if column else token if is_period else ""
        return [n._replace(subject=subject) if n.subject == _UNDECIDED else n for n in needs]

    def _opened(self, need: _Need) -> list[_Need]:
        """What a query needs as it starts. Where its width is set, each item is needed already."""
        width = 1 if need.kind in ("q", "v") else need.width
        # A subquery of a query of a query couldn't name that one's outputs.
        role = need.kind if need.kind in ("s", "u", "d") else "apart" if need.role == "d" else ""
        item = _Need("a", need.depth + 1, True, width=width, role=role, windows=need.kind == _START)
        opened = item._replace(kind=_CLAUSE, aggregates=False, clauses=(t.ITEM,), items=width or 1)
        return [opened, *[item._replace(kind=_ITEM)] * (width - 1), item]

    def advance(self, state: _State, token: str, steps_left: int) -> Optional[_State]:
        if token not in self.allowed(state, steps_left):
            return None
        need, depth, operator = state[-1], state[-1].depth, operators.of(token)
        if need.wants == KEY:
            return (*state[:-2], state[-2]._replace(table=self._vocabulary.referred_to(token)))
        needs = self._decided(state[:-1], token)
        if token == t.QUERY:
            return (*needs, *self._opened(need))
        if need.kind == "a" and need.aggregates and token in self._group("star"):
            needs[-1] = needs[-1]._replace(items=_STAR)
        if need.kind == _ITEM:
            child = _Need("", depth, True, width=need.width, role=need.role)
        elif token == t.DERIVED:
            width = int(need.kind in ("q", "v"))
            return (*needs, _Need("d", depth, width=width), _Need("u", depth))
        elif need.kind == _CLAUSE and token != t.END:
            clauses = (*(each for each in need.clauses if each != token), token)
            needs.append(need._replace(clauses=clauses, items=need.items + (token == t.ITEM)))
            is_grouped = t.GROUP in need.clauses and token not in (t.GROUP, t.LIMIT, t.OFFSET)
            # MOST repeats the conditions one level down, where the enclosing query is out of reach.
            is_repeated = t.MOST in need.clauses or t.LEAST in need.clauses
            outer = token == t.WHERE and depth > 1 and not is_repeated and not need.role
            child = _Need("", depth, token == t.ITEM or is_grouped, outer, role=need.role)
            is_key = token in (t.ASCENDING, t.DESCENDING)
            child = child._replace(windows=need.windows and (token == t.ITEM or is_key))
            if token in t.SET_OPERATIONS:
                child = _Need("", depth, width=need.items)
        else:
            return (*needs, *reversed(self._holes(need, operator, token)))
        children = [child._replace(kind=hole) for hole in self._vocabulary.holes.get(token, ())]
        return (*needs, *reversed(children))

    def _holes(self, need: _Need, operator: operators.Operator, token: str) -> list[_Need]:
        role, holes = operator.role, self._vocabulary.holes.get(token, ())
        is_total = role in (operators.AGGREGATE, operators.OF_TOTAL)
        child = _Need("", need.depth, need.aggregates and not is_total, need.outer, role=need.role)
        child = child._replace(
            subject="" if role == operators.CONDITION else need.subject,
            windows=need.windows and role == operators.SCALAR,
        )
        children = []
        for place, hole in enumerate(holes):
            wants = operator.type_at(place)
            if operator.gives == operators.SAME and place == len(holes) - 1 and need.wants != TOTAL:
                wants = need.wants
            own = child._replace(
                kind=hole, wants=wants, aggregates=child.aggregates or wants == TOTAL
            )
            children.append(
                own._replace(subject=_UNDECIDED) if place and operator.compares else own
            )
        return children


def analytic_tokens() -> list[str]:
    """The forms that a parser for any database has, beyond the standard ones."""
    periods = [t.QUARTER_OF, t.WEEK_OF, t.MONTH_NUMBER, t.WEEKDAY, t.WEEKEND, t.HOUR_OF, t.TODAY]
    sums = ["‹v› - ‹e›", "‹v› + ‹e›", "‹e› * ‹v›", "‹e› - ‹v›", "‹e› + ‹v›", t.RATIO, t.PERCENTAGE]
    totals = [t.MEDIAN, t.PERCENTILE, t.ONLY, t.SHARE, t.SHARE_OF_ALL, t.RANK]
    series = [t.CHANGE, t.GROWTH, t.RUNNING, t.MOVING]
    clauses = [t.TOP, t.NTH, t.PER, t.EVERY]
    return [*periods, *operators.DURATIONS, *sums, t.BAND, t.VIA, *totals, *series, *clauses]


def standard_tokens(schema: Schema) -> list[str]:
    """What any query over the schema may need, whether or not a training pair has it."""
    clauses = [t.ITEM, t.DISTINCT, t.MOST, t.LEAST, t.WHERE, t.GROUP, t.HAVING, t.LIMIT]
    clauses += [t.ASCENDING, t.DESCENDING, *(t.FROM + table for table in schema.tables)]
    conditions = [t.EQ, t.NE, t.LT, t.LE, t.GT, t.GE, t.LIKE, t.AND, t.OR, t.NOT, t.IN, t.NOT_IN]
    functions = [t.IS_NULL, t.NOT_NULL, t.COUNT, t.COUNT_DISTINCT, t.SUM, t.AVG, t.MIN, t.MAX]
    functions += [*t.SET_OPERATIONS, t.DERIVED, t.ALL_ROWS, *map(t.output, range(_WIDEST))]
    functions += [t.PLUS, t.MINUS, t.TIMES, t.OVER, t.PERCENT, t.DAYS_BETWEEN, t.NOT_LIKE]
    functions += [t.YEAR_OF, t.MONTH_OF, t.DAY_OF]
    values = ["'%‹t›%'", "'‹t›%'", "'%‹t›'", slots.constant("1", None)]
    values += [
        slots.constant(v, column) for column in schema.columns.values() for v in column.truth
    ]
    stars = [f"{table}.*" for table in schema.tables]
    return [t.QUERY, t.END, *clauses, *conditions, *functions, *values, *stars, *schema.columns]
