"""The functions that a domain's declaration gives FunQL, and the kinds of value that they take."""

import functools
from collections.abc import Iterable
from typing import NamedTuple, Optional

from my_library.geoquery.facts import Facts
from my_library.geoquery.terms import Compound, Term

Kinds = frozenset[str]
NUMBERS: Kinds = frozenset({"number"})
ALL = "all"
# What a function does with its argument.
FILTER, RELATION, CONSTANT = "filter", "relation", "constant"
EXTREME, EXTREME_BY, BY_COUNT = "extreme", "extreme by", "by count"
COUNT, SUM, EXCLUDE, INTERSECTION = "count", "sum", "exclude", "intersection"
_CHOICES = (EXTREME, EXTREME_BY, BY_COUNT)


class Function(NamedTuple):
    role: str
    predicate: str = ""
    place: int = 0  # which of a relation's two arguments it is given


class Functions:
    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.anything: Kinds = frozenset(facts.declaration.types) | NUMBERS

    @functools.cache  # noqa: B019
    def get(self, name: str) -> Optional[Function]:
        offers, superlatives = self._facts.relations.offers, self._facts.declaration.superlatives
        stem, _, ending = name.rpartition("_")
        if name in (COUNT, SUM, EXCLUDE, INTERSECTION):
            return Function(name)
        if name in ("most", "fewest"):
            return Function(BY_COUNT, name)
        if self._facts.kinds_of(name):
            return Function(CONSTANT, name)
        if name in superlatives:
            return Function(EXTREME, name)
        if stem in superlatives and ending == "one":
            return Function(EXTREME_BY, stem)
        if offers((name, 1)):
            return Function(FILTER, name)
        if ending in ("1", "2") and offers((stem, 2)):
            return Function(RELATION, stem, int(ending) - 1)
        if offers((name, 2)):
            # len(x) is the length of x, but longer(x) is what is longer than x.
            is_measure = self._facts.relations.kinds_at((name, 2))[1] == NUMBERS
            return Function(RELATION, name, 0 if is_measure else 1)
        return None

    def role(self, term: Term) -> Optional[str]:
        function = self.get(term.functor) if isinstance(term, Compound) else None
        return function and function.role

    @functools.cache  # noqa: B019
    def signature(self, name: str) -> frozenset[tuple[str, str]]:
        """Each kind that it can give, with a kind of argument that gives it."""
        function, relations = self.get(name), self._facts.relations
        assert function is not None
        things = self.anything - NUMBERS
        pairs: Iterable[tuple[str, str]] = ((kind, kind) for kind in things)
        if function.role == CONSTANT:
            pairs = ((kind, "") for kind in self._facts.kinds_of(name))
        elif function.role == FILTER:
            pairs = ((kind, kind) for kind in relations.kinds_at((name, 1))[0] or things)
        elif function.role == RELATION:
            rows = relations.kinds_together((function.predicate, 2))
            rows = rows or {(one, other) for one in self.anything for other in self.anything}
            pairs = ((row[1 - function.place], row[function.place]) for row in rows)
        elif function.role == EXTREME:
            measure = self._facts.declaration.superlatives[name][0]
            pairs = ((kind, kind) for kind in relations.kinds_at((measure, 2))[0] | NUMBERS)
        elif function.role in (COUNT, SUM):
            pairs = (("number", kind) for kind in things)
        return frozenset(pairs)

    def takes(self, name: str, wanted: Kinds) -> Kinds:
        """What its argument can be, for its result to be one of `wanted`."""
        return frozenset(given for result, given in self.signature(name) if result in wanted)

    def makes_sense(self, call: Compound) -> bool:
        """Only a filter can be given everything, and nobody asks for the largest of one thing."""
        role, inner = self.role(call), call.args[0]
        if ALL in call.args:
            return role in (FILTER, CONSTANT)
        if role not in (*_CHOICES, SUM, EXCLUDE):
            return True
        passed = int(role in (EXTREME_BY, SUM, BY_COUNT))  # relations to look past
        while isinstance(inner, Compound) and (
            self.role(inner) == FILTER or (self.role(inner) == RELATION and passed)
        ):
            passed, inner = passed - (self.role(inner) == RELATION), inner.args[0]
        return self.role(inner) not in (*_CHOICES, CONSTANT)

    def kinds(self, term: Term) -> Kinds:
        """What an expression can denote: nothing, if its parts don't fit together."""
        if not isinstance(term, Compound):
            return self.anything - NUMBERS if term == ALL else NUMBERS
        role, inner = self.role(term), term.args[0]
        if role is None:
            return frozenset()
        if role == CONSTANT:
            given = frozenset({""})
        elif role in (EXTREME_BY, SUM):
            # These look past the measure, at what is measured.
            if self.role(inner) != RELATION or not isinstance(inner, Compound):
                return frozenset()
            given = self.takes(inner.functor, NUMBERS) & self.kinds(inner.args[0])
        else:
            given = frozenset.intersection(*map(self.kinds, term.args))
            given = self.kinds(inner) if role == EXCLUDE and given else given
        return frozenset(result for result, each in self.signature(term.functor) if each in given)
