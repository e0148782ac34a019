"""The one table of operators: each one's holes and their types, its class, its SQL and its English.

A scalar function needs only its row. Its SQL is SQLite's, which each engine's dialect translates,
and a query that spells that SQL is read back as the operator.
"""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple, Optional

from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node

# The classes. A leaf is a column or a value. What is `OF_TOTAL` narrows the aggregate inside it.
LEAF, CLAUSE, CONDITION, SCALAR = "leaf", "clause", "condition", "scalar"
AGGREGATE, OF_TOTAL, WINDOW = "aggregate", "of a total", "window"
# The types. A period is a date's year, month and so on. `SAME` is the type of the last hole.
ANY, NUMBER, TEXT, DATE, PERIOD, SAME = "any", "number", "text", "date", "period", "same"
TOTAL, KEY = "total", "key"  # for holes alone: an aggregate, and a column that refers to a row
# How loosely an operator's SQL binds.
_OR, _AND, _NOT, _COMPARISON, OPEN, CLOSED = range(6)


class Operator(NamedTuple):
    token: str
    role: str
    english: str = ""  # with {0} for the first hole, and so on. A window's may have {period}
    takes: tuple[str, ...] = ()  # the holes' types. One that isn't listed takes any
    gives: str = NUMBER
    sql: str = ""  # likewise with {0}. By default, it is the token
    binds: int = CLOSED
    can_be_null: bool = False  # even if no operand is
    # For a period: its plain name, SQL that numbers periods one by one, and a date's modifiers
    # for the start of one and for the step to the next.
    name: str = ""
    counted: str = ""
    steps: tuple[str, ...] = ()

    @property
    def holes(self) -> list[str]:
        return holes_of(self.token)

    @property
    def compares(self) -> bool:
        """Whether its other holes are values of what its first hole holds."""
        return self.role == CONDITION and self.token.startswith("?‹e›")

    def type_at(self, place: int) -> str:
        return self.takes[place] if place < len(self.takes) else ANY


@functools.lru_cache(maxsize=100_000)
def holes_of(token: str) -> list[str]:
    return t.HOLE.findall(token) if "‹" in token else []


def _condition(token: str, english: str, binds: int = _COMPARISON, **more: object) -> Operator:
    return Operator(token, CONDITION, english, binds=binds, **more)  # type: ignore[arg-type]


def _arithmetic(sign: str, words: str) -> Iterator[Operator]:
    for left, right in ("ee", "ev", "ve", "vv"):
        token = f"‹{left}› {sign} ‹{right}›"
        yield Operator(token, SCALAR, f"{{0}} {words} {{1}}", (NUMBER, NUMBER), binds=OPEN)


def _period(
    token: str, name: str, counted: str = "", steps: tuple[str, ...] = (), sql: str = ""
) -> Operator:
    english = f"{name} of {{0}}"
    return Operator(
        token, SCALAR, english, (DATE,), PERIOD, sql, CLOSED, False, name, counted, steps
    )


def _duration(unit: str, scale: str) -> Operator:
    sql = f"(JULIANDAY({{0}}) - JULIANDAY({{1}})) {scale}"
    token, english = f"{unit.upper()} ‹e› ‹e›", f"{unit} from {{1}} to {{0}}"
    return Operator(token, SCALAR, english, (DATE, DATE), NUMBER, sql, OPEN)


def _part(start: int, size: int) -> str:
    return f"CAST(SUBSTR({{0}}, {start}, {size}) AS INTEGER)"


_DAY_NUMBER = "CAST(JULIANDAY({0}) + 0.5 AS INTEGER)"
WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_DAY_NAMES = " ".join(f"WHEN '{number}' THEN '{day}'" for number, day in enumerate(WEEKDAYS))
_TWO_NUMBERS, _TWO_DATES = (NUMBER, NUMBER), (DATE, DATE)
_ROWS = [
    _condition(t.OR, "{0} or {1}", _OR),
    _condition(t.AND, "{0} and {1}", _AND),
    _condition(t.NOT, "it is not so that {0}", _NOT),
    _condition(t.EQ, "{0} is {1}"),
    _condition(t.NE, "{0} is not {1}"),
    _condition(t.LT, "{0} is below {1}"),
    _condition(t.LE, "{0} is at most {1}"),
    _condition(t.GT, "{0} is above {1}"),
    _condition(t.GE, "{0} is at least {1}"),
    _condition(t.LIKE, "{0} matches {1}"),
    _condition(t.NOT_LIKE, "{0} does not match {1}"),
    _condition(t.IN, "{0} is among {1}"),
    _condition(t.NOT_IN, "{0} is not among {1}"),
    _condition(t.IS_NULL, "{0} is missing"),
    _condition(t.NOT_NULL, "{0} is known"),
    _condition(t.EXISTS, "there is any of {0}"),
    _condition(t.NOT_EXISTS, "there is none of {0}"),
    _condition(t.IS_TRUE, "{0} is true"),
    _condition(
        t.WEEKEND, "{0} is on a weekend", takes=(DATE,), sql="STRFTIME('%w', {0}) IN ('0', '6')"
    ),
    *_arithmetic("+", "plus"),
    *_arithmetic("-", "minus"),
    *_arithmetic("*", "times"),
    *_arithmetic("/", "divided by"),
    Operator(t.RATIO, SCALAR, "{0} divided by {1}", _TWO_NUMBERS, NUMBER, "1.0 * {0} / {1}", OPEN),
    Operator(
        t.PERCENTAGE,
        SCALAR,
        "{0} as a percentage of {1}",
        _TWO_NUMBERS,
        sql="100.0 * {0} / {1}",
        binds=OPEN,
    ),
    Operator(
        t.BAND,
        SCALAR,
        "{0} in bands of {1}",
        (NUMBER,),
        sql="FLOOR(1.0 * {0} / {1}) * {1}",
        binds=OPEN,
    ),
    Operator("ABS(‹e›)", SCALAR, "absolute value of {0}", (NUMBER,)),
    Operator("LENGTH(‹e›)", SCALAR, "length of {0}", (TEXT,)),
    Operator(t.LOWER, SCALAR, "{0}", gives=SAME),
    Operator(t.UPPER, SCALAR, "{0}", gives=SAME),
    Operator(t.TRIM, SCALAR, "{0}", gives=SAME),
    Operator(t.NO_CASE, SCALAR, "{0}", gives=SAME, binds=OPEN),
    Operator(t.OR_ZERO, SCALAR, "{0}", (NUMBER,)),
    Operator(t.UNLESS_ZERO, SCALAR, "{0}", can_be_null=True),
    Operator(t.IF, SCALAR, "{1} where {0}", gives=SAME, can_be_null=True),
    Operator(t.VIA, SCALAR, "{0}'s {1}", (KEY,), SAME),
    Operator(t.TODAY, SCALAR, "today", gives=DATE, sql="DATE('now')"),
    _period(t.YEAR_OF, "year", "CAST({0} AS INTEGER)", ("start of year", "+1 year")),
    _period(
        t.QUARTER_OF,
        "quarter",
        f"{_part(1, 4)} * 4 + {_part(7, 1)}",
        ("start of month", "+1 month"),
        "(STRFTIME('%Y', {0}) || '-Q' || ((STRFTIME('%m', {0}) + 2) / 3))",
    ),
    _period(
        t.MONTH_OF, "month", f"{_part(1, 4)} * 12 + {_part(6, 2)}", ("start of month", "+1 month")
    ),
    _period(
        t.WEEK_OF,
        "week",
        f"{_DAY_NUMBER} / 7",
        ("start of day", "+1 day"),
        "DATE({0}, 'weekday 0', '-6 days')",
    ),
    _period(t.DAY_OF, "day", _DAY_NUMBER, ("start of day", "+1 day")),
    _period(t.MONTH_NUMBER, "calendar month"),
    _period(t.WEEKDAY, "weekday"),
    _period(t.HOUR_OF, "hour", "{0}", sql="CAST(STRFTIME('%H', {0}) AS INTEGER)"),
    _duration("seconds", "* 86400"),
    _duration("minutes", "* 1440"),
    _duration("hours", "* 24"),
    Operator(t.DAYS_BETWEEN, SCALAR, "days from {1} to {0}", _TWO_DATES, binds=OPEN),
    _duration("weeks", "/ 7"),
    _duration("months", "/ 30.4375"),
    _duration("years", "/ 365.25"),
    Operator(
        t.AGE,
        SCALAR,
        "whole years from {1} to {0}",
        _TWO_DATES,
        sql="(STRFTIME('%Y%m%d', {0}) - STRFTIME('%Y%m%d', {1})) / 10000",
        binds=OPEN,
    ),
    Operator(t.COUNT, AGGREGATE, "number of {0}"),
    Operator(t.COUNT_DISTINCT, AGGREGATE, "number of different values of {0}"),
    Operator(t.SUM, AGGREGATE, "total {0}", (NUMBER,)),
    Operator(t.AVG, AGGREGATE, "average {0}", (NUMBER,)),
    Operator(t.MIN, AGGREGATE, "lowest {0}", gives=SAME),
    Operator(t.MAX, AGGREGATE, "highest {0}", gives=SAME),
    Operator(t.MEDIAN, AGGREGATE, "median {0}", (NUMBER,)),
    Operator(t.PERCENTILE, AGGREGATE, "percentile {1} of {0}", (NUMBER,)),
    Operator(t.PERCENT, AGGREGATE, "percentage where {0}", binds=OPEN),
    Operator(t.ONLY, OF_TOTAL, "{0} where {1}", (TOTAL,)),
    Operator(t.SHARE, OF_TOTAL, "percentage of the {0} where {1}", (TOTAL,)),
    Operator(t.SHARE_OF_ALL, WINDOW, "percentage share of the overall {0}", (NUMBER,)),
    Operator(t.RANK, WINDOW, "rank by highest {0}"),
    Operator(t.CHANGE, WINDOW, "change on the previous {period} in {0}", (NUMBER,)),
    Operator(t.GROWTH, WINDOW, "percentage growth on the previous {period} in {0}", (NUMBER,)),
    Operator(t.RUNNING, WINDOW, "cumulative {0}", (NUMBER,)),
    Operator(t.MOVING, WINDOW, "moving average over {1} {period}s of the {0}", (NUMBER,)),
    Operator(t.DAY_NAME, SCALAR, "{0}", gives=TEXT, sql=f"CASE {{0}} {_DAY_NAMES} END"),
    Operator(t.ROW_OF, SCALAR, sql="1"),
    Operator(t.WINDOWED, WINDOW, can_be_null=True),
    Operator(t.WINDOW_SUM, SCALAR, takes=(NUMBER,), sql="SUM({0})"),
    Operator(t.WINDOW_AVG, SCALAR, takes=(NUMBER,), sql="AVG({0})"),
]
OPERATORS = {row.token: row for row in _ROWS}
COMPARISONS = (t.EQ, t.NE, t.LT, t.LE, t.GT, t.GE)
MATCHES, MISMATCHES = ((like, f"{like} ESCAPE '!'") for like in (t.LIKE, t.NOT_LIKE))
DURATIONS = [row.token for row in _ROWS if row.takes == _TWO_DATES]

_LEAF = Operator("", LEAF, gives=ANY)
# A pair may teach any of SQL's functions. Its row is then made from the SQL that is its token.
_TAUGHT_AGGREGATE = re.compile(r"\b(?:(?:COUNT|SUM|AVG|TOTAL|GROUP_CONCAT)\(|(?:MIN|MAX)\([^,]*$)")
_TAUGHT_PARTIAL = re.compile(r"CASE|NULLIF|PRINTF|_IN\(")


@functools.lru_cache(maxsize=100_000)
def of(head: str) -> Operator:
    if head in OPERATORS:
        return OPERATORS[head]
    if t.rank(head) is not None:
        return Operator(head, CLAUSE)
    if not holes_of(head) or t.is_query(head):
        return _LEAF
    if head[0] == "?":
        return _condition(head, "")
    return Operator(
        head,
        AGGREGATE if _TAUGHT_AGGREGATE.search(head) else SCALAR,
        takes=(DATE,) if head.startswith("STRFTIME") else (),
        gives=ANY,
        binds=OPEN if "‹" in head[:2] or head[-1] == "›" else CLOSED,
        can_be_null=bool(_TAUGHT_PARTIAL.search(head)),
    )


@functools.lru_cache(maxsize=10_000)
def template(token: str) -> str:
    """Its SQL, with {0} for the first hole."""
    if sql := of(token).sql:
        return sql
    places = iter(range(len(holes_of(token))))
    escaped = re.sub(r"[{}]", r"\g<0>\g<0>", token.removeprefix("?"))
    return t.HOLE.sub(lambda _: f"{{{next(places)}}}", escaped)


def formula(sql: str, operand: Node) -> Node:
    """A node for some SQL that has {0} wherever the operand goes."""
    return Node(sql.replace("{0}", "‹e›"), (operand,) * sql.count("{0}"))


def is_condition(head: str) -> bool:
    return of(head).role == CONDITION


def is_transparent(head: str) -> bool:
    """What is compared with it is a value of the column in its last hole."""
    return of(head).gives == SAME


def core(tree: Node) -> Node:
    """What is inside any operators that are transparent."""
    return core(tree.children[-1]) if tree.children and is_transparent(tree.head) else tree


def first(tree: Node, *roles: str) -> Optional[Node]:
    """The outermost node of one of these classes, outside any subquery."""
    if of(tree.head).role in roles:
        return tree
    inner = (first(child, *roles) for child in tree.children if not t.is_query(child.head))
    return next(filter(None, inner), None)


def is_total(tree: Node) -> bool:
    """Whether it has an aggregate. A subquery's own doesn't count."""
    return first(tree, AGGREGATE) is not None


def totals(tree: Node) -> list[Node]:
    if of(tree.head).role == AGGREGATE:
        return [tree]
    return [each for c in tree.children if not t.is_query(c.head) for each in totals(c)]
