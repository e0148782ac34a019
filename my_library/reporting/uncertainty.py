"""Intervals and a significance test, both by resampling the examples."""

import numpy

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
    counts, generator = _matrix(outcomes), numpy.random.default_rng(0)
    draws = [_scores(outcomes, generator.choice(counts, len(counts)).sum(0)) for _ in range(_DRAWS)]
    return {
        name: numpy.percentile([each[name] for each in draws], [2.5, 97.5]).round(4).tolist()
        for name in draws[0]
    }


def p_values(first: Outcomes, second: Outcomes) -> dict[str, float]:
    """How often swapping the two systems' outputs, example by example, gives as large a gap."""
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
