"""Splits a text into words, keeping offsets on the text and cleaning what the model sees."""

import functools
import re
import unicodedata
from typing import NamedTuple

__all__ = ["Word", "split_words"]

# Python's \w lacks combining marks, and soft hyphens and zero-width characters sit inside words.
_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufe0f\ufeff"
_WORD = re.compile(
    rf"\w(?:[{_INVISIBLE}]*[\w\u0300-\u036f])*|--+|[^\s{_INVISIBLE}]",
)
_UNSEEN = re.compile(rf"[{_INVISIBLE}\u0300\u0301]")
# Multilingual BERT has none of these dashes and quotes.
_PLAIN_PUNCTUATION = str.maketrans(
    dict.fromkeys("‐‑‒–—―−\x96\x97", "-") | dict.fromkeys("“”„‟", '"') | dict.fromkeys("‘’‚", "'")
)


class Word(NamedTuple):
    form: str
    start: int
    end: int


@functools.lru_cache(maxsize=20_000)
def _normalise(word: str) -> str:
    if word.startswith("--"):  # plain text's dash
        return "-"
    # Cyrillic ѐ and ѝ are е and и under a stress mark.
    composed = unicodedata.normalize("NFKC", word).replace("ѐ", "е").replace("ѝ", "и")
    return "".join(_UNSEEN.sub("", composed).translate(_PLAIN_PUNCTUATION).split()) or word


def split_words(text: str) -> list[Word]:
    """Runs of word characters, single punctuation marks, and dashes written as `--`."""
    return [Word(_normalise(match[0]), *match.span()) for match in _WORD.finditer(text)]
