"""Executes queries. A goal denotes a table of bindings, so the order of conjuncts can't matter."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Set
from typing import Union

from my_library.errors import InputError
from my_library.geoquery._tables import TRUE, Joiner, Row, Table
from my_library.geoquery.facts import CONSTANT_KINDS, Entity, Facts, Value
from my_library.geoquery.spelling import ANONYMOUS, NEGATION
from my_library.geoquery.terms import (
    Compound,
    Term,
    Variable,
    as_prolog,
    conjuncts,
    parse_query,
    subterms,
    variables_of,
)

__all__ = ["execute", "plain_answer", "unknown_names"]

_MAX_ROWS = 500_000
_SUPERLATIVES = {
    "largest": ("size", max),
    "smallest": ("size", min),
    "highest": ("elevation", max),
    "lowest": ("elevation", min),
    "longest": ("len", max),
    "shortest": ("len", min),
}
_BY_COUNT = {"most": max, "fewest": min}
_AGGREGATES = {("count", 3), ("sum", 4)}


def _denotation(constant: Term, facts: Facts) -> Set[Value]:
    if isinstance(constant, int | float):
        return {constant}
    if isinstance(constant, Compound) and (constant.functor, len(constant.args)) in CONSTANT_KINDS:
        kinds = CONSTANT_KINDS[constant.functor, len(constant.args)]
        match constant.args:
            case (str(name),) | (str(name), Variable("_")):
                return {each for each in facts.named(name) if each.kind in kinds}
            case (str(name), str(state)):
                return {e for e in facts.named(name) if e.kind in kinds and e.state == state}
    raise InputError(f"{as_prolog(constant)} is not a constant, such as stateid(texas)")


def _variable(term: Term) -> Variable:
    if not isinstance(term, Variable) or term.name == ANONYMOUS:
        raise InputError(f"expected a variable, found {as_prolog(term)}")
    return term


class _Execution:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._joiner = Joiner(_MAX_ROWS)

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

    @staticmethod
    def _classify(goal: Term) -> tuple[list[Compound], list[Compound], list[Compound]]:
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
        capitals = [Compound("city", p.args[-1:]) for p in positives if p.functor == "capital"]
        return [each for each in positives if each not in capitals], aggregates, negations

    def _positive(self, goal: Compound, wanted: Set[Variable]) -> Table:
        match goal:
            case Compound("const", (target, constant)):
                rows = {(value,) for value in _denotation(constant, self._facts)}
                return self._bind((target,), rows).keep(wanted)
            case Compound(name, (target, inner)) if name in _SUPERLATIVES:
                return self._superlative(name, _variable(target), inner, wanted).keep(wanted)
            case Compound(name, (target, counted, inner)) if name in _BY_COUNT:
                table = self._by_count(name, _variable(target), _variable(counted), inner, wanted)
                return table.keep(wanted)
        return self._bind(goal.args, self._facts._relation(goal.functor, len(goal.args))).keep(
            wanted
        )

    def _bind(self, arguments: tuple[Term, ...], rows: Set[Row]) -> Table:
        """A relation as a table, given constants and repeated variables among its arguments."""
        self._joiner.charge(len(rows))
        places: dict[Variable, int] = {}
        for place, argument in enumerate(arguments):
            if not isinstance(argument, Variable):
                allowed = _denotation(argument, self._facts)
                rows = {row for row in rows if row[place] in allowed}
            elif argument in places:
                rows = {row for row in rows if row[place] == row[places[argument]]}
            elif argument.name != ANONYMOUS:
                places[argument] = place
        if len(places) < len(arguments):
            rows = {tuple(row[place] for place in places.values()) for row in rows}
        return Table(tuple(places), rows)

    def _superlative(self, name: str, target: Variable, goal: Term, wanted: Set[Variable]) -> Table:
        measure, extreme = _SUPERLATIVES[name]
        table = self.solve(goal, {target, *wanted})
        measures = self._facts._measure(measure)
        sizes: dict[Row, float] = {
            (value,): measures[value] if isinstance(value, Entity) else value
            for (value,) in table.values([target])
            if value in measures or not isinstance(value, Entity)
        }
        best = extreme(sizes.values(), default=None)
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
        target, inner = _variable(goal.args[0]), goal.args[1]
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


def execute(query: Union[str, Compound], facts: Facts) -> frozenset[Value]:
    """The entities and numbers that answer a query. One that can't run raises `InputError`."""
    target, goal = (parse_query(query) if isinstance(query, str) else query).args
    variable = _variable(target)
    table = _Execution(facts).solve(goal, {variable})
    # A place such as an ocean has an elevation in each state, but is one answer.
    return frozenset(
        value._replace(state="") if isinstance(value, Entity) and value.kind == "place" else value
        for (value,) in table.values([variable])
    )


def plain_answer(answer: Iterable[Value]) -> list[Union[str, int, float]]:
    """An answer's distinct numbers, then its distinct names, each in order."""
    values = set(answer)
    numbers = sorted(value for value in values if not isinstance(value, Entity))
    names = sorted({value.name for value in values if isinstance(value, Entity)})
    return [*(int(number) if number == int(number) else number for number in numbers), *names]


def unknown_names(query: Union[str, Compound], facts: Facts) -> list[str]:
    """The constants of an executable query that name nothing in the facts."""
    return [
        as_prolog(term)
        for term in subterms(parse_query(query) if isinstance(query, str) else query)
        if isinstance(term, Compound)
        and (term.functor, len(term.args)) in CONSTANT_KINDS
        and not _denotation(term, facts)
    ]
