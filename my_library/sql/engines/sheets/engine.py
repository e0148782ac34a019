"""CSV, TSV, Parquet and Excel files, as the tables of a DuckDB in memory."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import duckdb

from my_library.data import caches
from my_library.errors import InputError
from my_library.sql.engines.base import SHEET_ENDINGS, Unavailable, in_quotes
from my_library.sql.engines.catalog import Listed
from my_library.sql.engines.duck import LOCKED_DOWN, SETTINGS, Duck, cause_of
from my_library.sql.engines.sheets import copies
from my_library.sql.schema import string
from my_library.sql.values import names
from my_library.sql.values.remarks import FileSettings, TableRemarks

_BYTES_WORTH_A_COPY = 2**21
_UNSAID = FileSettings()


class Sheets(Duck):
    def __init__(self, path: str, settings: FileSettings = _UNSAID) -> None:
        super().__init__(path)
        self._settings = settings
        self._remarks: Mapping[str, TableRemarks] = {}

    def files(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]
        found = (each for each in self.path.iterdir() if each.suffix.lower() in SHEET_ENDINGS)
        # Excel keeps a lock file beside a book that is open.
        return sorted(e for e in found if e.is_file() and not e.name.startswith(("~$", ".")))

    def release(self) -> None:
        """It holds none of the user's files open."""

    def remarks(self) -> Mapping[str, TableRemarks]:
        """As of the last reading of the files."""
        return self._remarks

    def _add_parquet(self, connection: duckdb.DuckDBPyConnection, path: Path) -> None:
        # A folder such as year=2023 must not take the place of the file's own column.
        source = f"read_parquet({string(copies.as_pattern(path))}, hive_partitioning = false)"
        try:
            connection.execute(f"CREATE VIEW {in_quotes(path.stem)} AS FROM {source}")
        except duckdb.Error as error:
            raise Unavailable(f"{path}: {cause_of(error)}") from None

    def _convert(
        self, connection: duckdb.DuckDBPyConnection, paths: list[Path], taken: list[str]
    ) -> Mapping[str, TableRemarks]:
        def convert(catalog: str) -> Mapping[str, TableRemarks]:
            # Imported here, since a kept copy needs none of it.
            from my_library.sql.engines.sheets.conversion import Conversion

            conversion = Conversion(connection, catalog, self._settings, taken)
            conversion.convert(paths)
            return conversion.remarks

        stats = [each.stat() for each in paths]
        is_large = sum(each.st_size for each in stats) > _BYTES_WORTH_A_COPY
        if is_large and self._settings.may_keep_copy:
            stamps = [(s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for s in stats]
            contents = (list(map(str, paths)), stamps, taken, self._settings)
            with suppress(OSError, duckdb.IOException):  # with no room for it, it is only slower
                return copies.attach(connection, os.path.abspath(self.path), contents, convert)
        caches.forget(caches.SHEETS, os.path.abspath(self.path))
        return convert("memory")

    def connect(self) -> duckdb.DuckDBPyConnection:
        if not (files := self.files()):
            raise Unavailable(f"{self.path}: the folder has no CSV, TSV, Parquet or Excel file")
        connection = duckdb.connect(config=SETTINGS)
        parquets = [each for each in files if each.suffix.lower() == ".parquet"]
        for path in parquets:
            self._add_parquet(connection, path)
        try:
            others = [each for each in files if each not in parquets]
            self._remarks = self._convert(connection, others, [each.stem for each in parquets])
        except InputError as error:
            raise Unavailable(str(error)) from None  # whatever the question
        allowed = [*map(str, parquets), *map(copies.as_pattern, parquets)]
        connection.execute("SET allowed_paths = ?", [allowed])
        connection.execute(LOCKED_DOWN)
        return connection

    def _of_parquet(self, table: Listed) -> TableRemarks:
        first = table.fields[0].name
        ids = f"count(DISTINCT {in_quotes(first)})" if names.may_be_key(first) else "0"
        ((size, different),) = self._fetch(f"SELECT count(*), {ids} FROM {in_quotes(table.name)}")
        return TableRemarks(size=size, has_key=size == different > 0)

    def listed(self) -> list[Listed]:
        """A first column that is called an id, and never repeats, is the key."""
        tables = super().listed()
        for place, table in enumerate(tables):
            remarks = self._remarks.get(table.name) or self._of_parquet(table)
            table.fields[0] = table.fields[0]._replace(is_in_key=remarks.has_key)
            # The views that stand for files are none of the user's.
            tables[place] = table._replace(size=remarks.size, definition=None)
        order = list(self._remarks)
        return sorted(tables, key=lambda t: order.index(t.name) if t.name in order else -1)
