"""One copy of a RoBERTa, which tags with its adapters on and guesses words with them off."""

from pathlib import Path
from typing import Optional

import numpy as np

from my_library.common.onnx_graphs import Graph
from my_library.runtime import folders

# The layers that the tagger reads, and then the rest with the head for masked words.
LOWER, UPPER = "lower.onnx", "upper.onnx"
POSITIONS = "positions.npy"


class SharedEncoder:
    def __init__(self, folder: Path, threads: Optional[int]) -> None:
        self._lower, self._upper = (Graph(folder / name, threads) for name in (LOWER, UPPER))
        # Mapped, only the rows of the pieces that are met take memory.
        self._table = np.load(folder / folders.EMBEDDINGS, mmap_mode="r")
        self._positions = np.load(folder / POSITIONS)

    def _read(self, ids: np.ndarray, mask: np.ndarray, is_adapted: bool) -> dict[str, np.ndarray]:
        embedded = self._table[ids] + self._positions[: ids.shape[1]]
        inputs = {"embedded": embedded, "mask": mask.astype(np.int32)}
        return inputs | self._lower(inputs | {"is_adapted": np.array(is_adapted)})

    def embed(self, inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The tagger's `vectors`, for `ids` and their `mask`."""
        return self._read(inputs["ids"], inputs["mask"], is_adapted=True)

    def guess(self, inputs: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        """The `log_probabilities` of the pieces in some `places`, for one text's `ids`."""
        read = self._read(inputs["ids"], np.ones_like(inputs["ids"]), is_adapted=False)
        return self._upper(read | {"places": inputs["places"]})
