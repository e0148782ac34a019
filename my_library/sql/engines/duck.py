"""A DuckDB file. It reads no other, and fetches no extension."""

import re
import threading
from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Optional

import duckdb
from sqlglot import exp

from my_library.errors import InputError
from my_library.sql.engines.base import (
    BEYOND,
    ONLY_SELECT,
    Field,
    Stream,
    Unavailable,
    in_quotes,
)
from my_library.sql.engines.catalog import Listed, declared, labels_of
from my_library.sql.engines.cells import kept_rows
from my_library.sql.engines.dialects.duck import DuckDialect
from my_library.sql.engines.locks import keep_writers_out
from my_library.sql.engines.statements import generated_in, select_of
from my_library.sql.engines.stopping import Watch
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
_OPEN_OTHERWISE = (
    "this program has attached the file, or opened it with a config, and DuckDB can't open it "
    "twice. Close it first, or open it with duckdb.connect(path) alone"
)
_IDLE_SECONDS, _ROWS_AT_ONCE = 0.1, 2000
_OWN = "database_name = current_database() AND NOT internal"
_TABLES = f"""SELECT schema_name, table_name, estimated_size, sql FROM duckdb_tables() WHERE {_OWN}
UNION ALL SELECT schema_name, view_name, NULL, sql FROM duckdb_views() WHERE {_OWN}"""
_COLUMNS = f"""SELECT schema_name, table_name, column_name, data_type, NOT is_nullable, comment
FROM duckdb_columns() WHERE {_OWN} ORDER BY table_oid, column_index"""
_KEYS = """SELECT schema_name, table_name, constraint_column_names, referenced_table,
referenced_column_names FROM duckdb_constraints() WHERE constraint_type = '{} KEY'
AND database_name = current_database()"""
_HAS_SCHEMA_OF_ITS_NAME = "FROM duckdb_schemas() WHERE lower(schema_name) = lower(database_name)"
_UNSAFE = """SELECT DISTINCT lower(function_name) FROM duckdb_functions()
WHERE NOT internal OR has_side_effects OR function_type IN ('table', 'table_macro')
OR function_name IN ('current_setting', 'getenv', 'getvariable', 'json_serialize_plan')"""
_HARMLESS = {"generate_series", "range", "repeat", "random", "unnest", "histogram"}
# Python's own types would lose an interval's months, a float's shortest digits and infinite dates.
_AS_SHOWN = {
    "interval": "CAST({} AS VARCHAR)",
    "float": "CAST(CAST({} AS VARCHAR) AS DOUBLE)",
    "date": "CAST({} AS VARCHAR)",
    "timestamp": "CAST({} AS VARCHAR)",
    "timestamp with time zone": "CAST(CAST({} AS TIMESTAMP) AS VARCHAR)",
}


def cause_of(error: Exception) -> str:
    return str(error).strip().splitlines()[0].partition("Error: ")[2] or str(error)


def _started(connection: duckdb.DuckDBPyConnection, query: str) -> tuple[str, ...]:
    """Gives its columns' names. Its rows are then the connection's to fetch."""
    relation = connection.sql(query)
    forms = [_AS_SHOWN.get(each.id, "{}") for each in relation.types]
    if set(forms) != {"{}"}:
        items = (form.format(f"#{place}") for place, form in enumerate(forms, 1))
        query = f"SELECT {', '.join(items)} FROM ({relation.sql_query()}\n)"
    connection.execute(query)
    return tuple(relation.columns)


class Duck(Translated):
    dialect, spelling = "duckdb", DuckDialect()
    rows_sampled = 100_000

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self.path = Path(path)
        self.connection: Optional[duckdb.DuckDBPyConnection] = None
        self._opened_at: Hashable = None
        self._closing: Optional[threading.Timer] = None
        self._has_file = False
        self._downloads: list[duckdb.DuckDBPyConnection] = []  # the connection that each is from
        # Only where the database belongs to the program that we run in, and can't be locked down.
        self._unsafe: Optional[set[str]] = None

    def files(self) -> list[Path]:
        return [self.path, Path(f"{self.path}.wal")]

    def version(self) -> Hashable:
        if not self.path.exists():
            raise Unavailable(f"{self.path}: there is no such database file")
        found = (each.stat() for each in self.files() if each.exists())
        return tuple((each.st_ino, each.st_size, each.st_mtime_ns) for each in found)

    def connect(self) -> duckdb.DuckDBPyConnection:
        self._unsafe = None
        locked = SETTINGS | {"enable_external_access": False, "lock_configuration": True}
        try:
            connection = duckdb.connect(self.path, read_only=True, config=locked)
        except duckdb.ConnectionException:
            return self._of_this_program()
        except duckdb.Error:
            keep_writers_out(self.name)
            raise
        self._has_file = True
        if connection.execute(_HAS_SCHEMA_OF_ITS_NAME).fetchall():  # which would be ambiguous
            connection.close()
            connection, path = duckdb.connect(config=SETTINGS), string(str(self.path))
            connection.execute(f"ATTACH {path} AS asked (READ_ONLY); USE asked; {LOCKED_DOWN}")
        return connection

    def _of_this_program(self) -> duckdb.DuckDBPyConnection:
        """A process can have a file open only once, so we join the program that has it open."""
        for read_only in (True, False):
            with suppress(duckdb.ConnectionException):
                connection = duckdb.connect(self.path, read_only=read_only)
                unsafe = {name for (name,) in connection.execute(_UNSAFE).fetchall()}
                self._unsafe = unsafe - _HARMLESS
                return connection
        raise Unavailable(f"{self.path}: {_OPEN_OTHERWISE}")

    def close(self) -> None:
        with self.lock:
            if self.connection is not None and self.connection not in self._downloads:
                self.connection.close()
            if self._has_file:
                keep_writers_out(self.name)
            self.connection, self._has_file = None, False

    def _close_if_idle(self) -> None:
        with self.lock:
            if not self._downloads and self._closing is threading.current_thread():
                self.close()

    def release(self) -> None:
        """While the file is open, no other program can write to it."""
        self._closing = threading.Timer(_IDLE_SECONDS, self._close_if_idle)
        self._closing.daemon = False  # a process that ends inside DuckDB's `close` is aborted
        self._closing.start()

    @contextmanager
    def _held(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self.lock:
            if self._closing is not None:
                self._closing.cancel()
            if (version := self.version()) != self._opened_at and self._unsafe is None:
                self.close()
            try:
                self.connection, self._opened_at = self.connection or self.connect(), version
            except duckdb.Error as error:
                is_ours = "file handle conflict" in str(error)
                cause = _OPEN_OTHERWISE if is_ours else cause_of(error)
                raise Unavailable(f"{self.path}: {cause}") from None
            try:
                yield self.connection
            finally:
                self.release()

    @contextmanager
    def _apart(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self._held() as shared:
            ((home,),) = shared.execute("SELECT current_database()").fetchall()
            cursor = shared.cursor().execute(f"USE {in_quotes(home)}")
            self._downloads.append(shared)
        try:
            with closing(cursor):
                yield cursor
        finally:
            with self.lock:
                self._downloads.remove(shared)
                self.release()

    @contextmanager
    def _opened(self, watch: Watch, is_apart: bool = False) -> Iterator[duckdb.DuckDBPyConnection]:
        with self._apart() if is_apart else self._held() as connection:
            if is_joined := self._unsafe is not None:
                connection.execute("BEGIN TRANSACTION READ ONLY")
            try:
                with watch.interrupting(connection.interrupt):
                    yield connection
            except (duckdb.Error, UnicodeError) as error:
                raise watch.error() if watch.is_over() else InputError(cause_of(error)) from None
            finally:
                if is_joined:
                    connection.execute("ROLLBACK")

    def _fetch(self, query: str, seconds: float = 60) -> list[Any]:
        with self._opened(Watch(seconds)) as connection:
            return connection.execute(query).fetchall()

    def keywords(self) -> Iterable[str]:
        query = "SELECT keyword_name FROM duckdb_keywords() WHERE keyword_category <> 'unreserved'"
        return [word for (word,) in self._fetch(query)]

    def routines(self) -> Collection[str]:
        query = "SELECT lower(function_name) FROM duckdb_functions() WHERE NOT internal"
        return {name for (name,) in self._fetch(query)}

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
            formula = generated[schema, table].get(len(fields))
            fields.append(field._replace(generated=formula, labels=labels_of(own_type)))
        for schema, table, columns, other, targets in self._fetch(_KEYS.format("FOREIGN")):
            tables[schema, table].keys.append(((schema, other), columns, targets))
        if not tables:
            raise Unavailable(f"{self.path}: the database is empty: it has no tables")
        return list(tables.values())

    def _check(self, query: str) -> None:
        # DuckDB calls a PRAGMA a SELECT, and sqlglot may read a query otherwise than it does.
        tree = parsed(query, self.dialect)
        with self._opened(Watch(5)) as connection:
            kinds = [each.type for each in connection.extract_statements(query)]
        if kinds != [duckdb.StatementType.SELECT]:
            raise InputError(ONLY_SELECT)
        if self._unsafe is not None:
            self._check_reach(query, tree, self._unsafe)

    def _check_reach(self, query: str, tree: exp.Expr, unsafe: set[str]) -> None:
        """Does what the locked settings would, were the database ours to set up."""
        starts, text = duckdb.tokenize(query), query.encode()
        ends = [start for start, _ in starts[1:]] + [None]
        tokens = [
            text[start:end].decode().lower()
            for (start, kind), end in zip(starts, ends, strict=True)
            if kind != duckdb.token_type.comment
        ]
        called = [a for a, b in zip(tokens, tokens[1:], strict=False) if b.startswith("(")]
        reached = {word for each in called for word in re.findall(r"\w+", each)[:1]} & unsafe
        known = {name.lower() for _, name in self.catalog.places.values()}
        known |= {each.alias.lower() for each in tree.find_all(exp.CTE) if "." not in each.alias}
        schemas = {"", "main", *(schema.lower() for schema, _ in self.catalog.places.values())}
        for table in tree.find_all(exp.Table):
            is_known = table.name.lower() in known and table.db.lower() in schemas
            if table.catalog or not (is_known or isinstance(table.this, exp.Func)):
                reached.add(table.name)
        if reached:
            raise InputError(BEYOND.format(min(reached)))

    def explain(self, query: str) -> None:
        self._check(query)
        with self._opened(Watch(5)) as connection:
            connection.sql(query)

    def rows(self, query: str, watch: Watch, is_apart: bool) -> Stream:
        self._check(query)
        with self._opened(watch, is_apart) as connection:
            yield _started(connection, query)
            while rows := connection.fetchmany(_ROWS_AT_ONCE):
                yield from rows
                watch.check()

    def read_native(self, query: str, seconds: float) -> list[Any]:
        with self._opened(Watch(seconds)) as connection:
            _started(connection, query)
            return kept_rows(connection.fetchall())
