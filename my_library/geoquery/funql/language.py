from collections.abc import Callable, Collection, Sequence
from typing import Optional, Union

from my_library.errors import InputError, UserError
from my_library.geoquery.domain import DomainLanguage
from my_library.geoquery.funql import _functions as f
from my_library.geoquery.funql import _queries
from my_library.geoquery.funql._grammar import FunqlGrammar, Moves
from my_library.geoquery.spelling import is_number
from my_library.geoquery.terms import Compound, Term, as_prolog, rewrite, subterms
from my_library.languages.base import Grammar, Pair, Question
from my_library.languages.files import PairFiles
from my_library.languages.registry import register
from my_library.languages.trees import Tree
from my_library.languages.words import SEPARATOR

# What a query loses in its beam if no facts could answer it.
_ILL_TYPED = -3.0


class _Files(PairFiles):
    def read_pair(self, question: str, target: str) -> Pair:
        return super().read_pair(question, self.language.canonical(target))


@register("funql")
class Funql(DomainLanguage):
    """Queries of the form `answer(film(directed_1(personid('ada park'))))`.

    # Parameters

    facts : `Union[str, List[str]]`, optional
        Corpus names or files, kept in the archive. Without them, nothing is executed.
    encoding : `str`, optional
        Of facts that aren't Unicode.
    """

    example = Pair("Who directed low tide?", "answer(person(directed_2(filmid('low tide'))))")
    techniques = ("entity", "span+entity", "deeper+entity")
    _part, _misjoined = "function", "in another order"

    def __init__(
        self,
        folder: Optional[str] = None,
        facts: Union[str, list[str], None] = None,
        encoding: Optional[str] = None,
    ) -> None:
        super().__init__(folder, facts, encoding)
        self._functions = f.Functions(self.facts) if self.facts else None

    # Tokens

    def _tokens(self, term: Term, question: Question) -> list[str]:
        if self._is_constant(term):
            functor, _, *inside = self._constant_tokens(term, question)
            return [functor, *inside]
        if isinstance(term, int | float) or term == f.ALL:
            return [f"_{term}" if term == f.ALL else as_prolog(term)]
        if not isinstance(term, Compound) or not term.functor[0].isalpha():
            raise InputError(f"expected a function, found {as_prolog(term)}")
        if len(term.args) != 1 + (term.functor in _queries.BINARY):
            raise InputError(f"{term.functor} can't take {len(term.args)} arguments")
        return [f"_{term.functor}", *(t for a in term.args for t in self._tokens(a, question))]

    def tokens(self, target: str, question: Question) -> list[str]:
        parts = (self._tokens(_queries.parse(each), question) for each in target.split(SEPARATOR))
        return [token for part in parts for token in (SEPARATOR, *part)][1:]

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        # Without recursion, since a decoder may nest without end.
        text, waiting, rest = "answer(", [1], list(tokens)
        while rest and waiting:
            token = rest.pop(0)
            if self._is_constant_functor(token[1:]) and ")" in rest:
                inside, rest = rest[: rest.index(")")], rest[rest.index(")") + 1 :]
                text += f"{token[1:]}({self._constant_inside(token, inside, question)})"
            elif token == f"_{f.ALL}" or is_number(token):
                text += token.lstrip("_")
            else:
                text += f"{token.removeprefix('_')}("
                waiting.append(1 + (token[1:] in _queries.BINARY))
                continue
            while waiting and waiting[-1] == 1:
                text, waiting = f"{text})", waiting[:-1]
            if waiting:
                text, waiting = f"{text}, ", [*waiting[:-1], 1]
        if rest[:1] == [SEPARATOR]:
            return f"{self.canonical(text)} {SEPARATOR} {self.spell(rest[1:], question)}"
        return self.canonical(" ".join([text, *rest]))

    def grammar(self, vocabulary: Collection[str]) -> Callable[[Question], Grammar]:
        if self._functions is None:
            raise UserError("constrain_decoding needs facts")
        moves, names = Moves(self._functions, vocabulary), self._names_for(vocabulary)
        return lambda question: FunqlGrammar(moves, names(question))

    def preference(self, tokens: Sequence[str], question: Question) -> float:
        try:
            expression = _queries.parse(self.spell(tokens, question))
        except InputError:
            return 0.0
        is_ill_typed = self._functions is not None and not self._functions.kinds(expression)
        return _ILL_TYPED if is_ill_typed else 0.0

    # Forms

    def canonical(self, target: str) -> str:
        try:
            expressions = map(_queries.parse, target.split(SEPARATOR))
            return f" {SEPARATOR} ".join(map(_queries.write, expressions))
        except InputError:
            return target

    def shape(self, target: str) -> str:
        try:
            expressions = map(_queries.parse, target.split(SEPARATOR))
            return " ".join(_queries.write(rewrite(each, self._blank)) for each in expressions)
        except InputError:
            return target

    def _parse(self, target: str) -> Term:
        return _queries.parse(target)

    @property
    def files(self) -> PairFiles:
        return _Files(self)

    def _in_prolog(self, target: str) -> Optional[str]:
        expression = _queries.parse(target)
        return _queries.to_prolog(expression, self._functions) if self._functions else None

    # Trees

    def _tree(self, term: Term, question: Question, wanted: f.Kinds) -> Tree:
        functions = self._functions
        assert functions is not None
        kinds = functions.kinds(term) & wanted
        if self._is_constant(term):
            return self._name_leaf(term, question, kinds)
        if not isinstance(term, Compound):
            return Tree((str(term),), (), kinds, term, silent=term == f.ALL)
        # "The city with the most people" has the outer function's word inside the inner's phrase.
        chain = [term]
        if functions.role(term) in (f.EXTREME_BY, f.SUM, f.BY_COUNT):
            while functions.role(chain[-1]) != f.RELATION and functions.role(chain[-1].args[0]) in (
                f.FILTER,
                f.RELATION,
            ):
                chain.append(chain[-1].args[0])  # type: ignore[arg-type]
        for outer, each in zip([None, *chain], chain, strict=False):
            if functions.role(outer or "") in (f.EXTREME_BY, f.SUM):
                wanted &= functions.takes(each.functor, f.NUMBERS)
            elif functions.role(each):
                wanted = functions.takes(each.functor, wanted)
        if term.functor in _queries.BINARY:
            wanted &= kinds
        labels = tuple(each.functor for each in chain)
        children = tuple(self._tree(each, question, wanted) for each in chain[-1].args)
        return Tree(labels, children, kinds)

    def tree(self, target: str, question: Question) -> Optional[tuple[Sequence[str], Tree]]:
        try:
            expression = _queries.parse(target)
        except InputError:
            return None
        if self._functions is None:
            return None
        inside = self._tree(expression, question, self._functions.anything)
        return question.words, Tree(("answer",), (inside,))

    def from_tree(self, words: Sequence[str], tree: Tree) -> Optional[Pair]:
        def term(node: Tree) -> Term:
            if node.content is not None:
                return node.content
            arguments = tuple(map(term, node.children))
            for label in reversed(node.labels):
                arguments = (Compound(label, arguments),)
            return arguments[0]

        expression, functions = term(tree.children[0]), self._functions
        assert functions is not None
        calls = (t for t in subterms(Compound("answer", (expression,))) if isinstance(t, Compound))
        is_sound = functions.kinds(expression) and all(map(functions.makes_sense, calls))
        return Pair(" ".join(words), _queries.write(expression)) if is_sound else None
