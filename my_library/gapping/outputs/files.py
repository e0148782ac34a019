"""Streams a file of sentences, a document or a treebank through a tagger, into each format."""

import codecs
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Optional, Union

from my_library.common.records import Job, JsonDict, Output, Prepared, Task, as_json_line
from my_library.data import sources
from my_library.data.lines import Line, parse_json_object
from my_library.data.rows import open_rows
from my_library.errors import InputError, UserError
from my_library.gapping import formats
from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.corpora import treebanks
from my_library.gapping.documents import docx, markup
from my_library.gapping.documents.docx import WordFile
from my_library.gapping.documents.edits import Edit, edits_for
from my_library.gapping.documents.markup import Markup
from my_library.gapping.documents.passages import Passage, split_document, split_lines
from my_library.gapping.outputs import patches, running_text
from my_library.gapping.outputs.empty_nodes import with_empty_nodes
from my_library.gapping.restoration.insertions import uses_yo

# The key under which an input says what it will be written as. No JSON object can have it.
FORMAT: Any = ("format",)
FILLINGS: Any = ("fillings",)  # likewise, of a record that is to be written as CoNLL-U
_OUTPUTS_OF_INPUT = {
    "lines": ("json", "tsv", "brackets", "text", "diff"),
    "document": ("json", "text", "diff"),
    "conllu": ("json", "tsv", "brackets", "conllu"),
}
_CONLLU_ROW = re.compile(r"# (sent_id|text) = |[0-9]+([.-][0-9]+)?(\t[^\t]+){9}$")
# A few at first, so that a book's start comes at once.
_PASSAGES_AT_ONCE = (1, 16, 128, None)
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
        if not layout.columns and "tokens" in (record := parse_json_object(row) or {}):
            return record | {FORMAT: job.output_format}
        return {"text": layout.parse(row).text, FORMAT: job.output_format}

    for _, record in tagger.predict_lines(lines, load, job.batch_size):
        yield Output(format_record(record, job.output_format), record.get("error"))


def _lines(job: Job) -> Iterable[Line]:
    return running_text.lines_with_progress(job.name, job.options.encoding)


def is_word_file(name: str) -> bool:
    return name.lower().endswith(docx.SUFFIX)


def _opened(job: Job) -> Union[Iterable[str], Markup, WordFile]:
    """The lines of a plain text, which is streamed, or else the whole document."""
    if is_word_file(job.name):
        return WordFile(sources.locate(job.name))
    encoding = job.options.encoding or running_text.declared_encoding(job.name)
    lines = (line.text for line in running_text.lines_with_progress(job.name, encoding))
    start = list(itertools.islice(lines, 1))
    if job.name.lower().endswith(markup.SUFFIXES) or any(map(markup.opens_as_markup, start)):
        return Markup("".join([*start, *lines]))
    return itertools.chain(start, lines)


def _passages(
    tagger: Task, job: Job, opened: Union[Iterable[str], Markup, WordFile]
) -> Iterator[tuple[Passage, JsonDict]]:
    def prepare(passage: Passage) -> Prepared:
        passage = passage._replace(has_yo=has_yo)
        return tagger.prepare({"passage": passage, FORMAT: job.output_format})

    has_yo: Optional[bool]
    if isinstance(opened, Markup | WordFile):
        has_yo, lines = uses_yo(opened.text), running_text.with_progress(opened.text)
    else:
        has_yo, lines = running_text.writes_yo(job.name, job.options.encoding), iter(opened)
    passages = (split_lines if job.input_format == "lines" else split_document)(lines)
    for count in _PASSAGES_AT_ONCE:
        yield from tagger.stream(itertools.islice(passages, count), prepare, job.batch_size)


def _whole(tagger: Task, job: Job, opened: Union[Markup, WordFile]) -> tuple[list, list[Edit]]:
    """The records of the sentences that have a gap, and the edits that they make."""
    found = _passages(tagger, job, opened)
    sentences = [running_text.placed(p, record) for p, record in found if record.get("has_gap")]
    changes = (change for each in sentences for change in each["changes"])
    return sentences, [edit for each in changes for edit in edits_for(opened.text, each)]


def _guesses(name: str, sentences: Sequence[JsonDict]) -> list[str]:
    return [
        f"{name}, in «{' '.join(each['text'].split())}»: {patches.described(change)}"
        for each in sentences
        for change in each["changes"]
        if change.get("guess")
    ]


def with_tracked_changes(tagger: Task, job: Job) -> tuple[bytes, list[str]]:
    """A Word document with its verbs put back, and a remark on each guess."""
    opened = WordFile(sources.locate(job.name))
    sentences, edits = _whole(tagger, job, opened)
    return opened.edited(edits), _guesses(job.name, sentences)


def _document(tagger: Task, job: Job) -> Iterator[Output]:
    for passage, record in _passages(tagger, job, _opened(job)):
        if "error" not in record:  # or else it has no words
            yield Output(as_json_line(running_text.placed(passage, record)))


def _text(tagger: Task, job: Job) -> Iterator[Output]:
    if isinstance(opened := _opened(job), Markup):
        sentences, edits = _whole(tagger, job, opened)
        remark = "\n".join(_guesses(job.name, sentences))
        if opened.source:
            yield Output(markup.declared_as_utf8(opened.edited(edits)), remark=remark)
        return
    line = 1
    for passage, record in _passages(tagger, job, opened):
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
    if isinstance(opened := _opened(job), WordFile):
        raise UserError(
            "a .docx can't be patched: `allennlp restore --output-file new.docx` tracks its changes"
        )
    if isinstance(opened, Markup):
        sentences, edits = _whole(tagger, job, opened)
        old, new = opened.source, opened.edited(edits)
        notes = patches.notes_on(opened.text, sentences, opened.in_source)
    else:
        found = list(_passages(tagger, job, opened))
        old, whole = "".join(p.before + p.text for p, _ in found), running_text.joined(found)
        new, notes = whole["restored"], patches.notes_on(old, whole["sentences"])
    path = sources.locate(job.name)
    saved = path.read_bytes() if path.is_file() else old.encode()
    mark = "\ufeff" if saved.startswith(codecs.BOM_UTF8) else ""
    name, folder = patches.relative_name(job.name)
    remarks = [f"{job.name}: apply this patch in {folder}"] if folder else []
    if saved != (mark + old).encode():
        remarks.append(f"{job.name}: save it as UTF-8 before you apply this patch")
    if old:
        yield Output(patches.patch(name, old, new, notes, mark), remark="\n".join(remarks))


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
    if job.name.lower().endswith((docx.SUFFIX, *markup.SUFFIXES)):
        kind = "document"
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
