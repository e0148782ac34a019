"""How well confidences tell right answers from wrong ones."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

_BINS = 10
NAMES = ("calibration_error", "accuracy_surest_80", "coverage", "accuracy_answered")


class Judged(NamedTuple):
    confidence: float
    is_right: bool
    abstained: bool = False


def reliability(judged: Sequence[Judged]) -> list[tuple[float, float, int]]:
    """For each tenth of the scale that has any: their mean confidence, accuracy and number."""
    bins: dict[int, list[Judged]] = {}
    for each in sorted(judged):
        bins.setdefault(min(int(each.confidence * _BINS), _BINS - 1), []).append(each)
    return [
        (fmean(each.confidence for each in found), fmean(e.is_right for e in found), len(found))
        for found in bins.values()
    ]


def accuracy_by_coverage(judged: Sequence[Judged]) -> list[tuple[float, float]]:
    """The accuracy of the surest one, the surest two, and so on, after their share of all."""
    points, right = [], 0
    for count, each in enumerate(sorted(judged, key=lambda each: -each.confidence), 1):
        right += each.is_right
        points.append((count / len(judged), right / count))
    return points


def summarise(judged: Sequence[Judged]) -> dict[str, float]:
    if not judged:
        return {}
    gaps = sum(abs(expected - found) * count for expected, found, count in reliability(judged))
    answered = [each.is_right for each in judged if not each.abstained]
    values = (
        gaps / len(judged),
        next(accuracy for share, accuracy in accuracy_by_coverage(judged) if share >= 0.8),
        len(answered) / len(judged),
        sum(answered) / max(len(answered), 1),
    )
    return dict(zip(NAMES, values, strict=True))
