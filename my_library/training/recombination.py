import logging
from collections.abc import Collection
from typing import Any, Optional, Union

from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance

from my_library.dataset_readers.agrr import AgrrReader
from my_library.dataset_readers.pairs import PairsReader
from my_library.errors import InputError
from my_library.gapping import recombination as gapping
from my_library.gapping.formats import read_sentences
from my_library.gapping.treebanks import read_treebank
from my_library.languages import create_language

logger = logging.getLogger(__name__)


class Recombination(Registrable):
    """Makes new training instances out of the training data, for the "staged" trainer."""

    def instances(self, reader: DatasetReader, data_path: str, epoch: int) -> list[Instance]:
        """The samples to add to an epoch. Every epoch must get the same number."""
        raise NotImplementedError

    def hold_out(self, texts: Collection[str]) -> None:
        """From now on, make nothing of the examples with these texts: calibration needs them."""

    def targets_alone(
        self, reader: DatasetReader, data_path: str, epoch: int, count: int
    ) -> list[Instance]:
        """`count` samples whose input says next to nothing, to pre-train a decoder on."""
        raise ConfigurationError("this recombination has no samples to pre-train a decoder on")


class _ByTechnique(Recombination):
    _reader_type: type

    def __init__(self, techniques: dict[str, float], fresh: bool = True, seed: int = 0) -> None:
        if not techniques or min(techniques.values()) < 0:
            raise ConfigurationError("techniques must give each technique a ratio of 0 or more")
        self._techniques = dict(sorted(techniques.items()))
        self._fresh = fresh
        self._seed = seed
        self._opened: dict[str, tuple[int, Any]] = {}
        self._held_out: Collection[str] = ()

    def hold_out(self, texts: Collection[str]) -> None:
        if set(texts) != set(self._held_out):
            self._held_out, self._opened = texts, {}

    def _usable(self, reader: Any, examples: list[Any]) -> list[Any]:
        return [each for each in examples[: reader.max_instances] if each[0] not in self._held_out]

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        """The number of training examples, and their recombiner."""
        raise NotImplementedError

    def samples(
        self, reader: DatasetReader, data_path: str, epoch: int, count: Optional[int] = None
    ) -> list[Any]:
        if not isinstance(reader, self._reader_type):
            raise ConfigurationError(f"this recombination needs a {self._reader_type.__name__}")
        if data_path not in self._opened:
            self._opened[data_path] = self._open(reader, data_path)
        size, recombiner = self._opened[data_path]
        scale = size if count is None else count / sum(self._techniques.values())
        seed = (self._seed, epoch) if self._fresh else self._seed
        return [
            sample
            for technique, ratio in self._techniques.items()
            for sample in recombiner.sample(technique, round(ratio * scale), seed)
        ]

    def instances(self, reader: DatasetReader, data_path: str, epoch: int) -> list[Instance]:
        return [reader.text_to_instance(*each) for each in self.samples(reader, data_path, epoch)]


@Recombination.register("language")
class LanguageRecombination(_ByTechnique):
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


@Recombination.register("agrr")
class AgrrRecombination(_ByTechnique):
    """
    Recombination for the "agrr" reader.

    Registered as a `Recombination` with name "agrr".

    # Parameters

    techniques : `Dict[str, float]`
        For each technique, its number of samples per training sentence. A technique is `swap`,
        `dash`, `extend`, `restore`, `list`, `define`, `verbless`, `plain`, `graft` or `concat-K`,
        or several joined by `+`, which work in turn.
    fresh : `bool`, optional (default = `True`)
        Whether each epoch gets new samples.
    seed : `int`, optional (default = `0`)
    treebanks : `List[str]`, optional
        Corpus names or CoNLL-U files, for `plain` and `graft`.
    """

    _reader_type = AgrrReader

    def __init__(
        self,
        techniques: dict[str, float],
        fresh: bool = True,
        seed: int = 0,
        treebanks: Optional[list[str]] = None,
    ) -> None:
        super().__init__(techniques, fresh, seed)
        self._treebanks = treebanks or []

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        sentences = self._usable(
            reader, read_sentences(data_path, require_labels=True, encoding=reader.encoding)
        )
        trees = [tree for name in self._treebanks for tree in read_treebank(name)]
        return len(sentences), gapping.Recombiner(sentences, trees)
