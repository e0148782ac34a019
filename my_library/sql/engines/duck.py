"""A DuckDB file. It reads no other, and fetches no extension."""

import threading
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Optional

import duckdb

from my_library.errors import InputError
from my_library.sql.engines.base import (
    ONLY_SELECT,
    Field,
    Stream,
    Table,
    TooSlow,
    Unavailable,
    in_quotes,
    kept_rows,
)
from my_library.sql.engines.catalog import Listed, declared
from my_library.sql.engines.statements import generated_in, select_of
from my_library.sql.engines.to_sqlite import parsed
from my_library.sql.engines.translated import Translated
from my_library.sql.schema import string

SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",
}
LOCKED_DOWN = "SET enable_external_access = false; SET lock_configuration = true"
_IDLE_SECONDS, _ROWS_AT_ONCE, _VALUES_OF_A_COLUMN = 0.1, 2000, 2000
_OWN = "database_name = current_database() AND NOT internal"
_TABLES = f"""SELECT schema_name, table_name, estimated_size, sql FROM duckdb_tables() WHERE {_OWN}
UNION ALL SELECT schema_name, view_name, NULL, sql FROM duckdb_views() WHERE {_OWN}"""
_COLUMNS = f"""SELECT schema_name, table_name, column_name, data_type, NOT is_nullable, comment
FROM duckdb_columns() WHERE {_OWN} ORDER BY table_oid, column_index"""
_KEYS = """SELECT schema_name, table_name, constraint_column_names, referenced_table,
referenced_column_names FROM duckdb_constraints() WHERE constraint_type = '{} KEY'"""


def cause_of(error: Exception) -> str:
    return str(error).strip().splitlines()[0].partition("Error: ")[2] or str(error)


class Duck(Translated):
    dialect = "duckdb"

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.path = Path(path)
        self.connection: Optional[duckdb.DuckDBPyConnection] = None
        self._opened_at: Hashable = None
        self._closing: Optional[threading.Timer] = None

    def files(self) -> list[Path]:
        return [self.path, Path(f"{self.path}.wal")]

    def version(self) -> Hashable:
        if not self.path.exists():
            raise Unavailable(f"{self.path}: there is no such database file")
        found = (each.stat() for each in self.files() if each.exists())
        return tuple((each.st_ino, each.st_size, each.st_mtime_ns) for each in found)

    def connect(self) -> duckdb.DuckDBPyConnection:
        connection = duckdb.connect(config=SETTINGS)
        # Attached, so that a program that has the file open itself can still load a parser.
        path = string(str(self.path))
        connection.execute(f"ATTACH {path} AS asked (READ_ONLY); USE asked; {LOCKED_DOWN}")
        return connection

    def close(self) -> None:
        with self.lock:
            if self.connection is not None:
                self.connection.close()
            self.connection = None

    def release(self) -> None:
        """While the file is open, no other program can write to it."""
        self._closing = threading.Timer(_IDLE_SECONDS, self.close)
        self._closing.daemon = True
        self._closing.start()

    @contextmanager
    def _opened(self, seconds: float) -> Iterator[duckdb.DuckDBPyConnection]:
        with self.lock:
            if self._closing is not None:
                self._closing.cancel()
            if (version := self.version()) != self._opened_at:
                self.close()
            try:
                self.connection, self._opened_at = self.connection or self.connect(), version
            except duckdb.Error as error:
                raise Unavailable(f"{self.path}: {cause_of(error)}") from None
            limit = threading.Timer(seconds, self.connection.interrupt)
            limit.start()
            try:
                yield self.connection
            except duckdb.InterruptException:
                raise TooSlow(f"the query ran for over {seconds:.3g} seconds") from None
            except (duckdb.Error, UnicodeError) as error:
                raise InputError(cause_of(error)) from None
            finally:
                limit.cancel()
                self.release()

    def _fetch(self, query: str, seconds: float = 60) -> list[Any]:
        with self._opened(seconds) as connection:
            return connection.execute(query).fetchall()

    def keywords(self) -> Iterable[str]:
        query = "SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category <> 'unreserved'"
        return [word for (word,) in self._fetch(query)]

    def listed(self) -> list[Listed]:
        tables, generated = {}, {}
        for schema, name, size, sql in self._fetch(_TABLES):
            row_id, definition = (None, select_of(sql)) if size is None else ("rowid", None)
            generated[schema, name] = generated_in(sql) if "GENERATED" in sql else {}
            tables[schema, name] = Listed(
                (schema, name), schema, schema == "main", name, [], [], row_id, size, definition
            )
        primary = {row[:2]: row[2] for row in self._fetch(_KEYS.format("PRIMARY"))}
        for schema, table, name, own_type, never_null, comment in self._fetch(_COLUMNS):
            is_in_key = name in primary.get((schema, table), ())
            fields = tables[schema, table].fields
            field = Field(name, declared(own_type), is_in_key, never_null, comment=comment or "")
            fields.append(field._replace(generated=generated[schema, table].get(len(fields))))
        for schema, table, columns, other, targets in self._fetch(_KEYS.format("FOREIGN")):
            tables[schema, table].keys.append(((schema, other), columns, targets))
        if not tables:
            raise Unavailable(f"{self.path}: the database is empty: it has no tables")
        return list(tables.values())

    def common_values(self, table: Table) -> Iterator[tuple[str, Any]]:
        source = self.place(table)
        for field in (each for each in table.fields if each.declared in ("TEXT", "OTHER")):
            query = f"SELECT DISTINCT {in_quotes(field.name)} FROM (FROM {source} LIMIT 500000)"
            rows = self._fetch(f"{query} LIMIT {_VALUES_OF_A_COLUMN}", 1)
            yield from ((field.name, cell) for (cell,) in rows)

    def _check(self, connection: duckdb.DuckDBPyConnection, query: str) -> None:
        # DuckDB calls a PRAGMA a SELECT, and sqlglot may read a query otherwise than it does.
        parsed(query, self.dialect)
        if [each.type for each in connection.extract_statements(query)] != [
            duckdb.StatementType.SELECT
        ]:
            raise InputError(ONLY_SELECT)

    def explain(self, query: str) -> None:
        with self._opened(5) as connection:
            self._check(connection, query)
            connection.sql(query)

    def stream(self, query: str, seconds: float) -> Stream:
        with self._opened(seconds) as connection:
            self._check(connection, query)
            yield tuple(column[0] for column in connection.execute(query).description)
            while rows := connection.fetchmany(_ROWS_AT_ONCE):
                yield from rows

    def read_native(self, query: str, seconds: float) -> list[Any]:
        return kept_rows(self._fetch(query, seconds))
