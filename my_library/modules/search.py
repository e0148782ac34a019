"""Batched beam search that stops working on a sentence as soon as its beam has finished."""

from typing import NamedTuple, Optional, Protocol

import torch
from torch import Tensor


class _Scored(NamedTuple):
    ids: list[int]  # without the end symbol
    log_probability: float


class Hypothesis(_Scored):
    """It unpacks as a pair, which programs rely on. So the rest are attributes."""

    truncated = False  # it reached the limit of steps, and not its end
    log_allowed = 0.0  # subtract it to renormalise each step under the constraint


def _hypothesis(ids: list[int], score: float, truncated: bool, log_allowed: float) -> Hypothesis:
    hypothesis = Hypothesis(ids, score)
    hypothesis.truncated, hypothesis.log_allowed = truncated, log_allowed
    return hypothesis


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


def beam_search(
    state: DecodingState,
    start_ids: Tensor,
    end_id: int,
    beam_size: int,
    max_steps: int,
    constraint: Optional[Constraint] = None,
) -> list[list[Hypothesis]]:
    """Each sentence's hypotheses, best first, and finished before truncated."""
    batch_size, device = len(start_ids), start_ids.device
    results: list[list[Hypothesis]] = [[] for _ in range(batch_size)]
    sentences = torch.arange(batch_size, device=device)
    ids = start_ids.view(batch_size, 1, 1)  # (batch, beam, length)
    scores = torch.zeros(batch_size, 1, device=device)
    allowed = torch.zeros_like(scores)
    finished = torch.zeros_like(scores, dtype=torch.bool)
    for step in range(max_steps):
        log_probs = state.step(ids[:, :, -1])  # (batch, beam, vocabulary)
        _, width, vocabulary_size = log_probs.shape
        if constraint is not None:
            log_probs.masked_fill_(constraint.barred(ids[:, :, -1], vocabulary_size), -torch.inf)
            allowed = allowed + log_probs.logsumexp(2).masked_fill(finished, 0)
        # A finished hypothesis keeps its place in the beam, and its score.
        log_probs = log_probs.masked_fill(finished[:, :, None], -torch.inf)
        log_probs[:, :, end_id].masked_fill_(finished, 0)
        candidates = (scores[:, :, None] + log_probs).flatten(1)
        scores, choices = candidates.topk(min(beam_size, candidates.size(1)))
        offsets = width * torch.arange(len(sentences), device=device)[:, None]
        rows, new_ids = choices // vocabulary_size + offsets, choices % vocabulary_size
        ids = torch.cat([ids.flatten(0, 1)[rows], new_ids[:, :, None]], dim=2)
        allowed = allowed.flatten()[rows]
        finished = (new_ids == end_id) | scores.isinf()

        done = finished.all(1) | (step == max_steps - 1)
        if done.any():
            columns = (each[done].tolist() for each in (sentences, ids, scores, allowed))
            for sentence, *beam in zip(*columns, strict=True):
                found = [
                    _hypothesis(
                        [each for each in path[1:] if each != end_id],
                        score,
                        path[-1] != end_id,
                        kept,
                    )
                    for path, score, kept in zip(*beam, strict=True)
                    if score > -torch.inf
                ]
                results[sentence] = sorted(found, key=lambda hypothesis: hypothesis.truncated)
            going = (~done).nonzero().flatten()
            if len(going) == 0:
                break
            state.keep_sentences(going)
            sentences, ids, scores, allowed, finished, rows = (
                each[going] for each in (sentences, ids, scores, allowed, finished, rows)
            )
        state.keep_hypotheses(rows.flatten())
        if constraint is not None:
            constraint.keep_hypotheses(rows.flatten())
    return results
