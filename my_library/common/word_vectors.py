"""A frozen encoder's vectors for words and names, and the graph that a language makes of them."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Optional

import numpy as np

from my_library.common.lexicon import Lexicon
from my_library.common.pieces import PieceSplitter, windows

_MOST_NAMES_KEPT, _TEXTS_AT_ONCE, _PIECES_IN_A_NAME = 100_000, 64, 12


class Graph(NamedTuple):
    """A question's words, and then the names that it may refer to."""

    vectors: Sequence[np.ndarray]  # a row for each node: its static vector, then its contextual one
    traits: np.ndarray  # (nodes, traits)
    places: np.ndarray  # (nodes,): a word's place in the question from 1, and 0 for a name
    relations: np.ndarray  # (nodes, nodes): the kind of each pair
    links: np.ndarray  # (words, names, measures): how alike each word and each name are


def as_arrays(graphs: Sequence[Graph]) -> dict[str, np.ndarray]:
    """A padded batch."""
    shape = len(graphs), max(len(each.places) for each in graphs)
    vectors = np.zeros((*shape, len(graphs[0].vectors[0])), np.float32)
    traits = np.zeros((*shape, graphs[0].traits.shape[1]), np.float32)
    links = np.zeros((*shape, shape[1], graphs[0].links.shape[2]), np.float32)
    places, relations = np.zeros(shape, np.int64), np.zeros((*shape, shape[1]), np.int64)
    for row, graph in enumerate(graphs):
        size, words = len(graph.places), len(graph.links)
        vectors[row, :size], traits[row, :size] = graph.vectors, graph.traits
        places[row, :size], relations[row, :size, :size] = graph.places, graph.relations
        links[row, :words, words:size] = graph.links
        links[row, words:size, :words] = graph.links.swapaxes(0, 1)
    mask = np.arange(shape[1]) < np.array([[len(each.places)] for each in graphs])
    arrays: dict[str, np.ndarray] = {
        "vectors": vectors,
        "traits": traits,
        "places": places,
        "relations": relations,
    }
    return arrays | {"links": links, "mask": mask}


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-6)


class WordVectors:
    """`table` is the encoder's embeddings. `run` takes a batch of those, with no padding."""

    def __init__(
        self,
        splitter: PieceSplitter,
        table: np.ndarray,
        run: Callable[[np.ndarray], np.ndarray],
        max_length: int,
        lexicon: Optional[Lexicon] = None,
        questions_kept: int = 100,
    ) -> None:
        self.lexicon = lexicon
        self.splitter, self.table, self._run = splitter, table, run
        self._max_length = max_length
        self._centre = table[::29].mean(0, dtype=np.float32)
        self._names: dict[str, np.ndarray] = {}
        self._questions: dict[tuple[str, ...], np.ndarray] = {}
        self._questions_kept = questions_kept
        self.static = functools.lru_cache(_MOST_NAMES_KEPT)(self._static)

    def _static(self, text: str) -> np.ndarray:
        """It costs no more than a look-up, and tells synonyms as well as the whole encoder does."""
        ids = self.splitter.split(text.split() or ["?"]).ids[1:-1]
        return unit(self.table[np.array(ids)].mean(0, dtype=np.float32) - self._centre)

    def _encode(self, texts: Sequence[Any]) -> np.ndarray:
        return self._run(self.table[np.array(texts)].astype(np.float32))

    def _encode_all(self, texts: Sequence[Any]) -> list[np.ndarray]:
        """Texts of one length share a batch, so that none is padded."""
        found: dict[int, np.ndarray] = {}
        for length in set(map(len, texts)):
            alike = [place for place, each in enumerate(texts) if len(each) == length]
            for start in range(0, len(alike), _TEXTS_AT_ONCE):
                batch = alike[start : start + _TEXTS_AT_ONCE]
                found.update(zip(batch, self._encode([texts[i] for i in batch]), strict=True))
        return [found[place] for place in range(len(texts))]

    def in_context(self, questions: Sequence[tuple[str, ...]]) -> list[np.ndarray]:
        """Both vectors of each word, or phrase, of each question: (words, 2 * width)."""
        if len(self._questions) > self._questions_kept:
            self._questions.clear()
        new = {q: self.splitter.split(q) for q in questions if q not in self._questions}
        parts = {q: [*windows(len(pieces.ids), self._max_length)] for q, pieces in new.items()}
        texts = [np.array(new[q].ids)[places] for q in new for places, _ in parts[q]]
        encoded = iter(self._encode_all(texts))
        for words, pieces in new.items():
            found = np.concatenate([next(encoded)[kept] for _, kept in parts[words]])
            means = unit(np.array([found[start:end].mean(0) for start, end in pieces.word_spans]))
            self._questions[words] = np.hstack([list(map(self.static, words)), means]).astype("f2")
        return [self._questions[each] for each in questions]

    def of_names(self, names: Sequence[str]) -> list[np.ndarray]:
        """Both vectors of each name, read by itself."""
        if len(self._names) > _MOST_NAMES_KEPT:
            self._names.clear()
        ids = {
            n: self.splitter.split(n.split() or ["?"]).ids for n in names if n not in self._names
        }
        texts = [[*each[:-1][:_PIECES_IN_A_NAME], each[-1]] for each in ids.values()]
        for name, found in zip(ids, self._encode_all(texts), strict=True):
            mean = unit(found[1:-1].mean(0))
            self._names[name] = np.hstack([self.static(name), mean]).astype("f2")
        return [self._names[name] for name in names]
