"""What a verb would agree in, if a phrase were its subject."""

import functools
import itertools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Optional

from my_library.gapping.russian.morphology import likeliest_class, of_class, readings
from my_library.gapping.words import split_words

NOUNS = ("NOUN", "NPRO")
MODIFIERS = ("ADJF", "PRTF")
_VERBS = ("VERB", "INFN", "GRND")
_POSSESSIVES = {"его", "её", "ее", "их"}
_QUANTIFIERS = {"много", "немного", "мало", "немало", "несколько", "сколько", "столько"}
_ABOUT = {"около", "более", "менее", "свыше", "больше", "меньше", "порядка", "до"}
_SHARES = {"большинство", "половина", "треть", "четверть", "часть", "ряд", "множество", "пара"}
_NAMES = {"Name", "Surn", "Patr"}
_MASCULINE = {"евро"}  # the dictionary has only the colloquial neuter
# A reading is ruled out by one that is this many times as likely.
_RARE = 10
_ASIDE = re.compile(r"\([^)]*\)|\b(?:[А-ЯЁ]\.\s*)+(?=[А-ЯЁ][а-яё])")
_HYPHENATED = re.compile(r"(?<=\w)-(?=\w)")


class Subject(NamedTuple):
    number: str
    person: str = "3per"
    gender: Optional[str] = None


class Phrase(NamedTuple):
    subjects: dict[Subject, float] = {}  # each with its weight; none if it can't be a subject
    surely_nominative: bool = False


_PLURAL = Subject("plur")
# The dictionary takes these for particles, or gives them no gender.
_PRONOUNS = {
    **dict.fromkeys(("что", "это", "всё", "ничто", "что-то"), Subject("sing", gender="neut")),
    **dict.fromkeys(("кто", "никто", "кто-то"), Subject("sing", gender="masc")),
    "все": _PLURAL,
}


def as_subject(reading: Any) -> Subject:
    tag = reading.tag
    if reading.normal_form in _MASCULINE and tag.number == "sing":
        return Subject("sing", gender="masc")
    gender = None if tag.number == "plur" or "ms-f" in tag or not tag.gender else str(tag.gender)
    return Subject(str(tag.number or "plur"), str(tag.person or "3per"), gender)


def _nominatives(found: Sequence[Any]) -> list[Any]:
    return [each for each in found if each.tag.case == "nomn"]


def _words(phrase: str) -> list[str]:
    """A hyphenated word is one. Initials, and what is in brackets, are left out."""
    words: list[str] = []
    text, end = _ASIDE.sub("", phrase), -1
    for word in split_words(text):
        is_joined = word.start == end and any(_HYPHENATED.match(text, at) for at in (end, end - 1))
        if is_joined:
            words[-1] += word.form
        elif word.form not in "«»\"'`":
            words.append(word.form)
        end = word.end
    return words


def agreeing(nouns: Sequence[Any], modifiers: Sequence[Any]) -> list[Any]:
    def agree(noun: Any, other: Any) -> bool:
        a, b = noun.tag, other.tag
        same_gender = a.number == "plur" or a.gender == b.gender or "ms-f" in a or not a.gender
        return (a.case, a.number) == (b.case, b.number) and same_gender

    return [noun for noun in nouns if not modifiers or any(agree(noun, m) for m in modifiers)]


def _is_quantity(words: Sequence[str]) -> bool:
    """As "пять человек" and "двое других" are, but not "21 человек"."""
    first = words[0].lower()
    if first in _ABOUT and len(words) > 1:
        return _is_quantity(words[1:]) or bool(of_class(words[1], ("NUMR",)))
    if first.isdigit():
        noun = next((each for each in words if each[0].isalpha()), None)
        number = "".join(itertools.takewhile(str.isdigit, words))  # "1 200" has a space
        is_one = number.endswith("1") and not number.endswith("11")
        return not is_one and (noun is None or any(r.tag.case == "gent" for r in readings(noun)))
    is_numeral = any(each.tag.case == "nomn" for each in of_class(first, ("NUMR",)))
    return first in _QUANTIFIERS or (is_numeral and first != "один")


def _shared_by(nouns: Sequence[Any], modifiers: Sequence[Any], before: Sequence[str]) -> list[Any]:
    """The plural of "левый и правый берега"."""
    cases = {each.tag.case for each in modifiers}
    are_several = "и" in before[1:-1] and all(
        word in ("и", ",") or of_class(word, MODIFIERS) for word in before
    )
    return [n for n in nouns if are_several and n.tag.number == "plur" and n.tag.case in cases]


def _head(words: Sequence[str]) -> tuple[list[Any], int]:
    """Its readings that agree with its modifiers, and the place after it."""
    modifiers: list[Any] = []
    for index, word in enumerate(words):
        kind, following = likeliest_class(word), words[index + 1 : index + 2]
        adjectives, nouns = of_class(word, MODIFIERS), of_class(word, NOUNS)
        # "Рабочий день" and "рабочий завода" start alike.
        modifies = following and agreeing(of_class(following[0], NOUNS + MODIFIERS), adjectives)
        is_noun = kind in NOUNS + MODIFIERS or not following or (word.istitle() and kind != "PREP")
        # A remnant seldom starts with a verb, and "петля" and "жгут" could be either.
        is_noun = is_noun or (index == 0 and kind in _VERBS)
        if word.lower() in _POSSESSIVES and following:
            continue
        if adjectives and (not nouns or modifies):
            # After a noun that isn't the head, it belongs to a participle's own phrase.
            is_inside = modifiers and any(likeliest_class(w) in NOUNS for w in words[:index])
            modifiers = modifiers if is_inside else agreeing(adjectives, modifiers) or modifiers
        elif nouns and (is_noun or modifiers):
            if head := agreeing(nouns, modifiers) or _shared_by(nouns, modifiers, words[:index]):
                return head, index + 1
        elif modifiers:
            # After "тот, кто", no noun is to come.
            if word == "," and ("Apro" in modifiers[0].tag or "Anum" in modifiers[0].tag):
                break
        elif kind in ("PREP", *_VERBS):
            break
    return modifiers, len(words)


def given_gender(word: str) -> Optional[str]:
    """That of a given name, unless both men and women have it."""
    names = [r for r in readings(word) if word.istitle() and "Name" in r.tag]
    genders = {as_subject(each).gender for each in _nominatives(names)}
    return genders.pop() if len(genders) == 1 else None


def _named_gender(words: Sequence[str]) -> Optional[str]:
    """Of a person who is named after a word such as "бухгалтер", which is masculine for anyone."""
    for place, word in enumerate(words):
        if likeliest_class(word) in ("PREP", "CONJ") and word.islower() or word == ",":
            break
        names = [r for r in readings(word) if word.istitle() and "Name" in r.tag and r.is_known]
        genders = {as_subject(each).gender for each in _nominatives(names)} - {None}
        if len(genders) == 1:
            after = readings(words[place + 1]) if words[place + 1 :] else []
            has_surname = any(r.tag.grammemes & _NAMES for r in _nominatives(after))
            # "Брат Александра" is a man's brother.
            is_genitive = any(r.tag.case == "gent" for r in names) and (
                not has_surname or any(r.tag.case == "gent" for r in after)
            )
            return None if is_genitive else genders.pop()
    return None


def _partner(head: Sequence[Any], rest: Sequence[str]) -> Optional[Phrase]:
    """The second of "Иван и Мария" or "Иван с Марией"."""

    def is_person(reading: Any) -> bool:
        return "anim" in reading.tag or bool(reading.tag.person)

    for place, word in enumerate(rest):
        is_close = all(each.istitle() for each in rest[:place])
        if word in ("с", "со") and is_close and any(map(is_person, head)):
            other = _head(rest[place + 1 :])[0]
            if any(each.tag.case == "ablt" and is_person(each) for each in other):
                return Phrase({_PLURAL: 1})
        before = rest[place - 1] if place else ""
        if word == "и" and before not in ("как", "но", "так") and not before.isdigit():
            found = _analyse(rest[place + 1 :])
            # In "брат мамы и сестры" the two are not the subject's.
            is_own = place == 0 or not any(
                each.tag.case != "nomn" and each.tag.case != "accs"
                for each in _head(rest[place + 1 :])[0]
            )
            if found.subjects and is_own:
                return found
        if likeliest_class(word) in ("VERB", "PRTF", "GRND") or word.startswith("котор"):
            break
    return None


def _stranger(word: str) -> Optional[Subject]:
    """A name that the dictionary lacks. Only its ending tells anything."""
    first = readings(word)[0]
    is_acronym = word.isupper() and word.isalpha() and not first.is_known
    if is_acronym or first.tag.grammemes & {"LATN", "UNKN"}:
        return Subject("sing")
    if not word.istitle() or first.is_known or word.endswith(("у", "ю", "ом", "ем", "ой", "ы")):
        return None
    return Subject(
        "sing", gender="femn" if word[-1] in "ая" else None if word[-1] in "еиоэ" else "masc"
    )


def _foreign_name(words: Sequence[str]) -> Optional[Subject]:
    """A given name that the dictionary lacks, before a surname that a man or a woman can have."""
    if len(words) < 2 or not all(word.istitle() and len(word) > 2 for word in words[:2]):
        return None
    given, surname = map(readings, words[:2])
    is_listed = any(each.is_known for each in _nominatives(given))
    if is_listed or not _nominatives(surname) or words[1][-1] in "аяуюы" or "и" in words:
        return None
    if words[0][-1] in "ая":
        return Subject("sing", gender="femn")
    return None if given[0].is_known else Subject("sing")


def _analyse(words: Sequence[str]) -> Phrase:
    if [word.lower() for word in words[:2]] == ["то", ","]:
        return Phrase({_PRONOUNS["это"]: 1})
    if list(words[:3]) == ["в", "том", "числе"]:
        words = words[3:]
    while len(words) > 1 and words[0].lower() not in {*_QUANTIFIERS, *_ABOUT, *_PRONOUNS}:
        if likeliest_class(words[0]) not in ("PRCL", "ADVB", "CONJ"):
            break
        words = words[1:]
    if not words or words[0].lower() == "ничего":
        return Phrase()
    if _is_quantity(words):
        return Phrase({_PLURAL: 1})
    if pronoun := _PRONOUNS.get(words[0].lower()):
        inner = (
            _analyse(words[1:])
            if words[0].lower() in ("все", "всё", "это") and words[1:2] != [","]
            else Phrase()
        )
        # Many texts write "всё" as "все".
        subjects = {pronoun: 1.0} | ({_PRONOUNS["всё"]: 1.0} if list(words) == ["все"] else {})
        return inner if inner.subjects else Phrase(subjects, pronoun.gender == "masc")
    if named := _foreign_name(words):
        return Phrase({named: 1}, True)
    head, end = _head(words)
    nominatives, rest = _nominatives(head), words[end:]
    if (stranger := _stranger(words[0])) and (len(words) == 1 or not nominatives):
        is_listed = "и" in words[1:-1] and words[words.index("и") + 1][0].isupper()
        return Phrase({_PLURAL if is_listed else stranger: 1})
    if words[end - 1].isupper():
        # An abbreviation doesn't decline, so the dictionary offers a plural too.
        nominatives = [each for each in nominatives if {"Abbr", "sing"} in each.tag] or nominatives
    elif words[end - 1].istitle():
        # A woman's surname such as Милиус doesn't decline, and is rarer than a man's.
        declined = [each for each in nominatives if "Fixd" not in each.tag] or nominatives
        # One that doesn't decline could be plural too, but seldom is.
        declined = [each for each in declined if {"Fixd", "plur"} not in each.tag] or declined
        nominatives = [each for each in declined if "Name" in each.tag] or declined
    subjects = {}
    for each in nominatives:
        subjects[as_subject(each)] = subjects.get(as_subject(each), 0) + each.score
    lemmas = {each.normal_form for each in nominatives}
    is_sure = bool(subjects) and not any(
        r.tag.case == "accs" and r.normal_form in lemmas for r in head
    )
    if subjects and (partner := _partner(nominatives, rest)):
        # "Ты и я" is first person: the lowest wins.
        person = min(each.person for each in (*subjects, *partner.subjects))
        return Phrase({Subject("plur", person): 1}, is_sure or partner.surely_nominative)
    is_one_person = any(
        {"anim", "sing"} <= r.tag.grammemes and "Name" not in r.tag for r in nominatives
    )
    if is_one_person and (gender := _named_gender(rest)):
        subjects = {Subject("sing", gender=gender): 1}
    elif is_one_person and rest and rest[0].istitle():
        # "Врач Лебедева" is a woman, or else a man's doctor.
        is_womans = any({"Surn", "femn", "nomn"} in each.tag for each in readings(rest[0]))
        subjects |= {Subject("sing", gender="femn"): sum(subjects.values())} if is_womans else {}
    return Phrase(subjects, is_sure)


# A sentence's readings share most of their phrases.
@functools.lru_cache(maxsize=200)
def analyse(phrase: str) -> Phrase:
    return _analyse(_words(phrase))


def is_amount(phrase: str) -> bool:
    words = _words(phrase)
    return bool(words) and (words[0].isdigit() or _is_quantity(words))


def in_other_number(phrase: str) -> list[Subject]:
    """As in "лежало пять книг", "половина гостей ушли" and "лежала книга и ручка"."""
    if is_amount(phrase):
        return [_PRONOUNS["это"]]
    if _SHARES.intersection(_words(phrase.lower())):
        return [_PLURAL]
    return list(analyse(phrase.partition(" и ")[0]).subjects)


def is_oblique(phrase: str) -> bool:
    """Its head is a noun that can't be a subject, and isn't one of time, as "зимой" is."""
    head = _head(_words(phrase))[0]
    return bool(head) and head[0].tag.case in ("accs", "gent", "datv") and not _nominatives(head)


def may_lack_its_head(correlate: str, remnant: str) -> bool:
    """In "выпуск чугуна вырос вдвое, продукции — втрое", a genitive looks like a plural."""
    old, new = _words(correlate), _head(_words(remnant))[0]
    _, end = _head(old)
    attribute = _head(old[end:])[0]
    genitive, nominative = (
        sum(each.score for each in new if each.tag.case == case) for case in ("gent", "nomn")
    )
    is_genitive = genitive > _RARE * nominative
    return is_genitive and any(each.tag.case == "gent" for each in attribute)


def is_plainly_nominative(phrase: str) -> bool:
    """Its likeliest reading is, or is an accusative that looks the same."""
    words = _words(phrase)
    head = _head(words)[0] if words and not _is_quantity(words) else []
    return bool(_nominatives(head)) and head[0].tag.case in ("nomn", "accs")


def inner_subject(clause: str) -> Phrase:
    """A noun after other words that can only be a subject, as in "в июне сестра"."""
    words = _words(re.sub(r"[«\"“][^»\"”]*[»\"”]|[,:].*", "", clause))
    for place, word in enumerate(words[1:], 1):
        found = readings(word)
        is_person = any("anim" in each.tag or each.tag.person for each in found)
        before = words[place - 1].lower()
        is_governed = before in ("как", "чем", "словно") or likeliest_class(before) == "PREP"
        if is_person and not is_governed and all(each.tag.case == "nomn" for each in found):
            return _analyse(words[place:])
    return Phrase()


def head_of(phrase: str) -> tuple[str, list[Any], list[str]]:
    """Its preposition, the readings of its head, and its words after any opening particles."""
    words = _words(phrase)
    while len(words) > 1 and likeliest_class(words[0]) in ("PRCL", "ADVB", "CONJ"):
        if words[0].lower() in (*_QUANTIFIERS, *_PRONOUNS, "что", "чтобы"):
            break
        words = words[1:]
    if words and likeliest_class(words[0]) == "PREP":
        return words[0].lower(), _head(words[1:])[0], words
    return "", _head(words)[0], words
