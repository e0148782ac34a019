"""Sums and searches over the paths of a linear chain, for a whole batch at once."""

from typing import NamedTuple

import torch
from torch import Tensor

from my_library.common.paths import FORBIDDEN as FORBIDDEN
from my_library.common.paths import Chain
from my_library.common.paths import ScoredPath as ScoredPath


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

    def scores(self, paths: Tensor) -> Tensor:
        """Of one path for each sequence. The stock CRF has a loop over the positions for this."""
        emitted = self.emissions.gather(2, paths[:, :, None]).squeeze(2) * self.mask
        moved = self.transitions[paths[:, :-1], paths[:, 1:]] * self.mask[:, 1:]
        last = paths.gather(1, self.mask.sum(1, keepdim=True) - 1).squeeze(1)
        return self.start[paths[:, 0]] + emitted.sum(1) + moved.sum(1) + self.end[last]

    def best_paths(self, count: int) -> list[list[ScoredPath]]:
        """Each sequence's `count` best paths, best first: fewer if the rest are forbidden."""
        return self.as_arrays().best_paths(count)

    def as_arrays(self) -> Chain:
        return Chain(*(each.detach().cpu().numpy() for each in self))
