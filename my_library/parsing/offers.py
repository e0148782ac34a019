"""Picks, from a question's readings, the few that are worth putting to a person."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from my_library.common.answers import holds

MOST_CHOICES = 3

_Reading = TypeVar("_Reading")
Rows = Sequence[Sequence[Any]]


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
