"""Turns text files and workbooks into the tables of a DuckDB."""

import re
from collections.abc import Sequence
from pathlib import Path

from duckdb import DuckDBPyConnection

from my_library.errors import InputError
from my_library.sql.engines.base import in_quotes
from my_library.sql.engines.sheets import grid as grids
from my_library.sql.engines.sheets.books import read_book
from my_library.sql.engines.sheets.grid import Grid
from my_library.sql.engines.sheets.layout import NoTable, Region, find_regions
from my_library.sql.engines.sheets.tables import TableMaker
from my_library.sql.engines.sheets.text_files import read_text
from my_library.sql.values import numerals
from my_library.sql.values.columns import Habits, locale_named
from my_library.sql.values.remarks import FileSettings, SheetSettings, TableRemarks

_TEXT_ENDINGS = (".csv", ".tsv", ".tab")
_LONGEST_TITLE = 40


class Conversion:
    """The tables go into the database `catalog`. `taken` are the names that others have."""

    def __init__(
        self,
        connection: DuckDBPyConnection,
        catalog: str,
        settings: FileSettings,
        taken: Sequence[str],
    ) -> None:
        self._connection, self._catalog, self._settings = connection, catalog, settings
        self._taken = {each.lower() for each in taken}
        self._habits = Habits.of(locale_named(settings.locale), settings.year)
        self.remarks: dict[str, TableRemarks] = {}
        self._unread: list[str] = []  # why each sheet that gave no table didn't

    def _given(self, *names: str) -> SheetSettings:
        known = dict(self._settings.sheets)
        return next((known[n.lower()] for n in names if n.lower() in known), SheetSettings())

    def _name(self, grid: Grid, region: Region, place: int) -> str:
        title = " ".join(re.findall(r"\w+", region.title))
        options = [grid.name, f"{grid.path.stem} {grid.name}"][
            : 1 if grid.name == grid.path.stem else 2
        ]
        if place:
            options = [title] if 0 < len(title) <= _LONGEST_TITLE else []
            options += [
                f"{each} {place + 1}" for each in (grid.name, f"{grid.path.stem} {grid.name}")
            ]
        name = next((each for each in options if each.lower() not in self._taken), None)
        if name is None:
            raise InputError(f"{grid.path}: another file also gives a table called {grid.name}")
        self._taken.add(name.lower())
        return name

    def _add(self, grid: Grid, is_alone: bool = True) -> None:
        names = grid.name, f"{grid.path.stem} {grid.name}", grid.path.name
        given = self._given(*names)
        grids.trim(self._connection, grid)
        try:
            regions = find_regions(grid, grids.telling_rows(self._connection, grid), given)
            if not regions or not (is_alone or regions[0].records or len(regions[0].names) > 1):
                raise NoTable(f"{grid.source}: there is no table in it")
        except NoTable as error:
            self._unread.append(str(error))
            return
        habits = self._habits
        # A file with semicolons was saved where the comma may be the decimal mark.
        if grid.separator == ";" and habits.decimal == numerals.POINT:
            habits = habits._replace(decimal="")
        elif not grid.separator or grid.separator == ",":
            habits = habits._replace(decimal=numerals.POINT)
        for place, region in enumerate(regions):
            name = self._name(grid, region, place)
            prefix = f"{name.lower()}."
            columns = {
                k.removeprefix(prefix): v for k, v in self._settings.columns if k.startswith(prefix)
            }
            own = self._given(name) if place else SheetSettings()
            both = given._replace(keep=given.keep + own.keep, skip=given.skip + own.skip)
            maker = TableMaker(self._connection, grid, region, both, columns)
            remarks = maker.make(f"{self._catalog}.main.{in_quotes(name)}", habits)
            self.remarks[name] = remarks._replace(facts=list(grid.facts), names=names)

    def _add_book(self, path: Path) -> None:
        sheets, hidden = read_book(path)
        self._unread += [f"{path}, sheet {name}: it is hidden" for name in hidden]
        if not sheets and not hidden:
            self._unread.append(f"{path}: there is no table in it")
        for grid, rows in sheets:
            # A book's only sheet has the file's name, unless someone gave it one.
            if len(sheets) == 1 and re.fullmatch(r"\w+? ?1|Sheet", grid.name):
                grid.name = path.stem
            grids.fill(self._connection, grid, rows)
            self._add(grid, is_alone=len(sheets) == 1)

    def convert(self, paths: Sequence[Path]) -> None:
        """A sheet that has no table is only reported, unless none has one."""
        for path in paths:
            if path.suffix.lower() in _TEXT_ENDINGS:
                given = self._given(path.stem, path.name)
                encoding = given.encoding or self._settings.encoding
                self._add(read_text(self._connection, path, encoding, given.separator))
            else:
                self._add_book(path)
        if self._unread and not self._taken:
            raise InputError(self._unread[0])
        for name in list(self.remarks)[:1]:
            unread = [f"Not read: {each}." for each in self._unread]
            self.remarks[name] = self.remarks[name]._replace(
                facts=[*self.remarks[name].facts, *unread]
            )
        self._connection.execute("DROP VIEW IF EXISTS temp.body")
        query = "SELECT table_name FROM duckdb_tables() WHERE temporary"
        for (table,) in self._connection.execute(query).fetchall():
            self._connection.execute(f"DROP TABLE temp.{table}")
