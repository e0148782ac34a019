"""Finds the name in a question that the data lacks, and the stored values that it is close to."""

from collections.abc import Collection, Iterator, Sequence
from typing import Optional

from my_library.languages.workbench import Slip
from my_library.sql.database.source import Source
from my_library.sql.explaining import fields
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.question.linking import NAME, PLAIN, Mention
from my_library.sql.schema import Column
from my_library.sql.values.folding import key_of

_MOST_NEAREST, _LETTERS_PER_SLIP = 3, 4


def _near(source: Source, text: str) -> list[str]:
    key = key_of(text)
    found = source.cells.near(key, len(key) // _LETTERS_PER_SLIP)
    return [cell for slips, (token, cell) in found if slips and token in source.schema.columns]


def _slips(
    source: Source,
    tree: t.Node,
    mentions: Sequence[Mention],
    unknown: Sequence[tuple[Column, str]],
    left_out: Collection[str],
) -> Iterator[Slip]:
    for column, text in unknown:
        for each in (e for e in mentions if key_of(e.text) == key_of(text) and not e.links):
            nearest = fields.nearest_cells(source, column, text) or _near(source, text)
            if nearest or each.kind == NAME:
                yield Slip(each.text, nearest, is_name=True)
    for index, context in slots.uses(source.schema, tree):
        if (mention := mentions[index]).basis == "spelling":
            cells = [link.cell for link in mention.links.values()]
            yield Slip(mention.text, cells + _near(source, mention.text), is_name=True)
        elif mention.kind == NAME and context.column and _near(source, mention.text):
            yield Slip(mention.text, _near(source, mention.text), is_name=True)
    left = {each.lower() for each in left_out}
    for each in (e for e in mentions if e.kind in (NAME, PLAIN) and e.text.lower() in left):
        if nearest := _near(source, each.text):
            yield Slip(each.text, nearest, each.kind == NAME)


def slip_in(
    source: Source,
    tree: t.Node,
    mentions: Sequence[Mention],
    unknown: Sequence[tuple[Column, str]],
    left_out: Collection[str],
    start: int,
) -> Optional[Slip]:
    """`unknown` are the query's values that no column has, and `left_out` words that it ignores.

    The mentions before `start` are of earlier questions, which can no longer be mended.
    """
    own = {each.text for each in mentions if each.start >= start}
    slips = _slips(source, tree, mentions, unknown, left_out)
    found = next((each for each in slips if each.words in own), None)
    return found and found._replace(nearest=list(dict.fromkeys(found.nearest))[:_MOST_NEAREST])
