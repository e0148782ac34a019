"""A domain's facts, and the relations that queries can name."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Optional, Union

from my_library.data import sources
from my_library.data.sources import FilePath
from my_library.errors import InputError
from my_library.geoquery._clauses import Clause, read_clauses
from my_library.geoquery._declaration import Declaration
from my_library.geoquery._relations import Relations
from my_library.geoquery._values import Entity, Value
from my_library.geoquery._words import Words, name_key, name_words

__all__ = ["Entity", "Facts", "Value"]


class Facts:
    """A database to execute queries on. Make one with `Facts.from_file`.

    A rule is worked out when a query first needs it.
    """

    def __init__(self, clauses: Iterable[Clause]) -> None:
        clauses = list(clauses)
        # Aliases alone add to the default declaration.
        is_declared = any(
            clause.head is None and getattr(clause.body, "functor", "") != "alias"
            for clause in clauses
        )
        default = () if is_declared else read_clauses(sources.locate("default:declaration"))
        self.declaration = Declaration()
        for clause in itertools.chain(default, clauses):
            if clause.body is not None:
                self.declaration.add(clause)
        self.relations = Relations(self.declaration, [c for c in clauses if c.body is None])
        if any(clause.body is not None for clause in clauses):
            self.relations.check()

    @classmethod
    def from_file(
        cls,
        name: Union[FilePath, Sequence[FilePath]] = "default:facts",
        encoding: Optional[str] = None,
    ) -> "Facts":
        """Reads a corpus or file of Prolog facts, or a list of them.

        By default they are GeoQuery's, and so is the declaration if they hold none.
        """
        names = name if isinstance(name, list | tuple) else [name]
        paths = [sources.locate(each) for each in names]  # type: ignore[arg-type]
        clauses = [clause for path in paths for clause in read_clauses(path, encoding)]
        if all(clause.body is not None for clause in clauses):
            raise InputError(f"{', '.join(map(str, paths))}: there are no facts")
        return cls(clauses)

    def entities(self) -> list[Entity]:
        return sorted(self.relations.entities())

    def named(self, name: str) -> set[Entity]:
        """Whatever the name's case, and with spaces or underscores between its words."""
        return self.relations.named(name)

    def worded(self, key: Words) -> set[Entity]:
        """The entities whose names have this `name_key`."""
        return self._worded.get(key, set())

    def kinds_of(self, functor: str) -> tuple[str, ...]:
        """The kinds of entity that a constant names: none, if it is no constant."""
        constants = self.declaration.constants
        return constants.get((functor, 1)) or constants.get((functor, 2), ())

    @functools.cached_property
    def _worded(self) -> dict[Words, set[Entity]]:
        worded = defaultdict(set)
        for entity in self.relations.entities():
            worded[name_key(name_words(entity.name))].add(entity)
        return dict(worded)

    @functools.cached_property
    def longest_name(self) -> int:
        return max(map(len, self._worded), default=0)

    @functools.cached_property
    def qualifier_names(self) -> dict[str, str]:
        """The words for each qualifier's code."""
        rows: Any = self.relations.rows(("qualifier", 2))
        return {code.name: " ".join(name_words(entity.name)) for entity, code in sorted(rows)}

    @functools.cached_property
    def qualifier_codes(self) -> dict[Words, str]:
        return {name_key(name.split()): code for code, name in self.qualifier_names.items()}
