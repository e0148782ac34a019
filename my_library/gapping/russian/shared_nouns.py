"""Finds a noun that two clauses may share, as "добыча" is in "добыча угля растёт, газа — нет"."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from my_library.gapping.annotation import Span
from my_library.gapping.russian.morphology import likeliest_class, of_class, parse_word, readings
from my_library.gapping.russian.subjects import MODIFIERS, analyse, head_of
from my_library.gapping.words import Word

_MOST_WORDS = 4
_MOST_LOG_ODDS = 4


class SharedNoun(NamedTuple):
    words: Sequence[Word]  # the noun, with any words that lead up to it
    signs: dict[str, float]


def _kind(phrase: str) -> str:
    """How it could depend on a noun: by a preposition, as a genitive, or as a name does."""
    preposition, head, words = head_of(phrase)
    if preposition or not words:
        return preposition
    is_foreign = words[0].isascii() and words[0].isalpha()
    if is_foreign or any("Fixd" in each.tag for each in head[:1]):
        return "undeclined"
    if any(each.tag.case in ("gent", "gen2") and "NPRO" not in each.tag for each in head):
        return "genitive"
    return "undeclined" if words[0].isupper() and len(words[0]) > 1 else ""


def _is_noun(word: Word) -> bool:
    is_common = word.form.islower() or not readings(word.form)[0].tag.grammemes & {"Name", "Surn"}
    return (
        is_common and bool(of_class(word.form, ("NOUN",))) and likeliest_class(word.form) != "PREP"
    )


def _may_be_genitive(word: Word) -> bool:
    return any({"NOUN", "gent"} in each.tag for each in parse_word(word.form.lower()))


def _starts(words: Sequence[Word], end: int) -> Iterator[int]:
    """Where a phrase that ends at that noun could start."""
    for start in range(end - 1, max(end - _MOST_WORDS, 0) - 1, -1):
        kind = likeliest_class(words[start].form)
        if not (_is_noun(words[start]) or kind in (*MODIFIERS, "PREP")):
            return
        following = words[start + 1]
        if (
            start < end - 1
            and kind == "NOUN"
            and _is_noun(following)
            and not _may_be_genitive(following)
        ):
            return
        before = likeliest_class(words[start - 1].form) if start else ""
        if kind == "PREP" or before not in (*MODIFIERS, "PREP"):
            yield start


def _odds_of_genitive(phrase: str) -> float:
    head = head_of(phrase)[1]
    genitive, nominative = (
        sum(each.score for each in head if each.tag.case in cases) + 1e-3
        for cases in (("gent", "gen2"), ("nomn",))
    )
    return max(min(math.log(genitive / nominative) / _MOST_LOG_ODDS, 1), -1)


def _joined(words: Sequence[Word]) -> str:
    return " ".join(word.form for word in words)


def shared_nouns(words: Sequence[Word], correlate: Span, remnant: str) -> Iterator[SharedNoun]:
    """Those on which the correlate, or its end, depends as the remnant could.

    `words` are those of the verb's clause, up to the correlate's end.
    """
    kind = _kind(remnant)
    is_bare = kind in ("genitive", "undeclined")
    for end in range(1, len(words)) if kind else ():
        noun = end - 2 if words[end - 1].form in '«"' else end - 1
        if noun < 0 or words[end].start < correlate.start or not _is_noun(words[noun]):
            continue
        own = _kind(_joined(words[end:])) if words[end].form not in '«"' else ""
        if not own and words[end].start == correlate.start and _may_be_genitive(words[end]):
            own = "genitive"  # however seldom it is one, as "стали" is
        if own != kind and not (is_bare and own in ("genitive", "undeclined")):
            continue
        for start in _starts(words, noun + 1):
            name = kind if is_bare else "preposition"
            is_inside = words[start].start >= correlate.start
            is_subject = bool(analyse(_joined(words[start:])).subjects)
            has_preposition = likeliest_class(words[start].form) == "PREP"
            signs = {
                name: 1.0,
                f"{name}, inside the correlate": is_inside,
                f"{name}, a person": "anim" in readings(words[noun].form)[0].tag,
                "neither a subject nor after a preposition": not (is_subject or has_preposition),
                "after another noun": start > 0
                and _is_noun(words[start - 1])
                and _may_be_genitive(words[start]),
                "a subject": is_subject,
                "two prepositions": has_preposition and not is_bare,
                "further nouns": sum(map(_is_noun, words[start:noun])),
            }
            if kind == "genitive":
                signs["odds of a genitive"] = _odds_of_genitive(remnant)
                signs["the remnant is no subject"] = not analyse(remnant).subjects
                is_name = words[end].form.istitle()
                signs["one of the two is a name"] = is_name != remnant.lstrip('«"')[:1].isupper()
                signs["the correlate is no subject, and is like it"] = (
                    is_inside and not is_subject and not has_preposition
                )
            yield SharedNoun(words[start : noun + 1], signs)
