"""The rows of each predicate. A rule's are worked out when something first needs them."""

import functools
import graphlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, Optional

from my_library.errors import InputError, UserError
from my_library.geoquery._clauses import Clause
from my_library.geoquery._declaration import Declaration, Key
from my_library.geoquery._rules import derive
from my_library.geoquery._solver import Solver
from my_library.geoquery._tables import Joiner, TooCostly
from my_library.geoquery._values import NAME, NUMBER, Entity, Row, Value, as_words
from my_library.geoquery.terms import Compound, subterms

# A rule that needs more rows than this is worked out for each query, with that query's values.
_RULE_ROWS, _RULE_ROWS_PER_FACT = 2_000_000, 20
_MAX_UNFOLDING_DEPTH = 50


class _RuleError(UserError):
    """No `InputError`, which would be taken for a fault of the query that needed the rule."""


class Relations:
    def __init__(self, declaration: Declaration, facts: Sequence[Clause]) -> None:
        self.declaration = declaration
        self._tables: dict[Key, set[Any]] = {
            (name, len(columns)): set() for name, columns in declaration.tables.items()
        }
        for line, fact, _ in facts:
            assert fact is not None
            try:
                rows = list(declaration.rows_of(fact))
            except InputError as error:
                raise line.error(error) from None
            self._tables[fact.functor, len(rows[0])].update(rows)
        self.predicates = {*self._tables, *declaration.rules, *declaration.hidden}
        self.predicates.update((kind, 1) for kind in declaration.types)
        self._max_rows = _RULE_ROWS + _RULE_ROWS_PER_FACT * len(facts)
        # `None` marks what is too costly to work out whole.
        self._rows: dict[Key, Optional[frozenset[Row]]] = {}
        self._derived: dict[Clause, Optional[set[Row]]] = {}
        self._deriving: set[Clause] = set()
        self._measures: dict[str, dict[Value, float]] = {}

    def check(self) -> None:
        """Finds the faults in a user's rules now, by running each on no facts."""
        nothing = Relations(self.declaration, ())
        for key in sorted(self.predicates):
            nothing.rows(key)
        for superlative, (measure, _) in self.declaration.superlatives.items():
            try:
                (self if (measure, 2) in self._tables else nothing).measure(measure)
            except InputError as error:
                raise InputError(f"the superlative {superlative}: {error}") from None

    def offers(self, key: Key) -> bool:
        """Whether queries can name it, and not only rules."""
        return key in self.predicates and key not in self.declaration.hidden

    def rows(self, key: Key) -> frozenset[Row]:
        """A table's rows can hold `None`, for an empty list."""
        if key not in self.predicates:
            raise InputError("unknown predicate {}/{}".format(*key))
        if key not in self._rows:
            # From the bottom up, since a long chain of rules would overflow the stack.
            for each in self._needed_by(key):
                self._rows[each] = self._work_out(each)
        if (rows := self._rows[key]) is None:
            raise TooCostly(self._max_rows)
        return rows

    def rows_given(self, key: Key, given: Mapping[int, Set[Value]], joiner: Joiner) -> set[Row]:
        """At least those rows whose arguments at these places have one of these values."""
        if joiner.depth > _MAX_UNFOLDING_DEPTH:
            raise TooCostly(self._max_rows)
        joiner.depth += 1
        rules = self.declaration.rules.get(key, ())
        derived = [derive(rule, Solver(self, joiner, in_rule=True), given) for rule in rules]
        joiner.depth -= 1
        return self._tables.get(key, set()).union(*derived)

    def measure(self, name: str) -> dict[Value, float]:
        if name not in self._measures:
            rows: Any = self.rows((name, 2)) if (name, 2) in self.predicates else None
            if rows is None or not all(isinstance(size, int | float) for _, size in rows):
                raise InputError(f"{name} is not a measure: it doesn't give a thing a number")
            self._measures[name] = dict(sorted(rows, key=lambda row: row[1]))
        return self._measures[name]

    def kinds_together(self, key: Key) -> set[tuple[str, ...]]:
        """The kinds of value in each of a predicate's rows: none, if that is unknown."""
        try:
            rows = self.rows(key)
        except TooCostly:
            rows = frozenset()
        return {tuple(getattr(value, "kind", NUMBER) for value in row) for row in rows}

    def kinds_at(self, key: Key) -> list[set[str]]:
        """The same for each argument alone."""
        rows = self.kinds_together(key)
        return [{row[place] for row in rows} - {NAME} for place in range(key[1])]

    def entities(self) -> Iterable[Entity]:
        return (entity for named in self._named.values() for entity in named)

    def named(self, name: str) -> set[Entity]:
        return self._named.get(as_words(name), set())

    @functools.cached_property
    def _named(self) -> dict[str, set[Entity]]:
        named = defaultdict(set)
        for kind in self.declaration.types:
            for entity in self._entities_of(kind):
                named[as_words(entity.name)].add(entity)
        return dict(named)

    def _needed_by(self, key: Key) -> list[Key]:
        """The key, after the predicates that its rules name and that aren't worked out yet."""
        uses: dict[Key, list[Key]] = {}
        pending = [key]
        while pending:
            if (each := pending.pop()) not in uses:
                bodies = (rule.body for rule in self.declaration.rules.get(each, ()) if rule.body)
                goals = (t for body in bodies for t in subterms(body) if isinstance(t, Compound))
                named = {(goal.functor, len(goal.args)) for goal in goals}
                uses[each] = sorted((named & self.declaration.rules.keys()) - self._rows.keys())
                pending += uses[each]
        try:
            return list(graphlib.TopologicalSorter(uses).static_order())
        except graphlib.CycleError as error:
            rule = self.declaration.rules[error.args[1][0]][-1]
            raise _RuleError(str(rule.line.error("the rule depends on itself"))) from None

    def _work_out(self, key: Key) -> Optional[frozenset[Row]]:
        declaration = self.declaration
        if key == ("entity", 1):
            return frozenset((entity,) for entity in self.entities())
        if key not in self._tables and key not in declaration.rules and key[0] in declaration.types:
            return frozenset((entity,) for entity in self._entities_of(key[0]))
        rows = set(self._tables.get(key, ()))
        for rule in declaration.rules.get(key, ()):
            if (derived := self._derive(rule)) is None:
                return None
            rows |= derived
        return frozenset(rows)

    def _entities_of(self, kind: str) -> set[Entity]:
        """Those in a column of that type, and those that a rule's head builds."""
        sources = list(self._tables.values())
        for rule in (rule for rules in self.declaration.rules.values() for rule in rules):
            arguments = rule.head.args if rule.head else ()
            if any(isinstance(a, Compound) and a.functor == f"{kind}id" for a in arguments):
                sources.append(self._derive(rule) or set())
        values = (value for rows in sources for row in rows for value in row)
        return {value for value in values if isinstance(value, Entity) and value.kind == kind}

    def _derive(self, rule: Clause) -> Optional[set[Row]]:
        if rule not in self._derived:
            if rule in self._deriving:
                raise _RuleError(str(rule.line.error("the rule depends on itself")))
            self._deriving.add(rule)
            try:
                self._derived[rule] = derive(rule, Solver(self, Joiner(self._max_rows), True), {})
            except TooCostly:
                self._derived[rule] = None
            except InputError as error:
                raise _RuleError(str(rule.line.error(error))) from None
            finally:
                self._deriving.discard(rule)
        return self._derived[rule]
