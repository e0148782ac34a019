"""What both kinds of exported model do: index a batch, and encode it."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Optional

import numpy as np

from my_library.common.onnx_graphs import Graph, padded
from my_library.common.pieces import Input, PieceSplitter, windows
from my_library.common.records import Prepared
from my_library.runtime import folders

# More would no longer fit in the processor's cache.
_PIECES_AT_ONCE = 512


def _lengthened(vectors: np.ndarray, length: int) -> np.ndarray:
    return np.pad(vectors, ((0, 0), (0, length - vectors.shape[1]), (0, 0)))


class OnnxBackend:
    def __init__(self, folder: Path, manifest: dict[str, Any], threads: Optional[int]) -> None:
        self._manifest = manifest
        self._splitter = PieceSplitter()
        if manifest["markers"]:
            from tokenizers import Tokenizer

            tokenizer = Tokenizer.from_file(str(folder / folders.TOKENIZER))
            self._splitter = PieceSplitter(tokenizer, manifest["markers"])
        has_embedder = folders.EMBEDDER in manifest["files"]
        self._embedder: Optional[Callable[[dict], dict]] = (
            Graph(folder / folders.EMBEDDER, threads) if has_embedder else None
        )
        self._encoder = Graph(folder / folders.ENCODER, threads)
        self.about = manifest["about"]
        # In 8 bits, a tensor has one scale, and so each input would sway the others' results.
        self.max_batch = 1 if manifest["precision"] == "int8" else 10**6

    def _prepared(self, read: Input) -> Prepared:
        return Prepared(read.pieces.texts, read.metadata, read)

    def _encode(self, instances: list[Input], more: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
        mask = padded([[1] * len(each.marks) for each in instances]).astype(bool)
        inputs = {"mask": mask} | more
        for number, index in enumerate(self._manifest["indexers"]):
            ids = padded([self._ids(each, index) for each in instances])
            inputs[f"tokens_{number}"] = ids if index["ids"] else self._embed(ids, mask)
        return inputs | self._encoder(inputs)

    @staticmethod
    def _ids(instance: Input, index: dict[str, Any]) -> Sequence[Any]:
        if not index["ids"]:
            return instance.pieces.ids
        features = instance.marks if index["of_marks"] else instance.pieces.texts
        texts = (index["default"] if each is None else each for each in features)
        return [
            index["ids"].get(t.lower() if index["lowercase"] else t, index["unknown"])
            for t in texts
        ]

    def _embed(self, ids: np.ndarray, mask: np.ndarray) -> np.ndarray:
        assert self._embedder is not None
        limit = self._manifest["max_length"]
        count, length = ids.shape
        if length <= limit and (count == 1 or ids.size <= _PIECES_AT_ONCE):
            return self._embedder({"ids": ids, "mask": mask})["vectors"]
        if length <= limit:
            groups = np.array_split(np.arange(count), min(ids.size // _PIECES_AT_ONCE + 1, count))
            widths = [mask[group].sum(1).max() for group in groups]
            found = (
                self._embed(ids[g, :w], mask[g, :w]) for g, w in zip(groups, widths, strict=True)
            )
            return np.concatenate([_lengthened(each, length) for each in found])
        rows = []
        for row, real in zip(ids, mask, strict=True):
            parts = [
                self._embed(row[None, places], real[None, places])[0, kept]
                for places, kept in windows(real.sum(), limit)
            ]
            rows.append(_lengthened(np.concatenate(parts)[None], length))
        return np.concatenate(rows)
