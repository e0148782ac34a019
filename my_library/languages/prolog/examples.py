"""Questions with their queries, and the files that hold them."""

import re
from typing import NamedTuple

from my_library.errors import InputError
from my_library.io.lines import Line
from my_library.io.pairs import PairLayout
from my_library.languages.prolog import spelling
from my_library.languages.prolog._words import question_words
from my_library.languages.prolog.terms import Compound, format_query, parse_query
from my_library.languages.words import SEPARATOR

QUERY_START = re.compile(r"\s*_?answer\s*\(")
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


def is_comment(line: Line) -> bool:
    return line.text.startswith("%")


def split_question(question: str) -> tuple[str, ...]:
    """A question's words: in lower case, and ending in `?`."""
    return question_words(question)


def parse_queries(target: str) -> tuple[Compound, ...]:
    try:
        return tuple(map(parse_query, _SEPARATOR_OUTSIDE_QUOTES.split(target)))
    except InputError:
        if QUERY_START.match(target):
            raise
        raise InputError(
            "expected answer(Variable, Goal). For targets in another language, train that "
            "language's config, or jsonnet/text_pairs.jsonnet"
        ) from None


def format_queries(queries: tuple[Compound, ...], variables: str = "named") -> str:
    return f" {SEPARATOR} ".join(format_query(query, variables) for query in queries)


def make_example(question: str, query: str) -> Example:
    return Example(split_question(question), parse_queries(query))


def format_example(example: Example, variables: str = "named") -> str:
    """A tab-separated row."""
    return f"{' '.join(example.words)}\t{format_queries(example.queries, variables)}"
