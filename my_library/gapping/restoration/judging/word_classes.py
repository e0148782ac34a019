"""Sorts a vocabulary's whole words by their grammar.

The chance of any feminine verb tells a form better than the chance of one verb's pieces, which
the model may hardly know.
"""

from collections.abc import Iterator
from typing import Any

from my_library.gapping.restoration.gaps import DASHES
from my_library.gapping.russian.morphology import parse_word

_COPULAS = {"быть", "являться", "находиться", "остаться", "оставаться", "оказаться", "составлять"}
_LEAST_SCORE = 0.6


def agreement_class(tag: Any) -> str:
    if tag.person:
        return f"{tag.person} {tag.number}"
    return str(tag.gender if tag.number == "sing" else "plur")


def tense_class(tag: Any) -> str:
    return "not past" if tag.person else "past"


def classes_of(word: str) -> Iterator[str]:
    if word in tuple(DASHES):
        yield "dash"
    elif word.islower() and len(word) > 2:
        found = [each for each in parse_word(word) if each.is_known and "indc" in each.tag]
        if sum(each.score for each in found) > _LEAST_SCORE:
            tag = found[0].tag
            yield "copula" if found[0].normal_form in _COPULAS else "verb"
            yield from (agreement_class(tag), tense_class(tag), f"any {tag.number}")
