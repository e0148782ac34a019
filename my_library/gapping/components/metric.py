from collections.abc import Mapping, Sequence

from allennlp.training.metrics import Metric

from my_library.components.summed_metric import SummedMetric
from my_library.gapping import scores
from my_library.gapping.annotation import Annotation


@Metric.register("agrr")
class AgrrMetric(SummedMetric):
    """
    The official AGRR-2019 scores. `binary_f1` is the F1 of having a gap. `resolution_f1` is the
    F1 over the characters of `cV` and `V`, and `full_f1` that of all six elements.

    Registered as a `Metric` with name "agrr".
    """

    def __init__(self) -> None:
        super().__init__(scores.COUNTS)

    def __call__(self, predictions: Sequence[Annotation], gold: Sequence[Annotation]) -> None:
        self._add(scores.count(gold, predictions))

    def _summarise(self, sums: Mapping[str, float]) -> dict[str, float]:
        return scores.summarise(sums)
