"""The base of every language's recombination."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from my_library.common import techniques
from my_library.errors import InputError, UserError


class Pair(NamedTuple):
    question: str
    target: str


class Posed(NamedTuple):
    """A pair with a language of its own, where each has its own database."""

    question: str
    target: str
    language: Any
    view: Any = None  # the language's own changes to that database, for this sample


class PairRecombiner:
    """Samples from the pairs that it is given, which must be training data.

    Its own technique is `concat-K`, which joins K pairs. A subclass adds others in `attempts`.
    """

    def __init__(self, pairs: Sequence[Pair], separator: str) -> None:
        self._pairs = pairs
        self._separator = separator

    def attempts(self) -> Mapping[str, techniques.Attempt[Pair]]:
        return {}

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Pair]:
        """The same technique and seed always give the same samples."""
        return techniques.sample(
            technique, count, seed, self._original, self.attempts(), self._concat
        )

    def without_wording(self, pair: Pair) -> Pair:
        """The pair with only those words of its question that the target copies."""
        raise UserError("this language has no samples to pre-train a decoder on")

    def _original(self, generator: random.Random) -> Pair:
        if not self._pairs:
            raise InputError("recombination needs examples")
        return generator.choice(self._pairs)

    def _concat(self, count: int, draw: techniques.Draw[Pair], generator: random.Random) -> Pair:
        sides = zip(*(draw(generator) for _ in range(count)), strict=True)
        return Pair(*(f" {self._separator} ".join(side) for side in sides))
