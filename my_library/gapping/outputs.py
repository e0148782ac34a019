"""Streams a file of sentences, a document or a treebank through a tagger, into each format."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from my_library.common.records import Job, JsonDict, Output, Prepared, Task, as_json_line
from my_library.data.lines import Line
from my_library.data.rows import open_rows
from my_library.errors import InputError, UserError
from my_library.gapping import _running_text, formats, treebanks
from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.documents import Passage, split_document

# The key under which an input says what it will be written as. No JSON object can have it.
FORMAT: Any = ("format",)
_OUTPUTS_OF_INPUT = {
    "lines": ("json", "tsv", "brackets"),
    "document": ("json", "text"),
    "conllu": ("json", "tsv", "brackets", "conllu"),
}
_CONLLU_ROW = re.compile(r"# (sent_id|text) = |[0-9]+([.-][0-9]+)?(\t[^\t]+){9}$")
_HEADERS = {"tsv": formats.OFFSETS_HEADER + "\n", "brackets": formats.BRACKETS_HEADER + "\n"}


def annotation_in(result: JsonDict) -> Annotation:
    spans = {
        element: tuple(Span(span["start"], span["end"]) for span in found)
        for element, found in result["spans"].items()
    }
    return Annotation(result["has_gap"], spans)


def format_record(record: JsonDict, output_format: str) -> str:
    if output_format == "json":
        return as_json_line(record)
    if "error" in record:
        # An unlabelled row keeps the others in their places.
        return "?" + "\t" * 7 + "\n" if output_format == "tsv" else "\t?\n"
    write = formats.format_offsets if output_format == "tsv" else formats.format_brackets
    return write(record["text"], annotation_in(record)) + "\n"


def _sentences(tagger: Task, job: Job) -> Iterator[Output]:
    layout, lines = open_rows(job.name, formats.SentenceLayout(), job.options.encoding)

    def load(row: str) -> JsonDict:
        if not layout.columns and _CONLLU_ROW.match(row):
            raise InputError("this is CoNLL-U: give --input-format conllu")
        return {"text": layout.parse(row).text, FORMAT: job.output_format}

    for _, record in tagger.predict_lines(lines, load, job.batch_size):
        yield Output(format_record(record, job.output_format), record.get("error"))


def _lines(job: Job) -> Iterable[Line]:
    return _running_text.lines_with_progress(job.name, job.options.encoding)


def _document(tagger: Task, job: Job) -> Iterator[Output]:
    def prepare(passage: Passage) -> Prepared:
        return tagger.prepare({"passage": passage, FORMAT: job.output_format})

    passages = split_document(line.text for line in _lines(job))
    for passage, record in tagger.stream(passages, prepare, job.batch_size):
        if job.output_format == "text":
            yield Output(_running_text.restored(passage, record))
        elif "error" not in record:  # or else it has no words
            yield Output(as_json_line(_running_text.placed(passage, record)))


def _treebank(tagger: Task, job: Job) -> Iterator[Output]:
    def prepare(tree: treebanks.Tree) -> Prepared:
        if tree.fault:
            raise InputError(tree.fault)
        with tree.lines[0].blamed():
            return tagger.prepare({"text": tree.text, FORMAT: job.output_format})

    for tree, record in tagger.stream(treebanks.read_trees(_lines(job)), prepare, job.batch_size):
        error = record.get("error") if tree.tokens or tree.fault else None
        if job.output_format == "conllu":
            is_sure = "error" not in record and not record.get("abstained")
            annotation = annotation_in(record) if is_sure else Annotation(False)
            yield Output(treebanks.with_empty_nodes(tree, annotation), error)
        elif tree.tokens or tree.fault:
            yield Output(format_record(record, job.output_format), error)


def write(tagger: Task, job: Job) -> Iterator[Output]:
    if job.options.question_column or job.options.target_column:
        raise UserError("a gapping model reads the column called text, and no other can be named")
    implied = {"text": "document", "conllu": "conllu"}.get(job.output_format)
    kind = job.input_format or implied or ("conllu" if job.name.endswith(".conllu") else "lines")
    if job.output_format not in _OUTPUTS_OF_INPUT[kind]:
        raise UserError(
            f"the output formats for --input-format {kind} are {', '.join(_OUTPUTS_OF_INPUT[kind])}"
        )
    header = _HEADERS.get(job.output_format, "")
    for each in {"lines": _sentences, "document": _document, "conllu": _treebank}[kind](
        tagger, job
    ):
        yield each._replace(text=header + each.text)
        header = ""
