from pathlib import Path
from typing import Any, Optional

import numpy as np

from my_library.inference.inputs import Input, read_sentence
from my_library.inference.paths import Chain
from my_library.inference.records import JsonDict
from my_library.inference.sentences import SentenceRecords
from my_library.inference.tagging import Tagging, TaggingSettings
from my_library.runtime._model import ExportedModel, padded


class Tagger(SentenceRecords, ExportedModel):
    """An exported gapping model. Its results are those of the "gapping" predictor."""

    def __init__(self, folder: Path, manifest: dict[str, Any], threads: Optional[int]) -> None:
        super().__init__(folder, manifest, threads)
        self._tagging = Tagging(TaggingSettings(**manifest["settings"]), str(folder))
        self._crf = [np.array(each, np.float32) for each in manifest["crf"]]

    def _instance(self, text: str) -> Input:
        return read_sentence(text, self._splitter)

    def _positions(self, instances: list[Input]) -> dict[str, np.ndarray]:
        return {"word_starts": padded([each.positions for each in instances], -1)}

    def _decode(self, encoded: dict[str, np.ndarray], metadata: list[JsonDict]) -> list[JsonDict]:
        chain = Chain(encoded["emissions"], encoded["labelled"], *self._crf)
        return self._tagging.rows(self._tagging.decode(chain, encoded["gap_logits"], metadata))
