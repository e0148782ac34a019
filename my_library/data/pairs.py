"""Finds the questions and targets in a table."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Optional, Self

from my_library.data.lines import Line, parse_json_object, text_field
from my_library.data.rows import DELIMITERS, Layout, split_cells
from my_library.errors import InputError

QUESTION_NAMES = ("question", "source", "input", "utterance", "sentence", "text")
_NAMES = {"question": QUESTION_NAMES, "query": ("query", "target", "output", "sql", "logical_form")}
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
# The apostrophe that keeps a spreadsheet from running a cell, and not one that opens a string.
_KEPT_AS_TEXT = re.compile(r"^'(?=[-=+@])(?![^\s']*'(?!\w))")
_COLUMN_LIKE = re.compile(r'"?[^\W\d][\w.-]*(?: [\w.-]+)?"?')
_HOW_TO_NAME_THEM = (
    "name them with --question-column and --target-column "
    '("question_column" and "target_column" in a config)'
)


class FileOptions(NamedTuple):
    """What a user can say about a file of pairs."""

    encoding: Optional[str] = None
    question_column: Optional[str] = None
    target_column: Optional[str] = None


def _plain(name: str) -> str:
    return re.sub(r"[ -]", "_", name.strip().lower())


@dataclass(frozen=True)
class PairLayout(Layout):
    """With no `columns`, a row is a question and its target, or one of the two alone."""

    options: FileOptions = FileOptions()
    labelled: bool = False  # whether every row must be a pair
    target_start: Optional[re.Pattern[str]] = None  # how every target begins, if that is known
    header: tuple[str, ...] = ()  # the columns as the file spells them

    def pair(self, row: str) -> tuple[str, str]:
        return self._field(row, "question", False), self._field(row, "query", False)

    def question(self, row: str) -> str:
        return self._field(row, "question", True)

    def target(self, row: str) -> str:
        return self._field(row, "query", True)

    def quoted_width(self) -> int:
        return len(self.columns) or 2

    def from_header(self, line: Line, above: list[Line]) -> Optional[Self]:
        if line.text.lstrip().startswith("{"):
            return None
        for delimiter in DELIMITERS:
            cells = [
                cell.strip(' "') for cell in line.text.rstrip(f"{delimiter} ").split(delimiter)
            ]
            columns = tuple(map(self._role, cells))
            known = [name for name in columns if name in _NAMES]
            named = {_plain(name) for name in self.options[1:] if name} & set(map(_plain, cells))
            if not known or (len(columns) == 1 and above):
                continue
            if not named and any(len(c.split()) > 3 or re.search(r"[?(\t]", c) for c in cells):
                continue
            layout = replace(self, delimiter=delimiter, columns=columns, header=tuple(cells))
            # What stands above a header is a title, unless it has more than one cell.
            if any(delimiter in t.text.strip(",; \t") and layout._is_pair(t.text) for t in above):
                return None
            if len(known) > len(set(known)):
                twice = max(known, key=known.count)
                raise line.error(f"two columns could be the {twice}: {layout._found()}")
            return layout
        return None

    def from_rows(self, rows: list[Line], path: Path) -> Self:
        if not rows or rows[0].fault or rows[0].text.lstrip().startswith("{"):
            return self
        first, is_tabbed = rows[0], "\t" in rows[0].text
        # A question alone may have a comma in it.
        is_table = self.labelled or self.target_start or path.suffix.lower() == ".csv"
        names = [name for name in self.options[1:] if name]
        for delimiter in "\t" if is_tabbed else ",;" if is_table or names else "":
            # Words alone may be data, but not if the rows below are longer.
            alike = [all(map(_COLUMN_LIKE.fullmatch, row.text.split(delimiter))) for row in rows]
            if delimiter in first.text and (
                names or alike[0] and len(rows) > 1 and not any(alike[1:])
            ):
                header = replace(self, header=tuple(first.text.replace('"', "").split(delimiter)))
                cause = f"no column is named {names[0]}" if names else "this looks like a header"
                raise first.error(f"{cause}: {header._found()}")
        if names:
            raise first.error(f"no column is named {names[0]}: the file has no header")
        if is_tabbed or not is_table:
            return self
        options = [each for d in ",;" if (each := replace(self, delimiter=d))._is_pair(first.text)]
        if len(options) > 1:
            options = [each for each in options if all(each._is_pair(row.text) for row in rows)]
            if len(options) != 1:
                raise first.error("commas or semicolons could separate the columns: add a header")
        return options[0] if options else self

    def _found(self) -> str:
        return (
            f"the columns are {', '.join(self.header)}. To choose among them, {_HOW_TO_NAME_THEM}"
        )

    def _names(self, role: str) -> tuple[str, ...]:
        named = self.options.question_column if role == "question" else self.options.target_column
        return (_plain(named),) if named else _NAMES[role]

    def _role(self, cell: str) -> str:
        name = _plain(cell)
        spellings = {name, re.sub("ies$", "y", name).removesuffix("s")}
        # A column that the user named comes before the usual names.
        roles = sorted(_NAMES, key=lambda role: len(self._names(role)))
        return next((role for role in roles if spellings & set(self._names(role))), f"other {name}")

    def _cells(self, row: str) -> list[str]:
        if self.delimiter == "\t":
            cells = [
                split_cells(c, quoted=True)[0] if _QUOTED.fullmatch(c) else c
                for c in row.split("\t")
            ]
            if "\n" in row:
                cells = split_cells(row, quoted=True)
        else:
            cells = split_cells(row, self.delimiter, quoted=True)
        while len(cells) > 1 and not cells[-1].strip():
            cells.pop()
        return [_KEPT_AS_TEXT.sub("", cell) for cell in cells]

    def _is_pair(self, row: str) -> bool:
        try:
            cells = self._cells(row)
        except InputError:
            return False
        return len(cells) == 2 and (
            not self.target_start or bool(self.target_start.match(cells[1]))
        )

    def _field(self, row: str, role: str, may_stand_alone: bool) -> str:
        record = None if self._is_pair(row) and row[:1] != "{" else parse_json_object(row)
        if record is not None:
            try:
                return text_field({_plain(k): v for k, v in record.items()}, *self._names(role))
            except InputError as error:
                keys = ", ".join(record) or "none"
                raise InputError(f"{error}. Its keys are {keys}: {_HOW_TO_NAME_THEM}") from None
        is_plain = not self.columns and self.delimiter == "\t"
        if may_stand_alone and is_plain and not self._is_pair(row):
            return self._cells(row)[0] if _QUOTED.fullmatch(row.strip()) else row
        cells, columns = self._cells(row), self.columns or tuple(_NAMES)
        if len(cells) > len(columns):
            hint = f": put quotes round a cell with {self.delimiter} in it"
            hint = "" if self.delimiter == "\t" else hint
            raise InputError(f"expected {len(columns)} columns, found {len(cells)}{hint}")
        if role not in columns:
            raise InputError(f"the header has no column for the {role}: {self._found()}")
        cell = dict(zip(columns, cells, strict=False)).get(role, "")
        if not cell.strip():
            layout = f": expected a question, {DELIMITERS[self.delimiter]} and a query"
            if row.count('"') % 2:
                split_cells(row, self.delimiter if "\t" in row else ",", quoted=True)
            raise InputError(f"the {role} is missing" + ("" if self.columns else layout))
        return cell
