"""Turns signs of a right answer into its chance, by logistic regression on held-out examples."""

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Optional, TypeVar

import numpy

from my_library.data import assets
from my_library.errors import UserError

logger = logging.getLogger(__name__)

_FORMAT_VERSION = 2
_FILE = "confidence.json"
_DEFAULT_THRESHOLD = 1 / 3
_Built = TypeVar("_Built")


class Weight(NamedTuple):
    """What a sign's weight is expected to be. A few examples can move it by about `spread`."""

    mean: float
    spread: float


class Observation(NamedTuple):
    signs: Mapping[str, float]
    is_right: bool
    ceiling: float = 1.0  # the most that the chance can be, whatever the signs


def sigmoid(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def logit(probability: float, limit: float) -> float:
    probability = min(max(probability, sigmoid(-limit)), sigmoid(limit))
    return math.log(probability / (1 - probability))


class Calibration(NamedTuple):
    weights: dict[str, float]
    held_out: Sequence[Sequence[float]] = ()  # each example's confidence, and 1 if it was right
    default: float = _DEFAULT_THRESHOLD

    @classmethod
    def fit(cls, observed: Sequence[Observation], prior: Mapping[str, Weight]) -> "Calibration":
        """The most probable weights, under a normal prior: a user may have only 20 examples."""
        from scipy.optimize import minimize  # slow to import, and only training needs it

        means, spreads = numpy.array(list(prior.values())).T
        signs = numpy.array([[each.signs[name] for name in prior] for each in observed])
        is_right, ceilings = numpy.array([each[1:] for each in observed], float).reshape(-1, 2).T

        def chances(steps: numpy.ndarray) -> numpy.ndarray:
            log_odds = signs.reshape(-1, len(prior)) @ (means + steps * spreads)
            return ceilings * (1 + numpy.tanh(log_odds / 2)) / 2

        def loss(steps: numpy.ndarray) -> float:
            likelihoods = numpy.where(is_right, chances(steps), 1 - chances(steps))
            return steps @ steps / 2 - numpy.log(likelihoods + 1e-12).sum()

        steps = minimize(loss, numpy.zeros(len(prior))).x
        weights = dict(zip(prior, (means + steps * spreads).tolist(), strict=True))
        return cls(weights, numpy.stack([chances(steps), is_right], 1).tolist())

    def log_odds(self, signs: Mapping[str, float]) -> float:
        return sum(weight * signs[name] for name, weight in self.weights.items())

    def threshold(self, min_accuracy: Optional[float]) -> float:
        """The lowest at which held-out answers were, and were expected to be, that accurate."""
        if min_accuracy is None:
            return self.default
        if min_accuracy == 0:
            return 0.0
        ranked = numpy.array(sorted(map(tuple, self.held_out), reverse=True)).reshape(-1, 2)
        means = ranked.cumsum(0) / numpy.arange(1, len(ranked) + 1)[:, None]
        enough = ranked[means.min(1) >= min_accuracy, 0]
        # Where none was enough, it must be surer than it was of any mistake.
        lowest = min(enough, default=max([min_accuracy, *ranked[ranked[:, 1] == 0, 0]]))
        # Held-out questions are all on the topic, so they can't justify a lower one.
        return float(max(lowest, min(min_accuracy, _DEFAULT_THRESHOLD)))


def verdict(
    confidence: float, is_calibrated: bool, threshold: float, reason: str
) -> dict[str, Any]:
    """A prediction's fields."""
    abstained = confidence < threshold
    fields = {"confidence": confidence, "calibrated": is_calibrated, "abstained": abstained}
    return fields | ({"reason": reason} if abstained else {})


def threshold_for(calibration: Optional[Calibration], min_accuracy: Optional[float]) -> float:
    return calibration.threshold(min_accuracy) if calibration else 0.0


def check_min_accuracy(min_accuracy: Optional[float], lacks_calibration: bool) -> None:
    if min_accuracy is not None and not 0 <= min_accuracy <= 1:
        raise UserError(f"the minimum accuracy must be from 0 to 1, not {min_accuracy:g}")
    if min_accuracy and lacks_calibration:
        logger.warning("this model has no calibration, so it never abstains: train it again")


def save(folder: str, fields: Mapping[str, Any]) -> None:
    assets.write_json(folder, _FILE, _FORMAT_VERSION, fields)


def load(folder: Optional[str], build: Callable[[dict[str, Any]], _Built]) -> Optional[_Built]:
    return assets.read_json(folder, _FILE, _FORMAT_VERSION, build)
