"""A sheet's cells as text, in DuckDB's table `cells`, before any table is found among them."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from duckdb import DuckDBPyConnection

from my_library.data.lines import Line
from my_library.errors import InputError

FEW_ROWS = 3000  # so many are looked at one by one
UNSAVED = "#UNSAVED!"  # stands for a formula whose value the file doesn't hold
_ROWS_AT_ONCE, _FIRST_ROWS, _LAST_ROWS, _ODD_ROWS = 20_000, 500, 50, 20_000
_EDGES = r"[\s\x{A0}\x{200B}\x{FEFF}]"

Place = tuple[int, int]  # a row, from 1, and a column, from 0


@dataclass
class Grid:
    path: Path
    name: str
    source: str  # for messages
    separator: str = ""  # none for a book's sheet
    width: int = 1
    size: int = 0
    # For a text file's first rows: how many cells each has, and on which line it starts.
    lengths: list[int] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    # What only a book tells.
    merged: set[Place] = field(default_factory=set)  # the cells under one to their left
    totals: set[Place] = field(default_factory=set)  # formulas over their own column
    percents: set[Place] = field(default_factory=set)
    struck: set[Place] = field(default_factory=set)  # cells with a line through them
    facts: list[str] = field(default_factory=list)

    def error(self, row: int, cause: str) -> InputError:
        line = self.lines[row - 1] if row <= len(self.lines) else row
        return Line(self.source, line, "").error(cause)

    def length(self, row: int) -> int:
        return self.lengths[row - 1] if row <= len(self.lengths) else self.width


def _is_padded(cell: str) -> str:
    starts = f"{cell} < '!' OR prefix({cell}, '=\"') OR {cell} BETWEEN chr(160) AND chr(161)"
    return (
        f"{starts} OR suffix({cell}, ' ') OR suffix({cell}, chr(160)) OR suffix({cell}, chr(8203))"
    )


def _trimmed(place: int) -> str:
    """SQL for a cell without the spaces round it, or the ="..." that keeps it as text."""
    cell = f"c{place}"
    bare = f"regexp_replace({cell}, '^{_EDGES}+|{_EDGES}+$', '', 'g')"
    bare = f"""regexp_replace({bare}, '^="(.*)"$', '\\1')"""
    return f"CASE WHEN {_is_padded(cell)} THEN NULLIF({bare}, '') ELSE {cell} END"


def trim(connection: DuckDBPyConnection, grid: Grid) -> None:
    """Once, since a long table is read several times, and few of its cells need it."""
    places = range(grid.width)
    tests = ", ".join(f"bool_or({_is_padded(f'c{place}')})" for place in places)
    (found,) = connection.execute(f"SELECT {tests} FROM temp.cells").fetchall()
    if any(found):
        items = ", ".join(f"{_trimmed(p)} AS c{p}" if found[p] else f"c{p}" for p in places)
        connection.execute(f"CREATE OR REPLACE TEMP TABLE cells AS SELECT {items} FROM temp.cells")


def rows_of_text(width: int) -> str:
    """SQL for the rows that `packed` made, as columns of text. Lists take far longer to pass."""
    cells = ", ".join(f"NULLIF(cells[{place + 1}], '') AS c{place}" for place in range(width))
    rows = "SELECT string_split(unnest(string_split(?, chr(30))), chr(31)) AS cells"
    return f"SELECT {cells} FROM ({rows})"


def packed(rows: Sequence[Sequence[str]]) -> str:
    text = "\x1e".join(map("\x1f".join, rows))
    if text.count("\x1e") + text.count("\x1f") >= sum(len(row) or 1 for row in rows):
        return packed([[c.replace("\x1e", " ").replace("\x1f", " ") for c in row] for row in rows])
    return text


def fill(connection: DuckDBPyConnection, grid: Grid, rows: Iterable[Sequence[str]]) -> None:
    """Makes the table anew. A row's number is one more than its `rowid`."""
    connection.execute("CREATE OR REPLACE TEMP TABLE cells (c0 VARCHAR)")
    grid.width, grid.size, rest = 1, 0, iter(rows)
    while some := list(itertools.islice(rest, _ROWS_AT_ONCE)):
        for place in range(grid.width, max(map(len, some))):
            connection.execute(f"ALTER TABLE temp.cells ADD COLUMN c{place} VARCHAR")
            grid.width += 1
        connection.execute(f"INSERT INTO temp.cells {rows_of_text(grid.width)}", [packed(some)])
        grid.size += len(some)


def telling_rows(connection: DuckDBPyConnection, grid: Grid) -> dict[int, list[str]]:
    """Those that show where tables start and end. Each of the others is like the one above it."""
    places, where = range(grid.width), "true"
    if grid.size > FEW_ROWS:
        # A blank row, a title and a header have no cell that starts as a number does.
        numeric = " OR ".join(f"(c{place} > '#' AND c{place} < ':')" for place in places)
        odd = f"SELECT rowid AS id FROM temp.cells WHERE ({numeric}) IS NOT TRUE LIMIT {_ODD_ROWS}"
        near = f"SELECT id + step FROM ({odd}), range(-1, 4) AS steps(step)"
        where = f"rowid < {_FIRST_ROWS} OR rowid >= {grid.size - _LAST_ROWS} OR rowid IN ({near})"
    query = f"SELECT rowid + 1, * FROM temp.cells WHERE {where}"
    rows = connection.execute(f"{query} ORDER BY 1").fetchall()
    return {number: [cell or "" for cell in cells] for number, *cells in rows}
