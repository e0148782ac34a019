import logging
from typing import Any, Optional, Union

from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance

from my_library._assets import kept_facts
from my_library.dataset_readers.agrr import AgrrReader
from my_library.dataset_readers.geoquery import GeoQueryReader
from my_library.dataset_readers.text_pairs import TextPairsReader
from my_library.errors import InputError
from my_library.gapping import recombination as gapping
from my_library.gapping.formats import read_sentences
from my_library.geoquery import recombination as geoquery
from my_library.geoquery._mentions import find_mentions
from my_library.geoquery.examples import read_examples
from my_library.text_pairs import recombination as text_pairs
from my_library.text_pairs.examples import read_pairs

logger = logging.getLogger(__name__)


class Recombination(Registrable):
    """Makes new training instances out of the training data, for the "staged" trainer."""

    def instances(self, reader: DatasetReader, data_path: str, epoch: int) -> list[Instance]:
        """The samples to add to an epoch. Every epoch must get the same number."""
        raise NotImplementedError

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

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        """The number of training examples, and their recombiner."""
        raise NotImplementedError

    def _to_instance(self, reader: Any, sample: Any) -> Instance:
        return reader.text_to_instance(*sample)

    def _samples(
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
        return [self._to_instance(reader, each) for each in self._samples(reader, data_path, epoch)]


@Recombination.register("geoquery")
class GeoQueryRecombination(_ByTechnique):
    """
    Jia and Liang's recombination, for the "geoquery" reader.

    Registered as a `Recombination` with name "geoquery".

    # Parameters

    techniques : `Dict[str, float]`
        For each technique, its number of samples per training example. A technique is `entity`,
        `nesting`, `subtree` or `concat-K`, or several joined by `+`, which then work in turn.
    fresh : `bool`, optional (default = `True`)
        Whether each epoch gets new samples. If `False`, they are drawn once, as in the paper.
    facts : `Union[str, List[str]]`, optional (default = `None`)
        Corpus names or files to take entities from, besides the training data.
    seed : `int`, optional (default = `0`)
    """

    _reader_type = GeoQueryReader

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
        examples = read_examples(data_path)[: reader.max_instances]
        facts = kept_facts(reader.serialization_dir, self._facts)
        return len(examples), geoquery.Recombiner(examples, facts)

    def _to_instance(self, reader: Any, sample: Any) -> Instance:
        return reader.example_to_instance(sample)

    def targets_alone(
        self, reader: DatasetReader, data_path: str, epoch: int, count: int
    ) -> list[Instance]:
        instances = []
        for sample in self._samples(reader, data_path, epoch, count):
            # Names are copied, so the input keeps them.
            mentions = find_mentions(sample, self._opened[data_path][1]._states)
            names = [word for each in mentions for word in sample.words[each.start : each.end]]
            instances.append(self._to_instance(reader, sample._replace(words=(*names, "?"))))
        return instances


@Recombination.register("agrr")
class AgrrRecombination(_ByTechnique):
    """
    Recombination for the "agrr" reader.

    Registered as a `Recombination` with name "agrr".

    # Parameters

    techniques : `Dict[str, float]`
        For each technique, its number of samples per training sentence. A technique is `swap`,
        `dash`, `extend`, `restore` or `concat-K`, or several joined by `+`, which work in turn.
    fresh : `bool`, optional (default = `True`)
        Whether each epoch gets new samples.
    seed : `int`, optional (default = `0`)
    """

    _reader_type = AgrrReader

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        sentences = read_sentences(data_path, require_labels=True)[: reader.max_instances]
        return len(sentences), gapping.Recombiner(sentences)


@Recombination.register("text_pairs")
class TextPairsRecombination(_ByTechnique):
    """
    Recombination for the "text_pairs" reader. A technique that finds nothing to work on in the
    data is left out, with a warning.

    Registered as a `Recombination` with name "text_pairs".

    # Parameters

    techniques : `Dict[str, float]`
        For each technique, its number of samples per training example. A technique is `entity` or
        `concat-K`, or the two joined by `+`.
    fresh : `bool`, optional (default = `True`)
        Whether each epoch gets new samples.
    seed : `int`, optional (default = `0`)
    """

    _reader_type = TextPairsReader

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        pairs = read_pairs(data_path)[: reader.max_instances]
        recombiner = text_pairs.Recombiner(pairs)
        for technique in list(self._techniques):
            try:
                recombiner.sample(technique, 1)
            except InputError as error:
                logger.warning("%s, and is left out", error)
                del self._techniques[technique]
        return len(pairs), recombiner
