"""Finds the questions and targets in a file of tab-, comma- or semicolon-separated or JSON rows."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Optional

from my_library import corpora
from my_library._files import (
    FilePath,
    Line,
    join_quoted_lines,
    parse_json_object,
    read_lines,
    split_cells,
    text_field,
)
from my_library.errors import InputError

QUESTION_NAMES = ("question", "source", "input", "utterance", "sentence", "text")
_TARGET_NAMES = ("query", "target", "output", "sql", "logical_form")
_MAX_TITLE_LINES = 5
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_DELIMITERS = {"\t": "a tab", ",": "a comma", ";": "a semicolon"}


@dataclass(frozen=True)
class Layout:
    """With no `columns`, a row is a question and its target, or one of the two alone."""

    target_start: Optional[re.Pattern[str]] = None  # how every target begins, if that is known
    delimiter: str = "\t"
    columns: tuple[str, ...] = ()

    def cells(self, row: str) -> list[str]:
        if self.delimiter == "\t":
            cells = [
                split_cells(c, quoted=True)[0] if _QUOTED.fullmatch(c) else c
                for c in row.split("\t")
            ]
        else:
            cells = split_cells(row, self.delimiter, quoted=True)
        while len(cells) > 1 and not cells[-1].strip():
            cells.pop()
        return cells

    def _is_pair(self, row: str) -> bool:
        try:
            cells = self.cells(row)
        except InputError:
            return False
        return len(cells) == 2 and (
            not self.target_start or bool(self.target_start.match(cells[1]))
        )

    def _field(self, row: str, names: tuple[str, ...], may_stand_alone: bool) -> str:
        record = None if self._is_pair(row) and row[:1] != "{" else parse_json_object(row)
        if record is not None:
            return text_field({key.lower(): value for key, value in record.items()}, *names)
        is_plain = not self.columns and self.delimiter == "\t"
        if may_stand_alone and is_plain and not self._is_pair(row):
            return self.cells(row)[0] if _QUOTED.fullmatch(row.strip()) else row
        cells, columns = self.cells(row), self.columns or ("question", "query")
        if len(cells) > len(columns):
            hint = (
                ""
                if self.delimiter == "\t"
                else f": put quotes round a cell with {self.delimiter} in it"
            )
            raise InputError(f"expected {len(columns)} columns, found {len(cells)}{hint}")
        if names[0] not in columns:
            raise InputError(f"the header has no column for the {names[0]}")
        cell = dict(zip(columns, cells, strict=False)).get(names[0], "")
        if not cell.strip():
            layout = f"a question, {_DELIMITERS[self.delimiter]} and a query"
            raise InputError(
                f"the {names[0]} is missing" + ("" if self.columns else f": expected {layout}")
            )
        return cell

    def pair(self, row: str) -> tuple[str, str]:
        return self._field(row, QUESTION_NAMES, False), self._field(row, _TARGET_NAMES, False)

    def question(self, row: str) -> str:
        return self._field(row, QUESTION_NAMES, True)

    def target(self, row: str) -> str:
        return self._field(row, _TARGET_NAMES, True)


def _column_name(cell: str) -> str:
    name = re.sub(r"[ -]", "_", cell.strip().lower())
    singular = re.sub("ies$", "y", name).removesuffix("s")
    return (
        "question" if singular in QUESTION_NAMES else "query" if singular in _TARGET_NAMES else name
    )


def _from_header(line: Line, plain: Layout) -> Optional[Layout]:
    for delimiter in _DELIMITERS:
        cells = [cell.strip(' "') for cell in line.text.rstrip(f"{delimiter} ").split(delimiter)]
        columns = tuple(map(_column_name, cells))
        known = [name for name in columns if name in ("question", "query")]
        if known and all(
            len(cell.split()) <= 3 and not re.search(r"[?(\t]", cell) for cell in cells
        ):
            if len(known) > len(set(known)):
                raise line.error(f"two columns could be the {max(known, key=known.count)}")
            if len(columns) > 1 or line.number == 1:
                return replace(plain, delimiter=delimiter, columns=columns)
    return None


def _from_rows(rows: list[Line], plain: Layout) -> Layout:
    """Of a file with no header that may not be tab-separated."""
    if not rows or "\t" in rows[0].text or rows[0].text.lstrip().startswith("{"):
        return plain
    options = [each for d in ",;" if (each := replace(plain, delimiter=d))._is_pair(rows[0].text)]
    if len(options) > 1:
        options = [each for each in options if all(each._is_pair(row.text) for row in rows)]
        if len(options) != 1:
            raise rows[0].error("commas or semicolons could separate the columns: add a header")
    return options[0] if options else plain


def open_rows(
    name: FilePath, labelled: bool, target_start: Optional[re.Pattern[str]] = None
) -> tuple[Layout, Iterable[Line]]:
    """A file's layout, and a stream of its rows without blank ones, a header or a title."""
    path, plain = corpora.locate(name), Layout(target_start)
    lines: Iterator[Line] = read_lines(path, tolerant=True)
    # Looking ahead for a header would stall someone who is typing.
    wanted, first = 1 if str(path) == "-" else 1 + _MAX_TITLE_LINES, []
    for line in lines:
        first += [] if line.is_blank() else [line]
        if len(first) == wanted:
            break
    for index, line in enumerate(first):
        layout = _from_header(line._replace(number=1) if index == 0 else line, plain)
        # What stands above a header is a title, unless it has more than one cell.
        if layout and not any(
            layout.delimiter in t.text.strip(",; \t") and layout._is_pair(t.text)
            for t in first[:index]
        ):
            header, first = line.text, first[index + 1 :]
            break
    else:
        # A question alone may have a comma in it.
        sure = labelled or target_start or path.suffix.lower() == ".csv"
        header, layout = None, _from_rows(first, plain) if sure else plain
    rows: Iterable[Line] = itertools.chain(first, lines)
    if str(path) != "-":
        rows = join_quoted_lines(rows, layout.delimiter, len(layout.columns) or 2)
    rows = (row for row in rows if not row.is_blank() and row.text != header)
    return layout, corpora.select_rows(name, rows)
