"""What the languages over Prolog facts share: names in questions, and execution."""

import copy
import functools
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Optional, TypeGuard, Union

from my_library.data import sources
from my_library.errors import InputError
from my_library.geoquery import (
    _alias_learning,
    _aliases,
    _mentions,
    _showing,
    _targets,
    executor,
    terms,
)
from my_library.geoquery._kept import kept_facts
from my_library.geoquery._lexicon import Lexicon
from my_library.geoquery._names import Names
from my_library.geoquery._tables import TOO_COSTLY
from my_library.geoquery._words import (
    escape,
    name_key,
    name_words,
    question_words,
    spans_by_key,
)
from my_library.geoquery.facts import Facts, Value
from my_library.geoquery.spelling import ANONYMOUS
from my_library.geoquery.terms import Compound, Term, Variable
from my_library.languages.alignment import Aligner
from my_library.languages.base import Flag, Language, Pair, Question
from my_library.languages.spans import TreeRecombiner
from my_library.languages.trees import Parsed, Tree
from my_library.languages.words import SEPARATOR, dictionary_words


# A hypothesis is run when the beam is ranked, when it is shown and when it is scored.
@functools.lru_cache(maxsize=2000)
def _run(target: str, facts: Optional[Facts]) -> tuple[Optional[frozenset[Value]], dict[str, Any]]:
    query = terms.parse_query(target)
    if facts is None:
        return None, {}
    try:
        answer = executor.execute(query, facts)
    except InputError as error:
        return None, {"error": str(error)}
    result: dict[str, Any] = {"answer": executor.plain_answer(answer)}
    if any(details := executor.told_apart(answer)):
        result["answer_details"] = details
    if unknown := executor.unknown_names(query, facts):
        result["unknown_names"] = unknown
    return answer, result


class DomainLanguage(Language):
    flags = {"facts": Flag("Prolog facts, or their declaration; may be repeated", repeated=True)}
    execution_defaults = {"facts": "default:facts"}
    _part, _misjoined = "predicate", "joined wrongly"  # in the kinds of error

    def __init__(
        self,
        folder: Optional[str],
        facts: Union[str, list[str], Facts, None],
        encoding: Optional[str],
    ) -> None:
        super().__init__(folder)
        self._fact_names = (
            [facts] if isinstance(facts, str) else facts if isinstance(facts, list) else []
        )
        if not isinstance(facts, Facts):
            facts = kept_facts(folder, facts, encoding) if facts else None
        self.facts = facts
        self._lexicon = Lexicon.load(folder)
        self._aliases = _aliases.Aliases(facts, self._lexicon.aliases)

    # Names

    def learn(self, pairs: Sequence[Pair]) -> None:
        # Without what was learnt before, so that a run that is recovered learns the same again.
        before, self._aliases = self._lexicon, _aliases.Aliases(self.facts, {})
        names = (entity.name for entity in (self.facts.entities() if self.facts else ()))
        examples = list(filter(None, map(self._parsed, pairs)))
        aliases = _alias_learning.learn(examples, names) | before.aliases
        self._aliases = _aliases.Aliases(self.facts, aliases)
        labels = Aligner.learn(list(filter(None, map(self._parsed, pairs)))).symbols()
        symbols = {
            word: list(dict.fromkeys(filter(None, map(self._token_for, found))))
            for word, found in labels.items()
        }
        self._lexicon = Lexicon(aliases, symbols | before.symbols)
        if self.folder and self._lexicon != before:
            self._lexicon.save(self.folder)

    def _token_for(self, label: str) -> Optional[str]:
        """What the decoder writes for one of a tree's labels."""
        return f"_{label}" if label[0].isalpha() and label != "answer" else None

    def reserved_tokens(self) -> Sequence[str]:
        # A token that can always be copied wouldn't enter the vocabulary, or the grammar.
        return (SEPARATOR, *sorted({t for each in self._lexicon.symbols.values() for t in each}))

    def question(self, text: str) -> Question:
        """Each alias gives way to its name. `links` are the kinds that aliases hold names to."""
        words: Sequence[str]
        words, kinds = self._aliases.resolve(question_words(text, self.splits_by_script))
        marks = _mentions.mark_entities(words, self.facts, kinds) if self.facts else []
        if self.splits_by_script:
            words, marks = dictionary_words(words, marks)
        copyable = tuple((escape(word), index) for index, word in enumerate(words))
        for index, (word, mark) in enumerate(zip(words, marks, strict=False)):
            copyable += (
                () if mark else tuple((t, index) for t in self._lexicon.symbols.get(word, ()))
            )
        return Question(text, tuple(words), copyable, tuple(marks), tuple(kinds.items()))

    def without_values(
        self, question: Question, tokens: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        """A name that isn't copied, such as "usa", counts as its kind."""
        marks = question.marks or [""] * len(question.words)
        words = (f"{w}<{m}>" if m else w for w, m in zip(question.words, marks, strict=True))
        values = question._replace(words=tuple(words), copyable=question.copyable[: len(marks)])
        words_left, rest = super().without_values(values, tokens)
        # Variables and brackets follow from the rest.
        return words_left, [token for token in rest if token[0] in "_\\" and token != "_"]

    def _is_constant(self, term: Term) -> TypeGuard[Compound]:
        return _mentions.is_constant(term, self.facts)

    def _is_constant_functor(self, functor: str) -> bool:
        return _mentions.is_constant_functor(functor, self.facts)

    def _blank(self, term: Term) -> Term:
        if self._is_constant(term):
            return Compound(
                term.functor, tuple("x" if isinstance(a, str) else a for a in term.args)
            )
        return term

    def _constant_tokens(self, constant: Compound, question: Question) -> list[str]:
        return _targets.bare_tokens((constant,), question.words, "named", self.facts)

    def _constant_inside(self, functor: str, tokens: Sequence[str], question: Question) -> str:
        inside = _targets.constant_inside(functor, tokens, self.facts, question.text)
        return " ".join(tokens) if inside is None else inside

    def _names_for(self, vocabulary: Collection[str]) -> Callable[[Question], Any]:
        """For a question, what gives the names that each kind of constant can hold."""
        assert self.facts is not None
        names = Names(self.facts, vocabulary)

        def for_question(asked: Question) -> Any:
            # With a lexicon, a name that the facts lack can't take in words of known meaning.
            marked = {word for word, mark in zip(asked.words, asked.marks, strict=True) if mark}
            taken = marked | self._lexicon.symbols.keys() if self._lexicon.symbols else set()
            candidates = functools.cache(lambda: names.candidates(asked.words, taken))
            return lambda functor: names.trie(functor, asked.words, candidates(), dict(asked.links))

        return for_question

    # Trees

    def _name_leaf(self, constant: Compound, question: Question, kinds: frozenset[str]) -> Tree:
        assert self.facts is not None
        key = name_key(name_words(str(constant.args[0])))
        code = constant.args[1] if len(constant.args) > 1 else None
        keys = [key]
        if isinstance(code, str):
            in_full = self.facts.qualifier_names.get(code, code)
            keys = [key + name_key(each.split()) for each in (in_full, code)]
        spans = spans_by_key(question.words, max(map(len, keys)))
        places = tuple(place for each in dict.fromkeys(keys) for place in spans.get(each, ()))
        if places:
            return Tree((self._name_label(constant, key),), (), kinds, constant, places)
        names = [str(constant.args[0])]
        if isinstance(code, str):
            names.append(self.facts.qualifier_names.get(code, code))
        parts = tuple(_aliases.leaf(name, question.words) for name in names)
        # A word for the kind, such as "state", is no part of the name, if other names share it.
        if len(self.facts.relations.rows((constant.functor[:-2], 1))) == len(parts) == 1:
            return parts[0]._replace(kinds=kinds, content=constant)
        return Tree((constant.functor,), parts, kinds, constant)

    def _name_label(self, constant: Compound, key: tuple[str, ...]) -> str:
        """Names that are ambiguous in the same way can stand for each other."""
        assert self.facts is not None
        kinds = "+".join(sorted({each.kind for each in self.facts.worded(key)}))
        is_qualified = isinstance(constant.args[-1], str) and len(constant.args) > 1
        return f"{constant.functor} {'qualified' if is_qualified else kinds}"

    def _all_names(self) -> Iterator[Parsed]:
        facts = self.facts
        for kind, name, code in facts.entities() if facts else ():
            assert facts is not None
            words, functor = name_words(name), f"{kind}id"
            forms: Mapping[tuple, Sequence[str]] = {(name,): words}
            if facts.declaration.types[kind]:
                forms = {(name, Variable(ANONYMOUS)): words}
                if code in facts.qualifier_names:
                    forms[name, code] = (*words, *facts.qualifier_names[code].split())
            for arguments, said in forms.items() if words else ():
                constant, kinds = Compound(functor, arguments), frozenset(facts.kinds_of(functor))
                label = self._name_label(constant, name_key(words))
                yield said, Tree((label,), (), kinds, constant, ((0, len(said)),))

    def recombiner(self, pairs: Sequence[Pair]) -> Any:
        return TreeRecombiner(pairs, SEPARATOR, self._parsed, self.from_tree, self._all_names())

    # Errors

    def _parse(self, target: str) -> Term:
        return terms.parse_query(target)

    def error_kind(self, gold: str, predicted: str) -> str:
        try:
            sides = [list(terms.subterms(self._parse(each))) for each in (gold, predicted)]
        except InputError:
            return "Malformed"
        names = [Counter(filter(self._is_constant, side)) for side in sides]
        if names[0] != names[1]:
            return "A name is wrong, missing or extra"
        functors = ((t.functor for t in side if isinstance(t, Compound)) for side in sides)
        expected, found = (Counter(filter(terms.CONJUNCTION.__ne__, each)) for each in functors)
        if expected == found:
            return f"The right {self._part}s, {self._misjoined}"
        fault = "missing" if found < expected else "extra" if expected < found else "wrong"
        return f"A {self._part} is {fault}"

    # Execution

    def _in_prolog(self, target: str) -> Optional[str]:
        return target

    def _executed(self, target: str) -> tuple[Optional[frozenset[Value]], dict[str, Any]]:
        try:
            query = self._in_prolog(target)
            return (None, {}) if query is None else _run(query, self.facts)
        except InputError as error:
            return None, {"error": str(error)}

    @property
    def executes(self) -> bool:
        return self.facts is not None

    def run(self, target: str) -> dict[str, Any]:
        return {key: copy.copy(value) for key, value in self._executed(target)[1].items()}

    def choose(self, beam: Sequence[str]) -> str:
        """A query that is only too costly stays: the next one answers another question."""
        sound = (
            each for each in beam if self.run(each).get("error", TOO_COSTLY).startswith(TOO_COSTLY)
        )
        return next(sound, beam[0])

    def same_answer(self, gold: str, predicted: str) -> bool:
        # With their types: a film isn't the book of the same name.
        return self._executed(gold)[0] == self._executed(predicted)[0]

    def notes(self, target: str) -> dict[str, Any]:
        result = self.run(target)
        if self.facts is None or "error" in result:
            return {}
        return _showing.notes(terms.parse_query(self._in_prolog(target) or ""), self.facts, result)

    def about(self) -> dict[str, Any]:
        kinds = ", ".join(self.facts.declaration.types) if self.facts else ""
        own = {"description": f"It knows these kinds of thing: {kinds}."} if kinds else {}
        return own | {k: v for name in self._fact_names for k, v in sources.about(name).items()}
