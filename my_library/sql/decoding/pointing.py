"""Reads a question with its schema, for predicting, and with changes to the schema for training."""

import logging
import re
import zlib
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Optional

import numpy as np

from my_library.common.word_vectors import Graph, WordVectors
from my_library.languages import Pair, Question, turns
from my_library.sql.decoding import graph, pointers
from my_library.sql.decoding.guesses import guesses
from my_library.sql.decoding.names import SchemaNames
from my_library.sql.decoding.signs import Context
from my_library.sql.decoding.targets import Targets
from my_library.sql.form import tree as t
from my_library.sql.question import english
from my_library.sql.question.linking import GUESS, NAME, PLAIN, VALUE, Mention, tidy

# Training keeps the names that a query needs, and a draw of others. Half of the time they are
# fewer, which is quicker. Always so, the parser would seldom meet a large schema's look-alikes.
_ASKING, _TRAINING = graph.Budget(tables=12, names=64), graph.Budget(tables=7, names=30)
# A word is taken to ask for a name if it is this like it, and this much less like any other.
_ASKS_FOR, _CLEAR_LEAD = 0.4, 0.15
# As a pair's query, this and some words of its question say that those can't be answered.
_UNANSWERABLE = f"{pointers.MISSING} "
_WORD = re.compile(r"\w+")

logger = logging.getLogger(__name__)


class View(NamedTuple):
    """How a sample sees its database."""

    seed: int = 0
    renamed: Mapping[str, str] = {}
    lacks_a_name: bool = False  # one that its query needs
    last_query: str = ""  # for a follow-up
    changes_subject: bool = False
    origin: Any = None  # the language of another database, which its query is for


class SqlPointing:
    def __init__(
        self, targets: Targets, link_values: bool, reads_turns: bool, is_one_of_many: bool = False
    ) -> None:
        self._targets, self._link_values, self._is_one_of_many = (
            targets,
            link_values,
            is_one_of_many,
        )
        self.reads_turns = reads_turns

    def _question(self, text: str) -> Question:
        return self._targets.question(text, self._link_values)

    def names(self, vectors: WordVectors, renamed: Mapping[str, str]) -> SchemaNames:
        source, key = self._targets.source, ("names", id(vectors), tuple(renamed.items()))
        if key not in source.caches:
            source.caches[key] = SchemaNames(source, vectors, renamed)
        return source.caches[key]

    def _asked(self, text: str, vectors: WordVectors) -> Question:
        if not self._targets.source.schema.columns:
            self._targets.runner.database.engine.version()  # which says that there is no database
        question = self._question(text)
        mentions = [each._replace(fits_any_text=each.kind == VALUE) for each in question.links]
        mentions += guesses(self._targets.source, tidy(text), mentions, vectors)
        return question._replace(links=tuple(mentions))

    def following(self, history: Sequence[Pair], text: str) -> tuple[str, Optional[View]]:
        if not history or not self.reads_turns:
            return text, None
        return turns.joined([each.question for each in history], text), View(
            last_query=history[-1].target
        )

    def words(self, text: str) -> tuple[str, ...]:
        mentions = self._question(text).links
        return tuple(each.text for each in graph.spoken_in(tidy(text), mentions))

    def read(
        self,
        text: str,
        vectors: WordVectors,
        target: Optional[str] = None,
        view: Optional[View] = None,
        is_training: bool = False,
    ) -> tuple[Question, Graph, list[str]]:
        view = view or View()
        question, names = self._asked(text, vectors), self.names(vectors, view.renamed)
        words = graph.read_words(tidy(text), question.links, names)
        noise = np.random.default_rng([zlib.crc32(text.encode(errors="replace")), view.seed])
        removed: list[int] = []
        if view.origin is not None:
            tokens = view.origin.pointing.elsewhere(text, vectors, target, question, words)
        elif view.changes_subject:
            tokens = [pointers.AFRESH]
        else:
            tokens = self._tokens(target, question, warns=is_training and not view.seed)
        if view.lacks_a_name and (lack := _lack(tokens, question, words, names, noise)):
            tokens, removed = lack
            gone = {names.tokens[each] for each in removed}
            mentions = [_without(each, gone) for each in question.links]
            question = question._replace(
                links=tuple(m for m in mentions if m.links or m.kind != GUESS)
            )
            words = graph.read_words(tidy(text), question.links, names)
            if any((t.slot_index(each) or 0) >= len(question.links) for each in tokens):
                tokens = []
        needed = {names.place[each] for each in tokens if each in names.place}
        used = _used_in(view.last_query, names)
        if is_training:
            budget = _ASKING if noise.random() < 0.5 else _TRAINING
            chosen = graph.choose_names(words, names, budget, needed | used, removed, noise)
        else:
            chosen = graph.choose_names(words, names, _ASKING, used, removed)
        kept = [names.tokens[each] for each in chosen]
        places = [words.nodes.index(each) for each in question.links]
        copyable = [(t.slot(index), place) for index, place in enumerate(places)]
        copyable += [(token, len(words.nodes) + place) for place, token in enumerate(kept)]
        found = graph.build(tidy(text), words, names, chosen, vectors)
        own = np.array([found.vectors[place] for place in places])
        likeness, plain = (e[places][:, chosen] for e in (words.likeness, words.plain_likeness))
        texts = [words.texts[each] for each in chosen]
        context = Context(self._targets.source, kept, texts, likeness, plain, own, vectors)
        shown = (*(each.text for each in words.nodes), *kept)
        question = question._replace(
            words=shown, copyable=tuple(copyable), marks=(), context=context
        )
        if self.reads_turns:
            found = graph.with_turns(found, tidy(text), words, [each in used for each in chosen])
        found = graph.with_associations(found, words, names, chosen)
        return question, found, tokens if needed <= set(chosen.tolist()) else []

    def _tokens(self, target: Optional[str], question: Question, warns: bool = False) -> list[str]:
        if not target:
            return []
        if target.startswith(_UNANSWERABLE):
            return _blamed(target.removeprefix(_UNANSWERABLE), question)
        tokens, schema = self._targets.tokens(target, question.links), self._targets.source.schema
        # One database among many mustn't add tokens of its own.
        own = [
            each
            for each in (tokens if self._is_one_of_many else ())
            if each not in pointers.KEYWORDS and t.slot_index(each) is None
            if not pointers.is_pointer(schema, each)
        ]
        if warns and (own or not tokens):
            cause = f"the form has no way to write {own[0][:80]}" if own else "its query can't run"
            logger.warning("%r teaches nothing: %s", question.text, cause)
        return [] if own else tokens

    def elsewhere(
        self, text: str, vectors: WordVectors, target: str, asked: Question, theirs: graph.Words
    ) -> list[str]:
        """The tokens for a question of this database that is `asked` of another."""
        question, names = self._asked(text, vectors), self.names(vectors, {})
        tokens, own = (
            self._tokens(target, question),
            graph.read_words(tidy(text), question.links, names),
        )
        first = next((place for place, each in enumerate(tokens) if each in names.place), None)
        if first is None:
            return []
        token = names.place[tokens[first]]
        for name in (token, names.table_of[token]):
            word = own.nodes[int(own.likeness[:, name].argmax())]
            if word not in asked.links or word.kind != PLAIN:
                continue
            there = theirs.likeness[theirs.nodes.index(word)].max()
            if own.likeness[:, name].max() > _ASKS_FOR > there - 0.05:
                return [*tokens[:first], pointers.MISSING, t.slot(asked.links.index(word))]
        return []

    def unplaced(self, tokens: Sequence[str], question: Question) -> Optional[str]:
        if pointers.MISSING not in tokens:
            return "" if pointers.AFRESH in tokens else None
        index = t.slot_index(tokens[-1])
        return "" if index is None else question.links[index].text

    def starts_afresh(self, first_token: str) -> bool:
        return first_token == pointers.AFRESH

    def insisting(self, question: Question) -> Question:
        return question._replace(context=question.context._replace(may_give_up=False))


def _used_in(query: str, names: SchemaNames) -> set[int]:
    """The tables that some SQL names, and those of their columns that it names too."""
    if not query:
        return set()
    spaced = " ".join(re.findall(_WORD, re.sub("'[^']*'", "", query.lower())))

    def is_said(name: str) -> bool:
        return f" {' '.join(re.findall(_WORD, name.lower()))} " in f" {spaced} "

    tables = {i for i in range(names.table_count) if is_said(names.tokens[i][:-2])}
    columns = enumerate(names.columns)
    return tables | {i for i, c in columns if c and names.table_of[i] in tables and is_said(c.name)}


def _blamed(words: str, question: Question) -> list[str]:
    """The tokens that give up on a question, at the first of these words that isn't common."""
    text = tidy(question.text).lower()
    start = text.rfind(words.lower())
    places = [
        i
        for i, e in enumerate(question.links)
        if start >= 0 and start < e.end and e.start < start + len(words) and e.kind != GUESS
    ]
    places.sort(key=lambda place: question.links[place].text.lower() in english.COMMON_WORDS)
    return [t.QUERY, pointers.MISSING, t.slot(places[0])] if places else []


def _without(mention: Mention, gone: set[str]) -> Mention:
    links = {column: link for column, link in mention.links.items() if column not in gone}
    if mention.kind == VALUE and not links:
        return Mention(PLAIN if mention.text.islower() else NAME, *mention[1:4])
    return mention._replace(links=links)


def _lack(
    tokens: Sequence[str],
    question: Question,
    words: graph.Words,
    names: SchemaNames,
    noise: np.random.Generator,
) -> Optional[tuple[list[str], list[int]]]:
    """Takes away a name that some word asks for. Gives the tokens up to there, and what goes."""
    used = [names.place[each] for each in tokens if each in names.place]
    # Without its column, a value such as "refunded" is a plain word too.
    is_plain = np.array(
        [e.kind == PLAIN or (e.kind == VALUE and e.text.islower()) for e in words.nodes]
    )
    likeness = words.likeness * is_plain[:, None]
    for token in noise.permutation(sorted({*used, *names.table_of[used].tolist()})).tolist():
        place = int(likeness[:, token].argmax())
        is_gone = (names.table_of == token) | (
            likeness[place] > likeness[place, token] - _CLEAR_LEAD
        )
        is_gone |= is_gone[names.table_of]
        if (
            likeness[place, token] > _ASKS_FOR
            and not is_gone[names.table_count :].all()
            and is_gone.mean() < 0.8
        ):
            first = next(
                i
                for i, each in enumerate(tokens)
                if each in names.place and is_gone[names.place[each]]
            )
            slot = t.slot(question.links.index(words.nodes[place]))
            return [*tokens[:first], pointers.MISSING, slot], np.flatnonzero(is_gone).tolist()
    return None
