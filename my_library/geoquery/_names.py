"""The grammar as it applies to one question: which names its constants can hold."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Optional

from my_library.geoquery._grammar import Grammar, Name, State
from my_library.geoquery._values import as_words
from my_library.geoquery.facts import Facts
from my_library.geoquery.spelling import ANONYMOUS

_MAX_WORDS = 8
_Words = tuple[str, ...]
_Trie = dict[_Words, frozenset[str]]


class QuestionGrammar:
    """A name is one that the facts hold for its kind, or words of the question that they lack.

    The second sort lets a query report an unknown name, where it would otherwise take another.
    """

    def __init__(self, names: "Names", words: Sequence[str]) -> None:
        self._names = names
        self._grammar = names.grammar
        self._words = words
        self._tries: dict[str, _Trie] = {}

    def allowed(self, state: State, steps_left: int) -> Collection[str]:
        """No token is allowed once the query is whole."""
        if not state.stack:
            return ()
        need = state.stack[0]
        if isinstance(need, Name):
            if need.functor not in self._tries:
                self._tries[need.functor] = self._names.trie(need.functor, self._words)
            return self._tries[need.functor][need.words]
        return self._grammar.moves(state, self._grammar.must_close(state, steps_left))

    def advance(self, state: State, token: str, steps_left: int) -> Optional[State]:
        """The state after a token, or `None` if it isn't allowed."""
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
        self.grammar = Grammar(facts, vocabulary)
        self._facts = facts
        self._vocabulary = vocabulary
        self._constants = {
            f"_{functor}": (arity, kinds)
            for (functor, arity), kinds in facts._declaration.constants.items()
        }
        # By first word, since few names can be written for any one question.
        self._known: dict[str, set[_Words]] = defaultdict(set)
        for entity in facts.entities():
            words = tuple(as_words(entity.name).split())
            self._known[words[0]].add(words)
        self._first_words = [word for word in self._known if word in vocabulary]

    def trie(self, functor: str, question: Sequence[str]) -> _Trie:
        """The tokens that can follow each beginning of a constant's inside, up to its bracket."""
        arity, kinds = self._constants[functor]
        spans = set(_spans(question))
        spelt = {
            name
            for first in (*self._first_words, *question)
            for name in self._known.get(first, ())
            if all(word in self._vocabulary or word in question for word in name)
        }
        names: dict[_Words, set[_Words]] = {}
        for name in spans | spelt:
            entities = self._facts.named(" ".join(name))
            codes: set[_Words] = {
                (entity.qualifier,) for entity in entities if entity.kind in kinds
            }
            if codes or not entities:
                names[name] = {c for c in codes if c[0] in self._vocabulary or c[0] in question}
        qualifiers: set[_Words] = {(ANONYMOUS,)} if ANONYMOUS in self._vocabulary else set()
        qualifiers |= {s for s in spans if " ".join(s) in self._facts._qualifier_names.values()}
        trie = defaultdict(set)
        # The question may have no word to offer, and a dead end would leave no query at all.
        for name, codes in (names or {("?",): set()}).items():
            endings = [(",", *each, ")") for each in qualifiers | codes or {name}]
            for inside in [(*name, *ending) for ending in (endings if arity == 2 else [(")",)])]:
                for size, token in enumerate(inside):
                    trie[inside[:size]].add(token)
        return {start: frozenset(tokens) for start, tokens in trie.items()}


def _spans(question: Sequence[str]) -> Iterable[_Words]:
    for start in range(len(question)):
        for end in range(start, min(start + _MAX_WORDS, len(question))):
            if not question[end][0].isalnum():
                break
            yield tuple(question[start : end + 1])
