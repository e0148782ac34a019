"""Aligns a query's constants with their names in its question."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Optional, TypeGuard

from my_library.geoquery._values import as_words
from my_library.geoquery.examples import Example
from my_library.geoquery.facts import Facts
from my_library.geoquery.terms import Compound, Term, subterms

_TWO_LETTER_WORDS = {"as", "at", "by", "do", "in", "is", "of", "on", "or", "to"}
_MAX_NAME_WORDS = 8
QUALIFIED = "qualified "  # before a kind: "qualified city" for "austin texas"


class Mention(NamedTuple):
    constant: Compound
    kind: str
    start: int
    end: int


def find_phrase(words: Sequence[str], phrase: Sequence[str]) -> list[int]:
    return [i for i in range(len(words)) if tuple(words[i : i + len(phrase)]) == tuple(phrase)]


def _align(constant: Compound, words: Sequence[str], states: Collection[str]) -> Optional[Mention]:
    kind, name = constant.functor[:-2], as_words(str(constant.args[0])).split()
    starts = find_phrase(words, name)
    if len(starts) != 1:
        return None
    start, end = starts[0], starts[0] + len(name)
    if len(constant.args) == 2:
        rest = words[end:-1]
        if isinstance(constant.args[-1], str):
            # The state's name has no fixed length, so it is only known at the question's end.
            names_state = len(rest) == 1 or " ".join(rest) in states
            return (
                Mention(constant, QUALIFIED + kind, start, end + len(rest)) if names_state else None
            )
        # The question names a state that the query leaves out. Another city wouldn't be in it.
        abbreviated = rest and len(rest[0]) == 2 and rest[0] not in _TWO_LETTER_WORDS
        if abbreviated or any(" ".join(rest[:size]) in states for size in (1, 2)):
            return None
    return Mention(constant, kind, start, end)


def is_constant(term: Term) -> TypeGuard[Compound]:
    return (
        isinstance(term, Compound) and term.functor[-2:] == "id" and isinstance(term.args[0], str)
    )


def constants_of(example: Example) -> list[Compound]:
    return list(dict.fromkeys(filter(is_constant, subterms(example.queries[0]))))


def find_mentions(example: Example, states: Collection[str]) -> list[Mention]:
    """The constants that exactly one stretch of the question names, in the question's order."""
    aligned = (_align(constant, example.words, states) for constant in constants_of(example))
    mentions = sorted(filter(None, aligned), key=lambda mention: mention.start)
    return [
        mention
        for mention in mentions
        if sum(other.start < mention.end and mention.start < other.end for other in mentions) == 1
    ]


def mark_entities(words: Sequence[str], facts: Facts) -> list[str]:
    """For each word, the kinds of entity that the longest name around it has: `river+state`."""
    marks = [""] * len(words)
    start = 0
    while start < len(words):
        size = 1
        for length in range(min(_MAX_NAME_WORDS, len(words) - start), 0, -1):
            entities = facts.named(" ".join(words[start : start + length]))
            # In "red river" the name is "red", though a state's low point has both words.
            if entities and not (length > 1 and words[start + length - 1] == "river"):
                marks[start : start + length] = [
                    "+".join(sorted({e.kind for e in entities}))
                ] * length
                size = length
                break
        start += size
    return marks
