"""An engine with a dialect of its own, which our queries are translated to and from."""

import functools
from collections.abc import Iterable, Sequence
from typing import Any, Optional

from my_library.errors import InputError
from my_library.sql.engines.base import Engine, Table, in_quotes
from my_library.sql.engines.catalog import Catalog, Listed, catalog_of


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
        self._catalog = self._catalog or catalog_of(self.listed(), self.keywords())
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

    def place(self, table: Table) -> str:
        """Its name in the engine's own dialect, with its schema's."""
        return ".".join(map(in_quotes, filter(None, self.catalog.places[table.name])))

    def head(self, table: Table, columns: Sequence[str], most: int, seconds: float) -> list[Any]:
        # Written here, since translating it for each of hundreds of tables takes seconds.
        names = ", ".join(map(in_quotes, columns))
        return self.read_native(f"SELECT {names} FROM {self.place(table)} LIMIT {most}", seconds)

    def explain(self, query: str) -> None:
        """Raises `InputError` if the query can't be planned."""
        raise NotImplementedError

    def prepares(self, query: str) -> bool:
        try:
            self.explain(query)
        except InputError:
            return False
        return True
