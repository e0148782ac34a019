"""What the "staged" trainer asks of a model that has a confidence."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Optional

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Instance


class Seen(NamedTuple):
    """What a model has trained on."""

    reader: DatasetReader
    originals: Sequence[Instance]
    samples: Callable[[], Sequence[Instance]]  # of the last few epochs
    data_path: str = ""  # of the originals


class Calibrated:
    """A model that learns more from its data than weights, and keeps that among its assets."""

    @property
    def calibration_examples(self) -> Optional[int]:
        """How many its confidence is fitted to. `None` if it has no confidence of its own yet."""
        raise NotImplementedError

    def study(self, originals: Callable[[], Sequence[Instance]], keep: bool) -> None:
        """Called before training, and again when held-out examples join the rest."""

    def settle(self, examples: int) -> bool:
        """Called once training is over. Gives whether it has changed its weights."""
        return False

    def calibrate(
        self, seen: Seen, batches: Optional[Iterable[dict[str, Any]]], is_trained: bool
    ) -> None:
        """Fits the confidence to held-out batches, or with none keeps its fit, and saves it."""
        raise NotImplementedError


def checked_about(about: Optional[dict[str, Any]]) -> dict[str, Any]:
    fields = dict(about or {})
    for name, value in fields.items():
        if name == "examples":
            is_good = isinstance(value, list) and all(isinstance(each, str) for each in value)
        else:
            is_good = name in ("title", "description") and isinstance(value, str)
        if not is_good:
            raise ConfigurationError(
                f"about.{name}: about takes a title, a description and a list of examples, as text"
            )
    return fields
