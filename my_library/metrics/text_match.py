from collections.abc import Mapping, Sequence
from typing import Optional

from allennlp.training.metrics import Metric

from my_library._pretrained import load_tokenizer
from my_library.metrics._sums import SummedMetric
from my_library.text_pairs import scores


@Metric.register("text_match")
class TextMatchMetric(SummedMetric):
    """
    Scores one predicted text for each gold one. `strict` is the share that are equal but for
    spaces. `jaccard` is the mean intersection over union of their sets of characters, and
    `strict_jaccard` the share with equal sets.

    Registered as a `Metric` with name "text_match".

    # Parameters

    word_pieces : `str`, optional (default = `None`)
        A pretrained model, whose word pieces take the place of characters in the Jaccard scores.
    """

    def __init__(
        self, word_pieces: Optional[str] = None, serialization_dir: Optional[str] = None
    ) -> None:
        super().__init__(scores._COUNTS)
        self._units = (
            load_tokenizer(word_pieces, serialization_dir).tokenize if word_pieces else None
        )

    def __call__(self, predictions: Sequence[str], gold: Sequence[str]) -> None:
        self._add(scores._count(gold, predictions, self._units))

    def _summarise(self, sums: Mapping[str, float]) -> dict[str, float]:
        return scores._means(sums)
