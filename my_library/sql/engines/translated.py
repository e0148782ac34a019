"""An engine with a dialect of its own, which our queries are translated to and from."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any, Optional

from my_library.errors import InputError
from my_library.sql.engines import from_sqlite, to_sqlite
from my_library.sql.engines.base import Engine, Table
from my_library.sql.engines.catalog import ARRAY, ENUM, OTHER, TEXT, Catalog, Listed, catalog_of
from my_library.sql.engines.cells import values_in
from my_library.sql.engines.translation.dialect import Dialect

_VALUES_OF_A_COLUMN = 2000


class Translated(Engine):
    spelling: Dialect
    rows_sampled = 50_000  # of a large table, for its common values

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
        self._catalog = self._catalog or catalog_of(self.listed(), self.keywords())
        return self._catalog

    def tables(self) -> list[Table]:
        self._catalog = None
        self._native.cache_clear()
        return list(self.catalog.tables.values())

    def _translate(self, query: str) -> str:
        catalog = self.catalog  # first, since reading it may settle the dialect
        return from_sqlite.translated(query, self.spelling, catalog)

    def native(self, query: str) -> str:
        return self._native(query)

    def portable(self, query: str) -> str:
        catalog = self.catalog
        return to_sqlite.translated(query, self.spelling, catalog)

    def portable_term(self, formula: str) -> str:
        if to_sqlite.is_sqlites(formula):
            return formula
        return self.portable(f"SELECT {formula}\n").removeprefix("SELECT ")

    def place(self, table: Table) -> str:
        """Its name in the engine's own dialect, with its schema's."""
        return ".".join(map(self.spelling.quoted, filter(None, self.catalog.places[table.name])))

    def head(self, table: Table, columns: Sequence[str], most: int, seconds: float) -> list[Any]:
        # Written here, since translating it for each of hundreds of tables takes seconds.
        names = ", ".join(map(self.spelling.quoted, columns))
        return self.read_native(f"SELECT {names} FROM {self.place(table)} LIMIT {most}", seconds)

    def common_values(self, table: Table) -> Iterable[tuple[str, Any]]:
        for field in (each for each in table.fields if each.declared in (TEXT, ENUM, ARRAY, OTHER)):
            name = self.spelling.quoted(field.name)
            sample = f"SELECT {name} FROM {self.place(table)} LIMIT {self.rows_sampled}"
            query = f"SELECT DISTINCT {name} FROM ({sample}) AS sampled LIMIT {_VALUES_OF_A_COLUMN}"
            cells = (cell for (cell,) in self.read_native(query, 1))
            yield from ((field.name, each) for each in values_in(cells))

    def explain(self, query: str) -> None:
        """Raises `InputError` if the query can't be planned."""
        raise NotImplementedError

    def prepares(self, query: str) -> bool:
        try:
            self.explain(query)
        except InputError:
            return False
        return True
