"""Makes new examples out of old ones, after Jia and Liang (2016)."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import Optional

from my_library.common import techniques
from my_library.errors import InputError
from my_library.geoquery._mentions import QUALIFIED, Mention, constants_of, find_mentions
from my_library.geoquery._nesting import Slot, as_phrase, as_slot, nest
from my_library.geoquery._subtrees import cut
from my_library.geoquery._wording import default_wording
from my_library.geoquery._words import name_words
from my_library.geoquery.examples import Example, format_queries, make_example
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS
from my_library.geoquery.terms import Compound, Term, Variable, rewrite
from my_library.languages import spans
from my_library.languages.recombination import Pair, PairRecombiner
from my_library.languages.words import SEPARATOR

__all__ = ["Recombiner"]

_Draw = techniques.Draw[Example]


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
        self._wording = default_wording()
        self._qualifiers = {
            str(constant.args[0])
            for example in self._examples
            for constant in constants_of(example)
            if constant.functor == f"{self._wording.qualifying_kind}id"
        }
        self._qualifiers.update(facts.qualifier_names.values() if facts else ())
        # By kind: each constant, and the words for it.
        lexicon: dict[str, dict[Compound, tuple[str, ...]]] = defaultdict(dict)
        if facts is not None:
            self._add_facts(lexicon, facts)
        for example in self._examples:
            for constant, kind, start, end in find_mentions(example, self._qualifiers):
                lexicon[kind][constant] = example.words[start:end]
        self._lexicon = {kind: list(entries.items()) for kind, entries in lexicon.items()}

    def _add_facts(self, lexicon: dict[str, dict[Compound, tuple[str, ...]]], facts: Facts) -> None:
        for kind, name, code in facts.entities():
            words, functor = name_words(name), f"{kind}id"
            if not words:
                continue
            if facts.declaration.types[kind]:
                lexicon[kind][Compound(functor, (name, Variable(ANONYMOUS)))] = words
                if code in facts.qualifier_names:
                    in_full = (*words, *facts.qualifier_names[code].split())
                    lexicon[QUALIFIED + kind][Compound(functor, (name, code))] = in_full
            # Other shared names would be misread, as would one that ends in a trailing word.
            elif kind in (self._wording.qualifying_kind, *self._wording.marked_kinds) or (
                words[-1] not in facts.declaration.trailing_words
                and all(each.kind == kind for each in facts.named(name))
            ):
                lexicon[kind][Compound(functor, (name,))] = words

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Example]:
        """The same technique and seed always give the same samples."""
        attempts = {"entity": self._entity, "nesting": self._nesting, "subtree": self._subtree}
        return techniques.sample(technique, count, seed, self._original, attempts, self._concat)

    def _original(self, generator: random.Random) -> Example:
        return generator.choice(self._examples)

    def _reads_as_its_kind(self, name: Sequence[str], mention: Mention, example: Example) -> bool:
        """A name that the qualifying kind shares means that, unless its context disagrees."""
        if mention.kind == self._wording.qualifying_kind or " ".join(name) not in self._qualifiers:
            return True
        return mention.kind in self._wording.marked_kinds and (
            example.words[mention.start - 1] == "the" or example.words[mention.end] == mention.kind
        )

    def _entity(self, draw: _Draw, generator: random.Random) -> Optional[Example]:
        example = draw(generator)
        words = list(example.words)
        swaps: dict[Term, Term] = {}
        for mention in reversed(find_mentions(example, self._qualifiers)):
            constant, name = generator.choice(self._lexicon.get(mention.kind) or [(None, ())])
            if constant is None or not self._reads_as_its_kind(name, mention, example):
                return None
            words[mention.start : mention.end] = name
            swaps[mention.constant] = constant
        query = rewrite(example.queries[0], lambda term: swaps.get(term, term))
        assert isinstance(query, Compound)
        return Example(tuple(words), (query,)) if query != example.queries[0] else None

    def _entity_slots(self, host: Example) -> list[Slot]:
        slots = (
            as_slot(host, mention, self._wording)
            for mention in find_mentions(host, self._qualifiers)
        )
        return [slot for slot in slots if slot is not None]

    def _nesting(self, draw: _Draw, generator: random.Random) -> Optional[Example]:
        phrase = techniques.retry("nesting", lambda: as_phrase(draw(generator), self._wording))
        fitting = [slot for slot in self._entity_slots(draw(generator)) if slot.kind == phrase.kind]
        return nest(generator.choice(fitting), phrase) if fitting else None

    def _subtree(self, draw: _Draw, generator: random.Random) -> Optional[Example]:
        _, phrase = techniques.retry(
            "subtree", lambda: cut(draw(generator), self._qualifiers, self._wording)
        )
        host = draw(generator)
        halves = cut(host, self._qualifiers, self._wording)
        slots = self._entity_slots(host) if halves is None else [halves[0]]
        fitting = [slot for slot in slots if slot.kind == phrase.kind]
        sample = nest(generator.choice(fitting), phrase) if fitting else None
        return sample if sample and sample.words != host.words else None

    @staticmethod
    def _concat(count: int, draw: _Draw, generator: random.Random) -> Example:
        parts = [draw(generator) for _ in range(count)]
        words = [word for part in parts for word in (SEPARATOR, *part.words)][1:]
        return Example(tuple(words), tuple(part.queries[0] for part in parts))


def _as_pair(example: Example) -> Pair:
    return Pair(" ".join(example.words), format_queries(example.queries))


class RecombinerOfPairs(PairRecombiner):
    """A `Recombiner` that takes and gives text. `of_trees` has the techniques that swap spans."""

    def __init__(
        self, pairs: Sequence[Pair], facts: Optional[Facts], of_trees: PairRecombiner
    ) -> None:
        super().__init__(pairs, SEPARATOR)
        self._of_terms = Recombiner([make_example(*pair) for pair in pairs], facts)
        self._of_trees = of_trees

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Pair]:
        if any(step.strip() in spans.TECHNIQUES for step in technique.split("+")):
            return self._of_trees.sample(technique, count, seed)
        return list(map(_as_pair, self._of_terms.sample(technique, count, seed)))

    def without_wording(self, pair: Pair) -> Pair:
        example = make_example(*pair)
        mentions = find_mentions(example, self._of_terms._qualifiers)
        names = [word for each in mentions for word in example.words[each.start : each.end]]
        # A question can't be empty.
        return Pair(" ".join(names) or "-", pair.target)
