"""Splits a text into words, keeping offsets on the text and cleaning what the model sees."""

import functools
import html
import re
import unicodedata
from typing import NamedTuple

__all__ = ["Word", "split_words"]

# Python's \w lacks combining marks, and soft hyphens and zero-width characters sit inside words.
_INVISIBLE = "\u00ad\u200b-\u200f\u2060\ufe0f\ufeff"
_NOTHING = "\u200b"
_WORD = re.compile(
    rf"\w(?:[{_INVISIBLE}]*[\w\u0300-\u036f])*|--+|[^\s{_INVISIBLE}]",
)
# Markdown's emphasis and links, and HTML's tags. The text that they mark is a named group.
_MARKUP = re.compile(
    r"(?<![\w*])(\*{1,3}|_{1,3}|~~|`)(?P<stressed>[^\s*_](?:.{0,300}?\S)??)\1(?![\w*])"
    r"|\[(?P<linked>[^][]{1,300})\]\([^\s)]*\)|</?(?:a|b|i|u|s|em|strong|span|code)\b[^<>]*>",
    re.DOTALL,
)
_ENTITY = re.compile(r"&#?\w{2,8};")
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


def _blanked(match: re.Match) -> str:
    inner = "stressed" if match["stressed"] else "linked" if match["linked"] else None
    if inner is None:
        return _NOTHING * len(match[0])
    before, after = match.start(inner) - match.start(), match.end() - match.end(inner)
    return _NOTHING * before + without_markup(match[inner]) + _NOTHING * after


def _unescaped(match: re.Match) -> str:
    """A dash or a space is repeated, so that all of it gives way to a verb."""
    character = html.unescape(match[0])
    if character in ("—", "–") or character.isspace():
        return (" " if character.isspace() else "-") * len(match[0])
    return character.ljust(len(match[0]), _NOTHING)


def without_markup(text: str) -> str:
    """Of the same length, with a zero-width space for each character of a mark."""
    return _MARKUP.sub(_blanked, _ENTITY.sub(_unescaped, text))


def as_read(text: str) -> str:
    """What a reader sees of it."""
    return " ".join(_UNSEEN.sub("", without_markup(text)).split())


def split_words(text: str) -> list[Word]:
    """Runs of word characters, single punctuation marks, and dashes written as `--`."""
    return [
        Word(_normalise(match[0]), *match.span()) for match in _WORD.finditer(without_markup(text))
    ]


def plain(text: str) -> str:
    """As it is compared: many texts write е for ё."""
    return text.lower().replace("ё", "е")
