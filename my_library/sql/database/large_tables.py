"""An index of the text in large tables, kept between commands and renewed in the background."""

import json
import os
import sqlite3
import threading
import time
import weakref
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from typing import Any, NamedTuple, Optional

from my_library.data import caches
from my_library.errors import InputError, UserError
from my_library.sql.engines import Engine, Table, values_in
from my_library.sql.engines.base import in_quotes
from my_library.sql.form.tree import string
from my_library.sql.schema import Column
from my_library.sql.values.folding import MAX_CHARACTERS, key_of

_FORMAT_VERSION = 2
_LOOK_UP_SECONDS, _SEARCH_SECONDS = 1.5, 0.1
_SPOT_CHECKS = 4  # at each end of the index
# Reading waits this long after a question, and a finished pass this long before the next.
_QUIET_SECONDS, _SECONDS_BETWEEN_PASSES = 0.5, 30
_TABLES = """
CREATE TABLE IF NOT EXISTS cells (key, place, cell, after, pass, PRIMARY KEY (key, place, cell))
    WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS progress (only PRIMARY KEY, state);
"""
_ENTRIES = "SELECT key, place, cell, after FROM cells"


class _Entry(NamedTuple):
    key: str
    place: int  # its column's
    cell: str
    after: Any  # where the piece of the table starts in which it was seen


class LargeTables:
    """A server's tables are never copied: it is only asked about single values."""

    def __init__(
        self, engine: Engine, tables: Mapping[str, Table], columns: Mapping[str, list[Column]]
    ) -> None:
        self.columns = columns
        self._engine, self._tables = engine, tables
        self._in_order = [column for each in columns.values() for column in each]
        self._tokens = [column.token for column in self._in_order]
        self._checked: tuple[str, dict[_Entry, bool]] = "", {}  # at a stamp, whether each is there
        self._asked_at = time.monotonic()
        self._absent: dict[str, str] = {}  # texts that were looked for, each with the data's stamp
        self._index: Optional[sqlite3.Connection] = None
        if engine.is_indexed:
            with suppress(OSError, sqlite3.Error):  # with no cache folder, it is only slower
                self._open()

    def _open(self) -> None:
        # An index of other columns may hold some that have been hidden since, and is removed.
        contents = _FORMAT_VERSION, os.stat(self._engine.name).st_ino, self._tokens
        self._path = caches.copy_of(caches.VALUES, self._engine.name, contents, ".sqlite")
        # Only a new one is opened here, since closing a file drops this process's locks on it.
        with suppress(FileExistsError):
            os.close(os.open(self._path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        self._index = self._connect()
        self._empty_if_replaced(self._index)
        threading.Thread(target=_keep_up, args=(weakref.ref(self),), daemon=True).start()

    def _connect(self) -> sqlite3.Connection:
        index = sqlite3.connect(self._path, 30, check_same_thread=False)
        settings = "journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON"
        index.executescript("".join(f"PRAGMA {each};" for each in settings) + _TABLES)
        return index

    def _empty_if_replaced(self, index: sqlite3.Connection) -> None:
        """`cp` leaves a file's identity as it was, so only its cells can tell."""
        if self._state(index)["stamp"] in (None, self._engine.stamp()):
            return
        ends = (f"{_ENTRIES} ORDER BY key {way} LIMIT {_SPOT_CHECKS}" for way in ("ASC", "DESC"))
        entries = [_Entry(*row) for query in ends for row in index.execute(query)]
        if 2 * len(self._still_there(entries)) < len(entries):
            index.executescript("BEGIN; DELETE FROM cells; DELETE FROM progress; COMMIT")
            _empty_log(index)

    @staticmethod
    def _state(index: sqlite3.Connection) -> dict[str, Any]:
        row = index.execute("SELECT state FROM progress").fetchone()
        return json.loads(row[0]) if row else {"pass": 0, "stamp": None, "left": []}

    def is_current(self) -> bool:
        state = self._state(self._index) if self._index else {"left": True}
        return not state["left"] and state["stamp"] == self._engine.stamp()

    def advance(self, index: sqlite3.Connection) -> bool:
        """Reads one more piece. Gives whether the pass is over."""
        state = self._state(index)
        if not state["left"]:
            if state["stamp"] == (stamp := self._engine.stamp()):
                return True
            state = {"pass": state["pass"] + 1, "stamp": stamp, "left": list(self.columns)}
        columns = self.columns[state["left"][0]]
        table, names = self._tables[state["left"][0]], [each.name for each in columns]
        start = state.get("after")
        try:
            after, rows = next(self._engine.pieces(table, names, after=start), (None, []))
        except InputError:
            after, rows = None, []  # a view that is too slow to read
        state |= {"after": after, "left": state["left"][after is None :]}
        cells = sorted(
            (key_of(cell), self._tokens.index(column.token), cell, start, state["pass"])
            for place, column in enumerate(columns)
            for cell in {row[place] for row in rows}
            if isinstance(cell, str) and len(cell) <= MAX_CHARACTERS
        )
        with index:
            index.executemany("INSERT OR REPLACE INTO cells VALUES (?, ?, ?, ?, ?)", cells)
            index.execute("INSERT OR REPLACE INTO progress VALUES (1, ?)", [json.dumps(state)])
            if not state["left"]:
                index.execute("DELETE FROM cells WHERE pass < ?", [state["pass"]])
        if not state["left"]:
            _empty_log(index)
        return not state["left"]

    def _found_in_pieces(
        self, column: Column, cells: Collection[str], after: Any, deadline: float
    ) -> set[str]:
        """It reads one piece, and more until the deadline."""
        where = f"{in_quotes(column.name)} IN ({', '.join(map(string, cells))})"
        found: set[str] = set()
        with suppress(InputError):
            for _, rows in self._engine.pieces(
                self._tables[column.table], [column.name], where, after
            ):
                found.update(cell for (cell,) in rows)
                if found.issuperset(cells) or time.monotonic() > deadline:
                    break
        return found

    def _still_there(self, entries: Sequence[_Entry]) -> list[_Entry]:
        """Those that the database has now. One that there is no time to look for is left out."""
        if (stamp := self._engine.stamp()) != self._checked[0]:
            self._checked = stamp, {}
        checked, pieces, start = self._checked[1], defaultdict(list), time.monotonic()
        for entry in (each for each in entries if each not in checked):
            pieces[entry.place, entry.after].append(entry)
        for (place, after), own in pieces.items():
            if time.monotonic() > start + _LOOK_UP_SECONDS:
                break
            column, cells = self._in_order[place], {each.cell for each in own}
            found = self._found_in_pieces(column, cells, after, 0)
            if after is not None and cells - found:  # other rows may have a common value too
                found |= self._found_in_pieces(column, cells - found, None, start + _SEARCH_SECONDS)
            checked.update({each: each.cell in found for each in own})
        return [each for each in entries if checked.get(each)]

    def find(self, keys: Sequence[str]) -> Iterator[tuple[str, tuple[str, str]]]:
        self._asked_at = time.monotonic()
        if self._index is None:
            return
        query = f"{_ENTRIES} WHERE key IN (SELECT value FROM json_each(?))"
        entries = [_Entry(*row) for row in self._index.execute(query, [json.dumps(keys)])]
        state = self._state(self._index)
        has_older_cells = state["left"] and state["pass"] > 1
        if entries and (has_older_cells or state["stamp"] != self._engine.stamp()):
            entries = self._still_there(entries)
        yield from ((each.key, (self._tokens[each.place], each.cell)) for each in entries)

    def neighbours(self, key: str) -> list[str]:
        """Keys that start alike, which is all that an ordered index can find quickly."""
        if self._index is None:
            return []
        sides = "key >= ? ORDER BY key", "key < ? ORDER BY key DESC"
        queries = (f"SELECT key FROM cells WHERE {side} LIMIT 300" for side in sides)
        return [each for query in queries for (each,) in self._index.execute(query, [key])]

    def look_up(self, texts: Sequence[str]) -> list[tuple[str, str]]:
        stamp, deadline = self._engine.stamp(), time.monotonic() + _LOOK_UP_SECONDS
        texts = [text for text in texts if self._absent.get(text) != stamp]
        if not texts or self.is_current():
            return []
        self._absent = dict.fromkeys(texts, stamp)
        forms = {
            form for text in texts for form in (text, text.lower(), text.upper(), text.title())
        }
        listed, found = ", ".join(map(string, sorted(forms))), set()
        for name, columns in self.columns.items():
            where = " OR ".join(f"{in_quotes(each.name)} IN ({listed})" for each in columns)
            names = [each.name for each in columns]
            with suppress(InputError):
                for _, rows in self._engine.pieces(self._tables[name], names, where):
                    self._asked_at = time.monotonic()
                    cells = (
                        (column.token, cell)
                        for place, column in enumerate(columns)
                        for cell in values_in(row[place] for row in rows)
                    )
                    found |= {each for each in cells if each[1] in forms}
                    if self._asked_at > deadline or len({key_of(c) for _, c in found}) >= len(
                        texts
                    ):
                        return sorted(found)
        return sorted(found)


def _empty_log(index: sqlite3.Connection) -> None:
    """Deleted cells stay in the write-ahead log until it is emptied."""
    index.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _keep_up(reference: "weakref.ref[LargeTables]") -> None:
    """It ends when nothing else needs the index."""
    with suppress(sqlite3.Error, AttributeError), closing(reference()._connect()) as index:  # type: ignore[union-attr]
        while large := reference():
            pause = large._asked_at + _QUIET_SECONDS - time.monotonic()
            try:
                pause = pause if pause > 0 else _SECONDS_BETWEEN_PASSES * large.advance(index)
            except UserError:
                pause = _SECONDS_BETWEEN_PASSES  # it is locked, or has gone for now
            del large
            time.sleep(pause)
