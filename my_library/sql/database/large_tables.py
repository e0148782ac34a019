"""An index of the text in large tables, kept between commands and renewed in the background."""

import hashlib
import json
import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from typing import Any, Optional

from my_library.data.corpora import cache_folder
from my_library.errors import InputError, UserError
from my_library.sql.engines import Engine, Table
from my_library.sql.engines.base import in_quotes
from my_library.sql.form.tree import string
from my_library.sql.schema import Column
from my_library.sql.values.folding import MAX_CHARACTERS, key_of

_FORMAT_VERSION = 1
_LOOK_UP_SECONDS = 1.5
# Reading waits this long after a question, and a finished pass this long before the next.
_QUIET_SECONDS, _SECONDS_BETWEEN_PASSES = 0.5, 30
_TABLES = """
CREATE TABLE IF NOT EXISTS cells (key, place, cell, pass, PRIMARY KEY (key, place, cell))
    WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS progress (only PRIMARY KEY, state);
"""


class LargeTables:
    """A server's tables are never copied: it is only asked about single values."""

    def __init__(
        self, engine: Engine, tables: Mapping[str, Table], columns: Mapping[str, list[Column]]
    ) -> None:
        self.columns = columns
        self._engine, self._tables = engine, tables
        self._tokens = [column.token for each in columns.values() for column in each]
        self._asked_at = time.monotonic()
        self._absent: dict[str, str] = {}  # texts that were looked for, each with the data's stamp
        self._index: Optional[sqlite3.Connection] = None
        if engine.is_indexed:
            with suppress(OSError, sqlite3.Error):  # with no cache folder, it is only slower
                self._open()

    def _open(self) -> None:
        def digest(*parts: object) -> str:
            return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]

        folder, owner = cache_folder() / "values", digest(self._engine.name)
        folder.mkdir(0o700, parents=True, exist_ok=True)
        self._path = folder / f"{owner}-{digest(_FORMAT_VERSION, self._tokens)}.sqlite"
        # An index of other columns may hold some that have been hidden since.
        for old in folder.glob(f"{owner}-*"):
            if not old.name.startswith(self._path.name):
                old.unlink(missing_ok=True)
        os.close(os.open(self._path, os.O_CREAT | os.O_WRONLY, 0o600))
        self._index = self._connect()
        threading.Thread(target=_keep_up, args=(weakref.ref(self),), daemon=True).start()

    def _connect(self) -> sqlite3.Connection:
        index = sqlite3.connect(self._path, 30, check_same_thread=False)
        index.executescript(f"PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; {_TABLES}")
        return index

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
        try:
            after, rows = next(
                self._engine.pieces(table, names, after=state.get("after")), (None, [])
            )
        except InputError:
            after, rows = None, []  # a view that is too slow to read
        state |= {"after": after, "left": state["left"][after is None :]}
        cells = sorted(
            (key_of(cell), self._tokens.index(column.token), cell, state["pass"])
            for place, column in enumerate(columns)
            for cell in {row[place] for row in rows}
            if isinstance(cell, str) and len(cell) <= MAX_CHARACTERS
        )
        with index:
            index.executemany("INSERT OR REPLACE INTO cells VALUES (?, ?, ?, ?)", cells)
            index.execute("INSERT OR REPLACE INTO progress VALUES (1, ?)", [json.dumps(state)])
            if not state["left"]:
                index.execute("DELETE FROM cells WHERE pass < ?", [state["pass"]])
        return not state["left"]

    def find(self, keys: Sequence[str]) -> Iterator[tuple[str, tuple[str, str]]]:
        self._asked_at = time.monotonic()
        query = "SELECT key, place, cell FROM cells WHERE key IN (SELECT value FROM json_each(?))"
        for key, place, cell in (
            self._index.execute(query, [json.dumps(keys)]) if self._index else ()
        ):
            yield key, (self._tokens[place], cell)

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
                    cells = ((c.token, row[i]) for row in rows for i, c in enumerate(columns))
                    found |= {each for each in cells if each[1] in forms}
                    if self._asked_at > deadline or len({key_of(c) for _, c in found}) >= len(
                        texts
                    ):
                        return sorted(found)
        return sorted(found)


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
