"""Compares the rows of answers. Numbers that differ only by rounding are equal."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

Rows = Sequence[tuple[Any, ...]]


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


def are_equal(gold: Rows, predicted: Rows, ordered: bool) -> bool:
    if not ordered and Counter(gold) == Counter(predicted):
        return True
    a, b = (each if ordered else sorted(each, key=_order) for each in (gold, predicted))
    return all(all(map(_is_close, x, y)) for x, y in zip(a, b, strict=True))


def has_columns(wanted: Rows, found: Rows, ordered: bool) -> bool:
    """Whether some of `found`'s columns, in some order, are `wanted`."""
    own, theirs = (
        [[(c,) for c in cells] for cells in zip(*e, strict=True)] for e in (wanted, found)
    )
    options = [[i for i, b in enumerate(theirs) if are_equal(a, b, ordered)] for a in own]
    orders = (each for each in itertools.product(*options) if len(set(each)) == len(each))
    return any(
        are_equal(wanted, [tuple(row[i] for i in order) for row in found], ordered)
        for order in (orders if math.prod(map(len, options)) < 10_000 else ())
    )


def holds(wide: Sequence[Sequence[Any]], narrow: Sequence[Sequence[Any]]) -> bool:
    """Whether the first has the second's rows, in any order, and perhaps with further columns."""
    if len(wide) != len(narrow) or wide == narrow:
        return wide == narrow
    return has_columns(list(map(tuple, narrow)), list(map(tuple, wide)), ordered=False)
