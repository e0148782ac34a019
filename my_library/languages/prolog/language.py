import copy
import functools
import string
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Optional, Union

from my_library.errors import InputError, UserError
from my_library.io import sources
from my_library.io.lines import Line
from my_library.io.pairs import FileOptions, PairLayout
from my_library.io.sources import FilePath
from my_library.languages.base import Flag, Grammar, Language, Pair, Question
from my_library.languages.prolog import _showing, examples, executor, terms
from my_library.languages.prolog._grammar import MAX_VARIABLES
from my_library.languages.prolog._kept import kept_facts
from my_library.languages.prolog._mentions import is_constant, mark_entities
from my_library.languages.prolog._names import Names, QuestionGrammar
from my_library.languages.prolog._targets import query_from_tokens, target_tokens
from my_library.languages.prolog._words import escape, question_words
from my_library.languages.prolog.facts import Facts, Value
from my_library.languages.prolog.recombination import RecombinerOfPairs
from my_library.languages.prolog.spelling import NEW_VARIABLE, lex, respell
from my_library.languages.registry import register
from my_library.languages.words import SEPARATOR


# A hypothesis is run when the beam is ranked, when it is shown and when it is scored.
@functools.lru_cache(maxsize=1000)
def _run(target: str, facts: Optional[Facts]) -> tuple[Optional[frozenset[Value]], dict[str, Any]]:
    try:
        query = terms.parse_query(target)
        if facts is None:
            return None, {}
        answer = executor.execute(query, facts)
    except InputError as error:
        return None, {"error": str(error)}
    result: dict[str, Any] = {"answer": executor.plain_answer(answer)}
    if any(details := executor.told_apart(answer)):
        result["answer_details"] = details
    if unknown := executor.unknown_names(query, facts):
        result["unknown_names"] = unknown
    return answer, result


@register("prolog", "geoquery")
class Prolog(Language):
    """Queries of the form `answer(Variable, Goal)`.

    # Parameters

    facts : `Union[str, List[str]]`, optional
        Corpus names or files, kept in the archive. Without them, nothing is executed.
    variables : `str`, optional
        `"relative"` (`NV`, `V0`) or `"named"` (`A`, `B`). By default a decoder writes the first,
        and `recombine` the second.
    bare_names : `bool`, optional (default = `True`)
        Whether tokens spell names as the question does, so that a decoder can copy them.
    encoding : `str`, optional
        Of facts that aren't Unicode.
    """

    example = Pair("Who directed low tide?", "answer(A,directed(A,filmid('low tide')))")
    techniques = ("entity", "nesting", "concat-2")
    flags = {
        "facts": Flag("Prolog facts, or their declaration; may be repeated", repeated=True),
        "variables": Flag("how samples in Prolog write them: named (the default) or relative"),
    }

    def __init__(
        self,
        folder: Optional[str] = None,
        facts: Union[str, list[str], Facts, None] = None,
        variables: Optional[str] = None,
        bare_names: bool = True,
        encoding: Optional[str] = None,
    ) -> None:
        super().__init__(folder)
        if variables not in (None, "relative", "named"):
            raise UserError(f'variables must be "relative" or "named", not {variables!r}')
        self._fact_names = (
            [facts] if isinstance(facts, str) else facts if isinstance(facts, list) else []
        )
        if not isinstance(facts, Facts):
            facts = kept_facts(folder, facts, encoding) if facts else None
        self.facts = facts
        self._variables = variables
        self._bare_names = bare_names

    @classmethod
    def settings_for_execution(cls) -> dict[str, Any]:
        return {"facts": "default:facts"}

    def question(self, text: str) -> Question:
        words = question_words(text, self._first_format)
        copyable = tuple((escape(word), index) for index, word in enumerate(words))
        return Question(
            text, words, copyable, tuple(mark_entities(words, self.facts)) if self.facts else ()
        )

    def tokens(self, target: str, question: Question) -> list[str]:
        example = examples.Example(question.words, examples.parse_queries(target))
        return target_tokens(example, self._variables or "relative", self._bare_names, self.facts)

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        return query_from_tokens(tokens, self.facts, question.text)

    def reserved_tokens(self) -> Sequence[str]:
        # Recombined queries join examples and have more variables than any original.
        relative = (f"V{k}" for k in range(MAX_VARIABLES))
        return (SEPARATOR, *string.ascii_uppercase[:MAX_VARIABLES], *relative)

    def grammar(self, vocabulary: Collection[str]) -> Callable[[Question], Grammar]:
        if not self.facts or NEW_VARIABLE not in vocabulary or "'" in vocabulary:
            raise UserError("constrain_decoding needs facts, copy_names and relative variables")
        names = Names(self.facts, vocabulary)
        return lambda question: QuestionGrammar(names, question.words)

    def without_values(
        self, question: Question, tokens: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        """A name that isn't copied, such as "usa", counts as its kind."""
        marks = question.marks or [""] * len(question.words)
        words = (f"{w}<{m}>" if m else w for w, m in zip(question.words, marks, strict=True))
        words_left, rest = super().without_values(question._replace(words=tuple(words)), tokens)
        # Variables and brackets follow from the rest.
        return words_left, [token for token in rest if token[0] in "_\\" and token != "_"]

    def canonical(self, target: str) -> str:
        return f" {SEPARATOR} ".join(map(respell, target.split(SEPARATOR)))

    def shape(self, target: str) -> str:
        def blank(term: terms.Term) -> terms.Term:
            if is_constant(term, self.facts):
                return terms.Compound(
                    term.functor, tuple("x" if isinstance(a, str) else a for a in term.args)
                )
            return term

        return " ".join(
            terms.format_query(terms.rewrite(q, blank)) for q in examples.parse_queries(target)
        )

    def display(self, target: str) -> str:
        return "".join(", " if token == "," else token for token in lex(target))

    @property
    def executes(self) -> bool:
        return self.facts is not None

    def run(self, target: str) -> dict[str, Any]:
        return {key: copy.copy(value) for key, value in _run(target, self.facts)[1].items()}

    def notes(self, target: str) -> dict[str, Any]:
        result = self.run(target)
        if self.facts is None or "error" in result:
            return {}
        return _showing.notes(terms.parse_query(target), self.facts, result)

    def about(self) -> dict[str, Any]:
        kinds = ", ".join(self.facts.declaration.types) if self.facts else ""
        own = {"description": f"It knows these kinds of thing: {kinds}."} if kinds else {}
        return own | {k: v for name in self._fact_names for k, v in sources.about(name).items()}

    def same_answer(self, gold: str, predicted: str) -> bool:
        # With their types: a film isn't the book of the same name.
        return _run(gold, self.facts)[0] == _run(predicted, self.facts)[0]

    def error_kind(self, gold: str, predicted: str) -> str:
        try:
            sides = [list(terms.subterms(terms.parse_query(each))) for each in (gold, predicted)]
        except InputError:
            return "Malformed"
        names = [Counter(t for t in side if is_constant(t, self.facts)) for side in sides]
        if names[0] != names[1]:
            return "A name is wrong, missing or extra"
        expected, found = (
            Counter(
                t.functor
                for t in side
                if isinstance(t, terms.Compound) and t.functor != terms.CONJUNCTION
            )
            for side in sides
        )
        if expected == found:
            return "The right predicates, joined wrongly"
        if found < expected:
            return "A predicate is missing"
        return "A predicate is extra" if expected < found else "A predicate is wrong"

    def layout(self, options: FileOptions, labelled: bool) -> PairLayout:
        return examples.PrologLayout(
            options=options, labelled=labelled, target_start=examples.QUERY_START
        )

    def open_rows(
        self, name: FilePath, options: FileOptions = FileOptions(), labelled: bool = False
    ) -> tuple[PairLayout, Iterable[Line]]:
        layout, lines = super().open_rows(name, options, labelled)
        return layout, (line for line in lines if not examples.is_comment(line))

    def read_pair(self, question: str, target: str) -> Pair:
        question_words(question)
        return Pair(question, examples.format_queries(examples.parse_queries(target)))

    def recombiner(self, pairs: Sequence[Pair]) -> RecombinerOfPairs:
        return RecombinerOfPairs(pairs, self.facts)

    def format_pair(self, pair: Pair) -> str:
        return examples.format_example(examples.make_example(*pair), self._variables or "named")
