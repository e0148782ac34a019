"""The database that a language is open on: its engine, what is known of it, and recent answers."""

import json
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Optional

from my_library.data import sources
from my_library.data.passwords import without_passwords
from my_library.errors import InputError, UserError
from my_library.sql.database.source import Given, Source
from my_library.sql.engines import Engine, Limits, Rows, open_engine
from my_library.sql.engines.base import TooSlow
from my_library.sql.schema import DIGITS, TEXT, Schema

# How long an answer is remembered, since a query may read the clock.
_FRESH_SECONDS = 5
_MOST_REMEMBERED, _MOST_ANSWERS, _MOST_ROWS = 500, 40, 50_000


def remember(kept: dict, key: Any, value: Any) -> Any:
    kept.pop(key, None)
    kept[key] = value
    if len(kept) > _MOST_REMEMBERED:
        del kept[next(iter(kept))]
    return value


def in_plain_words(source: Source, query: str, error: str) -> str:
    """An engine's complaint that a column is text, with the reason that it is."""
    if re.search(
        r"(?i)\b(sum|avg|[-+*/])\(.*\b(varchar|text)\b|type varchar|convert string", error
    ):
        for column in source.found.schema.columns.values():
            is_named = re.search(rf"(?i)(?<!\w){re.escape(column.name)}(?!\w)", query)
            is_summed = re.search(rf'(?i)(sum|avg)\([^)]*{re.escape(column.name)}"?\)', query)
            if is_named and (column.kind == DIGITS or (column.kind == TEXT and is_summed)):
                remarks = source.stored.numbers(column).remarks
                if remarks.doubt:
                    return f"{column.token} {remarks.doubt}"
                cause = f": {remarks.unread.text(column.token)}" if remarks.unread.number else ""
                return f"{column.token} is stored as text, and this query needs numbers{cause}"
    return error


class Database:
    """With no `name`, it has only the schema that a model has kept."""

    def __init__(self, name: Optional[str], given: Given, limits: Limits) -> None:
        is_address = "://" in str(name)
        self.address = name and str(
            without_passwords(name) if is_address else sources.locate(name).absolute()
        )
        self.about = sources.about(name) if name and not is_address else {}
        self.given, self._limits = given, limits
        self._file_settings = given, given.file_settings()
        self._source: Optional[Source] = None
        self._kept_schema: Optional[Schema] = None
        self._results: dict[tuple, Rows | str] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_source": None, "_results": {}}

    def keep_schema(self, path: Path, is_trained: bool, points: bool) -> None:
        """A model keeps its schema, to write queries with no database.

        One that doesn't point has that schema's names among its tokens, and can take no other.
        """
        if path.exists() and ((is_trained and not points) or not self.address):
            self._kept_schema = Schema.load(path)
        if self.address and not is_trained:
            (self.source.found.schema if points else self.source.schema).save(path)
        if missing := self.missing_columns():
            raise UserError(
                f"{self.engine.name} has no {missing[0]}, which the model was trained with"
            )
        # Earlier formats kept the values of the training pairs.
        if not self.address and (values := path.with_name("values.json")).exists():
            for column, cells in json.loads(values.read_bytes()).items():
                self.source.cells.add(column, cells)

    def missing_columns(self) -> list[str]:
        source = self.source
        live, columns = source.live, source.schema.columns.values()
        if source.schema is live:
            return []
        gone = [c for c in columns if not live.column(live.table(c.table) or "", c.name)]
        return [c.token for c in gone if not {c.table, c.token} & source.hidden]

    @property
    def engine(self) -> Engine:
        if self.address is None:
            raise UserError("the sql language needs a database: give --database, or set database")
        if self._file_settings[0] is not self.given:
            self._file_settings = self.given, self.given.file_settings()
        return open_engine(self.address, self._file_settings[1])

    @property
    def source(self) -> Source:
        if self._source is None:
            engine = self.engine if self.address else None
            self._source = Source(engine, self.given, self._kept_schema)
        return self._source

    def renewed(self) -> Source:
        self._source = self.source.renewed()
        return self._source

    def rows(
        self, target: str, seconds: float, refusal: Callable[[str], Optional[str]]
    ) -> Rows | str:
        """Or else why there are none."""
        key = (target, self.engine.version(), int(time.monotonic() / _FRESH_SECONDS))
        if key in self._results:
            return self._results[key]
        try:
            limits = self._limits._replace(seconds=seconds)
            found = refusal(target) or self.engine.execute(target, limits)
        except InputError as error:
            if isinstance(error, TooSlow) and seconds < self._limits.seconds:
                return "the question's time ran out"
            found = in_plain_words(self.source, target, str(error))
        held = sum(len(getattr(each, "rows", ())) for each in self._results.values())
        if len(self._results) > _MOST_ANSWERS or held > _MOST_ROWS:
            self._results.clear()
        return remember(self._results, key, found)

    def recent_rows(self, target: str) -> Optional[tuple]:
        found = (each for key, each in self._results.items() if key[0] == target)
        return getattr(next(found, None), "rows", None)
