"""Which tokens can come next, so that each function gets an argument of a kind that it takes.

A query is written from the outside in, with no brackets but the one that ends a name.
"""

import functools
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, Optional, Union

from my_library.geoquery.funql import _functions as f
from my_library.geoquery.funql._queries import BINARY
from my_library.geoquery.spelling import is_number

# Where an expression stands: under a filter or a relation, as what is measured or counted by.
_FILTERED, _RELATED, _MEASURE, _COUNTED = "filtered", "related", "measure", "counted"
_MAX_WAITING = 6

Trie = Mapping[tuple[str, ...], frozenset[str]]


class _Expression(NamedTuple):
    kinds: f.Kinds
    place: str = ""


class _Name(NamedTuple):
    functor: str
    tokens: tuple[str, ...] = ()


_Needs = tuple[Union[_Expression, _Name], ...]


class Moves:
    """The same for every question."""

    def __init__(self, functions: f.Functions, vocabulary: Collection[str]) -> None:
        self._functions = functions
        self._numbers = [token for token in vocabulary if is_number(token)]
        names = (token[1:] for token in sorted(vocabulary) if token.startswith("_"))
        self._known = {name: found for name in names if (found := functions.get(name))}
        self.start: _Needs = (_Expression(functions.anything),)

    @functools.cache  # noqa: B019
    def of(self, need: _Expression, may_branch: bool) -> dict[str, _Needs]:
        """Each token that can start the expression, and what it then needs."""
        moves: dict[str, _Needs] = {}
        for name, function in self._known.items():
            needs = self._after(name, function.role, need)
            if needs and self._can_be_met(needs[0]):
                moves |= {f"_{name}": needs} if may_branch or len(needs) == 1 else {}
        if need.place == _FILTERED:
            moves[f"_{f.ALL}"] = ()
        if need.place == _RELATED and need.kinds == f.NUMBERS:
            moves |= dict.fromkeys(self._numbers, ())
        return moves

    def _can_be_met(self, need: Union[_Expression, _Name]) -> bool:
        """Some places take only a relation, and the decoder may know none that fits."""
        if isinstance(need, _Name) or need.place not in (_MEASURE, _COUNTED):
            return True
        relations = (name for name, each in self._known.items() if each.role == f.RELATION)
        return any(self._after(name, f.RELATION, need) for name in relations)

    def _after(self, name: str, role: str, need: _Expression) -> _Needs:
        if need.place == _MEASURE:
            is_measure = role == f.RELATION
            kinds = self._functions.takes(name, f.NUMBERS) & need.kinds if is_measure else None
            return (_Expression(kinds, _RELATED),) if kinds else ()
        kinds = self._functions.takes(name, need.kinds)
        if need.place == _RELATED and role in (f.FILTER, f.CONSTANT) and need.kinds != f.NUMBERS:
            # Asked for a measure that a thing lacks, it should find nothing, and not another thing.
            kinds = kinds or self._functions.takes(name, self._functions.anything)
        if not kinds or (need.place == _COUNTED and role not in (f.FILTER, f.RELATION)):
            return ()
        if role == f.CONSTANT:
            return (_Name(f"_{name}"),)
        places = {
            f.FILTER: _COUNTED if need.place == _COUNTED else _FILTERED,
            f.RELATION: _RELATED,
            f.EXTREME_BY: _MEASURE,
            f.SUM: _MEASURE,
            f.BY_COUNT: _COUNTED,
        }
        return (_Expression(kinds, places.get(role, "")),) * (2 if role in BINARY else 1)


class FunqlGrammar:
    """`names` gives the tokens that can follow each beginning of a constant's inside."""

    def __init__(self, moves: Moves, names: Callable[[str], Trie]) -> None:
        self._moves = moves
        self._names = functools.cache(names)
        self.start = moves.start

    def allowed(self, state: _Needs, steps_left: int) -> Collection[str]:
        if not state:
            return ()
        if isinstance(need := state[0], _Name):
            return self._names(need.functor)[need.tokens]
        return self._moves.of(need, len(state) < _MAX_WAITING)

    def advance(self, state: _Needs, token: str, steps_left: int) -> Optional[_Needs]:
        allowed = self.allowed(state, steps_left)
        if token not in allowed:
            return None
        if isinstance(need := state[0], _Name):
            more = () if token == ")" else (need._replace(tokens=(*need.tokens, token)),)
            return more + state[1:]
        assert isinstance(allowed, dict)
        return allowed[token] + state[1:]
