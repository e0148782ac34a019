"""Learns from pairs alone which words go with which node of a tree.

Each subtree says one stretch of the question: its children's stretches, in any order, with the
node's own words before, between and after them.
"""

import functools
import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Optional, Union

import numpy as np

from my_library.languages.trees import Parsed, Phrase, Tree

# A label with this before it is a name whose words are unknown, and likely to be rare ones.
UNSPELT = "?"
_BEFORE, _BETWEEN, _AFTER = "<", "|", ">"
_EDGE = ""  # the start or the end of a run of words
_FLAT_SWEEPS, _TREE_SWEEPS, _DRAWS = 4, 6, 3
# How many observations it takes to outweigh a run's words in any order, and all words.
_ORDER_PRIOR, _LABEL_PRIOR = 3.0, 1.0
_NAME_ODDS = 30.0
_MAX_CHILDREN, _MAX_WORDS, _MAX_EXAMPLES = 6, 60, 2000

_Counts = dict[tuple[str, ...], float]


class _Chart(NamedTuple):
    """At [i, j], each matrix has the odds that something says just the words from i to j."""

    node: Tree
    whole: np.ndarray
    runs: Mapping[str, np.ndarray] = {}
    children: Sequence["_Chart"] = ()
    subsets: Mapping[int, np.ndarray] = {}  # of the children, by bits


@functools.cache
def _upper(size: int) -> np.ndarray:
    return np.triu(np.ones((size, size)), 1)


def _pick(weights: np.ndarray, generator: random.Random, sharpness: float) -> int:
    totals = ((weights / weights.max()) ** sharpness).cumsum()
    return int(totals.searchsorted(generator.random() * totals[-1], side="right"))


def _fits(words: Sequence[str], tree: Tree) -> bool:
    return len(words) <= _MAX_WORDS and all(len(n.children) <= _MAX_CHILDREN for n in tree.walk())


def _unnamed(words: Sequence[str], tree: Tree) -> list[str]:
    named = {i for node in tree.walk() for place in node.places for i in range(*place)}
    return [word for index, word in enumerate(words) if index not in named]


class Aligner:
    """Its probabilities are kept as odds against each word's frequency, so that none underflows."""

    def __init__(self, frequencies: Mapping[str, int], counts: _Counts) -> None:
        self._frequencies = frequencies
        self._total = sum(frequencies.values()) + len(frequencies) / 2 + 1
        self._counts = counts
        self._flat: Optional[Aligner] = None

    def as_json(self) -> dict[str, Any]:
        counts = [[*key, round(count, 2)] for key, count in self._counts.items() if count > 0.01]
        return {"frequencies": self._frequencies, "counts": counts}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "Aligner":
        return cls(fields["frequencies"], {tuple(row[:-1]): row[-1] for row in fields["counts"]})

    @classmethod
    def learn(cls, examples: Sequence[Parsed]) -> "Aligner":
        """By expectation maximisation: first with no regard to order, and then with trees.

        Each example is aligned by the others' counts, or a rare label would claim all its words.
        """
        usable = [(tuple(words), tree) for words, tree in examples if _fits(words, tree)]
        return cls._learn(tuple(usable[:: math.ceil(len(usable) / _MAX_EXAMPLES) or 1]))

    @classmethod
    @functools.lru_cache(maxsize=2)  # a run's parts each ask for the same one
    def _learn(cls, examples: tuple[Parsed, ...]) -> "Aligner":
        aligner = cls(Counter(word for each in examples for word in _unnamed(*each)), {})
        shares: list[_Counts] = [{} for _ in examples]
        generator = random.Random(0)
        for sweep in range(_FLAT_SWEEPS + _TREE_SWEEPS):
            if sweep == _FLAT_SWEEPS:
                aligner._flat = cls(aligner._frequencies, dict(aligner._counts))
            for index, example in enumerate(examples):
                aligner._add(shares[index], -1)
                shares[index] = (
                    aligner._flat_counts(*example, is_even=sweep == 0)
                    if sweep < _FLAT_SWEEPS
                    else aligner._tree_counts(aligner.align(*example, generator, _DRAWS))
                )
                aligner._add(shares[index], 1)
        return aligner

    def log_odds(self, words: Sequence[str], trees: Iterable[Tree]) -> list[float]:
        """For each tree, how much likelier it makes the question than chance does."""
        runs: dict[Any, Any] = {}
        odds = (self._chart(words, t, runs).whole[0, -1] if _fits(words, t) else 0 for t in trees)
        return [math.log(max(each, 1e-100)) for each in odds]

    def align(
        self,
        words: Sequence[str],
        tree: Tree,
        generator: random.Random,
        count: int = 1,
        sharpness: float = 1,
    ) -> list[Phrase]:
        """Draws alignments, if there are any. A higher `sharpness` favours the likeliest."""
        chart = self._chart(words, tree, {}) if _fits(words, tree) else None
        if chart is None or not chart.whole[0, -1] > 0:
            return []
        pick = functools.partial(_pick, generator=generator, sharpness=sharpness)
        return [_draw(chart, words, 0, len(words), pick) for _ in range(count)]

    def belongs(self, word: str, side: Iterable[str], other_side: Iterable[str]) -> bool:
        """Whether these labels can account for a word, and it isn't clearly the others'."""
        odds = (self._flat or self).word_odds
        own = 2.5 + sum(odds(label, word) for label in side)
        return 5 * own > sum(odds(label, word) for label in other_side)

    def symbols(self) -> dict[str, list[str]]:
        """For each word that is common or a sign of labels, those labels."""
        found: dict[str, list[str]] = defaultdict(list)
        for key, count in sorted(self._counts.items(), key=lambda item: -item[1]):
            if len(key) == 2 and count > max(0.15 * self._frequencies.get(key[1], 0), 0.5):
                label, word = key
                found[word] += [label] if self.word_odds(label, word) > 3 else []
        common: dict[str, list[str]] = {
            w: [] for w, count in self._frequencies.items() if count > 4
        }
        return common | {word: labels[:3] for word, labels in found.items() if labels}

    def _add(self, counts: _Counts, sign: int) -> None:
        for key, count in counts.items():
            self._counts[key] = max(self._counts.get(key, 0) + sign * count, 0)

    def _frequency(self, word: str) -> float:
        return (self._frequencies.get(word, 0) + 0.5) / self._total

    def word_odds(self, label: str, word: str) -> float:
        """How much likelier a label makes a word than chance does."""
        count, frequency = self._counts.get, self._frequency(word)
        prior = 1 / len(self._frequencies or "-") if label.startswith(UNSPELT) else frequency
        seen = count((label, word), 0) + _LABEL_PRIOR * prior
        return seen / (count((label,), 0) + _LABEL_PRIOR) / frequency

    def _count_word(
        self, counts: _Counts, labels: Sequence[str], word: str, odds: Sequence[float], share: float
    ) -> None:
        for label, each in zip(labels, odds, strict=True):
            counts[label, word] += share * each
            counts[label,] += share * each

    def _flat_counts(self, words: Sequence[str], tree: Tree, is_even: bool) -> _Counts:
        spoken = (node for node in tree.walk() if not (node.places or node.silent))
        labels = [label for node in spoken for label in node.labels]
        counts: _Counts = defaultdict(float)
        for word in _unnamed(words, tree):
            odds = [1.0 if is_even else self.word_odds(label, word) for label in labels]
            self._count_word(counts, labels, word, odds, 1 / (sum(odds) + 1))
        return counts

    def _tree_counts(self, phrases: Sequence[Phrase]) -> _Counts:
        counts: _Counts = defaultdict(float)
        for each in (each for phrase in phrases for _, each in phrase.walk()):
            labels, share = each.node.labels, 1 / len(phrases)
            for side, run in () if each.node.places else _runs_of(each):
                slot = " ".join((side, *labels))
                for last, word in zip([_EDGE, *run], [*run, _EDGE], strict=True):
                    stage = "later" if last else "first"
                    counts[slot, "after", last, word] += share
                    counts[slot, "after", last] += share
                    counts[slot, stage, "all"] += share
                    counts[slot, stage, "end"] += 0 if word else share
                for word in run:
                    odds = [self.word_odds(label, word) for label in labels]
                    self._count_word(counts, labels, word, odds, share / sum(odds))
        return counts

    def _runs(self, words: Sequence[str], slot: str, odds: Sequence[float]) -> np.ndarray:
        """The matrix of a node's own words on one side."""
        count = self._counts.get
        ends = {
            stage: (count((slot, stage, "end"), 0) + 0.5) / (count((slot, stage, "all"), 0) + 1)
            for stage in ("first", "later")
        }

        def follows(last: str, word: str, in_any_order: float) -> float:
            end = ends["later" if last else "first"]
            seen = count((slot, "after", last, word), 0)
            seen = seen / self._frequency(word) if word and seen else seen
            prior = (1 - end) * in_any_order if word else end
            return (seen + _ORDER_PRIOR * prior) / (count((slot, "after", last), 0) + _ORDER_PRIOR)

        starts, stops, product = [], [0.0], 1.0
        for index, word in enumerate(words):
            product *= follows(words[index - 1], word, odds[index]) if index else 1
            starts.append(follows(_EDGE, word, odds[index]) / product)
            stops.append(follows(word, _EDGE, 0) * product)
        matrix = np.outer([*starts, 0], stops) * _upper(len(stops))
        matrix.flat[:: len(stops) + 1] = follows(_EDGE, _EDGE, 0)
        return matrix

    def _chart(self, words: Sequence[str], node: Tree, known: dict[Any, Any]) -> _Chart:
        if node.places:
            whole = np.zeros((len(words) + 1, len(words) + 1))
            for start, end in node.places:
                whole[start, end] = _NAME_ODDS
            return _Chart(node, whole)
        if node.silent:
            return _Chart(node, np.eye(len(words) + 1))
        labels = node.labels
        sides = (_BEFORE, _AFTER, _BETWEEN)[: 1 + min(len(node.children), 2)]
        if (labels, sides) not in known:
            odds = [sum(self.word_odds(each, w) for each in labels) / len(labels) for w in words]
            known[labels, sides] = {
                s: self._runs(words, " ".join((s, *labels)), odds) for s in sides
            }
        runs = known[labels, sides]
        if not node.children:
            is_said = labels[0].startswith(UNSPELT)
            return _Chart(node, runs[_BEFORE] * (_upper(len(words) + 1) if is_said else 1))
        children = [self._chart(words, child, known) for child in node.children]
        subsets: dict[int, Any] = {1 << index: child.whole for index, child in enumerate(children)}
        everyone = (1 << len(children)) - 1
        for bits in range(1, everyone + 1):
            if bits not in subsets:
                subsets[bits] = sum(
                    subsets[bits ^ 1 << index] @ runs[_BETWEEN] @ child.whole
                    for index, child in enumerate(children)
                    if bits >> index & 1
                )
        whole = runs[_BEFORE] @ subsets[everyone] @ runs[_AFTER]
        return _Chart(node, whole, runs, children, subsets)


def _runs_of(phrase: Phrase) -> list[tuple[str, list[str]]]:
    runs: list[list[str]] = [[]]
    for part in phrase.parts:
        if isinstance(part, str):
            runs[-1].append(part)
        else:
            runs.append([])
    return list(zip([_BEFORE, *[_BETWEEN] * (len(runs) - 2), _AFTER], runs, strict=False))


def _draw(chart: _Chart, words: Sequence[str], start: int, end: int, pick: Any) -> Phrase:
    if not chart.children:
        return Phrase(chart.node, tuple(words[start:end]))
    runs, size, bits = chart.runs, len(words) + 1, max(chart.subsets)
    inner = runs[_BEFORE][start, :, None] * chart.subsets[bits] * runs[_AFTER][:, end]
    first, last = divmod(pick(inner.ravel()), size)
    parts: list[Union[str, int]] = list(words[last:end])
    children: dict[int, Phrase] = {}
    # From the right: the last child, where it starts, and where the others end.
    while len(left := [i for i in range(len(chart.children)) if bits >> i & 1]) > 1:
        weights = [
            chart.subsets[bits ^ 1 << i][first, :, None]
            * runs[_BETWEEN]
            * chart.children[i].whole[:, last]
            for i in left
        ]
        choice, place = divmod(pick(np.ravel(weights)), size * size)
        index, (others_end, begins) = left[choice], divmod(place, size)
        children[index] = _draw(chart.children[index], words, begins, last, pick)
        parts[:0] = [*words[others_end:begins], index]
        bits, last = bits ^ 1 << index, others_end
    children[left[0]] = _draw(chart.children[left[0]], words, first, last, pick)
    parts[:0] = [*words[start:first], left[0]]
    return Phrase(chart.node, tuple(parts), tuple(children[i] for i in sorted(children)))
