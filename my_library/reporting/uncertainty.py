"""Intervals and a significance test, both by resampling the examples."""

import numpy
from scipy import stats

from my_library.reporting.outcomes import Outcomes

_DRAWS = 5000


def _matrix(outcomes: Outcomes) -> numpy.ndarray:
    return numpy.array([list(each.counts.values()) for each in outcomes.examples], dtype=float)


def _scores(outcomes: Outcomes, sums: numpy.ndarray) -> dict[str, float]:
    return outcomes.summarise(dict(zip(outcomes.examples[0].counts, sums.tolist(), strict=True)))


def scores(outcomes: Outcomes) -> dict[str, float]:
    return _scores(outcomes, _matrix(outcomes).sum(0))


def intervals(outcomes: Outcomes) -> dict[str, list[float]]:
    """The middle 95% of each score over bootstrap samples."""
    counts, whole = _matrix(outcomes), scores(outcomes)
    if len(counts) < 2:
        return {name: [value, value] for name, value in whole.items()}

    def statistic(rows: numpy.ndarray) -> list[float]:
        return list(_scores(outcomes, counts[rows].sum(0)).values())

    options = {"n_resamples": _DRAWS, "vectorized": False, "method": "percentile", "rng": 0}
    ends = stats.bootstrap((numpy.arange(len(counts)),), statistic, **options).confidence_interval
    return dict(zip(whole, numpy.transpose(ends).round(4).tolist(), strict=True))


def p_values(first: Outcomes, second: Outcomes) -> dict[str, float]:
    """How often swapping the two systems' outputs, example by example, gives as large a gap.

    scipy's two-sided test doubles the smaller tail, and would swap the examples that agree too.
    """
    ours, theirs = _matrix(first), _matrix(second)
    differences = (theirs - ours)[(theirs != ours).any(1)]
    totals, generator = (ours.sum(0), theirs.sum(0)), numpy.random.default_rng(0)

    def gaps(moved: numpy.ndarray) -> dict[str, float]:
        one, other = _scores(first, totals[0] + moved), _scores(second, totals[1] - moved)
        return {name: abs(one[name] - other[name]) for name in one if name in other}

    seen = gaps(0 * totals[0])
    draws = [
        gaps(generator.integers(2, size=len(differences)) @ differences) for _ in range(_DRAWS)
    ]
    return {
        name: (1 + sum(each[name] >= gap - 1e-12 for each in draws)) / (1 + _DRAWS)
        for name, gap in seen.items()
    }
