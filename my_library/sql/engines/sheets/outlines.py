"""Finds an outline in a column of amounts, where each heading is the sum of what follows it."""

import math
from collections.abc import Sequence
from typing import Optional

_SMALLEST_SUM = 30  # small counts add up so by chance


def _group(amounts: Sequence[float], start: int, level: int) -> Optional[list[int]]:
    """The level of each row of the group that starts here. A record's is 0."""
    found, total = [level], 0.0
    while level and not (found[1:] and math.isclose(total, amounts[start], abs_tol=0.005)):
        place = start + len(found)
        if place == len(amounts) or (inner := _group(amounts, place, level - 1)) is None:
            return None
        found += inner
        total += amounts[place]
    return found


def levels(amounts: Sequence[float], depth: int) -> Optional[list[int]]:
    """Nothing, unless every row has its place in it, and that could hardly be chance."""
    found: list[int] = []
    while len(found) < len(amounts):
        if (group := _group(amounts, len(found), depth)) is None:
            return None
        found += group
    real_sums = [amounts[i] for i in range(len(found)) if found[i : i + 3] == [1, 0, 0]]
    is_telling = len(real_sums) > 1 and max(real_sums) >= _SMALLEST_SUM and len(set(amounts)) > 3
    return found if is_telling else None
