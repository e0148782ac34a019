"""Compares predicted queries with gold ones."""

from collections.abc import Mapping, Sequence
from typing import Optional

from my_library.errors import InputError
from my_library.geoquery.executor import execute
from my_library.geoquery.facts import Facts, Value
from my_library.geoquery.spelling import respell
from my_library.text_pairs import scores as text_scores
from my_library.text_pairs.scores import Splitter

__all__ = ["score_queries"]

_EXECUTION_SCORES = ("execution", "valid")
_COUNTS = (*text_scores._COUNTS, *_EXECUTION_SCORES)


def _answer(query: str, facts: Facts) -> Optional[frozenset[Value]]:
    try:
        return execute(query, facts)
    except InputError:
        return None


def _count(
    gold: Sequence[str], predicted: Sequence[str], facts: Optional[Facts], units: Optional[Splitter]
) -> dict[str, float]:
    """Sums that add up across batches."""
    counts = text_scores._count(list(map(respell, gold)), list(map(respell, predicted)), units)
    counts |= dict.fromkeys(_EXECUTION_SCORES, 0.0)
    for expected, found in zip(gold, predicted, strict=True):
        if facts is not None and (answer := _answer(found, facts)) is not None:
            counts["valid"] += 1
            counts["execution"] += expected == found or answer == _answer(expected, facts)
    return counts


def _summarise(counts: Mapping[str, float], executed: bool) -> dict[str, float]:
    return text_scores._means(counts, text_scores._SCORES + (_EXECUTION_SCORES if executed else ()))


def score_queries(
    gold: Sequence[str],
    predicted: Sequence[str],
    facts: Optional[Facts] = None,
    jaccard_units: Optional[Splitter] = None,
) -> dict[str, float]:
    """`strict`, `jaccard` and `strict_jaccard`, and with facts also `execution` and `valid`.

    Both sides are respelt alike first. Jaccard is over characters, or over what `jaccard_units`
    splits a query into. A prediction that doesn't execute is wrong, and is counted.
    """
    return _summarise(_count(gold, predicted, facts, jaccard_units), facts is not None)
