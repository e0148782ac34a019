import functools
import string
from collections.abc import Callable, Collection, Sequence
from typing import Optional, Union

from my_library.errors import InputError, UserError
from my_library.geoquery import _grammar, _trees, examples, terms
from my_library.geoquery._grammar import MAX_VARIABLES
from my_library.geoquery._names import QuestionGrammar
from my_library.geoquery._targets import query_from_tokens, target_tokens
from my_library.geoquery.domain import DomainLanguage
from my_library.geoquery.facts import Facts
from my_library.geoquery.recombination import RecombinerOfPairs
from my_library.geoquery.spelling import NEGATION, NEW_VARIABLE, lex, respell
from my_library.languages.base import Flag, Grammar, Pair, Question
from my_library.languages.registry import register
from my_library.languages.trees import Tree
from my_library.languages.words import SEPARATOR


@register("prolog", "geoquery")
class Prolog(DomainLanguage):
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
        **DomainLanguage.flags,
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
        super().__init__(folder, facts, encoding)
        if variables not in (None, "relative", "named"):
            raise UserError(f'variables must be "relative" or "named", not {variables!r}')
        self._variables = variables
        self._bare_names = bare_names

    @property
    def files(self) -> examples.PrologFiles:
        return examples.PrologFiles(self, self._variables or "named")

    def tokens(self, target: str, question: Question) -> list[str]:
        example = examples.Example(question.words, examples.parse_queries(target))
        return target_tokens(example, self._variables or "relative", self._bare_names, self.facts)

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        return query_from_tokens(tokens, self.facts, question.text)

    def reserved_tokens(self) -> Sequence[str]:
        # Recombined queries join examples and have more variables than any original.
        relative = (f"V{k}" for k in range(MAX_VARIABLES))
        return (*super().reserved_tokens(), *string.ascii_uppercase[:MAX_VARIABLES], *relative)

    def _token_for(self, label: str) -> Optional[str]:
        return label if label == NEGATION else super()._token_for(label.partition(" ")[0])

    def grammar(self, vocabulary: Collection[str]) -> Callable[[Question], Grammar]:
        if not self.facts or NEW_VARIABLE not in vocabulary or "'" in vocabulary:
            raise UserError("constrain_decoding needs facts, copy_names and relative variables")
        grammar, names = _grammar.Grammar(self.facts, vocabulary), self._names_for(vocabulary)
        return lambda question: QuestionGrammar(grammar, names(question))

    def canonical(self, target: str) -> str:
        return f" {SEPARATOR} ".join(map(respell, target.split(SEPARATOR)))

    def shape(self, target: str) -> str:
        queries = examples.parse_queries(target)
        return " ".join(terms.format_query(terms.rewrite(each, self._blank)) for each in queries)

    def display(self, target: str) -> str:
        return "".join(", " if token == "," else token for token in lex(target))

    def tree(self, target: str, question: Question) -> Optional[tuple[Sequence[str], Tree]]:
        try:
            query = terms.parse_query(target)
        except InputError:
            return None
        if self.facts is None:
            return None
        leaf = functools.partial(self._name_leaf, question=question)
        return question.words, _trees.tree_of(query, self.facts, leaf)

    def from_tree(self, words: Sequence[str], tree: Tree) -> Optional[Pair]:
        query = _trees.query_of(tree)
        fits = len(terms.variables_of(query)) <= MAX_VARIABLES
        return Pair(" ".join(words), terms.format_query(query)) if fits else None

    def recombiner(self, pairs: Sequence[Pair]) -> RecombinerOfPairs:
        named = [Pair(" ".join(self.question(question).words), query) for question, query in pairs]
        return RecombinerOfPairs(named, self.facts, super().recombiner(pairs))
