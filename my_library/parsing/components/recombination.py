import logging
from typing import Any, Optional, Union

from allennlp.data import DatasetReader, Instance

from my_library.components.recombination import ByTechnique, Recombination
from my_library.errors import InputError
from my_library.languages import create_language
from my_library.parsing.components.reader import PairsReader

logger = logging.getLogger(__name__)


@Recombination.register("language")
class LanguageRecombination(ByTechnique):
    """
    The techniques of the reader's language. One that finds nothing to work on in the data is left
    out, with a warning.

    Registered as a `Recombination` with name "language".

    # Parameters

    techniques : `Dict[str, float]`
        For each technique, its number of samples per training example. Several may be joined by
        `+`, and then work in turn.
    fresh : `bool`, optional (default = `True`)
        Whether each epoch gets new samples. If `False`, they are drawn once.
    seed : `int`, optional (default = `0`)
    count_as : `int`, optional (default = `None`)
        Makes the samples that this many training examples would get, however many there are.
    """

    _reader_type = PairsReader

    def __init__(
        self,
        techniques: dict[str, float],
        fresh: bool = True,
        seed: int = 0,
        count_as: Optional[int] = None,
    ) -> None:
        super().__init__(techniques, fresh, seed)
        self._count_as = count_as

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        pairs = self._usable(reader, reader.read_pairs(data_path))
        recombiner = reader.language.recombiner(pairs)
        for technique in list(self._techniques):
            try:
                recombiner.sample(technique, 1)
            except InputError as error:
                logger.warning("%s, and is left out", error)
                del self._techniques[technique]
        return self._count_as or len(pairs), recombiner

    def targets_alone(
        self, reader: DatasetReader, data_path: str, epoch: int, count: int
    ) -> list[Instance]:
        samples = self.samples(reader, data_path, epoch, count)
        recombiner = self._opened[data_path][1]
        return [reader.text_to_instance(*recombiner.without_wording(each)) for each in samples]


@Recombination.register("text_pairs")
class TextPairsRecombination(LanguageRecombination):
    """
    Registered as a `Recombination` with name "text_pairs". It is the same as "language".
    """


@Recombination.register("geoquery")
class GeoQueryRecombination(LanguageRecombination):
    """
    Like "language", but with facts of its own in place of the reader's.

    Registered as a `Recombination` with name "geoquery".

    # Parameters

    facts : `Union[str, List[str]]`, optional (default = `None`)
        Corpus names or files to take entities from, besides the training data.
    """

    def __init__(
        self,
        techniques: dict[str, float],
        fresh: bool = True,
        facts: Union[str, list[str], None] = None,
        seed: int = 0,
    ) -> None:
        super().__init__(techniques, fresh, seed)
        self._facts = facts

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        pairs = self._usable(reader, reader.read_pairs(data_path))
        language = create_language(
            reader.language.name, {"facts": self._facts}, reader.serialization_dir
        )
        return len(pairs), language.recombiner(pairs)
