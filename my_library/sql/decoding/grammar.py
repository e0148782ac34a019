"""Which tokens make a query that SQLite can prepare, with values that fit their columns."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.languages.base import Question
from my_library.sql.form import joins, slots
from my_library.sql.form import tree as t
from my_library.sql.schema import Schema

_MAX_DEPTH = 8
_START, _CLAUSE = "start", "clause"
_REPEATED = (t.ITEM, t.WHERE, t.GROUP, t.HAVING, t.ASCENDING, t.DESCENDING, t.ON)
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
    subject: str = ""  # the column that a value here is compared with


_State = tuple[_Need, ...]  # the next one is last


class Vocabulary:
    """A decoder's tokens, by what they can fill."""

    def __init__(self, schema: Schema, tokens: Collection[str]) -> None:
        self.schema = schema
        self.groups: dict[str, list[str]] = {}
        self.holes = {token: t.HOLE.findall(token) if "‹" in token else [] for token in tokens}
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
        if token[0] in "?'":
            return "condition" if token[0] == "?" else "pattern"
        if token in (t.QUERY, t.END, t.ALL_ROWS) or token[0] in "@<":
            return "other"
        return "aggregate" if t.AGGREGATE.search(token) else "function"


class SqlGrammar:
    start = (_Need(_START),)

    def __init__(self, vocabulary: Vocabulary, question: Question) -> None:
        self._vocabulary = vocabulary
        self._schema = vocabulary.schema
        self._mentions = question.links
        self._allowed: dict[tuple[_Need, bool], frozenset[str]] = {}

    def _group(self, name: str) -> list[str]:
        return self._vocabulary.groups.get(name, [])

    def _values(self, subject: str) -> Iterator[str]:
        column = self._schema.columns.get(subject)
        yield from self._group(f"constant {column.token if column else ''}")
        for index, mention in enumerate(self._mentions):
            if slots.fits(self._schema, mention, column):
                yield t.slot(index)
        yield from self._group("pattern") if self._mentions else ()

    def _clauses(self, need: _Need, is_closing: bool) -> Iterator[str]:
        yield t.END
        last = t.rank(need.clauses[-1]) or 0
        for token in () if is_closing else self._group(_CLAUSE):
            rank = t.rank(token) or 0
            is_table = token.startswith((t.FROM, t.LEFT_JOIN))
            may_repeat = token in _REPEATED or (is_table and token not in need.clauses)
            is_possible = {
                t.ITEM: not need.width,
                t.ON: rank == last,
                t.HAVING: t.GROUP in need.clauses,
                t.OFFSET: t.LIMIT in need.clauses,
                t.LIMIT: bool(self._counts()),
            }.get(token, True)
            if token in t.SET_OPERATIONS:
                is_ordered = {t.ASCENDING, t.DESCENDING, t.LIMIT} & set(need.clauses)
                is_possible = (
                    need.items <= _WIDEST and not is_ordered and need.role not in ("s", "d")
                )
                may_repeat = True
            elif need.role == "s":
                is_possible &= token not in (t.ASCENDING, t.DESCENDING, t.LIMIT)
            elif need.role == "d":
                is_possible &= not is_table and token not in (t.MOST, t.LEAST)
            if is_possible and (rank > last or (rank == last and may_repeat)):
                yield token

    def _counts(self) -> list[str]:
        known = [
            each for each in self._group("constant ") if each[: -len(slots.CONSTANT)].isdigit()
        ]
        numbers = (mention.number or "" for mention in self._mentions)
        return known + [t.slot(i) for i, n in enumerate(numbers) if n.isdigit() and len(n) < 18]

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
            yield from self._counts()
        elif kind == "t":
            yield from map(t.slot, range(len(self._mentions)))
        elif kind == "c":
            for token in [t.EQ] if is_closing else self._group("condition"):
                if may_nest or not {"q", "r"} & set(self._vocabulary.holes[token]):
                    yield token
        elif kind[0] == "=":
            yield from self._values(kind[1:])
        else:
            yield from self._group("output" if need.role == "d" else "column")
            if kind == "a" and need.role == "d":
                yield from () if need.aggregates else [t.ALL_ROWS]
            elif kind == "a" and not need.width and not (need.role == "u" and need.aggregates):
                yield from self._group("star")
            yield from self._group("outer") if need.outer else ()
            yield from () if is_closing else self._group("function")
            yield from self._group("aggregate") if need.aggregates and not is_closing else ()
            yield from self._values(need.subject) if kind == "v" else ()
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
        if token in t.TRANSPARENT:
            return list(needs)
        found = joins.reference(self._schema, token)
        subject = found.column.token if found and found.column else ""
        return [n._replace(subject=subject) if n.subject == _UNDECIDED else n for n in needs]

    def _opened(self, need: _Need) -> list[_Need]:
        """What a query needs as it starts. Where its width is set, each item is needed already."""
        width = 1 if need.kind in ("q", "v") else need.width
        # A subquery of a query of a query couldn't name that one's outputs.
        role = need.kind if need.kind in ("s", "u", "d") else "apart" if need.role == "d" else ""
        item = _Need("a", need.depth + 1, True, width=width, role=role)
        opened = item._replace(kind=_CLAUSE, aggregates=False, clauses=(t.ITEM,), items=width or 1)
        return [opened, *[item._replace(kind=_ITEM)] * (width - 1), item]

    def advance(self, state: _State, token: str, steps_left: int) -> Optional[_State]:
        if token not in self.allowed(state, steps_left):
            return None
        needs, need, depth = self._decided(state[:-1], token), state[-1], state[-1].depth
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
            if token in t.SET_OPERATIONS:
                child = _Need("", depth, width=need.items)
        else:
            aggregates = need.aggregates and not t.AGGREGATE.search(token)
            subject = need.subject * (token[0] != "?")
            child = _Need("", depth, aggregates, need.outer, role=need.role, subject=subject)
        children = [child._replace(kind=hole) for hole in self._vocabulary.holes.get(token, ())]
        if token.startswith("?‹e›"):
            children[1:] = [each._replace(subject=_UNDECIDED) for each in children[1:]]
        return (*needs, *reversed(children))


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
