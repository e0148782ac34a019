"""A PostgreSQL server. Each query has a read-only transaction of its own, and a time limit."""

import itertools
import re
from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from typing import Any, Optional

import psycopg
from psycopg.adapt import Loader
from psycopg.types.string import TextLoader
from sqlglot import exp

from my_library.data.passwords import with_passwords, without_passwords
from my_library.errors import InputError
from my_library.sql.engines.base import (
    BEYOND,
    LOST,
    ONLY_SELECT,
    Field,
    Stream,
    Table,
    Unavailable,
)
from my_library.sql.engines.catalog import Listed, declared
from my_library.sql.engines.cells import kept_rows
from my_library.sql.engines.dialects.postgresql import PostgresqlDialect
from my_library.sql.engines.quotients import rounded
from my_library.sql.engines.stopping import TooSlow, Watch
from my_library.sql.engines.to_sqlite import parsed
from my_library.sql.engines.translated import Translated

_CONNECT_SECONDS, _CATALOG_SECONDS, _ROWS_AT_ONCE = 10, 30, 2000
# Waiting for a lock would put the database's own writers in the queue behind us.
_SETTINGS = """SET LOCAL statement_timeout = {}; SET LOCAL lock_timeout = 200;
SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres; SET LOCAL extra_float_digits = 1;
SET LOCAL standard_conforming_strings = on"""
_OURS = """FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm') AND NOT c.relispartition
AND n.nspname !~ '^pg_|^information_schema$' AND has_schema_privilege(n.oid, 'USAGE')
AND has_any_column_privilege(c.oid, 'SELECT')"""
_NAMES = """ARRAY(SELECT attname::text FROM unnest({}) WITH ORDINALITY k (number, place)
JOIN pg_attribute ON attrelid = {} AND attnum = number ORDER BY place)"""
_LOCKED = "SELECT relation FROM pg_locks WHERE mode = 'AccessExclusiveLock'"
_TABLES = f"""SELECT c.oid, n.nspname, pg_table_is_visible(c.oid), c.relname, c.relkind,
CASE WHEN c.relkind = 'p' THEN 1e6 WHEN c.relkind = 'v' THEN NULL
    WHEN c.oid IN ({_LOCKED}) THEN GREATEST(c.reltuples, 1e6)
    ELSE GREATEST(c.reltuples, pg_relation_size(c.oid) / 400) END,
CASE WHEN c.relkind NOT IN ('v', 'm') THEN NULL
    WHEN EXISTS (SELECT FROM pg_rewrite r JOIN pg_depend d ON d.objid = r.oid
        WHERE r.ev_class = c.oid AND d.refobjid IN ({_LOCKED})) THEN ''
    ELSE COALESCE(rtrim(pg_get_viewdef(c.oid), ';'), '') END,
ARRAY(SELECT inhrelid FROM pg_inherits WHERE inhparent = c.oid) {_OURS} ORDER BY c.oid"""
_COLUMNS = f"""SELECT a.attrelid, a.attname,
format_type(COALESCE(NULLIF(t.typbasetype, 0), t.oid), NULL), t.typtype = 'e', a.attnotnull,
EXISTS (SELECT FROM pg_constraint WHERE conrelid = a.attrelid AND contype = 'p'
    AND a.attnum = ANY (conkey)),
(SELECT CASE WHEN adrelid IN ({_LOCKED}) THEN '' ELSE pg_get_expr(adbin, adrelid) END
    FROM pg_attrdef WHERE a.attgenerated <> '' AND adrelid = a.attrelid AND adnum = a.attnum),
COALESCE(col_description(a.attrelid, a.attnum), ''),
ARRAY(SELECT enumlabel::text FROM pg_enum WHERE enumtypid = t.oid ORDER BY enumsortorder)
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
WHERE a.attnum > 0 AND NOT a.attisdropped AND a.attrelid IN (SELECT c.oid {_OURS})
AND has_column_privilege(a.attrelid, a.attnum, 'SELECT') ORDER BY a.attrelid, a.attnum"""
_KEYS = f"""SELECT conrelid, confrelid, {_NAMES.format("conkey", "conrelid")},
{_NAMES.format("confkey", "confrelid")} FROM pg_constraint WHERE contype = 'f' ORDER BY oid"""
# A view's text, and a materialized view's file, may have been out of reach when it was last read.
_SCHEMA_VERSION = f"""SELECT count(*), sum(xmin::text::bigint),
(SELECT sum(xmin::text::bigint) FROM pg_rewrite), (SELECT sum(xmin::text::bigint) FROM pg_proc),
(SELECT sum(relfilenode::bigint) FROM pg_class WHERE relkind = 'm')
FROM pg_attribute WHERE attnum > 0 AND attrelid IN (SELECT c.oid {_OURS})"""
# A read-only transaction doesn't stop these from reaching files, servers or other sessions.
_UNSAFE = """SELECT DISTINCT lower(proname), lanname IN ('c', 'internal')
FROM pg_proc JOIN pg_language l ON l.oid = prolang
WHERE (provolatile = 'v' OR NOT (lanpltrusted OR lanname IN ('c', 'internal'))
    OR proname ~ '^(dblink|current_setting)|_to_xml'
    OR CASE WHEN pronamespace <> 11 AND prokind = 'f' THEN pg_get_functiondef(pg_proc.oid) END
        ~* '\\m(pg_(read|ls|stat_file)|dblink|lo_)')
AND proname NOT IN ('random', 'clock_timestamp', 'system', 'bernoulli')"""
_ROUTINES = """SELECT lower(proname) FROM pg_proc p JOIN pg_language l ON l.oid = prolang
JOIN pg_namespace n ON n.oid = pronamespace WHERE lanname NOT IN ('c', 'internal')
AND nspname NOT IN ('pg_catalog', 'information_schema')
AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = p.oid AND deptype = 'e')"""
_COMMON = """SELECT attname::text, unnest(most_common_vals::text::text[]) FROM pg_stats
WHERE tablename = %s AND (schemaname = %s OR schemaname = ANY (current_schemas(false)))"""


class _MomentLoader(Loader):
    """As text, since Python has no date for `infinity`, or for a year before 1 or after 9999."""

    def load(self, data: Any) -> str:
        return re.sub(r"(?<=:\d\d)(\.\d+)?[-+][\d:]+", r"\1", bytes(data).decode())


def _cause(error: Exception) -> str:
    return without_passwords(str(error).strip().partition("\n")[0])


def _without_a_cursor(connection: psycopg.Connection, query: str) -> Stream:
    yield from connection.cursor().stream(query)


def _each(cursor: psycopg.ServerCursor) -> Stream:
    cursor.itersize = _ROWS_AT_ONCE
    yield from cursor


class Postgresql(Translated):
    dialect, spelling, is_shared = "postgres", PostgresqlDialect(), True

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self._connection: Optional[psycopg.Connection] = None
        self._unsafe: dict[str, bool] = {}  # whether each is built in, or an extension's
        self._schema_version: tuple[Hashable, Hashable] = None, None

    def _connect(self) -> psycopg.Connection:
        try:
            connection = psycopg.connect(
                with_passwords(self.name),
                connect_timeout=_CONNECT_SECONDS,
                fallback_application_name="my_library",
                client_encoding="UTF8",
            )
        except (psycopg.Error, UnicodeError) as error:
            raise Unavailable(f"{self.name}: {_cause(error)}") from None
        connection.read_only, connection.prepare_threshold = True, None
        for name in ("json", "jsonb", "interval", "date", "time", "timetz", "timestamp"):
            connection.adapters.register_loader(name, TextLoader)
        connection.adapters.register_loader("timestamptz", _MomentLoader)
        return connection

    def _begin(self, watch: Watch, is_apart: bool) -> psycopg.Connection:
        # The server's own limit is for each statement. It stops a query that outlives us.
        settings = _SETTINGS.format(int(min(1000 * watch.seconds_left + 1, 2**31 - 1)))
        if self._connection is not None and not is_apart:
            try:
                self._connection.execute(settings)
                return self._connection
            except psycopg.Error:
                self._connection.close()  # it was dropped while it was idle
        connection = self._connect()
        connection.execute(settings)
        if not is_apart:
            self._connection = connection
        return connection

    @contextmanager
    def _transaction(self, watch: Watch, is_apart: bool = False) -> Iterator[psycopg.Connection]:
        with nullcontext() if is_apart else self.lock:
            connection = self._begin(watch, is_apart)
            try:
                with watch.interrupting(lambda: connection.cancel_safe(timeout=_CONNECT_SECONDS)):
                    yield connection
            except psycopg.errors.ReadOnlySqlTransaction:
                raise InputError(ONLY_SELECT) from None
            except psycopg.errors.LockNotAvailable:
                raise TooSlow("a table is locked by a program that is changing it") from None
            except (psycopg.Error, UnicodeError) as error:
                if connection.closed:
                    raise Unavailable(f"{self.name}: {LOST}") from None
                raise watch.error() if watch.is_over() else InputError(_cause(error)) from None
            finally:
                with suppress(psycopg.Error):
                    connection.close() if is_apart else connection.rollback()

    def _fetch(self, query: str, *values: Any) -> list[Any]:
        with self._transaction(Watch(_CATALOG_SECONDS)) as connection:
            return connection.execute(query, values or None).fetchall()

    def keywords(self) -> Iterable[str]:
        return [
            word
            for (word,) in self._fetch("SELECT word FROM pg_get_keywords() WHERE catcode <> 'U'")
        ]

    def routines(self) -> Collection[str]:
        return {name for (name,) in self._fetch(_ROUTINES)}

    def listed(self) -> list[Listed]:
        self._unsafe, tables = dict(self._fetch(_UNSAFE)), {}
        for identity, schema, is_visible, name, kind, size, *rest in self._fetch(_TABLES):
            row_id = "ctid" if kind in "rm" else None
            tables[identity] = Listed(
                identity, schema, is_visible, name, [], [], row_id, size and int(size), *rest
            )
        for identity, name, own_type, is_enum, never_null, is_in_key, *rest in self._fetch(
            _COLUMNS
        ):
            field = Field(
                name, declared("enum" if is_enum else own_type), is_in_key, never_null, False, *rest
            )
            tables[identity].fields.append(field)
        for identity, *key in self._fetch(_KEYS):
            if identity in tables:
                tables[identity].keys.append(tuple(key))
        if not tables:
            raise Unavailable(f"{self.name}: the database has no tables that this user can read")
        return list(tables.values())

    def version(self) -> Hashable:
        return self._fetch("SELECT txid_current_snapshot()::text")[0]

    def schema_version(self) -> Hashable:
        if (version := self.version()) != self._schema_version[0]:
            self._schema_version = version, self._fetch(_SCHEMA_VERSION)[0]
        return self._schema_version[1]

    def common_values(self, table: Table) -> Iterable[tuple[str, Any]]:
        return self._fetch(_COMMON, *reversed(self.catalog.places[table.name]))

    def _checked(self, query: str) -> exp.Expr:
        tables, tree = self.catalog.tables.values(), parsed(query, self.dialect)
        called = {each.name.lower() for each in tree.find_all(exp.Anonymous)}
        # Every word counts, since a function can also be called as if it were a column.
        words = set(re.findall(r"\w+", query.lower()))
        unsafe = {word for word in words if self._unsafe.get(word) or word.startswith("pg_")}
        if unsafe:
            names = [*self.catalog.tables, *(each.name for t in tables for each in t.fields)]
            unsafe -= {each.lower() for each in names} - self._unsafe.keys()
        if unsafe := unsafe | (called & self._unsafe.keys()):
            raise InputError(BEYOND.format(min(unsafe)))
        if re.search(r'(?i)u&"', query):
            raise InputError("a name with Unicode escapes isn't run")
        return tree

    def explain(self, query: str) -> None:
        self._checked(query)
        watch = Watch(_CATALOG_SECONDS)
        with self._transaction(watch) as connection, connection.cursor("plan") as cursor:
            cursor.execute(query)

    def rows(self, query: str, watch: Watch, is_apart: bool) -> Stream:
        tree = self._checked(query)
        # A cursor on the server takes one SELECT alone, and sends its rows as they are needed.
        with self._transaction(watch, is_apart) as connection, connection.cursor("rows") as cursor:
            cursor.execute(query)
            yield tuple(column.name for column in cursor.description or ())
            # But a cursor is never given parallel workers, which totals gain the most from.
            is_total = tree.find(exp.AggFunc, exp.Group) is not None
            found = _without_a_cursor(connection, query) if is_total else _each(cursor)
            with closing(found):
                while rows := list(itertools.islice(found, _ROWS_AT_ONCE)):
                    yield from rounded(rows, tree)
                    watch.check()

    def read_native(self, query: str, seconds: float) -> list[Any]:
        with self._transaction(Watch(seconds)) as connection:
            return kept_rows(connection.execute(query))
