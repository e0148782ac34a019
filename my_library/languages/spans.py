"""Makes new pairs by exchanging subtrees, each with the words that say it."""

import functools
import itertools
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Optional

from my_library.common import techniques
from my_library.errors import InputError
from my_library.languages.alignment import Aligner
from my_library.languages.recombination import Pair, PairRecombiner
from my_library.languages.trees import Parsed, Phrase, Tree

TECHNIQUES = ("span", "deeper", "node")
_ALIGNMENTS, _SHARPNESS = 2, 3
# The chance of keeping a sample with two words that training never has side by side.
_NEW_NEIGHBOURS = 0.04
_DONORS_TRIED = 20
_HOLE = "\0"

_Draw = techniques.Draw[Phrase]
# Makes what takes a phrase's place, out of it and a donor.
_Change = Callable[[Phrase, Phrase, random.Random], Optional[Phrase]]


def _labels(phrase: Phrase) -> list[str]:
    return [label for _, each in phrase.walk() for label in each.node.labels]


def _own_words(phrase: Phrase) -> Iterator[str]:
    unnamed = (each for _, each in phrase.walk() if not each.node.places)
    return (part for each in unnamed for part in each.parts if isinstance(part, str))


def _if_larger(old: Phrase, donor: Phrase, generator: random.Random) -> Optional[Phrase]:
    return donor if len(_labels(donor)) > len(_labels(old)) else None


def _links(phrase: Phrase) -> Iterator[tuple[str, ...]]:
    """Each node's labels, alone and with each child's."""
    for _, each in phrase.walk():
        yield each.node.labels
        unnamed = (child.node for child in each.children if not child.node.places)
        yield from ((*each.node.labels, child.labels[0]) for child in unnamed)


class _Pool:
    """Draws flatter than the data: a common shape gets less than its share, a rare link more."""

    def __init__(self, phrases: Sequence[Phrase], link_counts: Counter[tuple[str, ...]]) -> None:
        shapes = [tuple(_links(each)) for each in phrases]
        sizes = Counter(shapes)
        self._phrases = phrases
        self._totals = list(
            itertools.accumulate(
                sizes[shape] ** -0.6 * min(link_counts[link] for link in shape) ** -0.2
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
        self._aligner = aligner
        self._link_counts = Counter(link for host in hosts for link in _links(host))
        self._hosts = _Pool(hosts, self._link_counts)
        inner = [each for host in hosts for path, each in host.walk() if path]
        self._movable = [each for each in inner if each.node.kinds]
        # For nodes with several labels: by how many and which one, each label's words.
        self._wordings: dict[tuple[int, int], dict[str, list[tuple]]] = defaultdict(dict)
        for each in (each for each in self._movable if len(each.node.labels) > 1):
            for index, label in enumerate(each.node.labels):
                if said := each.parts[self._saying(each, label)]:
                    slot = len(each.node.labels), index
                    self._wordings[slot].setdefault(label, []).append(said)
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
            "span": functools.partial(self._swap, lambda old, donor, generator: donor),
            "deeper": functools.partial(self._swap, _if_larger),
            "node": functools.partial(self._swap, self._with_node),
            "entity": self._rename,
        }

    def _rename(self, draw: _Draw, generator: random.Random) -> Phrase:
        host = draw(generator)
        for path, each in list(host.walk()):
            if each.node.places:
                name = generator.choice(list(self._names[each.node.labels].values()))
                host = host.replaced(path, name)
        return host

    def _with_node(self, old: Phrase, donor: Phrase, generator: random.Random) -> Optional[Phrase]:
        if len(old.node.labels) > 1 and old.node.content is None and generator.random() < 0.7:
            return self._with_label(old, generator)
        if len(donor.children) != 1 or not any(isinstance(part, str) for part in donor.parts):
            return None
        below = old.children[0] if len(old.children) == 1 and generator.random() < 0.6 else old
        slot = donor.children[0]
        # A filter twice over says nothing new.
        fits = below.node.kinds & slot.node.kinds and (
            below is not old or donor.node.labels[0] not in _labels(old)[:3]
        )
        if fits and generator.random() < self._chance_under(donor.node, below, slot) ** 2:
            return donor._replace(children=(below,))
        return None

    def _saying(self, phrase: Phrase, label: str) -> slice:
        """The run of a node's own words that say one of its labels, and no other."""
        odds, places = self._aligner.word_odds, []
        for place, word in enumerate(phrase.parts):
            if isinstance(word, str):
                others = (odds(each, word) for each in phrase.node.labels if each != label)
                if odds(label, word) > 2 * max(2, *others):
                    places.append(place)
        # A label's last run is its own: words like "with the" come before.
        last = first = places[-1] if places else -1
        while first - 1 in places:
            first -= 1
        return slice(first, last + 1) if places else slice(0)

    def _with_label(self, old: Phrase, generator: random.Random) -> Optional[Phrase]:
        """Changes one of a node's labels. A rare one is as likely to be drawn as any."""
        labels, parts = list(old.node.labels), list(old.parts)
        index = generator.randrange(len(labels))
        place, wordings = self._saying(old, labels[index]), self._wordings[len(labels), index]
        if not (parts[place] and wordings):
            return None
        labels[index] = generator.choice(list(wordings))
        parts[place] = generator.choice(wordings[labels[index]])
        return Phrase(old.node._replace(labels=tuple(labels)), tuple(parts), old.children)

    def _swap(self, change: _Change, draw: _Draw, generator: random.Random) -> Optional[Phrase]:
        # A host may be costly to draw, so it is given several chances.
        host = draw(generator)
        nodes = dict(host.walk())
        paths = [path for path, each in nodes.items() if path and each.node.kinds]
        for _ in range(3 if paths else 0):
            path = generator.choice(paths)
            old, parent = nodes[path], nodes[path[:-1]].node
            around = ["", *host.replaced(path, Phrase(Tree(()), (_HOLE,))).words(False), ""]
            before, _, after = around[around.index(_HOLE) - 1 :][:3]
            usual = set(itertools.pairwise([before, *old.words(False), after]))
            for _ in range(_DONORS_TRIED):
                new = change(old, self._donors_for(old.node.kinds).draw(generator), generator)
                if new is None or _labels(new) == _labels(old):
                    continue
                joints = list(itertools.pairwise([before, *new.words(False), after]))
                odd = sum(each not in self._neighbours and each not in usual for each in joints)
                chance = _NEW_NEIGHBOURS**odd * self._chance_under(parent, new, old)
                if len(joints) + len(around) <= self._max_words and generator.random() < chance:
                    return host.replaced(path, new)
        return None

    def _chance_under(self, parent: Tree, new: Phrase, old: Phrase) -> float:
        label = new.node.labels[0]
        if parent.labels[-1] in self._parents[label]:
            return 1.0
        return 0.0 if label in parent.labels else self._likeness(label, old.node.labels[0])

    def _likeness(self, label: str, other: str) -> float:
        """How far two labels stand under the same parents, from 0 to 1."""
        ours, theirs = self._parents[label], self._parents[other]
        shared = (min(ours[p] / ours.total(), theirs[p] / theirs.total()) for p in ours & theirs)
        return min(2 * sum(shared), 1)

    def _donors_for(self, kinds: frozenset[str]) -> _Pool:
        if kinds not in self._donors:
            fitting = [each for each in self._movable if each.node.kinds & kinds]
            self._donors[kinds] = _Pool(fitting, self._link_counts)
        return self._donors[kinds]


class TreeRecombiner(PairRecombiner):
    """For any language that has trees. Besides `concat-K`:

    - `span` puts a subtree and its words in the place of another of its kind.
    - `deeper` does so with a larger one.
    - `node` swaps or adds one node and its words, and keeps what is under it.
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
            try:
                pair = self._write(phrase.words(), phrase.tree())
                return pair if pair and self._parse(pair) else None
            except InputError:  # such as a question with no words left
                return None

        return lambda generator: techniques.retry(technique, lambda: attempt(generator))
