"""A labelled sentence as its spans and the text between them, which can be edited."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from my_library.gapping.annotation import ROLES, Annotation, Sentence, Span

CONNECTOR = re.compile(r"[,;]\s*(?:(?:а|и|но)\s+)?$")


class Part(NamedTuple):
    role: str  # empty between spans
    text: str


def cut(text: str, spans: Iterable[tuple[Span, str]]) -> list[Part]:
    """Text and spans by turns, so spans have the odd places. Empty if any overlap or are blank."""
    parts, position = [], 0
    for (start, end), role in sorted(spans):
        if start < position or not text[start:end].strip():
            return []
        parts += [Part("", text[position:start]), Part(role, text[start:end])]
        position = end
    return [*parts, Part("", text[position:])]


def parts_of(sentence: Sentence) -> list[Part]:
    """Empty if it has no gap to edit."""
    text, annotation = sentence
    if annotation is None or not (annotation["cV"] and annotation["R1"] and annotation.has_gap):
        return []
    return cut(text, ((span, role) for role in ROLES for span in annotation[role]))


def assemble(parts: Sequence[Part]) -> Sentence:
    text, roles = "", []
    for role, piece in parts:
        if role:
            roles.append((role, Span(len(text), len(text) + len(piece))))
        text += piece
    return Sentence(text, Annotation.from_roles(roles))


def opens_sentence(parts: Sequence[Part], index: int) -> bool:
    return index == 1 and not any(character.isalpha() for character in parts[0].text)


def places_of(parts: Sequence[Part], role: str) -> list[int]:
    return [index for index, part in enumerate(parts) if part.role == role]


def capitalised(phrase: str) -> str:
    return phrase[0].upper() + phrase[1:]
