"""Compares a predicted target with a gold one."""

import collections
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Optional

TEXT_SCORES = ("strict", "jaccard", "strict_jaccard")
# A quote inside a word is an apostrophe. Inside a literal, it may be doubled or escaped.
LITERAL = re.compile(
    r"""(?<!\w)(?:[A-Za-z](?='[^']*'(?!\w)))?(['"])((?:\1\1|\\\1|(?!\1).)*)\1(?!\w)""", re.S
)
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?!\w)")

Splitter = Callable[[str], Iterable[str]]


def _characters(text: str) -> str:
    return "".join(text.split())


def squeezed(text: str, space: str = "") -> str:
    """With `space` for each run of white space, except inside literals."""
    parts, position = [], 0
    for literal in LITERAL.finditer(text):
        parts += [re.sub(r"\s+", space, text[position : literal.start()]), literal[0]]
        position = literal.end()
    return "".join([*parts, re.sub(r"\s+", space, text[position:])]).strip()


def without_literals(text: str) -> str:
    return _NUMBER.sub("0", LITERAL.sub("''", text))


def count_text(gold: str, predicted: str, units: Optional[Splitter]) -> dict[str, float]:
    gold, predicted = (unicodedata.normalize("NFC", text) for text in (gold, predicted))
    expected, found = (set((units or _characters)(text)) for text in (gold, predicted))
    return {
        "examples": 1.0,
        "strict": float(squeezed(gold) == squeezed(predicted)),
        "jaccard": len(expected & found) / max(len(expected | found), 1),
        "strict_jaccard": float(expected == found),
    }


def summed(counts: Iterable[Mapping[str, float]]) -> dict[str, float]:
    sums: dict[str, float] = collections.defaultdict(float)
    for each in counts:
        for name, value in each.items():
            sums[name] += value
    return sums


def means(sums: Mapping[str, float], names: Sequence[str]) -> dict[str, float]:
    """A score that applies to only some examples counts those under `NAME_examples`."""
    return {
        name: sums[name] / max(sums.get(f"{name}_examples", sums["examples"]), 1) for name in names
    }


class Scorer:
    """Scores a language's targets, as text and by their answers."""

    def __init__(self, language: Any) -> None:
        self.language = language

    @property
    def names(self) -> tuple[str, ...]:
        return TEXT_SCORES + (("execution", "valid") if self.language.executes else ())

    def count(
        self, gold: str, predicted: str, units: Optional[Splitter] = None
    ) -> dict[str, float]:
        """One example's part of each score."""
        language = self.language
        counts = count_text(language.canonical(gold), language.canonical(predicted), units)
        if language.executes:
            valid = "error" not in language.run(predicted)
            right = valid and (gold == predicted or language.same_answer(gold, predicted))
            counts |= {"execution": float(right), "valid": float(valid)}
        return counts

    def is_right(self, gold: str, predicted: str) -> bool:
        counts = self.count(gold, predicted)
        return bool(counts.get("execution", counts["strict"]))

    def score(
        self, gold: Sequence[str], predicted: Sequence[str], units: Optional[Splitter] = None
    ) -> dict[str, float]:
        counts = [self.count(*pair, units) for pair in zip(gold, predicted, strict=True)]
        return means(summed(counts), self.names)
