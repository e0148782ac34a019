"""The words of `english.toml`."""

import random
import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

_FILE = tomllib.loads(Path(__file__).with_name("english.toml").read_text("utf-8"))

REWORDINGS: list[list[str]] = _FILE["rewordings"]
OPENINGS: list[str] = _FILE["openings"]
OPPOSITES: list[list[str]] = _FILE["opposites"]
ADJECTIVES: dict[str, list[str]] = {
    word: forms for words, forms in _FILE["adjectives"].items() for word in words.split()
}
CONDITIONS: dict[str, list[str]] = _FILE["conditions"]
QUESTIONS: dict[str, list[str]] = _FILE["questions"]
MEASURES: dict[str, list[str]] = _FILE["measures"]
SHORT_FORMS: dict[str, str] = _FILE["short_forms"]
_IRREGULAR = {forms[0]: forms for forms in map(str.split, _FILE["irregular"].split(","))}


class Phrasing(NamedTuple):
    """What a database's things are called, which may be more than its schema says."""

    names: Mapping[str, Sequence[str]]
    # By the column that refers: what the row referred to does to this one, as a customer places
    # an order, and what is done to the row referred to, as a product is sold.
    does: Mapping[str, Sequence[str]] = {}
    undergoes: Mapping[str, Sequence[str]] = {}
    events: Mapping[str, Sequence[str]] = {}  # by a column of dates: "shipped", or "signed up"


def verb_forms(verb: str) -> dict[str, str]:
    first, gap, rest = verb.partition(" ")
    regular = re.sub(r"e$", "", re.sub(r"(?<=[^aeiou])y$", "i", first)) + "ed"
    _, past, done = _IRREGULAR.get(first, (first, regular, regular))
    return {"do": verb, "did": past + gap + rest, "done": done + gap + rest}


def weighted(weights: Mapping[str, float], generator: random.Random) -> str:
    return generator.choices(list(weights), list(weights.values()))[0]


def said(options: Sequence[str], generator: random.Random, **words: str) -> str:
    """One of the wordings whose every blank can be filled, with one choice from each (a|b)."""
    fitting = [
        o for o in options if all(words.get(b) is not None for b in re.findall(r"{(\w+)}", o))
    ]
    text = generator.choice(fitting) if fitting else ""
    while (
        chosen := re.sub(r"\(([^()]*\|[^()]*)\)", lambda m: generator.choice(m[1].split("|")), text)
    ) != text:
        text = chosen
    return " ".join(text.format(**words).split())
