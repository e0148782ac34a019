"""Tells whether two questions are one in other words, and what a saved one's words mean."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.languages import Question
from my_library.sql.database.source import Source
from my_library.sql.explaining import words
from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.question.english import stem
from my_library.sql.question.linking import PLAIN, Mention

# These change nothing of what is asked, wherever they stand.
_EMPTY_WORDS = """a an the our my we us me i you is are was were be been do does did have has had
there please in for during"""
_EMPTY = set(_EMPTY_WORDS.split())
# These open a question, and say at most what kind of answer is wanted.
COUNT, TOTAL, LISTING = "count", "total", "listing"
_OPENING_WORDS = {
    "": "what whats tell give get can could would how of",
    LISTING: "list show display find which all",
    TOTAL: "total sum much overall",
    COUNT: "many number count",
}
_OPENINGS = {word: kind for kind, some in _OPENING_WORDS.items() for word in some.split()}
FRAMING = _EMPTY | _OPENINGS.keys()


class Gist(NamedTuple):
    """A question without the words that only frame it."""

    kind: str
    words: tuple[str, ...]
    places: tuple[int, ...]  # among its mentions: of those words, and then of its values

    def matches(self, other: "Gist", is_total: bool) -> bool:
        """`is_total` tells whether the query that either asks for is a sum."""
        kinds = {self.kind, other.kind} - {""}
        is_plain = self.kind == other.kind or kinds == {TOTAL if is_total else LISTING}
        is_alike = self.words == other.words and len(self.places) == len(other.places)
        return is_alike and bool(self.words) and is_plain and len(kinds) < 2


def gist(mentions: Sequence[Mention]) -> Gist:
    kinds: set[str] = set()
    own: list[int] = []
    for place, mention in enumerate(mentions):
        word = mention.text.lower()
        following = mentions[place + 1] if place + 1 < len(mentions) else mention
        # The manager of Ada is not the manager Ada.
        is_empty = word in _EMPTY or (word == "of" and (following.kind == PLAIN or following.date))
        if mention.is_value or is_empty:
            continue
        if not own and word in _OPENINGS:
            kinds.add(_OPENINGS[word])
        else:
            own.append(place)
    kind = next((each for each in (COUNT, TOTAL, LISTING) if each in kinds), "")
    values = [place for place, each in enumerate(mentions) if each.is_value]
    return Gist(kind, tuple(stem(mentions[place].text) for place in own), (*own, *values))


def is_total(tree: Node) -> bool:
    return any(each.head == t.SUM for item in tree.under(t.ITEM) for each in t.walk(item))


class Meaning(NamedTuple):
    word: str
    tree: Node  # an expression, or a condition


def _unspoken(source: Source, question: Question, tree: Node) -> tuple[list[Mention], list[Node]]:
    """The words that spell nothing in the query, and the parts of it that no word spells."""
    found = [each for each in words.words_of(source, question, tree) if not each.guessed]
    named = {each.name for each in found}
    left = [
        mention
        for mention in question.links
        if mention.kind == PLAIN and words.is_content(mention.text)
        if mention.text.lower() not in FRAMING and not source.linker.is_ordinary(mention.text)
        if not any(each.start <= mention.start < each.end for each in found)
    ]
    measures = [
        total.children[0] for total in operators.totals(tree) if total.head in (t.SUM, t.AVG)
    ]
    parts = []
    for part in dict.fromkeys([*measures, *tree.under(t.WHERE)]):
        columns = [c for each in t.walk(part) if (c := joins.column_of(source.schema, each))]
        has_slots = any(t.slot_index(each.head) is not None for each in t.walk(part))
        is_join = joins.joined_sources(source.schema, part)
        if columns and not has_slots and not is_join and not named & {c.token for c in columns}:
            parts.append(part)
    return left, parts


def meaning_in(source: Source, question: Question, tree: Node) -> Optional[Meaning]:
    """Where a pair leaves just one word and one part of its query unexplained, those two."""
    left, parts = _unspoken(source, question, tree) if tree.head == t.QUERY else ([], [])
    return Meaning(left[0].text, parts[0]) if len(left) == len(parts) == 1 else None


def with_meaning(
    source: Source, question: Question, tree: Node, meaning: Meaning
) -> Optional[Node]:
    """A reading of another question with that word, changed to give the word that meaning."""
    if tree.head != t.QUERY or any(_is_same(each, meaning.tree) for each in t.walk(tree)):
        return None
    if operators.is_condition(meaning.tree.head):
        return t.query([*tree.children, node(t.WHERE, meaning.tree)])
    parts = _unspoken(source, question, tree)[1]
    measures = [each for each in parts if not operators.is_condition(each.head)]
    if len(measures) == 1:
        return t.replace(tree, {measures[0]: meaning.tree})
    counts = {each for each in operators.totals(tree) if each.head == t.COUNT}
    return t.replace(tree, {counts.pop(): node(t.SUM, meaning.tree)}) if len(counts) == 1 else None


def _is_same(a: Node, b: Node) -> bool:
    return a == b or (a.head == b.head == t.TIMES and a.children == b.children[::-1])
