"""The base of metrics that are worked out from sums over examples."""

from collections.abc import Iterable, Mapping

from allennlp.nn.util import dist_reduce_sum
from allennlp.training.metrics import Metric


class SummedMetric(Metric):
    """Reduces across workers only on reset, which each of them reaches once an epoch."""

    def __init__(self, names: Iterable[str]) -> None:
        self._sums = dict.fromkeys(names, 0.0)

    def _add(self, counts: Mapping[str, float]) -> None:
        for name in self._sums:
            self._sums[name] += counts[name]

    def _summarise(self, sums: Mapping[str, float]) -> dict[str, float]:
        raise NotImplementedError

    def get_metric(self, reset: bool = False) -> dict[str, float]:
        if not reset:
            return self._summarise(self._sums)
        sums = {name: dist_reduce_sum(value) for name, value in self._sums.items()}
        self.reset()
        return self._summarise(sums)

    def reset(self) -> None:
        self._sums = dict.fromkeys(self._sums, 0.0)
