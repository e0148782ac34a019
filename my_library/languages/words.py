"""Splits text into words, in any script."""

import functools
import itertools
import unicodedata
from collections.abc import Sequence

import regex

from my_library.errors import InputError

# Joins concatenated examples, on both sides.
SEPARATOR = "</s>"
MAX_WORDS = 500
WORD = rf"{SEPARATOR}|\d+(?:\.\d+)+(?!\w)|\w+|\S"

_UNSPACED = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]"
_STARTS_UNSPACED = regex.compile(_UNSPACED)


@functools.cache
def compile_words(pattern: str, by_script: bool = True) -> "regex.Pattern[str]":
    """Makes `\\w` take combining marks, and each character of a script without spaces a word.

    Without `by_script` it does neither.
    """
    if not by_script:
        return regex.compile(pattern.replace(r"\w", r"[\p{L}\p{N}_]"))
    letter = rf"[[\p{{L}}\p{{N}}\p{{M}}_]--{_UNSPACED}]"
    return regex.compile(rf"{_UNSPACED}\p{{M}}*|" + pattern.replace(r"\w", letter), regex.V1)


def is_unspaced(word: str) -> bool:
    return _STARTS_UNSPACED.match(word) is not None


def join_words(words: Sequence[str]) -> str:
    return "".join(
        word if is_unspaced(before) and is_unspaced(word) else f" {word}"
        for before, word in zip(["", *words], words, strict=False)
    )[1:]


def dictionary_words(words: Sequence[str], marks: Sequence[str]) -> tuple[list[str], list[str]]:
    """Joins the characters of a script without spaces into words, but for those with a mark."""
    joined: list[str] = []
    kept: list[str] = []
    marked = zip(words, marks or [""] * len(words), strict=True)
    for is_run, group in itertools.groupby(marked, lambda w: is_unspaced(w[0]) and not w[1]):
        parts, their_marks = zip(*group, strict=True)
        if is_run:
            from icu4py.breakers import WordBreaker  # large, and most questions don't need it

            # Thai's dictionary has the vowel "am" whole, and NFKC splits it.
            parts = tuple(WordBreaker("".join(parts).replace("\u0e4d\u0e32", "\u0e33"), ""))
        joined += parts
        kept += [""] * len(parts) if is_run else their_marks
    return joined, kept if marks else []


def visible(text: str) -> str:
    return text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")


def check_length(words: Sequence[str]) -> None:
    if not words:
        raise InputError("the question is empty")
    if len(words) > MAX_WORDS:
        raise InputError(f"the question has {len(words)} words, and the limit is {MAX_WORDS}")


def question_words(question: str, by_script: bool = True) -> list[str]:
    text = visible(unicodedata.normalize("NFC", question))
    words = compile_words(WORD, by_script).findall(text)
    check_length(words)
    return words
