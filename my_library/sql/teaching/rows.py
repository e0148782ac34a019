"""An answer's rows in the order of any column, and all of them as a CSV file."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import IO, Any, Optional

from my_library.data.writing import as_spreadsheet_text
from my_library.errors import InputError
from my_library.languages.workbench import Sort
from my_library.sql.engines import Engine, Limits, Rows
from my_library.sql.engines.base import Row, plain
from my_library.sql.values.folding import folded

_DOWNLOAD_TIMES_LONGER = 60  # than a question may take
_NUMBER = re.compile(r"\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\s*")
_ENDING = re.compile(r";(?:\s|;|--[^\n']*)*+$")


def _place_in_order(cell: Any) -> tuple[int, Any]:
    """Numbers go by their size even if they are stored as text, and "item 9" before "item 10"."""
    if not isinstance(cell, str) or _NUMBER.fullmatch(cell):
        return 0, float(cell) if isinstance(cell, str) else cell
    return 1, re.sub(r"\d+", lambda digits: digits[0].zfill(20), folded(cell))


def _in_order(rows: Iterable[Row], sort: Sort) -> tuple[Row, ...]:
    rows, place = list(rows), sort.column
    known = [row for row in rows if row[place] is not None]
    known.sort(key=lambda row: _place_in_order(row[place]), reverse=sort.descending)
    return (*known, *(row for row in rows if row[place] is None))


def _ordering(engine: Engine, query: str, sort: Sort, first: Rows) -> str:
    return engine.ordered(_ENDING.sub("", query), len(first.columns), sort.column, sort.descending)


def _checked(engine: Engine, query: str, sort: Sort, limits: Limits) -> Rows:
    found = engine.execute(query, limits)
    if sort.column >= len(found.columns):
        raise InputError(f"the answer has no column {sort.column}: they are counted from 0")
    return found


def sorted_rows(engine: Engine, query: str, sort: Sort, limits: Limits) -> Rows:
    """Of an answer that is cut short, these are the first of all its rows in that order."""
    found = _checked(engine, query, sort, limits)
    if not found.more:
        return found._replace(rows=_in_order(found.rows, sort))
    ordering = _ordering(engine, query, sort, found)
    return engine.execute(ordering, limits)._replace(columns=found.columns)


def as_cell(cell: Any) -> Any:
    if isinstance(cell, float):
        # A sum of amounts of money picks up an error in its last digits.
        is_noise = abs(cell - round(cell, 4)) <= min(1e-6, 1e-11 * abs(cell))
        return round(cell, 4) if is_noise else cell
    is_text = isinstance(cell, str) and not _NUMBER.fullmatch(cell)
    return as_spreadsheet_text(cell) if is_text else cell


def _all_rows(engine: Engine, query: str, sort: Optional[Sort], limits: Limits) -> Iterator[Row]:
    seconds = _DOWNLOAD_TIMES_LONGER * limits.seconds
    first = sort and _checked(engine, query, sort, limits)
    if sort and first and not first.more:
        yield from (first.columns, *_in_order(first.rows, sort))
        return
    with closing(
        engine.download(_ordering(engine, query, sort, first) if sort and first else query, seconds)
    ) as rows:
        names = next(rows)
        yield first.columns if first else names
        yield from rows


def write_csv(
    engine: Engine, query: str, sort: Optional[Sort], limits: Limits, file: IO[str]
) -> None:
    """The database is held for as long as writing takes, so `file` should be a quick one."""
    with closing(_all_rows(engine, query, sort, limits)) as rows:  # type: ignore[type-var]
        csv.writer(file).writerows([as_cell(plain(cell)) for cell in row] for row in rows)
