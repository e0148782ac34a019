"""Words a question's readings by what differs between them, so that a person can pick one."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Optional

from my_library.languages import Question
from my_library.languages.workbench import Wording
from my_library.sql.database.source import Source
from my_library.sql.explaining import words
from my_library.sql.explaining.reading import in_english, in_words
from my_library.sql.form import joins, operators, slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import GUESS, tidy
from my_library.sql.schema import Column, name_words, plural, quoted, singular

_OF_ANY_TABLE = re.compile(r"(^|the |and |, |each |where |est )(name|id|title)\b")
WHICH = "Which do you mean?"
# How each clause is worded, and what stands for it in a reading that has none where others do.
_CLAUSES = {
    t.DISTINCT: ("without repeats", "with repeats"),
    t.MOST: ("with the highest {}", ""),
    t.LEAST: ("with the lowest {}", ""),
    t.WHERE: ("only where {}", "with no further condition"),
    t.GROUP: ("for each {}", "not in groups"),
    t.HAVING: ("only where the {}", "with no further condition"),
    t.ASCENDING: ("lowest {} first", ""),
    t.DESCENDING: ("highest {} first", ""),
    t.LIMIT: ("the first {}", "with no limit"),
}


def listed(parts: Sequence[str], word: str) -> str:
    return f", {word} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _without_shared(a: Node, b: Node) -> tuple[list[Node], list[Node]]:
    """A query's joins follow from its columns, and so aren't a difference of their own."""
    own = [[c for c in each.children if not c.head.startswith(t.FROM)] for each in (a, b)]
    return [c for c in own[0] if c not in own[1]], [c for c in own[1] if c not in own[0]]


def _differences(a: Node, b: Node) -> Iterator[tuple[Node, Node]]:
    """The smallest parts in which two trees differ."""
    if a == b:
        return
    first, second = _without_shared(a, b) if a.head == t.QUERY else (a.children, b.children)
    if a.head != b.head or len(first) != len(second):
        yield a, b
        return
    found = [each for pair in zip(first, second, strict=True) for each in _differences(*pair)]
    # Two operands that both differ are one other expression.
    yield from [(a, b)] if len(set(found)) > 1 and a.head != t.QUERY else found


def _rivals(trees: Sequence[Node]) -> Optional[list[Node]]:
    """If the trees are the same but for one expression or condition, each one's own."""
    found = [set(_differences(trees[0], each)) for each in trees[1:]]
    if any(len(each) != 1 for each in found):
        return None
    pairs = [each.pop() for each in found]
    # One may differ from the first in a column alone, and another in the total round it.
    widest = max((own for own, _ in pairs), key=lambda each: len(list(t.walk(each))))
    if any(own not in t.walk(widest) for own, _ in pairs):
        return None
    rivals = [widest, *(t.replace(widest, {own: other}) for own, other in pairs)]
    is_part = not any(t.is_query(each.head) or t.rank(each.head) is not None for each in rivals)
    return rivals if is_part else None


def _as_total(rival: Node, tree: Node) -> Node:
    """A word for a summed product, such as "revenue", means the sum even without "total"."""
    total = t.node(t.SUM, rival)
    return total if rival.head == t.TIMES and total in t.walk(tree) else rival


def _reference(column: Column) -> str:
    return f"{quoted(column.table)}.{quoted(column.name)}"


class _Readings:
    def __init__(self, source: Source, question: Question, trees: Sequence[Node]) -> None:
        self._source, self._schema = source, source.schema
        self._question, self._trees = question, trees

    def _phrase(self, tree: Node, is_brief: bool) -> str:
        """A brief one leaves out the name of its first table."""
        found = filter(None, (joins.reference(self._schema, each.head) for each in t.walk(tree)))
        main = next((each.source for each in found if is_brief), "")
        return in_words(self._schema, tree, self._question.links, main)

    def _distinct(self, word: Callable[[bool], list[str]]) -> Optional[list[str]]:
        """Tables are named only where the columns' names don't tell the readings apart."""
        brief, tables = (
            word(True),
            {tuple(joins.plan(self._schema, e).sources) for e in self._trees},
        )
        is_vague = len(tables) > 1 and any(_OF_ANY_TABLE.search(each) for each in brief)
        attempts = [word(False)] if is_vague else [brief, word(False)]
        return next((each for each in attempts if len(set(each)) == len(each) and all(each)), None)

    def _holders(self, rivals: Sequence[Node]) -> Optional[Wording]:
        """As in "Iron Maiden: the artist, or the album?"."""
        columns = [self._schema.columns.get(each.head) for each in rivals]
        uses = [set(slots.uses(self._schema, each)) for each in self._trees]
        held = [
            {i for i, at in own if at.column == c} for own, c in zip(uses, columns, strict=True)
        ]
        if None in columns or not (shared := set.intersection(*held)):
            return None

        def holder(column: Column) -> str:
            thing = singular(name_words(column.table.rpartition(".")[2]))
            own = name_words(column.name).removeprefix(f"{thing} ")
            if sum(each.table == column.table for each in filter(None, columns)) == len(columns):
                return f"the {name_words(column.name)}"
            return f"the {thing}" if own in ("name", "title") else f"the {thing}'s {own}"

        labels = list(map(holder, filter(None, columns)))
        subject = self._question.links[min(shared)].text
        return _asking(subject, labels) if len(set(labels)) == len(labels) else None

    def _subject(self, rivals: Sequence[Node]) -> Optional[str]:
        """The words that the rival expressions are readings of."""
        text, spans = tidy(self._question.text), []
        for tree, rival in zip(self._trees, rivals, strict=True):
            heads = {each.head.removesuffix(".*") for each in t.walk(rival)}
            found = words.words_of(self._source, self._question, tree)
            named = (each for each in found if each.name and each.became != words.VALUE)
            spans += [each[:2] for each in named if heads & {*str(each.name).split(words.TIMES)}]
        return text[slice(*spans[0])] if len(set(spans)) == 1 else None

    def _meaning(self, rival: Node) -> Optional[str]:
        """As a definition would give it."""
        if rival.head in (t.SUM, t.AVG):
            inner = self._meaning(rival.children[0])
            return inner and f"{'sum' if rival.head == t.SUM else 'avg'}({inner})"
        if rival.head.endswith(".*"):
            return quoted(rival.head[:-2])
        parts = rival.children if rival.head == t.TIMES else [rival]
        columns = [self._schema.columns.get(each.head) for each in parts]
        stored = [each for each in columns if each and not each.formula]
        return " * ".join(map(_reference, stored)) if len(stored) == len(parts) else None

    def by_one_part(self) -> Optional[Wording]:
        if (rivals := _rivals(self._trees)) is None:
            return None
        if found := self._holders(rivals):
            return found
        labels = self._distinct(lambda is_brief: [self._phrase(e, is_brief) for e in rivals])
        if labels is None:
            return None
        subject = None if operators.is_condition(rivals[0].head) else self._subject(rivals)
        wording = _asking(subject, labels)
        # The database's own words mean one thing here and another there.
        if subject is None or self._source.linker.is_ordinary(subject):
            return wording
        meanings = map(self._meaning, map(_as_total, rivals, self._trees))
        definitions = [{"words": subject, "meaning": each} if each else None for each in meanings]
        return wording._replace(definitions=definitions)

    def _clause(self, clause: Node, is_brief: bool) -> Optional[str]:
        if clause.head.startswith(t.FROM):
            return f"only those with {plural(name_words(clause.head.removeprefix(t.FROM)))}"
        if clause.head not in _CLAUSES or any(t.is_query(e.head) for e in t.walk(clause)):
            return None
        said = _CLAUSES[clause.head][0].format(
            *(self._phrase(e, is_brief) for e in clause.children)
        )
        return "the first one" if said == "the first 1" else said

    def _items(self, tree: Node, others: Sequence[Node], is_brief: bool) -> Optional[str]:
        """Those that not all the others have, or all of them if it only has fewer."""
        items = tree.under(t.ITEM)
        if all(set(each.under(t.ITEM)) == set(items) for each in others):
            return None
        own = [e for e in items if any(e not in other.under(t.ITEM) for other in others)]
        said = [
            ("whole rows of " if joins.is_star(self._schema, each) else "")
            + self._phrase(each, is_brief)
            for each in own or items
        ]
        is_more = len(own) < len(items) and all({*e.under(t.ITEM)} <= {*items} for e in others)
        start = "only the" if not own else "also the" if is_more else "the"
        return f"{start} {' and '.join(said)}"

    def _label(self, tree: Node, others: Sequence[Node], is_brief: bool) -> str:
        """What sets it apart from the others, or nothing if that can't be said in a few words."""
        clauses = [c for c in tree.children if any(c not in each.children for each in others)]
        parts = [self._clause(each, is_brief) for each in clauses if each.head != t.ITEM]
        if None in parts:
            return ""
        dropped = {c for each in others for c in each.children if c not in tree.children}
        lacking = {each.head for each in dropped} - {each.head for each in clauses}
        conditions = [self._clause(each, is_brief) for each in dropped if each.head == t.WHERE]
        if t.WHERE in lacking and len(conditions) == 1 and conditions[0]:
            parts.append(f"not {conditions[0]}")
            lacking.remove(t.WHERE)
        parts += dict.fromkeys(_CLAUSES[head][1] for head in _CLAUSES if head in lacking)
        return ", ".join(filter(None, [self._items(tree, others, is_brief), *parts]))

    def by_clauses(self) -> Optional[Wording]:
        """The first is set against all the rest, and each of those against the first."""
        first, *rest = self._trees
        if any(each.head != t.QUERY for each in self._trees):
            return None
        sides = [(first, rest), *((each, [first]) for each in rest)]
        labels = self._distinct(lambda is_brief: [self._label(*each, is_brief) for each in sides])
        return Wording(WHICH, labels) if labels else None

    def in_full(self) -> Wording:
        labels = [in_english(self._schema, each, self._question.links) for each in self._trees]
        return Wording(WHICH if len(labels) > 1 else "Do you mean this?", labels)


def _asking(subject: Optional[str], labels: Sequence[str]) -> Wording:
    start = f"{subject[:1].upper()}{subject[1:]}: " if subject else "Do you mean "
    return Wording(f"{start}{listed(labels, 'or')}?", labels, subject=subject)


def _guessed_value(source: Source, question: Question, tree: Node) -> Optional[dict[str, str]]:
    """Words that the query takes to mean a stored value, with that value."""
    for index, context in slots.uses(source.schema, tree):
        mention, column = question.links[index], context.column
        if mention.kind == GUESS and mention.basis == "meaning" and column:
            literal = slots.literal_for(source.schema, mention, context)
            return {"words": mention.text, "meaning": f"{_reference(column)} = {literal}"}
    return None


def worded(source: Source, question: Question, trees: Sequence[Node]) -> Wording:
    """The trees have slots for the question's mentions."""
    readings = _Readings(source, question, trees)
    found = (readings.by_one_part() or readings.by_clauses()) if len(trees) > 1 else None
    found = found or readings.in_full()
    guesses = [_guessed_value(source, question, each) for each in trees]
    return found if found.definitions else found._replace(definitions=guesses)
