"""The best paths of a batch of linear chains, in NumPy, whose small operations cost the least.

A forward pass finds the best score of every prefix. A beam search then runs backwards. It is
exact, since it knows how well each hypothesis can be completed, and it ranks `count * states`
candidates at each position where a forward n-best search would rank `count * states ** 2`.
"""

import numpy
from numpy.typing import NDArray

Array = NDArray[numpy.floating]


def _best_prefixes(emissions: Array, transitions: Array, start: Array, active: list[int]) -> Array:
    """Up to each state at each position, without its emission: (length, batch, states)."""
    # With the batch last, the maximum runs over whole blocks of memory.
    emissions = emissions.transpose(0, 2, 1).copy()
    prefixes = numpy.zeros_like(emissions)
    prefixes[0] = start[:, None]
    transitions = transitions[:, :, None]
    for step in range(1, len(active)):
        rows = active[step]
        scores = prefixes[step - 1, :, None, :rows] + emissions[step - 1, :, None, :rows]
        numpy.maximum.reduce(scores + transitions, out=prefixes[step, :, :rows])
    return prefixes.transpose(0, 2, 1).copy()


def best_paths(
    emissions: Array, lengths: list[int], transitions: Array, start: Array, end: Array, count: int
) -> tuple[NDArray[numpy.intp], Array]:
    """States, (batch, count, length), and scores, (batch, count), in no order.

    `emissions` is (length, batch, states), with the longest sequence first.
    """
    _, batch_size, size = emissions.shape
    active = (numpy.arange(lengths[0])[:, None] < lengths).sum(1).tolist()
    prefixes = _best_prefixes(emissions, transitions, start, active)
    totals = (prefixes + emissions)[:, :, None]
    # The end is one more state, in which every sequence waits until the search reaches it.
    arrivals = numpy.vstack([transitions.T, end])
    states = numpy.full((len(active) + 1, batch_size, count), size)
    if count == 1:
        for step, rows in reversed(list(enumerate(active))):
            candidates = arrivals.take(states[step + 1, :rows], 0) + totals[step, :rows]
            candidates.argmax(2, out=states[step, :rows])
        last = totals[numpy.subtract(lengths, 1), numpy.arange(batch_size)]
        return states[:-1].transpose(1, 2, 0), (last + end).max(2)

    suffixes = numpy.full((batch_size, count, 1), -numpy.inf, emissions.dtype)
    suffixes[:, 0] = 0
    firsts = numpy.arange(batch_size)[:, None]
    first_candidates, first_states = firsts * count * size, firsts * size
    # Each hypothesis's successor, numbered across the batch.
    successors = numpy.zeros_like(states)
    for step, rows in reversed(list(enumerate(active))):
        candidates = arrivals.take(states[step + 1, :rows], 0)
        candidates += totals[step, :rows]
        candidates += suffixes[:rows]
        best = (
            candidates.reshape(rows, -1).argpartition(-count)[:, -count:] + first_candidates[:rows]
        )
        _, chosen = numpy.divmod(best, size, successors[step, :rows], states[step, :rows])
        scores = candidates.take(best)
        numpy.subtract(
            scores, prefixes[step].take(chosen + first_states[:rows]), suffixes[:rows, :, 0]
        )
    hypotheses = successors[0]
    for step in range(1, len(active)):
        states[step], hypotheses = states[step].take(hypotheses), successors[step].take(hypotheses)
    return states[:-1].transpose(1, 2, 0), scores
