from collections.abc import Collection
from typing import Any, Optional

from allennlp.common import Registrable
from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance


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


class ByTechnique(Recombination):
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

    def instances(self, reader: Any, data_path: str, epoch: int) -> list[Instance]:
        return list(reader.instances_of(self.samples(reader, data_path, epoch)))
