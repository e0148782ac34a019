"""Reads an SQLite file, and runs untrusted queries on it."""

import functools
import math
import os
import re
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError, UserError

_MAX_BYTES = 50_000_000  # in a cell, and in a whole answer
_LOCK_SECONDS = 2
_IS_QUERY = re.compile(r"(?:\s|--[^\n]*\n|/\*.*?\*/)*+(?:select|with|values)\b", re.I | re.S)
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_ONLY_SELECT = "only a single SELECT can be run"


class Limits(NamedTuple):
    seconds: float
    rows: int


class Rows(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[tuple[Any, ...], ...]


def _authorize(action: int, first: Optional[str], second: Optional[str], *_: Any) -> int:
    is_allowed = (
        action in _READING
        or (action == sqlite3.SQLITE_FUNCTION and second != "load_extension")
        # Asked when a table-valued function, such as json_each, is first used. Nothing is written.
        or (action == sqlite3.SQLITE_UPDATE and first == "sqlite_master")
    )
    return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY


def _plain(cell: Any) -> Any:
    """As JSON can hold it."""
    if isinstance(cell, bytes):
        return cell.hex()
    return str(cell) if isinstance(cell, float) and math.isinf(cell) else cell


class Database:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"{path}: there is no such database file")
        self.path = path
        self._lock = threading.RLock()
        with self._explained():
            self._own, self._guarded = self._connect(), self._connect()
        self._guarded.set_authorizer(_authorize)
        self._guarded.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        self._guarded.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_BYTES)
        if not self.read("SELECT 1 FROM sqlite_master WHERE type = 'table'"):
            raise UserError(f"{path}: the database is empty: it has no tables")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.resolve().as_uri()}?mode=ro",
            _LOCK_SECONDS,
            uri=True,
            isolation_level=None,
            check_same_thread=False,
        )
        connection.text_factory = lambda text: text.decode(errors="replace")
        return connection

    @contextmanager
    def _explained(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.Error as error:
                cause = {
                    "SQLITE_NOTADB": "this is not an SQLite database",
                    "SQLITE_BUSY": "the database is locked by a program that is writing to it",
                }.get(getattr(error, "sqlite_errorname", ""), str(error))
                raise InputError(f"{self.path}: {cause}") from None

    def stream(self, query: str, parameters: Sequence[Any] = ()) -> Iterator[tuple[Any, ...]]:
        """For our own queries, which have no limits."""
        with self._explained():
            yield from self._own.execute(query, parameters)

    def read(self, query: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        return list(self.stream(query, parameters))

    def version(self) -> int:
        """Changes whenever another program commits."""
        return self.read("PRAGMA data_version")[0][0]

    def prepares(self, query: str) -> bool:
        with self._lock:
            try:
                self._guarded.set_progress_handler(None, 0)
                return bool(
                    _IS_QUERY.match(query) and self._guarded.execute(f"EXPLAIN {query}").fetchall()
                )
            except (sqlite3.Error, UnicodeError):
                return False

    def execute(self, query: str, limits: Limits) -> Rows:
        if not _IS_QUERY.match(query):
            raise InputError(_ONLY_SELECT)
        with self._explained():
            deadline = time.monotonic() + limits.seconds
            self._guarded.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
            cursor = self._guarded.cursor()
            try:
                return self._fetch(cursor.execute(query), limits.rows)
            except (sqlite3.Error, UnicodeError) as error:
                name = getattr(error, "sqlite_errorname", "")
                if name == "SQLITE_BUSY":
                    raise
                if name == "SQLITE_INTERRUPT":
                    raise InputError(f"the query ran for over {limits.seconds:g} seconds") from None
                is_refused = name == "SQLITE_AUTH" or "one statement" in str(error)
                raise InputError(_ONLY_SELECT if is_refused else str(error)) from None
            finally:
                cursor.close()  # or its read lock would keep writers out

    @staticmethod
    def _fetch(cursor: sqlite3.Cursor, max_rows: int) -> Rows:
        rows: list[tuple[Any, ...]] = []
        size = 0
        for row in cursor:
            size += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
            if len(rows) == max_rows:
                raise InputError(f"the answer has over {max_rows:,} rows")
            if size > _MAX_BYTES:
                raise InputError(f"the answer has over {_MAX_BYTES:,} bytes")
            rows.append(tuple(map(_plain, row)))
        if cursor.description is None:
            raise InputError(_ONLY_SELECT)
        return Rows(tuple(column[0] for column in cursor.description), tuple(rows))


@functools.lru_cache(maxsize=8)
def _opened(path: Path, identity: tuple[int, ...]) -> Database:
    return Database(path)


def open_database(path: Path) -> Database:
    """One for each file and process. A file that another has replaced is opened again."""
    return _opened(path, (os.getpid(), path.stat().st_ino if path.exists() else 0))
