"""Compares answers and queries."""

import math
from collections import Counter
from typing import Any

from my_library.sql import _joins
from my_library.sql import _tree as t
from my_library.sql._database import Rows
from my_library.sql._schema import Schema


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


def same_rows(gold: Rows, predicted: Rows, ordered: bool) -> bool:
    """As multisets, unless they are `ordered`."""
    if not ordered and Counter(gold.rows) == Counter(predicted.rows):
        return True
    a, b = (each.rows if ordered else sorted(each.rows, key=_order) for each in (gold, predicted))
    return len(a) == len(b) and all(
        len(x) == len(y) and all(map(_is_close, x, y)) for x, y in zip(a, b, strict=True)
    )


def error_kind(schema: Schema, gold: t.Node, predicted: t.Node) -> str:
    """The least that must be ignored for the trees to be the same."""

    def blank(tree: t.Node, level: int) -> t.Node:
        head, children = tree.head, tuple(sorted(blank(each, level) for each in tree.children))
        if t.is_literal(head) or (level >= 1 and _joins.reference(schema, head)):
            return t.Node("")
        is_operator = tree.children and head != t.QUERY and not head.startswith(t.WHOLE)
        if level >= 2 and is_operator:
            return t.Node(str(t.rank(head)), children)
        return t.Node(head, children)

    for level, kind in enumerate(("A value", "A column", "An operator")):
        if blank(gold, level) == blank(predicted, level):
            return f"{kind} is wrong"
    return "The structure is wrong"
