import functools
from pathlib import Path
from typing import Any, Optional

import numpy as np

from my_library.confidence.parsing import ParseRater
from my_library.inference.inputs import Input, extended_id, read_question
from my_library.inference.parsing import Parsing
from my_library.inference.questions import QuestionRecords
from my_library.inference.records import JsonDict
from my_library.inference.search import Hypothesis, search
from my_library.languages import create_language
from my_library.runtime import folders
from my_library.runtime._model import ExportedModel, Graph, padded

_HIDDEN = np.float32(-1e30)
_GROWTH_BEFORE_PRUNING = 600  # cached steps, over the batch


@functools.cache
def _itself(sentences: int, width: int) -> np.ndarray:
    return np.tile(np.where(np.eye(width, dtype=bool), 0, _HIDDEN), (sentences, 1))


@functools.cache
def _earlier(count: int) -> np.ndarray:
    return np.where(np.tri(count, dtype=bool), 0, _HIDDEN)


class _Steps:
    """A hypothesis sees its ancestors in the cache through a mask, so no cache is reordered."""

    def __init__(self, decoder: Graph, source: dict[str, np.ndarray]) -> None:
        self._decoder = decoder
        self._inputs = {name: each for name, each in source.items() if name.startswith("source_")}
        self._caches = [n.replace("source", "past") for n in source if n.startswith("source_cache")]
        for name in self._caches:
            self._inputs[name] = source[name.replace("past", "source")][:, :, :0]
        self._ancestors = np.zeros((len(source["mask"]), 0), np.float32)  # (batch * beam, cached)
        self._position = self._size_when_pruned = 0

    def _run(self, ids: np.ndarray, positions: int, visible: np.ndarray) -> JsonDict:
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

    def through(self, ids: list[int]) -> JsonDict:
        """Takes a lone hypothesis through these ids in one step."""
        visible = np.concatenate([self._ancestors.repeat(len(ids), 0), _earlier(len(ids))], 1)
        self._ancestors = visible[-1:]
        return self._run(np.array([ids], np.int64), len(ids), visible[None, None])

    def keep_hypotheses(self, rows: np.ndarray) -> None:
        self._ancestors = self._ancestors.take(rows, 0)

    def keep_sentences(self, sentences: np.ndarray) -> None:
        kept = (name for name in self._inputs if name.startswith(("source_", "past_")))
        self._inputs = {name: self._inputs[name][sentences] for name in kept}


class Parser(QuestionRecords, ExportedModel):
    """An exported parser. Its results are those of the "semantic_parser" predictor."""

    def __init__(
        self, folder: Path, manifest: dict[str, Any], threads: Optional[int], given: dict[str, Any]
    ) -> None:
        super().__init__(folder, manifest, threads)
        # One question's step is over before a second thread has woken.
        self._decoder = Graph(folder / folders.DECODER, threads=1)
        self._batch_decoder = Graph(folder / folders.DECODER, threads)
        self._language, writing = (
            create_language(name, settings | given, str(folder))
            for name, settings in manifest["languages"]
        )
        tokens = dict(enumerate(manifest["target_tokens"]))
        self._target_ids = {token: index for index, token in tokens.items()}
        self._parsing = Parsing(writing, self._target_ids, tokens, **manifest["settings"])
        self._parsing.use(ParseRater.load(str(folder)))

    def _instance(self, text: str) -> Input:
        with self._lock:
            return read_question(text, self._language, self._splitter, self._manifest["in_pieces"])

    def _positions(self, instances: list[Input]) -> dict[str, np.ndarray]:
        copyables = (each.metadata["copyable"] for each in instances)
        ids = [[extended_id(t, self._target_ids, tokens) for t in tokens] for tokens in copyables]
        places = padded([each.positions for each in instances])
        return {"source_copy_ids": padded(ids), "copy_positions": places}

    def _search(
        self, encoded: dict[str, np.ndarray], metadata: list[JsonDict]
    ) -> list[list[Hypothesis]]:
        manifest, parsing = self._manifest, self._parsing
        steps = _Steps(self._batch_decoder if len(metadata) > 4 else self._decoder, encoded)
        return search(
            steps,
            np.full(len(metadata), manifest["start_id"], np.int64),
            manifest["settings"]["end_id"],
            manifest["beam_size"],
            manifest["settings"]["max_steps"],
            parsing.constraint(metadata),
            parsing.beam_margin,
            lambda ids: steps.through(ids)["log_probs"][0],
        )

    def _decode(self, encoded: dict[str, np.ndarray], metadata: list[JsonDict]) -> list[JsonDict]:
        outputs, parsing, beams = [], self._parsing, self._search(encoded, metadata)
        for row, (found, question) in enumerate(zip(beams, metadata, strict=True)):
            beam, chosen, evidence = parsing.read(found, question)
            rating, alternatives = parsing.rate(evidence), parsing.describe(beam)
            outputs.append({"query": chosen.query, "alternatives": alternatives, "rating": rating})
            if question.get("wants_attention"):
                alone = {name: each[row : row + 1] for name, each in encoded.items()}
                weights = self._attention(alone, chosen.hypothesis.ids)
                outputs[-1]["attention"] = {"target": chosen.units, "weights": weights}
        return outputs

    def _attention(self, source: dict[str, np.ndarray], ids: list[int]) -> list[list[float]]:
        """How the last layer's heads, averaged, weigh the source for each id."""
        outputs = _Steps(self._decoder, source).through([self._manifest["start_id"], *ids])
        last_keys = [each for name, each in source.items() if name.startswith("source_cache")][-2]
        keys = last_keys[0][:, source["mask"][0]]  # (heads, source, head_dim)
        queries = outputs["queries"][0, :-1].reshape(len(ids), len(keys), keys.shape[2])
        scores = np.einsum("thd,hsd->hts", queries, keys) / keys.shape[2] ** 0.5
        weights = np.exp(scores - scores.max(2, keepdims=True))
        return (weights / weights.sum(2, keepdims=True)).mean(0).tolist()
