"""Finds examples that a model hasn't trained on, and has it calibrate its confidence on them."""

import copy
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Optional

import torch
from allennlp.common.util import lazy_groups_of
from allennlp.data import Batch, DataLoader, Instance
from allennlp.nn.util import move_to_device
from allennlp.training.moving_average import ExponentialMovingAverage, MovingAverage

from my_library.components.model import Seen

logger = logging.getLogger(__name__)

_FEWEST_TO_SPLIT = 24
_MOST_HELD_OUT = 500
_MOST_VALIDATED = 2000
# The share of the first stage that goes without the held-out examples.
_HELD_OUT_FOR = 0.75
# Until the rate has decayed, recent weights' average is more like the last ones than any one is.
_EPOCHS_AVERAGED, _DECAY = 3, 0.98
# A parser is taken to know the words of this many epochs' samples.
EPOCHS_OF_WORDING = 3
_LABELS = ("target_ids", "has_gap")


def _text_of(instance: Instance) -> str:
    return instance["metadata"].get("question") or instance["metadata"]["text"]


def held_out_among(texts: Sequence[str]) -> set[str]:
    """Every sixth, since files are often sorted. Little data has none to spare."""
    different = list(dict.fromkeys(texts))
    step = max(6, len(different) // _MOST_HELD_OUT)
    return set(different[step - 1 :: step] if len(different) >= _FEWEST_TO_SPLIT else ())


def epochs_held_out(first_stage_epochs: int) -> int:
    """A single epoch can't both go without them and learn from them."""
    return int(_HELD_OUT_FOR * first_stage_epochs)


@contextmanager
def averaged(average: Optional[MovingAverage]) -> Iterator[None]:
    if average is not None:
        average.assign_average_value()
    yield
    if average is not None:
        average.restore()


def _whole(loader: DataLoader) -> list[Instance]:
    """Its instances, with those of the other workers."""
    if not torch.distributed.is_initialized():
        return list(loader.iter_instances())
    reader = copy.copy(loader.reader)
    reader._set_distributed_info(None)
    reader.shard_iterable = iter  # which asks torch for the rank, and not the reader
    return list(reader.read(loader.data_path))


class Calibrator:
    """Follows a run. `samples_for` gives an epoch's recombined instances."""

    def __init__(
        self,
        model: Any,  # `Calibrated`
        loader: DataLoader,
        samples_for: Callable[[int], list[Instance]],
    ) -> None:
        self._model = model
        self._loader = loader
        self._samples_for = samples_for
        self._held_out: set[str] = set()
        self._recent_weights: Optional[MovingAverage] = None
        self._studied_without: Optional[bool] = None
        self.rejoining_epoch = 0

    def hold_out(self, pretraining_epochs: int, first_stage_epochs: int) -> None:
        if getattr(self._loader, "_instances", None) is not None:
            self._held_out = held_out_among(list(map(_text_of, _whole(self._loader))))
        epochs = epochs_held_out(first_stage_epochs - pretraining_epochs)
        if self._held_out and epochs:
            self.rejoining_epoch = pretraining_epochs + epochs

    def held_out_in(self, epoch: int) -> set[str]:
        return self._held_out if epoch < self.rejoining_epoch else set()

    def trained_on(self, instances: list[Instance], epoch: int) -> list[Instance]:
        held_out = self.held_out_in(epoch)
        return [each for each in instances if not held_out or _text_of(each) not in held_out]

    def study(self, epoch: int, keep: bool) -> None:
        """Held-out examples are kept from this too, or they would look too easy."""
        held_out = bool(self.held_out_in(epoch))
        if self._studied_without != held_out:
            self._studied_without = held_out
            self._model.study(lambda: self.trained_on(_whole(self._loader), epoch), keep)

    def before_epoch(self, epoch: int) -> None:
        if self._recent_weights is None and 0 < self.rejoining_epoch - epoch <= _EPOCHS_AVERAGED:
            trained = [each for each in self._model.named_parameters() if each[1].requires_grad]
            self._recent_weights = ExponentialMovingAverage(trained, _DECAY)

    def before_step(self) -> None:
        if self._recent_weights is not None:
            self._recent_weights.apply()

    def after_epoch(self, epoch: int) -> None:
        if epoch + 1 == self.rejoining_epoch and self._recent_weights is not None:
            held_out = [each for each in _whole(self._loader) if _text_of(each) in self._held_out]
            held_out = list(map(self._loader.reader.as_asked, held_out))
            with averaged(self._recent_weights):
                self._fit(epoch + 1, held_out, is_trained=False)
            self._recent_weights = None

    def finish(
        self, first_stage_epochs: int, validation: Optional[DataLoader], data_path: Optional[str]
    ) -> int:
        """Gives the number of examples that the model is calibrated on."""
        unfitted: Optional[list] = [] if self._model.calibration_examples is None else None
        held_out = unfitted if validation is None else _whole(validation)[:_MOST_VALIDATED]
        if validation is not None and data_path is not None:
            held_out = list(validation.reader.read(data_path))
        self._fit(first_stage_epochs, held_out, is_trained=True)
        return self._model.calibration_examples

    @torch.no_grad()
    def _fit(self, epochs: int, held_out: Optional[list[Instance]], is_trained: bool) -> None:
        if held_out == []:
            logger.warning("there are too few examples or epochs to calibrate the confidence on")
        recent = range(max(epochs - EPOCHS_OF_WORDING, 0), epochs)
        seen = Seen(
            self._loader.reader,
            self.trained_on(_whole(self._loader), epochs - 1),
            lambda: [each for epoch in recent for each in self._samples_for(epoch)],
            self._loader.data_path,
        )
        self._model.eval()
        batches = map(self._batch, lazy_groups_of(held_out or [], 16))
        self._model.calibrate(seen, None if held_out is None else batches, is_trained)

    def _batch(self, instances: list[Instance]) -> dict[str, Any]:
        for instance in instances:
            self._loader.reader.apply_token_indexers(instance)
        batch = Batch(instances)
        batch.index_instances(self._model.vocab)
        tensors = {k: v for k, v in batch.as_tensor_dict().items() if k not in _LABELS}
        return move_to_device(tensors, self._model._get_prediction_device())
