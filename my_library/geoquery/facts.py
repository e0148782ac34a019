"""A domain's facts, and the relations that queries can name."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Union

from my_library import corpora
from my_library._files import FilePath, Line
from my_library.errors import InputError, UserError
from my_library.geoquery._clauses import Clause, read_clauses
from my_library.geoquery._declaration import Declaration, Key
from my_library.geoquery._rules import derive
from my_library.geoquery._values import NAME, Entity, Row, Value, as_words
from my_library.geoquery.terms import Compound

__all__ = ["Entity", "Facts", "Value"]

_GEOGRAPHY = Path(__file__).with_name("geography.pl")


class _RuleError(UserError):
    """No `InputError`, which would be taken for a fault of the query that needed the rule."""


class Facts:
    """A database to execute queries on. Make one with `Facts.from_file`.

    A rule is worked out when a query first needs it.
    """

    def __init__(self, clauses: Iterable[Clause]) -> None:
        clauses = list(clauses)
        if all(clause.head is not None for clause in clauses):
            clauses = [*read_clauses(_GEOGRAPHY), *clauses]
        self._declaration = declaration = Declaration()
        for clause in clauses:
            if clause.body is not None:
                declaration.add(clause)
        self._tables: dict[Key, set[Any]] = {
            (name, len(columns)): set() for name, columns in declaration.tables.items()
        }
        for line, fact, body in clauses:
            if fact is not None and body is None:
                with line.blamed():
                    rows = list(declaration.rows_of(fact))
                self._tables[fact.functor, len(rows[0])].update(rows)
        self._predicates = {*self._tables, *declaration.rules, *declaration.hidden}
        self._predicates.update((kind, 1) for kind in declaration.types)
        self._relations: dict[Key, frozenset[Row]] = {}
        self._derived: dict[Line, set[Row]] = {}
        self._deriving: set[Line] = set()
        self._measures: dict[str, dict[Value, float]] = {}

    @classmethod
    def from_file(cls, name: Union[FilePath, Sequence[FilePath]] = "geoquery:facts") -> "Facts":
        """Reads a corpus or file of Prolog facts, or a list of them.

        If they hold no declaration, they are read under GeoQuery's.
        """
        names = name if isinstance(name, list | tuple) else [name]
        paths = [corpora.locate(each) for each in names]  # type: ignore[arg-type]
        clauses = [clause for path in paths for clause in read_clauses(path)]
        if all(clause.body is not None for clause in clauses):
            raise InputError(f"{', '.join(map(str, paths))}: there are no facts")
        facts = cls(clauses)
        if any(clause.body is not None for clause in clauses):
            facts._check()
        return facts

    def entities(self) -> list[Entity]:
        return sorted(entity for named in self._named.values() for entity in named)

    def named(self, name: str) -> set[Entity]:
        """Whatever the name's case, and with spaces or underscores between its words."""
        return self._named.get(as_words(name), set())

    def _check(self) -> None:
        """Finds the faults in a user's declaration now, and not in the middle of a run."""
        for name, arity in sorted(self._predicates):
            self._relation(name, arity, in_rule=True)
        for superlative, (measure, _) in self._declaration.superlatives.items():
            try:
                self._measure(measure)
            except InputError as error:
                raise InputError(f"the superlative {superlative}: {error}") from None

    @functools.cached_property
    def _named(self) -> dict[str, set[Entity]]:
        named = defaultdict(set)
        for kind in self._declaration.types:
            for entity in self._entities_of(kind):
                named[as_words(entity.name)].add(entity)
        return dict(named)

    @functools.cached_property
    def _qualifier_names(self) -> dict[str, str]:
        """The words for each qualifier: "texas" for `tx`."""
        rows: Any = self._relation("qualifier", 2, in_rule=True)
        return {code.name: as_words(entity.name) for entity, code in sorted(rows)}

    def _entities_of(self, kind: str) -> set[Entity]:
        """Those in a column of that type, and those that a rule's head builds."""
        sources = list(self._tables.values())
        for rule in (rule for rules in self._declaration.rules.values() for rule in rules):
            arguments = rule.head.args if rule.head else ()
            if any(isinstance(a, Compound) and a.functor == f"{kind}id" for a in arguments):
                sources.append(self._derive(rule))
        values = (value for rows in sources for row in rows for value in row)
        return {value for value in values if isinstance(value, Entity) and value.kind == kind}

    def _derive(self, rule: Clause) -> set[Row]:
        if rule.line not in self._derived:
            if rule.line in self._deriving:
                raise _RuleError(str(rule.line.error("the rule depends on itself")))
            self._deriving.add(rule.line)
            try:
                self._derived[rule.line] = derive(rule, self)
            except InputError as error:
                raise _RuleError(str(rule.line.error(error))) from None
            finally:
                self._deriving.discard(rule.line)
        return self._derived[rule.line]

    def _offers(self, name: str, arity: int) -> bool:
        return (name, arity) in self._predicates and (name, arity) not in self._declaration.hidden

    def _relation(self, name: str, arity: int, in_rule: bool = False) -> frozenset[Row]:
        """A table's rows can hold `None`, for an empty list."""
        key, declaration = (name, arity), self._declaration
        if not (key in self._predicates if in_rule else self._offers(*key)):
            raise InputError(f"unknown predicate {name}/{arity}")
        if key not in self._relations:
            rows: set[Row]
            if key == ("entity", 1):
                rows = {(entity,) for entity in self.entities()}
            elif key in self._tables or key in declaration.rules or name not in declaration.types:
                derived = map(self._derive, declaration.rules.get(key, ()))
                rows = self._tables.get(key, set()).union(*derived)
            else:
                rows = {(entity,) for entity in self._entities_of(name)}
            self._relations[key] = frozenset(rows)
        return self._relations[key]

    def _measure(self, name: str) -> dict[Value, float]:
        if name not in self._measures:
            rows: Any = (
                self._relation(name, 2, in_rule=True) if (name, 2) in self._predicates else None
            )
            if rows is None or not all(isinstance(size, int | float) for _, size in rows):
                raise InputError(f"{name} is not a measure: it doesn't give a thing a number")
            self._measures[name] = dict(sorted(rows, key=lambda row: row[1]))
        return self._measures[name]

    def _kinds_at(self, name: str, arity: int) -> list[set[str]]:
        """The kinds of value that each argument of a predicate takes."""
        rows = self._relation(name, arity)
        return [
            {getattr(value, "kind", "number") for value in {row[place] for row in rows}} - {NAME}
            for place in range(arity)
        ]
