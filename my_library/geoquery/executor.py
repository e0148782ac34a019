"""Executes queries."""

from collections import Counter
from collections.abc import Iterable
from typing import Union

from my_library.geoquery._solver import Solver, as_variable, denotation
from my_library.geoquery._tables import Joiner
from my_library.geoquery.facts import Entity, Facts, Value
from my_library.geoquery.terms import Compound, as_prolog, parse_query, subterms

__all__ = ["execute", "plain_answer", "unknown_names"]

_MAX_ROWS = 500_000


def execute(query: Union[str, Compound], facts: Facts) -> frozenset[Value]:
    """The entities and numbers that answer a query. One that can't run raises `InputError`."""
    target, goal = (parse_query(query) if isinstance(query, str) else query).args
    variable = as_variable(target)
    table = Solver(facts.relations, Joiner(_MAX_ROWS)).solve(goal, {variable})
    return frozenset(facts.declaration.as_seen(value) for (value,) in table.values([variable]))


def _in_order(answer: Iterable[Value]) -> tuple[list[float], list[Entity]]:
    values = set(answer)
    numbers = sorted(value for value in values if not isinstance(value, Entity))
    entities = [value for value in values if isinstance(value, Entity)]
    return numbers, sorted(entities, key=lambda entity: (entity.name, entity))


def plain_answer(answer: Iterable[Value]) -> list[Union[str, int, float]]:
    """An answer's numbers, then a name for each of its entities, each in order."""
    numbers, entities = _in_order(answer)
    whole = (int(number) if number == int(number) else number for number in numbers)
    return [*whole, *(entity.name for entity in entities)]


def told_apart(answer: Iterable[Value]) -> list[str]:
    """For each item of `plain_answer`, what tells it from others of its name, if there are any."""
    numbers, entities = _in_order(answer)
    names = Counter(entity.name for entity in entities)
    return [""] * len(numbers) + [
        each.qualifier or each.kind if names[each.name] > 1 else "" for each in entities
    ]


def unknown_names(query: Union[str, Compound], facts: Facts) -> list[str]:
    """The constants of an executable query that name nothing in the facts."""
    return [
        as_prolog(term)
        for term in subterms(parse_query(query) if isinstance(query, str) else query)
        if isinstance(term, Compound)
        and (term.functor, len(term.args)) in facts.declaration.constants
        and not denotation(term, facts.relations)
    ]
