"""An SQLite file."""

import itertools
import os
import re
import sqlite3
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Optional

from my_library.errors import InputError
from my_library.sql.engines import sqlite_functions
from my_library.sql.engines.base import (
    MAX_BYTES,
    ONLY_SELECT,
    Engine,
    Field,
    Key,
    Row,
    Stream,
    Table,
    Unavailable,
    in_quotes,
)
from my_library.sql.engines.statements import generated_in, listed_parts, select_of
from my_library.sql.engines.stopping import Watch

_LOCK_SECONDS = 2
_ROWS_IN_A_PIECE = 20_000
_IS_QUERY = re.compile(r"(?:\s|--[^\n]*\n|/\*.*?\*/)*+(?:select|with|values)\b", re.I | re.S)
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_WRITING = {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE}
_CAUSES = {
    "SQLITE_NOTADB": "this is not an SQLite database",
    "SQLITE_BUSY": "the database is locked by a program that is writing to it",
    "SQLITE_CORRUPT": "the database is damaged",
    "SQLITE_CANTOPEN": "the file can't be opened",
}
# FTS and R-tree tables keep their data in tables of their own, with these endings.
_SHADOW = r"_(config|content|data|docsize|idx|node|parent|rowid|segdir|segments|stat)"
_COLUMNS = 'SELECT name, type, pk, "notnull", hidden FROM pragma_table_xinfo(?) WHERE hidden <> 1'


def _content_of(create_table: str, fields: Sequence[Field]) -> Optional[str]:
    """A full-text table may show another table's cells, as a view does."""
    if not re.match(r"(?i)create virt", create_table):
        return None
    if re.search(r"(?i)using\W+fts(5vocab|4aux)", create_table):
        return ""
    for option, *rest in filter(None, listed_parts(create_table)):
        if option.lower() == "content" and rest[:1] == ["="] and rest[-1] not in ("''", '""', "="):
            return f"SELECT {', '.join(in_quotes(each.name) for each in fields)} FROM {rest[-1]}"
    return None


class Sqlite(Engine):
    dialect, is_indexed = "sqlite", True

    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._path = Path(path)
        self._identity: Optional[tuple[int, ...]] = None
        self._is_unlocked = False
        self._internal = {"sqlite_master"}

    def _authorize(self, action: int, first: Optional[str], second: Optional[str], *_: Any) -> int:
        is_allowed = (
            action in _READING
            or (action == sqlite3.SQLITE_FUNCTION and second != "load_extension")
            # A virtual table asks for these when it is first read. The file is open read-only.
            or (action in _WRITING and first in self._internal)
            or (action == sqlite3.SQLITE_PRAGMA and first in ("data_version", "page_size"))
        )
        return sqlite3.SQLITE_OK if is_allowed else sqlite3.SQLITE_DENY

    def _lacks_shared_memory(self) -> bool:
        """In WAL mode, SQLite locks through a `-shm` file, which a read-only folder may lack."""
        path = self._path.resolve()
        if os.access(path.parent, os.W_OK) or Path(f"{path}-shm").exists():
            return False
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", 0, uri=True)) as connection:
            try:
                connection.execute("PRAGMA schema_version")
            except sqlite3.Error as error:
                return error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY"))
        return False

    def _connect(self) -> sqlite3.Connection:
        path, way = self._path.resolve(), ""
        if self._is_unlocked:
            way = "&vfs=unix-none" if Path(f"{path}-wal").exists() else "&immutable=1"
        address = f"{path.as_uri()}?mode=ro{way}"
        connection = sqlite3.connect(
            address, _LOCK_SECONDS, uri=True, isolation_level=None, check_same_thread=False
        )
        if self._is_unlocked:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # which needs no `-shm`
        sqlite_functions.add_to(connection)
        connection.text_factory = lambda text: text.decode(errors="replace")
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES)
        return connection

    def _state(self) -> tuple[int, ...]:
        if not self._path.is_file():
            raise Unavailable(f"{self._path}: there is no such database file")
        status = self._path.stat()
        state = [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
        if self._is_unlocked:  # then a writer shows only by the files that it makes
            state.append(self._path.resolve().parent.stat().st_mtime_ns)
        return tuple(state)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            cause = _CAUSES.get(getattr(error, "sqlite_errorname", ""), str(error))
            raise Unavailable(f"{self._path}: {cause}") from None

    @contextmanager
    def _opened(self) -> Iterator[None]:
        """SQLite wouldn't notice that `cp` or `mv` has replaced the file."""
        with self.lock, self._explained():
            if self._state() != self._identity:
                self._is_unlocked = self._lacks_shared_memory()
                identity = self._state()
                self._own, self._guarded = self._connect(), self._connect()
                self._listed = self._own.execute(
                    "SELECT name, type, sql FROM sqlite_master WHERE type IN ('table', 'view')"
                ).fetchall()
                self._internal = {"sqlite_master", *self._shadows()}
                self._guarded.set_authorizer(self._authorize)
                self._identity = identity
            if not self._listed:
                raise Unavailable(f"{self._path}: the database is empty: it has no tables")
            yield

    @contextmanager
    def _connection(self, is_apart: bool) -> Iterator[sqlite3.Connection]:
        with self._opened():
            connection = self._connect() if is_apart else self._guarded
            was_unlocked, identity = self._is_unlocked, self._identity
        with self._explained(), closing(connection) if is_apart else nullcontext():
            if is_apart:
                connection.set_authorizer(self._authorize)
            yield connection
        if was_unlocked and self._state() != identity:
            raise Unavailable(f"{self._path}: the database changed while it was read: ask again")

    def _shadows(self) -> list[str]:
        virtual = [re.escape(n) for n, _, sql in self._listed if re.match(r"(?i)create virt", sql)]
        pattern = f"(?:{'|'.join(virtual) or '(?!)'}){_SHADOW}"
        return [name for name, *_ in self._listed if re.fullmatch(pattern, name)]

    def version(self) -> Hashable:
        with self._opened():
            return self._identity, self._own.execute("PRAGMA data_version").fetchone()

    def stamp(self) -> str:
        """Like `version`, but the same for every process."""
        log = Path(f"{self._path}-wal")
        with self._opened():
            is_logged = log.exists() and log.stat().st_size
            return repr((self._identity, is_logged and log.stat().st_mtime_ns))

    def schema_version(self) -> Hashable:
        with self._opened():
            return hash(tuple(self._own.execute("SELECT sql FROM sqlite_master")))

    def tables(self) -> list[Table]:
        self._identity, found = None, []
        with self._opened():
            for name, kind, sql in self._listed:
                if name not in self._internal and not name.startswith("sqlite_"):
                    # A broken view, or a virtual table whose module is missing, is left out.
                    with suppress(sqlite3.OperationalError):
                        found.append(self._table(name, kind, sql))
        return found

    def _table(self, name: str, kind: str, sql: str) -> Table:
        rows = self._own.execute(_COLUMNS, [name]).fetchall()
        sources = [sql] if kind == "table" else [each for *_, each in self._listed]
        is_collated = any("COLLATE" in each.upper() for each in sources)
        in_key = [declared.upper() for _, declared, place, *_ in rows if place]
        # An INTEGER PRIMARY KEY is the row's id. Any other key may be NULL, unless it says not.
        is_row_id = in_key == ["INTEGER"] and not re.search(r"(?i)key\s+desc", sql)
        fields = [
            Field(column, declared, bool(key), bool(full or (key and is_row_id)), is_collated)
            for column, declared, key, full, _ in rows
        ]
        for place in (place for place, row in enumerate(rows) if row[-1]):
            fields[place] = fields[place]._replace(generated=generated_in(sql).get(place, ""))
        listed = (
            'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY -id, seq'
        )
        keys = [
            Key(table, *zip(*(row[2:] for row in parts), strict=True))
            for (_, table), parts in itertools.groupby(
                self._own.execute(listed, [name]), lambda row: row[:2]
            )
        ]
        if kind == "view":
            return Table(name, fields, keys, definition=select_of(sql))
        if re.search(r"(?i)without\s+rowid", sql):
            return Table(name, fields, keys)
        ends = (f"(SELECT {end}(_rowid_) FROM {in_quotes(name)})" for end in ("max", "min"))
        (span,) = self._own.execute(f"SELECT {' - '.join(ends)} + 1").fetchone()
        # Ids may be sparse, so a wide span is counted, up to a point.
        few = f"SELECT count(*) FROM (SELECT 1 FROM {in_quotes(name)} LIMIT 50000)"
        (count,) = self._own.execute(few).fetchone() if (span or 0) > 1000 else (span or 0,)
        size = count if count < 50_000 else int(span)
        return Table(name, fields, keys, "_rowid_", size, _content_of(sql, fields))

    def prepares(self, query: str) -> bool:
        with self._opened():
            self._guarded.set_progress_handler(None, 0)
            try:
                return bool(
                    _IS_QUERY.match(query) and self._guarded.execute(f"EXPLAIN {query}").fetchall()
                )
            except (sqlite3.Error, UnicodeError):
                return False

    def rows(self, query: str, watch: Watch, is_apart: bool) -> Stream:
        if not _IS_QUERY.match(query):
            raise InputError(ONLY_SELECT)
        # An open cursor would keep writers out.
        with self._connection(is_apart) as connection, closing(connection.cursor()) as cursor:
            connection.set_progress_handler(watch.is_over, 5000)
            try:
                if cursor.execute(query).description is None:
                    raise InputError(ONLY_SELECT)
                yield tuple(column[0] for column in cursor.description)
                yield from cursor
            except (sqlite3.Error, UnicodeError) as error:
                name = getattr(error, "sqlite_errorname", "")
                if name in _CAUSES:
                    raise
                if name == "SQLITE_INTERRUPT":
                    raise watch.error() from None
                is_refused = name in ("SQLITE_AUTH", "SQLITE_READONLY") or "one stat" in str(error)
                raise InputError(ONLY_SELECT if is_refused else str(error)) from None

    def pieces(
        self,
        table: Table,
        columns: Sequence[str],
        where: str = "1 = 1",
        after: Any = None,
        most: int = 10**6,
    ) -> Iterator[tuple[Any, list[Row]]]:
        if table.row_id is None:
            yield from super().pieces(table, columns, where, most=most)
            return
        names, source = ", ".join(map(in_quotes, columns)), in_quotes(table.name)
        while True:
            rest = f"{source} WHERE " + ("1 = 1" if after is None else f"_rowid_ > {after}")
            first = self.read(f"SELECT _rowid_ FROM {rest} ORDER BY _rowid_ LIMIT 1", 5)
            if not first:
                return
            after = min(first[0][0] + _ROWS_IN_A_PIECE, 2**63 - 1)
            part = f"SELECT {names} FROM {rest} AND _rowid_ <= {after} AND ({where}) LIMIT {most}"
            yield after, self.read(part, 5)
