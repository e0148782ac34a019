"""Finds a database's text cells from the words of a question."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Optional

from rapidfuzz import process
from rapidfuzz.distance import OSA

from my_library.data import caches
from my_library.errors import InputError
from my_library.sql.database.discovery import Found
from my_library.sql.database.large_tables import LargeTables
from my_library.sql.engines import Engine, Table, values_in
from my_library.sql.schema import DIGITS, TEXT, Column
from my_library.sql.values.folding import MAX_CHARACTERS, folded, key_of

# Tables with this many text cells in all are read into memory, and read again after any change.
_QUICK_TO_READ = 60_000

Match = tuple[str, str]  # a column, and one of its cells


class Cells:
    def __init__(self, columns: Sequence[Column]) -> None:
        self._places = {column.token: place for place, column in enumerate(columns)}
        self._by_key: dict[str, list[Match]] = defaultdict(list)
        self._by_column: dict[str, dict[str, str]] = defaultdict(dict)  # each cell's key
        self._whole: set[str] = set()  # the columns whose every cell is in memory
        self._keys: list[str] = []
        self.large: Optional[LargeTables] = None

    def add(self, column: str, cells: Iterable[object]) -> None:
        if column not in self._places:
            return
        known = self._by_column[column]
        for cell in values_in(cells):
            if isinstance(cell, str) and len(cell) <= MAX_CHARACTERS and cell not in known:
                known[cell] = key_of(cell)
                self._by_key[known[cell]].append((column, cell))
        self._keys = []

    @classmethod
    def read(cls, engine: Engine, found: Found, large: Optional[LargeTables] = None) -> "Cells":
        """`large` is the index that an earlier reading of the same schema started."""
        texts = [c for c in found.schema.columns.values() if c.kind in (TEXT, DIGITS)]
        cells, by_table = cls(texts), defaultdict(list)
        for column in (each for each in texts if not each.formula):
            by_table[column.table].append(column)
        sizes = {name: found.tables[name].size for name in by_table}
        room, rest = _QUICK_TO_READ, {}
        for name in sorted(by_table, key=lambda name: (sizes[name] is None, sizes[name] or 0)):
            columns = by_table[name]
            if (size := (sizes[name] or 0) * len(columns)) <= room:
                with suppress(InputError):
                    room -= max(size, cells._read_table(engine, found.tables[name], columns, room))
            if columns[0].token not in cells._whole:
                rest[name] = columns
                for column in columns:
                    cells.add(column.token, found.samples[column.token])
                with suppress(InputError):
                    for field, cell in engine.common_values(found.tables[name]):
                        cells.add(f"{name}.{field}", [cell])
        if rest:
            is_same = large is not None and large.columns == rest
            cells.large = large if is_same else LargeTables(engine, found.tables, rest)
        elif engine.is_indexed:
            caches.forget(caches.VALUES, engine.name)  # it may hold what is now hidden or gone
        caches.remove_stale()
        return cells

    def _read_table(self, engine: Engine, table: Table, columns: list[Column], room: int) -> int:
        most = room // len(columns)
        rows = engine.head(table, [each.name for each in columns], most + 1, 0.25)
        if len(rows) > most:
            return 0
        for place, column in enumerate(columns):
            self.add(column.token, (row[place] for row in rows))
            self._whole.add(column.token)
        return len(rows) * len(columns)

    def find(self, keys: Iterable[str]) -> dict[str, list[Match]]:
        """For each key that any cell has, those cells."""
        keys = list(keys)
        found = {key: set(self._by_key[key]) for key in keys if key in self._by_key}
        for key, match in self.large.find(keys) if self.large else ():
            found.setdefault(key, set()).add(match)
        return {
            key: sorted(matches, key=lambda match: (self._places[match[0]], match[1]))
            for key, matches in found.items()
        }

    def look_up(self, texts: Sequence[str]) -> bool:
        """Asks the database itself, where the index may be behind it. Gives whether it had any."""
        matches = self.large.look_up(texts) if self.large and texts else []
        for column, cell in matches:
            self.add(column, [cell])
        return bool(matches)

    def is_in_memory(self, column: str) -> bool:
        return column in self._whole

    def knows_all(self, column: str) -> bool:
        return column in self._whole or bool(self.large and self.large.is_current())

    def of(self, column: str) -> Mapping[str, str]:
        """Those that are in memory, each with its key."""
        return self._by_column.get(column, {})

    def _keys_like(self, key: str) -> list[str]:
        self._keys = self._keys or list(self._by_key)
        return self._keys + self.large.neighbours(key) if self.large else self._keys

    def near(self, key: str, slips: int) -> list[tuple[int, Match]]:
        """The cells within so many slips of the keyboard, each after its number of them."""
        near = process.extract(
            key, self._keys_like(key), scorer=OSA.distance, score_cutoff=slips, limit=8
        )
        found = self.find(each for each, *_ in near)
        return sorted({(int(n), match) for each, n, _ in near for match in found.get(each, ())})

    def containing(self, key: str) -> list[Match]:
        """Those that have these words among others."""
        keys = (each for each in self._keys_like(key) if key in each and f" {key} " in f" {each} ")
        return [match for matches in self.find(keys).values() for match in matches]

    def starting(self, key: str, most: int) -> list[Match]:
        """Some that have a word which starts so. Those that start so themselves come first."""
        keys = {each for each in self._keys_like(key) if key in each and f" {key}" in f" {each}"}
        best = heapq.nsmallest(most, keys, lambda each: (not each.startswith(key), len(each), each))
        return [match for matches in self.find(best).values() for match in matches]

    def spellings(self, column: str, cell: str) -> list[str]:
        """The column's cells that differ from this one only in case, or in spaces at their ends."""
        matches = self.find([key_of(cell)]).get(key_of(cell), ())
        return [c for token, c in matches if token == column and folded(c) == folded(cell)]
