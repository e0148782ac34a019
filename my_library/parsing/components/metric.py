from collections.abc import Mapping, Sequence
from typing import Any, Optional, Union

from allennlp.training.metrics import Metric

from my_library.components.summed_metric import SummedMetric
from my_library.languages import Language, create_language, scores
from my_library.modules.pretrained import load_tokenizer


@Metric.register("language")
class LanguageMetric(SummedMetric):
    """
    Scores one predicted target for each gold one, as their language does.

    `strict` is the share whose canonical forms are equal. `jaccard` is the mean intersection over
    union of their sets of characters, and `strict_jaccard` the share with equal sets. If the
    language executes, `execution` is the share with the gold answer, and `valid` the share that
    run.

    Registered as a `Metric` with name "language".

    # Parameters

    language : `Union[str, Language]`
    language_settings : `Dict[str, Any]`, optional
    word_pieces : `str`, optional (default = `None`)
        A pretrained model, whose word pieces take the place of characters in the Jaccard scores.
    """

    def __init__(
        self,
        language: Union[str, Language],
        language_settings: Optional[dict[str, Any]] = None,
        word_pieces: Optional[str] = None,
        serialization_dir: Optional[str] = None,
    ) -> None:
        if isinstance(language, str):
            language = create_language(language, language_settings, serialization_dir)
        super().__init__(language.scorer.count("", ""))
        self.language, self._names = language, language.scorer.names
        self._units = (
            load_tokenizer(word_pieces, serialization_dir).tokenize if word_pieces else None
        )

    def __call__(self, predictions: Sequence[str], gold: Sequence[str]) -> None:
        for pair in zip(gold, predictions, strict=True):
            self.add(self.language, *pair)

    def add(self, language: Language, gold: str, predicted: str) -> dict[str, float]:
        """In a corpus of several databases, each example has a language of its own."""
        counts = language.scorer.count(gold, predicted, self._units)
        if language is not self.language:
            self._names = language.scorer.names
            self._sums = dict.fromkeys(counts, 0.0) | self._sums
        self._add(counts)
        return counts

    def _summarise(self, sums: Mapping[str, float]) -> dict[str, float]:
        return scores.means(sums, self._names)


@Metric.register("geoquery")
class GeoQueryMetric(LanguageMetric):
    """
    The "language" metric for Prolog queries, in any spelling.

    Registered as a `Metric` with name "geoquery".

    # Parameters

    facts : `Union[str, List[str]]`, optional (default = `None`)
        Corpus names or files. Without them, there is no `execution` or `valid`.
    word_pieces : `str`, optional (default = `None`)
    """

    def __init__(
        self,
        facts: Union[str, list[str], None] = None,
        word_pieces: Optional[str] = None,
        serialization_dir: Optional[str] = None,
    ) -> None:
        super().__init__("prolog", {"facts": facts}, word_pieces, serialization_dir)


@Metric.register("text_match")
class TextMatchMetric(LanguageMetric):
    """
    The "language" metric for targets that are plain text.

    Registered as a `Metric` with name "text_match".

    # Parameters

    word_pieces : `str`, optional (default = `None`)
    """

    def __init__(
        self, word_pieces: Optional[str] = None, serialization_dir: Optional[str] = None
    ) -> None:
        super().__init__("text", None, word_pieces, serialization_dir)
