"""Makes arithmetic give what a person expects, and the same on every engine."""

from my_library.errors import InputError
from my_library.sql.form import operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context

_DIVISIONS = (t.OVER, "‹e› / ‹v›", "‹v› / ‹e›", "‹v› / ‹v›", t.RATIO, t.PERCENTAGE)
_PLACES = {"SECONDS ‹e› ‹e›": "3", "MINUTES ‹e› ‹e›": "5", "HOURS ‹e› ‹e›": "6"}


def _numbers_a_period(dividend: Node, divisor: Node) -> bool:
    """As `(STRFTIME('%m', day) + 2) / 3` does a quarter, by dropping the fraction."""
    is_shifted = dividend.head in ("‹e› + ‹v›", "‹e› - ‹v›")
    return is_shifted and dividend.children[0].head == t.MONTH_NUMBER and divisor.head.isdigit()


def with_true_division(tree: Node, context: Context) -> Node:
    """`a / b` becomes `1.0 * a / NULLIF(b, 0)`."""

    def change(each: Node) -> Node:
        if each.head not in _DIVISIONS or _numbers_a_period(*each.children):
            return each
        dividend, divisor = each.children
        head = t.PERCENTAGE if each.head == t.PERCENTAGE else t.RATIO
        is_safe = t.is_number(divisor.head) and float(divisor.head) != 0
        return node(head, dividend, divisor if is_safe else node(t.UNLESS_ZERO, divisor))

    return t.rewrite(tree, change)


def with_exact_durations(tree: Node, context: Context) -> Node:
    """Half an hour by Julian days can be 30.0000004 minutes, which would count as over 30."""

    def rounded(part: Node) -> Node:
        places = _PLACES.get(part.head)
        return node("ROUND(‹e›, ‹e›)", part, places) if places else part

    def change(each: Node) -> Node:
        has_an_edge = operators.is_condition(each.head) or each.head == t.BAND
        return Node(each.head, tuple(map(rounded, each.children))) if has_an_edge else each

    return t.rewrite(tree, change)


def checked_percentiles(tree: Node, context: Context) -> Node:
    for place in (each.children[1].head for each in t.walk(tree) if each.head == t.PERCENTILE):
        if t.is_number(place) and not 0 <= float(place) <= 100:
            raise InputError(f"a percentile is from 0 to 100, and can't be {place}")
    return tree
