"""Finds the table in a sheet: under any title, without rows that are empty, units or totals."""

import csv
import datetime
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from my_library.data.lines import Line, read_lines
from my_library.errors import InputError

_ROWS_SEEN, _LONGEST_LINE = 40, 10**7
_TOTAL = re.compile(r"(grand )?(totals?|sum):?", re.I)
_UNIT = re.compile(r"-?|[(\[][^\d]*[)\]]")

Numbered = tuple[int, list[str]]  # a row after its line's number


class Sheet(NamedTuple):
    path: Path
    name: str
    source: str  # for messages
    delimiter: str  # empty for a book's, whose numbers always have a decimal point
    columns: Sequence[str]
    rows: Iterable[Numbered]


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _names(header: Sequence[str]) -> list[str]:
    names: list[str] = []
    for place, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"column {place}"
        names.append(f"{name} {place}" if name.lower() in map(str.lower, names) else name)
    return names


def _body(source: str, header: Sequence[str], rows: Iterator[Numbered]) -> Iterator[Numbered]:
    width, following = len(header), next(rows, None)
    while following:
        (number, row), following = following, next(rows, None)
        if _filled(row[width:]):
            cause = f"the row has {len(row)} cells, and the header {width}. Is a quote missing?"
            raise Line(source, number, "").error(cause)
        is_total = following is None and _TOTAL.fullmatch(next(filter(None, map(str.strip, row))))
        if not is_total and row != header:
            yield number, row[:width] + [""] * (width - len(row))


def _sheet(path: Path, name: str, source: str, delimiter: str, every: Iterable[Numbered]) -> Sheet:
    rows = (each for each in every if not re.fullmatch(r"\s*(```\w*)?", "".join(each[1])))
    first = list(itertools.islice(rows, _ROWS_SEEN))
    if not first:
        raise InputError(f"{source}: there is no table in it")
    # A title has few cells.
    most = max(_filled(row) for _, row in first)
    start = next(
        i for i, (_, row) in enumerate(first) if _filled(row) >= min(max(0.6 * most, 2), most)
    )
    number, header = first[start]
    if all(re.fullmatch(r"[-+\d.,/: ]*", cell) for cell in header):
        raise Line(source, number, "").error("expected the names of the columns, and found numbers")
    below = first[start + 1 :]
    has_units = bool(below) and all(_UNIT.fullmatch(cell.strip()) for cell in below[0][1])
    body = _body(source, header, itertools.chain(below[has_units:], rows))
    return Sheet(path, name, source, delimiter, _names(header), body)


def _delimiter(texts: Sequence[str], usual: str) -> str:
    """The one that gives most lines one number of cells. A comma may also be a decimal's."""

    def evenness(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in csv.reader(texts, delimiter=delimiter) if row[1:])
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    best = max([usual, *"\t;|,"], key=evenness)
    return best if evenness(best)[0] else usual


def of_text(path: Path) -> Sheet:
    texts = (line.text + "\n" for line in read_lines(path, max_length=_LONGEST_LINE))
    first = list(itertools.islice(texts, _ROWS_SEEN))
    if first and (named := re.fullmatch(r'"?sep=(.)"?\n', first[0])):
        delimiter, first[0] = named[1], "\n"
    else:
        delimiter = _delimiter(first, "," if path.suffix.lower() == ".csv" else "\t")
    reader = csv.reader(
        itertools.chain(first, texts),
        delimiter=delimiter,
        skipinitialspace=True,
        strict=delimiter != "\t",
    )

    def rows() -> Iterator[Numbered]:
        number = 1
        try:
            for row in reader:
                yield number, row
                number = reader.line_num + 1
        except csv.Error as error:
            raise Line(str(path), number, "").error(f"a quote is out of place ({error})") from None

    return _sheet(path, path.stem, str(path), delimiter, rows())


def _text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, datetime.datetime):
        return str(cell.replace(microsecond=0))
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def of_book(path: Path) -> Iterator[Sheet]:
    """A book's only sheet has the file's name, unless someone gave it one."""
    import python_calamine

    try:
        book = python_calamine.load_workbook(path)
        visible = python_calamine.SheetVisibleEnum.Visible
        names = [each.name for each in book.sheets_metadata if each.visible == visible]
        sheets = {n: book.get_sheet_by_name(n).to_python(skip_empty_area=False) for n in names}
    except python_calamine.CalamineError as error:
        raise InputError(f"{path}: it can't be read as a workbook: {error}") from None
    sheets = {name: rows for name, rows in sheets.items() if rows}
    for name, rows in sheets.items():
        is_unnamed = len(sheets) == 1 and re.fullmatch(r"\w+? ?1|Sheet", name)
        numbered = ((number, list(map(_text, row))) for number, row in enumerate(rows, 1))
        yield _sheet(path, path.stem if is_unnamed else name, f"{path}, sheet {name}", "", numbered)
