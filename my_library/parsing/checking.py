"""The checker reads a question beside each candidate's reading, and says whether they agree."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Optional

import numpy as np

from my_library.common.word_vectors import as_arrays
from my_library.data.assets import ASSETS_FOLDER
from my_library.languages.base import Comparison

# A checker that reads other traits would have another number.
FOLDER = Path(ASSETS_FOLDER, "checker_1")
GRAPH = "checker.onnx"
_UNACCOUNTED = 0.5


class Verdict(NamedTuple):
    signs: dict[str, float]
    unaccounted: Sequence[str]  # the question's words that nothing in the reading answers to


class Checker:
    def __init__(self, path: Path) -> None:
        from my_library.common.onnx_graphs import Graph  # only a model that has one needs ONNX

        self._path, self._graph = path, Graph(path, threads=1)

    def __reduce__(self) -> tuple:
        return Checker, (self._path,)

    @classmethod
    def of(cls, folder: Optional[str]) -> Optional["Checker"]:
        path = Path(folder or "", FOLDER, GRAPH)
        return cls(path) if folder and path.exists() else None

    def verdicts(self, comparisons: Sequence[Comparison]) -> list[Verdict]:
        outputs = self._graph(as_arrays([each.graph for each in comparisons]))
        chances = (1 + np.tanh(outputs["unaccounted"] / 2)) / 2  # (candidates, nodes)
        found = []
        for (_, words), log_odds, own in zip(comparisons, outputs["agrees"], chances, strict=True):
            doubted = {word: float(own[place]) for place, word in words.items()}
            signs = {
                "checker_agrees": float(np.clip(log_odds, -8, 8)) / 2,
                "checker_unaccounted": max(doubted.values(), default=0.0),
            }
            found.append(Verdict(signs, [w for w, each in doubted.items() if each > _UNACCOUNTED]))
        return found
