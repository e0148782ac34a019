"""The user's file of pairs, indexed by its questions' words so that a long one opens quickly."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager
from typing import NamedTuple, Optional

from my_library.data import appending
from my_library.data.appending import question_key
from my_library.data.lines import Line
from my_library.errors import InputError
from my_library.languages import Pair
from my_library.sql.question.english import stem
from my_library.sql.values.folding import key_of


class Saved(NamedTuple):
    question: str
    query: str
    line: Optional[Line] = None
    stems: Set[str] = frozenset()  # of its question's words


def stems(text: str) -> set[str]:
    # "Ada's" is the value "Ada", and a possessive.
    return {stem(word) for word in key_of(text.replace("’", "'").replace("'s", " ")).split()}


class SavedPairs:
    def __init__(self, path: Optional[str]) -> None:
        self.path = path
        self._pairs: dict[str, Saved] = {}  # by their questions' keys, oldest first
        self._turns: dict[str, int] = {}
        self._clock = iter(range(sys.maxsize))
        self._having: dict[str, set[str]] = defaultdict(set)
        for line, pair in appending.saved_pairs(path) if path else ():
            self._add(Saved(*pair, line))

    def _add(self, saved: Saved) -> None:
        key = question_key(saved.question)
        self._pairs.pop(key, None)
        question, own = " ".join(saved.question.split()), stems(saved.question)
        self._pairs[key] = saved._replace(question=question, stems=own)
        self._turns[key] = next(self._clock)
        for each in own:
            self._having[each].add(key)

    def __iter__(self) -> Iterator[Saved]:
        return iter(self._pairs.values())

    def get(self, question: str) -> Optional[Saved]:
        return self._pairs.get(question_key(question))

    def having(self, words: Iterable[str]) -> list[Saved]:
        """Those whose question has all of these words in some form, the latest first."""
        sets = sorted((self._having.get(e, set()) for w in words for e in stems(w)), key=len)
        keys = set.intersection(*sets) & self._pairs.keys() if sets else self._pairs.keys()
        return [self._pairs[key] for key in sorted(keys, key=self._turns.__getitem__, reverse=True)]

    @contextmanager
    def trying(self, pair: Pair) -> Iterator[None]:
        """The pair is in effect inside the block alone."""
        earlier = self.get(pair.question)
        self._add(Saved(*pair))
        try:
            yield
        finally:
            del self._pairs[question_key(pair.question)]
            if earlier:
                self._add(earlier)

    def save(self, pair: Pair) -> None:
        appending.save_pair(self.file, *pair)
        self._add(Saved(*pair))

    def remove(self, question: str) -> None:
        appending.remove_pair(self.file, question)
        self._pairs.pop(question_key(question), None)

    @property
    def file(self) -> str:
        if self.path is None:
            raise InputError("give --examples FILE to teach it")
        return self.path
