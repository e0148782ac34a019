from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.training import Checkpointer, Trainer

from my_library.data.writing import written_whole


@Checkpointer.register("atomic")
class AtomicCheckpointer(Checkpointer):
    """
    A checkpointer whose checkpoints appear whole or not at all, so that a run that is killed while
    it writes one can still be recovered.

    Registered as a `Checkpointer` with name "atomic". It also takes the default one's arguments.

    # Parameters

    save_every_num_epochs : `int`, optional (default = `1`)
        On little data, an epoch can take less time than writing BERT and its optimizer's state.
    """

    def __init__(self, save_every_num_epochs: int = 1, **kwargs: Any) -> None:
        if save_every_num_epochs < 1:
            raise ConfigurationError("save_every_num_epochs must be at least 1")
        super().__init__(**kwargs)
        self._save_every_num_epochs = save_every_num_epochs

    def maybe_save_checkpoint(
        self, trainer: Trainer, num_epochs_completed: int, num_batches_in_epoch_completed: int
    ) -> bool:
        if (
            not num_batches_in_epoch_completed
            and num_epochs_completed % self._save_every_num_epochs
        ):
            return False
        return super().maybe_save_checkpoint(
            trainer, num_epochs_completed, num_batches_in_epoch_completed
        )

    def save_checkpoint(self, trainer: Trainer) -> None:
        checkpoint = trainer.get_checkpoint_state() if self._serialization_dir else None
        if checkpoint is not None:
            state = checkpoint.trainer_state
            moment = state["epochs_completed"], state["batches_in_epoch_completed"]
            # A checkpoint is found by its model's file, so that comes last.
            with written_whole(self._training_state_path(*moment)) as partial:
                torch.save(state, partial)
            with written_whole(self._model_state_path(*moment)) as partial:
                torch.save(checkpoint.model_state, partial)
        # It leaves files that exist alone, and removes old ones.
        super().save_checkpoint(trainer)
