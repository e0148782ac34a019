"""Asks a masked language model what could stand in a place. It needs no torch."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Optional

import numpy as np

GRAPH, TOKENIZER = "model.onnx", "tokenizer.json"
_MOST_PIECES_BESIDE = 32
_MOST_PIECES_HIDDEN = 8
_GUESSES_KEPT = 4096  # training comes back to each gap, once the forms are learnt


class Pieces(NamedTuple):
    """The model keeps only those that Russian text needs."""

    kept: list[int]  # their ids in the tokenizer
    start: int
    end: int
    mask: int
    unknown: int
    classes: dict[str, list[int]]  # the places in `kept` of the words of each class, such as verbs


class Guess(NamedTuple):
    pieces: list[float]  # the log probability of each piece that was hidden
    classes: Mapping[str, float]  # that of each class, in the first hidden place


class MaskedModel:
    def __init__(self, folder: Path, pieces: Pieces, threads: Optional[int] = None) -> None:
        # Here, since a model without a judge needs neither.
        from tokenizers import Tokenizer

        from my_library.common.onnx_graphs import Graph

        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._graph, self._pieces = Graph(folder / GRAPH, threads), pieces
        self._places = {piece: place for place, piece in enumerate(pieces.kept)}
        self.guess = functools.lru_cache(_GUESSES_KEPT)(self._guess)

    def _guess(self, before: str, hidden: str, after: str) -> Guess:
        """With nothing `hidden`, one unknown word stands between the two texts."""
        tokenizer, pieces = self._tokenizer, self._pieces
        left, middle, right = (
            tokenizer.encode(each, add_special_tokens=False).ids for each in (before, hidden, after)
        )
        left, right = [pieces.start, *left[-_MOST_PIECES_BESIDE:]], right[:_MOST_PIECES_BESIDE]
        middle, rest = middle[:_MOST_PIECES_HIDDEN], middle[_MOST_PIECES_HIDDEN:]
        masks = [pieces.mask] * max(len(middle), 1)
        ids = self._kept([*left, *masks, *rest[:_MOST_PIECES_HIDDEN], *right, pieces.end])
        inputs = {"ids": np.array([ids]), "places": len(left) + np.arange(len(masks))}
        found = self._graph(inputs)["log_probabilities"]  # (masks, kept pieces)
        return Guess(
            found[range(len(middle)), self._kept(middle)].tolist(),
            {
                name: float(np.logaddexp.reduce(found[0, places], initial=-30))
                for name, places in pieces.classes.items()
            },
        )

    def _kept(self, ids: Sequence[int]) -> list[int]:
        return [self._places.get(each, self._places[self._pieces.unknown]) for each in ids]
