"""What a reader needs beside an answer: its unit, and the names that may have been meant."""

import difflib
from typing import Any, Optional

from my_library.errors import InputError
from my_library.geoquery import executor
from my_library.geoquery._mentions import is_constant
from my_library.geoquery.facts import Entity, Facts
from my_library.geoquery.terms import Compound, Term, as_prolog, subterms


def _unit_of(facts: Facts, measure: str, thing: Term, goal: Term) -> Optional[str]:
    units = facts.declaration.units
    if not any(kind and predicate == measure for predicate, kind in units):
        return units.get((measure, ""))
    try:
        things = executor.execute(Compound("answer", (thing, goal)), facts)
    except InputError:
        return None
    kinds = {each.kind for each in things if isinstance(each, Entity)}
    found = {units.get((measure, kind)) or units.get((measure, "")) for kind in kinds}
    return found.pop() if len(found) == 1 else None


def _unit(facts: Facts, number: Term, goal: Term) -> Optional[str]:
    for term in subterms(goal):
        match term:
            case Compound("sum", (thing, inner, Compound(measure, _), total)) if total == number:
                return _unit_of(facts, measure, thing, inner)
            case Compound("sum", (part, inner, total)) if total == number:
                return _unit(facts, part, inner)
            case Compound(measure, (thing, value)) if value == number:
                if unit := _unit_of(facts, measure, thing, goal):
                    return unit
    return None


def notes(query: Compound, facts: Facts, result: dict[str, Any]) -> dict[str, Any]:
    missing = []
    for term in subterms(query):
        if is_constant(term, facts) and as_prolog(term) in result.get("unknown_names", ()):
            name = " ".join(each for each in term.args if isinstance(each, str))
            names = {each.name.lower(): each.name for each in facts.entities()}
            nearest = difflib.get_close_matches(name.lower(), names, 3, 0.5)
            missing.append({"name": name, "nearest": [names[each] for each in nearest]})
    unit = _unit(facts, *query.args)
    return ({"missing": missing} if missing else {}) | ({"unit": unit} if unit else {})
