"""Makes new labelled sentences out of old ones."""

import itertools
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Optional

from my_library.common import techniques
from my_library.errors import InputError
from my_library.gapping.annotation import Annotation, Sentence, Span
from my_library.gapping.corpora import parsed
from my_library.gapping.corpora.parts import (
    CONNECTOR,
    Part,
    assemble,
    capitalised,
    opens_sentence,
    parts_of,
    places_of,
)
from my_library.gapping.corpora.treebanks import Tree
from my_library.gapping.recombination import lookalikes
from my_library.gapping.restoration.changes import restoration
from my_library.gapping.restoration.gaps import DASHES
from my_library.gapping.russian.forms import form_of, without_initial_capital
from my_library.gapping.russian.morphology import likeliest_class
from my_library.gapping.russian.subjects import is_plainly_nominative

_Draw = techniques.Draw[Sentence]

_BARE_GAP = re.compile(rf"(,?)\s*([{DASHES}]*)\s*")
_GAP_SPELLINGS = (" — ", " – ", " - ", "-", " -", "- ")
_SHORT = 120  # characters
_SHORT_ENOUGH_TO_JOIN = 75
_SHARE_WITH_ONE_GAP = 0.2
_LINKS = (", потом ", "; ", "; ", ", ", ", а потом ", ", затем ", ", зато ", ", и ", ", но ", ": ")
_CONNECTORS = (", а ", ", а ", ", ")


def _parallels(parts: Sequence[Part]) -> list[tuple[int, int]]:
    """The places of each remnant and its correlate."""
    return [
        (correlate, remnant)
        for role in ("R1", "R2")
        for correlate in places_of(parts, f"c{role}")[:1]
        for remnant in places_of(parts, role)
    ]


def _inside_a_sentence(parts: Sequence[Part], at: int) -> str:
    return without_initial_capital(parts[at].text) if opens_sentence(parts, at) else parts[at].text


def _uncapitalised(text: str) -> str:
    return without_initial_capital(text) if text.strip() else text


def _without_gap(text: Optional[str]) -> Optional[Sentence]:
    return Sentence(text, Annotation(False)) if text else None


class Recombiner:
    """Samples from the labelled sentences that it is given, which must be training data.

    - `swap` replaces a remnant, or it and its correlate, by phrases of the same grammatical form.
    - `dash` drops, adds or respells the dash in a gap.
    - `extend` adds a further pair of remnants.
    - `restore` puts the verb back, which makes a sentence without a gap.
    - `list`, `define` and `verbless` make look-alikes without a gap: a list, a dash for "to be",
      and two clauses of which neither has a verb.
    - `plain` takes a sentence without a gap from `trees`, and `graft` adds a gap to one.
    - `mirror` moves a gap before its verb, and `misplace` makes a look-alike in which a place
      follows a verb of motion.
    - `extra` takes one of the `extra` sentences, each in turn.
    - `join` makes one sentence of two short ones, of which the second has a gap. So has the first,
      as a rule, and the model then needs `several_verbs`.
    - `coordinate` makes a look-alike of two phrases that each have an attribute, joined by "и".
    - `concat-K` joins a sentence and K - 1 others that have no gap.

    Techniques can be joined by `+`: each then works on the output of the one before.
    """

    def __init__(
        self,
        sentences: Sequence[Sentence],
        trees: Sequence[Tree] = (),
        extra: Sequence[Sentence] = (),
    ) -> None:
        self._extra = extra
        labelled = [(each, each.annotation) for each in sentences if each.annotation is not None]
        if not labelled:
            raise InputError("recombination needs labelled sentences")
        self._sentences = [sentence for sentence, _ in labelled]
        gapless = [sentence.text for sentence, label in labelled if not label.has_gap]
        self._gapless = [text for text in gapless if text.endswith((".", "!", "?"))] or gapless
        # By form: single phrases, and correlates with their remnants.
        self._phrases: dict[tuple, list[tuple[str, ...]]] = defaultdict(list)
        for parts in map(parts_of, self._sentences):
            for places in _parallels(parts):
                pair = tuple(_inside_a_sentence(parts, at) for at in places)
                for phrases in (pair, pair[1:]):
                    self._phrases[tuple(map(form_of, phrases))].append(phrases)
        self._nouns = [
            phrase
            for forms, found in self._phrases.items()
            if len(forms) == 1 and forms[0][:1] == ("nomn",)
            for (phrase,) in found
            if likeliest_class(phrase.split()[-1]) == "NOUN" and is_plainly_nominative(phrase)
        ]
        self._places = [
            phrase
            for forms in ((("в", "loct"),), (("на", "loct"),))
            for (phrase,) in self._phrases.get(forms, ())
            if phrase.replace(" ", "").isalpha() and len(phrase.split()) < 4
        ]
        self._short = [
            parts
            for each in (*self._sentences, *extra)
            if len(each.text) <= _SHORT_ENOUGH_TO_JOIN and (parts := parts_of(each))
            if parts[-2].role == "R2" and parts[-1].text in ("", ".")
        ]
        plain = [tree for tree in trees if tree.tokens and parsed.is_gapless(tree)]
        self._plain = [tree.text for tree in plain]
        self._objects = [(t.text, e) for t in plain for e in parsed.noun_phrases(t, "obj", False)]
        self._attributes = [
            tree.text[start:end]
            for tree in plain
            for start, end in parsed.noun_phrases(tree, "nmod", True)
        ]
        self._clauses = [found for tree in plain if (found := list(parsed.clauses(tree)))]

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Sentence]:
        """The same technique and seed always give the same samples."""
        extra = itertools.cycle(random.Random(str(seed)).sample(self._extra, len(self._extra)))
        attempts = {
            "swap": self._swap,
            "dash": self._dash,
            "extend": self._extend,
            "restore": self._restore,
            "list": self._list,
            "define": self._define,
            "verbless": self._verbless,
            "plain": self._plain_sentence,
            "graft": self._graft,
            "mirror": self._mirror,
            "misplace": self._misplace,
            "join": self._join,
            "coordinate": self._coordinate,
            "extra": lambda *_: next(extra, None),
        }
        return techniques.sample(technique, count, seed, self._original, attempts, self._concat)

    def _original(self, generator: random.Random) -> Sentence:
        return generator.choice(self._sentences)

    def _others(self, phrases: tuple[str, ...], generator: random.Random) -> tuple[str, ...]:
        """Other phrases with the same forms, or none."""
        others = generator.choice(self._phrases.get(tuple(map(form_of, phrases))) or [()])
        return others if others and others[-1] != phrases[-1] else ()

    def _swap(self, draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        parts = parts_of(draw(generator))
        places = generator.choice(_parallels(parts) or [()])
        if generator.random() < 0.25:
            places = places[1:]
        others = self._others(tuple(parts[at].text for at in places), generator)
        for at, other in zip(places, others, strict=False):
            phrase = capitalised(other) if opens_sentence(parts, at) else other
            parts[at] = Part(parts[at].role, phrase)
        return assemble(parts) if others else None

    @staticmethod
    def _dash(draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        parts = parts_of(draw(generator))
        gaps = {at - 1: _BARE_GAP.fullmatch(parts[at - 1].text) for at in places_of(parts, "R2")}
        bare = {at: match for at, match in gaps.items() if match}
        if not bare:
            return None
        drops = any(match[2] for match in bare.values()) and generator.random() < 0.75
        spelling = " " if drops else generator.choice(_GAP_SPELLINGS)
        for at, match in bare.items():
            parts[at] = Part("", match[1] + spelling)
        return assemble(parts)

    def _extend(self, draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        parts = parts_of(draw(generator))
        first = next(iter(places_of(parts, "R1")), None)
        if first is None or first + 2 not in places_of(parts, "R2"):
            return None
        before, left, gap, right = parts[first - 1 : first + 3]
        connector = CONNECTOR.search(before.text)
        new = [self._others((remnant.text,), generator) for remnant in (left, right)]
        if not (connector and all(new) and _BARE_GAP.fullmatch(gap.text)):
            return None
        parts[first - 1 : first] = [
            Part("", before.text[: connector.start() + 1] + " "),
            Part("R1", new[0][0]),
            Part("", gap.text.removeprefix(",")),
            Part("R2", new[1][0]),
            Part("", connector[0]),
        ]
        return assemble(parts)

    @staticmethod
    def _restore(draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        sentence = draw(generator)
        if sentence.annotation is None or not (parts_of(sentence) and sentence.annotation["V"]):
            return None
        found = restoration(sentence.text, sentence.annotation)
        return None if found.left_alone else _without_gap(found.text)

    @staticmethod
    def _mirror(draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        """«Он пьёт чай, а мы — сок» becomes «Он — чай, а мы пьём сок»."""
        text, annotation = sentence = draw(generator)
        parts = parts_of(sentence)
        is_plain = [part.role for part in parts[1::2]] == ["cR1", "cV", "cR2", "R1", "R2"]
        if not (is_plain and parts[2].text == parts[4].text == " " and annotation):
            return None
        if form_of(parts[5].text)[-1:] != ("accs",):
            return None  # «Он — в Туле» is whole as it is
        found = restoration(text, annotation)
        verb = "".join(found.text[start:end] for start, end in found.inserted)
        if not (verb.isalpha() and _BARE_GAP.fullmatch(parts[8].text) and len(text) < _SHORT):
            return None
        left = [Part("R1", parts[1].text), Part("", " — "), Part("R2", parts[5].text)]
        right = [Part("cR1", parts[7].text), parts[2], Part("cV", verb), parts[2]]
        return assemble([parts[0], *left, parts[6], *right, Part("cR2", parts[9].text), parts[10]])

    def _misplace(self, draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        if not self._places:
            return None
        parts = parts_of(draw(generator))
        return _without_gap(lookalikes.as_place(parts, generator.choice(self._places)))

    @staticmethod
    def _list(draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        return _without_gap(lookalikes.as_list(parts_of(draw(generator)), generator))

    def _define(self, draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        if not self._nouns:
            return None
        parts = parts_of(draw(generator))
        return _without_gap(lookalikes.as_definition(parts, generator.choice(self._nouns)))

    @staticmethod
    def _verbless(draw: _Draw, generator: random.Random) -> Optional[Sentence]:
        return _without_gap(lookalikes.without_verb(parts_of(draw(generator))))

    def _plain_sentence(self, _: _Draw, generator: random.Random) -> Optional[Sentence]:
        return _without_gap(generator.choice(self._plain or [""]))

    def _graft(self, _: _Draw, generator: random.Random) -> Optional[Sentence]:
        parts: list[Part] = generator.choice(generator.choice(self._clauses or [[[]]]))
        new = [
            self._others((_inside_a_sentence(parts, at),), generator)
            for role in ("cR1", "cR2")
            for at in places_of(parts, role)
        ]
        if not (new and all(new)):
            return None
        gap = [
            Part("", generator.choice(_CONNECTORS)),
            Part("R1", new[0][0]),
            Part("", " — "),
            Part("R2", new[1][0]),
        ]
        return assemble([*parts[:-1], *gap, parts[-1]])

    def _join(self, _: _Draw, generator: random.Random) -> Optional[Sentence]:
        if not self._short:
            return None
        first, second = (list(generator.choice(self._short)) for _ in range(2))
        at = 1 if opens_sentence(second, 1) else 0
        second[at] = second[at]._replace(text=_uncapitalised(second[at].text))
        first.pop()
        if generator.random() < _SHARE_WITH_ONE_GAP:
            first = [Part("", each.text) for each in first[: places_of(first, "R1")[0] - 1]]
        if not first or second[1].role == "R1":
            return None
        return assemble([*first, Part("", generator.choice(_LINKS)), *second])

    def _coordinate(self, _: _Draw, generator: random.Random) -> Optional[Sentence]:
        """«Он купил дом» becomes «Он купил дом у реки и билеты на поезд»."""
        if not (self._objects and self._attributes):
            return None
        (text, first), (other, second) = generator.choices(self._objects, k=2)
        old, new = generator.choices(self._attributes, k=2)
        added = f" {old} {generator.choice(('и', 'и', 'и', 'или'))} {other[slice(*second)]} {new}"
        joined = text[: first.end] + added + text[first.end :]
        return _without_gap(joined) if len(text) < _SHORT else None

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
