"""What a model is given for a question."""

from collections import UserDict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.common.pieces import Input, PieceSplitter
from my_library.common.word_vectors import Graph, WordVectors
from my_library.languages import Language
from my_library.languages.words import SEPARATOR

# Marks a word piece that continues a token.
JOINER = "##"


class _Metadata(UserDict):
    def to_json(self) -> dict[str, Any]:
        """For the file of predictions that AllenNLP's `evaluate` writes."""
        return {name: self[name] for name in ("question", "words", "gold") if name in self}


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
    metadata: Any = _Metadata(question=text, asked=asked, words=asked.words, copyable=copyable)
    return Input(pieces, marks, positions, metadata | {"in_pieces": in_pieces})


class GraphInput(NamedTuple):
    graph: Graph
    positions: list[int]  # the node of each thing that can be copied
    metadata: dict[str, Any]


def read_graph(
    text: str, language: Language, vectors: WordVectors, *lesson: Any
) -> tuple[GraphInput, list[str]]:
    """With the tokens of a target, if `lesson` has one for `Pointing.read`."""
    assert language.pointing is not None
    asked, graph, tokens = language.pointing.read(text, vectors, *lesson)
    copyable, positions = map(list, zip(*asked.copyable, strict=True))
    metadata: Any = _Metadata(question=text, asked=asked, words=asked.words, copyable=copyable)
    return GraphInput(graph, positions, metadata | {"in_pieces": False}), tokens
