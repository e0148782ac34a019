"""Compares predicted targets with gold ones as text."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Optional

__all__ = ["score_texts"]

_SCORES = ("strict", "jaccard", "strict_jaccard")
_COUNTS = ("examples", *_SCORES)

Splitter = Callable[[str], Iterable[str]]


def _characters(text: str) -> str:
    return "".join(text.split())


def _count(
    gold: Sequence[str], predicted: Sequence[str], units: Optional[Splitter]
) -> dict[str, float]:
    """Sums that add up across batches."""
    counts = dict.fromkeys(_COUNTS, 0.0)
    for pair in zip(gold, predicted, strict=True):
        expected, found = (set((units or _characters)(text)) for text in pair)
        counts["examples"] += 1
        counts["strict"] += _characters(pair[0]) == _characters(pair[1])
        counts["jaccard"] += len(expected & found) / max(len(expected | found), 1)
        counts["strict_jaccard"] += expected == found
    return counts


def _means(counts: Mapping[str, float], names: Sequence[str] = _SCORES) -> dict[str, float]:
    return {name: counts[name] / max(counts["examples"], 1) for name in names}


def score_texts(
    gold: Sequence[str], predicted: Sequence[str], jaccard_units: Optional[Splitter] = None
) -> dict[str, float]:
    """`strict`, `jaccard` and `strict_jaccard`, all without spaces.

    Jaccard is over characters, or over what `jaccard_units` splits a text into.
    """
    return _means(_count(gold, predicted, jaccard_units))
