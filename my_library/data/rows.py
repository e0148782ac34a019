"""The one reader of tables: tab-, comma- or semicolon-separated rows, or JSON."""

import collections
import csv
import itertools
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Optional, Self, TypeVar

from my_library.data import sources
from my_library.data.lines import Line, read_lines
from my_library.errors import InputError

DELIMITERS = {"\t": "a tab", ",": "a comma", ";": "a semicolon"}
_MAX_TITLE_LINES = 5
_MAX_CELL_LINES = 100
# What a spreadsheet makes of a cell that has quotes in it.
_SPREADSHEET_QUOTED = re.compile(r'"[^"]*(?:""[^"]*)+"')


@dataclass(frozen=True)
class Layout:
    """How a file's rows are laid out. A subclass knows one kind of file's columns."""

    columns: tuple[str, ...] = ()
    delimiter: str = "\t"

    def from_header(self, line: Line, above: list[Line]) -> Optional[Self]:
        """The layout if this line is the header, and those above it a title."""
        raise NotImplementedError

    def from_rows(self, rows: list[Line], path: Path) -> Self:
        """The layout of a file that has no header, given its first rows."""
        raise NotImplementedError

    def quoted_width(self) -> int:
        """The number of cells in a row, or 0 if no cell can run over several lines."""
        raise NotImplementedError


_Layout = TypeVar("_Layout", bound=Layout)


def split_cells(text: str, delimiter: str = "\t", quoted: bool = False) -> list[str]:
    """A row's cells. Unless `quoted`, a quote that opens a cell is taken as part of its text."""
    if quoted:
        try:
            return next(csv.reader([text], delimiter=delimiter, strict=True))
        except csv.Error as error:
            unclosed = f"a quote isn't closed within the limit of {_MAX_CELL_LINES} lines"
            raise InputError(
                f"bad quoting ({unclosed if 'end of data' in str(error) else error})"
            ) from None
    return [
        cell[1:-1].replace('""', '"') if _SPREADSHEET_QUOTED.fullmatch(cell) else cell
        for cell in text.split(delimiter)
    ]


def _join_quoted(lines: Iterable[Line], delimiters: Iterable[str], width: int) -> Iterator[Line]:
    """Makes one row of the lines that a quoted cell spans. A stray quote leaves them apart."""
    source, ahead = iter(lines), collections.deque[Line]()
    while line := ahead.popleft() if ahead else next(source, None):
        if line.text.count('"') % 2 and not line.text.lstrip().startswith('{"'):
            ahead.extend(itertools.islice(source, _MAX_CELL_LINES - len(ahead)))
            quotes = itertools.accumulate(later.text.count('"') for later in ahead)
            count = next((i + 1 for i, total in enumerate(quotes) if total % 2), 0)
            parts = [line, *itertools.islice(ahead, count)]
            text = "\n".join(part.text for part in parts)
            if any(_width(text, delimiter) == width for delimiter in delimiters):
                fault = next((part.fault for part in parts if part.fault), None)
                line = line._replace(text=text, fault=fault)
                for _ in range(count):
                    ahead.popleft()
        yield line


def _width(text: str, delimiter: str) -> int:
    with suppress(InputError):
        return len(split_cells(text, delimiter, quoted=True))
    return 0


def open_rows(
    name: sources.FilePath, plain: _Layout, encoding: Optional[str] = None
) -> tuple[_Layout, Iterable[Line]]:
    """A file's layout, and a stream of its rows without blank ones, a header or a title."""
    path = sources.locate(name)
    lines = read_lines(path, tolerant=True, encoding=encoding, arrays=True)
    # Looking ahead would stall someone who is typing.
    is_typed = str(path) == "-"
    first = list(itertools.islice(lines, 0 if is_typed else _MAX_CELL_LINES + 1))
    while all(line.is_blank() for line in first) and (line := next(lines, None)):
        first = [line, *itertools.islice(lines, 0 if is_typed else _MAX_CELL_LINES)]
    filled = [line for line in first if not line.is_blank()][: 1 + _MAX_TITLE_LINES]
    for index, line in enumerate(filled):
        if layout := plain.from_header(line, filled[:index]):
            header, first = line.text, first[first.index(line) + 1 :]
            break
    else:
        joined = _join_quoted(first, DELIMITERS, plain.quoted_width() or -1)
        filled = [row for row in joined if not row.is_blank()][: 1 + _MAX_TITLE_LINES]
        header, layout = None, plain.from_rows(filled, path)
    rows: Iterable[Line] = itertools.chain(first, lines)
    if layout.quoted_width() and not is_typed:
        rows = _join_quoted(rows, [layout.delimiter], layout.quoted_width())
    # Files that were joined repeat their header.
    repeated = header if layout.columns else None
    rows = (row for row in rows if not row.is_blank() and row.text != repeated)
    return layout, sources.select_rows(name, rows)
