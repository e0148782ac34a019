import copy
import inspect
import itertools
import math
import os
import random
from typing import Any, Optional

import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader, Instance
from allennlp.data.data_loaders import TensorDict
from allennlp.training import GradientDescentTrainer, Trainer
from allennlp.training.learning_rate_schedulers.learning_rate_scheduler import (
    _PyTorchLearningRateSchedulerWrapper,
)
from torch.nn.attention import SDPBackend, sdpa_kernel

from my_library.components.model import Calibrated
from my_library.components.recombination import Recombination
from my_library.data.assets import read_manifest
from my_library.data.writing import written_whole
from my_library.modules.dropout import use_cheap_dropout
from my_library.modules.precision import has_bfloat16
from my_library.training.calibration import EPOCHS_OF_WORDING, Calibrator, averaged
from my_library.training.history import RECOVERED_AT, with_earlier_epochs
from my_library.training.schedule import WarmUpScheduler

_PRECISIONS = ("auto", "float32", "bfloat16")
# All but cuDNN's, which makes a new plan for each shape of batch.
_ATTENTIONS = [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION, SDPBackend.MATH]


@torch.no_grad()
def _load_into_larger(model: torch.nn.Module, path: str) -> None:
    """New tokens come last in a vocabulary, so they keep the rows that they were given."""
    saved = torch.load(path, map_location="cpu", weights_only=True, mmap=True)
    for name, tensor in model.state_dict().items():
        old = saved.get(name)
        if old is None or old.shape[1:] != tensor.shape[1:] or old.shape[:1] > tensor.shape[:1]:
            raise ConfigurationError(f"the initial weights are another model's: {name} differs")
        tensor[tuple(map(slice, old.shape))] = old


@Trainer.register("staged", constructor="from_partial_objects")
class StagedTrainer(GradientDescentTrainer):
    """
    Trains on the training data plus recombined samples, then fine-tunes on the training data alone
    at a lower rate. Recombination is the trainer's and not the reader's, so that it can't reach
    validation or test data. Each epoch and step has its own seed, so `--recover` ends with the
    same weights as an unbroken run.

    Registered as a `Trainer` with name "staged". It also takes the arguments of "gradient_descent".

    # Parameters

    recombination : `Recombination`, optional (default = `None`)
    pretraining_epochs : `int`, optional (default = `0`)
        How many of `num_epochs`, at the start, train the model's `decoder` on targets alone.
    fine_tuning_epochs : `int`, optional (default = `0`)
        How many of `num_epochs`, at the end, are the second stage.
    fine_tuning_factor : `float`, optional (default = `0.1`)
        What the second stage multiplies every learning rate by.
    precision : `str`, optional (default = `"auto"`)
        What training steps multiply in: `"float32"`, `"bfloat16"`, or `"auto"` for bfloat16 where
        the hardware has it. Weights and validation stay in float32. The run's metrics record it.
    initial_weights : `str`, optional (default = `None`)
        The weights of the same model to start from. Its vocabulary may since have been extended.
    calibrate : `bool`, optional (default = `False`)
        Whether to calibrate the model's confidence. With no validation data, a sixth of the
        training data is held out for that, until the last quarter of the first stage.
    calibration_data_path : `str`, optional (default = `None`)
        What the validation reader reads for that, in place of the validation data.
    """

    _distributed: bool
    _ddp_wrapped_model: Any

    def __init__(
        self,
        *args: Any,
        recombination: Optional[Recombination] = None,
        pretraining_epochs: int = 0,
        fine_tuning_epochs: int = 0,
        fine_tuning_factor: float = 0.1,
        precision: str = "auto",
        initial_weights: Optional[str] = None,
        calibrate: bool = False,
        calibration_data_path: Optional[str] = None,
        **kwargs: Any,
    ) -> None:
        # The stock trainer would swallow a misspelt argument.
        unknown = kwargs.keys() - inspect.signature(super().__init__).parameters.keys()
        if unknown:
            raise ConfigurationError(f"the trainer has no argument {', '.join(sorted(unknown))}")
        super().__init__(*args, **kwargs)
        stages = pretraining_epochs, fine_tuning_epochs
        if min(stages) < 0 or sum(stages) > self._num_epochs:
            raise ConfigurationError(
                "pretraining_epochs and fine_tuning_epochs must fit in num_epochs"
            )
        has_decoder = "decoder" in dict(self.model.named_children())
        if pretraining_epochs and (recombination is None or not has_decoder):
            raise ConfigurationError("pretraining_epochs needs recombination, and a decoder")
        if initial_weights is not None:
            _load_into_larger(self.model, initial_weights)
        if precision not in _PRECISIONS:
            raise ConfigurationError(
                f"precision must be one of {', '.join(_PRECISIONS)}, not {precision!r}"
            )
        if precision == "auto":
            quick = has_bfloat16(self.cuda_device) and not self._use_amp
            precision = "bfloat16" if quick else "float32"
        self._precision = precision
        use_cheap_dropout(self.model)
        # `from_partial_objects` hands on the arguments that it doesn't know, unbuilt.
        if isinstance(recombination, (dict, Params)):
            recombination = Recombination.from_params(Params(dict(recombination)))
        self._recombination = recombination
        self._pretraining_epochs = pretraining_epochs
        self._first_stage_epochs = self._num_epochs - fine_tuning_epochs
        self._calibration_data_path = calibration_data_path
        self._fine_tuning_factor = fine_tuning_factor
        self._originals = self.data_loader
        self._seeded_step = -1
        self._seed = random.getrandbits(32) + self._rank
        self._samples: dict[int, list[Instance]] = {}
        self._calibrator = Calibrator(self.model, self._originals, self._samples_for)
        # A model that is fine-tuned keeps the alignment of all that it knew.
        self._studies = initial_weights is None and isinstance(self.model, Calibrated)
        self._calibrates = calibrate and isinstance(self.model, Calibrated)
        if self._calibrates and initial_weights is not None:
            # The new data can't tell what the model knew before, and may be no news to it.
            self._calibrates = self.model.calibration_examples is not None
        elif self._calibrates and self._validation_data_loader is None:
            self._calibrator.hold_out(pretraining_epochs, self._first_stage_epochs)
        if isinstance(self._learning_rate_scheduler, WarmUpScheduler):
            self._learning_rate_scheduler.total_steps += self._extra_steps()

    def _extra_steps(self) -> int:
        """Beyond those of as many epochs on the training data as it is."""
        bounds = (0, self._calibrator.rejoining_epoch, self._first_stage_epochs)
        return sum(
            (self._count_steps(self._loader_for(start)) - self._count_steps(self._originals))
            * (end - start)
            for start, end in itertools.pairwise(bounds)
            if start < end and (self._recombination or self._calibrator.held_out_in(start))
        )

    def _count_steps(self, loader: DataLoader) -> int:
        return math.ceil(len(loader) / self._num_gradient_accumulation_steps)

    def _samples_for(self, epoch: int) -> list[Instance]:
        if self._recombination is None:
            return []
        self._recombination.hold_out(self._calibrator.held_out_in(epoch))
        if epoch not in self._samples:
            source = self._originals.reader, self._originals.data_path
            self._samples = dict(list(self._samples.items())[1 - EPOCHS_OF_WORDING :])
            self._samples[epoch] = self._recombination.instances(*source, epoch)
        return self._samples[epoch]

    def _loader_for(self, epoch: int) -> DataLoader:
        held_out = self._calibrator.held_out_in(epoch)
        if (self._recombination is None and not held_out) or epoch >= self._first_stage_epochs:
            return self._originals
        if getattr(self._originals, "_instances", None) is None:
            raise ConfigurationError("recombination needs the default data loader, in memory")
        loader = copy.copy(self._originals)
        kept = self._calibrator.trained_on(loader._instances, epoch)
        loader._instances = kept + self._samples_for(epoch)[self._rank :: self._world_size]
        if self._recombination is not None and epoch < self._pretraining_epochs:
            count = len(loader._instances) * self._world_size
            samples = self._recombination.targets_alone(
                loader.reader, loader.data_path, epoch, count
            )
            loader._instances = samples[self._rank :: self._world_size]
        for instance in loader._instances:
            loader.reader.apply_token_indexers(instance)
        loader.index_with(self.model.vocab)
        return loader

    def _lower_rates(self) -> None:
        for group in self.optimizer.param_groups:
            group["lr"] *= self._fine_tuning_factor
        if scheduler := self._learning_rate_scheduler:
            if isinstance(scheduler, _PyTorchLearningRateSchedulerWrapper):
                raise ConfigurationError('fine-tuning needs the "warm_up" scheduler, or none')
            scheduler.base_values = [self._fine_tuning_factor * r for r in scheduler.base_values]

    def _train_epoch(self, epoch: int) -> dict[str, float]:
        # A recovered run passes through its finished epochs, with rates that are already lowered.
        recovered_to = (
            self._start_after_epochs_completed,
            self._start_after_batches_in_epoch_completed,
        )
        if epoch == self._first_stage_epochs and recovered_to <= (epoch, 0):
            self._lower_rates()
        self.data_loader = self._loader_for(epoch)
        if self._studies:
            self._calibrator.study(epoch, keep=self._primary)
        random.seed(f"{self._seed} {epoch}")
        if self._primary and recovered_to < (epoch + 1, 0):
            self._calibrator.before_epoch(epoch)
        metrics = super()._train_epoch(epoch)
        self._calibrator.after_epoch(epoch)
        if self._start_after_epochs_completed:
            metrics[RECOVERED_AT] = self._start_after_epochs_completed
        return metrics

    def batch_outputs(self, batch: TensorDict, for_training: bool) -> dict[str, torch.Tensor]:
        if for_training and self._seeded_step != self._total_batches_completed:
            self._seeded_step = self._total_batches_completed
            torch.manual_seed((self._seed << 24) + self._seeded_step)
        if not for_training or self._precision == "float32":
            return super().batch_outputs(batch, for_training)
        with torch.autocast(self.cuda_device.type, torch.bfloat16), sdpa_kernel(_ATTENTIONS):
            return super().batch_outputs(batch, for_training)

    def rescale_gradients(self) -> Optional[float]:
        if self._epochs_completed < self._pretraining_epochs:
            for name, parameter in self.model.named_parameters():
                if not name.startswith("decoder."):
                    parameter.grad = None
        self._calibrator.before_step()
        return super().rescale_gradients()

    def _validation_loss(self, epoch: int) -> tuple[float, Optional[float], int]:
        # Workers that keep in step, as the stock ones do, drop the batches that only some have.
        distributed, wrapped = self._distributed, self._ddp_wrapped_model
        if wrapped is None or not wrapped.is_sharded:
            self._distributed, self._ddp_wrapped_model = False, None
        try:
            return super()._validation_loss(epoch)
        finally:
            self._distributed, self._ddp_wrapped_model = distributed, wrapped

    def _save_model_state(self, path: str) -> None:
        # The old file may be a hard link to a checkpoint.
        with written_whole(path) as partial:
            super()._save_model_state(str(partial))

    def _maybe_restore_checkpoint(self) -> None:
        super()._maybe_restore_checkpoint()
        # An epoch's checkpoint is written before it is marked as the best, if it is.
        ends_epoch = (
            self._start_after_epochs_completed and not self._start_after_batches_in_epoch_completed
        )
        if ends_epoch and self._metric_tracker.is_best_so_far():
            self._best_model_filename = os.path.join(self._serialization_dir, "best.th")
            if self._primary:
                with averaged(self._moving_average):
                    self._save_model_state(self._best_model_filename)

    def train(self) -> dict[str, Any]:
        metrics = super().train()
        examples = len(getattr(self._originals, "_instances", None) or ()) * self._world_size
        settles = self._primary and isinstance(self.model, Calibrated)
        if settles and self.model.settle(examples):
            with written_whole(os.path.join(self._serialization_dir, "best.th")) as partial:
                torch.save(self.model.state_dict(), partial)
        if self._primary and self._calibrates:
            metrics["calibration_examples"] = self._calibrator.finish(
                self._first_stage_epochs, self._validation_data_loader, self._calibration_data_path
            )
        if self._primary and self._start_after_epochs_completed:
            metrics = with_earlier_epochs(metrics, self._serialization_dir)
        return {
            **metrics,
            "precision": self._precision,
            "threads": torch.get_num_threads(),
            "commit": read_manifest(self._serialization_dir).get("commit"),
        }
