"""CSV, TSV, Parquet and Excel files, as the tables of a DuckDB that is only in memory."""

import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb

from my_library.errors import InputError
from my_library.sql.engines.base import SHEET_ENDINGS, Unavailable, in_quotes
from my_library.sql.engines.catalog import Listed
from my_library.sql.engines.duck import LOCKED_DOWN, SETTINGS, Duck, cause_of
from my_library.sql.engines.sheets import sheet_layout, sheet_types
from my_library.sql.engines.sheets.sheet_layout import Sheet
from my_library.sql.schema import string


class Sheets(Duck):
    def files(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]
        found = (each for each in self.path.iterdir() if each.suffix.lower() in SHEET_ENDINGS)
        # Excel keeps a lock file beside a book that is open.
        return sorted(each for each in found if not each.name.startswith(("~$", ".")))

    def release(self) -> None:
        """It holds no file open."""

    def _sheets(self) -> Iterator[Sheet]:
        for path in self.files():
            if path.suffix.lower() in (".csv", ".tsv", ".tab"):
                yield sheet_layout.of_text(path)
            elif path.suffix.lower() != ".parquet":
                yield from sheet_layout.of_book(path)

    def connect(self) -> duckdb.DuckDBPyConnection:
        if not self.files():
            raise Unavailable(f"{self.path}: the folder has no CSV, TSV, Parquet or Excel file")
        connection, taken = duckdb.connect(config=SETTINGS), set()

        def named(name: str, path: Path) -> str:
            name = f"{path.stem} {name}" if name.lower() in taken and name != path.stem else name
            if name.lower() in taken:
                raise Unavailable(f"{path}: another file also gives a table called {name}")
            taken.add(name.lower())
            return in_quotes(name)

        parquets = [each for each in self.files() if each.suffix.lower() == ".parquet"]
        for path in parquets:
            file = string(re.sub(r"[*?[]", r"[\g<0>]", str(path)))  # it is taken as a pattern
            try:
                connection.execute(
                    f"CREATE VIEW {named(path.stem, path)} AS FROM read_parquet({file})"
                )
            except duckdb.Error as error:
                raise Unavailable(f"{path}: {cause_of(error)}") from None
        try:
            for sheet in self._sheets():
                with tempfile.TemporaryDirectory() as scratch:
                    sheet_types.load(
                        connection, sheet, named(sheet.name, sheet.path), Path(scratch)
                    )
        except InputError as error:
            raise Unavailable(str(error)) from None  # whatever the question
        connection.execute("SET allowed_paths = ?", [list(map(str, parquets))])
        connection.execute(LOCKED_DOWN)
        return connection

    def listed(self) -> list[Listed]:
        """A first column that is called an id, and never repeats, is the key."""
        tables = super().listed()
        for place, table in enumerate(tables):
            first = table.fields[0]
            is_id = re.search(r"(?i)(id|code|no|number|key|sku)$", first.name)
            ids = f"count(DISTINCT {in_quotes(first.name)})" if is_id else "0"
            ((size, different),) = self._fetch(
                f"SELECT count(*), {ids} FROM {in_quotes(table.name)}"
            )
            table.fields[0] = first._replace(is_in_key=size == different > 0)
            tables[place] = table._replace(size=size)
        return tables
