from typing import Optional

from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance

from my_library.dataset_readers.geoquery import GeoQueryReader
from my_library.geoquery.examples import Example, read_examples
from my_library.geoquery.facts import Facts
from my_library.geoquery.recombination import Recombiner


class Recombination(Registrable):
    """Makes new training instances out of the training data, for the "staged" trainer."""

    def instances(self, reader: DatasetReader, data_path: str, epoch: int) -> list[Instance]:
        """The samples to add to an epoch. Every epoch must get the same number."""
        raise NotImplementedError


@Recombination.register("geoquery")
class GeoQueryRecombination(Recombination):
    """
    Jia and Liang's recombination, for the "geoquery" reader.

    Registered as a `Recombination` with name "geoquery".

    # Parameters

    techniques : `Dict[str, float]`
        For each technique, its number of samples per training example. A technique is `entity`,
        `nesting` or `concat-K`, or several joined by `+`, which then work in turn on one sample.
    fresh : `bool`, optional (default = `True`)
        Whether each epoch gets new samples. If `False`, they are drawn once, as in the paper.
    facts : `str`, optional (default = `None`)
        A corpus name or file to take entities from, besides the training data.
    seed : `int`, optional (default = `0`)
    """

    def __init__(
        self,
        techniques: dict[str, float],
        fresh: bool = True,
        facts: Optional[str] = None,
        seed: int = 0,
    ) -> None:
        self._techniques = techniques
        self._fresh = fresh
        self._facts = Facts.from_file(facts) if facts else None
        self._seed = seed

    def samples(self, examples: list[Example], epoch: int) -> list[Example]:
        recombiner = Recombiner(examples, self._facts)
        seed = (self._seed, epoch) if self._fresh else self._seed
        return [
            sample
            for technique, ratio in sorted(self._techniques.items())
            for sample in recombiner.sample(technique, round(ratio * len(examples)), seed)
        ]

    def instances(self, reader: DatasetReader, data_path: str, epoch: int) -> list[Instance]:
        if not isinstance(reader, GeoQueryReader):
            raise ConfigurationError('"geoquery" recombination needs the "geoquery" reader')
        examples = read_examples(data_path)[: reader.max_instances]
        return [reader.example_to_instance(sample) for sample in self.samples(examples, epoch)]
