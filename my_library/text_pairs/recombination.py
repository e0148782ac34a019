"""The recombination that needs no knowledge of the targets' language."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library import _techniques
from my_library.errors import InputError
from my_library.text_pairs._tokens import SEPARATOR
from my_library.text_pairs.examples import Pair

__all__ = ["Recombiner"]

_LITERAL = re.compile(r"""'([^']+)'|"([^"]+)"|(?<![\w.])(\d+(?:\.\d+)?)(?![\w.])""")
_CONTEXT = re.compile(r"(\w*)([^\w]*)$")


class _Literal(NamedTuple):
    context: str  # the word and the symbols before it, such as city='
    in_question: tuple[int, int]
    in_target: tuple[int, int]


def _literals(pair: Pair) -> list[_Literal]:
    """The quoted strings and numbers that the question and the target each have once."""
    literals = []
    for match in _LITERAL.finditer(pair.target):
        start, end = match.span(match.lastindex or 0)
        value = re.compile(rf"(?<!\w){re.escape(pair.target[start:end])}(?!\w)", re.IGNORECASE)
        mentions = list(value.finditer(pair.question))
        context = _CONTEXT.search(pair.target[max(start - 60, 0) : start])
        if context and len(mentions) == len(value.findall(pair.target)) == 1:
            literals.append(_Literal("".join(context[0].split()), mentions[0].span(), (start, end)))
    return literals


def _replace(text: str, span: tuple[int, int], new: str) -> str:
    return text[: span[0]] + new + text[span[1] :]


class Recombiner:
    """Samples from the pairs that it is given, which must be training data.

    - `entity` swaps a quoted string or a number that the question names for one that another
      target has after the same word and symbols, such as `city = `.
    - `concat-K` joins K pairs.

    Techniques can be joined by `+`: each then works on the output of the one before.
    """

    def __init__(self, pairs: Sequence[Pair]) -> None:
        if not pairs:
            raise InputError("recombination needs examples")
        self._pairs = pairs
        values: dict[str, dict[Pair, None]] = defaultdict(dict)
        for pair in pairs:
            for context, asked, written in _literals(pair):
                values[context][
                    Pair(pair.question[slice(*asked)], pair.target[slice(*written)])
                ] = None
        self._values = {context: list(found) for context, found in values.items()}

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Pair]:
        """The same technique and seed always give the same samples."""
        attempts = {"entity": self._entity}
        return _techniques.sample(technique, count, seed, self._original, attempts, self._concat)

    def _original(self, generator: random.Random) -> Pair:
        return generator.choice(self._pairs)

    def _entity(self, draw: _techniques.Draw[Pair], generator: random.Random) -> Optional[Pair]:
        pair = draw(generator)
        literals = [each for each in _literals(pair) if each.context in self._values]
        if not literals:
            return None
        context, asked, written = generator.choice(literals)
        new = generator.choice(self._values[context])
        target = _replace(pair.target, written, new.target)
        return (
            Pair(_replace(pair.question, asked, new.question), target)
            if target != pair.target
            else None
        )

    @staticmethod
    def _concat(count: int, draw: _techniques.Draw[Pair], generator: random.Random) -> Pair:
        sides = zip(*(draw(generator) for _ in range(count)), strict=True)
        return Pair(*(f" {SEPARATOR} ".join(side) for side in sides))
