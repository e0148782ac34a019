"""Makes new examples out of old ones, after Jia and Liang (2016)."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Optional, TypeVar

from my_library.errors import InputError, UserError
from my_library.geoquery._mentions import CITY_WITH_STATE, Mention, constants_of, find_mentions
from my_library.geoquery._nesting import as_phrase, as_slot, nest
from my_library.geoquery.examples import SEPARATOR, Example
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS
from my_library.geoquery.terms import Compound, Variable, rewrite

__all__ = ["Recombiner"]

_Draw = Callable[[random.Random], Example]
_Result = TypeVar("_Result")

_MAX_TRIES = 2000
_CONCAT = re.compile(r"concat-?([2-9])")


def _retry(technique: str, attempt: Callable[[], Optional[_Result]]) -> _Result:
    for _ in range(_MAX_TRIES):
        if (result := attempt()) is not None:
            return result
    raise InputError(f"{technique} recombination finds no examples that it applies to")


class Recombiner:
    """Samples from the examples that it is given, which must be training data.

    A technique is `entity`, `nesting` or `concat-K`, or several joined by `+`: each of those then
    works on the output of the one before. Entities come from the examples, and also from `facts`
    if it is given.
    """

    def __init__(self, examples: Sequence[Example], facts: Optional[Facts] = None) -> None:
        self._examples = [example for example in examples if len(example.queries) == 1]
        if not self._examples:
            raise InputError("recombination needs examples that aren't concatenations")
        self._states = {
            str(constant.args[0])
            for example in self._examples
            for constant in constants_of(example)
            if constant.functor == "stateid"
        }
        self._states.update(facts.state_names.values() if facts else ())
        # By kind: each constant, and the words for it.
        lexicon: dict[str, dict[Compound, tuple[str, ...]]] = defaultdict(dict)
        if facts is not None:
            self._add_facts(lexicon, facts)
        for example in self._examples:
            for constant, kind, start, end in find_mentions(example, self._states):
                lexicon[kind][constant] = example.words[start:end]
        self._lexicon = {kind: list(entries.items()) for kind, entries in lexicon.items()}

    @staticmethod
    def _add_facts(lexicon: dict[str, dict[Compound, tuple[str, ...]]], facts: Facts) -> None:
        for kind, name, state in facts.entities():
            words = tuple(name.split())
            if kind == "city":
                lexicon[kind][Compound("cityid", (name, Variable(ANONYMOUS)))] = words
                if state in facts.state_names:
                    with_state = (*words, *facts.state_names[state].split())
                    lexicon[CITY_WITH_STATE][Compound("cityid", (name, state))] = with_state
            elif kind in ("state", "river"):
                lexicon[kind][Compound(f"{kind}id", (name,))] = words
            # A low point such as "red river" would be read as the river.
            elif words[-1] != "river" and all(each.kind == "place" for each in facts.named(name)):
                lexicon[kind][Compound("placeid", (name,))] = words

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Example]:
        """The same technique and seed always give the same samples."""
        draw: _Draw = self._original
        steps = [step.strip() for step in technique.split("+")]
        for index, step in enumerate(steps):
            if step == "entity":
                draw = partial(self._entity, draw)
            elif step == "nesting":
                draw = partial(self._nesting, draw)
            elif (match := _CONCAT.fullmatch(step)) and index == len(steps) - 1:
                draw = partial(self._concat, int(match[1]), draw)
            else:
                raise UserError(
                    f"unknown recombination {technique!r}: expected entity, nesting or concat-K "
                    "(K from 2 to 9), or several joined by +, with concat last"
                )
        generator = random.Random(f"{technique} {seed}")
        return [draw(generator) for _ in range(count)]

    def _original(self, generator: random.Random) -> Example:
        return generator.choice(self._examples)

    def _reads_as_its_kind(self, name: Sequence[str], mention: Mention, example: Example) -> bool:
        """A name that a state shares means the state, unless the words around it say otherwise."""
        if mention.kind == "state" or " ".join(name) not in self._states:
            return True
        return mention.kind == "river" and (
            example.words[mention.start - 1] == "the" or example.words[mention.end] == "river"
        )

    def _entity(self, draw: _Draw, generator: random.Random) -> Example:
        def attempt() -> Optional[Example]:
            example = draw(generator)
            words, swaps = list(example.words), {}
            for mention in reversed(find_mentions(example, self._states)):
                constant, name = generator.choice(self._lexicon.get(mention.kind) or [(None, ())])
                if constant is None or not self._reads_as_its_kind(name, mention, example):
                    return None
                words[mention.start : mention.end] = name
                swaps[mention.constant] = constant
            query = rewrite(example.queries[0], lambda term: swaps.get(term, term))
            assert isinstance(query, Compound)
            return Example(tuple(words), (query,)) if query != example.queries[0] else None

        return _retry("entity", attempt)

    def _nesting(self, draw: _Draw, generator: random.Random) -> Example:
        def attempt() -> Optional[Example]:
            phrase = _retry("nesting", lambda: as_phrase(draw(generator)))
            host = draw(generator)
            slots = [as_slot(host, mention) for mention in find_mentions(host, self._states)]
            fitting = [slot for slot in slots if slot is not None and slot.kind == phrase.kind]
            return nest(generator.choice(fitting), phrase) if fitting else None

        return _retry("nesting", attempt)

    @staticmethod
    def _concat(count: int, draw: _Draw, generator: random.Random) -> Example:
        parts = [draw(generator) for _ in range(count)]
        words = [word for part in parts for word in (SEPARATOR, *part.words)][1:]
        return Example(tuple(words), tuple(part.queries[0] for part in parts))
