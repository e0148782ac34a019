"""The recombination that needs no knowledge of the targets' language."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Optional

from my_library.common import techniques
from my_library.errors import InputError
from my_library.languages.recombination import Pair, PairRecombiner
from my_library.languages.scores import LITERAL
from my_library.languages.words import SEPARATOR, WORD, compile_words

__all__ = ["Recombiner"]

_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)?(?![\w.])")
_CONTEXT = re.compile(r"(\w*)([^\w]*)$")
_Span = tuple[int, int]


class _Literal(NamedTuple):
    context: str  # the word and the symbols before it, such as city='
    in_question: _Span
    in_target: _Span


def _values(target: str) -> Iterator[tuple[str, _Span]]:
    """Each literal's value, and the place of its spelling."""
    for match in LITERAL.finditer(target):
        yield re.sub(rf"[\\{match[1]}]{match[1]}", match[1], match[2]), match.span(2)
    for match in _NUMBER.finditer(LITERAL.sub(lambda each: "'" * len(each[0]), target)):
        yield match[0], match.span()


def _mentions(value: str, text: str) -> list[_Span]:
    """The places where the text has the value as whole words."""
    spans = [word.span() for word in compile_words(WORD).finditer(text)]
    starts, ends = {start for start, _ in spans}, {end for _, end in spans}
    found = re.finditer(re.escape(value), text, re.IGNORECASE)
    return [each.span() for each in found if each.start() in starts and each.end() in ends]


def _literals(pair: Pair) -> list[_Literal]:
    """The quoted strings and numbers that the question and the target each have once."""
    literals = []
    for value, (start, end) in _values(pair.target):
        mentions = _mentions(value, pair.question) if value else []
        context = _CONTEXT.search(pair.target[max(start - 60, 0) : start])
        if context and len(mentions) == 1 == len(_mentions(pair.target[start:end], pair.target)):
            literals.append(_Literal("".join(context[0].split()), mentions[0], (start, end)))
    return literals


def _replace(text: str, span: _Span, new: str) -> str:
    return text[: span[0]] + new + text[span[1] :]


class Recombiner(PairRecombiner):
    """Samples from the pairs that it is given, which must be training data.

    - `entity` swaps a quoted string or a number that the question names for one that another
      target has after the same word and symbols, such as `city = `.
    - `concat-K` joins K pairs.

    Techniques can be joined by `+`: each then works on the output of the one before.
    """

    def __init__(self, pairs: Sequence[Pair]) -> None:
        if not pairs:
            raise InputError("recombination needs examples")
        super().__init__(pairs, SEPARATOR)
        values: dict[str, dict[Pair, None]] = defaultdict(dict)
        for pair in pairs:
            for context, asked, written in _literals(pair):
                value = Pair(pair.question[slice(*asked)], pair.target[slice(*written)])
                values[context][value] = None
        self._values = {context: list(found) for context, found in values.items()}

    def attempts(self) -> Mapping[str, techniques.Attempt[Pair]]:
        return {"entity": self._entity}

    def _entity(self, draw: techniques.Draw[Pair], generator: random.Random) -> Optional[Pair]:
        pair = draw(generator)
        literals = [each for each in _literals(pair) if each.context in self._values]
        if not literals:
            return None
        context, asked, written = generator.choice(literals)
        new = generator.choice(self._values[context])
        target = _replace(pair.target, written, new.target)
        if target == pair.target:
            return None
        return Pair(_replace(pair.question, asked, new.question), target)
