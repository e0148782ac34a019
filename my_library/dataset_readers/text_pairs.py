from typing import Any

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader

from my_library.dataset_readers.pairs import PairsReader


@DatasetReader.register("text_pairs")
class TextPairsReader(PairsReader):
    """
    The "pairs" reader for targets that are plain text.

    Registered as a `DatasetReader` with name "text_pairs". It takes the arguments of "pairs".
    """

    def __init__(self, copy_names: bool = False, **kwargs: Any) -> None:
        if kwargs.keys() & {"language", "language_settings"}:
            raise ConfigurationError('to choose a language or its settings, use the "pairs" reader')
        super().__init__(copy_names=copy_names, **kwargs)
