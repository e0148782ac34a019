"""Queries and facts as Prolog terms."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Union

from my_library.errors import InputError
from my_library.geoquery import spelling
from my_library.geoquery.spelling import ANONYMOUS, NEGATION

__all__ = ["Compound", "Term", "Variable", "format_query", "parse_query"]

CONJUNCTION = ","
LIST = "[]"
_MAX_TOKENS = 2000
_MAX_DEPTH = 60


@dataclass(frozen=True)
class Variable:
    name: str


@dataclass(frozen=True)
class Compound:
    """A predicate and its arguments. Goals in brackets have the functor `,`, and negation `\\+`."""

    functor: str
    args: tuple["Term", ...]


# A `str` is a name.
Term = Union[Compound, Variable, str, int, float]


class _Parser:
    def __init__(self, tokens: Sequence[str]) -> None:
        if len(tokens) > _MAX_TOKENS:
            raise InputError(f"it has {len(tokens)} tokens, and the limit is {_MAX_TOKENS}")
        self._stack = list(reversed(tokens))

    def parse(self) -> Term:
        term = self._term(0)
        if self._stack:
            raise InputError(f"unexpected {self._stack[-1]!r} after the end")
        return term

    def _take(self, expected: str) -> str:
        if not self._stack:
            raise InputError(f"it ends where {expected} should come")
        return self._stack.pop()

    def _arguments(self, closer: str, depth: int) -> tuple[Term, ...]:
        if closer == "]" and self._stack[-1:] == [closer]:
            self._stack.pop()
            return ()
        arguments = [self._term(depth + 1)]
        while (token := self._take(repr(closer))) == ",":
            arguments.append(self._term(depth + 1))
        if token != closer:
            raise InputError(f"expected ',' or {closer!r}, found {token!r}")
        return tuple(arguments)

    def _term(self, depth: int) -> Term:
        if depth > _MAX_DEPTH:
            raise InputError(f"it is nested more than {_MAX_DEPTH} deep")
        token = self._take("a term")
        if token == "(":
            return Compound(CONJUNCTION, self._arguments(")", depth))
        if token == "[":
            return Compound(LIST, self._arguments("]", depth))
        if token == NEGATION:
            return Compound(NEGATION, (self._term(depth + 1),))
        if spelling.is_number(token):
            if not math.isfinite(float(token)):
                raise InputError(f"the number {token[:20]} is too large")
            return int(token) if token.lstrip("-").isdigit() else float(token)
        if token == ANONYMOUS or spelling.is_variable(token):
            return Variable(token)
        if not token[0].isalnum() and (token[0] != "'" or len(token) == 1):
            raise InputError(f"expected a term, found {token!r}")
        if self._stack[-1:] == ["("]:
            self._stack.pop()
            return Compound(token, self._arguments(")", depth))
        return spelling.unquote(token)


def parse_term(text: str, rename: bool = True) -> Term:
    tokens = spelling.lex(text)
    return _Parser(spelling.name_variables(tokens) if rename else tokens).parse()


def parse_query(text: str) -> Compound:
    """Parses `answer(Variable, Goal)` in any spelling, or raises `InputError`."""
    try:
        query = parse_term(text)
    except InputError as error:
        raise InputError(f"malformed query: {error}") from None
    match query:
        case Compound("answer", (Variable(), Compound())):
            return query
    raise InputError("malformed query: expected answer(Variable, Goal)")


def _tokens(term: Term) -> list[str]:
    if isinstance(term, Variable):
        return [term.name]
    if isinstance(term, str):
        return [spelling.quote(term)]
    if not isinstance(term, Compound):
        return [repr(term)]
    inner = [token for argument in term.args for token in (",", *_tokens(argument))][1:]
    if term.functor == NEGATION:
        return [NEGATION, *inner]
    if term.functor == LIST:
        return ["[", *inner, "]"]
    return ["(", *inner, ")"] if term.functor == CONJUNCTION else [term.functor, "(", *inner, ")"]


def format_query(query: Term, variables: str = "named") -> str:
    """The corpus's tokenised spelling, with `named` or `relative` variables."""
    return spelling.spell(_tokens(query), variables)


def as_prolog(term: Term) -> str:
    return "".join(_tokens(term))


def subterms(term: Term) -> Iterator[Term]:
    yield term
    if isinstance(term, Compound):
        for argument in term.args:
            yield from subterms(argument)


def variables_of(term: Term) -> set[Variable]:
    return {
        each for each in subterms(term) if isinstance(each, Variable) and each.name != ANONYMOUS
    }


def rewrite(term: Term, change: Callable[[Term], Term]) -> Term:
    """Applies `change` to every subterm, from the leaves up."""
    if isinstance(term, Compound):
        term = Compound(term.functor, tuple(rewrite(argument, change) for argument in term.args))
    return change(term)


def conjuncts(goal: Term) -> list[Term]:
    if isinstance(goal, Compound) and goal.functor == CONJUNCTION:
        return [conjunct for argument in goal.args for conjunct in conjuncts(argument)]
    return [goal]
