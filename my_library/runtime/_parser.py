import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

import numpy as np

from my_library.common.lexicon import Lexicon
from my_library.common.onnx_graphs import Graph, padded
from my_library.common.records import Prepared
from my_library.common.word_vectors import WordVectors, as_arrays
from my_library.data.assets import TrainedFolder
from my_library.languages import Language, create_language
from my_library.parsing.decoding import Decoding, SearchSettings
from my_library.parsing.inputs import extended_id, read_graph, read_question
from my_library.parsing.parser import Parser
from my_library.runtime import folders
from my_library.runtime._model import OnnxBackend
from my_library.runtime._steps import Steps

_Arrays = dict[str, np.ndarray]


class _Backend(OnnxBackend):
    def __init__(
        self, folder: Path, manifest: dict[str, Any], threads: Optional[int], language: Language
    ) -> None:
        super().__init__(folder, manifest, threads)
        # One question's step is over before a second thread has woken.
        self._decoder = Graph(folder / folders.DECODER, threads=1)
        self._batch_decoder = Graph(folder / folders.DECODER, threads)
        self._language = language
        self._target_ids = {token: i for i, token in enumerate(manifest["target_tokens"])}

    def prepare(self, text: str) -> Prepared:
        in_pieces = self._manifest["in_pieces"]
        return self._prepared(read_question(text, self._language, self._splitter, in_pieces))

    def prepare_follow_up(self, text: str, view: Any) -> Prepared:
        return self.prepare(text)

    def encode(self, batch: Sequence[Prepared]) -> _Arrays:
        return self._encode([each.features for each in batch], self._copying(batch))

    def _copying(self, batch: Sequence[Prepared]) -> _Arrays:
        copyables = (each.metadata["copyable"] for each in batch)
        ids = [[extended_id(t, self._target_ids, tokens) for t in tokens] for tokens in copyables]
        places = padded([each.features.positions for each in batch])
        return {"source_copy_ids": padded(ids), "copy_positions": places}

    def steps(self, encoded: _Arrays) -> Steps:
        return Steps(self._batch_decoder if len(encoded["mask"]) > 4 else self._decoder, encoded)

    def attention(self, encoded: _Arrays, row: int, ids: Sequence[int]) -> list[list[float]]:
        source = {name: each[row : row + 1] for name, each in encoded.items()}
        outputs = Steps(self._decoder, source).outputs_along([self._manifest["start_id"], *ids])
        last_keys = [each for name, each in source.items() if name.startswith("source_cache")][-2]
        keys = last_keys[0][:, source["mask"][0]]  # (heads, source, head_dim)
        queries = outputs["queries"][0, :-1].reshape(len(ids), len(keys), keys.shape[2])
        scores = np.einsum("thd,hsd->hts", queries, keys) / keys.shape[2] ** 0.5
        weights = np.exp(scores - scores.max(2, keepdims=True))
        return (weights / weights.sum(2, keepdims=True)).mean(0).tolist()


class _PointingBackend(_Backend):
    def __init__(
        self, folder: Path, manifest: dict[str, Any], threads: Optional[int], language: Language
    ) -> None:
        super().__init__(folder, manifest, threads, language)
        table, embedder = np.load(folder / folders.EMBEDDINGS, mmap_mode="r"), self._embedder
        assert embedder is not None
        self._vectors = WordVectors(
            self._splitter,
            np.asarray(table),
            lambda embedded: embedder({"embedded": embedded})["vectors"],
            manifest["max_length"],
            Lexicon.of(folder),
        )

    def prepare(self, text: str) -> Prepared:
        return self.prepare_follow_up(text, None)

    def prepare_follow_up(self, text: str, view: Any) -> Prepared:
        read, _ = read_graph(text, self._language, self._vectors, None, view)
        return Prepared(read.metadata["words"], read.metadata, read)

    def encode(self, batch: Sequence[Prepared]) -> _Arrays:
        inputs = as_arrays([each.features.graph for each in batch]) | self._copying(batch)
        return inputs | self._encoder(inputs)


def load_parser(
    folder: Path, manifest: dict[str, Any], threads: Optional[int], given: dict[str, Any]
) -> Parser:
    given = {k: os.fspath(v) if isinstance(v, os.PathLike) else v for k, v in given.items()}
    kept = [
        (name, {key: value for key, value in settings.items() if value is not None})
        for name, settings in manifest["languages"]
    ]
    languages = [
        create_language(name, settings | given, TrainedFolder(folder))
        for name, settings in (kept[:1] if kept[0] == kept[1] else kept)
    ]
    reading, writing = languages[0], languages[-1]
    fields = manifest | manifest["settings"]
    settings = SearchSettings(*(fields[name] for name in SearchSettings._fields))
    decoding = Decoding(writing, manifest["target_tokens"], settings)
    backend = _PointingBackend if reading.pointing else _Backend
    return Parser(writing, backend(folder, manifest, threads, reading), decoding)
