"""The grammar as it applies to one question: which names its constants can hold."""

import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from typing import Optional

from my_library.geoquery._grammar import Grammar, Name, State
from my_library.geoquery._targets import name_tokens
from my_library.geoquery._values import Entity
from my_library.geoquery._words import Words, as_tokens, escape, name_key, spans_by_key
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS

_MAX_UNKNOWN_WORDS = 8
_Trie = dict[Words, frozenset[str]]
_Candidates = dict[Words, set[Entity]]


class QuestionGrammar:
    """A name is one that the facts hold for its kind, or words of the question that they lack.

    The second sort lets a query report an unknown name, where it would otherwise take another.
    """

    def __init__(self, grammar: Grammar, names: Callable[[str], _Trie]) -> None:
        self._grammar = grammar
        self._names = functools.cache(names)
        self.start = grammar.start

    def allowed(self, state: State, steps_left: int) -> Collection[str]:
        if not state.stack:
            return ()
        need = state.stack[0]
        if isinstance(need, Name):
            return self._names(need.functor)[need.words]
        return self._grammar.moves(state, steps_left)

    def advance(self, state: State, token: str, steps_left: int) -> Optional[State]:
        allowed = self.allowed(state, steps_left)
        if token not in allowed:
            return None
        if isinstance(allowed, dict):
            return allowed[token]()
        need = state.stack[0]
        assert isinstance(need, Name)
        return state.needing(*[] if token == ")" else [need._replace(words=(*need.words, token))])


class Names:
    def __init__(self, facts: Facts, vocabulary: Collection[str]) -> None:
        self._facts = facts
        self._vocabulary = vocabulary
        self._constants = {
            f"_{functor}": (arity, kinds)
            for (functor, arity), kinds in facts.declaration.constants.items()
        }
        # By first word, since few names can be written for any one question.
        self._known: dict[str, dict[Words, set[Entity]]] = defaultdict(lambda: defaultdict(set))
        for entity in facts.entities():
            tokens = name_tokens(entity.name, ())
            self._known[tokens[0]][tokens].add(entity)
        self._first_words = [word for word in self._known if word in vocabulary]

    def candidates(self, question: Sequence[str], taken: Set[str]) -> _Candidates:
        """Each name that the decoder can write, and what it names. No unknown one is `taken`."""
        copyable = set(map(escape, question))
        found = {
            name: self._facts.worded(name_key(name))
            for name in _spans(question)
            if taken.isdisjoint(name)
        }
        for first in (*self._first_words, *copyable):
            for name, entities in self._known.get(first, {}).items():
                if all(word in self._vocabulary or word in copyable for word in name):
                    found[name] = found.get(name) or entities
        for key, spans in spans_by_key(question, self._facts.longest_name).items():
            if entities := self._facts.worded(key):
                found |= {as_tokens(question[start:end]): entities for start, end in spans}
        return found

    def trie(
        self,
        functor: str,
        question: Sequence[str],
        candidates: _Candidates,
        only: Mapping[Words, str],
    ) -> _Trie:
        """The tokens that can follow each beginning of a constant's inside, up to its bracket."""
        arity, kinds = self._constants[functor]
        names: dict[Words, set[Words]] = {}
        for name, entities in candidates.items():
            fitting = {only[key]} & set(kinds) if (key := name_key(name)) in only else kinds
            codes: set[Words] = {(each.qualifier,) for each in entities if each.kind in fitting}
            if codes or not entities:
                names[name] = {c for c in codes if c[0] in self._vocabulary or c[0] in question}
        qualifiers: set[Words] = {(ANONYMOUS,)} if ANONYMOUS in self._vocabulary else set()
        for key, spans in spans_by_key(question, self._facts.longest_name).items():
            if key in self._facts.qualifier_codes:
                qualifiers |= {as_tokens(question[start:end]) for start, end in spans}
        trie = defaultdict(set)
        # The question may have no word to offer, and a dead end would leave no query at all.
        for name, codes in (names or {("?",): set()}).items():
            endings = [(",", *each, ")") for each in qualifiers | codes or {name}]
            for inside in [(*name, *ending) for ending in (endings if arity == 2 else [(")",)])]:
                for size, token in enumerate(inside):
                    trie[inside[:size]].add(token)
        return {start: frozenset(tokens) for start, tokens in trie.items()}


def _spans(question: Sequence[str]) -> Iterable[Words]:
    for start in range(len(question)):
        for end in range(start, min(start + _MAX_UNKNOWN_WORDS, len(question))):
            if not question[end][0].isalnum():
                break
            yield tuple(question[start : end + 1])
