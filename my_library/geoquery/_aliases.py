"""Other words for names: those that a declaration lists, and those that training pairs show."""

import functools
from collections.abc import Mapping, Sequence
from typing import Optional

from my_library.geoquery._words import Words, name_key, name_words, spans_by_key
from my_library.geoquery.facts import Facts
from my_library.geoquery.terms import Compound
from my_library.languages.alignment import UNSPELT
from my_library.languages.trees import Tree
from my_library.languages.words import join_words


def leaf(name: str, question: Sequence[str]) -> Tree:
    """A name that stays as it is, whether or not the question spells it."""
    key = name_key(name_words(name))
    places = tuple(spans_by_key(question, len(key)).get(key, ()))
    return Tree(
        (name if places else UNSPELT + name,), (), frozenset(), Compound("", (name,)), places
    )


class Aliases:
    def __init__(self, facts: Optional[Facts], learnt: Mapping[str, str]) -> None:
        listed = facts.declaration.aliases if facts else {}
        self._facts = facts
        self._meanings = {
            name_key(name_words(alias)): (name_words(name), kind)
            for alias, (name, kind) in ({a: (n, "") for a, n in learnt.items()} | listed).items()
        }
        self._first_words = {key[0] for key in self._meanings if key}

    @functools.cached_property
    def _longest(self) -> int:
        return max([*map(len, self._meanings), self._facts.longest_name if self._facts else 0])

    def resolve(self, words: Words) -> tuple[Words, dict[Words, str]]:
        """The words with names for aliases, and the kind of each name that an alias gives one."""
        resolved: list[str] = []
        kinds: dict[Words, str] = {}
        keys = [name_key([word]) for word in words]
        if not any(key[0] in self._first_words for key in keys if key):
            return words, {}
        start = 0
        while start < len(words):
            end, key = self._longest_at(keys, start)
            name, kind = self._meanings.get(key, (words[start:end], ""))
            # "New York City" stays as it is, so that reading it twice gives the same.
            holds_name = kind and join_words(name) in join_words(words[start:end])
            resolved += words[start:end] if holds_name else name
            kinds |= {name_key(name): kind} if kind else {}
            start = end
        return tuple(resolved), kinds

    def _longest_at(self, keys: Sequence[Words], start: int) -> tuple[int, Words]:
        """An alias, or else a name, which no shorter alias may break into."""
        for end in range(min(start + self._longest, len(keys)), start, -1):
            key = sum(keys[start:end], ())
            is_known = key in self._meanings or (self._facts and self._facts.worded(key))
            if keys[start] and keys[end - 1] and is_known:
                return end, key
        return start + 1, ()
