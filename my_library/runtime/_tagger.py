from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

import numpy as np

from my_library.common.onnx_graphs import padded
from my_library.common.paths import Chain
from my_library.common.records import Prepared
from my_library.data.assets import TrainedFolder
from my_library.gapping.tagger import Tagger
from my_library.gapping.tagging.decoding import Tagging, TaggingSettings
from my_library.gapping.tagging.inputs import read_sentence
from my_library.runtime._model import OnnxBackend


class _Backend(OnnxBackend):
    def prepare(self, text: str) -> Prepared:
        return self._prepared(read_sentence(text, self._splitter))

    def scores(self, batch: Sequence[Prepared]) -> tuple[Chain, np.ndarray]:
        inputs = [each.features for each in batch]
        found = self._encode(inputs, {"word_starts": padded([e.positions for e in inputs], -1)})
        crf = (np.array(each, np.float32) for each in self._manifest["crf"])
        return Chain(found["emissions"], found["labelled"], *crf), found["gap_logits"]


def load_tagger(folder: Path, manifest: dict[str, Any], threads: Optional[int]) -> Tagger:
    tagging = Tagging(TaggingSettings(**manifest["settings"]), TrainedFolder(folder), threads)
    return Tagger(_Backend(folder, manifest, threads), tagging)
