"""Compares answers and queries."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from my_library.sql.engines.base import Row, Rows
from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.schema import Schema


def _is_close(a: Any, b: Any) -> bool:
    are_numbers = isinstance(a, int | float) and isinstance(b, int | float)
    is_inexact = are_numbers and float in (type(a), type(b))
    return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-9) if is_inexact else a == b


def _order(row: tuple[Any, ...]) -> list[tuple[bool, Any]]:
    """Numbers are rounded, so that those which are close sort together."""
    return [
        (True, float(f"{cell:.8g}")) if isinstance(cell, int | float) else (False, repr(cell))
        for cell in row
    ]


def _are_equal(gold: Sequence[Row], predicted: Sequence[Row], ordered: bool) -> bool:
    if not ordered and Counter(gold) == Counter(predicted):
        return True
    a, b = (each if ordered else sorted(each, key=_order) for each in (gold, predicted))
    return all(all(map(_is_close, x, y)) for x, y in zip(a, b, strict=True))


def _has_columns(wanted: Sequence[Row], found: Sequence[Row], ordered: bool) -> bool:
    """Whether some of `found`'s columns, in some order, are `wanted`."""
    own, theirs = (
        [[(c,) for c in cells] for cells in zip(*e, strict=True)] for e in (wanted, found)
    )
    options = [[i for i, b in enumerate(theirs) if _are_equal(a, b, ordered)] for a in own]
    orders = (each for each in itertools.product(*options) if len(set(each)) == len(each))
    return any(
        _are_equal(wanted, [tuple(row[i] for i in order) for row in found], ordered)
        for order in (orders if math.prod(map(len, options)) < 10_000 else ())
    )


def same_rows(gold: Rows, predicted: Rows, ordered: bool) -> bool:
    """As multisets, unless they are `ordered`. The columns may be in any order."""
    if gold.more or predicted.more or len(gold.rows) != len(predicted.rows):
        return False
    if not gold.rows or len(gold.columns) != len(predicted.columns):
        return not gold.rows
    if _are_equal(gold.rows, predicted.rows, ordered):
        return True
    return _has_columns(gold.rows, predicted.rows, ordered)


def say_the_same(first: Sequence[Sequence[Any]], second: Sequence[Sequence[Any]]) -> bool:
    """Whether two answers differ only in the order of rows and columns, or in further columns."""
    if len(first) != len(second) or first == second:
        return first == second
    narrow, wide = sorted(
        ([tuple(row) for row in e] for e in (first, second)), key=lambda e: len(e[0])
    )
    return _has_columns(narrow, wide, ordered=False)


def error_kind(schema: Schema, gold: t.Node, predicted: t.Node) -> str:
    """The least that must be ignored for the trees to be the same."""

    def blank(tree: t.Node, level: int) -> t.Node:
        head, children = tree.head, tuple(sorted(blank(each, level) for each in tree.children))
        if t.is_literal(head) or (level >= 1 and joins.reference(schema, head)):
            return t.Node("")
        is_operator = tree.children and head != t.QUERY and not head.startswith(t.WHOLE)
        if level >= 2 and is_operator:
            return t.Node(str(t.rank(head)), children)
        return t.Node(head, children)

    for level, kind in enumerate(("A value", "A column", "An operator")):
        if blank(gold, level) == blank(predicted, level):
            return f"{kind} is wrong"
    return "The structure is wrong"
