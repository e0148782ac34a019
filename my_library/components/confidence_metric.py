from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Optional

from allennlp.training.metrics import Metric

from my_library.common.confidence_scores import Judged, summarise

_COLLECTED: ContextVar[Optional[list[Judged]]] = ContextVar("collected", default=None)


@contextmanager
def collected() -> Iterator[list[Judged]]:
    """All that is scored meanwhile. The stock `evaluate` gives no other way to its examples."""
    judged: list[Judged] = []
    token = _COLLECTED.set(judged)
    try:
        yield judged
    finally:
        _COLLECTED.reset(token)


@Metric.register("confidence")
class ConfidenceMetric(Metric):
    """
    `calibration_error` is the expected calibration error over ten equal bins, and
    `accuracy_surest_80` the accuracy of the surest 80%. `coverage` is the share not declined, and
    `accuracy_answered` their accuracy. They are given only on reset, and for one process.

    Registered as a `Metric` with name "confidence".
    """

    def __init__(self) -> None:
        self._judged: list[Judged] = []

    def __call__(self, judged: Iterable[Judged]) -> None:
        self._judged += judged

    def get_metric(self, reset: bool = False) -> dict[str, float]:
        if not reset:
            return {}
        if (listener := _COLLECTED.get()) is not None:
            listener += self._judged
        scores = summarise(self._judged)
        self.reset()
        return scores

    def reset(self) -> None:
        self._judged = []
