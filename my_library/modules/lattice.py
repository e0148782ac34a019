"""Sums and searches over the paths of a linear chain, for a whole batch at once."""

from typing import NamedTuple

import torch
from torch import Tensor

from my_library.modules import _viterbi

# Finite, so that a sum over forbidden paths has a gradient of zero and not NaN.
FORBIDDEN = -1e9


class ScoredPath(NamedTuple):
    states: list[int]
    score: float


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
        emissions, mask, *weights = (each.detach().cpu().numpy() for each in self)
        transitions, start, end = weights
        sizes = mask.sum(1)
        order = (-sizes).argsort()
        lengths = sizes[order].tolist()
        emissions = emissions[order, : lengths[0]].swapaxes(0, 1)
        states, scores = _viterbi.best_paths(emissions, lengths, transitions, start, end, count)
        results: list[list[ScoredPath]] = [[] for _ in lengths]
        for row, length, paths, totals in zip(order, lengths, states, scores.tolist(), strict=True):
            ranked = sorted(zip(totals, paths[:, :length].tolist(), strict=True), reverse=True)
            results[row] = [
                ScoredPath(path, total) for total, path in ranked if total > FORBIDDEN / 2
            ]
        return results
