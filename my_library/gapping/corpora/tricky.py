"""Reads sentences that come with what should be put into them, such as `tricky:fit`.

A line is `[Я] {пью} [чай], а [они] — [сок]. = пьют`. Braces mark the verb, and brackets the other
phrases. `;` parts the words of two gaps, and `|` two right answers. `-` says that the sentence only
looks as if it had a gap there, and `?` that no form of the verb would do. `||` comes
before the clause of a further verb. In `добыча … упала`, the first word goes before the remnant.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from my_library.data import sources
from my_library.data.lines import read_lines
from my_library.errors import InputError
from my_library.gapping.annotation import Annotation, Sentence
from my_library.gapping.corpora.parts import Part, assemble
from my_library.gapping.words import plain

_MARKED = re.compile(r"(\[[^\]]+\]|\{[^}]+\})")
_LOOKALIKE, _UNFILLABLE = "-", "?"
ELLIPSIS = " … "


class Tricky(NamedTuple):
    text: str
    apparent: Annotation  # the gap that it has, or seems to have
    has_gap: bool
    answers: list[list[str]]  # for each gap; none if the sentence must stay as it is

    @property
    def labelled(self) -> Sentence:
        return Sentence(self.text, self.apparent if self.has_gap else Annotation(False))

    def outcome(self, inserted: Sequence[str]) -> str:
        if not inserted:
            return "missed" if self.answers else "rightly_unchanged"
        left = iter(self.answers)
        if not all(any(plain(each) in map(plain, some) for some in left) for each in inserted):
            return "restored_wrongly" if self.answers else "wrongly_changed"
        return "restored_rightly" if len(inserted) == len(self.answers) else "missed"


def _roles(marks: list[str]) -> list[str]:
    verbs = [place for place, mark in enumerate(marks) if mark[0] == "{"]
    if len(verbs) != 1 or len(marks) < 5 or len(marks) % 2 == 0:
        raise InputError("expected a verb in braces, and two or more pairs of phrases in brackets")
    remnants = ["R1", "R2"] * (len(marks) // 2 - 1)
    roles = remnants + ["cR1", "cR2"] if verbs[0] > 2 else ["cR1", "cR2"] + remnants
    return [*roles[: verbs[0]], "cV", *roles[verbs[0] :]]


def _parts(markup: str) -> list[Part]:
    pieces = _MARKED.split(markup)
    parts = [Part("", each) for each in pieces]
    parts[1::2] = map(Part, _roles(pieces[1::2]), (mark[1:-1] for mark in pieces[1::2]))
    return parts


def parse_tricky(line: str) -> Tricky:
    markup, has_answer, answer = line.partition(" = ")
    if not has_answer:
        return Tricky(markup, Annotation(False), False, [])
    text, apparent = assemble([part for each in markup.split("|| ") for part in _parts(each)])
    assert apparent is not None
    if answer in (_LOOKALIKE, _UNFILLABLE):
        return Tricky(text, apparent, answer == _UNFILLABLE, [])
    return Tricky(text, apparent, True, [each.split("|") for each in answer.split(";")])


def read_tricky(name: sources.FilePath) -> list[Tricky]:
    found = []
    for line in read_lines(sources.locate(name)):
        with line.blamed():
            found.append(parse_tricky(line.text.strip()))
    return found
