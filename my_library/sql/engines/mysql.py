"""A MySQL or MariaDB server. Its sessions are read-only, and each query has a time limit."""

import os
import re
from collections.abc import Collection, Hashable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from decimal import Decimal
from typing import Any, Optional
from urllib.parse import parse_qsl, unquote, urlsplit

import pymysql
from pymysql.constants import ER, FIELD_TYPE
from pymysql.cursors import SSCursor
from sqlglot import exp

from my_library.data.passwords import with_passwords
from my_library.errors import InputError, UserError
from my_library.sql.engines.base import BEYOND, LOST, ONLY_SELECT, Field, Stream, Unavailable
from my_library.sql.engines.catalog import DATE, TIMESTAMP, Listed, declared, labels_of
from my_library.sql.engines.cells import kept_rows
from my_library.sql.engines.dialects.mysql import MariadbDialect, MysqlDialect
from my_library.sql.engines.quotients import rounded
from my_library.sql.engines.stopping import TooSlow, Watch
from my_library.sql.engines.to_sqlite import parsed
from my_library.sql.engines.translated import Translated

_CONNECT_SECONDS, _CATALOG_SECONDS, _ROWS_AT_ONCE = 10, 30, 2000
_OPTIONS = ("password", "unix_socket", "ssl_ca", "ssl_cert", "ssl_key", "ssl_key_password")
# Any other mode of the server's could change how a query is read, after it has been checked.
_SETTINGS = """SET SESSION sql_mode = CONCAT('NO_UNSIGNED_SUBTRACTION,NO_ZERO_IN_DATE',
    IF(FIND_IN_SET('ONLY_FULL_GROUP_BY', @@sql_mode), ',ONLY_FULL_GROUP_BY', '')),
div_precision_increment = 30, group_concat_max_len = 1 << 30, lock_wait_timeout = 1,
lc_time_names = 'en_US', sql_auto_is_null = 0, sql_select_limit = 18446744073709551615,
{}"""
_OF_MYSQL = "cte_max_recursion_depth = 4294967295"
# Its cache would give a subquery's result for 'Bath' to 'bath' too.
_OF_MARIADB = "max_recursive_iterations = 4294967295, optimizer_switch = 'subquery_cache=off'"
_TABLES = """SELECT table_name, GREATEST(table_rows, data_length DIV 400), table_type = 'VIEW'
FROM information_schema.tables WHERE table_schema = DATABASE() AND table_type <> 'SEQUENCE'
ORDER BY table_name"""
_VIEWS = """SELECT table_name, view_definition FROM information_schema.views
WHERE table_schema = DATABASE() ORDER BY table_name"""
_COLUMNS = """SELECT table_name, column_name, column_type, column_key = 'PRI', is_nullable = 'NO',
generation_expression, column_comment, collation_name FROM information_schema.columns
WHERE table_schema = DATABASE() AND FIND_IN_SET('select', privileges)
ORDER BY table_name, ordinal_position"""
_KEYS = """SELECT table_name, constraint_name, referenced_table_name, column_name,
referenced_column_name FROM information_schema.key_column_usage
WHERE table_schema = DATABASE() AND referenced_table_schema = DATABASE()
ORDER BY table_name, constraint_name, ordinal_position"""
_ROUTINES = """SELECT LOWER(routine_name) FROM information_schema.routines
WHERE routine_type = 'FUNCTION' AND routine_schema <> 'sys' ORDER BY 1"""
_CHANGES = """SHOW GLOBAL STATUS WHERE Value <> '0' AND Variable_name
REGEXP '^Com_(insert|update|delete|replace|load|truncate|(xa_)?commit|alter|create|drop|rename)'"""
_QUOTED = re.compile(
    r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`([^`]*)`|(?:--[\0- ]|#)[^\n]*|/\*(?!M?[!+]).*?\*/""",
    re.S,
)
# A read-only session doesn't stop these from reaching files or other sessions.
_UNSAFE = re.compile(
    r"\b(?:load_file|sleep|benchmark|\w+_locks?|\w+_wait\w*|wait_\w+|(?:next|set)val)(?=\W*\()"
    r"|\b(?:outfile|dumpfile)\b|@+\w*|/\*m?[!+]"
)
_READ_ONLY, _LOST_CODES = 1792, {0, 1053, 1927, 2006, 2013, 2055, 4031}
_CUT_SHORT = {ER.CUT_VALUE_GROUP_CONCAT, ER.WARN_ALLOWED_PACKET_OVERFLOWED}
_MARIADBS_WORDS = """current_role delete_domain_id do_domain_ids general ignore_domain_ids
page_checksum parse_vcol_expr portion position ref_system_id slow stats_auto_recalc
stats_persistent stats_sample_pages"""


def _as_word(name: str) -> str:
    return re.sub(r"[^\w$]", "_", name)


def _moment(text: str) -> Optional[str]:
    if re.match(r"0000|.{4}(-..)?-00", text):
        return None  # a zero date, which stands for none
    return text.removesuffix("." + "0" * (len(text) - 20))


_READERS: dict[int, Any] = {
    **dict.fromkeys([FIELD_TYPE.TINY, FIELD_TYPE.SHORT, FIELD_TYPE.INT24, FIELD_TYPE.LONG], int),
    **dict.fromkeys([FIELD_TYPE.LONGLONG, FIELD_TYPE.YEAR], int),
    **dict.fromkeys([FIELD_TYPE.FLOAT, FIELD_TYPE.DOUBLE], float),
    **dict.fromkeys([FIELD_TYPE.DECIMAL, FIELD_TYPE.NEWDECIMAL], Decimal),
    **dict.fromkeys([FIELD_TYPE.DATE, FIELD_TYPE.DATETIME, FIELD_TYPE.TIMESTAMP], _moment),
    FIELD_TYPE.BIT: int.from_bytes,
}


def _login(shown: str) -> dict[str, Any]:
    try:
        address = urlsplit(with_passwords(shown))
        port = address.port
    except ValueError:
        raise UserError(f"{shown}: the host or its port is malformed") from None
    options: dict[str, Any] = dict(parse_qsl(address.query))
    if unknown := options.keys() - {*_OPTIONS}:
        raise UserError(f"{shown}: {min(unknown)} is none of {', '.join(_OPTIONS)}")
    if not (database := unquote(address.path[1:])):
        raise UserError(f"{shown}: name the database, as in mysql://user@host/shop")
    password = unquote(address.password or "") or options.get("password") or os.getenv("MYSQL_PWD")
    return options | {
        "host": address.hostname,
        "port": port,
        "user": unquote(address.username or ""),
        "password": (password or "").encode(),  # the driver would take it for Latin-1
        "database": database,
        "ssl_verify_identity": "ssl_ca" in options,
    }


def _run(connection: pymysql.Connection, statement: str) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement)
        return list(cursor.fetchall())


def _check_warnings(connection: pymysql.Connection, cursor: SSCursor) -> None:
    """The server only warns of a list that it has cut short, from which a median is taken."""
    for _, code, message in connection.show_warnings() if cursor.warning_count else ():
        if code in _CUT_SHORT:
            raise InputError(f"the server couldn't hold all of a group's values: {message}")


def _field(name: str, own_type: str, is_in_key: int, never_null: int, *rest: Any) -> Field:
    """A TINYINT(1) is a whole number like any other. Its cells tell whether it is a flag."""
    kind, (generated, comment, collation) = declared(own_type), rest
    may_be_zero = kind in (DATE, TIMESTAMP)
    field = Field(name, kind, bool(is_in_key), bool(never_null) and not may_be_zero)
    return field._replace(
        generated=generated or None,
        comment=comment,
        labels=labels_of(own_type),
        collation=collation or "",
        may_be_zero=may_be_zero,
    )


class Mysql(Translated):
    dialect, spelling, is_shared = "mysql", MysqlDialect(), True

    def __init__(self, address: str) -> None:
        super().__init__(address)
        self._connection: Optional[pymysql.Connection] = None
        self._routines: set[str] = set()
        self._schema_version: tuple[Hashable, Hashable] = None, None

    @property
    def _is_mariadb(self) -> bool:
        return isinstance(self.spelling, MariadbDialect)

    def _connect(self) -> pymysql.Connection:
        try:
            connection = pymysql.connect(
                **_login(self.name),
                charset="utf8mb4",
                conv=_READERS,
                autocommit=True,
                connect_timeout=_CONNECT_SECONDS,
                program_name="my_library",
            )
            if "MariaDB" in connection.get_server_info() and not self._is_mariadb:
                self.spelling = MariadbDialect()
            _run(connection, _SETTINGS.format(_OF_MARIADB if self._is_mariadb else _OF_MYSQL))
            _run(connection, "SET SESSION TRANSACTION READ ONLY")
        except (pymysql.Error, OSError, RuntimeError) as error:
            raise Unavailable(f"{self.name}: {error.args[-1]}") from None
        return connection

    def _limited(self, connection: pymysql.Connection, watch: Watch) -> pymysql.Connection:
        """The server's own limit stops a query that outlives us."""
        seconds = min(watch.seconds_left + 0.01, 10**6)
        if self._is_mariadb:
            _run(connection, f"SET SESSION max_statement_time = {seconds:.3f}")
        else:
            _run(connection, f"SET SESSION max_execution_time = {1000 * seconds:.0f}")
        return connection

    def _begin(self, watch: Watch, is_apart: bool) -> pymysql.Connection:
        if self._connection is not None and not is_apart:
            with suppress(pymysql.Error):  # it was dropped while it was idle
                return self._limited(self._connection, watch)
        connection = self._limited(self._connect(), watch)
        if not is_apart:
            self._connection = connection
        return connection

    def _stop(self, connection: pymysql.Connection) -> None:
        with suppress(pymysql.Error, Unavailable), closing(self._connect()) as other:
            _run(other, f"KILL QUERY {connection.thread_id()}")

    @contextmanager
    def _session(self, watch: Watch, is_apart: bool = False) -> Iterator[pymysql.Connection]:
        with nullcontext() if is_apart else self.lock:
            connection = None
            try:
                connection = self._begin(watch, is_apart)
                with watch.interrupting(lambda: self._stop(connection)):
                    yield connection
            except (pymysql.Error, UnicodeError) as error:
                code = error.args[0]
                if code in _LOST_CODES:
                    raise Unavailable(f"{self.name}: {LOST}") from None
                if code == ER.LOCK_WAIT_TIMEOUT:
                    raise TooSlow("a table is locked by a program that is changing it") from None
                cause = ONLY_SELECT if code == _READ_ONLY else str(error.args[-1])
                raise watch.error() if watch.is_over() else InputError(cause) from None
            finally:
                if is_apart and connection is not None and connection.open:
                    connection.close()

    def _fetch(self, query: str, seconds: float = _CATALOG_SECONDS) -> list[Any]:
        with self._session(Watch(seconds)) as connection:
            return _run(connection, query)

    def keywords(self) -> Collection[str]:
        return {*self.spelling.keywords(), *_MARIADBS_WORDS.split()}

    def routines(self) -> Collection[str]:
        names = self._fetch(_ROUTINES)
        with suppress(InputError):  # few users may list the functions that were loaded from files
            names += self._fetch("SELECT LOWER(name) FROM mysql.func")
        return {name for (name,) in names}

    def listed(self) -> list[Listed]:
        self._routines, views, tables = {*self.routines()}, dict(self._fetch(_VIEWS)), {}
        for name, size, is_view in self._fetch(_TABLES):
            definition = views.get(name) or "" if is_view else None
            size = None if is_view else int(size or 0)
            tables[name] = Listed(name, "", True, name, [], [], None, size, definition)
        for table, *column in self._fetch(_COLUMNS):
            if table in tables:
                tables[table].fields.append(_field(*column))
        keys: dict[tuple[str, ...], list[Any]] = {}
        for table, constraint, other, *pair in self._fetch(_KEYS):
            keys.setdefault((table, constraint, other), []).append(pair)
        for (table, _, other), pairs in keys.items():
            tables[table].keys.append((other, *zip(*pairs, strict=True)))
        if not (readable := [each for each in tables.values() if each.fields]):
            raise Unavailable(f"{self.name}: the database has no tables that this user can read")
        return readable

    def version(self) -> Hashable:
        return hash(tuple(self._fetch(_CHANGES)))

    def schema_version(self) -> Hashable:
        if (version := self.version()) != self._schema_version[0]:
            parts = (tuple(self._fetch(each)) for each in (_COLUMNS, _VIEWS, _KEYS, _ROUTINES))
            self._schema_version = version, hash(tuple(parts))
        return self._schema_version[1]

    def ordered(self, query: str, width: int, place: int, is_descending: bool) -> str:
        """It has no NULLS LAST, and takes no two columns of one name from a subquery."""
        names = [f"column_{each}" for each in range(width)]
        order = f"{names[place]} IS NULL, {names[place]} {'DESC' if is_descending else 'ASC'}"
        answer = f"WITH answer ({', '.join(names)}) AS (\n{query}\n)"
        return f"{answer} SELECT * FROM answer ORDER BY {order}"

    def _checked(self, query: str) -> exp.Expr:
        tree, home = parsed(query, self.dialect), _login(self.name)["database"]
        assert self.catalog  # which lists the routines too
        # As the server reads it: without its texts and comments, and with its names bare.
        bare = _QUOTED.sub(lambda each: _as_word(each[1] or "") + " ", query).lower()
        reached = _UNSAFE.findall(bare) + re.findall(r"\.\s*([^\W\d][\w$]*)\s*\(", bare)
        called = set(re.findall(r"([\w$]+)\s*\(", bare))
        reached += [each for each in self._routines if _as_word(each) in called]
        reached += [each.db for each in tree.find_all(exp.Table) if each.db not in ("", home)]
        if reached:
            raise InputError(BEYOND.format(reached[0]))
        return tree

    def explain(self, query: str) -> None:
        self._checked(query)
        self._fetch(f"EXPLAIN {query}", 5)

    def rows(self, query: str, watch: Watch, is_apart: bool) -> Stream:
        tree = self._checked(query)
        with self._session(watch, is_apart) as connection:
            cursor, is_over = connection.cursor(SSCursor), False
            try:
                cursor.execute(query)
                yield tuple(column[0] for column in cursor.description or ())
                while not is_over and (rows := cursor.fetchmany(_ROWS_AT_ONCE)):
                    if is_over := len(rows) < _ROWS_AT_ONCE:
                        _check_warnings(connection, cursor)
                    yield from rounded(rows, tree)
                    watch.check()
            except (GeneratorExit, UserError):
                if not is_over:  # closing the cursor would read all the other rows
                    self._stop(connection)
                raise
            finally:
                with suppress(
                    pymysql.Error, AttributeError
                ):  # the latter, once its socket has gone
                    cursor.close()

    def read_native(self, query: str, seconds: float) -> list[Any]:
        return kept_rows(self._fetch(query, seconds))
