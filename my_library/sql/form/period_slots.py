"""Compares a column with a whole period, and finds such comparisons in a query that is taught."""

import re
from collections.abc import Callable, Sequence
from typing import Optional

from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.normal_form import kind_of
from my_library.sql.form.tree import Node, node
from my_library.sql.question.periods import Period, any_year
from my_library.sql.schema import DATE, DIGITS, NUMBER, TIME, Schema

BOUNDS = (t.EQ, t.GE, t.LT, t.GT, t.LE, t.NE)
# Each gives the first so many characters of an ISO date.
_PREFIXES = {
    t.YEAR_OF: 4,
    t.MONTH_OF: 7,
    "STRFTIME('%Y-%m-%d', ‹e›)": 10,
    t.DAY_OF: 10,
    **{f"{name}(‹e›, 1, {size})": size for name in ("SUBSTR", "SUBSTRING") for size in (4, 7, 10)},
}


def is_years(date: Optional[str]) -> bool:
    """Whether it is several years, as a decade and "the last 5 years" are."""
    period = Period.of(date) if date and "/" in date else None
    return period is not None and period.is_in_years


def _within(head: str, subject: Node, start: str, end: str) -> Node:
    """ "After 2023" is from the first day of 2024."""
    inside = node(t.AND, node(t.GE, subject, start), node(t.LT, subject, end))
    return {
        t.EQ: inside,
        t.NE: node(t.NOT, inside),
        t.LT: node(t.LT, subject, start),
        t.LE: node(t.LT, subject, end),
        t.GT: node(t.GE, subject, end),
        t.GE: node(t.GE, subject, start),
    }[head]


def compared(schema: Schema, head: str, subject: Node, date: Optional[str]) -> Optional[Node]:
    """Nothing, where the date can stand in the comparison as it is."""
    inner = subject.children[0] if subject.head in (t.MIN, t.MAX) else subject
    kind, period = kind_of(schema, inner), Period.of(date or "")
    if kind in (DATE, TIME) and (month := any_year(date)):
        return node(head, node(t.MONTH_NUMBER, subject), t.string(month))
    if kind in (DATE, TIME) and period and not (kind == DATE and len(date or "") == 10):
        return _within(head, subject, *map(t.string, period))
    if kind in (NUMBER, DIGITS) and period and is_years(date):
        return _within(head, subject, *map(str, period.years))
    return None


def _as_range(schema: Schema, tree: Node, is_plain: Callable[[Node], bool]) -> Node:
    """One form for the ways to compare with a period. They agree only if every cell is a date."""
    if tree.head not in (*BOUNDS, t.LIKE, t.NOT_LIKE):
        return tree
    head, (subject, value) = tree
    text, size = t.unquoted(value.head) or "", _PREFIXES.get(subject.head)
    if subject.head == "CAST(‹e› AS INTEGER)" and _PREFIXES.get(subject.children[0].head) == 4:
        text, size, subject = value.head, 4, subject.children[0]
    column = subject.children[0] if size else subject
    kind = kind_of(schema, column)
    if kind not in (DATE, TIME):
        return tree
    if head in (t.LIKE, t.NOT_LIKE) and not size and text.endswith("%"):
        text, head = re.sub("-?%$", "", text), t.EQ if head == t.LIKE else t.NE
    elif len(text) != (size or 10):
        return tree
    elif not size and kind == TIME:
        # As text, each time of a day comes after its date.
        head = {t.GE: t.GE, t.LT: t.LT}.get(head, "")
    period = Period.of(text)
    if period is None or head not in BOUNDS or not is_plain(column):
        return tree
    return _within(head, column, *map(t.string, period))


def with_periods(
    schema: Schema, tree: Node, dates: Sequence[Optional[str]], is_plain: Callable[[Node], bool]
) -> Node:
    """The reverse of `compared`, with a slot for each of the question's dates that is used."""
    slots = [(t.slot(index), date) for index, date in enumerate(dates) if date]

    def spelt(head: str, subject: Node, date: str) -> list[Node]:
        plain = node(head, subject, t.string(date))
        found = compared(schema, head, subject, date)
        found = found or (_as_range(schema, plain, is_plain) if len(date) == 10 else None)
        return t.operands(found, t.AND) if found else []

    def merged(written: list[Node]) -> list[Node]:
        ranges = [(c, t.operands(_as_range(schema, c, is_plain), t.AND)) for c in written]
        left = [part for _, parts in ranges for part in parts]
        leaves = {each for condition in left for each in t.walk(condition, into_queries=False)}
        columns = sorted(each for each in leaves if joins.reference(schema, each.head))
        found = []
        for head in BOUNDS:
            for column in columns:
                for slot, date in slots:
                    if (parts := spelt(head, column, date)) and all(p in left for p in parts):
                        left = [each for each in left if each not in parts]
                        found.append(node(head, column, slot))
        # What no date of the question accounts for stays as it was written.
        kept = (
            [c] if all(p in left for p in parts) else [p for p in parts if p in left]
            for c, parts in ranges
        )
        return [each for some in kept for each in some] + found

    def visit(each: Node) -> Node:
        if each.head == t.QUERY:
            others = [visit(clause) for clause in each.children if clause.head != t.WHERE]
            conditions = merged(each.under(t.WHERE))
            return t.query(others + [node(t.WHERE, below(c)) for c in conditions])
        if operators.is_condition(each.head):
            return t.connected(t.AND, [below(c) for c in merged(t.operands(each, t.AND))])
        return below(each)

    def below(each: Node) -> Node:
        return Node(each.head, tuple(map(visit, each.children)))

    return visit(tree) if slots else tree
