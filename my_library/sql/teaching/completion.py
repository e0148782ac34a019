"""Completes the last words of a question with names, the user's terms and stored values.

A source has no name and no cell of what is hidden, and these come from nowhere else.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple, Optional

from my_library.errors import InputError
from my_library.sql.database.definitions import resolved
from my_library.sql.database.source import Source
from my_library.sql.question import english
from my_library.sql.schema import name_words
from my_library.sql.values.folding import key_of

_MOST_OFFERS, _MOST_NAMES, _MOST_VALUES = 8, 5, 30
_MOST_WORDS, _FEWEST_LETTERS, _LONGEST_VALUE = 5, 2, 80


class Offer(NamedTuple):
    text: str
    typed: str  # the end of the question, which it takes the place of
    hint: str  # what it is


def _names(source: Source) -> Iterator[tuple[str, str]]:
    """Each with its hint."""
    schema = source.live  # the one that a model has kept may have names that are hidden by now
    for token, synonyms in source.linker.synonyms.items():
        yield from ((each, f"another word for {token.removesuffix('.*')}") for each in synonyms)
    for (token, cell), aliases in source.linker.aliases.items():
        yield from ((each, f"another word for {cell} in {token}") for each in aliases)
    yield from ((name_words(c.name), "your term") for c in schema.columns.values() if c.formula)
    yield from ((name_words(table.rpartition(".")[2]), "table") for table in schema.tables)
    yield from ((name_words(c.name), f"column of {c.table}") for c in schema.columns.values())


def _offers(source: Source, typed: str) -> Iterator[Offer]:
    key = key_of(typed)
    if "completions" not in source.caches:
        source.caches["completions"] = [(key_of(each[0]), *each) for each in _names(source)]
    names = [each for each in source.caches["completions"] if f" {key}" in f" {each[0]}"]
    names.sort(key=lambda each: not each[0].startswith(key))
    hints = {text: hint for _, text, hint in reversed(names)}
    for text in list(dict.fromkeys(text for _, text, _ in names))[:_MOST_NAMES]:
        yield Offer(text, typed, hints[text])
    for token, cell in source.cells.starting(key, _MOST_OFFERS):
        if token in source.schema.columns and len(cell) <= _LONGEST_VALUE:
            yield Offer(" ".join(cell.split()), typed, token)


def _of_column(source: Source, text: str, column: str) -> list[Offer]:
    key, cells = key_of(text), source.cells
    found = [cell for cell, own in cells.of(column).items() if f" {key}" in f" {own}"]
    found += [cell for token, cell in cells.starting(key, 50) if token == column]
    found = sorted(set(found), key=lambda cell: (not key_of(cell).startswith(key), cell))
    return [Offer(cell, text, "") for cell in found[:_MOST_OFFERS]]


def completions(source: Source, text: str, column: Optional[str] = None) -> list[Offer]:
    """Those that continue the most words come first. With a `column`, all of `text` is a value."""
    if column is not None:
        return _of_column(source, text, column) if column in source.schema.columns else []
    starts = [each.start() for each in re.finditer(r"(?<![\w'’])\w", text)]
    found: dict[str, Offer] = {}
    for start in starts[-_MOST_WORDS:] if text[-1:].isalnum() else ():
        typed, key = text[start:], key_of(text[start:])
        if len(key) >= _FEWEST_LETTERS and not set(key.split()) <= english.COMMON_WORDS:
            for offer in _offers(source, typed):
                found.setdefault(offer.text.lower(), offer)
        # Once several words are seen to begin a name, their last alone would only distract.
        if found:
            break
    return [e for e in found.values() if e.text.lower() != e.typed.lower()][:_MOST_OFFERS]


def find_values(source: Source, text: str, column: Optional[str] = None) -> list[dict[str, str]]:
    """The stored values that are these words, have them, start so or are a slip away."""
    token = column and resolved(column, list(source.schema.columns))
    key, cells = key_of(text), source.cells
    if not key:
        raise InputError("give some letters or digits to look for")
    cells.look_up([text])
    found: dict[tuple[str, str], str] = {}
    for match, matches in (
        ("exact", cells.find([key]).get(key, [])),
        ("part", [(token, each.text) for each in _of_column(source, text, token)] if token else []),
        ("part", cells.starting(key, _MOST_VALUES)),
        ("spelling", [each for _, each in cells.near(key, min(len(key) // 4, 3))]),
    ):
        for each in matches:
            if each[0] == token or (not token and each[0] in source.schema.columns):
                found.setdefault(each, match)
    values = [{"column": at, "value": cell, "match": match} for (at, cell), match in found.items()]
    return values[:_MOST_VALUES]
