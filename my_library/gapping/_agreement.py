"""Makes a verb agree with a new subject, where the grammar leaves no doubt."""

import functools
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple, Optional

import pymorphy3

from my_library.gapping.words import split_words

_PREDICATES = ("VERB", "PRTS", "ADJS")
_NOUNS = ("NOUN", "NPRO")
_MODIFIERS = ("ADJF", "PRTF")
_POSSESSIVES = ("его", "её", "ее", "их")
_QUOTES = "«»\"'"
# Readings this much rarer than a word's likeliest are noise from the dictionary.
_MIN_RELATIVE_SCORE = 0.15


class _Subject(NamedTuple):
    number: str
    person: str
    gender: Optional[str]


class _Phrase(NamedTuple):
    subjects: frozenset[_Subject]  # what it would be as a subject; empty if it can't be one
    surely_nominative: bool = False


@functools.cache
def _analyzer() -> pymorphy3.MorphAnalyzer:
    return pymorphy3.MorphAnalyzer()


def parse_word(word: str) -> list[Any]:
    # pymorphy3 asks for each letter's Unicode name, and some have none.
    return _analyzer().parse("".join(c if unicodedata.name(c, "") else "x" for c in word))


@functools.lru_cache(maxsize=10_000)
def _readings(word: str) -> list[Any]:
    """Every form that the word could be of its likely lemmas."""
    parses = parse_word(word)
    floor = _MIN_RELATIVE_SCORE * parses[0].score
    likely = {(each.normal_form, each.tag.POS) for each in parses if each.score >= floor}
    return [each for each in parses if (each.normal_form, each.tag.POS) in likely]


def _as_subject(reading: Any) -> _Subject:
    tag = reading.tag
    gender = None if tag.number == "plur" or "ms-f" in tag or not tag.gender else str(tag.gender)
    return _Subject(str(tag.number), str(tag.person or "3per"), gender)


def _of_class(word: str, classes: Sequence[str]) -> list[Any]:
    return [reading for reading in _readings(word) if reading.tag.POS in classes]


def _analyse(phrase: str) -> _Phrase:
    words = [word.form.lower() for word in split_words(phrase) if word.form not in _QUOTES]
    head: list[Any] = []
    for index, word in enumerate(words):
        if word in _POSSESSIVES or (not head and _readings(word)[0].tag.POS == "PRCL"):
            continue
        modifiers, nouns = _of_class(word, _MODIFIERS), _of_class(word, _NOUNS)
        if modifiers and (not nouns or index + 1 < len(words)):
            head = head or modifiers
            continue
        # A numeral, a quantifier or a preposition: there is no plain nominative head.
        if not nouns or _readings(word)[0].tag.POS not in _NOUNS + _MODIFIERS:
            if _readings(word)[0].tag.POS == "NUMR" or word[0].isdigit():
                head = []
            break
        forms = {(each.tag.case, each.tag.number) for each in head}
        head = [each for each in nouns if not forms or (each.tag.case, each.tag.number) in forms]
        if words[index + 1 : index + 2] in (["и"], ["или"]):
            return _coordinated(head, words[index + 1 :])
        break
    subjects = frozenset(_as_subject(each) for each in head if each.tag.case == "nomn")
    return _Phrase(subjects, bool(subjects) and all(each.tag.case != "accs" for each in head))


def _coordinated(head: list[Any], rest: list[str]) -> _Phrase:
    persons = {_as_subject(each).person for each in head if each.tag.case == "nomn"}
    other = _analyse(" ".join(rest[1:]))
    if rest[0] != "и" or not persons or not other.subjects:
        return _Phrase(frozenset())
    # "Ты и я" is first person: the lowest wins.
    person = min(persons | {subject.person for subject in other.subjects})
    return _Phrase(frozenset({_Subject("plur", person, None)}), other.surely_nominative)


def _agrees(verb: Any, subject: _Subject) -> bool:
    tag = verb.tag
    return (
        tag.number == subject.number
        and (not tag.person or tag.person == subject.person)
        and (not tag.gender or not subject.gender or tag.gender == subject.gender)
    )


def _inflect(verb: Any, subject: _Subject) -> Optional[str]:
    if _agrees(verb, subject):
        return verb.word
    grammemes = {subject.number}
    if verb.tag.person:
        grammemes.add(subject.person)
    elif subject.number == "sing":
        if subject.gender is None:
            return None
        grammemes.add(subject.gender)
    inflected = verb.inflect(grammemes)
    return inflected.word if inflected else None


def agree(word: str, pairs: Sequence[tuple[str, str]]) -> str:
    """The form of a predicate's word for a gap, given each correlate with its remnant."""
    verbs = [each for each in _of_class(word.lower(), _PREDICATES) if "impr" not in each.tag]
    candidates = []
    for correlate, remnant in pairs:
        old, new = _analyse(correlate), _analyse(remnant)
        fitting = [verb for verb in verbs if any(_agrees(verb, each) for each in old.subjects)]
        if fitting and new.subjects:
            forms = {_inflect(verb, subject) for verb in fitting for subject in new.subjects}
            candidates.append((old.surely_nominative or new.surely_nominative, forms))
    # An object can look like a subject, but not beside a phrase that can only be one.
    surest = max((sure for sure, _ in candidates), default=False)
    options = {form for sure, forms in candidates if sure == surest for form in forms}
    form = options.pop() if len(options) == 1 else None
    if form is None or form.replace("ё", "е") == word.lower().replace("ё", "е"):
        return word
    return form
