"""Makes new examples out of old ones, after Jia and Liang (2016)."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Optional

from my_library import _techniques
from my_library.errors import InputError
from my_library.geoquery._mentions import QUALIFIED, Mention, constants_of, find_mentions
from my_library.geoquery._nesting import Slot, as_phrase, as_slot, nest
from my_library.geoquery._subtrees import cut
from my_library.geoquery._values import as_words
from my_library.geoquery.examples import SEPARATOR, Example
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS
from my_library.geoquery.terms import Compound, Term, Variable, rewrite

__all__ = ["Recombiner"]

_Draw = _techniques.Draw[Example]


class Recombiner:
    """Samples from the examples that it is given, which must be training data.

    - `entity` swaps names for others of their kind, from the examples and any `facts`.
    - `nesting` puts a whole example in the place of a name.
    - `subtree` puts one question's closing noun phrase in the place of another's, or of a name.
    - `concat-K` joins K examples.

    Techniques can be joined by `+`: each then works on the output of the one before.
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
        self._states.update(facts._qualifier_names.values() if facts else ())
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
        for kind, name, code in facts.entities():
            words, functor = tuple(as_words(name).split()), f"{kind}id"
            if facts._declaration.types[kind]:
                lexicon[kind][Compound(functor, (name, Variable(ANONYMOUS)))] = words
                if code in facts._qualifier_names:
                    with_state = (*words, *facts._qualifier_names[code].split())
                    lexicon[QUALIFIED + kind][Compound(functor, (name, code))] = with_state
            # Other shared names would be misread, as would a low point such as "red river".
            elif kind in ("state", "river") or (
                words[-1] != "river" and all(each.kind == kind for each in facts.named(name))
            ):
                lexicon[kind][Compound(functor, (name,))] = words

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Example]:
        """The same technique and seed always give the same samples."""
        attempts = {"entity": self._entity, "nesting": self._nesting, "subtree": self._subtree}
        return _techniques.sample(technique, count, seed, self._original, attempts, self._concat)

    def _original(self, generator: random.Random) -> Example:
        return generator.choice(self._examples)

    def _reads_as_its_kind(self, name: Sequence[str], mention: Mention, example: Example) -> bool:
        """A name that a state shares means the state, unless the words around it say otherwise."""
        if mention.kind == "state" or " ".join(name) not in self._states:
            return True
        return mention.kind == "river" and (
            example.words[mention.start - 1] == "the" or example.words[mention.end] == "river"
        )

    def _entity(self, draw: _Draw, generator: random.Random) -> Optional[Example]:
        example = draw(generator)
        words = list(example.words)
        swaps: dict[Term, Term] = {}
        for mention in reversed(find_mentions(example, self._states)):
            constant, name = generator.choice(self._lexicon.get(mention.kind) or [(None, ())])
            if constant is None or not self._reads_as_its_kind(name, mention, example):
                return None
            words[mention.start : mention.end] = name
            swaps[mention.constant] = constant
        query = rewrite(example.queries[0], lambda term: swaps.get(term, term))
        assert isinstance(query, Compound)
        return Example(tuple(words), (query,)) if query != example.queries[0] else None

    def _entity_slots(self, host: Example) -> list[Slot]:
        slots = (as_slot(host, mention) for mention in find_mentions(host, self._states))
        return [slot for slot in slots if slot is not None]

    def _nesting(self, draw: _Draw, generator: random.Random) -> Optional[Example]:
        phrase = _techniques.retry("nesting", lambda: as_phrase(draw(generator)))
        fitting = [slot for slot in self._entity_slots(draw(generator)) if slot.kind == phrase.kind]
        return nest(generator.choice(fitting), phrase) if fitting else None

    def _subtree(self, draw: _Draw, generator: random.Random) -> Optional[Example]:
        _, phrase = _techniques.retry("subtree", lambda: cut(draw(generator), self._states))
        host = draw(generator)
        halves = cut(host, self._states)
        slots = self._entity_slots(host) if halves is None else [halves[0]]
        fitting = [slot for slot in slots if slot.kind == phrase.kind]
        sample = nest(generator.choice(fitting), phrase) if fitting else None
        return sample if sample and sample.words != host.words else None

    @staticmethod
    def _concat(count: int, draw: _Draw, generator: random.Random) -> Example:
        parts = [draw(generator) for _ in range(count)]
        words = [word for part in parts for word in (SEPARATOR, *part.words)][1:]
        return Example(tuple(words), tuple(part.queries[0] for part in parts))
