"""Compares predicted queries with gold ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Optional

from my_library.errors import InputError
from my_library.geoquery.executor import execute
from my_library.geoquery.facts import Facts, Value
from my_library.geoquery.spelling import respell

__all__ = ["score_queries"]

_TEXT_SCORES = ("strict", "jaccard", "strict_jaccard")
_EXECUTION_SCORES = ("execution", "valid")
_COUNTS = ("examples", *_TEXT_SCORES, *_EXECUTION_SCORES)

Splitter = Callable[[str], Iterable[str]]


def _characters(query: str) -> str:
    return query.replace(" ", "")


def _answer(query: str, facts: Facts) -> Optional[frozenset[Value]]:
    try:
        return execute(query, facts)
    except InputError:
        return None


def _count(
    gold: Sequence[str], predicted: Sequence[str], facts: Optional[Facts], units: Optional[Splitter]
) -> dict[str, float]:
    """Sums that add up across batches."""
    counts = dict.fromkeys(_COUNTS, 0.0)
    for pair in zip(gold, predicted, strict=True):
        expected, found = map(respell, pair)
        expected_units, found_units = (set((units or _characters)(q)) for q in (expected, found))
        counts["examples"] += 1
        counts["strict"] += _characters(expected) == _characters(found)
        counts["jaccard"] += len(expected_units & found_units) / len(expected_units | found_units)
        counts["strict_jaccard"] += expected_units == found_units
        if facts is not None and (answer := _answer(pair[1], facts)) is not None:
            counts["valid"] += 1
            counts["execution"] += expected == found or answer == _answer(pair[0], facts)
    return counts


def _summarise(counts: Mapping[str, float], executed: bool) -> dict[str, float]:
    names = _TEXT_SCORES + (_EXECUTION_SCORES if executed else ())
    return {name: counts[name] / max(counts["examples"], 1) for name in names}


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
