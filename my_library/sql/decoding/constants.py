"""A value that no word of a question spells is a token. If it is a cell, only its digest is."""

import hashlib
import re
from collections.abc import Sequence

from my_library.sql.database.source import Source
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.values.folding import key_of

_DIGEST = re.compile(r"'#[0-9a-f]{16}'")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def without_cells(source: Source, tokens: Sequence[str]) -> list[str]:
    found = list(tokens)
    for place, token in enumerate(tokens):
        literal, name = slots.split_constant(token) or ("", "")
        text, column = t.unquoted(literal), source.schema.columns.get(name)
        if text and not (column and literal in column.truth):
            matches = source.cells.find([key_of(text)]).get(key_of(text), ())
            if any(cell == text for _, cell in matches):
                found[place] = slots.constant(f"'#{digest(text)}'", column)
    return found


def with_cells(source: Source, tokens: Sequence[str]) -> list[str]:
    """The way back. A cell that the database no longer has stays a digest, and matches nothing."""
    found = list(tokens)
    for place, token in enumerate(tokens):
        literal, name = slots.split_constant(token) or ("", "")
        if _DIGEST.fullmatch(literal):
            cells = (
                c for column in [name, *source.schema.columns] for c in source.cells.of(column)
            )
            if cell := next((each for each in cells if digest(each) == literal[2:-1]), None):
                found[place] = slots.constant(t.string(cell), source.schema.columns.get(name))
    return found
