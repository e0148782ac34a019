"""Aligns a query's constants with their names in its question."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Optional, TypeGuard

from my_library.geoquery._words import Words, name_key, name_words, spans_by_key
from my_library.geoquery.examples import Example
from my_library.geoquery.facts import Facts
from my_library.geoquery.terms import Compound, Term, subterms

_TWO_LETTER_WORDS = {"as", "at", "by", "do", "in", "is", "of", "on", "or", "to"}
QUALIFIED = "qualified "  # before a kind, for a name that its qualifier follows


class Mention(NamedTuple):
    constant: Compound
    kind: str
    start: int
    end: int


def _align(
    constant: Compound, words: Sequence[str], qualifiers: Collection[str]
) -> Optional[Mention]:
    kind, key = constant.functor[:-2], name_key(name_words(str(constant.args[0])))
    spans = spans_by_key(words, len(key)).get(key, [])
    if len(spans) != 1:
        return None
    start, end = spans[0]
    if len(constant.args) == 2:
        rest = words[end:-1]
        if isinstance(constant.args[-1], str):
            # A qualifier's name has no fixed length, so it is only known at the question's end.
            if len(rest) == 1 or " ".join(rest) in qualifiers:
                return Mention(constant, QUALIFIED + kind, start, end + len(rest))
            return None
        # The question has a qualifier that the query leaves out, and another name wouldn't fit it.
        abbreviated = rest and len(rest[0]) == 2 and rest[0] not in _TWO_LETTER_WORDS
        if abbreviated or any(" ".join(rest[:size]) in qualifiers for size in (1, 2)):
            return None
    return Mention(constant, kind, start, end)


def is_constant_functor(functor: str, facts: Optional[Facts]) -> bool:
    """The declaration says. Without one, only the spelling can."""
    return bool(facts.kinds_of(functor)) if facts else functor.endswith("id")


def is_constant(term: Term, facts: Optional[Facts] = None) -> TypeGuard[Compound]:
    return (
        isinstance(term, Compound)
        and is_constant_functor(term.functor, facts)
        and isinstance(term.args[0], str)
    )


def constants_of(example: Example) -> list[Compound]:
    return list(dict.fromkeys(t for t in subterms(example.queries[0]) if is_constant(t)))


def find_mentions(example: Example, qualifiers: Collection[str]) -> list[Mention]:
    """The constants that exactly one stretch of the question names, in the question's order."""
    aligned = (_align(constant, example.words, qualifiers) for constant in constants_of(example))
    mentions = sorted(filter(None, aligned), key=lambda mention: mention.start)
    return [
        mention
        for mention in mentions
        if sum(other.start < mention.end and mention.start < other.end for other in mentions) == 1
    ]


def mark_entities(
    words: Sequence[str], facts: Facts, only: Optional[Mapping[Words, str]] = None
) -> list[str]:
    """For each word, the kinds of entity that the longest name around it has: `film+person`.

    `only` holds some names to one kind.
    """
    found = [
        (start, -end, (only or {}).get(key) or "+".join(sorted({each.kind for each in entities})))
        for key, spans in spans_by_key(words, facts.longest_name).items()
        if (entities := facts.worded(key))
        and not (len(key) > 1 and key[-1] in facts.declaration.trailing_words)
        for start, end in spans
    ]
    marks, position = [""] * len(words), 0
    for start, minus_end, mark in sorted(found):
        if start >= position:
            position = -minus_end
            marks[start:position] = [mark] * (position - start)
    return marks
