"""What every engine gives: its tables, its rows in short pieces, and a query's answer."""

import datetime
import decimal
import math
import threading
from collections.abc import Generator, Hashable, Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError, UserError

MAX_BYTES = 50_000_000  # in a cell, and in a whole answer
ONLY_SELECT = "only a single SELECT can be run"
# A reader can keep a writer waiting, so our own reads are never longer than this.
BRIEF_SECONDS = 0.2
SHEET_ENDINGS = (".csv", ".tsv", ".tab", ".parquet", ".xlsx", ".xlsm", ".xls", ".ods")

_AS_THEY_ARE = (str, int, bytes)

Row = tuple[Any, ...]
Stream = Generator[Row, None, None]  # the columns' names, and then the rows


class Unavailable(UserError):
    """The database can't be read now, whatever the query."""


class TooSlow(InputError):
    pass


class Limits(NamedTuple):
    seconds: float
    rows: int


class Rows(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    more: bool = False  # whether a limit cut them short


class Field(NamedTuple):
    name: str
    declared: str
    is_in_key: bool = False
    never_null: bool = False
    is_collated: bool = False  # it may compare unlike other text
    generated: Optional[str] = None  # its expression in the engine's dialect, or "" if unreadable
    comment: str = ""


class Key(NamedTuple):
    table: str  # the one that it refers to
    columns: tuple[str, ...]
    targets: tuple[Optional[str], ...]  # none stands for that table's primary key


class Table(NamedTuple):
    name: str
    fields: Sequence[Field]
    keys: Sequence[Key] = ()
    row_id: Optional[str] = None  # the engine's own name for a row
    size: Optional[int] = None  # about how many rows it has, where that is cheap to know
    definition: Optional[str] = None  # a view's SELECT in the engine's dialect, or "" if unreadable


def plain(cell: Any) -> Any:
    """As JSON can hold it, and as SQLite would give it."""
    if cell is None or type(cell) in (str, int):
        return cell
    if isinstance(cell, bool):
        return int(cell)
    if isinstance(cell, decimal.Decimal):
        cell = int(cell) if cell.is_finite() and cell == int(cell) else float(cell)
    if isinstance(cell, int | float):
        return cell if math.isfinite(cell) else str(cell)
    if isinstance(cell, datetime.datetime):
        return str(cell.replace(tzinfo=None))
    return bytes(cell).hex() if isinstance(cell, bytes | memoryview) else str(cell)


def kept_rows(rows: Iterable[Row]) -> list[Row]:
    """For our own use, in which a blob must not pass for text."""
    return [tuple([c if type(c) in _AS_THEY_ARE else plain(c) for c in row]) for row in rows]


def in_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Engine:
    dialect: str
    # Whether the text of its large tables is worth an index of our own. Others are asked instead.
    is_indexed = False
    is_shared = False  # whether its version also changes with other databases

    def __init__(self, name: str) -> None:
        self.name = name  # fit to be shown
        self.lock = threading.RLock()

    def tables(self) -> list[Table]:
        raise NotImplementedError

    def version(self) -> Hashable:
        """It changes whenever the data may have."""
        raise NotImplementedError

    def stamp(self) -> str:
        """Like `version`, but the same for every process."""
        return repr(self.version())

    def schema_version(self) -> Hashable:
        return self.version()

    def stream(self, query: str, seconds: float) -> Stream:
        """Runs an untrusted query in the engine's own dialect. A faulty one raises `InputError`."""
        raise NotImplementedError

    def native(self, query: str) -> str:
        """A query in SQLite's dialect, in the engine's own."""
        return query

    def portable(self, query: str) -> str:
        """The way back."""
        return query

    def prepares(self, query: str) -> bool:
        raise NotImplementedError

    def common_values(self, table: Table) -> Iterable[tuple[str, Any]]:
        """Some cells of a large table, each after its column's name, if they come cheap."""
        return ()

    def execute(self, query: str, limits: Limits) -> Rows:
        rows: list[Row] = []
        size = 0
        with self.lock, closing(self.stream(query, limits.seconds)) as stream:
            columns = next(stream)
            for row in stream:
                size += sum(len(cell) for cell in row if isinstance(cell, str | bytes))
                if len(rows) == limits.rows or size > MAX_BYTES:
                    return Rows(columns, tuple(rows), more=True)
                rows.append(tuple(map(plain, row)))
        return Rows(columns, tuple(rows))

    def read(self, query: str, seconds: float = BRIEF_SECONDS) -> list[Row]:
        """For our own queries, which are in SQLite's dialect. A slow one raises `TooSlow`."""
        return self.read_native(self.native(query), seconds)

    def read_native(self, query: str, seconds: float) -> list[Row]:
        with self.lock:
            return kept_rows(list(self.stream(query, seconds))[1:])

    def head(self, table: Table, columns: Sequence[str], most: int, seconds: float) -> list[Row]:
        """A table's first rows."""
        names = ", ".join(map(in_quotes, columns))
        return self.read(f"SELECT {names} FROM {in_quotes(table.name)} LIMIT {most}", seconds)

    def pieces(
        self,
        table: Table,
        columns: Sequence[str],
        where: str = "1 = 1",
        after: Any = None,
        most: int = 10**6,
    ) -> Iterator[tuple[Any, list[Row]]]:
        """A table's rows, each piece with the place at which to go on `after` it."""
        names = ", ".join(map(in_quotes, columns))
        yield (
            None,
            self.read(f"SELECT {names} FROM {in_quotes(table.name)} WHERE {where} LIMIT {most}", 2),
        )
