"""What a model is given for a question, or for a Russian sentence."""

import itertools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError
from my_library.gapping.words import Word, split_words
from my_library.inference.pieces import Pieces, PieceSplitter
from my_library.io.lines import MAX_LINE_LENGTH
from my_library.languages import Language
from my_library.languages.words import SEPARATOR

# Marks a word piece that continues a token.
JOINER = "##"
# From here on come arrows, emoji and private-use characters.
_FIRST_PICTOGRAPH = "\u2190"


class Input(NamedTuple):
    pieces: Pieces
    marks: list[Optional[str]]  # for each piece
    positions: list[int]  # the piece of each thing that can be copied, or of each word
    metadata: dict[str, Any]


def join_pieces(pieces: Sequence[str]) -> list[str]:
    return " ".join(pieces).replace(f" {JOINER}", "").split()


def units_of(token: str, splitter: PieceSplitter, in_pieces: bool) -> list[str]:
    """What the decoder writes a token as."""
    if not in_pieces or token == SEPARATOR:
        return [token]
    first, *rest = splitter.spell(token)
    return [first, *(JOINER + piece for piece in rest)]


def extended_id(token: str, known: Mapping[str, int], copyable: Sequence[str]) -> int:
    """For a token that is known or can be copied. The second kind come after the vocabulary."""
    return known[token] if token in known else len(known) + copyable.index(token)


def read_question(text: str, language: Language, splitter: PieceSplitter, in_pieces: bool) -> Input:
    asked, separator = language.question(text), splitter.separator or SEPARATOR
    pieces = splitter.split([separator if word == SEPARATOR else word for word in asked.words])
    marks: list[Optional[str]] = [None] * len(pieces.texts)
    for (start, end), mark in zip(pieces.word_spans, asked.marks, strict=False):
        marks[start:end] = [mark or None] * (end - start)
    copyable, positions = [], []
    for copied, word in asked.copyable:
        units, (start, end) = units_of(copied, splitter, in_pieces), pieces.word_spans[word]
        copyable += units
        positions += [min(start + offset, end - 1) for offset in range(len(units))]
    metadata = {"question": text, "asked": asked, "words": asked.words, "copyable": copyable}
    return Input(pieces, marks, positions, metadata | {"in_pieces": in_pieces})


def _is_glued(before: Word, word: Word) -> bool:
    # BERT would make one unknown piece of a pictograph and the word that it touches.
    return before.end == word.start and max(before.form[-1], word.form[0]) < _FIRST_PICTOGRAPH


def read_sentence(text: str, splitter: PieceSplitter) -> Input:
    if len(text) > MAX_LINE_LENGTH:
        raise InputError(f"the text is over the limit of {MAX_LINE_LENGTH:,} characters")
    words = split_words(text)
    if not words:
        raise InputError("the text is empty")
    glued = [False, *itertools.starmap(_is_glued, itertools.pairwise(words))]
    pieces = splitter.split([word.form for word in words], glued)
    metadata = {"text": text, "words": words, "word_spans": pieces.word_spans}
    starts = [start for start, _ in pieces.word_spans]
    return Input(pieces, [None] * len(pieces.texts), starts, metadata)
