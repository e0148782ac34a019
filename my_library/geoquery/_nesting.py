"""Puts a whole example in the place of another's entity, so that both still read as English."""

import re
from typing import NamedTuple, Optional

from my_library.geoquery._mentions import Mention
from my_library.geoquery._wording import DomainWords
from my_library.geoquery.examples import Example
from my_library.geoquery.spelling import ANONYMOUS, NEGATION
from my_library.geoquery.terms import (
    CONJUNCTION,
    Compound,
    Term,
    Variable,
    conjuncts,
    format_query,
    parse_query,
    rewrite,
    subterms,
)

_ASKS_FOR_PHRASE = re.compile(
    r"(?:what is|what are|which is|which are|name|list|give me|show me|tell me)(?: all)? "
    r"(the (?!names? ).+) \?"
)


class Phrase(NamedTuple):
    """A noun phrase, and the goal that makes `variable` what it refers to."""

    kind: str
    text: str
    variable: Variable
    goal: Term


class Slot(NamedTuple):
    """An example with a hole where one of its entities was."""

    kind: str
    before: str
    after: str
    query: Compound
    constraint: Compound  # const(Variable, entity)


def asserted(goal: Term) -> list[Compound]:
    """The goals that hold of every solution."""
    goals = [each for each in conjuncts(goal) if isinstance(each, Compound)]
    inner = [each.args[-1] for each in goals if each.functor not in (NEGATION, "const")]
    return goals + [deeper for each in inner for deeper in asserted(each)]


def as_phrase(example: Example, wording: DomainWords) -> Optional[Phrase]:
    variable, goal = example.queries[0].args
    kinds = {wording.kinds.get(each.functor) for each in asserted(goal) if each.args == (variable,)}
    kinds.discard(None)
    question = " ".join(example.words)
    if match := _ASKS_FOR_PHRASE.fullmatch(question):
        text = match[1]
    elif match := wording.asks_for_subject.fullmatch(question):
        text = f"the {match[1]} that {match[2]}"
    else:
        return None
    assert isinstance(variable, Variable)
    return Phrase(str(kinds.pop()), text, variable, goal) if len(kinds) == 1 else None


def as_slot(example: Example, mention: Mention, wording: DomainWords) -> Optional[Slot]:
    before = wording.before_slot.fullmatch(" ".join(example.words[: mention.start]))
    after = wording.after_slot.fullmatch(" ".join(example.words[mention.end :]))
    query = example.queries[0]
    uses = [t for t in subterms(query) if isinstance(t, Compound) and mention.constant in t.args]
    if not (before and after) or mention.kind not in wording.kinds.values() or len(uses) != 1:
        return None
    if uses[0].functor != "const" or uses[0].args[0] == query.args[0]:
        return None
    return Slot(mention.kind, before[1], after[1], query, uses[0])


def nest(slot: Slot, phrase: Phrase) -> Example:
    target = slot.constraint.args[0]

    def keep_apart(term: Term) -> Term:
        if term == phrase.variable:
            return target
        if isinstance(term, Variable) and term.name != ANONYMOUS:
            return Variable(f"Inner{term.name}")
        return term

    spliced = conjuncts(rewrite(phrase.goal, keep_apart))
    # The phrase says what kind of thing it is, so the host needn't.
    redundant = Compound(slot.kind, (target,))

    def splice(term: Term) -> Term:
        if not isinstance(term, Compound) or slot.constraint not in term.args:
            return term
        if term.functor != CONJUNCTION:
            goal = Compound(CONJUNCTION, tuple(spliced))
            return Compound(
                term.functor, tuple(goal if a == slot.constraint else a for a in term.args)
            )
        kept = (each for each in term.args if each != redundant)
        goals = [new for each in kept for new in (spliced if each == slot.constraint else [each])]
        return Compound(CONJUNCTION, tuple(goals))

    # Parsing it again gives the variables their usual names, ready for a further nesting.
    query = parse_query(format_query(rewrite(slot.query, splice)))
    return Example(tuple(f"{slot.before} {phrase.text} {slot.after}".split()), (query,))
