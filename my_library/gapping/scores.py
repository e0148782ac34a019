"""The three official AGRR-2019 metrics."""

from collections.abc import Iterable, Mapping, Sequence

from my_library.gapping.annotation import ELEMENTS, Annotation, Span

__all__ = ["score_annotations"]

_RESOLUTION_ELEMENTS = ("cV", "V")
COUNTS = ("gold", "predicted", "both", "either", "resolution", "full")


def _characters(spans: Iterable[Span]) -> set[int]:
    return {offset for start, end in spans for offset in range(start, max(end, start + 1))}


def _overlap_f1(gold: Iterable[Span], predicted: Iterable[Span]) -> float:
    expected, found = _characters(gold), _characters(predicted)
    return 2 * len(expected & found) / (len(expected) + len(found)) if expected or found else 1.0


def count(gold: Sequence[Annotation], predicted: Sequence[Annotation]) -> dict[str, float]:
    """Sums that add up across batches."""
    counts = dict.fromkeys(COUNTS, 0.0)
    for expected, found in zip(gold, predicted, strict=True):
        counts["gold"] += expected.has_gap
        counts["predicted"] += found.has_gap
        counts["either"] += expected.has_gap or found.has_gap
        if expected.has_gap and found.has_gap:
            f1 = {element: _overlap_f1(expected[element], found[element]) for element in ELEMENTS}
            counts["both"] += 1
            counts["resolution"] += sum(f1[element] for element in _RESOLUTION_ELEMENTS) / 2
            counts["full"] += sum(f1.values()) / len(f1)
    return counts


def summarise(counts: Mapping[str, float]) -> dict[str, float]:
    return {
        "binary_f1": 2 * counts["both"] / max(counts["gold"] + counts["predicted"], 1),
        "resolution_f1": counts["resolution"] / max(counts["either"], 1),
        "full_f1": counts["full"] / max(counts["either"], 1),
    }


def score_annotations(
    gold: Sequence[Annotation], predicted: Sequence[Annotation]
) -> dict[str, float]:
    """`binary_f1`, `resolution_f1` and `full_f1`."""
    return summarise(count(gold, predicted))
