"""Streams a file of sentences, a document or a treebank through a tagger, into each format."""

import codecs
import re
from collections.abc import Iterable, Iterator
from typing import Any

from my_library.common.records import Job, JsonDict, Output, Prepared, Task, as_json_line
from my_library.data import sources
from my_library.data.lines import Line
from my_library.data.rows import open_rows
from my_library.errors import InputError, UserError
from my_library.gapping import formats
from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.corpora import treebanks
from my_library.gapping.documents.passages import Passage, split_document, split_lines
from my_library.gapping.outputs import patches, running_text
from my_library.gapping.outputs.empty_nodes import with_empty_nodes

# The key under which an input says what it will be written as. No JSON object can have it.
FORMAT: Any = ("format",)
FILLINGS: Any = ("fillings",)  # likewise, of a record that is to be written as CoNLL-U
_OUTPUTS_OF_INPUT = {
    "lines": ("json", "tsv", "brackets", "text", "diff"),
    "document": ("json", "text", "diff"),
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
    return running_text.lines_with_progress(job.name, job.options.encoding)


def _passages(tagger: Task, job: Job) -> Iterator[tuple[Passage, JsonDict]]:
    has_yo = running_text.writes_yo(job.name, job.options.encoding)

    def prepare(passage: Passage) -> Prepared:
        passage = passage._replace(has_yo=has_yo)
        return tagger.prepare({"passage": passage, FORMAT: job.output_format})

    split = split_lines if job.input_format == "lines" else split_document
    return tagger.stream(split(line.text for line in _lines(job)), prepare, job.batch_size)


def _document(tagger: Task, job: Job) -> Iterator[Output]:
    for passage, record in _passages(tagger, job):
        if "error" not in record:  # or else it has no words
            yield Output(as_json_line(running_text.placed(passage, record)))


def _text(tagger: Task, job: Job) -> Iterator[Output]:
    line = 1
    for passage, record in _passages(tagger, job):
        line += passage.before.count("\n")
        guesses = [
            f"{job.name}, line {line + passage.text.count(chr(10), 0, each['end'])}: "
            + patches.described(each)
            for each in record.get("changes", ())
            if each.get("guess")
        ]
        yield Output(running_text.restored(passage, record), remark="\n".join(guesses))
        line += passage.text.count("\n")


def _diff(tagger: Task, job: Job) -> Iterator[Output]:
    found = list(_passages(tagger, job))
    text, whole = "".join(p.before + p.text for p, _ in found), running_text.joined(found)
    path = sources.locate(job.name)
    saved = path.read_bytes() if path.is_file() else text.encode()
    mark = "\ufeff" * saved.startswith(codecs.BOM_UTF8)
    remark = None
    if saved != (mark + text).encode():
        remark = f"{job.name}: save it as UTF-8 before you apply this patch"
    if found:
        patch = patches.patch(job.name, text, whole["restored"], whole["sentences"], mark)
        yield Output(patch, remark=remark)


def _treebank(tagger: Task, job: Job) -> Iterator[Output]:
    def prepare(tree: treebanks.Tree) -> Prepared:
        if tree.fault:
            raise InputError(tree.fault)
        with tree.lines[0].blamed():
            return tagger.prepare({"text": tree.text, FORMAT: job.output_format})

    for tree, record in tagger.stream(treebanks.read_trees(_lines(job)), prepare, job.batch_size):
        error = record.get("error") if tree.tokens or tree.fault else None
        if job.output_format == "conllu":
            yield Output(with_empty_nodes(tree, record.get(FILLINGS, ())), error)
        elif tree.tokens or tree.fault:
            yield Output(format_record(record, job.output_format), error)


def write(tagger: Task, job: Job) -> Iterator[Output]:
    if job.options.question_column or job.options.target_column:
        raise UserError("a gapping model reads the column called text, and no other can be named")
    implied = {"text": "document", "diff": "document", "conllu": "conllu"}.get(job.output_format)
    kind = job.input_format or implied or ("conllu" if job.name.endswith(".conllu") else "lines")
    if job.output_format not in _OUTPUTS_OF_INPUT[kind]:
        raise UserError(
            f"the output formats for --input-format {kind} are {', '.join(_OUTPUTS_OF_INPUT[kind])}"
        )
    header = _HEADERS.get(job.output_format, "")
    writers = {"lines": _sentences, "document": _document, "conllu": _treebank}
    writer = {"text": _text, "diff": _diff}.get(job.output_format, writers[kind])
    for each in writer(tagger, job):
        yield each._replace(text=header + each.text)
        header = ""
