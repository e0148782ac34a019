"""An exported decoder's steps, for the beam search."""

import functools
from typing import Any

import numpy as np

from my_library.common.onnx_graphs import Graph

_HIDDEN = np.float32(-1e30)
_GROWTH_BEFORE_PRUNING = 600  # cached steps, over the batch


@functools.cache
def _itself(sentences: int, width: int) -> np.ndarray:
    return np.tile(np.where(np.eye(width, dtype=bool), 0, _HIDDEN), (sentences, 1))


@functools.cache
def _earlier(count: int) -> np.ndarray:
    return np.where(np.tri(count, dtype=bool), 0, _HIDDEN)


class Steps:
    """A hypothesis sees its ancestors in the cache through a mask, so no cache is reordered."""

    def __init__(self, decoder: Graph, source: dict[str, np.ndarray]) -> None:
        self._decoder = decoder
        self._inputs = {name: each for name, each in source.items() if name.startswith("source_")}
        self._caches = [n.replace("source", "past") for n in source if n.startswith("source_cache")]
        for name in self._caches:
            self._inputs[name] = source[name.replace("past", "source")][:, :, :0]
        self._ancestors = np.zeros((len(source["mask"]), 0), np.float32)  # (batch * beam, cached)
        self._position = self._size_when_pruned = 0

    def _run(self, ids: np.ndarray, positions: int, visible: np.ndarray) -> dict[str, Any]:
        places = np.arange(self._position, self._position + positions, dtype=np.int64)
        self._inputs.update(ids=ids, positions=places, visible=visible)
        outputs = self._decoder(self._inputs)
        self._position += positions
        for name in self._caches:
            self._inputs[name] = outputs[f"next_{name}"]
        return outputs

    def step(self, last_ids: np.ndarray) -> np.ndarray:
        count, width = last_ids.shape
        if count * (self._ancestors.shape[1] - self._size_when_pruned) >= _GROWTH_BEFORE_PRUNING:
            self._prune(count)
        self._ancestors = np.concatenate([self._ancestors, _itself(count, width)], 1)
        return self._run(last_ids, 1, self._ancestors.reshape(count, 1, width, -1))["log_probs"]

    def _prune(self, count: int) -> None:
        """Forgets the cached steps that are no hypothesis's ancestors, which most soon are."""
        cached = self._ancestors.shape[1]
        ancestors = self._ancestors.reshape(count, -1, cached)
        unseen = ancestors.max(1) < 0
        self._size_when_pruned = size = cached - int(unseen.sum(1).min())
        kept = unseen.argsort(kind="stable")[:, None, :size]  # (batch, 1, size)
        self._ancestors = np.take_along_axis(ancestors, kept, 2).reshape(-1, size)
        _, heads, _, head_dim = self._inputs[self._caches[0]].shape
        rows = kept + cached * np.arange(count * heads).reshape(count, heads, 1)
        for name in self._caches:
            self._inputs[name] = self._inputs[name].reshape(-1, head_dim).take(rows, 0)

    def through(self, ids: list[int]) -> np.ndarray:
        return self.outputs_along(ids)["log_probs"][0]

    def outputs_along(self, ids: list[int]) -> dict[str, Any]:
        """Takes a lone hypothesis through these ids in one step."""
        visible = np.concatenate([self._ancestors.repeat(len(ids), 0), _earlier(len(ids))], 1)
        self._ancestors = visible[-1:]
        return self._run(np.array([ids], np.int64), len(ids), visible[None, None])

    def keep_hypotheses(self, rows: np.ndarray) -> None:
        self._ancestors = self._ancestors.take(rows, 0)

    def keep_sentences(self, sentences: np.ndarray) -> None:
        kept = (name for name in self._inputs if name.startswith(("source_", "past_")))
        self._inputs = {name: self._inputs[name][sentences] for name in kept}
