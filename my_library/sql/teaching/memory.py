"""Remembers taught pairs, also for other values.

What a model keeps of the pairs that it was trained on has digests of their questions, and no cell.
The pairs in the user's file of examples also serve their questions in other words.
"""

import datetime
import itertools
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Optional

from my_library.data import assets
from my_library.errors import InputError
from my_library.languages import Pair, Question
from my_library.sql.candidate import SqlCandidate
from my_library.sql.database.connection import remember
from my_library.sql.database.source import Source
from my_library.sql.decoding import constants
from my_library.sql.decoding.constants import digest
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.passes import order
from my_library.sql.question.linking import GUESS, NAME, PLAIN, Mention
from my_library.sql.teaching import generalising, rewording
from my_library.sql.teaching.lessons import Lesson, lesson_of, names_for
from my_library.sql.teaching.opened import Opened
from my_library.sql.teaching.saved import Saved, SavedPairs, stems
from my_library.sql.values.folding import key_of

_FILE, _FORMAT_VERSION = "sql/taught.json", 2
# A saved pair is read only once a question is like it, but for the latest few, which are checked.
_CHECKED_AT_FIRST, _MOST_READ, _MOST_OF_A_SHAPE = 100, 30, 3
_LITERAL = re.compile(r"'(?:[^']|'')*'|\b\d+")
# This ends a query of the parser's own, which is saved without the corrections of that day.
TO_CORRECT = "/* with corrections */"
# Whoever saved a query has settled what it means, and whoever wrote one also what it shows.
_MEANT = tuple(each.__name__ for each in order.MEANING)
_SETTLED = (*_MEANT, "ties", *(each.__name__ for each in order.PRESENTATION))


class _Kept(NamedTuple):
    """A lesson as a model keeps it."""

    tokens: Sequence[str]
    values: str  # the digest of all its question's values
    fixed: Sequence[int]
    fixed_values: str
    names: Sequence[str] = ()
    is_judged: bool = False  # in the first format, `fixed` has only the values that have no slot


def _outline(mentions: Sequence[Mention]) -> str:
    return digest(" ".join("<>" if each.is_value else key_of(each.text) for each in mentions))


def _values(mentions: Sequence[Mention], places: Optional[Sequence[int]] = None) -> str:
    own = [e for e in mentions if e.is_value] if places is None else [mentions[i] for i in places]
    # "Last month" is another month next month.
    return digest(repr([each.date or each.number or key_of(each.text) for each in own]))


def _spoken(question: Question) -> list[Mention]:
    return [each._replace(fits_any_text=False) for each in question.links if each.kind != GUESS]


def _fits(source: Source, tree: t.Node, question: Question) -> bool:
    """Of a name that may be a slip, the parser makes more, since it can mend one."""
    mentions, guesses = _spoken(question), [each for each in question.links if each.kind == GUESS]

    def is_slip(mention: Mention) -> bool:
        is_guessed = any(e.start < mention.end and mention.start < e.end for e in guesses)
        return mention.kind == NAME and is_guessed

    return all(
        not is_slip(mentions[index]) and slots.fits(source.schema, mentions[index], at.column)
        for index, at in slots.uses(source.schema, tree)
    )


def _places(lesson: Lesson, mentions: Sequence[Mention]) -> Optional[Mapping[int, int]]:
    """If it is the same question, the place in it of each of the lesson's mentions that counts."""
    if _outline(lesson.mentions) == _outline(mentions):
        return {place: place for place in range(len(mentions))}
    own, other = rewording.gist(lesson.mentions), rewording.gist(mentions)
    if lesson.tree is None or not own.matches(other, rewording.is_total(lesson.tree)):
        return None
    places = dict(zip(own.places, other.places, strict=True))
    used = {t.slot_index(each.head) for each in t.walk(lesson.tree)} - {None}
    return places if used <= places.keys() else None


def _moved(tree: t.Node, places: Mapping[int, int]) -> t.Node:
    heads = {t.slot(old): t.slot(new) for old, new in places.items()}
    return t.rewrite(tree, lambda each: each._replace(head=heads.get(each.head, each.head)))


class Memory:
    def __init__(self, language: Opened, examples: Optional[str] = None) -> None:
        self._language = language
        self._lessons = self._kept() if assets.is_trained(language.folder) else {}
        self.saved = SavedPairs(examples)
        latest = [(e.line, e.query) for e in list(self.saved)[-_CHECKED_AT_FIRST:] if e.line]
        if latest and language.targets.runner.executes:
            language.files.check_gold(latest)

    def _kept(self) -> dict[str, list[_Kept]]:
        def build(fields: dict[str, Any]) -> dict[str, list[_Kept]]:
            return {key: [_Kept(*each) for each in some] for key, some in fields.items()}

        return assets.read_json(self._language.folder, _FILE, _FORMAT_VERSION, build) or {}

    def save(self) -> None:
        assert self._language.folder is not None
        kept = self._kept()
        merged = {k: kept.get(k, []) + self._lessons.get(k, []) for k in kept | self._lessons}
        assets.write_json(self._language.folder, _FILE, _FORMAT_VERSION, merged)
        self._lessons = {}  # or whatever is calibrated next would look too easy

    def add(self, pair: Pair) -> None:
        """For a model to keep."""
        with suppress(InputError):
            mentions, tree, fixed, names = self.lesson(*pair[:2])
            if tree is not None:
                source = self._language.targets.source
                tokens = constants.without_cells(source, slots.to_tokens(tree))
                kept = _Kept(
                    tokens, _values(mentions), fixed, _values(mentions, fixed), names, True
                )
                self._lessons.setdefault(_outline(mentions), []).append(kept)

    def lesson(self, question: str, query: str) -> Lesson:
        source = self._language.current_source()
        kept = source.caches.setdefault("lessons", {})
        key = (question, query, source.version, datetime.date.today())
        if key not in kept:
            asked = self._language.question(question)
            remember(kept, key, lesson_of(self._language.targets, asked, query))
        return kept[key]

    def _corrected(
        self, tree: t.Node, question: Question, names: Sequence[str], is_own: bool = False
    ) -> SqlCandidate:
        skipped = self._language.passes_skipped
        skipped = None if skipped is None else (*skipped, *(_MEANT if is_own else _SETTLED))
        return SqlCandidate(self._language.targets, tree, question, skipped=skipped, names=names)

    def _from_training(self, question: Question) -> Iterator[tuple[bool, SqlCandidate]]:
        """Each with whether its values are the same."""
        mentions, targets = _spoken(question), self._language.targets
        for kept in reversed(self._lessons.get(_outline(mentions), [])):
            tokens = constants.with_cells(targets.source, kept.tokens)
            tree, names = slots.from_tokens(tokens, len(mentions)), names_for(kept.names, mentions)
            if kept.values == _values(mentions):
                yield True, SqlCandidate(targets, tree, question, names=names)
            elif (
                kept.fixed_values == _values(mentions, kept.fixed)
                and (kept.is_judged or generalising.is_beyond_doubt(tree))
                and _fits(targets.source, tree, question)
            ):
                yield False, self._corrected(tree, question, names)

    def _like(self, question: Question) -> Iterator[Saved]:
        """The saved pairs that may be this question, the likeliest first."""
        mentions, own = _spoken(question), stems(question.text)
        found = rewording.gist(mentions)
        needed = [mentions[place].text for place in found.places[: len(found.words)]]
        values = stems(" ".join(each.text for each in mentions if each.is_value))
        having = self.saved.having(needed)
        having.sort(key=lambda e: (not values <= e.stems, len(e.stems - own - rewording.FRAMING)))
        seen: Counter[str] = Counter()
        for each in filter(None, [self.saved.get(question.text), *having]):
            seen[shape := _LITERAL.sub("", each.query)] += 1
            if seen[shape] <= _MOST_OF_A_SHAPE:
                yield each

    def _from_saved(self, question: Question) -> Iterator[tuple[bool, bool, SqlCandidate]]:
        """Each with whether its words are the same, and whether its values are."""
        mentions, source = _spoken(question), self._language.targets.source
        for saved in itertools.islice(self._like(question), _MOST_READ):
            try:
                lesson = self.lesson(saved.question, saved.query)
            except InputError:
                continue
            if (places := _places(lesson, mentions)) is None:
                continue
            is_same = _values(lesson.mentions) == _values(mentions)
            fixed = [places[place] for place in lesson.fixed]
            is_own = lesson.tree is not None and saved.query.endswith(TO_CORRECT)
            if is_same and not is_own:
                candidate = self._language.candidate_of(saved.query, question)
            elif lesson.tree and _values(lesson.mentions, lesson.fixed) == _values(mentions, fixed):
                tree = _moved(lesson.tree, places)
                if not (is_same or _fits(source, tree, question)):
                    continue
                in_place = [mentions[places.get(i, 0)] for i in range(len(lesson.mentions))]
                names = names_for(lesson.names, in_place)
                candidate = self._corrected(tree, question, names, is_own)
            else:
                continue
            is_as_worded = _outline(lesson.mentions) == _outline(mentions)
            if not is_as_worded:
                candidate.written.context.note(
                    f'This follows the saved question "{saved.question}"'
                )
            yield is_as_worded, is_same, candidate

    def recall(self, question: Question) -> Optional[SqlCandidate]:
        """One with the same words comes first, then one with the same values, then the latest."""
        trained = ((True, *each) for each in self._from_training(question))
        best = None
        for found in itertools.chain(self._from_saved(question), trained):
            if all(found[:2]):
                return found[2]
            best = max(best or found, found, key=lambda each: each[:2])
        return best[2] if best else None

    def meanings(self, question: Question) -> Iterator[tuple[rewording.Meaning, str]]:
        """What saved pairs take the question's own words to mean, each with the pair's question."""
        source = self._language.targets.source
        for mention in question.links:
            if mention.kind != PLAIN or source.linker.is_ordinary(mention.text):
                continue
            for saved in self.saved.having([mention.text])[:_MOST_OF_A_SHAPE]:
                with suppress(InputError):
                    tree = self.lesson(saved.question, saved.query).tree
                    asked = self._language.question(saved.question)
                    meaning = tree and rewording.meaning_in(source, asked, tree)
                    if meaning and stems(meaning.word) == stems(mention.text):
                        yield meaning._replace(word=mention.text), saved.question
