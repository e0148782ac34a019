"""Executes queries."""

from collections.abc import Iterable
from typing import Union

from my_library.geoquery._solver import Solver, as_variable, denotation
from my_library.geoquery.facts import Entity, Facts, Value
from my_library.geoquery.terms import Compound, as_prolog, parse_query, subterms

__all__ = ["execute", "plain_answer", "unknown_names"]

_MAX_ROWS = 500_000


def execute(query: Union[str, Compound], facts: Facts) -> frozenset[Value]:
    """The entities and numbers that answer a query. One that can't run raises `InputError`."""
    target, goal = (parse_query(query) if isinstance(query, str) else query).args
    variable = as_variable(target)
    table = Solver(facts, _MAX_ROWS).solve(goal, {variable})
    # A place such as an ocean has an elevation in each state, but is one answer.
    qualified = facts._declaration.types
    return frozenset(
        value._replace(qualifier="")
        if isinstance(value, Entity) and not qualified.get(value.kind)
        else value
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
        and (term.functor, len(term.args)) in facts._declaration.constants
        and not denotation(term, facts)
    ]
