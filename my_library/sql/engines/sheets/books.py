"""Reads the cells of a workbook, with what their merging, formats and formulas say of them."""

import datetime
import itertools
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from my_library.errors import InputError
from my_library.sql.engines.sheets.grid import UNSAVED, Grid, Place
from my_library.sql.values import names, units

# Formats and formulas are slow to read, so past this many cells only the values are.
_CELLS_WITH_FORMATS = 100_000
_REFERENCE = re.compile(r"(?<![\w!.])\$?([A-Z]{1,3})\$?(\d+)(?![\w(])")
_OVER_A_RANGE = re.compile(r"\b(SUM|SUBTOTAL|AGGREGATE|AVERAGE|MEDIAN|COUNTA?|MIN|MAX)\(", re.I)

Rows = list[list[Any]]


class Sheet(NamedTuple):
    grid: Grid
    rows: list[list[str]]


def _text(cell: Any) -> str:
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() and abs(cell) < 1e16 else f"{cell:.15g}"
    if isinstance(cell, datetime.datetime):
        return str((cell + datetime.timedelta(milliseconds=500)).replace(microsecond=0))
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(abs(cell.total_seconds())), 60)
        sign = "-" if cell.days < 0 else ""
        return f"{sign}0 days {minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(cell).lower() if isinstance(cell, bool) else str(cell)


def _as_text(rows: Rows) -> list[list[str]]:
    texts = [list(map(_text, row)) for row in rows]
    # A number's point is always a decimal one, whatever the text round it has.
    doubtful = {
        place
        for row in rows
        for place, cell in enumerate(row)
        if isinstance(cell, str) and "," in cell and re.search(r"\d,\d", cell)
    }
    for row, own in zip(rows, texts, strict=True):
        for place in doubtful:
            if isinstance(row[place], float) and re.search(r"\.\d{3}$", own[place]):
                own[place] += "0"
    return texts


def _spread_merged(grid: Grid, rows: Rows, ranges: list[tuple[Place, Place]]) -> None:
    """A label goes to each row that it spans. An amount stays in one, or it would be doubled."""
    for (top, left), (bottom, right) in ranges:
        if top >= len(rows) or left >= len(rows[top]):
            continue
        grid.merged |= {(top + 1, place) for place in range(left + 1, right + 1)}
        above = (row[left] for row in itertools.islice(rows, min(top, 50)))
        headings = [each for each in above if isinstance(each, str) and each]
        is_label = any(names.is_code(e) or re.search("(?i)year|week|month", e) for e in headings)
        is_label |= left == 0 and not any(map(names.is_measure, headings[-1:]))
        if is_label or not isinstance(rows[top][left], float | int | datetime.timedelta):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]


def _is_total(formula: str, letter: str, row: int) -> bool:
    """Whether it works on several cells of its own column, and on no other."""
    references = _REFERENCE.findall(formula)
    if re.search(r"(?i)SUBTOTAL\(\d+,\w*\[", formula):  # the total row of one of Excel's tables
        return True
    is_own = all(column == letter and int(number) != row for column, number in references)
    is_sum = re.fullmatch(r"=\+?[A-Z$\d]+(\+[A-Z$\d]+)+", formula) and len(references) > 1
    return bool(references and is_own and (is_sum or _OVER_A_RANGE.search(formula)))


def _dressed(value: float, number_format: str) -> Any:
    """With the currency, unit or leading zeros that its format shows."""
    shown = number_format.split(";")[0]
    if re.fullmatch("00+", shown) and float(value).is_integer():
        return f"{int(value):0{len(shown)}}"
    words = re.findall(r'\[\$([^-\]]+)|"([^"]+)"|([$€£¥₹])', re.sub(r"\[\$-\w+\]|[_*].", "", shown))
    unit = next(filter(None, (units.named("".join(each)) for each in words)), None)
    text = _text(float(value))
    text += "0" if re.search(r"\.\d{3}$", text) else ""
    return f"{text} {unit}" if unit else value


def _read_formats(path: Path, sheets: dict[str, tuple[Grid, Rows]]) -> None:
    import openpyxl

    def cells(book: Any, name: str) -> Iterator[tuple[Any, list[Any], int]]:
        rows = sheets[name][1]
        most = min(len(rows) + 50, _CELLS_WITH_FORMATS // len(rows[0]))
        book[name].reset_dimensions()
        for cell in itertools.chain.from_iterable(book[name].iter_rows(max_row=most)):
            if hasattr(cell, "row") and cell.column <= len(rows[0]):
                rows += [[""] * len(rows[0]) for _ in range(cell.row - len(rows))]
                yield cell, rows[cell.row - 1], cell.column - 1

    empty: dict[str, set[Place]] = {}
    with closing(openpyxl.load_workbook(path, read_only=True)) as book:
        for name, (grid, _) in sheets.items():
            for cell, row, place in cells(book, name):
                if cell.data_type == "f":
                    if _is_total(str(cell.value), cell.column_letter, cell.row):
                        grid.totals.add((cell.row, place))
                    if row[place] == "":
                        empty.setdefault(name, set()).add((cell.row, place))
                if cell.has_style and cell.font.strike and row[place] != "":
                    grid.struck.add((cell.row, place))
                if cell.data_type == "e":
                    row[place] = cell.value
                elif type(row[place]) in (int, float) and cell.number_format != "General":
                    if "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format):
                        grid.percents.add((cell.row, place))
                    else:
                        row[place] = _dressed(row[place], cell.number_format)
    if empty:  # each may have given an empty text or an error, or never have been worked out
        with closing(openpyxl.load_workbook(path, read_only=True, data_only=True)) as book:
            for name, places in empty.items():
                for cell, row, place in cells(book, name):
                    if (cell.row, place) in places and cell.data_type in ("e", "n"):
                        row[place] = cell.value or UNSAVED


def read_book(path: Path) -> tuple[list[Sheet], list[str]]:
    """Its sheets, and the names of the hidden ones."""
    import python_calamine as calamine

    sheets, hidden = {}, []
    try:
        with calamine.load_workbook(path) as book:
            for about in book.sheets_metadata:
                if about.visible != calamine.SheetVisibleEnum.Visible:
                    hidden.append(about.name)
                elif about.typ == calamine.SheetTypeEnum.WorkSheet:
                    sheet = book.get_sheet_by_name(about.name)
                    if rows := sheet.to_python(skip_empty_area=False):
                        grid = Grid(path, about.name, f"{path}, sheet {about.name}")
                        _spread_merged(grid, rows, sheet.merged_cell_ranges or [])
                        sheets[about.name] = grid, rows
    except (calamine.CalamineError, OSError) as error:
        raise InputError(f"{path}: it can't be read as a workbook: {error}") from None
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        try:
            with warnings.catch_warnings(action="ignore"):
                _read_formats(path, sheets)
        except (KeyError, TypeError, ValueError, IndexError, OSError, SyntaxError):
            # openpyxl refuses the styles of some programs.
            for grid, _ in sheets.values():
                grid.facts.append("Its formats and formulas couldn't be read, only its values.")
    return [Sheet(grid, _as_text(rows)) for grid, rows in sheets.values()], hidden
