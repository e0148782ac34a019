"""What a user has said of how cells are stored, and what reading a sheet has to report."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Optional


class ColumnSettings(NamedTuple):
    """An entry of the definitions' [columns]."""

    type: str = ""  # text, number or date
    form: str = ""  # of dates: their order, as "dmy", or how they are counted, as `dates.UNIX`
    decimal: str = ""
    unit: str = ""
    scale: int = 1


class SheetSettings(NamedTuple):
    """An entry of the definitions' [sheets]. Rows count from 1, as a spreadsheet shows them."""

    header: Optional[int] = None  # 0 for none
    range: Optional[tuple[int, int, int, int]] = None  # the first and last row, and column
    keep: tuple[int, ...] = ()
    skip: tuple[int, ...] = ()
    separator: str = ""
    encoding: str = ""


class FileSettings(NamedTuple):
    """All that decides how sheets are read. Names are in lower case."""

    encoding: Optional[str] = None
    locale: str = "en"
    year: int = 0  # the present one
    columns: tuple[tuple[str, ColumnSettings], ...] = ()
    sheets: tuple[tuple[str, SheetSettings], ...] = ()
    may_keep_copy: bool = True


class Unread(NamedTuple):
    """The cells of a column that aren't blank, and aren't what the rest of it holds."""

    number: int = 0
    among: int = 0  # cells that aren't blank
    example: str = ""
    row: Optional[int] = None
    is_serious: bool = False  # whether they could change an answer much
    wanted: str = "numbers"

    def text(self, column: str) -> str:
        verb = f"aren't {self.wanted}" if self.number > 1 else f"isn't a {self.wanted[:-1]}"
        example = f"{', such as' if self.number > 1 else ':'} {self.example[:40]!r}"
        place = f" in row {self.row}" if self.row else ""
        return f"{self.number:,} of {self.among:,} values of {column} {verb}{example}{place}"


class ColumnRemarks(NamedTuple):
    unit: str = ""
    scale: int = 1
    unread: Unread = Unread()
    note: str = ""  # what was assumed. It follows the column's name, as the doubt does.
    doubt: str = ""  # why its cells can't be summed or ordered
    is_unit_shown: bool = False  # by its cells, and not only by its name


class LeftOut(NamedTuple):
    """Rows that are no records. It holds none of their cells, since those may be hidden."""

    first: int
    last: int
    what: str  # such as "a total"
    columns: Sequence[str] = ()  # those in which it has values. A title or a note has none.

    def text(self) -> str:
        rows = f"row {self.first}" if self.first == self.last else f"rows {self.first}-{self.last}"
        return f"{rows} ({self.what})"


def listed(rows: Sequence[LeftOut], most: int = 20) -> str:
    rest = sum(each.last - each.first + 1 for each in rows[most:])
    return ", ".join(each.text() for each in rows[:most]) + (f" and {rest:,} more" if rest else "")


class TableRemarks(NamedTuple):
    source: str = ""  # the file, and the sheet in it
    size: int = 0
    has_key: bool = False  # whether its first column is one
    columns: Mapping[str, ColumnRemarks] = {}
    left_out: Sequence[LeftOut] = ()
    notes: Sequence[str] = ()  # for every answer
    facts: Sequence[str] = ()  # for its description alone
    names: Sequence[str] = ()  # by which the definitions may call its sheet

    def told(self) -> list[str]:
        """Sentences about its rows and its file."""
        rows = [f"Left out: {listed(self.left_out)}."] if self.left_out else []
        return [*rows, *(f"{each[0].upper()}{each[1:]}." for each in self.notes), *self.facts]
