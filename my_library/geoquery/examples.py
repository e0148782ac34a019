"""Questions with their queries, and the files that hold them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from my_library._files import FilePath, Line
from my_library._rows import QUESTION_NAMES, Layout, open_rows
from my_library.errors import InputError
from my_library.geoquery import spelling
from my_library.geoquery.terms import Compound, format_query, parse_query
from my_library.text_pairs._tokens import MAX_WORDS, SEPARATOR

__all__ = ["Example", "format_example", "read_examples", "split_question"]

_PROLOG_EXAMPLE = re.compile(r"\s*parse\(\s*\[(?P<words>.*?)\]\s*,(?P<query>.*)\)\s*\.?\s*")
_QUERY_START = re.compile(r"\s*_?answer\s*\(")
# A full stop stays on an abbreviation, as in "st. louis".
_WORD = re.compile(rf"{SEPARATOR}|\w+(?:[-'.]\w+)*(?:\.(?=\s+\w))?|[^\w\s]")
_CONTRACTION = re.compile(r"\b(what|where|which|how|that|who)'s\b")


class Example(NamedTuple):
    """It has one query, unless it is a concatenation."""

    words: tuple[str, ...]
    queries: tuple[Compound, ...]


def split_question(question: str) -> tuple[str, ...]:
    """A question's words as the corpus has them: in lower case, and ending in `?`."""
    text = unicodedata.normalize("NFKC", question).lower().replace("’", "'")
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    words = [word for word in _WORD.findall(_CONTRACTION.sub(r"\1 is", text)) if word not in ',"“”']
    while words and words[-1] in ("?", ".", "!"):
        words.pop()
    if not words:
        raise InputError("the question is empty")
    if len(words) > MAX_WORDS:
        raise InputError(f"the question has {len(words)} words, and the limit is {MAX_WORDS}")
    return (*words, "?")


class _Layout(Layout):
    """Also reads Prolog's `parse([words], query)`."""

    def _field(self, row: str, names: tuple[str, ...], may_stand_alone: bool) -> str:
        match = _PROLOG_EXAMPLE.fullmatch(row)
        if match is None:
            return super()._field(row, names, may_stand_alone)
        if names != QUESTION_NAMES:
            return match["query"]
        return " ".join(spelling.unquote(word.strip()) for word in match["words"].split(","))


def make_example(question: str, query: str) -> Example:
    return Example(split_question(question), tuple(map(parse_query, query.split(SEPARATOR))))


def stream_rows(name: FilePath) -> tuple[Layout, Iterable[Line]]:
    """The layout of a corpus or file, and its rows less Prolog comments."""
    layout, rows = open_rows(name, labelled=False, target_start=_QUERY_START)
    return _Layout(**vars(layout)), (row for row in rows if not row.text.startswith("%"))


def read_examples(name: FilePath) -> list[Example]:
    """Reads a corpus, or a TSV, CSV, JSON-lines or Prolog file. A bad row raises `InputError`."""
    layout, lines = stream_rows(name)
    examples: list[Example] = []
    for line in lines:
        with line.blamed():
            question, query = layout.pair(line.text)
            if not examples and not _QUERY_START.match(query):
                raise InputError(
                    "expected answer(Variable, Goal). For targets in another language, "
                    "train jsonnet/text_pairs.jsonnet"
                )
            examples.append(make_example(question, query))
    if not examples:
        raise InputError(f"{name}: the file has no examples")
    return examples


def format_example(example: Example, variables: str = "named") -> str:
    """A tab-separated row."""
    queries = f" {SEPARATOR} ".join(format_query(query, variables) for query in example.queries)
    return f"{' '.join(example.words)}\t{queries}"
