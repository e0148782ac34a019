import copy
import inspect
import math
import random
from typing import Any, Optional

import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader
from allennlp.data.data_loaders import TensorDict
from allennlp.training import GradientDescentTrainer, Trainer

from my_library.training.recombination import Recombination
from my_library.training.schedule import WarmUpScheduler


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
    fine_tuning_epochs : `int`, optional (default = `0`)
        How many of `num_epochs`, at the end, are the second stage.
    fine_tuning_factor : `float`, optional (default = `0.1`)
        What the second stage multiplies every learning rate by.
    """

    def __init__(
        self,
        *args: Any,
        recombination: Optional[Recombination] = None,
        fine_tuning_epochs: int = 0,
        fine_tuning_factor: float = 0.1,
        **kwargs: Any,
    ) -> None:
        # The stock trainer would swallow a misspelt argument.
        unknown = kwargs.keys() - inspect.signature(super().__init__).parameters.keys()
        if unknown:
            raise ConfigurationError(f"the trainer has no argument {', '.join(sorted(unknown))}")
        super().__init__(*args, **kwargs)
        if not 0 <= fine_tuning_epochs <= self._num_epochs:
            raise ConfigurationError("fine_tuning_epochs must be between 0 and num_epochs")
        # `from_partial_objects` hands on the arguments that it doesn't know, unbuilt.
        if isinstance(recombination, (dict, Params)):
            recombination = Recombination.from_params(Params(dict(recombination)))
        self._recombination = recombination
        self._first_stage_epochs = self._num_epochs - fine_tuning_epochs
        self._fine_tuning_factor = fine_tuning_factor
        self._originals = self.data_loader
        self._seeded_step = -1
        self._seed = random.getrandbits(32) + self._rank
        if isinstance(self._learning_rate_scheduler, WarmUpScheduler) and recombination is not None:
            extra_steps = self._count_steps(self._loader_for(0)) - self._count_steps(
                self._originals
            )
            self._learning_rate_scheduler.total_steps += extra_steps * self._first_stage_epochs

    def _count_steps(self, loader: DataLoader) -> int:
        return math.ceil(len(loader) / self._num_gradient_accumulation_steps)

    def _loader_for(self, epoch: int) -> DataLoader:
        if self._recombination is None or epoch >= self._first_stage_epochs:
            return self._originals
        if getattr(self._originals, "_instances", None) is None:
            raise ConfigurationError("recombination needs the default data loader, in memory")
        loader = copy.copy(self._originals)
        samples = self._recombination.instances(loader.reader, loader.data_path, epoch)
        loader._instances = loader._instances + samples[self._rank :: self._world_size]
        for instance in loader._instances:
            loader.reader.apply_token_indexers(instance)
        loader.index_with(self.model.vocab)
        return loader

    def _lower_rates(self) -> None:
        for group in self.optimizer.param_groups:
            group["lr"] *= self._fine_tuning_factor
        if scheduler := self._learning_rate_scheduler:
            if not hasattr(scheduler, "base_values"):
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
        random.seed(f"{self._seed} {epoch}")
        return super()._train_epoch(epoch)

    def batch_outputs(self, batch: TensorDict, for_training: bool) -> dict[str, torch.Tensor]:
        if for_training and self._seeded_step != self._total_batches_completed:
            self._seeded_step = self._total_batches_completed
            torch.manual_seed((self._seed << 24) + self._seeded_step)
        return super().batch_outputs(batch, for_training)
