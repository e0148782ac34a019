"""Makes new pairs from a user's pairs, their database's values and its schema."""

import functools
import random
import re
from collections.abc import Mapping, Sequence
from typing import Any, Optional

from my_library.common import techniques
from my_library.errors import InputError
from my_library.languages import Language, spans
from my_library.languages.recombination import Pair, PairRecombiner
from my_library.sql.decoding.grammar import standard_tokens
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import node
from my_library.sql.question.linking import Mention, Naming, tidy
from my_library.sql.schema import TEXT, plural, singular
from my_library.sql.synthesis import english
from my_library.sql.synthesis.conditions import Conditions
from my_library.sql.synthesis.drafts import MARKER, Draft, Values, slots_in
from my_library.sql.synthesis.english import Phrasing
from my_library.sql.synthesis.measures import Measures
from my_library.sql.synthesis.phrases import Frame, Habits, noun_phrase
from my_library.sql.synthesis.questions import Questions

_Draw = techniques.Draw[Draft]
_OPPOSITES = {t.MOST: t.LEAST, t.MAX: t.MIN, t.DESCENDING: t.ASCENDING, t.GT: t.LT}
_OPPOSITES |= {opposite: head for head, opposite in _OPPOSITES.items()}
_GROUPS = {phrasing: group for group in english.REWORDINGS for phrasing in group}
_REWORDABLE = re.compile(
    "|".join(rf"\b{wording}\b" for wording in sorted(_GROUPS, key=len, reverse=True)), re.I
)
_MAX_NESTED_TOKENS = 50
_SHARE_OF_MEASURES = 0.45


class SqlRecombiner(PairRecombiner):
    def __init__(
        self, language: Any, pairs: Sequence[Pair], phrasing: Optional[Phrasing] = None
    ) -> None:
        """`phrasing` is what its things are called, if that is known beyond their names."""
        pairs = [pair for pair in pairs if language.runner.prepares(pair.target)]
        source = self._source = language.current_source()
        schema = self._schema = source.schema
        self._language, self._linker = language, source.linker
        self._of_trees = Language.recombiner(language, pairs)
        self._values = Values(source)
        self._values.may_guess = language.pointing is not None
        self._tokens = set(standard_tokens(schema))
        self._drafts = []
        for pair in pairs:
            mentions, tree = self._analyse(pair)
            self._tokens.update(slots.to_tokens(tree))
            if not MARKER.search(pair.question):
                self._drafts.append(self._values.draft(tidy(pair.question), mentions, tree))
        self._habits = Habits(schema, self._drafts, self._namings)
        phrasing = phrasing or Phrasing(source.linker.names)
        self._conditions = Conditions(schema, phrasing, self._values, self._habits)
        self._questions, self._measures = Questions(self._conditions), Measures(self._conditions)
        self._own_values = len(self._values.mentions)
        self._nestable: dict[str, list[Draft]] = {}
        for text, tree in self._drafts:
            items, words = tree.under(t.ITEM), noun_phrase(text)
            column = schema.columns.get(items[0].head) if len(items) == 1 else None
            if words and column and column.kind == TEXT and len(tree.children) > 1:
                self._nestable.setdefault(column.domain, []).append(Draft(words, tree))

    def _analyse(self, pair: Pair) -> tuple[Sequence[Mention], t.Node]:
        mentions = self._language.question(pair.question).links
        return mentions, self._language.targets.slotted(pair.target, mentions)

    def _namings(self, text: str) -> list[Naming]:
        return self._linker.namings(text, self._linker.mentions(text, self._source.cells))

    def sample(self, technique: str, count: int, seed: object = 0) -> list[Pair]:
        attempts: Mapping[str, Any] = {
            "value": lambda draw, generator: self._values.swapped(draw(generator), generator),
            "condition": self._condition,
            "subquery": self._subquery,
            "opposite": self._opposite,
            "schema": self._from_schema,
            "wording": self._reworded,
            **{name: functools.partial(self._with_spans, name) for name in spans.TECHNIQUES},
        }
        draw = techniques.chain(technique, self._draft, attempts)
        generator = random.Random(f"{technique} {seed}")

        def attempt() -> Optional[Pair]:
            del self._values.mentions[self._own_values :]
            return self._finish(draw(generator))

        return [techniques.retry(technique, attempt) for _ in range(count)]

    def _draft(self, generator: random.Random) -> Draft:
        if not self._drafts:
            raise InputError("recombination needs examples")
        return generator.choice(self._drafts)

    def _with_spans(self, technique: str, draw: _Draw, generator: random.Random) -> Draft:
        (pair,) = self._of_trees.sample(technique, 1, generator.random())
        return self._values.draft(tidy(pair.question), *self._analyse(pair))

    def _finish(self, draft: Draft) -> Optional[Pair]:
        """Nothing, unless the decoder could write the query from the question."""
        question, tree = self._values.finish(draft)
        pair = Pair(question, self._language.targets.sql(tree))
        try:
            if self._values.may_guess:
                # It can write any query but a whole one, whatever the pairs have.
                return (
                    None
                    if self._language.targets.parse(pair.target).head.startswith(t.WHOLE)
                    and not self._drafts
                    else pair
                )
            tokens = slots.to_tokens(self._analyse(pair)[1])
        except InputError:
            return None
        is_known = all(each in self._tokens or t.slot_index(each) is not None for each in tokens)
        return pair if is_known else None

    def _narrowed(
        self, frame: Optional[Frame], counts: Sequence[int], learnt: float, generator: random.Random
    ) -> Optional[Draft]:
        if frame is None or frame.start == frame.end:
            return frame and frame.draft
        count = generator.choice(counts)
        phrases = [self._conditions.phrase(frame.table, generator, learnt) for _ in range(count)]
        found = [phrase for phrase in phrases if phrase]
        return self._conditions.narrowed(frame, found, generator) if len(found) == count else None

    def _from_schema(self, draw: _Draw, generator: random.Random) -> Optional[Draft]:
        if generator.random() < _SHARE_OF_MEASURES:
            return self._measures.draft(generator)
        return self._narrowed(
            self._questions.frame(generator), (0, 0, 1, 1, 1, 1, 2), 0.3, generator
        )

    def _condition(self, draw: _Draw, generator: random.Random) -> Optional[Draft]:
        if not self._habits.frames:
            return None
        frame = generator.choice(self._habits.frames)
        counts = (1, 1, 1, 2) if frame.draft.tree.has(t.WHERE) else (1, 2, 2, 2, 3)
        return self._narrowed(frame, counts, 0.7, generator)

    def _subquery(self, draw: _Draw, generator: random.Random) -> Optional[Draft]:
        text, tree = draw(generator)
        places = [
            each
            for each in t.walk(tree)
            if each.head == t.EQ and t.slot_index(each.children[1].head) is not None
            if (column := self._schema.columns.get(each.children[0].head))
            and column.domain in self._nestable
        ]
        if not places:
            return None
        place = generator.choice(places)
        subject, slot = place.children
        column = self._schema.columns[subject.head]
        inner = self._values.swapped(generator.choice(self._nestable[column.domain]), generator)
        # The name's own article and noun go with it: "the <3> river".
        noun = re.escape(self._linker.names[f"{self._schema.columns[column.domain].table}.*"][0])
        name = rf"(?:the )?(?:{noun} (?:of )?)?{slot.head}(?: {noun}\b)?"
        is_stuck = re.search(rf"(named|called|>) {slot.head}|{slot.head}('| <)", text)
        tree = t.rewrite(tree, lambda n: node(t.IN, subject, inner.tree) if n == place else n)
        if is_stuck or slots_in(slot)[0] in slots_in(tree):
            return None
        nested = Draft(re.sub(name, lambda _: inner.text, text), tree)
        return nested if len(slots.to_tokens(tree)) <= _MAX_NESTED_TOKENS else None

    def _opposite(self, draw: _Draw, generator: random.Random) -> Optional[Draft]:
        text, tree = draw(generator)
        options = [
            (word, pair[1 - pair.index(word)])
            for word in re.findall(r"(?<!at )\b\w+", text)
            for pair in english.OPPOSITES
            if word in pair
        ]
        places = [each for each in t.walk(tree) if each.head in _OPPOSITES]
        if len(places) != 1 or len({word for word, _ in options}) != 1:
            return None
        word, opposite = generator.choice(options)
        # "The highest point" may be a column, and "major" hides a comparison.
        is_named = any(word in text[naming.start : naming.end] for naming in self._namings(text))
        is_hidden = any(slots.split_constant(child.head) for child in places[0].children)
        measures = (self._schema.columns.get(each.head) for each in t.walk(places[0]))
        if (
            is_named
            or is_hidden
            or any(c and word in c.name for c in measures)
            or text.count(word) > 1
        ):
            return None
        flipped = t.rewrite(tree, lambda n: n._replace(head=_OPPOSITES.get(n.head, n.head)))
        return Draft(re.sub(rf"\b{word}\b", opposite, text), flipped)

    def _reworded(self, draw: _Draw, generator: random.Random) -> Draft:
        text, tree = draw(generator)
        namings = self._namings(text)

        def reword(match: re.Match[str]) -> str:
            words = match[0].lower()
            group = _GROUPS.get(f"^{words}" if match.start() == 0 else words) or _GROUPS.get(words)
            is_named = any(n.start <= match.start() < n.end for n in namings)
            is_verb_next = words == "what" and re.match(r" (is|are|was|do|does)\b", text[4:])
            if group is None or is_named or is_verb_next or generator.random() < 0.6:
                return match[0]
            return generator.choice(group).lstrip("^")

        text = _REWORDABLE.sub(reword, text)
        for naming in reversed(self._namings(text) if self._linker.has_synonyms else []):
            old, new = (
                text[naming.start : naming.end],
                generator.choice(self._linker.names[naming.tokens[0]]),
            )
            if len(naming.tokens) == 1 and generator.random() < 0.5:
                text = (
                    text[: naming.start]
                    + (new if singular(old) == old else plural(new))
                    + text[naming.end :]
                )
        if generator.random() < 0.03:
            text = f"{generator.choice(english.OPENINGS)} {text[0].lower()}{text[1:]}"
        if generator.random() < 0.15:
            text = text[0].lower() + text[1:]
        return Draft(text.rstrip("?.") if generator.random() < 0.3 else text, tree)
