"""Turns a sentence with a gap into one that looks much the same, and has none."""

import random
from collections.abc import Sequence
from typing import Optional

from my_library.gapping.corpora.parts import CONNECTOR, Part, capitalised, places_of
from my_library.gapping.russian.forms import form_of
from my_library.gapping.russian.morphology import likeliest_class, of_class
from my_library.gapping.words import split_words

_JOINS = (", {}", ", {}", " и {}", ", а также {}", ", а не {}", ", но не {}", " — {}", " ({})")
_VERBS = ("VERB", "INFN", "PRTS", "ADJS", "PRED")


def _joined(parts: Sequence[Part]) -> str:
    return "".join(part.text for part in parts)


def _ends_in_one_pair(parts: Sequence[Part]) -> bool:
    """The second correlate, a comma with any conjunction, and then the only two remnants."""
    roles = [part.role for part in parts[1::2]]
    return roles[-3:] == ["cR2", "R1", "R2"] and bool(CONNECTOR.match(parts[-5].text))


def _ends_with_a_new_subject(parts: Sequence[Part]) -> bool:
    return _ends_in_one_pair(parts) and form_of(parts[-4].text)[:1] == ("nomn",)


def as_list(parts: Sequence[Part], generator: random.Random) -> Optional[str]:
    """«Он живёт в Туле, а она — в Омске» becomes «Он живёт в Туле, а не в Омске»."""
    if not _ends_in_one_pair(parts):
        return None
    return _joined(parts[:-5]) + generator.choice(_JOINS).format(parts[-2].text) + parts[-1].text


def as_definition(parts: Sequence[Part], noun: str) -> Optional[str]:
    """«Он живёт в Туле, а она — в Омске» becomes «Он живёт в Туле, а она — студентка»."""
    if not _ends_with_a_new_subject(parts):
        return None
    verb = parts[places_of(parts, "cV")[0]].text
    # After "был", or in place of an object, a nominative could be a remnant.
    is_copula = any(each.normal_form == "быть" for each in of_class(verb, ("VERB", "INFN")))
    if is_copula or likeliest_class(parts[-6].text.split()[0]) not in ("PREP", "ADVB"):
        return None
    return f"{_joined(parts[:-3])} — {noun}{parts[-1].text}"


def as_place(parts: Sequence[Part], place: str) -> Optional[str]:
    """«Он едет в Тулу, а она — в Омск» becomes «Он едет в Тулу, а она — на работе»."""
    if not _ends_with_a_new_subject(parts):
        return None
    goals = (("в", "accs"), ("на", "accs"), ("к", "datv"), ("из", "gent"))
    is_goal = form_of(parts[-6].text) in goals and not any(map(str.isdigit, parts[-6].text))
    return f"{_joined(parts[:-3])} — {place}{parts[-1].text}" if is_goal else None


def without_verb(parts: Sequence[Part]) -> Optional[str]:
    """«Он живёт в Туле, а она — в Омске» becomes «Он — в Туле, а она — в Омске»."""
    if not (_ends_in_one_pair(parts) and (first := places_of(parts, "cR1"))):
        return None
    text = f"{capitalised(parts[first[0]].text)} — {_joined(parts[-6:-1])}."
    return None if any(likeliest_class(w.form) in _VERBS for w in split_words(text)) else text
