"""Remembers taught pairs, also for other values. It keeps digests of questions, and no cell."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Optional

from my_library.data import assets
from my_library.errors import InputError
from my_library.languages import Candidate, Pair, Question
from my_library.sql.decoding import constants
from my_library.sql.decoding.constants import digest
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.question.linking import GUESS, Mention
from my_library.sql.values.folding import key_of

_FILE, _FORMAT_VERSION = "sql/taught.json", 1


class _Lesson(NamedTuple):
    tokens: Sequence[str]
    values: str  # the digest of all its question's values
    fixed: Sequence[int]  # the mentions that can't change, since the query has no slot for them
    fixed_values: str


def _outline(mentions: Sequence[Mention]) -> str:
    return digest(" ".join("<>" if each.is_value else key_of(each.text) for each in mentions))


def _values(mentions: Sequence[Mention], places: Sequence[int]) -> str:
    # "Last month" is another month next month.
    return digest(
        repr([mentions[i].date or mentions[i].number or key_of(mentions[i].text) for i in places])
    )


class Memory:
    def __init__(self, language: Any) -> None:
        self._language = language
        self._lessons: dict[str, list[_Lesson]] = {}
        if assets.is_trained(language.folder):
            self._lessons = self._kept()

    def _kept(self) -> dict[str, list[_Lesson]]:
        def build(fields: dict[str, Any]) -> dict[str, list[_Lesson]]:
            return {key: [_Lesson(*each) for each in some] for key, some in fields.items()}

        return assets.read_json(self._language.folder, _FILE, _FORMAT_VERSION, build) or {}

    def save(self) -> None:
        kept = self._kept()
        merged = {k: kept.get(k, []) + self._lessons.get(k, []) for k in kept | self._lessons}
        assets.write_json(self._language.folder, _FILE, _FORMAT_VERSION, merged)
        self._lessons = {}  # or whatever is calibrated next would look too easy

    def add(self, pair: Pair) -> None:
        try:
            mentions = self._language.question(pair.question).links
            tree = self._language.targets.slotted(pair.target, mentions)
        except InputError:
            return
        tokens = slots.to_tokens(tree)
        literals = (slots.split_constant(token) for token in tokens)
        spelt = {key_of(each[0]) for each in literals if each and each[0][0] == "'"}
        places = [index for index, each in enumerate(mentions) if each.is_value]
        fixed = [i for i in places if t.slot(i) not in tokens or key_of(mentions[i].text) in spelt]
        tokens = constants.without_cells(self._language.source, tokens)
        lesson = _Lesson(tokens, _values(mentions, places), fixed, _values(mentions, fixed))
        self._lessons.setdefault(_outline(mentions), []).append(lesson)

    def recall(self, question: Question) -> Optional[Candidate]:
        """Of those that fit, the last to be taught with the same values, or else the last."""
        mentions = [
            each._replace(fits_any_text=False) for each in question.links if each.kind != GUESS
        ]
        values = _values(mentions, [index for index, each in enumerate(mentions) if each.is_value])
        source, lessons = self._language.source, self._lessons.get(_outline(mentions), [])
        for lesson in reversed(sorted(lessons, key=lambda each: each.values == values)):  # noqa: C413
            tree = slots.from_tokens(constants.with_cells(source, lesson.tokens), len(mentions))
            if lesson.values == values:
                return self._language.candidate_of(tree, question, corrects=False)
            uses = slots.uses(source.schema, tree)
            is_known = all(
                mentions[i].kind != "name" or not self._is_guessed(question, i) for i, _ in uses
            )
            fit = all(slots.fits(source.schema, mentions[i], c.column) for i, c in uses)
            if fit and is_known and lesson.fixed_values == _values(mentions, lesson.fixed):
                return self._language.candidate_of(tree, question)
        return None

    @staticmethod
    def _is_guessed(question: Question, index: int) -> bool:
        """Then the parser, which can mend a slip, does better."""
        start, end = question.links[index][1:3]
        return any(e.kind == GUESS and e.start < end and start < e.end for e in question.links)
