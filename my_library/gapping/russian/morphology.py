"""What the dictionary says that a word can be."""

import functools
import unicodedata
from typing import Any

import pymorphy3

SHORT_FORMS = ("ADJS", "PRTS", "PRED")
# Readings this much rarer than a word's likeliest are noise from the dictionary.
_MIN_RELATIVE_SCORE = 0.15


@functools.cache
def _analyzer() -> pymorphy3.MorphAnalyzer:
    return pymorphy3.MorphAnalyzer()


@functools.lru_cache(maxsize=20_000)
def parse_word(word: str) -> list[Any]:
    # pymorphy3 asks for each letter's Unicode name, and some have none.
    return _analyzer().parse("".join(c if unicodedata.name(c, "") else "x" for c in word))


@functools.lru_cache(maxsize=20_000)
def readings(word: str) -> list[Any]:
    """Every form that the word could be of its likely lemmas. With a capital, it may be a name."""
    parses = parse_word(word.lower())
    parses = [each for each in parses if "Arch" not in each.tag] or parses
    floor = _MIN_RELATIVE_SCORE * parses[0].score
    likely = {
        (each.normal_form, each.tag.POS)
        for each in parses
        if each.score >= floor or (word.istitle() and each.tag.grammemes & {"Name", "Surn"})
    }
    return [each for each in parses if (each.normal_form, each.tag.POS) in likely]


@functools.lru_cache(maxsize=20_000)
def of_class(word: str, classes: tuple[str, ...]) -> list[Any]:
    return [reading for reading in readings(word) if reading.tag.POS in classes]


@functools.lru_cache(maxsize=20_000)
def likeliest_class(word: str) -> str:
    return str(readings(word)[0].tag.POS)


def is_only(word: str, classes: tuple[str, ...]) -> bool:
    return len(of_class(word, classes)) == len(readings(word))


def is_known(word: str) -> bool:
    return _analyzer().word_is_known(word)
