"""Works out the rows that a rule of a declaration yields."""

from collections.abc import Mapping, Set

from my_library.errors import InputError
from my_library.geoquery._clauses import Clause
from my_library.geoquery._declaration import Declaration
from my_library.geoquery._solver import Solver
from my_library.geoquery._tables import TRUE, Table
from my_library.geoquery._values import Entity, Row, Value
from my_library.geoquery.terms import (
    CONJUNCTION,
    Compound,
    Term,
    Variable,
    as_prolog,
    conjuncts,
    variables_of,
)

_ARITHMETIC = {("greater", 2), ("quotient", 3)}


def _is_arithmetic(goal: Term) -> bool:
    return isinstance(goal, Compound) and (goal.functor, len(goal.args)) in _ARITHMETIC


def _column(term: Term, table: Table, declaration: Declaration) -> list[Value]:
    """The term's value in each row."""
    match term:
        case Variable():
            return [value for (value,) in table.values([term])]
        case int() | float():
            return [term] * len(table.rows)
        case Compound(functor, (_,) | (_, _)) if functor[:-2] in declaration.types:
            parts = zip(*(_names(part, table, declaration) for part in term.args), strict=True)
            return [Entity(functor[:-2], *each) for each in parts]
    raise InputError(f"expected a variable, a number or a constant, found {as_prolog(term)}")


def _names(term: Term, table: Table, declaration: Declaration) -> list[str]:
    if isinstance(term, str):
        return [term] * len(table.rows)
    values = _column(term, table, declaration)
    return [value.name if isinstance(value, Entity) else str(value) for value in values]


def _numbers(term: Term, table: Table, declaration: Declaration) -> list[float]:
    numbers = [each for each in _column(term, table, declaration) if not isinstance(each, Entity)]
    if len(numbers) < len(table.rows):
        raise InputError(f"{as_prolog(term)} should be a number")
    return numbers


def _calculate(goal: Compound, table: Table, declaration: Declaration) -> Table:
    triples = zip(
        table.rows, *(_numbers(each, table, declaration) for each in goal.args[:2]), strict=True
    )
    if goal.functor == "greater":
        return Table(table.columns, {row for row, left, right in triples if left > right})
    result = goal.args[2]
    if not isinstance(result, Variable) or result in table.columns:
        raise InputError("the third argument of quotient should be a new variable")
    rows = {(*row, left / right) for row, left, right in triples if right}
    return Table((*table.columns, result), rows)


def derive(rule: Clause, solver: Solver, given: Mapping[int, Set[Value]]) -> set[Row]:
    """`given` limits the values at some places of the head."""
    assert rule.head is not None and rule.body is not None
    goals = conjuncts(rule.body)
    arithmetic = [goal for goal in goals if isinstance(goal, Compound) and _is_arithmetic(goal)]
    others = Compound(CONJUNCTION, tuple(goal for goal in goals if goal not in arithmetic))
    wanted = variables_of(rule.head).union(*map(variables_of, arithmetic))
    context, declaration = TRUE, solver.declaration
    for place, values in given.items():
        if isinstance(head := rule.head.args[place], Variable) and head in variables_of(others):
            context = solver.restrict(head, values, context)
    table = solver.solve(others, wanted, context)
    for goal in arithmetic:
        table = _calculate(goal, table, declaration)
    return set(zip(*(_column(each, table, declaration) for each in rule.head.args), strict=True))
