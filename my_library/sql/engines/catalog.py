"""Our names and types for the tables that another engine lists."""

import re
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.sql.engines.base import Field, Key, Table

BOOL, INTEGER, DECIMAL, REAL, TEXT = "BOOL", "INTEGER", "DECIMAL", "REAL", "TEXT"
FLOAT = "FLOAT"  # of single precision
DATE, TIMESTAMP, CLOCK, DURATION = "DATE", "TIMESTAMP", "CLOCK", "DURATION"
INSTANT = "TIMESTAMPTZ"  # which is shown in the database's own time zone
ENUM, ARRAY = "ENUM", "ARRAY"
OTHER = "OTHER"  # such as a uuid, which is compared as its text
_TYPES = {
    ENUM: r"enum\b(?!.*]$)",
    ARRAY: r"array<|.*]$",
    BOOL: "bool",
    INSTANT: "timestamp with time zone",
    TIMESTAMP: "timestamp|datetime",
    DATE: r"date\b",
    CLOCK: r"time\b",
    DURATION: "interval",
    INTEGER: r"u?(tiny|small|medium|big|huge)?int(eger|\d)?\b|year|bit\(",
    DECIMAL: "numeric|decimal",
    FLOAT: "real|float",
    REAL: "double",
    TEXT: r"(tiny|medium|long)?text|char|varchar|bpchar|string|citext",
}


def declared(own_type: str) -> str:
    """An engine's type as one of a few."""
    fitting = (name for name, shape in _TYPES.items() if re.match(shape, own_type, re.I | re.S))
    return next(fitting, OTHER)


def labels_of(own_type: str) -> tuple[str, ...]:
    """Those of a type such as `ENUM('low', 'high')`."""
    quoted = re.findall(r"'((?:[^']|'')*)'", own_type) if declared(own_type) == ENUM else ()
    return tuple(each.replace("''", "'") for each in quoted)


class Catalog(NamedTuple):
    tables: Mapping[str, Table]  # by our names for them
    places: Mapping[str, tuple[str, str]]  # each one's schema, if that must be said, and own name
    keywords: Collection[str]


class Listed(NamedTuple):
    """A table as its engine lists it. Its keys name other tables by their `identity`."""

    identity: Hashable
    schema: str
    is_visible: bool  # whether its name alone finds it
    name: str
    fields: list[Field]
    keys: list[Any]  # each a table, the columns that refer to it, and those referred to
    row_id: Optional[str]
    size: Optional[int]
    definition: Optional[str] = None
    heirs: Sequence[Hashable] = ()


def catalog_of(listed: Sequence[Listed], keywords: Iterable[str]) -> Catalog:
    """A table is called `schema.name` only if another has its name."""
    names: dict[Hashable, str] = {}
    taken = [each.name.lower() for each in listed]
    for each in listed:
        is_clear = each.is_visible or taken.count(each.name.lower()) == 1
        names[each.identity] = each.name if is_clear else f"{each.schema}.{each.name}"
    tables, places = {}, {}
    for each in listed:
        name = names[each.identity]
        keys = [Key(names[to], tuple(a), tuple(b)) for to, a, b in each.keys if to in names]
        heirs = [names[heir] for heir in each.heirs if heir in names]
        tables[name] = Table(
            name, each.fields, keys, each.row_id, each.size, each.definition, heirs
        )
        places[name] = "" if each.is_visible else each.schema, each.name
    return Catalog(tables, places, frozenset(keywords))
