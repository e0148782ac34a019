"""Makes new pairs by exchanging subtrees, each with the words that say it."""

import functools
import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Optional

from my_library.errors import InputError
from my_library.recombination import techniques
from my_library.recombination.alignment import Aligner
from my_library.recombination.pairs import Pair, PairRecombiner
from my_library.recombination.trees import Parsed, Phrase, Tree

__all__: list[str] = []

TECHNIQUES = ("span", "deeper")
_ALIGNMENTS, _SHARPNESS = 2, 3
# The chance of keeping a sample with two words that training never has side by side.
_NEW_NEIGHBOURS = 0.02
_DONORS_TRIED = 20
_HOLE = "\0"

_Draw = techniques.Draw[Phrase]


def _labels(phrase: Phrase) -> list[str]:
    return [label for _, each in phrase.walk() for label in each.node.labels]


def _own_words(phrase: Phrase) -> Iterator[str]:
    unnamed = (each for _, each in phrase.walk() if not each.node.places)
    return (part for each in unnamed for part in each.parts if isinstance(part, str))


class _Pool:
    """Draws flatter than the data: a common shape gets less than its share, a rare label more."""

    def __init__(self, phrases: Sequence[Phrase], label_counts: Counter[str]) -> None:
        shapes = [tuple(_labels(each)) for each in phrases]
        sizes = Counter(shapes)
        self._phrases = phrases
        self._totals = list(
            itertools.accumulate(
                sizes[shape] ** -0.6 * min(label_counts[label] for label in shape) ** -0.25
                for shape in shapes
            )
        )

    def draw(self, generator: random.Random) -> Phrase:
        if not self._phrases:
            raise InputError("span recombination finds no examples that it applies to")
        return generator.choices(self._phrases, cum_weights=self._totals)[0]


class SpanSwapper:
    """`names` are leaves to swap in, besides those of the examples."""

    def __init__(self, examples: Sequence[Parsed], names: Iterable[Parsed] = ()) -> None:
        aligner, generator = Aligner.learn(examples), random.Random(0)
        hosts = [
            self._checked(phrase, aligner)
            for example in examples
            for phrase in aligner.align(*example, generator, _ALIGNMENTS, _SHARPNESS)
        ]
        self._label_counts = Counter(label for host in hosts for label in _labels(host))
        self._hosts = _Pool(hosts, self._label_counts)
        inner = [each for host in hosts for path, each in host.walk() if path]
        self._movable = [each for each in inner if each.node.kinds]
        self._donors: dict[frozenset[str], _Pool] = {}
        self._neighbours = {
            pair for host in hosts for pair in itertools.pairwise(["", *host.words(False), ""])
        }
        self._parents: dict[str, Counter[str]] = defaultdict(Counter)
        for each in (*hosts, *inner):
            for child in each.children:
                self._parents[child.node.labels[0]][each.node.labels[-1]] += 1
        self._max_words = 6 + max((len(words) for words, _ in examples), default=0) * 3 // 2
        self._names: dict[tuple[str, ...], dict[tuple, Phrase]] = defaultdict(dict)
        for leaf in (*(Phrase(tree, tuple(words)) for words, tree in names), *inner):
            if leaf.node.places:
                self._names[leaf.node.labels][leaf.parts] = leaf

    @staticmethod
    def _checked(host: Phrase, aligner: Aligner) -> Phrase:
        """Fixes each subtree in its place whose words have a meaning outside it, or the reverse."""
        for path, inside in list(host.walk())[:0:-1]:
            outside = host.replaced(path, Phrase(Tree(()), ()))
            sides = [(inside, outside), (outside, inside)]
            if inside.node.kinds and not all(
                aligner.belongs(word, *labels)
                for one, other in sides
                for labels in [(_labels(one), _labels(other))]
                for word in _own_words(one)
            ):
                now = dict(host.walk())[path]
                host = host.replaced(path, now._replace(node=now.node._replace(kinds=frozenset())))
        return host

    def original(self, generator: random.Random) -> Phrase:
        return self._hosts.draw(generator)

    def attempts(self) -> dict[str, techniques.Attempt[Phrase]]:
        return {
            "span": functools.partial(self._swap, deeper=False),
            "deeper": functools.partial(self._swap, deeper=True),
            "entity": self._rename,
        }

    def _rename(self, draw: _Draw, generator: random.Random) -> Phrase:
        host = draw(generator)
        for path, each in list(host.walk()):
            if each.node.places:
                name = generator.choice(list(self._names[each.node.labels].values()))
                host = host.replaced(path, name)
        return host

    def _swap(self, draw: _Draw, generator: random.Random, deeper: bool) -> Optional[Phrase]:
        # A host may be costly to draw, so it is given several chances.
        host = draw(generator)
        nodes = dict(host.walk())
        paths = [path for path, each in nodes.items() if path and each.node.kinds]
        for _ in range(3 if paths else 0):
            path = generator.choice(paths)
            old, parent = nodes[path], nodes[path[:-1]].node
            around = ["", *host.replaced(path, Phrase(Tree(()), (_HOLE,))).words(False), ""]
            before, _, after = around[around.index(_HOLE) - 1 :][:3]
            room = self._max_words - len(around)
            for _ in range(_DONORS_TRIED):
                new = self._donors_for(old.node.kinds).draw(generator)
                words, labels, old_labels = new.words(False), _labels(new), _labels(old)
                is_change = len(labels) > len(old_labels) if deeper else labels != old_labels
                joints = zip([before, *words[-1:]], [*words[:1], after], strict=True)
                chance = _NEW_NEIGHBOURS ** sum(each not in self._neighbours for each in joints)
                if parent.labels[-1] not in self._parents[labels[0]]:
                    chance *= self._likeness(labels[0], old_labels[0]) * (
                        labels[0] not in parent.labels
                    )
                if is_change and len(words) <= room and generator.random() < chance:
                    return host.replaced(path, new)
        return None

    def _likeness(self, label: str, other: str) -> float:
        """How far two labels stand under the same parents, from 0 to 1."""
        ours, theirs = self._parents[label], self._parents[other]
        return sum(min(ours[p] / ours.total(), theirs[p] / theirs.total()) for p in ours & theirs)

    def _donors_for(self, kinds: frozenset[str]) -> _Pool:
        if kinds not in self._donors:
            fitting = [each for each in self._movable if each.node.kinds & kinds]
            self._donors[kinds] = _Pool(fitting, self._label_counts)
        return self._donors[kinds]


class TreeRecombiner(PairRecombiner):
    """For any language that has trees. Besides `concat-K`:

    - `span` puts a subtree and its words in the place of another of its kind.
    - `deeper` does so with a larger one.
    - `entity` swaps each name for another with its label.
    """

    def __init__(
        self,
        pairs: Sequence[Pair],
        separator: str,
        parse: Callable[[Pair], Optional[Parsed]],
        write: Callable[[Sequence[str], Tree], Optional[Pair]],
        names: Iterable[Parsed] = (),
    ) -> None:
        super().__init__(pairs, separator)
        self._parse, self._write, self._names = parse, write, names

    @functools.cached_property
    def _swapper(self) -> SpanSwapper:
        return SpanSwapper(list(filter(None, map(self._parse, self._pairs))), self._names)

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Pair]:
        *steps, last = technique.split("+")
        if last.strip().startswith("concat"):
            draw = self._drawn("+".join(steps)) if steps else self._original
            return techniques.sample(last, count, (steps, seed), draw, {}, self._concat)
        draw, generator = self._drawn(technique), random.Random(f"{technique} {seed}")
        return [draw(generator) for _ in range(count)]

    def _drawn(self, technique: str) -> techniques.Draw[Pair]:
        draw = techniques.chain(technique, self._swapper.original, self._swapper.attempts())

        def attempt(generator: random.Random) -> Optional[Pair]:
            phrase = draw(generator)
            return self._write(phrase.words(), phrase.tree())

        return lambda generator: techniques.retry(technique, lambda: attempt(generator))
