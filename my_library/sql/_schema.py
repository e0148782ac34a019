"""Tables, columns and the keys between them. It holds no cell, so an archive can keep it."""

import functools
import itertools
import json
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError, UserError
from my_library.sql._database import Database

_FORMAT_VERSION = 1
_SAMPLE_ROWS = 2000
_DATE = re.compile(r"\d{4}-\d\d-\d\d( .+|T.+)?")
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


@functools.lru_cache(maxsize=10_000)
def singular(word: str) -> str:
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|(?<![sui])s$", "", re.sub(r"(?<=..)ies$", "y", word))


def plural(word: str) -> str:
    if singular(word) != word:
        return word
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|sh|ch)$", r"\1e", word)) + "s"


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

    @property
    def token(self) -> str:
        return f"{self.table}.{self.name}"


class Schema:
    def __init__(self, columns: Sequence[Column] = (), keys: Sequence[Key] = ()) -> None:
        self.columns = {column.token: column for column in columns}
        self.keys = list(keys)
        self.tables: dict[str, list[Column]] = {}
        for column in columns:
            self.tables.setdefault(column.table, []).append(column)
        self._tables = {name.lower(): name for name in self.tables}
        self._columns = {(column.table, column.name.lower()): column for column in columns}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Schema) and (self.columns, self.keys) == (
            other.columns,
            other.keys,
        )

    def __hash__(self) -> int:
        return len(self.columns)

    def table(self, name: str) -> Optional[str]:
        """Like `column`, it takes any letter case."""
        return self._tables.get(name.lower())

    def column(self, table: str, name: str) -> Optional[Column]:
        return self._columns.get((table, name.lower()))

    def save(self, path: Path) -> None:
        columns = [column._asdict() for column in self.columns.values()]
        fields = {"format_version": _FORMAT_VERSION, "columns": columns, "keys": self.keys}
        path.write_text(json.dumps(fields, indent=1))

    @classmethod
    def load(cls, path: Path) -> "Schema":
        try:
            fields = json.loads(path.read_bytes())
            if fields["format_version"] > _FORMAT_VERSION:
                raise UserError("this model's schema has a newer format: upgrade my_library")
            columns = [Column(**column) for column in fields["columns"]]
            return cls(columns, [(child, parent) for child, parent in fields["keys"]])
        except (ValueError, KeyError, TypeError):
            raise UserError(f"this model's {path.name} is damaged") from None


def _kind(declared: str, values: set[Any]) -> str:
    declared, values = declared.upper(), values - {""}
    if not values:
        patterns = {FLAG: "BOOL", TIME: "TIME", DATE: "DATE", NUMBER: "INT|REAL|FLOA|DOUB|NUM|DEC"}
        return next((kind for kind, each in patterns.items() if re.search(each, declared)), TEXT)
    if not any(isinstance(value, str) for value in values):
        return FLAG if values <= {0, 1} else NUMBER
    dates = [_DATE.fullmatch(str(value)) for value in values]
    if all(dates):
        return TIME if any(date and date[1] for date in dates) else DATE
    digits = sum(bool(re.fullmatch(r"-?[\d.]+", str(value))) for value in values)
    return DIGITS if digits > len(values) / 2 else TEXT


def _declared_keys(database: Database, schema: Schema) -> Iterator[Key]:
    query = """SELECT "from", "table", "to" FROM pragma_foreign_key_list(?)
        GROUP BY id HAVING count(*) = 1 ORDER BY id DESC"""
    for table in schema.tables:
        for name, other, other_name in database.read(query, [table]):
            child, other = schema.column(table, name), schema.table(other) or ""
            primary = next((each for each in schema.tables.get(other, ()) if each.is_key), None)
            parent = schema.column(other, other_name) if other_name else primary
            if child and parent:
                yield child.token, parent.token


def _named_keys(schema: Schema) -> Iterator[Key]:
    """`visits.patient_id` refers to `patients.id`, or to `patients.patient_id`."""
    parents = {}
    for column in schema.columns.values():
        thing, words = singular(name_words(column.table)), name_words(column.name)
        if words.removeprefix(f"{thing} ") in ("id", "code", "name", "no") or column.is_key:
            parents[f"{thing} {words.removeprefix(f'{thing} ')}"] = column
    for column in schema.columns.values():
        parent = parents.get(name_words(column.name))
        if parent and parent.table != column.table:
            yield column.token, parent.token


def _domains(schema: Schema, keys: Sequence[Key], values: dict[str, set[Any]]) -> dict[str, str]:
    """Columns are of a sort if a key joins them, or they share half of their values."""
    texts = [token for token, column in schema.columns.items() if column.kind == TEXT]
    alike = [
        (a, b)
        for a, b in itertools.combinations(texts, 2)
        if len(values[a] & values[b]) > max(len(values[a]), len(values[b])) / 2
        or len(values[a] & values[b]) > max(min(len(values[a]), len(values[b])) / 2, 4)
        or (schema.columns[a].name == schema.columns[b].name and values[a] & values[b])
    ]
    parents = {parent for _, parent in keys}
    domains = {token: token for token in schema.columns}
    for pair in [*keys, *alike]:
        merged = sorted({domains[token] for token in pair})
        name = max(merged, key=lambda token: (token in parents, len(values[token])))
        domains = {token: name if old in merged else old for token, old in domains.items()}
    return domains


@functools.lru_cache(maxsize=8)
def read_schema(database: Database) -> Schema:
    columns, values = [], {}
    for (table,) in database.read(
        "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') "
        "AND name NOT LIKE 'sqlite!_%' ESCAPE '!'"
    ):
        try:
            fields = database.read("SELECT name, type, pk FROM pragma_table_xinfo(?)", [table])
            names = ", ".join(quoted(field[0]) for field in fields)
            rows = database.read(f"SELECT {names} FROM {quoted(table)} LIMIT {_SAMPLE_ROWS}")
        except InputError:
            continue  # a broken view, or a virtual table whose module is missing
        has_one_key = sum(bool(field[2]) for field in fields) == 1
        for place, (name, declared, key_place) in enumerate(fields):
            found = {row[place] for row in rows if not isinstance(row[place], bytes | None)}
            is_category = len(found) <= min(len(rows) / 2, 30)
            is_key = has_one_key and bool(key_place)
            columns.append(Column(table, name, _kind(declared, found), is_key, is_category))
            values[columns[-1].token] = found
    schema = Schema(columns)
    keys = list(_declared_keys(database, schema))
    declared_on = {child for child, _ in keys}
    keys += [key for key in _named_keys(schema) if key[0] not in declared_on]
    domains = _domains(schema, keys, values)
    joined = {token for key in keys for token in key}
    return Schema(
        [
            column._replace(
                domain=domains[column.token],
                kind=NUMBER
                if column.kind == FLAG and (column.is_key or column.token in joined)
                else column.kind,
            )
            for column in columns
        ],
        keys,
    )
