"""An index of text cells, which finds them whatever their case, accents and punctuation."""

import difflib
import functools
import json
import sqlite3
import threading
import unicodedata
from collections.abc import Iterable
from typing import Optional

import regex

from my_library.errors import InputError
from my_library.sql._database import Database
from my_library.sql._schema import DIGITS, TEXT, Column, Schema, quoted

MAX_CHARACTERS = 120
# Up to this many cells, a change to the database builds the index anew.
_QUICK_TO_BUILD = 200_000
_MOST_COMPARED = 20_000
_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_IGNORED = regex.compile(r"['’ʼ`´]|[\u0300-\u036f]")
# A sign that ends a word is part of it, as in C++ or the blood type A-.
_KEY_WORD = regex.compile(r"[\p{L}\p{N}\p{M}]+(?:[+#]+|-(?!\w))?")


def key_of(text: str) -> str:
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_LETTERS)
    return " ".join(_KEY_WORD.findall(_IGNORED.sub("", text).replace("&", " and ")))


class Cells:
    """It is an SQLite table in memory, which is a third the size of a dictionary."""

    def __init__(self, schema: Schema, database: Optional[Database] = None) -> None:
        self._database = database
        self._columns = [each for each in schema.columns.values() if each.kind in (TEXT, DIGITS)]
        self._index = sqlite3.connect(":memory:", check_same_thread=False)
        self._index.execute(
            "CREATE TABLE cells (key, place, cell, PRIMARY KEY (key, place, cell)) WITHOUT ROWID"
        )
        self._lock = threading.Lock()
        self._version: Optional[int] = None
        self._last_rows: dict[str, Optional[int]] = {}
        self._size = 0

    def add(self, column: str, cells: Iterable[str]) -> None:
        for place, each in enumerate(self._columns):
            if each.token == column:
                self._size += self._index.executemany(
                    "INSERT OR IGNORE INTO cells VALUES (?, ?, ?)",
                    ((key_of(cell), place, cell) for cell in cells),
                ).rowcount

    def _refresh(self, database: Database) -> None:
        version = database.version()
        if version == self._version:
            return
        if self._size <= _QUICK_TO_BUILD:
            self._index.execute("DELETE FROM cells")
            self._last_rows, self._size = {}, 0
        last_rows = {
            table: _last_row(database, table) for table in {c.table for c in self._columns}
        }
        for column in self._columns:
            name, last = quoted(column.name), self._last_rows.get(column.table)
            rows = database.stream(
                f"SELECT DISTINCT {name} COLLATE BINARY FROM {quoted(column.table)} "
                f"WHERE typeof({name}) = 'text' AND length({name}) <= {MAX_CHARACTERS}"
                + ("" if last is None else f" AND _rowid_ > {last}")
            )
            self.add(column.token, (cell for (cell,) in rows))
        self._version, self._last_rows = version, last_rows

    def find(self, keys: Iterable[str]) -> dict[str, list[tuple[str, str]]]:
        """For each key that any cell has, those cells, each after its column."""
        found: dict[str, list[tuple[str, str]]] = {}
        with self._lock:
            if self._database is not None:
                self._refresh(self._database)
            for key, place, cell in self._index.execute(
                "SELECT * FROM cells WHERE key IN (SELECT value FROM json_each(?))",
                [json.dumps(list(keys))],
            ):
                found.setdefault(key, []).append((self._columns[place].token, cell))
        return found


def nearest_cells(database: Database, column: Column, text: str) -> list[str]:
    """In a large column, it looks first at those that start alike."""
    name = quoted(column.name)
    rows = database.read(
        f"SELECT DISTINCT {name} FROM {quoted(column.table)} WHERE typeof({name}) = 'text' "
        f"ORDER BY substr({name}, 1, 2) = ? COLLATE NOCASE DESC LIMIT {_MOST_COMPARED}",
        [text[:2]],
    )
    cells = {key_of(cell): cell for (cell,) in rows if len(cell) <= MAX_CHARACTERS}
    return [cells[key] for key in difflib.get_close_matches(key_of(text), cells, 3, 0.5)]


def _last_row(database: Database, table: str) -> Optional[int]:
    try:
        return database.read(f"SELECT max(_rowid_) FROM {quoted(table)}")[0][0]
    except InputError:
        return None  # it has no row ids


@functools.lru_cache(maxsize=8)
def cells_of(database: Database, schema: Schema) -> Cells:
    """A reader and its model share one, since their schemas are equal."""
    return Cells(schema, database)
