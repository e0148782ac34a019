"""Questions with their queries, and the files that hold them."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from my_library import corpora
from my_library._files import FilePath, Line, read_lines, split_cells
from my_library.errors import InputError
from my_library.geoquery import spelling
from my_library.geoquery.terms import Compound, format_query, parse_query

__all__ = ["Example", "format_example", "read_examples", "split_question"]

# Joins concatenated examples, on both sides.
SEPARATOR = "</s>"

_MAX_WORDS = 500
_PROLOG_EXAMPLE = re.compile(r"\s*parse\(\s*\[(?P<words>.*?)\]\s*,(?P<query>.*)\)\s*\.?\s*")
_TABBED_EXAMPLE = re.compile(r'\s*[^\t\s][^\t]*\t[\s"]*_?answer\s*\(')
_HEADER = re.compile(r"\s*(question|source|input)s?\t(query|queries|target|output)s?\s*", re.I)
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
    if len(words) > _MAX_WORDS:
        raise InputError(f"the question has {len(words)} words, and the limit is {_MAX_WORDS}")
    return (*words, "?")


def split_example(row: str) -> tuple[str, str]:
    """The question and query of a tab-separated or `parse(...)` row, as text."""
    if match := _PROLOG_EXAMPLE.fullmatch(row):
        words = (spelling.unquote(word.strip()) for word in match["words"].split(","))
        return " ".join(words), match["query"]
    cells = split_cells(row.rstrip(), quoted=row.startswith('"') and row.rstrip().endswith('"'))
    if len(cells) != 2:
        raise InputError(
            f"expected a question, a tab and a query, found {len(cells)} "
            f"column{'s' if len(cells) > 1 else ''}"
        )
    return cells[0], cells[1]


def _is_example(row: str) -> bool:
    return bool(_PROLOG_EXAMPLE.fullmatch(row) or _TABBED_EXAMPLE.match(row))


def question_in(row: str) -> str:
    """The question of a row that is either a whole example or a question alone."""
    return split_example(row)[0] if _is_example(row) else row


def query_in(row: str) -> str:
    """The query of a row that is either a whole example or a query alone."""
    return split_example(row)[1] if _is_example(row) else row


def make_example(question: str, query: str) -> Example:
    return Example(split_question(question), tuple(map(parse_query, query.split(SEPARATOR))))


def stream_rows(name: FilePath) -> Iterable[Line]:
    """The lines of a corpus or file, less blank ones, Prolog comments and headers."""
    rows = (
        line
        for line in read_lines(corpora.locate(name))
        if not (line.is_blank() or line.text.startswith("%") or _HEADER.fullmatch(line.text))
    )
    return corpora.select_rows(name, rows)


def read_rows(name: FilePath) -> list[Line]:
    rows = list(stream_rows(name))
    if not rows:
        raise InputError(f"{name}: the file has no examples")
    return rows


def read_examples(name: FilePath) -> list[Example]:
    """Reads a corpus or file, tab-separated or in Prolog. A bad row raises `InputError`."""
    examples = []
    for line in read_rows(name):
        with line.blamed():
            examples.append(make_example(*split_example(line.text)))
    return examples


def format_example(example: Example, variables: str = "named") -> str:
    """A tab-separated row."""
    queries = f" {SEPARATOR} ".join(format_query(query, variables) for query in example.queries)
    return f"{' '.join(example.words)}\t{queries}"
