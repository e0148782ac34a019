"""Loads a sheet, with each column in the type that all of its cells have.

DuckDB's own guess takes 1.234 and 03/04/2023 one way without saying so.
"""

import csv
import re
from pathlib import Path
from typing import Any, Optional

from my_library.data.lines import Line
from my_library.sql.engines.base import in_quotes
from my_library.sql.engines.sheets.sheet_layout import Sheet
from my_library.sql.schema import name_words, string

_BLANK = "('', 'null', 'n/a', 'nan', '-', '#n/a', '#div/0!', '#value!', '#ref!', '#num!', '#name?')"
_SPACE = r"[ \x{A0}\x{202F}']"


def _numeral(thousands: str, point: str) -> str:
    """With no leading zero, which a postcode has, and not so long that it must be a code."""
    whole = rf"(0|[1-9]\d{{0,14}}|[1-9]\d{{0,2}}(({thousands}|{_SPACE})\d{{3}})+)"
    return rf"[-−]?[$€£¥]? ?({whole}({point}\d+)?|{point}\d+)([eE][-+]\d+)?{_SPACE}?[€$£]?"


_SHAPES = {
    "whole": r"-?(0|[1-9]\d{0,14})",
    "point": _numeral(",", r"\."),
    "comma": _numeral(r"\.", ","),
    "date": r"\d{4}-\d\d-\d\d( 00:00:00)?",
    "time": r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?Z?)?",
    "truth": "(?i)true|false",
    "serial": r"[2-6]\d{4}([.,]\d+)?",  # Excel's days since 1899, from 1954 to 2091
}
# Only names that can mean nothing else: "sold at" may be a price, "sales to date" a sum, and a
# "timestamp" a count of seconds.
_IS_DATED = re.compile(
    r"(?<!\bto )\b(date|datetime|dob)$|^date (of |(\w+ed|paid|sold|sent|due)$)"
    r"|\b(created|updated|modified|deleted) (at|on)$"
)


def _known(cell: str) -> str:
    narrow = f"translate(trim({cell}), '０１２３４５６７８９．，－', '0123456789.,-')"
    return f"(CASE WHEN lower(trim({cell})) NOT IN {_BLANK} THEN {narrow} END)"


def _shapes(connection: Any, cell: str) -> Optional[set[str]]:
    """Those that every cell has. Nothing, if the column is empty."""
    tests = (f"bool_and(regexp_full_match(cell, {string(each)}))" for each in _SHAPES.values())
    listed = f"{', '.join(tests)}, bool_and(TRY_CAST(cell AS TIMESTAMP) IS NOT NULL)"
    cells = f"SELECT DISTINCT {_known(cell)} AS cell FROM cells"
    *found, are_real = connection.execute(
        f"SELECT {listed} FROM ({cells}) WHERE cell NOTNULL"
    ).fetchone()
    shapes = {name for name, is_shared in zip(_SHAPES, found, strict=True) if is_shared}
    return None if are_real is None else shapes if are_real else shapes - {"date", "time"}


def _by_its_name(column: str, shapes: set[str]) -> set[str]:
    """A date that has lost its format is a number, and only its column's name tells it."""
    is_dated = "serial" in shapes and _IS_DATED.search(name_words(column))
    return shapes if is_dated else shapes - {"serial"}


def _typed(cell: str, shapes: set[str], mark: str) -> str:
    if "serial" in shapes:
        days = f"CAST(replace({_known(cell)}, ',', '.') AS DOUBLE)"
        moment = f"TIMESTAMP '1899-12-30' + to_seconds(round({days} * 86400))"
        return f"CAST({moment} AS DATE)" if "whole" in shapes else moment
    for shape, kind in (
        ("whole", "BIGINT"),
        ("date", "DATE"),
        ("time", "TIMESTAMP"),
        ("truth", "BOOLEAN"),
    ):
        if shape in shapes:
            return f"CAST({_known(cell)} AS {kind})"
    if not shapes:
        return f"NULLIF(trim({cell}), '')"
    sign = "," if shapes == {"comma"} or (len(shapes) > 1 and mark == "comma") else "."
    digits = f"regexp_replace(replace({_known(cell)}, '−', '-'), '[^-+0-9eE{sign}]', '', 'g')"
    return f"CAST(replace({digits}, ',', '.') AS DOUBLE)"


def _decimal_mark(connection: Any, sheet: Sheet, shapes: dict[int, set[str]]) -> str:
    """For the columns that can be read both ways, by those that can't."""
    marks = {min(each) for each in shapes.values() if each in ({"point"}, {"comma"})}
    if len(marks) == 1 or sheet.delimiter != ";":
        return marks.pop() if len(marks) == 1 else "point"
    for place in (place for place, each in shapes.items() if each == {"point", "comma"}):
        query = f"SELECT line, c{place} FROM cells WHERE regexp_matches(c{place}, '[.,]') LIMIT 1"
        for number, cell in connection.execute(query).fetchall():
            raise Line(sheet.source, number, "").error(
                f"{cell} in {sheet.columns[place]} may be a decimal or thousands: save the file "
                "without thousands separators, or with commas between its cells"
            )
    return "point"


def load(connection: Any, sheet: Sheet, table: str, scratch: Path) -> None:
    with (scratch / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([number, *row] for number, row in sheet.rows)
    places = range(len(sheet.columns))
    types = {"line": "BIGINT", **{f"c{place}": "VARCHAR" for place in places}}
    connection.execute(
        f"CREATE TEMP TABLE cells AS FROM read_csv(?, columns = {types}, auto_detect = false, "
        """header = false, quote = '"', escape = '"', """
        """new_line = '\\r\\n', max_line_size = 10000000)""",
        [str(scratch / "rows.csv")],
    )
    found = {place: _shapes(connection, f"c{place}") for place in places}
    shapes = {
        place: _by_its_name(sheet.columns[place], each or set())
        for place, each in found.items()
        if each is not None or sheet.columns[place] != f"column {place + 1}"
    }
    mark = _decimal_mark(connection, sheet, shapes)
    items = (
        f"{_typed(f'c{i}', e, mark)} AS {in_quotes(sheet.columns[i])}" for i, e in shapes.items()
    )
    connection.execute(f"CREATE TABLE main.{table} AS SELECT {', '.join(items)} FROM temp.cells")
    connection.execute("DROP TABLE temp.cells")
