from typing import Optional

from allennlp.training.metrics import Metric

from my_library.metrics.language import LanguageMetric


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
