"""What a parser met in training: its words, what each leads to in a query, and its questions."""

import difflib
import functools
import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Optional

from my_library.parsing.confidence.words import COMMANDS, content, stem

# Given the known words, finds others: each with its closest known one, and how close, up to 1.
Thesaurus = Callable[[Collection[str]], dict[str, tuple[str, float]]]

_SURE = 0.9  # a word that goes with a token this often implies it
_MISSPELT = 0.85


class Reading(NamedTuple):
    """A question and a query for it."""

    question: str
    words: Sequence[str]  # less those that the query takes as values
    tokens: Sequence[str]  # less those that are copied from them
    shape: str


def _digest(shape: str) -> int:
    return zlib.crc32(shape.encode(errors="replace"))


def _lesson(reading: Reading) -> int:
    return _digest(f"{' '.join(reading.question.casefold().split())} {reading.shape}")


def command_in(words: Sequence[str]) -> Optional[str]:
    """The verb that it starts with, and the next word: "add up" is no order."""
    words = [word for word in words if word not in ("please", "can", "could", "would", "you")]
    return " ".join(words[:2]) if words and words[0] in COMMANDS else None


@dataclass
class Experience:
    known: list[str] = field(default_factory=list)  # stems, and how questions start
    shapes: list[int] = field(default_factory=list)
    # For a stem, how often each token goes with it, where that is far more often than usual.
    leads_to: dict[str, dict[str, float]] = field(default_factory=dict)
    similar: dict[str, tuple[str, float]] = field(default_factory=dict)
    questions: dict[str, list[str]] = field(default_factory=dict)  # each with its stems
    taught: list[int] = field(default_factory=list)  # digests of those, with their queries' shapes

    @classmethod
    def of(
        cls,
        readings: Sequence[Reading],
        quotable: Mapping[str, str],  # the questions to keep, each as it may be kept
        thesaurus: Optional[Thesaurus] = None,
    ) -> "Experience":
        questions = {
            quotable[each.question]: sorted(set(map(stem, each.words)))
            for each in readings
            if each.question in quotable
        }
        taught = sorted({_lesson(each) for each in readings if each.question in quotable})
        # The same question with other names is no further evidence.
        readings = list({(tuple(each.words), each.shape): each for each in readings}.values())
        together: dict[str, Counter[str]] = defaultdict(Counter)
        stems = Counter(s for each in readings for s in set(map(stem, each.words)))
        tokens = Counter(token for each in readings for token in set(each.tokens))
        for each in readings:
            for word in set(map(stem, content(each.words))):
                together[word].update(set(each.tokens))
        # A word seen once counts for little.
        leads_to = {
            word: {
                token: round(count / (stems[word] + 0.3), 3)
                for token, count in sorted(counts.items())
                if count / stems[word] > max(2 * tokens[token] / len(readings), 0.1)
            }
            for word, counts in sorted(together.items())
        }
        words = {word for each in readings for word in content(each.words)}
        similar = thesaurus(words) if thesaurus else {}
        return cls(
            sorted({*stems, *filter(None, (command_in(each.words) for each in readings))}),
            sorted({_digest(each.shape) for each in readings}),
            leads_to,
            {word: found for word, found in similar.items() if stem(word) not in stems},
            questions,
            taught,
        )

    def extended(self, later: "Experience") -> "Experience":
        return Experience(
            sorted({*self.known, *later.known}),
            sorted({*self.shapes, *later.shapes}),
            self.leads_to | later.leads_to,
            self.similar | later.similar,
            self.questions | later.questions,
            sorted({*self.taught, *later.taught}),
        )

    @functools.cached_property
    def _known(self) -> set[str]:
        return set(self.known)

    @functools.cached_property
    def _led_to(self) -> set[str]:
        return {t for tokens in self.leads_to.values() for t, p in tokens.items() if p >= _SURE}

    @functools.cached_property
    def _questions_with(self) -> dict[str, list[str]]:
        index = defaultdict(list)
        for question, stems in self.questions.items():
            for each in stems:
                index[each].append(question)
        return dict(index)

    def _weight(self, word: str) -> float:
        return math.log((len(self.questions) + 2) / (len(self._questions_with.get(word, ())) + 1))

    @functools.cached_property
    def _sizes(self) -> dict[str, float]:
        return {q: sum(map(self._weight, stems)) for q, stems in self.questions.items()}

    def knows(self, word: str) -> bool:
        return stem(word) in self._known

    def was_taught(self, reading: Reading) -> bool:
        return _lesson(reading) in self.taught

    def closest(self, word: str) -> tuple[str, float]:
        """The known stem that the word is, or stands for, and how surely."""
        if stem(word) in self._known:
            return stem(word), 1.0
        if word.isalpha() and len(word) > 4:
            for spelling in difflib.get_close_matches(stem(word), self.known, 1, _MISSPELT):
                return spelling, _MISSPELT
        other, closeness = self.similar.get(word, ("", 0.0))
        return stem(other), closeness

    def is_order(self, words: Sequence[str]) -> bool:
        return (command := command_in(words)) is not None and command not in self._known

    def has_shape(self, shape: str) -> bool:
        return _digest(shape) in self.shapes

    def unaccounted(self, reading: Reading) -> list[str]:
        """Words that always led to something which this query lacks."""
        return [
            word
            for word in dict.fromkeys(content(reading.words))
            if any(
                share >= _SURE and token not in reading.tokens
                for token, share in self.leads_to.get(self.closest(word)[0], {}).items()
            )
        ]

    def unasked(self, reading: Reading) -> list[str]:
        """Tokens that some words call for, though none of this question's does."""
        stems = {self.closest(word)[0] for word in content(reading.words)}
        asked = {token for each in stems for token in self.leads_to.get(each, ())}
        return sorted(self._led_to.intersection(reading.tokens) - asked)

    def overlap(self, a: Collection[str], b: Collection[str]) -> float:
        """Of two questions' words, from 0 to 1. Rare ones count for more."""
        first, second = set(map(stem, a)), set(map(stem, b))
        total = math.fsum(map(self._weight, first | second))
        return math.fsum(map(self._weight, first & second)) / total if total else 1.0

    def examples(self, count: int) -> list[str]:
        """Short questions with common words, which differ from each other."""

        def commonness(question: str) -> float:
            stems = self.questions[question]
            return -self._sizes[question] / len(stems) if 3 <= len(stems) <= 8 else -math.inf

        chosen: list[str] = []
        for question in sorted(self.questions, key=commonness, reverse=True):
            if len(chosen) < count and all(
                self.overlap(self.questions[question], self.questions[other]) < 0.15
                for other in chosen
            ):
                chosen.append(question)
        return chosen

    def nearest(self, words: Sequence[str], count: int) -> Mapping[str, float]:
        """Training questions, each with its overlap."""
        stems = sorted(set(map(stem, words)))
        shared = dict.fromkeys(list(self.questions)[:count], 0.0)
        for word, weight in zip(stems, map(self._weight, stems), strict=True):
            for question in self._questions_with.get(word, ()):
                shared[question] = shared.get(question, 0.0) + weight
        size = sum(map(self._weight, stems))
        overlaps = {q: both and both / (size + self._sizes[q] - both) for q, both in shared.items()}
        # Questions that differ only in their names count as one.
        found: dict[tuple[str, ...], str] = {}
        for question in sorted(overlaps, key=overlaps.__getitem__, reverse=True):
            if len(found) < count:
                found.setdefault(tuple(self.questions[question]), question)
        return {question: overlaps[question] for question in found.values()}
