"""A Russian text's whole way, to its record."""

import io
import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Optional, Protocol

import numpy as np

from my_library.common.paths import Chain
from my_library.common.records import Job, JsonDict, Output, Prepared, Task
from my_library.data.lines import text_field
from my_library.errors import InputError
from my_library.gapping import _running_text, outputs
from my_library.gapping.annotation import ELEMENTS, Annotation, Span
from my_library.gapping.documents import Passage, split_document
from my_library.gapping.restoration import restoration
from my_library.gapping.tagging import Decision, Tagging

_ABOUT = {
    "title": "Put back the verbs that Russian leaves out",
    "description": "Russian often drops a verb that it would have to repeat, as English does in "
    "“I like tea, and they coffee”. That is called gapping. This finds each gap and fills it.",
    "examples": ["Я люблю чай, а они — кофе.", "Брат купил велосипед, а сестра — самокат."],
}


class Backend(Protocol):
    """Computes a gapping model's tensors, with torch or with ONNX Runtime."""

    about: JsonDict  # from the model's config
    max_batch: int

    def prepare(self, text: str) -> Prepared: ...

    def scores(self, batch: Sequence[Prepared]) -> tuple[Chain, np.ndarray]:
        """The labels' scores, and the classifier's log-odds of a gap."""


class Tagger(Task):
    """Finds the gaps in Russian text, and puts their verbs back."""

    input_name = "text"
    output_formats = ("json", "tsv", "brackets", "text", "conllu")
    backend: Backend

    def __init__(self, backend: Backend, tagging: Tagging) -> None:
        super().__init__(backend)
        self.tagging = tagging

    def prepare(self, inputs: JsonDict) -> Prepared:
        if isinstance(passage := inputs.get("passage"), Passage):
            prepared = self.backend.prepare(passage.as_one_sentence)
            prepared.metadata["text"] = passage.text
        else:
            prepared = self.backend.prepare(text_field(inputs, "text", "sentence"))
        prepared.metadata["format"] = inputs.get(outputs.FORMAT, "json")
        return prepared

    def cost(self, prepared: Prepared) -> int:
        return 1 if self.tagging.skipped(prepared.metadata) else len(prepared.tokens)

    def run(self, batch: Sequence[Prepared]) -> list[JsonDict]:
        skipped = [self.tagging.skipped(each.metadata) for each in batch]
        rest = [each for each, found in zip(batch, skipped, strict=True) if not found]
        scores = self.backend.scores(rest) if rest else None
        with self.lock:
            read = iter(self.tagging.decode(*scores, [e.metadata for e in rest]) if scores else ())
            return [
                self._record(found or next(read), each.metadata)
                for each, found in zip(batch, skipped, strict=True)
            ]

    def _record(self, found: Decision, metadata: JsonDict) -> JsonDict:
        text, spans = metadata["text"], found.annotation.to_json()["spans"]
        output_format = metadata.get("format", "json")
        record = {
            "text": text,
            "has_gap": found.annotation.has_gap,
            "probability": found.probability,
            **self.tagging.rate(found.evidence),
        }
        # The other formats have no place for the rest, and restoring verbs takes time.
        if output_format not in ("json", "text"):
            return record | {"spans": with_text(text, spans)}
        record |= describe(text, spans, False)
        if output_format == "json":
            record["readings"] = [
                {"probability": probability, **describe(text, reading.spans, True)}
                for reading, probability in found.readings
            ]
        return record | ({"skipped": True} if self.tagging.skipped(metadata) else {})

    def predict_document(self, text: str) -> JsonDict:
        """The text `restored`, and a record for each of its `sentences`, with offsets into it."""
        found = self.stream(_passages(text), lambda each: self.prepare({"passage": each}))
        return _running_text.joined(list(found))

    def predict_file(self, job: Job) -> Iterator[Output]:
        self.check_format(job.output_format)
        return outputs.write(self, job)

    def about(self) -> JsonDict:
        return _ABOUT | self.backend.about

    def divide(self, request: Any) -> Optional[tuple[list[Any], Callable[[list], JsonDict]]]:
        if not isinstance(request, dict) or "document" not in request or "text" in request:
            return None
        limit = request.get("max_sentences")
        if limit is not None and (type(limit) is not int or not 0 < limit < 2**31):
            raise InputError('"max_sentences" must be a whole number above 0')
        passages = list(itertools.islice(_passages(text_field(request, "document")), limit))
        return (
            [{"passage": each} for each in passages],
            lambda results: _running_text.joined(list(zip(passages, results, strict=True))),
        )


def _passages(text: str) -> Iterator[Passage]:
    return split_document(io.StringIO(text, newline=""))


def with_text(text: str, spans: Mapping[str, Sequence[Span]]) -> JsonDict:
    return {
        name: [{"start": a, "end": b, "text": text[a:b]} for a, b in spans.get(name, ())]
        for name in ELEMENTS
    }


def describe(text: str, spans: Mapping[str, Sequence[Span]], is_assumed: bool) -> JsonDict:
    annotation = Annotation(bool(spans), {name: tuple(found) for name, found in spans.items()})
    restored, verbs, left_alone = restoration(text, annotation, despite_doubts=is_assumed)
    inserted = [{"start": a, "end": b, "text": restored[a:b]} for a, b in verbs]
    result = {"spans": with_text(text, spans), "restored": restored, "inserted": inserted}
    reasons = [{"offset": offset, "reason": reason} for offset, reason in left_alone]
    return result | ({"left_alone": reasons} if reasons else {})
