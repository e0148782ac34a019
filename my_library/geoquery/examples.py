"""Questions with their queries, and the files that hold them."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from my_library.data.lines import Line
from my_library.data.pairs import FileOptions, PairLayout
from my_library.data.sources import FilePath
from my_library.errors import InputError
from my_library.geoquery import spelling
from my_library.geoquery._words import question_words
from my_library.geoquery.terms import Compound, format_query, parse_query
from my_library.languages import Pair
from my_library.languages.files import PairFiles
from my_library.languages.words import SEPARATOR

_QUERY_START = re.compile(r"\s*_?answer\s*\(")
_PROLOG_EXAMPLE = re.compile(r"\s*parse\(\s*\[(?P<words>.*?)\]\s*,(?P<query>.*)\)\s*\.?\s*")
_SEPARATOR_OUTSIDE_QUOTES = re.compile(rf"{SEPARATOR}(?=[^']*(?:'[^']*'[^']*)*$)")


class Example(NamedTuple):
    """It has one query, unless it is a concatenation."""

    words: tuple[str, ...]
    queries: tuple[Compound, ...]


class PrologLayout(PairLayout):
    """Also reads `parse([words], query)`."""

    def _field(self, row: str, role: str, may_stand_alone: bool) -> str:
        match = _PROLOG_EXAMPLE.fullmatch(row)
        if match is None:
            return super()._field(row, role, may_stand_alone)
        if role == "query":
            return match["query"]
        return " ".join(spelling.unquote(word.strip()) for word in match["words"].split(","))


def parse_queries(target: str) -> tuple[Compound, ...]:
    try:
        return tuple(map(parse_query, _SEPARATOR_OUTSIDE_QUOTES.split(target)))
    except InputError:
        if _QUERY_START.match(target):
            raise
        raise InputError(
            "expected answer(Variable, Goal). For targets in another language, train that "
            "language's config, or jsonnet/text_pairs.jsonnet"
        ) from None


def format_queries(queries: tuple[Compound, ...], variables: str = "named") -> str:
    return f" {SEPARATOR} ".join(format_query(query, variables) for query in queries)


def make_example(question: str, query: str) -> Example:
    return Example(question_words(question), parse_queries(query))


def format_example(example: Example, variables: str = "named") -> str:
    """A tab-separated row."""
    return f"{' '.join(example.words)}\t{format_queries(example.queries, variables)}"


class PrologFiles(PairFiles):
    def __init__(self, language: Any = None, variables: str = "named") -> None:
        super().__init__(language)
        self._variables = variables

    def layout(self, options: FileOptions, labelled: bool) -> PairLayout:
        return PrologLayout(options=options, labelled=labelled, target_start=_QUERY_START)

    def open_rows(
        self, name: FilePath, options: FileOptions = FileOptions(), labelled: bool = False
    ) -> tuple[PairLayout, Iterable[Line]]:
        layout, lines = super().open_rows(name, options, labelled)
        return layout, (line for line in lines if not line.text.startswith("%"))

    def read_pair(self, question: str, target: str) -> Pair:
        question_words(question)
        return Pair(question, format_queries(parse_queries(target)))

    def respelt(self, pair: Pair) -> Pair:
        words, queries = make_example(*pair)
        return Pair(" ".join(words), format_queries(queries, self._variables))


def read_examples(name: FilePath) -> list[Example]:
    """Reads a corpus, or a TSV, CSV, JSON or Prolog file. A bad row raises `InputError`."""
    return [make_example(*pair) for pair in PrologFiles().read_pairs(name)]
