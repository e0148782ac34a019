"""Gaps whose right filling is known, for a judge to learn from.

A treebank gives them for nothing: its verbs are in the right form for their subjects, its clauses
with one verb can be made into a gap, and its clauses with none only look like one.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.gapping.annotation import Annotation, Sentence
from my_library.gapping.corpora.parsed import Clause, is_gapless, simple_clauses
from my_library.gapping.corpora.parts import Part, assemble, capitalised
from my_library.gapping.corpora.treebanks import Tree
from my_library.gapping.corpora.tricky import Tricky
from my_library.gapping.restoration.gaps import Gap, gaps_in
from my_library.gapping.russian.morphology import parse_word

_PRONOUNS = {
    "он": ("sing", "3per", "masc"),
    "она": ("sing", "3per", "femn"),
    "они": ("plur", "3per", None),
    "мы": ("plur", "1per", None),
}
_ADVERBS = (("там", "тут"), ("утром", "вечером"), ("сначала", "потом"))
_MOST_CHARACTERS = 120


class Lesson(NamedTuple):
    gap: Gap
    answers: Sequence[str] = ()  # the right wordings, if they are known
    verb: Optional[str] = None  # the right form, if that alone is known
    should_fill: Optional[bool] = None


def _gap_in(*phrases: tuple[str, str]) -> Gap:
    """Given the roles and texts of two clauses' phrases, in order."""
    parts: list[Part] = []
    for role, text in phrases:
        space = {"R1": ", а ", "R2": " — "}.get(role, " ") if parts else ""
        parts += [Part("", space), Part(role, text if parts else capitalised(text))]
    text, annotation = assemble([*parts, Part("", ".")])
    assert annotation is not None
    return gaps_in(text, annotation)[0]


def _for_pronoun(verb: str, pronoun: str) -> Optional[str]:
    reading = next((each for each in parse_word(verb) if {"VERB", "indc"} in each.tag), None)
    number, person, gender = _PRONOUNS[pronoun]
    wanted = {number, person if reading and reading.tag.person else gender} - {None}
    inflected = reading and reading.inflect(wanted)
    return inflected.word if inflected else None


def _of_forms(clauses: Sequence[Clause], generator: random.Random) -> Iterator[Lesson]:
    objects = [each.object for each in clauses if each.object]
    for clause in (each for each in clauses if each.verb):
        pronoun, (old, new) = generator.choice(list(_PRONOUNS)), generator.choice(_ADVERBS)
        verb = _for_pronoun(clause.verb, pronoun)
        if verb and clause.subject and clause.subject not in ("я", "ты"):
            if clause.subject_follows:
                phrases = [("cR1", old), ("cV", verb), ("cR2", pronoun)]
                phrases += [("R1", new), ("R2", clause.subject)]
            else:
                phrases = [("cR1", pronoun), ("cV", verb), ("cR2", old)]
                phrases += [("R1", clause.subject), ("R2", new)]
            yield Lesson(_gap_in(*phrases), verb=clause.verb)
        if clause.object:
            # With a new object and no new subject, the verb stays as it is.
            phrases = [("cR1", old), ("", clause.subject)] if clause.subject else [("cR1", old)]
            phrases += [("cV", clause.verb), ("cR2", clause.object)]
            phrases += [("R1", new), ("R2", generator.choice(objects))]
            yield Lesson(_gap_in(*phrases), verb=clause.verb)


def _of_fit(clauses: Sequence[Clause], generator: random.Random) -> Iterator[Lesson]:
    whole = [each for each in clauses if each.subject and each.complement]
    alike = defaultdict(list)
    for each in whole:
        alike[each.lemma, each.relation].append(each)
    verbal = [each for each in whole if each.verb]
    for second in whole if verbal else ():
        others = alike[second.lemma, second.relation] if second.verb else verbal
        first = generator.choice(others)
        if first.subject != second.subject and first.complement != second.complement:
            phrases = [("cR1", first.subject), ("cV", first.verb), ("cR2", first.complement)]
            gap = _gap_in(*phrases, ("R1", second.subject), ("R2", second.complement))
            yield Lesson(gap, should_fill=bool(second.verb))


def _some(lessons: Sequence[Lesson], count: int, generator: random.Random) -> list[Lesson]:
    short = [each for each in lessons if len(each.gap.text) <= _MOST_CHARACTERS]
    return generator.sample(short, min(count, len(short)))


def lessons_of_finds(sentences: Sequence[Tricky], found: Sequence[Annotation]) -> list[Lesson]:
    """From the gaps that a tagger finds in sentences which have answers, and no spans."""
    lessons = []
    for sentence, annotation in zip(sentences, found, strict=True):
        gaps = gaps_in(sentence.text, annotation)
        if not sentence.answers:
            lessons += [Lesson(gap, should_fill=False) for gap in gaps]
        elif len(gaps) == len(sentence.answers):
            pairs = zip(gaps, sentence.answers, strict=True)
            lessons += [
                Lesson(gap, [e.rstrip(",") for e in right], should_fill=True)
                for gap, right in pairs
            ]
    return lessons


def lessons_from(
    sentences: Sequence[Sentence], trees: Sequence[Tree], tricky: Sequence[Tricky], most: int
) -> list[Lesson]:
    """All of `tricky`, and `most` of each kind from the corpus's true gaps and from the trees."""
    generator = random.Random(0)
    clauses = [
        c for tree in trees if tree.tokens and is_gapless(tree) for c in simple_clauses(tree)
    ]
    true = [
        Lesson(gap, should_fill=True)
        for text, annotation in sentences
        if annotation and annotation["V"] and len(text) <= _MOST_CHARACTERS
        for gap in gaps_in(text, annotation)
    ]
    lessons = _some(true, most, generator)
    lessons += _some(list(_of_fit(clauses, generator)), most, generator)
    # One of these takes the model a third of the time.
    lessons += _some(list(_of_forms(clauses, generator)), 3 * most, generator)
    for text, apparent, _, answers in tricky:
        for place, gap in enumerate(gaps_in(text, apparent)):
            right = [each.rstrip(",") for each in answers[place]] if answers else []
            lessons.append(Lesson(gap, right, should_fill=bool(right)))
    return [each for each in lessons if each.gap.agreement.forms]
