"""The checker reads a question beside each candidate's reading, and says whether they agree."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Optional

import numpy as np

from my_library.common.lexicon import Lexicon
from my_library.common.pieces import PieceSplitter
from my_library.common.word_vectors import WordVectors
from my_library.data.assets import ASSETS_FOLDER
from my_library.languages.base import Comparison

# A checker that reads other traits would have another number.
FOLDER = Path(ASSETS_FOLDER, "checker_2")
GRAPH = "checker.onnx"
_UNACCOUNTED, _PIECES_IN_A_WORD = 0.5, 4
_LEXICON_TRAITS = 4


class Verdict(NamedTuple):
    signs: dict[str, float]
    unaccounted: Sequence[str]  # the question's words that nothing in the reading answers to


class Text(NamedTuple):
    """A comparison in pieces."""

    ids: np.ndarray
    traits: np.ndarray  # (pieces, traits)
    question_length: int  # with its markers
    starts: np.ndarray  # the first piece of each of the question's words


def _by_lexicon(comparison: Comparison, lexicon: Lexicon) -> np.ndarray:
    """How well the other side answers each word, and whether another name would do better."""
    asked, _, read, _, names, are_used = comparison
    of_read = lexicon.vectors(read)
    to_names, across = (lexicon.likeness(asked, each) for each in (lexicon.vectors(names), of_read))
    best, best_used = to_names.max(1), (to_names * are_used).max(1)
    traits = np.zeros((len(asked) + len(read), _LEXICON_TRAITS), np.float16)
    traits[:, 0] = np.concatenate([across.max(1), across.max(0)])
    traits[:, 1] = np.concatenate([lexicon.vectors(asked).any(1), of_read.any(1)])
    traits[: len(asked), 2:] = np.stack([best_used, 2 * (best - best_used)], 1)
    return traits


def as_text(comparison: Comparison, splitter: PieceSplitter, lexicon: Lexicon) -> Text:
    size, of_words = len(comparison.asked), _by_lexicon(comparison, lexicon)
    of_words = np.pad(np.hstack([comparison.traits, of_words]), [(0, 1), (0, 0)])
    pieces = splitter.split([*comparison.asked, *comparison.read])
    kept = [
        (pieces.ids[place], word)
        for word, (start, end) in enumerate(pieces.word_spans)
        for place in range(start, min(end, start + _PIECES_IN_A_WORD))
    ]
    asked = sum(word < size for _, word in kept)
    start, end = (splitter.markers.start, -1), (splitter.markers.end, -1)
    ids, words = np.array([start, *kept[:asked], end, *kept[asked:]]).T
    starts = np.unique(words[1 : asked + 1], return_index=True)[1] + 1
    return Text(ids.astype(np.int32), of_words[words], asked + 2, starts)


def as_arrays(texts: Sequence[Text], table: np.ndarray) -> dict[str, np.ndarray]:
    """A padded batch."""
    shape = len(texts), max(len(each.ids) for each in texts)
    ids, traits = np.zeros(shape, np.int32), np.zeros((*shape, texts[0].traits.shape[1]), "f4")
    for row, each in enumerate(texts):
        ids[row, : len(each.ids)], traits[row, : len(each.ids)] = each.ids, each.traits
    places = np.arange(shape[1])
    return {
        "embedded": table[ids].astype(np.float32, copy=False),
        "traits": traits,
        "sides": (places >= np.array([[each.question_length] for each in texts])).astype(np.int64),
        "mask": places < np.array([[len(each.ids)] for each in texts]),
    }


class Checker:
    def __init__(self, path: Path) -> None:
        from my_library.common.onnx_graphs import Graph  # only a model that has one needs ONNX

        self._path, self._graph = path, Graph(path, threads=None)

    def __reduce__(self) -> tuple:
        return Checker, (self._path,)

    @classmethod
    def of(cls, folder: Optional[str]) -> Optional["Checker"]:
        path = Path(folder or "", FOLDER, GRAPH)
        return cls(path) if folder and path.exists() else None

    def verdicts(self, comparisons: Sequence[Comparison], vectors: WordVectors) -> list[Verdict]:
        assert vectors.lexicon is not None
        texts = [as_text(each, vectors.splitter, vectors.lexicon) for each in comparisons]
        outputs = self._graph(as_arrays(texts, vectors.table))
        chances = (1 + np.tanh(outputs["unaccounted"] / 2)) / 2  # (candidates, pieces)
        found = []
        for each, text, log_odds, own in zip(
            comparisons, texts, outputs["agrees"], chances, strict=True
        ):
            doubted = dict(
                zip(
                    each.asked[each.earlier :],
                    own[text.starts[each.earlier :]].tolist(),
                    strict=True,
                )
            )
            signs = {
                "checker_agrees": float(np.clip(log_odds, -8, 8)) / 2,
                "checker_unaccounted": max(doubted.values(), default=0.0),
            }
            found.append(Verdict(signs, [w for w, each in doubted.items() if each > _UNACCOUNTED]))
        return found
