from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

import numpy as np

from my_library.common.onnx_graphs import padded
from my_library.common.paths import Chain
from my_library.common.records import Prepared
from my_library.data.assets import TrainedFolder
from my_library.gapping.restoration.judging.judge import Judge
from my_library.gapping.restoration.judging.masked_model import Network
from my_library.gapping.tagger import Tagger
from my_library.gapping.tagging.decoding import Tagging, TaggingSettings
from my_library.gapping.tagging.inputs import read_sentence
from my_library.runtime._model import OnnxBackend
from my_library.runtime.shared_encoder import LOWER, SharedEncoder


class _Backend(OnnxBackend):
    def share(self, encoder: SharedEncoder) -> Network:
        """Reads with that encoder from now on. Gives what a judge needs to do so too."""
        self._embedder = encoder.embed
        return Network(self._splitter.tokenizer, encoder.guess)

    def prepare(self, text: str) -> Prepared:
        return self._prepared(read_sentence(text, self._splitter))

    def scores(self, batch: Sequence[Prepared]) -> tuple[Chain, np.ndarray]:
        inputs = [each.features for each in batch]
        found = self._encode(inputs, {"word_starts": padded([e.positions for e in inputs], -1)})
        crf = (np.array(each, np.float32) for each in self._manifest["crf"])
        return Chain(found["emissions"], found["labelled"], *crf), found["gap_logits"]


def load_tagger(folder: Path, manifest: dict[str, Any], threads: Optional[int]) -> Tagger:
    backend, assets, network = _Backend(folder, manifest, threads), TrainedFolder(folder), None
    if LOWER in manifest["files"]:
        network = backend.share(SharedEncoder(folder, threads))
    judge = Judge.load(assets, threads, network)
    return Tagger(backend, Tagging(TaggingSettings(**manifest["settings"]), assets, judge))
