"""Gives a column of the view `body` the type that its cells have, judged by all of them.

DuckDB's own guess takes 1.234 and 03/04/2023 one way without saying so. So `values.columns` reads
each different cell. In a long column, those that have its usual form are left to DuckDB.
"""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, Optional

from duckdb import DuckDBPyConnection

from my_library.sql.engines.sheets.grid import UNSAVED
from my_library.sql.schema import string
from my_library.sql.values import columns, dates, names, numerals, units
from my_library.sql.values.columns import Habits
from my_library.sql.values.remarks import ColumnRemarks, ColumnSettings

TEXT, NUMBERS, DATES = "text", "number", "date"
_CLOCKS = (" %H:%M:%S", " %H:%M", " %I:%M:%S %p", " %I:%M %p")


class Usual(NamedTuple):
    """SQL for the cells that have a long column's usual form, with `{}` for the cell."""

    test: str = "false"
    value: str = "NULL"


class Typed(NamedTuple):
    sql_type: str = "VARCHAR"
    usual: Usual = Usual("true", "{}")
    others: Mapping[str, Optional[str]] = {}  # each other cell's value, as text
    remarks: ColumnRemarks = ColumnRemarks()
    amounts: Optional["Typed"] = None  # for one that stays text, though most cells are numbers
    decimal: str = ""  # what its cells show of the sheet's habits
    order: str = ""
    is_guess: bool = False  # whether those habits could change it


class Column(NamedTuple):
    cell: str  # its name in `body`
    name: str
    sample: Counter[str]
    is_whole: bool  # whether the sample has every cell
    settings: ColumnSettings


def _sort(column: Column) -> str:
    """What most of its cells are."""
    if column.settings.type:
        return column.settings.type
    sorts: Counter[Optional[str]] = Counter()
    for cell, count in column.sample.items():
        if not (numerals.is_blank(cell) or numerals.is_placeholder(cell)):
            sort = columns.sort_of(cell)
            is_counted = sort == NUMBERS and dates.counted(cell, dates.SERIAL)
            sorts["serial" if is_counted else sort] += count
    is_dated = sorts[DATES] > sorts[NUMBERS] or (
        names.is_a_date(column.name) and not sorts[NUMBERS]
    )
    sorts[DATES if is_dated or column.settings.form else NUMBERS] += sorts.pop("serial", 0)
    best = DATES if sorts[DATES] > sorts[NUMBERS] or column.settings.form else NUMBERS
    is_named = names.is_measure(column.name) and best == NUMBERS
    is_most = sorts[best] * 2 > sorts.total() or (is_named and sorts[best] * 2 == sorts.total() > 0)
    return best if is_most or column.settings.form else TEXT


def _all_cells(
    connection: DuckDBPyConnection, column: Column, test: str
) -> tuple[Counter[str], list[str]]:
    """A sample of those that pass the test, with all the others; and those others."""
    if column.is_whole:
        return column.sample, list(column.sample)
    odd = f"CASE WHEN ({test.replace('{}', column.cell)}) IS NOT TRUE THEN {column.cell} END"
    query = f"SELECT {odd}, count({column.cell}) FROM body GROUP BY 1"
    others = dict(connection.execute(query).fetchall())
    cells = Counter({cell: 1 for cell in column.sample if cell not in others})
    if usual := others.pop(None, 0):
        cells[next(iter(cells), "0")] += usual - len(cells)
    return cells + Counter(others), list(others)


def _usual_number(column: Column, found: columns.Numbers) -> tuple[Usual, Optional[numerals.Dress]]:
    read = (numerals.numeral(cell) for cell in column.sample if cell in found.values)
    dresses = Counter(each.dress for each in read if each and each.dress.factor == 1)
    if column.is_whole or not dresses:
        return Usual(), None
    dress = dresses.most_common(1)[0][0]
    mark, gap = (r"\.", ",") if found.decimal == numerals.POINT else (",", r"\.")
    digits = rf"(0|[1-9]\d{{0,14}})({mark}(\d\d?|\d{{4,}}))?"
    is_grouped = any(gap[-1] in cell for cell in found.values)
    if (
        found.is_decimal_shown
        or column.settings.decimal
        or found.decimal == numerals.POINT
        and not found.remarks.doubt
    ):
        groups = rf"|[1-9]\d?\d?({gap}\d{{3}})+" if is_grouped else ""
        digits = rf"(0|[1-9]\d{{0,14}}{groups})({mark}\d+)?"
    before, after = (re.sub(r"[$()*+.?[\\^]", r"\\\g<0>", each) for each in dress[:2])
    value = "{}"
    for part in filter(None, (dress.before, dress.after, gap[-1] if is_grouped else "")):
        value = f"replace({value}, {string(part)}, '')"
    value = value if found.decimal == numerals.POINT else f"replace({value}, ',', '.')"
    return Usual(f"regexp_full_match({{}}, {string(f'-?{before}{digits}{after}')})", value), dress


def _stays_text(column: Column, cells: Counter[str], found: columns.Numbers) -> bool:
    """Where making numbers of its cells would lose something."""
    name, remarks = column.name, found.remarks
    if remarks.doubt or column.settings.type:
        return bool(remarks.doubt)
    is_measure, read = (
        names.is_measure(name),
        list(filter(None, map(numerals.numeral, found.values))),
    )
    odd = [c for c in cells if c not in found.values and not numerals.is_blank(c)]
    words = [cell for cell in odd if not numerals.is_placeholder(cell)]
    are_plain = all(re.fullmatch(r"-?\d+", cell) for cell in found.values)
    if found.has_codes and not is_measure:
        return True
    if names.is_code(name) and not all(each.dress.unit for each in read):
        # A program that lacks one id writes the others as 7.0.
        are_ids = all(
            re.fullmatch(r"-?(\d+|\d{1,3}(,\d{3})+)(\.0)?", cell) for cell in found.values
        )
        return not are_ids or bool(words) or (names.is_version(name) and not are_plain)
    if remarks.unread.is_serious and words:
        return True
    if is_measure or names.measure_of(name).unit or column.settings.unit:
        return False
    # Among seats, 12L is no twelve litres.
    with_units = [each for each in read if each.dress.unit and not units.is_money(each.dress.unit)]
    if with_units and words and len(with_units) * 2 < len(read):
        return True
    # Version 1.10 isn't version 1.1.
    padded = (cell for cell in found.values if re.fullmatch(r"\d\d?\.[1-9]0", cell))
    if any(cell[:-1] in found.values for cell in padded):
        return True
    return bool(words) and are_plain


def _of_numbers(connection: DuckDBPyConnection, column: Column, habits: Habits) -> Typed:
    found = columns.numbers_in(column.name, column.sample, column.settings, habits)
    (usual, dress), mark = _usual_number(column, found), found.decimal
    cells, others = _all_cells(connection, column, usual.test)
    if not column.is_whole:
        found = columns.numbers_in(column.name, cells, column.settings, habits)
        if dress and (found.decimal != mark or found.factors.get(dress) != 1):
            usual, (cells, others) = Usual(), _all_cells(connection, column, "false")
            found = columns.numbers_in(column.name, cells, column.settings, habits)
    has_decimals = re.compile(rf"\d{re.escape(found.decimal)}\d+$")
    is_whole = all(
        v.is_integer() and abs(v) < 1e18 and not has_decimals.search(c)
        for c, v in found.values.items()
    )
    if is_whole and usual != Usual():
        test = f"contains({column.cell}, '{mark}') AND {usual.test.replace('{}', column.cell)}"
        query = f"SELECT 1 FROM body WHERE {test} LIMIT 1"
        is_whole = not connection.execute(query).fetchall()
    values = {c: str(int(v) if is_whole else v) for c, v in found.values.items()}
    typed = Typed(
        "BIGINT" if is_whole else "DOUBLE",
        usual,
        {cell: values.get(cell) for cell in others},
        found.remarks,
        decimal=found.decimal if found.is_decimal_shown else "",
        is_guess=not found.is_decimal_shown and any("." in c or "," in c for c in found.values),
    )
    if not _stays_text(column, cells, found):
        return typed
    remarks = ColumnRemarks(doubt=found.remarks.doubt)
    return Typed(remarks=remarks, amounts=typed, is_guess=typed.is_guess)


def _usual_date(column: Column, found: columns.Dates) -> Usual:
    """Only times are worth it, since a column has few different days."""
    pattern = next(iter(Counter(found.patterns.values()).most_common(1)), [""])[0]
    if column.is_whole:
        return Usual()
    if pattern == dates.ISO:
        shape = r"\d{4}-\d\d-\d\d" + (
            r"([ T]\d\d:\d\d(:\d\d(\.\d+)?)?Z?)?" if found.has_times else ""
        )
        value = f"TRY_CAST({{}} AS {'TIMESTAMP' if found.has_times else 'DATE'})"
        return Usual(f"regexp_full_match({{}}, '{shape}') AND {value} NOTNULL", value)
    if found.has_times and found.order and "%Y" in pattern and "%b" not in pattern:
        value = f"try_strptime({{}}, {[pattern + clock for clock in _CLOCKS]})"
        return Usual(f"year({value}) > 999", value)
    return Usual()


def _of_dates(connection: DuckDBPyConnection, column: Column, habits: Habits) -> Typed:
    found = columns.dates_in(column.name, column.sample, column.settings, habits)
    usual = _usual_date(column, found)
    cells, others = _all_cells(connection, column, usual.test)
    if not column.is_whole:
        found = columns.dates_in(column.name, cells, column.settings, habits)
    odd = (c for c in cells if c not in found.values and not numerals.is_blank(c))
    # Such as "2009" and "spring 2010", which a listing must still show.
    has_others = found.remarks.unread.is_serious and not all(map(numerals.is_placeholder, odd))
    is_text = has_others or names.is_version(column.name)
    if found.remarks.doubt or (is_text and not column.settings.type):
        return Typed(remarks=ColumnRemarks(doubt=found.remarks.doubt))
    values = {c: str(v if found.has_times else v.date()) for c, v in found.values.items()}
    return Typed(
        "TIMESTAMP" if found.has_times else "DATE",
        usual,
        {cell: values.get(cell) for cell in others},
        found.remarks,
        order=found.order,
        is_guess=found.is_guess,
    )


def _of_words(connection: DuckDBPyConnection, column: Column) -> Optional[Typed]:
    """Truth values, and times of day, which are given two digits of 24 hours so that they sort."""

    def are_all(cells: Counter[str], test: str) -> bool:
        known = [cell for cell in cells if not numerals.is_blank(cell)]
        return bool(known) and all(re.fullmatch(test, cell, re.I) for cell in known)

    truth, clock = "true|false", r"\d\d?:\d\d(:\d\d)? ?([ap]\.?m\.?)?"
    is_timed = names.is_length_of_time(column.name) or names.measure_of(column.name).unit
    test = next((each for each in (truth, clock) if are_all(column.sample, each)), None)
    if test is None or (test == clock and is_timed):
        return None
    cells, _ = _all_cells(connection, column, "false")
    if not are_all(cells, test):
        return None
    if test == truth:
        return Typed("BOOLEAN", Usual(), {c: None if numerals.is_blank(c) else c for c in cells})
    times = {c: dates.time_of_day(c) for c in cells if not numerals.is_blank(c)}
    if None in times.values():
        return None
    size = 8 if any(cell.count(":") > 1 for cell in times) else 5
    seconds = {cell: int(each or 0) for cell, each in times.items()}
    texts = {c: f"{s // 3600:02}:{s // 60 % 60:02}:{s % 60:02}"[:size] for c, s in seconds.items()}
    return Typed("VARCHAR", Usual(), {cell: texts.get(cell) for cell in cells})


def typed(connection: DuckDBPyConnection, column: Column, habits: Habits) -> Typed:
    sort = _sort(column)
    found = None if column.settings.type else _of_words(connection, column)
    if found is None and sort != TEXT:
        found = (_of_numbers if sort == NUMBERS else _of_dates)(connection, column, habits)
    found = found or Typed()
    if UNSAVED in column.sample:
        doubt = (
            "has formulas whose values the file doesn't hold: open it in a spreadsheet, and save it"
        )
        found = found._replace(remarks=found.remarks._replace(doubt=doubt))
    return found
