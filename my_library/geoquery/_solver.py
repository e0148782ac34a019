"""Solves goals. A goal denotes a table of bindings, so the order of conjuncts can't matter."""

import math
from collections import Counter, defaultdict
from collections.abc import Set
from typing import TYPE_CHECKING

from my_library.errors import InputError
from my_library.geoquery._tables import TRUE, Joiner, Table
from my_library.geoquery._values import Entity, Row, Value
from my_library.geoquery.spelling import ANONYMOUS, NEGATION
from my_library.geoquery.terms import (
    Compound,
    Term,
    Variable,
    as_prolog,
    conjuncts,
    variables_of,
)

if TYPE_CHECKING:
    from my_library.geoquery.facts import Facts

_BY_COUNT = {"most": max, "fewest": min}
_AGGREGATES = {("count", 3), ("sum", 4)}


def denotation(constant: Term, facts: "Facts") -> Set[Value]:
    if isinstance(constant, int | float):
        return {constant}
    constants = facts._declaration.constants
    if isinstance(constant, Compound) and (constant.functor, len(constant.args)) in constants:
        kinds = constants[constant.functor, len(constant.args)]
        match constant.args:
            case (str(name),) | (str(name), Variable("_")):
                return {each for each in facts.named(name) if each.kind in kinds}
            case (str(name), str(code)):
                return {e for e in facts.named(name) if e.kind in kinds and e.qualifier == code}
    example = next((functor for functor, arity in constants if arity == 1), "stateid")
    raise InputError(f"{as_prolog(constant)} is not a constant, such as {example}(name)")


def as_variable(term: Term) -> Variable:
    if not isinstance(term, Variable) or term.name == ANONYMOUS:
        raise InputError(f"expected a variable, found {as_prolog(term)}")
    return term


class Solver:
    def __init__(self, facts: "Facts", max_rows: int, in_rule: bool = False) -> None:
        self._facts = facts
        self._declaration = facts._declaration
        self._in_rule = in_rule
        self._joiner = Joiner(max_rows)

    def solve(self, goal: Term, wanted: Set[Variable], context: Table = TRUE) -> Table:
        """The bindings of `wanted` that extend a row of `context` and make the goal true."""
        positives, aggregates, negations = self._classify(goal)
        needed = set(wanted).union(*map(variables_of, aggregates + negations))
        uses = Counter([*context.columns, *(v for each in positives for v in variables_of(each))])
        linked = needed | {variable for variable, count in uses.items() if count > 1}
        table = self._joiner.join_all(
            context, [self._positive(each, linked) for each in positives], needed
        )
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
        # "Capital city": every capital is a city, though the table of cities lacks some.
        above = self._declaration.supertypes
        implied = [Compound(above[p.functor], p.args[-1:]) for p in positives if p.functor in above]
        return [each for each in positives if each not in implied], aggregates, negations

    def _positive(self, goal: Compound, wanted: Set[Variable]) -> Table:
        match goal:
            case Compound("const", (target, constant)):
                rows = {(value,) for value in denotation(constant, self._facts)}
                return self._bind((target,), rows).keep(wanted)
            case Compound(name, (target, inner)) if name in self._declaration.superlatives:
                return self._superlative(name, as_variable(target), inner, wanted).keep(wanted)
            case Compound(name, (target, counted, inner)) if name in _BY_COUNT:
                table = self._by_count(
                    name, as_variable(target), as_variable(counted), inner, wanted
                )
                return table.keep(wanted)
        relation = self._facts._relation(goal.functor, len(goal.args), self._in_rule)
        table = self._bind(goal.args, relation)
        if any(is_list for _, is_list in self._declaration.tables.get(goal.functor, ())):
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
        measure, end = self._declaration.superlatives[name]
        table = self.solve(goal, {target, *wanted})
        measures = self._facts._measure(measure)
        sizes: dict[Row, float] = {
            (value,): measures[value] if isinstance(value, Entity) else value
            for (value,) in table.values([target])
            if value in measures or not isinstance(value, Entity)
        }
        best = (max if end == "max" else min)(sizes.values(), default=None)
        return table.where([target], {key for key, size in sizes.items() if size == best})

    def _by_count(
        self, name: str, target: Variable, counted: Variable, goal: Term, wanted: Set[Variable]
    ) -> Table:
        table = self.solve(goal, {target, counted, *wanted})
        counts = Counter(pair[:1] for pair in set(table.values([target, counted])))
        best = _BY_COUNT[name](counts.values(), default=None)
        return table.where([target], {key for key, count in counts.items() if count == best})

    def _aggregate(self, goal: Compound, context: Table) -> Table:
        """Counts or sums once for each binding of the variables that the context has fixed."""
        target, inner = as_variable(goal.args[0]), goal.args[1]
        fixed = context.keep(variables_of(inner))
        solutions = self.solve(inner, {target, *fixed.columns}, fixed)
        groups = defaultdict(list)
        for row in solutions.values([*fixed.columns, target]):
            groups[row[:-1]].append(row[-1])
        rows: set[Row]
        match goal.args[2:-1]:
            case ():
                rows = {(*key, len(groups[key])) for key in fixed.rows}
            case (Compound(measure, (measured,)),) if measured == target:
                sizes = self._facts._measure(measure)
                rows = {
                    (*key, math.fsum(sizes.get(each, 0) for each in groups[key]))
                    for key in fixed.rows
                }
            case _:
                raise InputError(
                    f"sum needs a measure of its variable, such as area({target.name})"
                )
        return self._bind((*fixed.columns, goal.args[-1]), rows)
