from collections.abc import Mapping, Sequence
from typing import Optional, Union

from allennlp.training.metrics import Metric

from my_library._assets import kept_facts
from my_library._pretrained import load_tokenizer
from my_library.geoquery import scores
from my_library.metrics._sums import SummedMetric


@Metric.register("geoquery")
class GeoQueryMetric(SummedMetric):
    """
    Scores one predicted query for each gold one, both as text in any spelling.

    `strict` is the share that are equal but for spaces and variables' names. `jaccard` is the mean
    intersection over union of their sets of characters, and `strict_jaccard` the share with equal
    sets. `execution` is the share with the gold answer, and `valid` the share that execute at all.

    Registered as a `Metric` with name "geoquery".

    # Parameters

    facts : `Union[str, List[str]]`, optional (default = `None`)
        Corpus names or files. Without them, there is no `execution` or `valid`.
    word_pieces : `str`, optional (default = `None`)
        A pretrained model, whose word pieces take the place of characters in the Jaccard scores.
    """

    def __init__(
        self,
        facts: Union[str, list[str], None] = None,
        word_pieces: Optional[str] = None,
        serialization_dir: Optional[str] = None,
    ) -> None:
        super().__init__(scores._COUNTS)
        self.facts = kept_facts(serialization_dir, facts)
        self._units = (
            load_tokenizer(word_pieces, serialization_dir).tokenize if word_pieces else None
        )

    def __call__(self, predictions: Sequence[str], gold: Sequence[str]) -> None:
        self._add(scores._count(gold, predictions, self.facts, self._units))

    def _summarise(self, sums: Mapping[str, float]) -> dict[str, float]:
        return scores._summarise(sums, executed=self.facts is not None)
