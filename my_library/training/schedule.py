from typing import Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.training.learning_rate_schedulers import LearningRateScheduler

_DECAYS = ("none", "linear", "inverse_sqrt")


@LearningRateScheduler.register("warm_up")
class WarmUpScheduler(LearningRateScheduler):
    """
    Raises each parameter group's rate linearly to its own value in the optimizer, then decays it.
    The stock "noam" gives all groups one rate instead.

    Registered as a `LearningRateScheduler` with name "warm_up".

    # Parameters

    warmup_steps : `int`, optional (default = `0`)
    decay : `str`, optional (default = `"none"`)
        `"none"`, `"linear"` (to zero at the end of training) or `"inverse_sqrt"` (Vaswani et al.).
    """

    def __init__(
        self,
        optimizer: torch.optim.Optimizer,
        num_epochs: int,
        num_steps_per_epoch: Optional[int] = None,
        warmup_steps: int = 0,
        decay: str = "none",
    ) -> None:
        if decay not in _DECAYS:
            raise ConfigurationError(f"decay must be one of {', '.join(_DECAYS)}, not {decay!r}")
        if decay == "linear" and num_steps_per_epoch is None:
            raise ConfigurationError("linear decay needs a data loader that knows its length")
        super().__init__(optimizer)
        self.total_steps = num_epochs * (num_steps_per_epoch or 0)
        self._warmup_steps = max(warmup_steps, 1)
        self._decay = decay
        self._step = 0

    def get_values(self) -> list[float]:
        if self._step <= self._warmup_steps:
            factor = self._step / self._warmup_steps
        elif self._decay == "linear":
            remaining = max(self.total_steps + 1 - self._step, 0)
            factor = remaining / max(self.total_steps + 1 - self._warmup_steps, 1)
        elif self._decay == "inverse_sqrt":
            factor = (self._warmup_steps / self._step) ** 0.5
        else:
            factor = 1.0
        return [factor * rate for rate in self.base_values]

    def step_batch(self, batch_num_total: Optional[int] = None) -> None:
        self._step = self._step + 1 if batch_num_total is None else batch_num_total
        for group, rate in zip(self.optimizer.param_groups, self.get_values(), strict=True):
            group["lr"] = rate
