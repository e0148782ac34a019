"""A domain's types, tables and rules, and the typed rows that its facts become."""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple, Optional

from my_library.errors import InputError
from my_library.geoquery._clauses import Clause
from my_library.geoquery._values import NAME, NUMBER, Entity, Value
from my_library.geoquery.terms import LIST, Compound, Term, as_prolog, conjuncts

Key = tuple[str, int]  # a predicate's name and arity


class Column(NamedTuple):
    kind: str
    is_list: bool


class Declaration:
    def __init__(self) -> None:
        # For each constant, such as filmid/1, the kinds of entity that it names.
        self.constants: dict[Key, tuple[str, ...]] = {}
        self.types: dict[str, bool] = {}  # whether queries see each one's qualifier
        self.tables: dict[str, list[Column]] = {}
        self.hidden: set[Key] = {("entity", 1), ("qualifier", 2)}
        self.superlatives: dict[str, tuple[str, str]] = {}  # the measure, and max or min
        self.supertypes: dict[str, str] = {}
        self.trailing_words: set[str] = set()  # they follow a name, and aren't part of it
        self.aliases: dict[str, tuple[str, str]] = {}  # the name, and its type unless that is empty
        self.units: dict[tuple[str, str], str] = {}  # by measure, and by type unless that is empty
        self.rules: dict[Key, list[Clause]] = defaultdict(list)

    def add(self, clause: Clause) -> None:
        assert clause.body is not None
        if clause.head is not None:
            self.rules[clause.head.functor, len(clause.head.args)].append(clause)
            return
        for directive in conjuncts(clause.body):
            with clause.line.blamed():
                self._obey(directive)

    def _obey(self, directive: Term) -> None:
        match directive:
            case Compound("type", (str(kind),) | (str(kind), "qualified")):
                if kind in (NAME, NUMBER):
                    raise InputError(f"{kind} is built in, and can't be declared")
                self.types[kind] = len(directive.args) == 2
                self.constants[f"{kind}id", len(directive.args)] = (kind,)
            case Compound("also_names", (str(kind), str(other))):
                key = f"{self._type(kind)}id", 1 + self.types[kind]
                self.constants[key] += (self._type(other),)
            case Compound("subtype", (str(predicate), str(kind))):
                self.supertypes[predicate] = self._type(kind)
            case Compound("table" | "predicate" as how, (Compound(name, columns),)):
                if name in self.tables:
                    raise InputError(f"the facts called {name} are already declared")
                self.tables[name] = [self._column(each) for each in columns]
                if how == "table":
                    self.hidden.add((name, len(columns)))
            case Compound("superlative", (str(name), str(measure), "max" | "min" as end)):
                self.superlatives[name] = measure, end
            case Compound("trailing_word", (str(word),)):
                self.trailing_words.add(word)
            case Compound("alias", (str(words), str(name))):
                self.aliases[words] = name, ""
            case Compound("alias", (str(words), str(name), str(kind))):
                self.aliases[words] = name, self._type(kind)
            case Compound("unit", (str(measure), str(unit))):
                self.units[measure, ""] = unit
            case Compound("unit", (str(measure), str(kind), str(unit))):
                self.units[measure, self._type(kind)] = unit
            case Compound("dynamic" | "discontiguous", _):
                pass  # these are for Prolog itself
            case _:
                raise InputError(
                    f"unknown directive {as_prolog(directive)}: expected type, predicate, table, "
                    "superlative, subtype, also_names, trailing_word, alias or unit"
                )

    def as_seen(self, value: Value) -> Value:
        """Without a qualifier that only rules see, so that such an entity is one answer."""
        if isinstance(value, Entity) and value.qualifier and not self.types.get(value.kind):
            return value._replace(qualifier="")
        return value

    def _type(self, kind: Term) -> str:
        if not isinstance(kind, str) or kind not in self.types:
            raise InputError(f"{as_prolog(kind)} is not a type: declare it first, with type(...)")
        return kind

    def _column(self, term: Term) -> Column:
        match term:
            case Compound("[]", (str(member),)):
                return self._column(member)._replace(is_list=True)
            case "name" | "number":
                return Column(term, False)
        return Column(self._type(term), False)

    def rows_of(self, fact: Compound) -> Iterator[tuple[Optional[Value], ...]]:
        """A row for each member of a list, or one with `None` if the list is empty."""
        if fact.functor not in self.tables:
            raise InputError(f"expected a fact of one of these kinds: {', '.join(self.tables)}")
        cells = []
        for index, (kind, is_list) in enumerate(self.tables[fact.functor]):
            argument = fact.args[index] if index < len(fact.args) else None
            listed = isinstance(argument, Compound) and argument.functor == LIST
            members = argument.args if isinstance(argument, Compound) and listed else (argument,)
            values = [_value(kind, member) for member in members]
            if listed != is_list or None in values:
                what = NUMBER if kind == NUMBER else NAME
                expected = f"a list of {what}s" if is_list else f"a {what}"
                raise InputError(f"argument {index + 1} of {fact.functor} should be {expected}")
            cells.append(values or [None])
        return itertools.product(*cells)


def _value(kind: str, term: Optional[Term]) -> Optional[Value]:
    if kind == NUMBER:
        return term if isinstance(term, int | float) else None
    return Entity(kind, term) if isinstance(term, str) else None
