"""Cuts an example's closing noun phrase, and the goals that it stands for, off the rest."""

import functools
import re
from collections.abc import Collection, Iterator
from typing import Optional

from my_library.geoquery._mentions import find_mentions, is_constant
from my_library.geoquery._nesting import Phrase, Slot, asserted
from my_library.geoquery._wording import PREPOSITION, DomainWords
from my_library.geoquery.examples import Example
from my_library.geoquery.terms import (
    CONJUNCTION,
    Compound,
    Term,
    Variable,
    rewrite,
    subterms,
    variables_of,
)

_HOLE = Compound("hole", ("phrase",))
_EXTREME_WORD = re.compile(r"\b(?:\w{3,}est|most|least)\b")
_EXTREME_GOAL = re.compile(r"\w{3,}est|most")


def _tails(query: Compound) -> Iterator[tuple[Compound, Variable, Compound]]:
    """Each way to cut a conjunction's last goals off so that one variable joins the two parts."""
    for whole in subterms(query):
        if isinstance(whole, Compound) and whole.functor == CONJUNCTION:
            for start in range(1, len(whole.args)):
                kept, tail = whole.args[:start], Compound(CONJUNCTION, whole.args[start:])
                shared = variables_of(tail) & variables_of(_replace(query, whole, kept))
                if len(shared) == 1 and (variable := shared.pop()) != query.args[0]:
                    hole = Compound("const", (variable, _HOLE))
                    yield _replace(query, whole, (*kept, hole)), variable, tail


def _replace(query: Compound, conjunction: Compound, goals: tuple[Term, ...]) -> Compound:
    new = rewrite(query, lambda term: Compound(CONJUNCTION, goals) if term == conjunction else term)
    assert isinstance(new, Compound)
    return new


def _agree(text: str, goal: Compound, named: set[Compound], wording: DomainWords) -> bool:
    """Whether words and goals have the same names, and as many kinds and superlatives."""
    goals = [term for term in subterms(goal) if isinstance(term, Compound)]
    constants = {t for t in goals if is_constant(t) and t.functor[:-2] not in wording.implied_kinds}
    plain = re.sub(wording.implied_names, "", text)
    functors = [term.functor for term in goals]
    return (
        constants == named
        and len(_EXTREME_WORD.findall(text))
        == sum(map(bool, map(_EXTREME_GOAL.fullmatch, functors)))
        and all(
            len(re.findall(rf"\b(?:{word})\b", plain)) == functors.count(predicate)
            for predicate, word in wording.counted.items()
        )
    )


def cut(
    example: Example, qualifiers: Collection[str], wording: DomainWords
) -> Optional[tuple[Slot, Phrase]]:
    """The example's two parts, if its words and its goals can be cut alike in only one way."""
    mentions = [
        m for m in find_mentions(example, qualifiers) if m.kind not in wording.implied_kinds
    ]
    return _cut(example, tuple((m.constant, m.start) for m in mentions), wording)


@functools.lru_cache(maxsize=10_000)
def _cut(
    example: Example, mentions: tuple[tuple[Compound, int], ...], wording: DomainWords
) -> Optional[tuple[Slot, Phrase]]:
    words, found = example.words, []
    for start in range(len(words)):
        before, text = " ".join(words[:start]), " ".join(words[start:-1])
        head = re.search(
            rf"\b(?:{'|'.join(wording.nouns.values())})\b", " ".join(words[start : start + 4])
        )
        if (
            words[start] != "the"
            or not head
            or not re.fullmatch(rf".* (?:{PREPOSITION}|{wording.verb})", before)
        ):
            continue
        # In "the length of films", the noun isn't the phrase's head.
        if re.search(rf"\b{PREPOSITION}\b", text[: head.start()]) or re.search(
            wording.implied_names, text[: head.start()]
        ):
            continue
        named = {constant for constant, at in mentions if at >= start}
        for host, variable, goal in _tails(example.queries[0]):
            kinds = {
                wording.kinds.get(each.functor)
                for each in asserted(goal)
                if each.args == (variable,)
            }
            kind = next((k for k in kinds if k and re.fullmatch(wording.nouns[k], head[0])), None)
            is_name = any(
                each.functor == "const" and each.args[0] == variable for each in asserted(goal)
            )
            if kind and not is_name and _agree(text, goal, named, wording):
                slot = Slot(kind, before, "?", host, Compound("const", (variable, _HOLE)))
                found.append((slot, Phrase(kind, text, variable, goal)))
    return found[0] if len(found) == 1 else None
