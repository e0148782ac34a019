"""Batched beam search that stops working on a sentence as soon as its beam has finished."""

from typing import Any, NamedTuple, Optional, Protocol

import numpy as np


class Hypothesis(NamedTuple):
    ids: list[int]  # without the end symbol
    log_probability: float
    truncated: bool  # it reached the limit of steps, and not its end
    log_allowed: float  # subtract it to renormalise each step under the constraint


class Steps(Protocol):
    def step(self, last_ids: np.ndarray) -> np.ndarray:
        """Given each hypothesis's last id, (batch, beam), its next ids' log-probabilities."""

    def keep_hypotheses(self, rows: np.ndarray) -> None:
        """Makes these hypotheses, numbered across the batch, the current ones."""

    def keep_sentences(self, sentences: np.ndarray) -> None:
        """Forgets what it holds for every other sentence of the batch."""


class Limits(Protocol):
    def barred(self, last_ids: np.ndarray, size: int) -> np.ndarray:
        """Given each hypothesis's last id, the ids that can't follow: (batch, beam, size)."""

    def keep_hypotheses(self, rows: np.ndarray) -> None: ...


def _beam(
    paths: list[list[int]], scores: list[float], allowed: list[float], end_id: int
) -> list[Hypothesis]:
    found = [
        Hypothesis([each for each in path if each != end_id], score, path[-1] != end_id, kept)
        for path, score, kept in zip(paths, scores, allowed, strict=True)
        if score > -np.inf
    ]
    return sorted(found, key=lambda hypothesis: hypothesis.truncated)


def _forced(
    limits: Limits, last_id: int, size: int, end_id: int, room: int
) -> tuple[list[int], np.ndarray]:
    """A lone hypothesis's last id and those that must follow it, and what is barred after them."""
    ids = [last_id]
    while True:
        barred = limits.barred(np.array([ids[-1:]]), size)
        only = int(barred.argmin()) if np.count_nonzero(barred) == size - 1 else end_id
        if only == end_id or len(ids) == room:
            return ids, barred
        ids.append(only)


def _best(costs: np.ndarray, count: int) -> np.ndarray:
    """The places of each row's least costs, least first."""
    if costs.size < 2000 or costs.shape[1] <= count:
        return costs.argsort()[:, :count]
    places = costs.argpartition(count)[:, :count]
    return np.take_along_axis(places, np.take_along_axis(costs, places, 1).argsort(), 1)


@np.errstate(divide="ignore")
def search(
    steps: Steps,
    start_ids: np.ndarray,
    end_id: int,
    beam_size: int,
    max_steps: int,
    limits: Optional[Limits] = None,
    margin: Optional[float] = None,
) -> list[list[Hypothesis]]:
    """Each sentence's hypotheses, best first, and finished before truncated.

    A hypothesis is dropped once its log-probability is `margin` below the best one's.
    Steps that have a `through` take a lone hypothesis through several ids at once: (ids, size).
    """
    step_through = getattr(steps, "through", None)
    results: list[list[Hypothesis]] = [[] for _ in start_ids]
    sentences: Any = np.arange(len(start_ids))
    firsts = sentences[:, None]
    last_ids = start_ids[:, None]  # (batch, beam), as are the next three
    scores: Any = np.zeros(last_ids.shape, np.float32)
    allowed: Any = np.zeros(last_ids.shape)
    finished = np.zeros(last_ids.shape, bool)
    paths: Any = np.zeros((len(start_ids), 1, max_steps), np.int32)
    step = size = 0
    while True:
        if step and limits is not None and step_through is not None and last_ids.size == 1:
            ids, barred = _forced(limits, last_ids.item(), size, end_id, max_steps - step)
            log_probs = step_through(ids)
            if len(ids) > 1:
                passed = log_probs[range(len(ids) - 1), ids[1:]].sum()
                scores, allowed = scores + passed, allowed + passed
                paths[0, 0, step : step + len(ids) - 1] = ids[1:]
                step += len(ids) - 1
            log_probs = np.where(barred, -np.inf, log_probs[-1])
        else:
            log_probs = steps.step(last_ids)  # (batch, beam, size)
            if limits is not None:
                np.putmask(log_probs, limits.barred(last_ids, log_probs.shape[2]), -np.inf)
        count, width, size = log_probs.shape
        if finished.any():
            # A finished hypothesis keeps its place in the beam, and its score.
            log_probs[finished] = -np.inf
            log_probs[finished, end_id] = 0
        if limits is not None:
            allowed = allowed + np.log(np.exp(log_probs, dtype=float).sum(2))
        log_probs += scores[:, :, None]
        choices = _best(-log_probs.reshape(count, -1), beam_size) + firsts * (width * size)
        scores = log_probs.take(choices)
        if margin is not None:
            scores[scores < scores[:, :1] - margin] = -np.inf
        if scores[:, -1].max() == -np.inf:
            live = max(np.count_nonzero(scores.max(0) > -np.inf), 1)
            scores, choices = scores[:, :live], choices[:, :live]
        rows, last_ids = np.divmod(choices, size)
        paths = paths.reshape(-1, max_steps).take(rows, 0)
        paths[:, :, step] = last_ids
        allowed = allowed.take(rows)
        finished = (last_ids == end_id) | (scores == -np.inf)

        step += 1
        done = finished.all(1) | (step == max_steps)
        if done.any():
            columns = (sentences, paths[:, :, :step], scores, allowed)
            for sentence, *beam in zip(*(each[done].tolist() for each in columns), strict=True):
                results[sentence] = _beam(*beam, end_id)  # type: ignore[call-arg]
            going = np.flatnonzero(~done)
            if len(going) == 0:
                break
            steps.keep_sentences(going)
            firsts = firsts[: len(going)]
            sentences, last_ids, paths, scores, allowed, finished, rows = (
                each[going]
                for each in (sentences, last_ids, paths, scores, allowed, finished, rows)
            )
        steps.keep_hypotheses(rows.ravel())
        if limits is not None:
            limits.keep_hypotheses(rows.ravel())
    return results
