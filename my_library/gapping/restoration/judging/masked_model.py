"""Asks a masked language model what could stand in a place. It needs no torch."""

import functools
import math
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Optional

import numpy as np

GRAPH, TOKENIZER = "model.onnx", "tokenizer.json"
# Russian letters, digits and punctuation, and enough Latin to spell a name.
NEEDED = re.compile(r"(?:▁|##)?(?:[а-яёА-ЯЁ]*|[ -@\[-`{-~«»—–…№“”„]+|[A-Za-z]{1,2})")
_LEAST_CHANCE = math.exp(-30)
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


class Network(NamedTuple):
    tokenizer: Any
    # From a text's `ids` and some `places` in it, to the `log_probabilities` of the kept pieces.
    run: Callable[[dict[str, np.ndarray]], dict[str, np.ndarray]]


def own_network(folder: Path, pieces: Pieces, threads: Optional[int] = None) -> Network:
    """That of a judge which shares no encoder with its tagger. It reads the kept pieces alone."""
    # Here, since a model without a judge needs neither.
    from tokenizers import Tokenizer

    from my_library.common.onnx_graphs import Graph

    graph, places_of = Graph(folder / GRAPH, threads), _places_among(pieces)
    return Network(
        Tokenizer.from_file(str(folder / TOKENIZER)),
        lambda inputs: graph(inputs | {"ids": np.array([places_of(inputs["ids"][0].tolist())])}),
    )


def _places_among(pieces: Pieces) -> Callable[[Sequence[int]], list[int]]:
    places = {piece: place for place, piece in enumerate(pieces.kept)}
    return lambda ids: [places.get(each, places[pieces.unknown]) for each in ids]


class MaskedModel:
    def __init__(self, network: Network, pieces: Pieces) -> None:
        self._network, self.pieces, self._places_of = network, pieces, _places_among(pieces)
        self._classes = {name: np.array(places) for name, places in pieces.classes.items()}
        self.guess = functools.lru_cache(_GUESSES_KEPT)(self._guess)

    def _guess(self, before: str, hidden: str, after: str) -> Guess:
        """With nothing `hidden`, one unknown word stands between the two texts."""
        tokenizer, pieces = self._network.tokenizer, self.pieces
        left, middle, right = (
            tokenizer.encode(each, add_special_tokens=False).ids for each in (before, hidden, after)
        )
        left, right = [pieces.start, *left[-_MOST_PIECES_BESIDE:]], right[:_MOST_PIECES_BESIDE]
        middle, rest = middle[:_MOST_PIECES_HIDDEN], middle[_MOST_PIECES_HIDDEN:]
        masks = [pieces.mask] * max(len(middle), 1)
        ids = [*left, *masks, *rest[:_MOST_PIECES_HIDDEN], *right, pieces.end]
        inputs = {"ids": np.array([ids]), "places": len(left) + np.arange(len(masks))}
        found = self._network.run(inputs)["log_probabilities"]  # (masks, kept pieces)
        first = np.exp(found[0])
        return Guess(
            found[range(len(middle)), self._places_of(middle)].tolist(),
            {name: math.log(first[at].sum() + _LEAST_CHANCE) for name, at in self._classes.items()},
        )
