"""Finds a view's SELECT and a generated column's expression in a stored CREATE statement.

It goes by brackets and quotes alone, so it reads whatever SQLite or DuckDB has accepted.
"""

import re
from collections.abc import Iterator

_TOKEN = re.compile(
    r"""--[^\n]*|/\*.*?(?:\*/|$)|(?:'[^']*')+|(?:"[^"]*")+|(?:`[^`]*`)+|\[[^]]*]|[\w$]+|\S""", re.S
)


def _outermost(text: str) -> Iterator[tuple[str, int]]:
    """Each token with its end. All that is in round brackets is one token."""
    depth = start = 0
    for token in _TOKEN.finditer(text):
        if token[0].startswith(("--", "/*")):
            continue
        start = start if depth else token.start()
        depth += {"(": 1, ")": -1}.get(token[0], 0)
        if not depth:
            yield text[start : token.end()], token.end()


def select_of(create_view: str) -> str:
    ends = (end for token, end in _outermost(create_view) if token.upper() == "AS")
    return create_view[next(ends, len(create_view)) :].strip().removesuffix(";")


def listed_parts(create_table: str) -> list[list[str]]:
    """The tokens of each column's definition, and then of each constraint."""
    body = next((token for token, _ in _outermost(create_table) if token[0] == "("), "()")
    parts: list[list[str]] = [[]]
    for token, _ in _outermost(body[1:-1]):
        if token == ",":
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def generated_in(create_table: str) -> dict[int, str]:
    """The expression of each generated column, by the column's place."""
    return {
        place: after[1:-1].strip()
        for place, tokens in enumerate(listed_parts(create_table))
        for token, after in zip(tokens, tokens[1:], strict=False)
        if token.upper() == "AS" and after[0] == "("
    }
