"""Solves goals. A goal denotes a table of bindings, so the order of conjuncts can't matter."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Set
from typing import Optional, Protocol

from my_library.errors import InputError
from my_library.geoquery._declaration import Declaration, Key
from my_library.geoquery._tables import TRUE, Joiner, Table, TooCostly
from my_library.geoquery._values import Entity, Row, Value
from my_library.geoquery.spelling import ANONYMOUS, NEGATION
from my_library.geoquery.terms import (
    CONJUNCTION,
    Compound,
    Term,
    Variable,
    as_prolog,
    conjuncts,
    variables_of,
)

_BY_COUNT = {"most": max, "fewest": min}
_AGGREGATES = {("count", 3), ("sum", 3), ("sum", 4)}


class Database(Protocol):
    """What a solver needs of the facts."""

    declaration: Declaration

    def named(self, name: str) -> set[Entity]: ...

    def offers(self, key: Key) -> bool: ...

    def rows(self, key: Key) -> frozenset[Row]: ...

    def rows_given(self, key: Key, given: Mapping[int, Set[Value]], joiner: Joiner) -> set[Row]: ...

    def measure(self, name: str) -> dict[Value, float]: ...


def denotation(constant: Term, facts: Database) -> Set[Value]:
    if isinstance(constant, int | float):
        return {constant}
    constants = facts.declaration.constants
    if isinstance(constant, Compound) and (constant.functor, len(constant.args)) in constants:
        kinds = constants[constant.functor, len(constant.args)]
        match constant.args:
            case (str(name),) | (str(name), Variable("_")):
                return {each for each in facts.named(name) if each.kind in kinds}
            case (str(name), str(code)):
                return {e for e in facts.named(name) if e.kind in kinds and e.qualifier == code}
    example = next((functor for functor, arity in constants if arity == 1), "filmid")
    raise InputError(f"{as_prolog(constant)} is not a constant, such as {example}(name)")


def as_variable(term: Term) -> Variable:
    if not isinstance(term, Variable) or term.name == ANONYMOUS:
        raise InputError(f"expected a variable, found {as_prolog(term)}")
    return term


def _split(goal: Term, variables: Set[Variable]) -> tuple[Term, Optional[Term]]:
    """The conjuncts that are linked to the variables, and any others, which only multiply rows."""
    linked, reached = [], set(variables)
    apart = [(each, variables_of(each)) for each in conjuncts(goal)]
    while near := [each for each in apart if not reached.isdisjoint(each[1])]:
        apart = [each for each in apart if each not in near]
        linked += near
        reached.update(*(each[1] for each in near))
    if not (linked and apart):
        return goal, None
    first, second = (Compound(CONJUNCTION, tuple(t for t, _ in each)) for each in (linked, apart))
    return first, second


class Solver:
    def __init__(self, facts: Database, joiner: Joiner, in_rule: bool = False) -> None:
        self._facts = facts
        self.declaration = facts.declaration
        self._in_rule = in_rule
        self._joiner = joiner

    def solve(self, goal: Term, wanted: Set[Variable], context: Table = TRUE) -> Table:
        """The bindings of `wanted` that extend a row of `context` and make the goal true."""
        positives, aggregates, negations = self._classify(goal)
        costly = [each for each in positives if self._is_costly(each)]
        positives = [each for each in positives if each not in costly]
        needed = set(wanted).union(*map(variables_of, costly + aggregates + negations))
        uses = Counter([*context.columns, *(v for each in positives for v in variables_of(each))])
        linked = needed | {variable for variable, count in uses.items() if count > 1}
        table = self._joiner.join_all(
            context, [self._positive(each, linked) for each in positives], needed
        )
        for each in costly:
            table = self._joiner.join(table, self._unfold(each, table))
        results = [self._aggregate(each, table) for each in aggregates]
        table = self._joiner.join_all(table, results, needed)
        for negation in negations:
            bound = table.keep(variables_of(negation))
            proven = self.solve(negation.args[0], set(bound.columns), bound)
            table = table.where(bound.columns, bound.rows - set(proven.values(bound.columns)))
        return table.keep(wanted)

    def _classify(self, goal: Term) -> tuple[list[Compound], list[Compound], list[Compound]]:
        positives: list[Compound] = []
        aggregates: list[Compound] = []
        negations: list[Compound] = []
        # Sorted, so that the work done doesn't depend on the order either.
        for conjunct in sorted(conjuncts(goal), key=as_prolog):
            if not isinstance(conjunct, Compound):
                raise InputError(f"expected a goal, found {as_prolog(conjunct)}")
            if conjunct.functor == NEGATION:
                negations.append(conjunct)
            elif (conjunct.functor, len(conjunct.args)) in _AGGREGATES:
                aggregates.append(conjunct)
            else:
                positives.append(conjunct)
        # A subtype's members are of its type, even if that type's table lacks them.
        above = self.declaration.supertypes
        implied = [Compound(above[p.functor], p.args[-1:]) for p in positives if p.functor in above]
        return [each for each in positives if each not in implied], aggregates, negations

    def _is_costly(self, goal: Compound) -> bool:
        key = goal.functor, len(goal.args)
        try:
            if key in self.declaration.rules and (self._in_rule or self._facts.offers(key)):
                self._facts.rows(key)
        except TooCostly:
            return True
        return False

    def _unfold(self, goal: Compound, context: Table) -> Table:
        """Works a predicate's rules out only for the values that its arguments can have."""
        given: dict[int, Set[Value]] = {}
        for place, argument in enumerate(goal.args):
            if isinstance(argument, Variable) and argument in context.columns:
                given[place] = {value for (value,) in context.values([argument])}
            elif not isinstance(argument, Variable | str):
                given[place] = denotation(argument, self._facts)
        key = goal.functor, len(goal.args)
        return self._bind(goal.args, self._facts.rows_given(key, given, self._joiner))

    def restrict(self, variable: Variable, values: Set[Value], context: Table) -> Table:
        return self._joiner.join(context, Table((variable,), {(value,) for value in values}))

    def _positive(self, goal: Compound, wanted: Set[Variable]) -> Table:
        match goal:
            case Compound("const", (target, constant)):
                rows = {(value,) for value in denotation(constant, self._facts)}
                return self._bind((target,), rows).keep(wanted)
            case Compound(name, (target, inner)) if name in self.declaration.superlatives:
                return self._superlative(name, as_variable(target), inner, wanted).keep(wanted)
            case Compound(name, (target, counted, inner)) if name in _BY_COUNT:
                table = self._by_count(
                    name, as_variable(target), as_variable(counted), inner, wanted
                )
                return table.keep(wanted)
        key = goal.functor, len(goal.args)
        if not (self._in_rule or self._facts.offers(key)):
            raise InputError("unknown predicate {}/{}".format(*key))
        table = self._bind(goal.args, self._facts.rows(key))
        if any(is_list for _, is_list in self.declaration.tables.get(goal.functor, ())):
            # An empty list has no member for a variable to stand for.
            table = table._replace(rows={row for row in table.rows if None not in row})
        return table.keep(wanted)

    def _bind(self, arguments: tuple[Term, ...], rows: Set[Row]) -> Table:
        """A relation as a table, given constants and repeated variables among its arguments."""
        self._joiner.charge(len(rows))
        places: dict[Variable, int] = {}
        for place, argument in enumerate(arguments):
            if not isinstance(argument, Variable):
                is_plain_name = isinstance(argument, str) and self._in_rule
                allowed = (
                    {row[place] for row in rows if getattr(row[place], "name", None) == argument}
                    if is_plain_name
                    else denotation(argument, self._facts)
                )
                rows = {row for row in rows if row[place] in allowed}
            elif argument in places:
                rows = {row for row in rows if row[place] == row[places[argument]]}
            elif argument.name != ANONYMOUS:
                places[argument] = place
        if len(places) < len(arguments):
            rows = {tuple(row[place] for place in places.values()) for row in rows}
        return Table(tuple(places), rows)

    def _superlative(self, name: str, target: Variable, goal: Term, wanted: Set[Variable]) -> Table:
        measure, end = self.declaration.superlatives[name]
        goal, apart = _split(goal, {target})
        table = self.solve(goal, {target, *wanted})
        measures = self._facts.measure(measure)
        sizes: dict[Row, float] = {
            (value,): measures[value] if isinstance(value, Entity) else value
            for (value,) in table.values([target])
            if value in measures or not isinstance(value, Entity)
        }
        best = (max if end == "max" else min)(sizes.values(), default=None)
        table = table.where([target], {key for key, size in sizes.items() if size == best})
        return self._joiner.join(table, self.solve(apart, wanted)) if apart else table

    def _by_count(
        self, name: str, target: Variable, counted: Variable, goal: Term, wanted: Set[Variable]
    ) -> Table:
        table = self.solve(goal, {target, counted, *wanted})
        pairs = {
            (one, self.declaration.as_seen(other)) for one, other in table.values([target, counted])
        }
        counts = Counter(pair[:1] for pair in pairs)
        best = _BY_COUNT[name](counts.values(), default=None)
        return table.where([target], {key for key, count in counts.items() if count == best})

    def _aggregate(self, goal: Compound, context: Table) -> Table:
        """Counts or sums once for each binding of the variables that the context has fixed."""
        target, inner = as_variable(goal.args[0]), goal.args[1]
        fixed = context.keep(variables_of(inner))
        # Equal numbers from different solutions are each added.
        sums_itself = (goal.functor, len(goal.args)) == ("sum", 3)
        others = variables_of(inner) if sums_itself else set()
        solutions = self.solve(inner, {target, *fixed.columns, *others}, fixed)
        groups = defaultdict(list)
        for row in solutions.values([*fixed.columns, target]):
            groups[row[:-1]].append(row[-1])
        rows: set[Row]
        match goal.args[2:-1]:
            case () if sums_itself:
                if any(isinstance(each, Entity) for group in groups.values() for each in group):
                    raise InputError(f"sum needs {target.name} to be a number, or a measure of it")
                rows = {(*key, math.fsum(groups[key])) for key in fixed.rows}  # type: ignore[arg-type]
            case ():
                seen = self.declaration.as_seen
                rows = {(*key, len(set(map(seen, groups[key])))) for key in fixed.rows}
            case (Compound(measure, (measured,)),) if measured == target:
                sizes = self._facts.measure(measure)
                rows = {
                    (*key, math.fsum(sizes.get(each, 0) for each in groups[key]))
                    for key in fixed.rows
                }
            case _:
                raise InputError(
                    f"sum needs a measure of its variable, such as area({target.name})"
                )
        return self._bind((*fixed.columns, goal.args[-1]), rows)
