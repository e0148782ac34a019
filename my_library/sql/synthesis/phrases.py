"""Takes training questions apart into what they ask for and the conditions that they set."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple, Optional

from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question import english
from my_library.sql.question.linking import Naming
from my_library.sql.schema import Schema
from my_library.sql.synthesis.drafts import MARKER, Draft, slots_in

_FILTERS = (t.WHERE, t.FROM)
_ASKS_WITH_A_VERB = re.compile(
    r"(?:which|what|how many)(?: (?!is |are |was |were )\S+){0,2} $", re.I
)


class Phrase(NamedTuple):
    """Words that narrow down a table's rows: "who live in <3>", or before the noun, "insured"."""

    text: str
    clauses: tuple[Node, ...]
    is_before: bool = False

    @property
    def as_verb(self) -> str:
        """To follow "which patients"."""
        first, _, rest = self.text.partition(" ")
        verbs = {"that": rest, "who": rest, "which": rest, "with": f"have {rest}"}
        if first.endswith("ed") and first not in ("named", "called", "based", "located"):
            return f"were {self.text}" if len(self.text) % 3 else self.text
        return verbs.get(
            first, f"are {self.text}" if first != "whose" else f"are there {self.text}"
        )


class Frame(NamedTuple):
    """A question that can take more conditions on a table, round the noun at `start:end`."""

    draft: Draft
    table: str
    start: int
    end: int
    needs_verb: bool = False
    is_open: bool = False  # conditions can also go at its end


def _as_relative(verb_phrase: str) -> str:
    text = re.sub(r"^(?:(?:are|is|were) there|do we have|does|did|do(?! not))\b ?", "", verb_phrase)
    is_complete = not text or text.split()[0] in english.PREPOSITIONS | {"who", "that", "whose"}
    return text if is_complete else f"that {text}"


class Habits:
    """How the user's pairs word things, and what they select where a question doesn't say."""

    def __init__(
        self, schema: Schema, drafts: Sequence[Draft], namings: Callable[[str], list[Naming]]
    ) -> None:
        self._schema = schema
        self._namings = namings
        self.frames: list[Frame] = []
        self.phrases: dict[str, list[Phrase]] = defaultdict(list)
        self._listed: dict[str, Counter[tuple[Node, ...]]] = defaultdict(Counter)
        self._counted: dict[str, Counter[Node]] = defaultdict(Counter)
        heads = Counter(each.head for draft in drafts for each in t.walk(draft.tree))
        self.keeps_ties = heads[t.MOST] + heads[t.LEAST] > heads[t.LIMIT]
        for draft in drafts:
            if draft.tree.head == t.QUERY:
                self._learn(draft)
        # Each wording once, however many pairs have it with other values.
        for table, phrases in self.phrases.items():
            self.phrases[table] = list({MARKER.sub("", p.text): p for p in phrases}.values())

    def listed(self, table: str, at_least: int) -> Optional[tuple[Node, ...]]:
        usual = self._listed[table].most_common(1)
        return next((items for items, count in usual if count >= at_least), None)

    def counted(self, table: str) -> Node:
        usual = (item for item, _ in self._counted[table].most_common(1))
        return next(usual, t.node(t.COUNT, f"{table}.*"))

    def _learn(self, draft: Draft) -> None:
        text, tree = draft
        sources = joins.plan(self._schema, tree).sources
        namings = self._namings(text)
        # In "doctor names" and "doctor <3>", the noun stands for no rows.
        starts = {n.start for n in namings} | {m.start() for m in MARKER.finditer(text)}
        nouns = (
            (naming, token[:-2])
            for naming in namings
            for token in naming.tokens
            if token.endswith(".*") and not text.startswith(("'", "’"), naming.end)
            if naming.end + 1 not in starts or text[naming.end - 1] == "s"
        )
        noun, table = next(nouns, (None, ""))
        if noun is None or table not in sources:
            return
        before, tail = text[: noun.start], text[noun.end :].strip(" ?.!")
        items = tuple(tree.under(t.ITEM))
        named = {token for naming in namings for token in naming.tokens if naming is not noun}
        is_grouped = tree.has(t.GROUP)
        own = [joins.reference(self._schema, item.head) for item in items]
        if all(each and each.source == table for each in own) and not named & {
            i.head for i in items
        }:
            self._listed[table][items] += not re.match("(?i)(where|when|how|why) ", text)
        if len(items) == 1 and items[0].head == t.COUNT and sources == [table] and not is_grouped:
            self._counted[table][items[0]] += 1
        is_simple = all(c.head.startswith((t.ITEM, t.DISTINCT, *_FILTERS)) for c in tree.children)
        if not re.search(r"\b(each|every|per|by) $", before):
            is_flat = sum(each.head == t.QUERY for each in t.walk(tree)) == 1
            is_open = is_simple and is_flat and bool(tail) and tree.has(t.WHERE)
            self.frames.append(Frame(draft, table, noun.start, noun.end, is_open=is_open))
        conditions = {n.head for c in tree.under(t.WHERE) for n in t.walk(c)}
        selected = {n.head for item in items for n in t.walk(item)} - conditions
        later = {
            token for naming in namings if naming.start > noun.start for token in naming.tokens
        }
        is_own = all(
            found.source == table
            for item in items
            for each in t.walk(item)
            if (found := joins.reference(self._schema, each.head))
        )
        asks_later = re.search(r"\b(their|average|total|altogether|combined|how|what)\b", tail)
        if is_simple and is_own and not selected & later and not asks_later:
            self._split(draft, table, noun, tail)

    def _split(self, draft: Draft, table: str, noun: Naming, tail: str) -> None:
        text, tree = draft
        before = text[: noun.start]
        modifier = (before.split() or [""])[-1]
        is_modifier = modifier.lower() not in english.COMMON_WORDS | {
            "count",
            "name",
            "different",
            "",
        }
        tail_slots = {int(number) for number in MARKER.findall(tail)}
        filters = [c for c in tree.children if c.head.startswith(_FILTERS)]
        valueless = [c for c in filters if c.head == t.WHERE and not slots_in(c)]
        of_modifier = (
            valueless if is_modifier and modifier.isalpha() and before.count(" ") > 1 else []
        )
        needs_verb = bool(_ASKS_WITH_A_VERB.match(before))
        relative = _as_relative(tail) if needs_verb else tail
        of_tail = [c for c in filters if c not in of_modifier and set(slots_in(c)) <= tail_slots]
        if set(slots_in(t.query(of_tail))) != tail_slots or (of_tail and not relative):
            return
        # With words on both sides and a condition that has no value, either could have set it.
        if of_modifier and relative and not tail_slots:
            return
        if len(of_modifier) == 1:
            self.phrases[table].append(Phrase(modifier, tuple(of_modifier), is_before=True))
        if any(clause.head == t.WHERE for clause in of_tail):
            self.phrases[table].append(Phrase(relative, tuple(of_tail)))
            rest = [c for c in tree.children if c not in of_tail]
            if joins.plan(self._schema, tree).sources == [table] or not any(
                item.children for item in tree.under(t.ITEM)
            ):
                bare = Draft(
                    text[: noun.end] + (text[-1] if text[-1] in "?." else ""), t.query(rest)
                )
                self.frames.append(Frame(bare, table, noun.start, noun.end, needs_verb))


def noun_phrase(text: str) -> Optional[str]:
    """What a question asks for, as words that can stand for a name in another."""
    text = text.strip(" ?.!")
    asking = r"(?:what|which|who) (?:is|are)|list|show(?: me)?|give me|name|find"
    if match := re.fullmatch(rf"(?:{asking}) (?:all )?(the .*)", text, re.I):
        return match[1]
    if match := re.fullmatch(r"(?:what|which) (?!is |are )(\w+) (.*)", text, re.I):
        return f"the {match[1]} {_as_relative(match[2])}"
    return None
