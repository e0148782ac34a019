"""Sums and searches over the paths of a linear chain, for a whole batch at once."""

from typing import NamedTuple

import numpy as np

from my_library.common import _viterbi

# Finite, so that a sum over forbidden paths has a gradient of zero and not NaN.
FORBIDDEN = -1e9


class ScoredPath(NamedTuple):
    states: list[int]
    score: float


class Chain(NamedTuple):
    emissions: np.ndarray  # (batch, length, states)
    mask: np.ndarray  # (batch, length)
    transitions: np.ndarray  # (from, to)
    start: np.ndarray  # (states,)
    end: np.ndarray  # (states,)

    @np.errstate(divide="ignore")
    def log_totals(self) -> np.ndarray:
        """The log of the summed weight of all paths: (batch,)."""
        weights = np.exp(self.transitions, dtype=float)
        totals = self.start + self.emissions[:, 0].astype(float)
        for step in range(1, self.mask.shape[1]):
            peak = totals.max(1, keepdims=True).clip(min=FORBIDDEN)
            advanced = np.log(np.exp(totals - peak) @ weights) + peak + self.emissions[:, step]
            totals = np.where(self.mask[:, step, None], advanced, totals)
        return np.logaddexp.reduce(totals + self.end, 1).clip(min=FORBIDDEN)

    def score(self, row: int, states: list[int]) -> float:
        steps = self.transitions[states[:-1], states[1:]].sum(dtype=float)
        emitted = self.emissions[row, range(len(states)), states].sum(dtype=float)
        return float(self.start[states[0]] + steps + emitted + self.end[states[-1]])

    def best_paths(self, count: int) -> list[list[ScoredPath]]:
        """Each sequence's `count` best paths, best first: fewer if the rest are forbidden."""
        sizes = self.mask.sum(1)
        order = (-sizes).argsort()
        lengths = sizes[order].tolist()
        emissions = self.emissions[order, : lengths[0]].swapaxes(0, 1)
        states, scores = _viterbi.best_paths(
            emissions, lengths, self.transitions, self.start, self.end, count
        )
        results: list[list[ScoredPath]] = [[] for _ in lengths]
        for row, length, paths, totals in zip(order, lengths, states, scores.tolist(), strict=True):
            ranked = sorted(zip(totals, paths[:, :length].tolist(), strict=True), reverse=True)
            results[row] = [
                ScoredPath(path, total) for total, path in ranked if total > FORBIDDEN / 2
            ]
        return results
