"""Sums and searches over the paths of a linear chain, for a whole batch at once."""

from typing import NamedTuple

import torch
from torch import Tensor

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

    @torch.no_grad()
    def best_paths(self, count: int) -> list[list[ScoredPath]]:
        """Each sequence's `count` best paths, best first: fewer if the rest are forbidden."""
        batch_size, length, num_states = self.emissions.shape
        # An entry is a state and a rank among the paths that end in it.
        scores = self.emissions.new_full((batch_size, num_states, count), FORBIDDEN)
        scores[:, :, 0] = self.start + self.emissions[:, 0]
        arrivals = self.transitions.T.repeat_interleave(count, 1)  # (to, from * count)
        stay = torch.arange(num_states * count, device=scores.device).view(num_states, count)
        back_pointers = []
        for step in range(1, length):
            candidates = scores.view(batch_size, 1, -1) + arrivals  # (batch, to, from * count)
            best, pointers = candidates.max(2, True) if count == 1 else candidates.topk(count)
            real = self.mask[:, step, None, None]
            scores = torch.where(real, best + self.emissions[:, step, :, None], scores)
            back_pointers.append(torch.where(real, pointers, stay).flatten(1))
        totals, entries = (scores + self.end[:, None]).flatten(1).topk(count)  # (batch, count)
        trail = [entries]
        for pointers in reversed(back_pointers):
            trail.append(pointers.gather(1, trail[-1]))
        states = torch.stack(trail[::-1], 2) // count  # (batch, count, length)
        return [
            [
                ScoredPath(path[:size], score)
                for path, score in zip(paths, path_scores, strict=True)
                if score > FORBIDDEN / 2
            ]
            for paths, path_scores, size in zip(
                states.tolist(), totals.tolist(), self.mask.sum(1).tolist(), strict=True
            )
        ]
