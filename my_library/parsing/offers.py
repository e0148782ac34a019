"""Picks, from a question's readings, the few that are worth putting to a person."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

MOST_CHOICES = 3

_Reading = TypeVar("_Reading")
Rows = Sequence[Sequence[Any]]


def _rounded(rows: Rows) -> list[tuple[Any, ...]]:
    return [tuple(float(f"{c:.9g}") if isinstance(c, float) else c for c in row) for row in rows]


def holds(wide: Rows, narrow: Rows) -> bool:
    """Whether the first has the second's rows, in any order, and perhaps with further columns."""
    if len(wide) != len(narrow) or not wide:
        return len(wide) == len(narrow)
    wide, narrow = _rounded(wide), _rounded(narrow)
    own, theirs = (list(map(Counter, zip(*each, strict=True))) for each in (narrow, wide))
    options = [[place for place, cells in enumerate(theirs) if cells == each] for each in own]
    expected = Counter(narrow)
    return any(
        Counter(tuple(row[place] for place in places) for row in wide) == expected
        for places in itertools.islice(itertools.product(*options), 50)
    )


def _is_empty(rows: Rows) -> bool:
    return not rows or (len(rows) == 1 and not any(rows[0]))


def distinct(
    readings: Iterable[_Reading], run: Callable[[_Reading], Mapping[str, Any]]
) -> list[_Reading]:
    """The first reading, and the next ones whose rows tell something that earlier ones don't.

    Of two later ones that differ only in further columns, the fuller takes the earlier's place.
    """
    kept: list[tuple[_Reading, Rows]] = []
    for place, reading in enumerate(readings):
        result = run(reading)
        if "answer" not in result or "unknown_names" in result:
            continue
        rows = result["answer"]
        if (place and _is_empty(rows)) or any(holds(other, rows) for _, other in kept):
            continue
        narrower = [i for i, (_, other) in enumerate(kept) if i and holds(rows, other)]
        if narrower:
            kept[narrower[0]] = (reading, rows)
        elif len(kept) < MOST_CHOICES:
            kept.append((reading, rows))
        else:
            break
    return [reading for reading, _ in kept]
