from typing import Any, Optional, Union

from allennlp.training.metrics import Metric

from my_library.metrics.language import LanguageMetric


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

    @property
    def facts(self) -> Any:
        return vars(self.language)["facts"]
