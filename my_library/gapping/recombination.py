"""Makes new labelled sentences out of old ones."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.errors import InputError
from my_library.gapping._forms import form_of, without_initial_capital
from my_library.gapping.annotation import ROLES, Annotation, Sentence, Span
from my_library.gapping.restoration import _DASHES, restoration
from my_library.recombination import techniques

__all__ = ["Recombiner"]

_Draw = techniques.Draw[Sentence]

_BARE_GAP = re.compile(rf"(,?)\s*([{_DASHES}]*)\s*")
_GAP_SPELLINGS = (" — ", " – ", " - ", "-", " -", "- ")
_CONNECTOR = re.compile(r"[,;]\s*(?:(?:а|и|но)\s+)?$")


class _Part(NamedTuple):
    role: str  # empty between spans
    text: str


def _parts(sentence: Sentence) -> list[_Part]:
    """Text and spans by turns, so spans have the odd places. Empty if there are none to edit."""
    text, annotation = sentence
    if annotation is None or not (annotation["cV"] and annotation["R1"] and annotation.has_gap):
        return []
    parts, position = [], 0
    spans = sorted((span, role) for role in ROLES for span in annotation[role])
    for (start, end), role in spans:
        if start < position or not text[start:end].strip():
            return []
        parts += [_Part("", text[position:start]), _Part(role, text[start:end])]
        position = end
    return [*parts, _Part("", text[position:])]


def _assemble(parts: Sequence[_Part]) -> Sentence:
    text, roles = "", []
    for role, piece in parts:
        if role:
            roles.append((role, Span(len(text), len(text) + len(piece))))
        text += piece
    return Sentence(text, Annotation.from_roles(roles))


def _opens_sentence(parts: Sequence[_Part], index: int) -> bool:
    return index == 1 and not any(character.isalpha() for character in parts[0].text)


def _places(parts: Sequence[_Part], role: str) -> list[int]:
    return [index for index, part in enumerate(parts) if part.role == role]


def _parallels(parts: Sequence[_Part]) -> list[tuple[int, int]]:
    """The places of each remnant and its correlate."""
    return [
        (correlate, remnant)
        for role in ("R1", "R2")
        for correlate in _places(parts, f"c{role}")[:1]
        for remnant in _places(parts, role)
    ]


class Recombiner:
    """Samples from the labelled sentences that it is given, which must be training data.

    - `swap` replaces a remnant, or it and its correlate, by phrases of the same grammatical form.
    - `dash` drops, adds or respells the dash in a gap.
    - `extend` adds a further pair of remnants.
    - `restore` puts the verb back, which makes a sentence without a gap.
    - `concat-K` joins a sentence and K - 1 others that have no gap.

    Techniques can be joined by `+`: each then works on the output of the one before.
    """

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        labelled = [(each, each.annotation) for each in sentences if each.annotation is not None]
        if not labelled:
            raise InputError("recombination needs labelled sentences")
        self._sentences = [sentence for sentence, _ in labelled]
        gapless = [sentence.text for sentence, label in labelled if not label.has_gap]
        self._gapless = [text for text in gapless if text.endswith((".", "!", "?"))] or gapless
        # By form: single phrases, and correlates with their remnants.
        self._phrases: dict[tuple, list[tuple[str, ...]]] = defaultdict(list)
        for parts in map(_parts, self._sentences):
            for places in _parallels(parts):
                pair = tuple(
                    without_initial_capital(parts[at].text)
                    if _opens_sentence(parts, at)
                    else parts[at].text
                    for at in places
                )
                for phrases in (pair, pair[1:]):
                    self._phrases[tuple(map(form_of, phrases))].append(phrases)

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Sentence]:
        """The same technique and seed always give the same samples."""
        attempts = {
            "swap": self._swap,
            "dash": self._dash,
            "extend": self._extend,
            "restore": self._restore,
        }
        return techniques.sample(technique, count, seed, self._original, attempts, self._concat)

    def _original(self, generator: random.Random) -> Sentence:
        return generator.choice(self._sentences)

    def _others(self, phrases: tuple[str, ...], generator: random.Random) -> tuple[str, ...]:
        """Other phrases with the same forms, or none."""
        others = generator.choice(self._phrases.get(tuple(map(form_of, phrases))) or [()])
        return others if others and others[-1] != phrases[-1] else ()

    def _swap(self, draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        parts = _parts(draw(generator))
        places = generator.choice(_parallels(parts) or [()])[generator.random() < 0.25 :]
        others = self._others(tuple(parts[at].text for at in places), generator)
        for at, other in zip(places, others, strict=False):
            capitalised = other[0].upper() + other[1:]
            parts[at] = _Part(parts[at].role, capitalised if _opens_sentence(parts, at) else other)
        return _assemble(parts) if others else None

    @staticmethod
    def _dash(draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        parts = _parts(draw(generator))
        gaps = {at - 1: _BARE_GAP.fullmatch(parts[at - 1].text) for at in _places(parts, "R2")}
        bare = {at: match for at, match in gaps.items() if match}
        if not bare:
            return None
        drops = any(match[2] for match in bare.values()) and generator.random() < 0.75
        spelling = " " if drops else generator.choice(_GAP_SPELLINGS)
        for at, match in bare.items():
            parts[at] = _Part("", match[1] + spelling)
        return _assemble(parts)

    def _extend(self, draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        parts = _parts(draw(generator))
        first = next(iter(_places(parts, "R1")), None)
        if first is None or first + 2 not in _places(parts, "R2"):
            return None
        before, left, gap, right = parts[first - 1 : first + 3]
        connector = _CONNECTOR.search(before.text)
        new = [self._others((remnant.text,), generator) for remnant in (left, right)]
        if not (connector and all(new) and _BARE_GAP.fullmatch(gap.text)):
            return None
        parts[first - 1 : first] = [
            _Part("", before.text[: connector.start() + 1] + " "),
            _Part("R1", new[0][0]),
            _Part("", gap.text.removeprefix(",")),
            _Part("R2", new[1][0]),
            _Part("", connector[0]),
        ]
        return _assemble(parts)

    @staticmethod
    def _restore(draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        sentence = draw(generator)
        if sentence.annotation is None or not (_parts(sentence) and sentence.annotation["V"]):
            return None
        found = restoration(sentence.text, sentence.annotation)
        return None if found.left_alone else Sentence(found.text, Annotation(False))

    def _concat(self, count: int, draw: _Draw, generator: random.Random) -> Sentence:
        # An annotation has one verb, so only one of the sentences can have a gap.
        if not self._gapless:
            raise InputError("concat recombination needs some sentences without a gap")
        text, annotation = draw(generator)
        assert annotation is not None
        others = generator.choices(self._gapless, k=count - 1)
        place = generator.randrange(count)
        shift = sum(len(other) + 1 for other in others[:place])
        spans = {
            element: tuple(Span(start + shift, end + shift) for start, end in found)
            for element, found in annotation.spans.items()
        }
        joined = " ".join([*others[:place], text, *others[place:]])
        return Sentence(joined, Annotation(annotation.has_gap, spans))
