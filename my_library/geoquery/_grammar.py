"""Which tokens can come next in a query, so that whatever a decoder writes can be executed.

Tokens are whole, variables are relative, and names are bare. A state is a stack of what the
query still needs, and the kinds of value that each of its variables can still take. `owed` are
the variables that a goal must give a value: without them `answer(A, film(B))` would pass.
"""

import functools
import math
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple, Optional, Union

from my_library.errors import InputError
from my_library.geoquery._values import NUMBER
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS, NEGATION, NEW_VARIABLE, is_number

MAX_VARIABLES = 12
_MAX_STACK, _MAX_STATES = 50, 50_000
_Kinds = frozenset[str]
_Owed = frozenset[int]
_NOTHING: _Owed = frozenset()
_NUMBERS = frozenset({NUMBER})
# Ends a negation or an aggregate. What is bound inside one stays there.
_WALL = ""


class _Goal(NamedTuple):
    owed: _Owed
    place: str = "alone"  # or in a "conjunction" or a "negation"


class _MoreGoals(NamedTuple):
    owed: _Owed


class _Arguments(NamedTuple):
    """The rest of them. A predicate may have several arities, and so several signatures."""

    signatures: tuple[tuple[_Kinds, ...], ...]
    owed: _Owed
    after_one: bool = False  # so a comma or a bracket comes next


class _Subject(NamedTuple):
    """The variable that a construct begins with."""

    construct: str
    kinds: _Kinds
    owed: _Owed


class _Mention(NamedTuple):
    """A `constant`, a `measure` or the `variable` itself, of a variable that is already there."""

    what: str
    variable: int


class Name(NamedTuple):
    """The inside of a constant. Which words can come depends on the question: see `_names`."""

    functor: str
    words: tuple[str, ...] = ()


_Need = Union[str, _Goal, _MoreGoals, _Arguments, _Subject, _Mention, Name]


class State(NamedTuple):
    stack: tuple[_Need, ...]  # the next need comes first
    kinds: tuple[_Kinds, ...]

    def needing(self, *needs: _Need) -> "State":
        """Replaces the next need."""
        stack = needs + self.stack[1:]
        while stack[:1] == (_WALL,):
            stack = stack[1:]
        return State(stack, self.kinds)

    def narrowed(self, variable: int, kinds: _Kinds) -> "State":
        before, old, after = (
            self.kinds[:variable],
            self.kinds[variable:][:1],
            self.kinds[variable + 1 :],
        )
        return State(self.stack, (*before, (old[0] & kinds if old else kinds) or kinds, *after))

    def bound(self, variable: int) -> "State":
        stack = list(self.stack)
        for index, need in enumerate(stack):
            if need == _WALL:
                break
            if isinstance(need, _MoreGoals):
                stack[index] = _MoreGoals(need.owed - {variable})
        return State(tuple(stack), self.kinds)


class _Once:
    """A call that is put off, and then remembered. `functools.cache` is slower to make."""

    __slots__ = ("_function", "_arguments", "_state")

    def __init__(self, function: Callable[..., State], arguments: tuple) -> None:
        self._function, self._arguments = function, arguments
        self._state: Optional[State] = None

    def __call__(self) -> State:
        if self._state is None:
            self._state = self._function(*self._arguments)
        return self._state


_Moves = Mapping[str, Callable[[], State]]


class Grammar:
    """The facts give it predicates and their types. `vocabulary`, from training, limits both."""

    def __init__(self, facts: Facts, vocabulary: Collection[str]) -> None:
        declaration = facts.declaration
        self._anything = frozenset({*declaration.types, NUMBER})
        self._numbers = [token for token in vocabulary if is_number(token)]
        self._constants = {
            f"_{functor}": frozenset(kinds)
            for (functor, _), kinds in declaration.constants.items()
            if f"_{functor}" in vocabulary
        }
        self._predicates: dict[str, list[tuple[_Kinds, ...]]] = {}
        self._measures = []
        for name, arity in sorted(facts.relations.predicates):
            if f"_{name}" in vocabulary and facts.relations.offers((name, arity)):
                kinds = tuple(
                    frozenset(k or self._anything) for k in facts.relations.kinds_at((name, arity))
                )
                self._predicates.setdefault(f"_{name}", []).append(kinds)
                if kinds[1:] == (_NUMBERS,):
                    self._measures.append(f"_{name}")
        if not self._predicates:
            raise InputError("the facts have none of the training data's predicates")
        self._constructs = {f"_{name}": self._anything for name in ("count", "most", "fewest")}
        self._constructs |= {"_sum": self._anything} if self._measures else {}
        self._constructs |= {"_const": self._anything} if self._constants else {}
        for name, (measure, _) in declaration.superlatives.items():
            kinds_measured = {
                getattr(each, "kind", NUMBER) for each in facts.relations.measure(measure)
            }
            self._constructs[f"_{name}"] = _NUMBERS | kinds_measured
        self._constructs = {k: v for k, v in self._constructs.items() if k in vocabulary}
        self._negation = NEGATION in vocabulary
        self._anonymous = ANONYMOUS in vocabulary
        self.start = State(("_answer", "(", _Subject("_answer", self._anything, _NOTHING)), ())
        self._known_moves = functools.lru_cache(maxsize=_MAX_STATES)(self._moves)
        self._by_identity: dict[int, tuple[State, float, _Moves]] = {}

    def moves(self, state: State, steps_left: int) -> _Moves:
        # Each move gives the same object every time, and hashing a state is slow.
        if (known := self._by_identity.get(id(state))) is None:
            if len(self._by_identity) >= _MAX_STATES:
                self._by_identity.clear()
            needed = self._steps_to_close(state)
            known = self._by_identity[id(state)] = state, needed, self._known_moves(state, False)
        # Near the limit, only the shortest ways on are sure to end the query in time.
        return known[2] if steps_left > known[1] else self._known_moves(state, True)

    @staticmethod
    def _steps_to_close(state: State) -> float:
        sizes = (
            1 if isinstance(n, str) else 12 + 8 * len(getattr(n, "owed", ())) for n in state.stack
        )
        return sum(sizes) + 40 if len(state.stack) <= _MAX_STACK else math.inf

    def _moves(self, state: State, closing: bool) -> _Moves:
        """Each token that can come next, and how to get the state after it."""
        need = state.stack[0]
        moves: dict[str, Callable[[], State]] = {}

        def offer(token: str, function: Callable[..., State], *arguments: object) -> None:
            moves[token] = _Once(function, arguments)

        match need:
            case str():
                offer(need, state.needing)
            case _Goal():
                self._offer_goals(offer, state, need, closing)
            case _MoreGoals(owed):
                if not owed:
                    offer(")", state.needing)
                if owed or not closing:
                    first = frozenset(sorted(owed)[:closing])
                    offer(",", state.needing, _Goal(first, "conjunction"), need)
            case _Subject(construct, kinds, owed):
                forced = owed if construct == "_const" else _NOTHING
                for token, variable in self._variables(state, kinds, forced).items():
                    offer(token, self._after_subject, state, need, variable)
            case _Arguments():
                self._offer_arguments(offer, state, need, closing)
            case _Mention("variable", variable):
                offer(f"V{len(state.kinds) - 1 - variable}", state.needing)
            case _Mention("measure", variable) if state.kinds[variable] == _NUMBERS:
                # Numbers are summed as they are, so the measure and its comma are left out.
                return self._moves(State(state.stack[2:], state.kinds), closing)
            case _Mention("measure", variable):
                for token in self._measures:
                    offer(token, state.needing, "(", _Mention("variable", variable), ")")
            case _Mention("constant", variable):
                kinds = state.kinds[variable]
                fitting = {token: k for token, k in self._constants.items() if k & kinds}
                for token, named in (fitting or self._constants).items():
                    offer(token, state.narrowed(variable, named).needing, "(", Name(token))
                for token in self._numbers if NUMBER in kinds else ():
                    offer(token, state.needing)
        return moves

    def _offer_goals(self, offer: Callable, state: State, goal: _Goal, closing: bool) -> None:
        owed, simple = goal.owed, False
        for token, signatures in self._predicates.items():
            if fitting := [kinds for kinds in signatures if len(kinds) >= len(owed)]:
                offer(token, state.needing, "(", _Arguments(tuple(fitting), owed))
                simple = True
        if goal.place != "conjunction" and not (closing and simple):
            offer("(", state.needing, _Goal(_NOTHING, "conjunction"), _MoreGoals(owed))
        if closing:
            return
        if self._negation and not owed and goal.place != "negation":
            offer(NEGATION, state.needing, _Goal(_NOTHING, "negation"), _WALL)
        for token, kinds in self._constructs.items():
            if len(owed) < 2 or token not in ("_const", "_count", "_sum"):
                offer(token, state.needing, "(", _Subject(token, kinds, owed))

    def _offer_arguments(
        self, offer: Callable, state: State, need: _Arguments, closing: bool
    ) -> None:
        signatures, owed, after_one = need
        if after_one:
            if () in signatures and not owed:
                offer(")", state.needing)
            if longer := tuple(each for each in signatures if len(each) >= max(len(owed), 1)):
                offer(",", state.needing, _Arguments(longer, owed))
            return
        kinds = frozenset().union(*(signature[0] for signature in signatures))
        rest = _Arguments(tuple(signature[1:] for signature in signatures), owed, after_one=True)
        forced = owed if len(owed) == max(map(len, signatures)) else _NOTHING
        for token, variable in self._variables(state, kinds, forced).items():
            after = state.narrowed(variable, kinds).bound(variable)
            offer(token, after.needing, rest._replace(owed=owed - {variable}))
        if forced or closing:
            return
        anonymous = [ANONYMOUS] if self._anonymous else []
        for token in anonymous + (self._numbers if NUMBER in kinds else []):
            offer(token, state.needing, rest)
        for token, named in self._constants.items():
            if named & kinds:
                offer(token, state.needing, "(", Name(token), rest)

    @staticmethod
    def _variables(state: State, kinds: _Kinds, forced: _Owed) -> dict[str, int]:
        """The tokens for the variables that fit. Types give way rather than leave none."""
        count = len(state.kinds)
        fitting = forced or [index for index in range(count) if state.kinds[index] & kinds]
        new = {NEW_VARIABLE: count} if count < MAX_VARIABLES and not forced else {}
        return new | {f"V{count - 1 - i}": i for i in fitting or range(0 if new else count)}

    def _after_subject(self, state: State, need: _Subject, variable: int) -> State:
        construct, kinds, owed = need
        state = state.narrowed(variable, kinds)
        if construct == "_const":
            return state.bound(variable).needing(",", _Mention("constant", variable), ")")
        if construct in ("_most", "_fewest"):
            return state.needing(",", _Subject("counted", kinds, owed | {variable}))
        if construct in ("_count", "_sum"):
            measure = (_Mention("measure", variable), ",") if construct == "_sum" else ()
            result = _Arguments(((_NUMBERS,),), owed)
            return state.needing(",", _Goal(frozenset({variable})), _WALL, ",", *measure, result)
        return state.needing(",", _Goal(owed | {variable}), ")")
