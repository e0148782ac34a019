"""The beam search of `inference`, for a decoder and a constraint that work on tensors."""

from typing import Any, Optional, Protocol, Union

import numpy as np
import torch
from torch import Tensor

from my_library.inference.constraint import GrammarConstraint
from my_library.inference.search import Hypothesis as Hypothesis
from my_library.inference.search import search


class DecodingState(Protocol):
    def step(self, last_ids: Tensor) -> Tensor:
        """Given each hypothesis's last id, (batch, beam), its next ids' log-probabilities."""

    def keep_hypotheses(self, rows: Tensor) -> None:
        """Makes these hypotheses, numbered across the batch, the current ones."""

    def keep_sentences(self, sentences: Tensor) -> None:
        """Forgets what it holds for every other sentence of the batch."""


class Constraint(Protocol):
    def barred(self, last_ids: Tensor, size: int) -> Tensor:
        """Given each hypothesis's last id, the ids that can't follow: (batch, beam, size)."""

    def keep_hypotheses(self, rows: Tensor) -> None: ...


class _OnArrays:
    """Calls an object's methods with a tensor for their first argument, and gives back arrays."""

    def __init__(self, on_tensors: Any, device: torch.device) -> None:
        self._on_tensors = on_tensors
        self._device = device

    def __getattr__(self, name: str) -> Any:
        def call(array: np.ndarray, *rest: Any) -> Optional[np.ndarray]:
            tensor = torch.as_tensor(array, device=self._device)
            result = getattr(self._on_tensors, name)(tensor, *rest)
            return None if result is None else result.cpu().numpy().copy()

        return call


def beam_search(
    state: DecodingState,
    start_ids: Tensor,
    end_id: int,
    beam_size: int,
    max_steps: int,
    constraint: Union[Constraint, GrammarConstraint, None] = None,
    margin: Optional[float] = None,
) -> list[list[Hypothesis]]:
    """Each sentence's hypotheses, best first, and finished before truncated."""
    limits: Any = constraint
    if constraint is not None and not isinstance(constraint, GrammarConstraint):
        limits = _OnArrays(constraint, start_ids.device)
    steps = _OnArrays(state, start_ids.device)
    return search(steps, start_ids.cpu().numpy(), end_id, beam_size, max_steps, limits, margin)
