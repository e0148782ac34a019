"""Splits a Prolog file into its directives, rules and facts."""

import re
from collections.abc import Iterator
from typing import NamedTuple, Optional

from my_library.data.lines import Line, read_lines
from my_library.data.sources import FilePath
from my_library.errors import InputError
from my_library.geoquery.spelling import QUOTED
from my_library.geoquery.terms import Compound, Term, parse_term

_PART = re.compile(rf"""{QUOTED}|%.*|/\*|\.(?=\s|%|$)|[^'"%/.]+|.""")
_QUOTED = re.compile(QUOTED)
_RULE = re.compile(rf"""((?>{QUOTED}|[^'"])*?):-(.*)""")
_FOR_PROLOG_ITSELF = re.compile(
    r"\s*:-\s*(dynamic|discontiguous|multifile|module|use_module|set_prolog_flag|style_check)\b"
)
_MAX_LINES = 200


class Clause(NamedTuple):
    """A fact has only a head, and a directive only a body."""

    line: Line
    head: Optional[Compound]
    body: Optional[Term]


def _is_whole(text: str) -> bool:
    bare = _QUOTED.sub("", text).rstrip()
    return bare.endswith(")") and bare.count("(") <= bare.count(")")


def _texts(path: FilePath, encoding: Optional[str]) -> Iterator[Line]:
    """Each clause without its comments and full stop, at the line where it starts."""
    clause: Optional[Line] = None
    comment: Optional[Line] = None
    for line in read_lines(path, encoding=encoding):
        # A line that starts at the margin begins a clause, even if the last lacks its full stop.
        if clause and line.text[:1].isalpha() and _is_whole(clause.text):
            yield clause
            clause = None
        position = 0
        while match := _PART.match(line.text, position):
            part, position = match[0], match.end()
            if comment:
                _, closed, rest = line.text[match.start() :].partition("*/")
                comment, position = None if closed else comment, len(line.text) - len(rest)
            elif part == "/*":
                comment = line
            elif part == "." and not line.text[position : position + 1].strip(" \t%") and clause:
                yield clause
                clause = None
            elif part[0] != "%" and (clause or part.strip()):
                clause = (clause or line)._replace(text=(clause.text if clause else "") + part)
        if clause and line.number - clause.number > _MAX_LINES:
            raise clause.error(f"the clause doesn't end within {_MAX_LINES} lines")
        clause = clause and clause._replace(text=clause.text + " ")
    if comment:
        raise comment.error("the comment is never closed")
    if clause:
        yield clause


def read_clauses(path: FilePath, encoding: Optional[str] = None) -> Iterator[Clause]:
    for line in _texts(path, encoding):
        if _FOR_PROLOG_ITSELF.match(line.text):
            continue
        with line.blamed():
            rule = _RULE.fullmatch(line.text) if ":-" in line.text else None
            head_text, body_text = rule.groups() if rule else (line.text, None)
            head = parse_term(head_text, rename=False) if head_text.strip() else None
            if head is not None and not isinstance(head, Compound):
                raise InputError("expected a fact such as year(jaws, 1975), a rule or a directive")
            body = None if body_text is None else parse_term(f"({body_text})", rename=False)
        yield Clause(line, head, body)
