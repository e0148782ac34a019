"""The fields of a record that tell how its query came from its question."""

import difflib
from collections.abc import Sequence
from typing import Any

from my_library.sql.database.source import Source
from my_library.sql.form import operators, slots
from my_library.sql.form import tree as t
from my_library.sql.question.english import NOT_NAMES
from my_library.sql.question.linking import GUESS, NAME, Mention
from my_library.sql.question.periods import Period
from my_library.sql.schema import DATE, TEXT, TIME, Column, Schema
from my_library.sql.values.folding import key_of


def _is_used(mention: Mention, used: Sequence[Mention]) -> bool:
    """A guess at one word of a name doesn't use the name: Ada Swift isn't Ada Fox."""
    own = [each for each in used if each.start < mention.end and mention.start < each.end]
    if mention.kind != NAME or not own:
        return bool(own)
    texts = [*(e.text for e in own), *(link.cell for e in own for link in e.links.values())]
    return set(key_of(mention.text).split()) <= {*key_of(" ".join(texts)).split(), *NOT_NAMES}


def unused(mentions: Sequence[Mention], used: Sequence[int], start: int = 0) -> list[Mention]:
    """Those before `start` are of earlier questions, and may be dropped."""
    spans = [mentions[index] for index in used]
    values = (each for each in mentions if each.is_value and each.start >= start)
    return [each for each in values if not _is_used(each, spans)]


def links(schema: Schema, tree: t.Node, mentions: Sequence[Mention], start: int) -> dict[str, Any]:
    found: dict[int, dict[str, Any]] = {}
    for index, context in slots.uses(schema, tree):
        mention, column = mentions[index], context.column
        literal = slots.literal_for(schema, mention, context)
        link = {
            "words": mention.text,
            "column": column and column.token,
            "value": t.unquoted(literal) or literal,
        }
        if column and column.kind in (DATE, TIME) and (period := Period.of(mention.date or "")):
            link |= {"from": period.start, "to": period.last}
        found.setdefault(
            index, link | ({"guessed": mention.basis} if mention.kind == GUESS else {})
        )
    fields: dict[str, Any] = {
        "links": [found[index] for index in sorted(found, key=lambda index: mentions[index].start)],
    }
    words = [each.text for each in unused(mentions, list(found), start)]
    return fields | ({"unused_words": words} if words else {})


def unknown_values(source: Source, filled: t.Node) -> list[tuple[Column, str]]:
    """Each text that a column is compared with, and that no column of its sort has."""
    found: dict[tuple[Column, str], None] = {}

    def note(value: t.Node, context: slots.Context) -> t.Node:
        text, column = t.unquoted(value.head), context.column
        if text and column and column.kind == TEXT and not column.formula:
            found[column, text] = None
        return value

    def is_known(own: Column, text: str) -> bool:
        alike = [each for each in source.schema.columns.values() if each.domain == own.domain]
        holders = {token for token, _ in source.cells.find([key_of(text)]).get(key_of(text), ())}
        unread = (e for e in alike if not source.cells.knows_all(e.token) or len(text) > 100)
        return any(e.token in holders for e in alike) or any(
            source.profile.holds(e, text) for e in unread
        )

    inexact = (*operators.MATCHES, *operators.MISMATCHES, t.LT, t.LE, t.GT, t.GE)
    exact = t.rewrite(filled, lambda n: t.Node("") if n.head in inexact else n)
    slots.map_values(source.schema, exact, note)
    return [each for each in found if not is_known(*each)]


def nearest_cells(source: Source, column: Column, text: str) -> list[str]:
    """Only those that are near enough to have been meant."""
    key, cells = key_of(text), source.cells
    known = {each: cell for cell, each in cells.of(column.token).items()}
    found = [cell for _, (token, cell) in cells.near(key, len(key) // 4) if token == column.token]
    found += [cell for token, cell in cells.containing(key) if token == column.token]
    found += [known[each] for each in difflib.get_close_matches(key, known, 3, 0.72)]
    return list(dict.fromkeys(found))[:3]
