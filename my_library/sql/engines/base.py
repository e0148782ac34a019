"""What every engine gives: its tables, its rows in short pieces, and a query's answer."""

import threading
from collections.abc import Collection, Generator, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any, NamedTuple, Optional

from my_library.errors import UserError
from my_library.sql.engines.cells import Row, kept_rows, plain
from my_library.sql.engines.stopping import Cancellation, Watch
from my_library.sql.engines.stopping import TooSlow as TooSlow
from my_library.sql.values.remarks import TableRemarks

MAX_BYTES = 50_000_000  # in a cell, and in a whole answer
ONLY_SELECT = "only a single SELECT can be run"
BEYOND = "{} may reach beyond the data, and so isn't run"
LOST = "the connection to the server was lost. It is made again for the next query"
# A reader can keep a writer waiting, so our own reads are never longer than this.
BRIEF_SECONDS = 0.2
SHEET_ENDINGS = (".csv", ".tsv", ".tab", ".parquet", ".xlsx", ".xlsm", ".xls", ".ods")

Stream = Generator[Row, None, None]  # the columns' names, and then the rows


class Unavailable(UserError):
    """The database can't be read now, whatever the query."""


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
    labels: Sequence[str] = ()  # an enum's, in their order
    collation: str = ""
    may_be_zero: bool = False  # as a date of MySQL's may, which then stands for none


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
    heirs: Sequence[str] = ()  # the tables that inherit from it, whose rows it shows too


def in_quotes(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Engine:
    dialect: str
    # Whether the text of its large tables is worth an index of our own. Others are asked instead.
    is_indexed = False
    is_shared = False  # whether its version also changes with other databases
    has_keys = True  # whether a table can be given a primary key
    runs_jobs = False  # whether even a query of a few rows is slow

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

    def rows(self, query: str, watch: Watch, is_apart: bool) -> Stream:
        """Runs an untrusted query in the engine's own dialect. A faulty one raises `InputError`.

        One that `is_apart` has a connection of its own. For any other, the caller has the lock.
        """
        raise NotImplementedError

    def stream(self, query: str, seconds: float) -> Stream:
        with self.lock:
            yield from self.rows(query, Watch(seconds), is_apart=False)

    def first_rows(self, query: str, limits: Limits) -> Stream:
        """Like `stream`. It may end one row past the limit."""
        return self.stream(query, limits.seconds)

    def download(
        self, query: str, seconds: float, cancellation: Optional[Cancellation] = None
    ) -> Stream:
        """Like `stream`, but other queries run meanwhile, and any thread may take the next row."""
        yield from self.rows(query, Watch(seconds, cancellation), is_apart=True)

    def native(self, query: str) -> str:
        """A query in SQLite's dialect, in the engine's own."""
        return query

    def portable(self, query: str) -> str:
        """The way back."""
        return query

    def portable_term(self, formula: str) -> str:
        """An expression in either dialect, in SQLite's."""
        return formula

    def ordered(self, query: str, width: int, place: int, is_descending: bool) -> str:
        """A query for its rows in the order of one of its `width` columns, with NULL last."""
        collation = " COLLATE NOCASE" if self.dialect == "sqlite" else ""
        order = f"{place + 1}{collation} {'DESC' if is_descending else 'ASC'} NULLS LAST"
        return f"SELECT * FROM (\n{query}\n) AS answer ORDER BY {order}"

    def prepares(self, query: str) -> bool:
        raise NotImplementedError

    def remarks(self) -> Mapping[str, TableRemarks]:
        """What reading each table from a sheet had to report."""
        return {}

    def routines(self) -> Collection[str]:
        """The functions that the database's users wrote, in lower case. They may read any table."""
        return ()

    def common_values(self, table: Table) -> Iterable[tuple[str, Any]]:
        """Some cells of a large table, each after its column's name, if they come cheap."""
        return ()

    def execute(self, query: str, limits: Limits) -> Rows:
        rows: list[Row] = []
        size = 0
        with closing(self.first_rows(query, limits)) as stream:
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
        return kept_rows(list(self.stream(query, seconds))[1:])

    def head(self, table: Table, columns: Sequence[str], most: int, seconds: float) -> list[Row]:
        """A table's first rows."""
        names = ", ".join(map(in_quotes, columns))
        return self.read(f"SELECT {names} FROM {in_quotes(table.name)} LIMIT {most}", seconds)

    def read_ahead(self, wanted: Sequence[tuple[Table, Sequence[str]]], most: int) -> None:
        """Tells it which heads will be asked for, in case it can read them side by side."""

    def kept_whole(self, table: str, columns: Sequence[str]) -> Optional[list[Row]]:
        """All of a table's rows, if it has them without a query."""
        return None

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
