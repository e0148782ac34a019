"""An engine with a dialect of its own, which our queries are translated to and from."""

import functools
import re
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError
from my_library.sql.engines.base import Engine, Field, Key, Table, in_quotes

_TYPES = {
    "BOOL": "bool",
    "TIMESTAMP": "timestamp|datetime",
    "DATE": "date",
    "INTEGER": r"u?(tiny|small|big|huge)?int(eger|\d)?\b",
    "REAL": "numeric|decimal|real|double|float",
    "TEXT": r"text|char|varchar|bpchar",
}
OTHER = "OTHER"  # such as a uuid or an enum, which is compared and ordered as its text


def declared(own_type: str) -> str:
    """An engine's type as one of a few."""
    fitting = (name for name, pattern in _TYPES.items() if re.match(pattern, own_type, re.I))
    return OTHER if own_type.endswith("]") else next(fitting, OTHER)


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


def _catalog(listed: Sequence[Listed], keywords: Iterable[str]) -> Catalog:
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
        tables[name] = Table(name, each.fields, keys, each.row_id, each.size)
        places[name] = "" if each.is_visible else each.schema, each.name
    return Catalog(tables, places, frozenset(keywords))


class Translated(Engine):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._catalog: Optional[Catalog] = None
        self._native = functools.lru_cache(2000)(self._translate)

    def listed(self) -> list[Listed]:
        raise NotImplementedError

    def keywords(self) -> Iterable[str]:
        raise NotImplementedError

    @property
    def catalog(self) -> Catalog:
        self._catalog = self._catalog or _catalog(self.listed(), self.keywords())
        return self._catalog

    def tables(self) -> list[Table]:
        self._catalog = None
        self._native.cache_clear()
        return list(self.catalog.tables.values())

    def _translate(self, query: str) -> str:
        from my_library.sql.engines.from_sqlite import translated

        return translated(query, self.dialect, self.catalog)

    def native(self, query: str) -> str:
        return self._native(query)

    def portable(self, query: str) -> str:
        from my_library.sql.engines.to_sqlite import translated

        return translated(query, self.dialect, self.catalog)

    def head(self, table: Table, columns: Sequence[str], most: int, seconds: float) -> list[Any]:
        # Written here, since translating it for each of hundreds of tables takes seconds.
        source = ".".join(map(in_quotes, filter(None, self.catalog.places[table.name])))
        query = f"SELECT {', '.join(map(in_quotes, columns))} FROM {source} LIMIT {most}"
        return self.read_native(query, seconds)

    def explain(self, query: str) -> None:
        """Raises `InputError` if the query can't be planned."""
        raise NotImplementedError

    def prepares(self, query: str) -> bool:
        try:
            self.explain(query)
        except InputError:
            return False
        return True
