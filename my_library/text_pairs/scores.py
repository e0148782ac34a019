"""Compares predicted targets with gold ones as text."""

from collections.abc import Sequence
from typing import Optional

from my_library.languages.scores import Splitter
from my_library.text_pairs.language import Text

__all__ = ["score_texts"]


def score_texts(
    gold: Sequence[str], predicted: Sequence[str], jaccard_units: Optional[Splitter] = None
) -> dict[str, float]:
    """`strict`, `jaccard` and `strict_jaccard`. Spaces count only inside literals, for the first.

    Jaccard is over characters, or over what `jaccard_units` splits a text into.
    """
    return Text().scorer.score(gold, predicted, jaccard_units)
