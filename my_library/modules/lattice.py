"""Sums and searches over the paths of a linear chain, for a whole batch at once."""

from typing import NamedTuple

import torch
from torch import Tensor

from my_library.inference.paths import FORBIDDEN as FORBIDDEN
from my_library.inference.paths import Chain
from my_library.inference.paths import ScoredPath as ScoredPath


class Lattice(NamedTuple):
    emissions: Tensor  # (batch, length, states)
    mask: Tensor  # (batch, length)
    transitions: Tensor  # (from, to)
    start: Tensor  # (states,)
    end: Tensor  # (states,)

    def log_totals(self) -> Tensor:
        """For each last state, the log of the summed weight of its paths: (batch, states)."""
        emissions = self.emissions.unbind(1)
        totals = self.start + emissions[0]
        for step in range(1, len(emissions)):
            advanced = torch.logsumexp(totals[:, :, None] + self.transitions, 1) + emissions[step]
            totals = torch.where(self.mask[:, step, None], advanced, totals)
        return totals + self.end

    def best_paths(self, count: int) -> list[list[ScoredPath]]:
        """Each sequence's `count` best paths, best first: fewer if the rest are forbidden."""
        return self.as_arrays().best_paths(count)

    def as_arrays(self) -> Chain:
        return Chain(*(each.detach().cpu().numpy() for each in self))
