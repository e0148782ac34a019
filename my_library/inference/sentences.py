"""A gapping model's inputs and results."""

import io
import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Optional

from my_library.errors import InputError, UserError
from my_library.gapping import formats, treebanks
from my_library.gapping.annotation import ELEMENTS, Annotation, Span
from my_library.gapping.documents import Passage, split_document
from my_library.gapping.restoration import restoration
from my_library.inference import _running_text
from my_library.inference.records import BATCH_SIZE, Instance, JsonDict, Records
from my_library.inference.tagging import Tagging
from my_library.io.lines import Line, text_field
from my_library.io.pairs import FileOptions
from my_library.io.rows import open_rows

_ABOUT = {
    "title": "Put back the verbs that Russian leaves out",
    "description": "Russian often drops a verb that it would have to repeat, as English does in "
    "“I like tea, and they coffee”. That is called gapping. This finds each gap and fills it.",
    "examples": ["Я люблю чай, а они — кофе.", "Брат купил велосипед, а сестра — самокат."],
}
_OUTPUTS_OF_INPUT = {
    "lines": ("json", "tsv", "brackets"),
    "document": ("json", "text"),
    "conllu": ("json", "tsv", "brackets", "conllu"),
}
_CONLLU_ROW = re.compile(r"# (sent_id|text) = |[0-9]+([.-][0-9]+)?(\t[^\t]+){9}$")


class SentenceRecords(Records):
    _output_formats = ("json", "tsv", "brackets", "text", "conllu")
    _input_name = "text"
    _tagging: Tagging

    def predict(self, text: str) -> JsonDict:
        return self.predict_json({"text": text})

    def predict_document(self, text: str) -> JsonDict:
        """The text `restored`, and a result for each of its `sentences`, with offsets into it."""
        found = list(self._stream(_passages(text), self._read_passage, BATCH_SIZE))
        return _running_text.joined(found)

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        skipped = list(map(self._skipped, instances))
        rest = [each for each, found in zip(instances, skipped, strict=True) if not found]
        read = iter(super().predict_batch_instance(rest) if rest else ())
        return [
            self._present_skipped(each, found) if found else next(read)
            for each, found in zip(instances, skipped, strict=True)
        ]

    def _skipped(self, instance: Instance) -> Optional[JsonDict]:
        # A user's own model may have no part of ours.
        return (
            self._tagging.skipped(self._metadata(instance)) if hasattr(self, "_tagging") else None
        )

    def _present_skipped(self, instance: Instance, found: JsonDict) -> JsonDict:
        (outputs,) = self._tagging.rows({name: [value] for name, value in found.items()})
        return self._present(instance, outputs) | {"skipped": True}

    def _cost(self, instance: Instance) -> int:
        return 1 if self._skipped(instance) else super()._cost(instance)

    def load_line(self, line: str) -> JsonDict:
        return {"text": formats.SentenceLayout().parse(line.rstrip("\n")).text}

    def dump_line(self, outputs: JsonDict) -> str:
        if self._output_format == "json":
            return super().dump_line(outputs)
        if "error" in outputs:
            # An unlabelled row keeps the others in their places.
            return "?" + "\t" * 7 + "\n" if self._output_format == "tsv" else "\t?\n"
        write = formats.format_offsets if self._output_format == "tsv" else formats.format_brackets
        return write(outputs["text"], annotation_in(outputs)) + "\n"

    def _about(self) -> JsonDict:
        return _ABOUT | super()._about()

    def _header(self) -> str:
        headers = {"tsv": formats.OFFSETS_HEADER + "\n", "brackets": formats.BRACKETS_HEADER + "\n"}
        return headers.get(self._output_format, "")

    def _open(
        self, name: str, options: FileOptions
    ) -> tuple[Iterable[Line], Callable[[str], JsonDict]]:
        layout, lines = open_rows(name, formats.SentenceLayout(), options.encoding)

        def load(row: str) -> JsonDict:
            if not layout.columns and _CONLLU_ROW.match(row):
                raise InputError("this is CoNLL-U: give --input-format conllu")
            return {"text": layout.parse(row).text}

        return lines, load

    def _write(
        self, name: str, options: FileOptions, batch_size: int, input_format: Optional[str]
    ) -> Iterator[tuple[str, Optional[str]]]:
        if options.question_column or options.target_column:
            raise UserError(
                "a gapping model reads the column called text, and no other can be named"
            )
        implied = {"text": "document", "conllu": "conllu"}.get(self._output_format)
        input_format = (
            input_format or implied or ("conllu" if name.endswith(".conllu") else "lines")
        )
        if self._output_format not in _OUTPUTS_OF_INPUT[input_format]:
            raise UserError(
                f"the output formats for --input-format {input_format} are "
                + ", ".join(_OUTPUTS_OF_INPUT[input_format])
            )
        if input_format == "lines":
            return super()._write(name, options, batch_size, input_format)
        write = self._write_document if input_format == "document" else self._write_treebank
        return write(_running_text.lines_with_progress(name, options.encoding), batch_size)

    def _write_document(self, lines: Iterable[Line], batch_size: int) -> Iterator[tuple[str, None]]:
        passages = split_document(line.text for line in lines)
        for passage, result in self._stream(passages, self._read_passage, batch_size):
            if self._output_format == "text":
                yield _running_text.restored(passage, result), None
            elif "error" not in result:  # or else it has no words
                yield self.dump_line(_running_text.placed(passage, result)), None

    def _write_treebank(
        self, lines: Iterable[Line], batch_size: int
    ) -> Iterator[tuple[str, Optional[str]]]:
        def read(tree: treebanks.Tree) -> Instance:
            if tree.fault:
                raise InputError(tree.fault)
            with tree.lines[0].blamed():
                return self._json_to_instance({"text": tree.text})

        for tree, result in self._stream(treebanks.read_trees(lines), read, batch_size):
            error = result.get("error") if tree.tokens or tree.fault else None
            if self._output_format == "conllu":
                is_sure = "error" not in result and not result.get("abstained")
                annotation = annotation_in(result) if is_sure else Annotation(False)
                yield treebanks.with_empty_nodes(tree, annotation), error
            elif tree.tokens or tree.fault:
                yield self.dump_line(result), error

    def _divide(self, request: Any) -> Optional[tuple[list[Any], Callable[[list], JsonDict]]]:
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

    def _read_passage(self, passage: Passage) -> Instance:
        instance = self._instance(passage.as_one_sentence)
        self._metadata(instance)["text"] = passage.text
        return instance

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        if isinstance(json_dict.get("passage"), Passage):
            return self._read_passage(json_dict["passage"])
        return self._instance(text_field(json_dict, "text", "sentence"))

    def _present(self, instance: Instance, outputs: JsonDict) -> JsonDict:
        text, spans = self._metadata(instance)["text"], outputs["annotation"]["spans"]
        result = {
            "text": text,
            "has_gap": outputs["annotation"]["has_gap"],
            "probability": outputs["probability"],
            **outputs.get("rating", {}),
        }
        # The other formats have no place for the rest, and restoring verbs takes time.
        if self._output_format == "text":
            return {**result, **_describe(text, spans, False)}
        if self._output_format != "json":
            return {**result, "spans": _with_text(text, spans)}
        readings = [
            {"probability": reading["probability"], **_describe(text, reading["spans"], True)}
            for reading in outputs["readings"]
        ]
        return {**result, **_describe(text, spans, False), "readings": readings}


def _passages(text: str) -> Iterator[Passage]:
    return split_document(io.StringIO(text, newline=""))


def annotation_in(result: JsonDict) -> Annotation:
    spans = {
        element: tuple(Span(span["start"], span["end"]) for span in found)
        for element, found in result["spans"].items()
    }
    return Annotation(result["has_gap"], spans)


def _with_text(text: str, spans: Mapping[str, Sequence[Span]]) -> JsonDict:
    return {
        name: [{"start": a, "end": b, "text": text[a:b]} for a, b in spans.get(name, ())]
        for name in ELEMENTS
    }


def _describe(text: str, spans: Mapping[str, Sequence[Span]], is_assumed: bool) -> JsonDict:
    annotation = Annotation(bool(spans), {name: tuple(found) for name, found in spans.items()})
    restored, verbs, left_alone = restoration(text, annotation, despite_doubts=is_assumed)
    inserted = [{"start": a, "end": b, "text": restored[a:b]} for a, b in verbs]
    result = {"spans": _with_text(text, spans), "restored": restored, "inserted": inserted}
    reasons = [{"offset": offset, "reason": reason} for offset, reason in left_alone]
    return result | ({"left_alone": reasons} if reasons else {})
