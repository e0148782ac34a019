"""A Russian text's whole way, to its record."""

import io
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Optional, Protocol

import numpy as np

from my_library.common.paths import Chain
from my_library.common.records import Job, JsonDict, Output, Prepared, Task
from my_library.data.lines import text_field
from my_library.errors import InputError
from my_library.gapping.documents import tokens
from my_library.gapping.documents.passages import Passage, split_document
from my_library.gapping.outputs import files, records, running_text
from my_library.gapping.restoration.changes import Restoration, applied, best_fillings, likely_of
from my_library.gapping.restoration.insertions import uses_yo
from my_library.gapping.restoration.judging.judge import Filling
from my_library.gapping.restoration.judging.verdict import verdict_signs
from my_library.gapping.russian.language import is_russian
from my_library.gapping.tagging.decoding import Decision, Tagging, doubt_of

_FOREIGN = "the sentence doesn't look like Russian"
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
    output_formats = ("json", "tsv", "brackets", "text", "diff", "conllu")
    backend: Backend

    def __init__(self, backend: Backend, tagging: Tagging) -> None:
        super().__init__(backend)
        self.tagging = tagging

    def prepare(self, inputs: JsonDict) -> Prepared:
        if isinstance(passage := inputs.get("passage"), Passage):
            prepared = self.backend.prepare(passage.as_one_sentence)
            prepared.metadata.update(text=passage.text, has_yo=passage.has_yo, is_running=True)
        elif "tokens" in inputs:
            text, places = tokens.read_tokens(inputs)
            prepared = self.backend.prepare(text)
            prepared.metadata["given_tokens"] = places
        else:
            prepared = self.backend.prepare(text_field(inputs, "text", "sentence"))
        prepared.metadata["format"] = inputs.get(files.FORMAT, "json")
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

    def _is_declined(self, found: Decision) -> bool:
        """A judge weighs the doubts about the spans itself, unless an accuracy was asked for."""
        is_asked = self.tagging.settings.min_accuracy is not None
        return self.tagging.rate(found.evidence)["abstained"] and (
            is_asked or not self.tagging.judge.model
        )

    def offers(self, found: Decision, metadata: JsonDict) -> list[tuple[Filling, dict[str, float]]]:
        """Each gap's best filling, with the signs for the judge's verdict on it."""
        judge, is_declined = self.tagging.judge, self._is_declined(found)
        # The dictionary's threshold allows only for a false gap.
        chance, doubt = found.probability, doubt_of(found.probability, found.evidence.reading)
        likely = min(sum(chance for _, chance in likely_of(found.readings)), 1)
        if judge.model:
            # The judge settles which of the likely readings is right, but they may all be wrong.
            chance = self.tagging.rate(found.evidence._replace(reading=likely))["confidence"]
        fillings = [
            each._replace(
                confidence=each.confidence * chance,
                doubt=doubt if is_declined or chance < each.confidence else each.doubt,
            )
            for each in best_fillings(
                metadata["text"], found.readings, judge, metadata.get("has_yo")
            )
        ]

        def signs_of(each: Filling) -> dict[str, float]:
            chances = {**each.chances, "readings": likely}
            return verdict_signs(
                each.confidence, chances, found.probability, bool(each.gap.dash), len(fillings)
            )

        return [(each, signs_of(each)) for each in fillings]

    def _restoration(self, found: Decision, metadata: JsonDict) -> Restoration:
        text = metadata["text"]
        if not found.annotation.has_gap:
            return applied(text, [], 0)
        fillings = [self.tagging.judge.settle(*each) for each in self.offers(found, metadata)]
        if not is_russian(metadata["words"]):
            refused = [e._replace(wording=None, confidence=0.0, doubt=_FOREIGN) for e in fillings]
            return applied(text, refused, math.inf)
        threshold = math.inf if self._is_declined(found) else self.tagging.threshold
        return applied(text, fillings, threshold)

    def _record(self, found: Decision, metadata: JsonDict) -> JsonDict:
        text, rating = metadata["text"], self.tagging.rate(found.evidence)
        output_format = metadata.get("format", "json")
        record: JsonDict = {
            "text": text,
            "has_gap": found.annotation.has_gap,
            "probability": found.probability,
            **rating,
            "spans": records.with_text(text, found.annotation.spans),
        }
        # These formats have no place for the rest, and restoring verbs takes time.
        if output_format in ("tsv", "brackets"):
            return record
        restored = self._restoration(found, metadata)
        record |= records.of_restoration(restored)
        if output_format == "conllu":
            record[files.FILLINGS] = [each.filling for each in restored.changes]
        if output_format == "json":
            record["readings"] = [
                {"probability": probability, **records.of_reading(text, reading)}
                for reading, probability in found.readings
            ]
            record |= {} if is_russian(metadata["words"]) else {"not_russian": True}
        if "given_tokens" in metadata and output_format == "json":
            record = tokens.with_indices(record, metadata["given_tokens"])
        return record | ({"skipped": True} if self.tagging.skipped(metadata) else {})

    def predict_document(self, text: str) -> JsonDict:
        """The text `restored`, and a record for each of its `sentences`, with offsets into it."""
        found = self.stream(_passages(text), lambda each: self.prepare({"passage": each}))
        return running_text.joined(list(found))

    def predict_file(self, job: Job) -> Iterator[Output]:
        self.check_format(job.output_format)
        return files.write(self, job)

    def about(self) -> JsonDict:
        return _ABOUT | self.backend.about

    def divide(self, request: Any) -> Optional[tuple[list[Any], Callable[[list], JsonDict]]]:
        if not isinstance(request, dict) or "document" not in request or "text" in request:
            return None
        limit = request.get("max_sentences")
        if limit is not None and (type(limit) is not int or not 0 < limit < 2**31):
            raise InputError('"max_sentences" must be a whole number above 0')
        has_yo = request.get("yo")
        if has_yo is not None and type(has_yo) is not bool:
            raise InputError('"yo" must be true or false')
        passages = list(itertools.islice(_passages(text_field(request, "document"), has_yo), limit))
        return (
            [{"passage": each} for each in passages],
            lambda results: running_text.joined(list(zip(passages, results, strict=True))),
        )


def _passages(text: str, has_yo: Optional[bool] = None) -> Iterator[Passage]:
    has_yo = uses_yo(text) if has_yo is None else has_yo
    return (each._replace(has_yo=has_yo) for each in split_document(io.StringIO(text, newline="")))
