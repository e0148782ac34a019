"""The corpus's offset and bracket formats, and plain or JSON lines of text."""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional, Self

from my_library.data.lines import Line, parse_json_object, text_field
from my_library.data.rows import DELIMITERS, Layout, open_rows, split_cells
from my_library.data.sources import FilePath
from my_library.errors import InputError
from my_library.gapping.annotation import ELEMENTS, ROLES, Annotation, Sentence, Span

__all__ = [
    "BRACKETS_HEADER",
    "OFFSETS_HEADER",
    "format_brackets",
    "format_offsets",
    "parse_brackets",
    "read_sentences",
]

_OFFSET_COLUMNS = ("text", "class", *ELEMENTS)
_BRACKET_COLUMNS = ("class", "mark_up")
OFFSETS_HEADER = "\t".join(_OFFSET_COLUMNS)
BRACKETS_HEADER = "\t".join(_BRACKET_COLUMNS)

_COLUMN_NAMES = {name.lower().replace("_", ""): name for name in _OFFSET_COLUMNS + _BRACKET_COLUMNS}
_ROLE = "|".join(ROLES)
_MARK = re.compile(rf"(?P<open>{_ROLE})\[|\s(?P<close>{_ROLE})\]|V\[\]\s?")
_SPAN = re.compile(r"([0-9]{1,9}):([0-9]{1,9})")


def parse_brackets(markup: str) -> tuple[str, list[tuple[str, Span]]]:
    """The text without its marks, and each mark's element and span."""
    text, position = "", 0
    opened: dict[str, int] = {}
    spans = []
    for mark in _MARK.finditer(markup):
        text += markup[position : mark.start()]
        position = mark.end()
        if mark["open"]:
            if mark["open"] in opened:
                raise InputError(f"{mark['open']}[ is opened again before it is closed")
            opened[mark["open"]] = len(text)
        elif mark["close"]:
            if mark["close"] not in opened:
                raise InputError(f"{mark['close']}] closes nothing")
            spans.append((mark["close"], Span(opened.pop(mark["close"]), len(text))))
        else:
            spans.append(("V", Span(len(text), len(text))))
    if opened:
        raise InputError(f"{next(iter(opened))}[ is never closed")
    return text + markup[position:], spans


def _one_cell(text: str) -> str:
    # One space for one character, so that the offsets still hold.
    return re.sub(r"[\t\r\n]", " ", text)


def format_brackets(text: str, annotation: Annotation) -> str:
    """A row of the bracket format."""
    # At one offset, a span closes, then the gap comes, then a span opens.
    marks = [(span.start, 1, "V[] ") for span in annotation["V"]]
    for role in ROLES:
        for span in annotation[role]:
            marks += [(span.start, 2, f"{role}["), (span.end, 0, f" {role}]")]
    markup = _one_cell(text)
    for offset, _, mark in sorted(marks, reverse=True):
        markup = markup[:offset] + mark + markup[offset:]
    return f"{annotation.has_gap:d}\t{markup}"


def format_offsets(text: str, annotation: Annotation) -> str:
    """A row of the official offset format."""
    cells = [" ".join(f"{start}:{end}" for start, end in annotation[name]) for name in ELEMENTS]
    return "\t".join([_one_cell(text), f"{annotation.has_gap:d}", *cells])


def _parse_spans(element: str, cell: str, text: str) -> Iterator[tuple[str, Span]]:
    for item in cell.split():
        match = _SPAN.fullmatch(item)
        if not match or int(match[1]) > int(match[2]):
            raise InputError(f"{element} should hold spans such as 4:9, not {item!r}")
        span = Span(int(match[1]), int(match[2]))
        # The official test file has a span that ends one character past its text.
        if text and span.end > len(text) + 1:
            raise InputError(f"{element} {item} ends past the text's {len(text)} characters")
        yield element, span


@dataclass(frozen=True)
class SentenceLayout(Layout):
    """With no columns, rows are plain or JSON lines."""

    quoted: bool = False

    def parse(self, row: str) -> Sentence:
        if not self.columns:
            record = parse_json_object(row)
            return Sentence(row if record is None else text_field(record, "text", "sentence"))
        values = split_cells(row, self.delimiter, self.quoted)
        if any(value.strip() for value in values[len(self.columns) :]):
            raise InputError(f"expected {len(self.columns)} columns, found {len(values)}")
        cells = dict(itertools.zip_longest(self.columns, values, fillvalue=""))
        if "mark_up" in cells:
            text, spans = parse_brackets(cells["mark_up"])
        else:
            text = cells.get("text", "")
            spans = [pair for e in ELEMENTS for pair in _parse_spans(e, cells.get(e, ""), text)]
        label = cells.get("class", "").strip().removesuffix(".0")
        if not label and not spans:
            return Sentence(text)
        if label not in ("0", "1"):
            raise InputError(f"class should be 0 or 1, not {label!r}")
        if label == "1" and "mark_up" not in cells and not cells.keys() >= set(ELEMENTS):
            missing = ", ".join(element for element in ELEMENTS if element not in cells)
            raise InputError(f"the header has no column for {missing}")
        return Sentence(text, Annotation.from_spans(label == "1", spans))

    def quoted_width(self) -> int:
        return len(self.columns) if self.quoted else 0

    def from_header(self, line: Line, above: list[Line]) -> Optional[Self]:
        # A title, padded by a spreadsheet, looks like an unlabelled row. A labelled one is data.
        if any(_columns_of(t.text) and {"0", "1"} & set(t.text.split("\t")) for t in above):
            return None
        for delimiter in DELIMITERS:
            names = [re.sub(r'[\s"_-]', "", cell).lower() for cell in line.text.split(delimiter)]
            columns = tuple(_COLUMN_NAMES.get(name, name) for name in names)
            known = set(columns) & {*_OFFSET_COLUMNS, *_BRACKET_COLUMNS}
            if len(known) > 1 or (
                not above and known & {"text", "mark_up"} and line.text.isascii()
            ):
                if len(columns) == 1 and columns != ("mark_up",):
                    return self
                quoted = delimiter != "\t" or line.text.startswith('"')
                return replace(self, columns=columns, delimiter=delimiter, quoted=quoted)
        return None

    def from_rows(self, rows: list[Line], path: Path) -> Self:
        return replace(
            self, columns=next(filter(None, (_columns_of(row.text) for row in rows)), ())
        )


def _columns_of(row: str) -> tuple[str, ...]:
    cells = row.split("\t")
    if len(cells) == len(_OFFSET_COLUMNS) and cells[1] in ("0", "1", ""):
        return _OFFSET_COLUMNS
    if len(cells) == len(_BRACKET_COLUMNS) and cells[0] in ("0", "1"):
        return _BRACKET_COLUMNS
    return ()


def read_sentences(
    name: FilePath,
    *,
    require_labels: bool = False,
    require_text: bool = True,
    encoding: Optional[str] = None,
) -> list[Sentence]:
    """Reads a corpus or file in any of the formats. A bad row raises `InputError`."""
    layout, lines = open_rows(name, SentenceLayout(), encoding)
    sentences: list[Sentence] = []
    for line in lines:
        with line.blamed():
            sentence = layout.parse(line.text)
        if require_text and not sentence.text.strip():
            raise line.error("the text is empty")
        if require_labels and sentence.annotation is None:
            raise line.error("the row has no class: expected the offset or the bracket format")
        if sentences and (sentence.annotation is None) != (sentences[0].annotation is None):
            raise line.error("some rows have a class and others don't")
        sentences.append(sentence)
    if not sentences:
        raise InputError(f"{name}: the file has no sentences")
    return sentences
