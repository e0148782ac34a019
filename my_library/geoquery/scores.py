"""Compares predicted queries with gold ones."""

from collections.abc import Sequence
from typing import Optional

from my_library.geoquery.facts import Facts
from my_library.geoquery.language import Prolog
from my_library.languages.scores import Splitter

__all__ = ["score_queries"]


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
    return Prolog(facts=facts).scorer.score(gold, predicted, jaccard_units)
