"""Chooses among candidates by the weights of their signs, as logistic regression does."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

Signs = Mapping[str, float]


class Choice(NamedTuple):
    candidates: Sequence[Signs]
    are_right: Sequence[bool]


def chances(weights: Signs, candidates: Sequence[Signs]) -> list[float]:
    scores = np.array([sum(weights.get(n, 0) * v for n, v in e.items()) for e in candidates], float)
    odds = np.exp(scores - scores.max())
    return (odds / odds.sum()).tolist()


def fit(choices: Sequence[Choice], prior: Signs, spread: float = 1.0) -> dict[str, float]:
    """The most probable weights, if each is normal about its prior one, or else about 0."""
    from scipy.optimize import minimize  # slow to import, and only training needs it

    usable = [each for each in choices if any(each.are_right)]
    if not usable:
        return dict(prior)
    rows = [signs for each in usable for signs in each.candidates]
    names = sorted({*prior, *(name for signs in rows for name in signs)})
    values = np.array([[signs.get(name, 0) for name in names] for signs in rows], float)
    are_right = np.concatenate([each.are_right for each in usable])
    sizes = [len(each.candidates) for each in usable]
    starts = np.cumsum([0, *sizes[:-1]])
    means = np.array([prior.get(name, 0) for name in names], float)

    def normalised(scores: np.ndarray) -> tuple[float, np.ndarray]:
        totals = np.logaddexp.reduceat(scores, starts)
        return totals.sum(), np.exp(scores - totals.repeat(sizes))

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores, steps = values @ weights, (weights - means) / spread
        (total, shares), (right, wanted) = map(
            normalised, (scores, np.where(are_right, scores, -np.inf))
        )
        return total - right + steps @ steps / 2, (shares - wanted) @ values + steps / spread

    weights = minimize(loss, means, jac=True, method="L-BFGS-B").x
    return dict(zip(names, weights.round(3).tolist(), strict=True))
