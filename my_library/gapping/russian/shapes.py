"""What kind of phrase a remnant or a correlate is, and whether the two are alike."""

import functools
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from my_library.gapping.russian.morphology import (
    SHORT_FORMS,
    is_only,
    likeliest_class,
    of_class,
    parse_word,
)
from my_library.gapping.russian.subjects import analyse, head_of, is_amount

_SAME_CASE = {"gen2": "gent", "acc2": "accs", "loc2": "loct", "voct": "nomn"}
_SAME_PREPOSITION = {"во": "в", "со": "с", "ко": "к", "об": "о", "обо": "о", "изо": "из"}
_RARE = 3
_ANSWERS = {"нет", "да", "тоже", "также", "наоборот"}
_GOVERNED = {"к": {"datv"}, "у": {"gent"}, "при": {"loct"}, "о": {"loct", "accs"}}
_GOVERNED |= dict.fromkeys(("в", "на"), {"accs", "loct"})
_GOVERNED |= dict.fromkeys(("за", "под"), {"accs", "ablt"})


class Shape(NamedTuple):
    kind: str
    preposition: str = ""
    cases: frozenset[str] = frozenset()


def _case(reading: Any) -> str:
    return _SAME_CASE.get(reading.tag.case, str(reading.tag.case))


def _after(preposition: str, head: Sequence[Any]) -> Shape:
    scores: Counter = Counter()
    for each in head:
        scores[_case(each)] += 1 if "Fixd" in each.tag else each.score
    possible = scores.keys() & _GOVERNED.get(preposition, scores.keys())
    # "В армии" could be a plural, but seldom is.
    floor = max((scores[case] for case in possible), default=0) / _RARE
    cases = frozenset(case for case in possible if scores[case] >= floor)
    is_spatial = preposition in ("в", "на", "за", "под")
    if preposition == "к" or (is_spatial and cases == {"accs"}):
        return Shape("goal", preposition, cases)
    is_place = preposition in ("у", "при") or (is_spatial and cases and "accs" not in cases)
    return Shape("place" if is_place else "prepositional", preposition, cases)


@functools.lru_cache(maxsize=1000)
def shape_of(phrase: str) -> Shape:
    preposition, head, words = head_of(phrase)
    cases = frozenset(map(_case, head))
    if not words or words[-1].lower() in _ANSWERS:
        return Shape("answer" if words else "nothing")
    if preposition:
        is_counted = is_amount(" ".join(words[1:]))
        preposition = _SAME_PREPOSITION.get(preposition, preposition)
        return _after(preposition, [] if is_counted else head)
    first = likeliest_class(words[0])
    if phrase[0] in '«"“„' or not "а" <= words[0][0].lower() <= "ё" and words[0][0].isalpha():
        return Shape("title")
    if is_amount(phrase):
        return Shape("amount")
    if first in ("INFN", "CONJ"):
        return Shape("clause" if first == "CONJ" and len(words) > 1 else first)
    if is_only(words[-1], SHORT_FORMS) or (len(words) == 1 and first in SHORT_FORMS):
        return Shape("adverb" if of_class(words[-1], ("ADVB",)) else "short")
    is_adverb = first in ("COMP", "PRCL") or any(
        "ADVB" in e.tag for e in parse_word(words[0].lower())
    )
    if not cases or (len(words) == 1 and is_adverb):
        return Shape("adverb")
    if analyse(phrase).surely_nominative and head[0].tag.case == "nomn":
        return Shape("nominative", cases=cases)
    if {"nomn", "accs"} <= cases:
        return Shape("direct", cases=cases)
    return Shape("accusative" if "accs" in cases else "oblique", cases=cases)


def likeness(correlate: str, remnant: str) -> str:
    old, new = shape_of(correlate), shape_of(remnant)
    if old.cases and new.cases and old.preposition == new.preposition:
        # An object may be in either case: "не ест мяса", "выпил чаю".
        is_object = not old.preposition and all(e.cases & {"accs", "gent"} for e in (old, new))
        return "alike" if old.cases & new.cases or is_object else "in another case"
    return "alike" if old.kind == new.kind else "unlike"
