"""Tables, columns and the keys between them. It holds no cell, so an archive can keep it."""

import functools
import json
import re
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, Optional

from my_library.data.writing import write_whole_text
from my_library.errors import UserError

_FORMAT_VERSION = 2
_NAME_PARTS = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*|\d+")

NUMBER, FLAG, DATE, TIME, TEXT, DIGITS = "number", "flag", "date", "time", "text", "digits"
Key = tuple[str, str]  # the column that refers, and the one that it refers to


@functools.cache
def quoted(name: str) -> str:
    """In quotes if SQLite needs them."""
    if re.fullmatch(r"[A-Za-z_]\w*", name):
        probe = f"SELECT {name}, {name}.{name} FROM (SELECT 7 AS [{name}]) {name}"
        with closing(sqlite3.connect(":memory:")) as connection:
            try:
                if connection.execute(probe).fetchall() == [(7, 7)]:
                    return name
            except sqlite3.Error:
                pass
    return '"' + name.replace('"', '""') + '"'


def string(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def slot(index: int) -> str:
    """The token for a question's mention."""
    return f"<{index}>"


@functools.lru_cache(maxsize=10_000)
def singular(word: str) -> str:
    """A stemmer wouldn't give words, and these are put in questions."""
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<![sui])s$", "", re.sub(r"(?<=..)ies$", "y", word))


def plural(word: str) -> str:
    if singular(word) != word:
        return word
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|sh|ch)$", r"\1e", word)) + "s"


@functools.lru_cache(maxsize=10_000)
def name_words(name: str) -> str:
    """`OrderDate` and `order_date` are "order date"."""
    return " ".join(_NAME_PARTS.findall(name)).lower() or name


class Column(NamedTuple):
    table: str
    name: str
    kind: str
    is_key: bool = False  # the whole primary key
    is_category: bool = False  # it has few different values
    domain: str = ""  # the same for columns whose values are of one sort
    never_null: bool = False
    is_collated: bool = False
    form: str = ""  # how dates are stored, as a pattern for strptime, unless that is ISO's way
    truth: Sequence[str] = ()  # for a yes-or-no column, its literals for no and for yes
    formula: str = ""  # for a term that the user has defined, which no table holds

    @property
    def token(self) -> str:
        return f"{self.table}.{self.name}"


class Schema:
    def __init__(
        self,
        columns: Sequence[Column] = (),
        keys: Sequence[Key] = (),
        further_parts: Optional[Mapping[Key, Sequence[Key]]] = None,
    ) -> None:
        """A key of several columns is its first pair, with the rest among `further_parts`."""
        self.columns = {column.token: column for column in columns}
        self._places = {token: place for place, token in enumerate(self.columns)}
        self.keys = list(keys)
        self.further_parts = dict(further_parts or {})
        self.tables: dict[str, list[Column]] = {}
        for column in columns:
            self.tables.setdefault(column.table, []).append(column)
        self._tables = {name.lower(): name for name in self.tables}
        self._columns = {(column.table, column.name.lower()): column for column in columns}

        self.keys_of: dict[str, list[Key]] = {table: [] for table in self.tables}
        self.neighbours: dict[str, list[tuple[str, Key]]] = {table: [] for table in self.tables}
        for key in self.keys:
            child, parent = (self.columns[token].table for token in key)
            self.keys_of[child].append(key)
            if child != parent:
                self.keys_of[parent].append(key)
                self.neighbours[child].append((parent, key))
                self.neighbours[parent].append((child, key))
        # Unless a query says otherwise, staff join a team by `team_id`, and not as its head.
        for each in self.neighbours.values():
            each.sort(key=lambda neighbour: self._has_a_role(neighbour[1]))

    def _has_a_role(self, key: Key) -> bool:
        child, parent = (self.columns[token] for token in key)
        words = name_words(child.name)
        return words != name_words(parent.name) and singular(name_words(parent.table)) not in words

    def in_order(self, tokens: Iterable[str]) -> list[Column]:
        """Those of these that are columns."""
        found = sorted(self.columns.keys() & tokens, key=self._places.__getitem__)
        return [self.columns[token] for token in found]

    def label_of(self, table: str) -> list[Column]:
        """The columns by which people know a row: its name, or its first and last names."""
        texts = [c for c in self.tables[table] if c.kind == TEXT and not c.formula and not c.truth]

        def named(pattern: str) -> list[Column]:
            return [each for each in texts if re.search(pattern, name_words(each.name))][:1]

        full = named(r"(first|given|fore) ?(name|nm)$") + named(r"(last|family|sur) ?(name|nm)$")
        varied = [each for each in texts if not each.is_category and not each.is_key][:1]
        return full if len(full) == 2 else named(r"(name|\bnm|title|label)$") or varied

    def parts(self, key: Key) -> list[Key]:
        return [key, *self.further_parts.get(key, ())]

    def table(self, name: str) -> Optional[str]:
        """Like `column`, it takes any letter case."""
        return self._tables.get(name.lower())

    def column(self, table: str, name: str) -> Optional[Column]:
        return self._columns.get((table, name.lower()))

    def save(self, path: Path) -> None:
        columns = [column._asdict() for column in self.columns.values()]
        fields = {"format_version": _FORMAT_VERSION, "columns": columns, "keys": self.keys}
        fields["further_parts"] = list(self.further_parts.items())
        write_whole_text(path, json.dumps(fields, indent=1))

    @classmethod
    def load(cls, path: Path) -> "Schema":
        try:
            fields = json.loads(path.read_bytes())
            if fields["format_version"] > _FORMAT_VERSION:
                raise UserError("this model's schema has a newer format: upgrade my_library")
            columns = [
                Column(**column | {"truth": tuple(column.get("truth", ()))})
                for column in fields["columns"]
            ]
            further = {(a, b): list(map(tuple, c)) for (a, b), c in fields.get("further_parts", ())}
            return cls(columns, [(child, parent) for child, parent in fields["keys"]], further)
        except (ValueError, KeyError, TypeError):
            raise UserError(f"this model's {path.name} is damaged") from None
