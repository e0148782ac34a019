"""Reads and writes FunQL, and turns it into the Prolog that executes it."""

import itertools

from my_library.errors import InputError
from my_library.geoquery.funql import _functions as f
from my_library.geoquery.spelling import NEGATION
from my_library.geoquery.terms import (
    CONJUNCTION,
    Compound,
    Term,
    Variable,
    as_prolog,
    parse_term,
)

BINARY = (f.EXCLUDE, f.INTERSECTION)


def parse(text: str) -> Term:
    """The expression inside `answer`."""
    try:
        query = parse_term(text, rename=False)
    except InputError as error:
        raise InputError(f"malformed query: {error}") from None
    match query:
        case Compound("answer", (expression,)):
            return expression
    raise InputError("malformed query: expected answer(Expression)")


def _written(term: Term) -> str:
    if isinstance(term, Compound):
        return f"{term.functor}({', '.join(map(_written, term.args))})"
    plain = as_prolog(term)
    return f"'{plain}'" if isinstance(term, str) and plain[:1] != "'" and term != f.ALL else plain


def write(expression: Term) -> str:
    return f"answer({_written(expression)})"


def _goal(functor: str, *arguments: Term) -> Compound:
    return Compound(functor, arguments)


def _all_of(goals: list[Compound]) -> Compound:
    return goals[0] if len(goals) == 1 else Compound(CONJUNCTION, tuple(goals))


class _Translation:
    def __init__(self, functions: f.Functions) -> None:
        self._functions = functions
        self.variables = (Variable(f"X{number}") for number in itertools.count())

    def _split(self, term: Term, role: str, inside: str) -> tuple[f.Function, Term]:
        if self._functions.role(term) != role or not isinstance(term, Compound):
            raise InputError(f"{inside} needs a {role}, and not {_written(term)}")
        function = self._functions.get(term.functor)
        assert function is not None
        return function, term.args[0]

    def _related(
        self, relation: f.Function, inner: Term, result: Variable, given: Variable
    ) -> list[Compound]:
        arguments = (result, given) if relation.place else (given, result)
        return [_goal(relation.predicate, *arguments), *self.goals(inner, given, may_be_all=True)]

    def goals(self, term: Term, result: Variable, may_be_all: bool = False) -> list[Compound]:
        """What makes `result` one of the things that the expression denotes."""
        if term == f.ALL and may_be_all:
            return []
        if isinstance(term, int | float):
            return [_goal("const", result, term)]
        if not isinstance(term, Compound):
            raise InputError(f"expected a function, found {as_prolog(term)}")
        name, function = term.functor, self._functions.get(term.functor)
        if function is None:
            raise InputError(f"unknown function {name}")
        if function.role == f.CONSTANT:
            return [_goal("const", result, term)]
        if len(term.args) != 1 + (name in BINARY):
            raise InputError(f"{name} takes {'two arguments' if name in BINARY else 'one'}")
        inner, other = term.args[0], next(self.variables)
        match function.role:
            case f.FILTER:
                return [_goal(name, result), *self.goals(inner, result, may_be_all=True)]
            case f.RELATION:
                return self._related(function, inner, result, other)
            case f.EXTREME:
                return [_goal(name, result, _all_of(self.goals(inner, result)))]
            case f.EXTREME_BY:
                goals = self._related(*self._split(inner, f.RELATION, name), other, result)
                return [_goal(function.predicate, other, _all_of(goals))]
            case f.BY_COUNT:
                goals = []
                while self._functions.role(inner) == f.FILTER:
                    kept, inner = self._split(inner, f.FILTER, name)
                    goals.append(_goal(kept.predicate, result))
                goals += self._related(*self._split(inner, f.RELATION, name), result, other)
                return [_goal(name, result, other, _all_of(goals))]
            case f.COUNT:
                return [_goal(name, other, _all_of(self.goals(inner, other)), result)]
            case f.SUM:
                measure, measured = self._split(inner, f.RELATION, name)
                things = _all_of(self.goals(measured, other))
                return [_goal(name, other, things, _goal(measure.predicate, other), result)]
        first, second = (self.goals(each, result) for each in term.args)
        return first + ([_goal(NEGATION, _all_of(second))] if name == f.EXCLUDE else second)


def to_prolog(expression: Term, functions: f.Functions) -> str:
    translation = _Translation(functions)
    result = next(translation.variables)
    return as_prolog(_goal("answer", result, _all_of(translation.goals(expression, result))))
