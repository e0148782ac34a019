"""The geography facts, and the relations that queries can name."""

import operator
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple, Optional, Union

from my_library import corpora
from my_library._files import FilePath, read_lines
from my_library.errors import InputError
from my_library.geoquery.terms import LIST, Compound, Term, parse_term

__all__ = ["Entity", "Facts", "Value"]


class Entity(NamedTuple):
    """`state` is the abbreviation that tells apart cities, places and mountains of one name."""

    kind: str
    name: str
    state: str = ""


Value = Union[Entity, int, float]

# A fact's arguments: s is a name, n a number, and l a list of names. Any further ones are unused.
_SIGNATURES = {
    "state": "sssnn",
    "city": "sssn",
    "river": "snl",
    "lake": "snl",
    "border": "ssl",
    "highlow": "sssnsn",
    "mountain": "sssn",
    "country": "snn",
    "road": "sl",
}
_ARGUMENT_KINDS = {"s": "a name", "n": "a number", "l": "a list of names"}
_UNARY = ("state", "city", "capital", "river", "lake", "place", "mountain", "country", "major")
_MEASURES = ("population", "area", "density", "len", "elevation", "size")
_BINARY = ("loc", "traverse", "next_to", "capital", "high_point", "low_point", *_MEASURES)
_COMPARISONS = {
    "higher": ("elevation", operator.gt),
    "lower": ("elevation", operator.lt),
    "longer": ("len", operator.gt),
    "shorter": ("len", operator.lt),
}
_SIZE_MEASURES = {
    "state": "area",
    "country": "area",
    "lake": "area",
    "city": "population",
    "river": "len",
    "place": "elevation",
    "mountain": "elevation",
}
_MAJOR_ABOVE = {"city": 150_000, "river": 750, "lake": 750}
# The kinds of entity that each constant can name.
CONSTANT_KINDS = {
    ("stateid", 1): ("state",),
    ("cityid", 2): ("city",),
    ("riverid", 1): ("river",),
    ("lakeid", 1): ("lake",),
    ("placeid", 1): ("place", "mountain"),
    ("mountainid", 1): ("mountain",),
    ("countryid", 1): ("country",),
}
_COMMENT = re.compile(r"\s*(%.*|/\*.*\*/\s*)?")


def _argument_kind(term: Term) -> Optional[str]:
    if isinstance(term, Compound):
        names = term.functor == LIST and all(isinstance(each, str) for each in term.args)
        return "l" if names else None
    return "s" if isinstance(term, str) else "n" if isinstance(term, int | float) else None


def _parse_fact(text: str) -> tuple[str, list[Any]]:
    fact = parse_term(text)
    if not isinstance(fact, Compound) or fact.functor not in _SIGNATURES:
        raise InputError(f"expected a fact of one of these kinds: {', '.join(_SIGNATURES)}")
    signature = _SIGNATURES[fact.functor]
    for index, kind in enumerate(signature):
        if index >= len(fact.args) or _argument_kind(fact.args[index]) != kind:
            raise InputError(
                f"argument {index + 1} of {fact.functor} should be {_ARGUMENT_KINDS[kind]}"
            )
    arguments = fact.args[: len(signature)]
    return fact.functor, [each.args if isinstance(each, Compound) else each for each in arguments]


class Facts:
    """A database to execute queries on. Make one with `Facts.from_file`."""

    def __init__(self, facts: Iterable[tuple[str, list[Any]]]) -> None:
        self._relations: dict[tuple[str, int], set[tuple[Value, ...]]] = {
            **{(name, 1): set() for name in _UNARY},
            **{(name, 2): set() for name in _BINARY},
        }
        self._measures: dict[str, dict[Value, float]] = {name: {} for name in _MEASURES}
        self._named: dict[str, set[Entity]] = defaultdict(set)
        self.state_names: dict[str, str] = {}  # by abbreviation
        for functor, arguments in facts:
            if functor != "road":  # no predicate asks about roads
                getattr(self, f"_add_{functor}")(*arguments)
        self._derive()

    @classmethod
    def from_file(cls, name: FilePath = "geoquery:facts") -> "Facts":
        """Reads a corpus or file of Prolog facts, one to a line."""
        path = corpora.locate(name)
        facts = []
        for line in read_lines(path):
            if not _COMMENT.fullmatch(line.text):
                with line.blamed():
                    facts.append(_parse_fact(line.text))
        if not facts:
            raise InputError(f"{path}: the file has no facts")
        return cls(facts)

    def entities(self) -> list[Entity]:
        return sorted(entity for named in self._named.values() for entity in named)

    def named(self, name: str) -> set[Entity]:
        return self._named.get(name, set())

    def _relation(self, name: str, arity: int) -> set[tuple[Value, ...]]:
        if arity == 2 and name in _COMPARISONS and (name, 2) not in self._relations:
            measure, compare = _COMPARISONS[name]
            values = self._measures[measure].items()
            self._relations[name, 2] = {
                (a, b) for a, x in values for b, y in values if compare(x, y)
            }
        if (name, arity) not in self._relations:
            raise InputError(f"unknown predicate {name}/{arity}")
        return self._relations[name, arity]

    def _measure(self, name: str) -> dict[Value, float]:
        if name not in self._measures:
            raise InputError(f"{name} is not a measure: expected one of {', '.join(_MEASURES)}")
        return self._measures[name]

    def _relate(self, name: str, *row: Value) -> None:
        self._relations[name, len(row)].add(row)

    def _entity(self, kind: str, name: str, state: str = "", **measures: float) -> Entity:
        entity = Entity(kind, name, state)
        self._named[name].add(entity)
        self._relate(kind, entity)
        for measure, value in measures.items():
            self._measures[measure][entity] = value
        return entity

    def _locate(self, entity: Entity, *states: str) -> None:
        for state in states:
            self._relate("loc", entity, Entity("state", state))

    def _add_state(
        self, name: str, code: str, capital: str, population: float, area: float
    ) -> None:
        self.state_names[code] = name
        state = self._entity("state", name, population=population, area=area)
        # A capital is in its state even if the table of cities lacks it.
        city = Entity("city", capital, code)
        self._named[capital].add(city)
        self._locate(city, name)
        self._relate("capital", city)
        self._relate("capital", state, city)

    def _add_city(self, state: str, code: str, name: str, population: float) -> None:
        self._locate(self._entity("city", name, code, population=population), state)

    def _add_river(self, name: str, length: float, states: list[str]) -> None:
        river = self._entity("river", name, len=length)
        self._locate(river, *states)
        for state in (Entity("state", each) for each in states):
            self._relate("traverse", river, state)
            self._relate("next_to", river, state)
            self._relate("next_to", state, river)

    def _add_lake(self, name: str, area: float, states: list[str]) -> None:
        self._locate(self._entity("lake", name, area=area), *states)

    def _add_border(self, name: str, code: str, neighbours: list[str]) -> None:
        for neighbour in neighbours:
            self._relate("next_to", Entity("state", name), Entity("state", neighbour))

    def _add_highlow(
        self, state: str, code: str, high: str, top: float, low: str, bottom: float
    ) -> None:
        for relation, name, elevation in (("high_point", high, top), ("low_point", low, bottom)):
            place = self._entity("place", name, code, elevation=elevation)
            self._locate(place, state)
            self._relate(relation, Entity("state", state), place)

    def _add_mountain(self, state: str, code: str, name: str, height: float) -> None:
        self._locate(self._entity("mountain", name, code, elevation=height), state)

    def _add_country(self, name: str, population: float, area: float) -> None:
        self._entity("country", name, population=population, area=area)

    def _derive(self) -> None:
        entities, measures = self.entities(), self._measures
        for entity in entities:
            size = measures[_SIZE_MEASURES[entity.kind]].get(entity)
            if size is not None:
                measures["size"][entity] = size
                if size > _MAJOR_ABOVE.get(entity.kind, float("inf")):
                    self._relate("major", entity)
            if entity in measures["population"] and measures["area"].get(entity):
                measures["density"][entity] = (
                    measures["population"][entity] / measures["area"][entity]
                )
        for name, values in measures.items():
            self._relations[name, 2].update(values.items())
        numbers = {number for values in measures.values() for number in values.values()}
        self._relations["size", 2].update((number, number) for number in numbers)

        elevations = {e: measures["elevation"][e] for e in entities if e.kind == "place"}
        for country in (entity for entity in entities if entity.kind == "country"):
            for entity in entities:
                if entity.kind != "country":
                    self._relate("loc", entity, country)
                if entity.kind == "river":
                    self._relate("traverse", entity, country)
            for relation, extreme in (("high_point", max), ("low_point", min)):
                record = extreme(elevations.values(), default=None)
                self._relations[relation, 2].update(
                    (country, place) for place, height in elevations.items() if height == record
                )
