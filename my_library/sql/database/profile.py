"""What is true of all of a column's cells. Where that is slow to learn, the answer is "maybe"."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Optional

from my_library.errors import InputError
from my_library.sql.database.discovery import Found
from my_library.sql.engines import Engine
from my_library.sql.engines.base import in_quotes
from my_library.sql.form.tree import string
from my_library.sql.schema import Column

# Past this many rows, it is quicker to write the careful SQL than to learn that it is needless.
_FEW_ROWS = 50_000
_SEARCH_SECONDS = 1.5


class Profile:
    def __init__(self, engine: Optional[Engine], found: Found) -> None:
        self._engine, self._found = engine, found
        self._known: dict[str, Optional[bool]] = {}
        self.is_sqlite = engine is None or engine.dialect == "sqlite"

    def forget(self) -> None:
        self._known = {}

    def _finds(self, table: str, rest: str) -> Optional[bool]:
        query = f"SELECT 1 FROM {in_quotes(table)} {rest} LIMIT 1"
        if self._engine is None or table not in self._found.tables:
            return False
        if query not in self._known:
            self._known[query] = None
            if (self._found.tables[table].size or 0) < _FEW_ROWS:
                with suppress(InputError):
                    self._known[query] = bool(self._engine.read(query))
        return self._known[query]

    def may_have(self, column: Column, condition: str) -> bool:
        """`condition` has `{}` for the column."""
        where = "WHERE " + condition.replace("{}", in_quotes(column.name))
        return bool(column.formula) or self._finds(column.table, where) is not False

    def _search(self, column: Column, condition: str) -> Optional[bool]:
        """Unlike `may_have`, it looks through a large table too, for a while."""
        where = condition.replace("{}", in_quotes(column.name))
        found, key = self._finds(column.table, f"WHERE {where}"), f"{column.token} {where}"
        if found is None and key not in self._known and self._engine:
            self._known[key], deadline = None, time.monotonic() + _SEARCH_SECONDS
            with suppress(InputError):
                table = self._found.tables[column.table]
                for _, rows in self._engine.pieces(table, [column.name], where, most=1):
                    if rows or time.monotonic() > deadline:
                        self._known[key] = bool(rows) or None
                        break
                else:
                    self._known[key] = False
        return self._known[key] if found is None else found

    def holds(self, column: Column, text: str) -> bool:
        """In any letter case. It is true too if there wasn't time to tell."""
        literal = string(text).replace("{}", "{' || '}")
        return self._search(column, f"LOWER(CAST({{}} AS TEXT)) = LOWER({literal})") is not False

    def _kept(self, table: str, names: Sequence[str]) -> Optional[list[tuple]]:
        return self._engine.kept_whole(table, names) if self._engine else None

    def may_be_null(self, column: Column) -> bool:
        if (rows := self._kept(column.table, [column.name])) is not None:
            return (None,) in rows
        return not column.never_null and self.may_have(column, "{} IS NULL")

    def may_hold_other_than_dates(self, column: Column) -> bool:
        is_text = self.is_sqlite or self.is_text(column)
        return is_text and self.may_have(column, "SUBSTR({}, 5, 1) <> '-'")

    def is_text(self, column: Column) -> bool:
        table = self._found.tables.get(column.table)
        declared = [
            f.declared.upper() for f in (table.fields if table else ()) if f.name == column.name
        ]
        return any("CHAR" in each or "TEXT" in each for each in declared)

    def has_plain_dates(self, column: Column) -> bool:
        """Whether comparing it as text is the same as comparing its dates."""
        if not self.is_sqlite:
            return not column.form and not self.may_hold_other_than_dates(column)
        odd = "{} NOT NULL AND DATE({}) IS NOT SUBSTR({}, 1, 10)"
        if column.kind == "date":
            odd = "{} NOT NULL AND DATE({}) IS NOT {}"
        return not column.form and self._search(column, odd) is False

    def is_unique(self, table: str, names: Sequence[str]) -> Optional[bool]:
        fields = self._found.tables[table].fields if table in self._found.tables else ()
        if (key := {each.name for each in fields if each.is_in_key}) and key <= set(names):
            return True
        if (rows := self._kept(table, names)) is not None:
            full = [repr(row) for row in rows if None not in row]
            return len(set(full)) == len(full)
        listed = ", ".join(map(in_quotes, sorted(names)))
        known = " AND ".join(f"{in_quotes(name)} IS NOT NULL" for name in sorted(names))
        repeats = self._finds(table, f"WHERE {known} GROUP BY {listed} HAVING COUNT(*) > 1")
        return None if repeats is None else not repeats
