from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from allennlp.common.util import JsonDict
from allennlp.data import DatasetReader
from allennlp.models import Model
from allennlp.predictors import Predictor

from my_library.common.paths import Chain
from my_library.common.records import Prepared
from my_library.components.predictor import TaskPredictor, TorchBackend
from my_library.gapping.annotation import Annotation
from my_library.gapping.formats import SentenceLayout
from my_library.gapping.outputs.files import format_record
from my_library.gapping.outputs.records import of_restoration, with_text
from my_library.gapping.restoration.changes import restoration
from my_library.gapping.tagger import Tagger
from my_library.gapping.tagging.tags import annotate


class _Backend(TorchBackend):
    @torch.no_grad()
    def scores(self, batch: Sequence[Prepared]) -> tuple[Chain, np.ndarray]:
        tensors = self.tensors(batch)
        lattice, gap_logits = self.model.scores(tensors["tokens"], tensors["word_starts"])
        return lattice.as_arrays(), gap_logits.cpu().numpy()


@Predictor.register("gapping")
class GappingPredictor(TaskPredictor):
    """
    Finds the gaps in Russian sentences and puts their verbs back. An input is a sentence, or an
    object with a `text`. `predict_document` takes running text. `docs/reference/records.md`
    gives the fields of a record.

    Registered as a `Predictor` with name "gapping".

    # Parameters

    output_format : `str`, optional (default = `"json"`)
        `"json"`, `"tsv"` (the official format) or `"brackets"`. `allennlp predict` also writes a
        document as `"text"` or `"diff"`, and a treebank as `"conllu"`.
    """

    def build_task(self, model: Model, reader: DatasetReader) -> Tagger:
        return Tagger(_Backend(model, reader), model.tagging)

    def predict_document(self, text: str) -> JsonDict:
        return self.task.predict_document(text)

    def load_line(self, line: str) -> JsonDict:
        return {"text": SentenceLayout().parse(line.rstrip("\n")).text}

    def dump_line(self, outputs: JsonDict) -> str:
        return format_record(outputs, self.output_format)


class _StockTagger(Tagger):
    """Its model gives tags, and no probabilities."""

    backend: Any

    def cost(self, prepared: Prepared) -> int:
        return len(prepared.tokens)

    def run(self, batch: Sequence[Prepared]) -> list[JsonDict]:
        outputs = self.backend.model.forward_on_instances([each.features for each in batch])
        records = []
        for (_, sentence, _), output in zip(batch, outputs, strict=True):
            text, annotation = sentence["text"], annotate(sentence["words"], output["tags"])
            has_gap = bool(annotation["cV"] and annotation["R1"])
            annotation = annotation if has_gap else Annotation(False)
            found = {"spans": with_text(text, annotation.spans)}
            found |= of_restoration(restoration(text, annotation))
            records.append({"text": text, "has_gap": has_gap, "probability": None, **found})
        return records


@Predictor.register("agrr_tags")
class AgrrTagsPredictor(GappingPredictor):
    """
    The spans of a stock tagger that was trained with the "agrr_tags" reader. A sentence has a gap
    if its tags give it a verb and a remnant.

    Registered as a `Predictor` with name "agrr_tags".
    """

    def build_task(self, model: Model, reader: DatasetReader) -> Tagger:
        return _StockTagger(TorchBackend(model, reader), None)  # type: ignore[arg-type]
