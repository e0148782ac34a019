"""Chooses among candidates by the weights of their signs, and fits those weights."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

Signs = Mapping[str, float]


class Choice(NamedTuple):
    candidates: Sequence[Signs]
    are_right: Sequence[bool]
    offsets: Sequence[float] = ()  # any scores that the candidates have before their signs count


def chances(weights: Signs, candidates: Sequence[Signs]) -> list[float]:
    scores = np.array([sum(weights.get(n, 0) * v for n, v in e.items()) for e in candidates], float)
    odds = np.exp(scores - scores.max())
    return (odds / odds.sum()).tolist()


def fit(
    choices: Sequence[Choice], prior: Signs, spread: float = 1.0, temperature_spread: float = 0.0
) -> dict[str, float]:
    """The weights under which each choice's right candidates are together the most probable.

    Each weight is normal about its prior one, or else about 0. With a `temperature_spread`, the
    scores also get a factor whose logarithm is normal. That keeps the weights from merely undoing
    the overconfidence of the offsets. It changes no ranking, and so isn't returned.
    """
    from scipy.optimize import minimize  # slow to import, and only training needs it

    usable = [each for each in choices if any(each.are_right)]
    if not usable:
        return dict(prior)
    rows = [signs for each in usable for signs in each.candidates]
    names = sorted({*prior, *(name for signs in rows for name in signs)})
    values = np.array([[signs.get(name, 0) for name in names] for signs in rows], float)
    offsets = np.concatenate([each.offsets or np.zeros(len(each.candidates)) for each in usable])
    are_right = np.concatenate([each.are_right for each in usable])
    sizes = [len(each.candidates) for each in usable]
    starts = np.cumsum([0, *sizes[:-1]])
    means = np.array([prior.get(name, 0) for name in names], float)

    def normalised(scores: np.ndarray) -> tuple[float, np.ndarray]:
        totals = np.logaddexp.reduceat(scores, starts)
        return totals.sum(), np.exp(scores - totals.repeat(sizes))

    def loss(steps: np.ndarray) -> tuple[float, np.ndarray]:
        """Each step is in units of its spread, and the last is the temperature's."""
        factor = np.exp(steps[-1] * temperature_spread)
        scores = factor * (offsets + values @ (means + steps[:-1] * spread))
        total, shares = normalised(scores)
        right, wanted = normalised(np.where(are_right, scores, -np.inf))
        excess = shares - wanted
        slopes = np.append(factor * spread * excess @ values, temperature_spread * excess @ scores)
        return total - right + steps @ steps / 2, slopes + steps

    steps = minimize(loss, np.zeros(len(names) + 1), jac=True, method="L-BFGS-B").x
    return dict(zip(names, (means + steps[:-1] * spread).round(4).tolist(), strict=True))
