"""Words conditions on a table's rows, and adds them to questions."""

import random
import re
from collections.abc import Sequence
from typing import Optional

from my_library.sql.form import joins, slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME, Column, Schema, plural
from my_library.sql.synthesis import english
from my_library.sql.synthesis.drafts import Draft, Values
from my_library.sql.synthesis.english import Phrasing, said, verb_forms, weighted
from my_library.sql.synthesis.phrases import Frame, Habits, Phrase

_COMPARISONS = {
    **dict.fromkeys(("equal", "equal_bare", "named", "exactly", "during"), t.EQ),
    **{"unequal": t.NE, "more": t.GT, "less": t.LT, "at_least": t.GE, "at_most": t.LE},
    **{"after": t.GT, "before": t.LT, "since": t.GE, "until": t.LE},
}
_PATTERNS = {"contains": "'%‹t›%'", "starts": "'‹t›%'", "ends": "'%‹t›'"}
# How often each kind of condition is drawn.
_FOR_TEXT = {
    "equal": 8,
    "equal_bare": 10,
    "unequal": 3,
    "either": 2,
    "missing": 0.6,
    "present": 0.3,
}
_FOR_LABELS = {"named": 3, "equal": 1, "contains": 1, "starts": 1, "ends": 0.5}
_FOR_NUMBERS: dict[str, float] = {
    "more": 6,
    "less": 6,
    "at_least": 2,
    "at_most": 2,
    "exactly": 2,
    "between": 2,
}
_FOR_NUMBERS |= {"above_average": 0.6, "below_average": 0.6, "zero": 0.3, "above_zero": 0.15}
_FOR_DATES = {"during": 14, "after": 3, "before": 3, "since": 2, "until": 1, "from_to": 2}
_ASKED_ABOUT = {DATE: 2.5, TIME: 2.5, NUMBER: 1.2, FLAG: 2.2}
MONEY = r"price|cost|fee|fare|total|amount|value|charge|payment|revenue|sales"
PLACE = r"city|town|country|state|region|county|location|district|province"

Way = tuple[tuple[Column, Column], ...]  # keys that lead from a table to its parent, and on


def where(head: str, *children: Node | str) -> Node:
    return node(t.WHERE, node(head, *children))


class Conditions:
    def __init__(self, schema: Schema, phrasing: Phrasing, values: Values, habits: Habits) -> None:
        self.schema, self.phrasing, self.values, self.habits = schema, phrasing, values, habits
        every = [(schema.columns[a], schema.columns[b]) for a, b in schema.keys]
        self.keys = [(child, parent) for child, parent in every if child.table != parent.table]
        self.own_keys = [key for key in every if key not in self.keys]
        self._ids = {
            c.token for key in every for c in key if c.kind != TEXT or self.is_called(c, "id")
        }
        self._ids |= {c.token for c in schema.columns.values() if c.is_key and c.kind == NUMBER}
        self._ids |= {c.token for c in schema.columns.values() if self.is_called(c, "id")}
        self.tables = [table for table in schema.tables if self.columns(table)]

    def name(self, token: str, generator: random.Random) -> str:
        names = self.phrasing.names[token]
        return names[0] if generator.random() < 0.45 else generator.choice(names)

    def is_called(self, column: Column, pattern: str) -> bool:
        return any(re.search(rf"\b({pattern})s?\b", n) for n in self.phrasing.names[column.token])

    def columns(self, table: str, *kinds: str) -> list[Column]:
        """Those that people ask about."""
        return [
            column
            for column in self.schema.tables[table]
            if column.token not in self._ids and not column.formula
            if column.kind in kinds or not kinds
            if column.truth or len(self.values.cells(column)) > 1
        ]

    def label(self, table: str) -> list[Column]:
        """The columns that name a row."""
        columns = self.columns(table, TEXT)
        texts = {
            name: each for each in reversed(columns) for name in self.phrasing.names[each.token]
        }
        thing = self.phrasing.names[f"{table}.*"][0]
        options = (["name"], ["full name"], ["title"], ["first name", "last name"], [thing])
        return next(([texts[n] for n in each] for each in options if texts.keys() >= {*each}), [])

    def listed(self, table: str) -> list[Node]:
        label = [Node(each.token) for each in self.label(table)]
        items = self.habits.listed(table, at_least=1 + bool(label)) or label
        return [node(t.ITEM, item) for item in items or [Node(f"{table}.*")]]

    def ancestors(self, table: str, depth: int = 2) -> list[Way]:
        ways = [(key,) for key in self.keys if key[0].table == table]
        deeper = (
            (way + on for way in ways for on in self.ancestors(way[-1][1].table, depth - 1))
            if depth > 1
            else ()
        )
        return [*ways, *(way for way in deeper if way[-1][1].table != table)]

    def joins(self, way: Way) -> list[Node]:
        keys = ((child.token, parent.token) for child, parent in way)
        return [
            node(t.WHERE, each) for key in keys for each in joins.conditions_of(self.schema, key)
        ]

    def role(self, key: tuple[Column, Column], generator: random.Random) -> str:
        """What the parent is called. Where two keys lead to it, only the key's name tells."""
        child, parent = key
        own = re.sub(r" (id|code|no|name)$", "", self.name(child.token, generator))
        is_rivalled = (
            sum((a.table, b.table) == (child.table, parent.table) for a, b in self.keys) > 1
        )
        is_own = is_rivalled or (child.token in self.phrasing.does and generator.random() < 0.5)
        return own if is_own else self.name(f"{parent.table}.*", generator)

    def verb(self, verbs: Optional[Sequence[str]], generator: random.Random) -> dict[str, str]:
        return verb_forms(generator.choice(verbs)) if verbs else {}

    def named_row(
        self, table: str, generator: random.Random, label: Sequence[Column] = ()
    ) -> Optional[tuple[str, list[Node]]]:
        marks = {c.token: self.values.new(c, generator) for c in label or self.label(table)}
        if not marks or None in marks.values():
            return None
        return " ".join(map(str, marks.values())), [
            where(t.EQ, c, str(v)) for c, v in marks.items()
        ]

    def adjectives(self, column: Column) -> Optional[list[str]]:
        words = self.phrasing.names[column.token][0].split()
        if column.kind in (DATE, TIME):
            is_birth = {"birth", "born", "dob", "birthdate"} & set(words)
            ends = (
                ("youngest", "oldest")
                if is_birth
                else ("latest|most recent|newest|last", "earliest|first|oldest")
            )
            return ["", "", *ends, ""]
        return next((english.ADJECTIVES[w] for w in words if w in english.ADJECTIVES), None)

    def event(self, column: Column, generator: random.Random) -> str:
        """A word for what happens on the date. It may go unsaid for a table's first date."""
        if column == self.columns(column.table, DATE, TIME)[0] and generator.random() < 0.55:
            return ""
        if column.token in self.phrasing.events and generator.random() < 0.85:
            return generator.choice(self.phrasing.events[column.token])
        name = self.name(column.token, generator)
        short = re.sub(r"^(date|day|time)( of | |$)| (date|at|on|time)$", "", name).replace(
            "birth", "born"
        )
        return short if re.search("(ed|born|^)$", short) else f"with a {name}"

    def on_date(
        self, column: Column, generator: random.Random, event: Optional[str] = None
    ) -> Phrase:
        kind = weighted(_FOR_DATES, generator)
        event = self.event(column, generator) if event is None else event
        (v, before), (w, _) = (self.values.period(column, generator) for _ in range(2))
        if kind != "during" and "the" in before:
            v = self.values.new(column, generator) or v
        if kind == "from_to":
            like = "2000-01-01"[: generator.choice([4, 7, 10])]
            ends = [self.values.new(column, generator, like) or v for _ in range(2)]
            v, w = sorted(ends, key=lambda e: self.values.mentions[t.slot_index(e) or 0].date or "")
        clauses = [where(t.GE, column.token, v), where(t.LE, column.token, w)]
        clauses = clauses if kind == "from_to" else [where(_COMPARISONS[kind], column.token, v)]
        options = [o for o in english.CONDITIONS[kind] if event or "who" not in o]
        is_bare = kind == "during" and (event or "the" in before)
        words = {"c": event, "when": f"{before} {v}", "w": w} | ({} if is_bare else {"v": v})
        return Phrase(said(options, generator, **words), tuple(clauses))

    def _on_flag(self, column: Column, generator: random.Random) -> Phrase:
        is_set, name = generator.random() < 0.6, self.name(column.token, generator)
        clause = where(t.EQ, column.token, slots.constant(column.truth[is_set], column))
        if generator.random() < 0.55:
            prefix = (
                ""
                if is_set
                else generator.choice(["un", "un", "non-", "in" if name[0] == "a" else "non "])
            )
            return Phrase(prefix + name, (clause,), is_before=True)
        return Phrase(said(english.CONDITIONS[str(is_set).lower()], generator, c=name), (clause,))

    def on_column(self, column: Column, generator: random.Random) -> Optional[Phrase]:
        token, name = column.token, self.name(column.token, generator)
        if column.truth:
            return self._on_flag(column, generator)
        if column.kind in (DATE, TIME):
            is_open = token in self.phrasing.events and self.values.has_nulls(column)
            if is_open and generator.random() < 0.3:
                words = said(
                    english.CONDITIONS["not_yet"], generator, c=self.phrasing.events[token][0]
                )
                return Phrase(words, (where(t.IS_NULL, token),))
            return self.on_date(column, generator)
        weights = _FOR_NUMBERS if column.kind in (NUMBER, DIGITS) else _FOR_TEXT
        kind = weighted(_FOR_LABELS if column in self.label(column.table) else weights, generator)
        if self.values.has_nulls(column) and generator.random() < 0.25:
            kind = "missing"
        elif self.is_called(column, "stock") and generator.random() < 0.45:
            kind, name = generator.choice(["zero", "zero", "above_zero"]), "stock"
        draw = self.values.fragment if kind in _PATTERNS else self.values.new
        v, w = draw(column, generator), draw(column, generator)
        if v is None or w is None:
            return None
        options = english.CONDITIONS[kind]
        if kind in ("more", "less") and self.adjectives(column) and generator.random() < 0.35:
            adjectives = (self.adjectives(column) or [])[kind == "less"].split("|")
            options = [f"(|that are ){each} {{v}}" for each in adjectives]
        elif (
            kind in ("more", "less") and self.is_called(column, MONEY) and generator.random() < 0.5
        ):
            options = english.CONDITIONS[f"{kind}_money"]
            v_said = generator.choice(["", "", "$", "£"]) + v
            return Phrase(
                said(options, generator, v=v_said), (where(_COMPARISONS[kind], token, v),)
            )
        elif kind == "equal_bare" and self.is_called(column, PLACE):
            options = english.CONDITIONS["equal_place"]
        if kind in _COMPARISONS:
            clauses = [where(_COMPARISONS[kind], token, v)]
        elif kind in _PATTERNS:
            clauses = [where(t.LIKE, token, node(_PATTERNS[kind], v))]
            v = generator.choice(["{}", "'{}'", '"{}"']).format(v)
        elif kind == "either":
            clauses = [where(t.OR, node(t.EQ, token, v), node(t.EQ, token, w))]
        elif kind == "between":
            clauses = [where(t.GE, token, v), where(t.LE, token, w)]
        elif kind in ("missing", "present"):
            clauses = [where(t.IS_NULL if kind == "missing" else t.NOT_NULL, token)]
        elif kind in ("zero", "above_zero"):
            clauses = [where(t.EQ if kind == "zero" else t.GT, token, slots.constant("0", column))]
        else:
            average = t.query([node(t.ITEM, node(t.AVG, token))])
            clauses = [where(t.GT if kind == "above_average" else t.LT, token, average)]
        if kind == "equal_bare" and column.is_category and generator.random() < 0.45:
            return Phrase(v, tuple(clauses), is_before=True)
        return Phrase(said(options, generator, c=name, v=v, w=w), tuple(clauses))

    def _none_of(self, key: tuple[Column, Column], clauses: Sequence[Node]) -> list[Node]:
        child, parent = key
        others = t.query([node(t.ITEM, child.token), *clauses])
        return [where(t.NOT_IN, parent.token, others)]

    def _across(self, table: str, generator: random.Random) -> Optional[Phrase]:
        """As "who bought a kettle" is for customers, or "never sold" for products."""
        acts = [key for key in self.keys if key[0].token in self.phrasing.undergoes]
        if not acts:
            return None
        key = generator.choice(acts)
        verb, ways = (
            self.verb(self.phrasing.undergoes[key[0].token], generator),
            self.ancestors(key[0].table),
        )
        agents = [way for way in ways if way[-1][0].token in self.phrasing.does and way[0] != key]
        agent = generator.choice(agents) if agents and not verb["do"].startswith("sell") else None
        is_never = generator.random() < 0.35
        if key[1].table == table:
            dates = [
                c
                for name in (key[0].table, *(w[-1][1].table for w in ways if w[0] != key))
                for c in self.columns(name, DATE, TIME)
            ]
            when = (
                self.on_date(dates[0], generator, "")
                if dates and generator.random() < 0.6
                else Phrase("", ())
            )
            if is_never:
                words = said(english.CONDITIONS["never_undergone"], generator, v=when.text, **verb)
                return Phrase(words, tuple(self._none_of(key, when.clauses)))
            row = (
                agent and generator.random() < 0.6 and self.named_row(agent[-1][1].table, generator)
            )
            kind, (v, clauses) = "undergone_by" if row else "undergone", row or when[:2]
            ties = self.joins((key, *(agent if row and agent else ())))
            return Phrase(said(english.CONDITIONS[kind], generator, v=v, **verb), (*ties, *clauses))
        if agent is None or agent[-1][1].table != table:
            return None
        row, inner = (
            self.named_row(key[1].table, generator),
            self.phrase(key[1].table, generator, 0, False),
        )
        if inner and (not row or generator.random() < 0.3):
            row = self.noun(key[1].table, inner, generator), list(inner.clauses)
        if not row:
            return None
        words = said(
            english.CONDITIONS["never_acted_on" if is_never else "acted_on"],
            generator,
            v=row[0],
            **verb,
        )
        inside = [*self.joins((key, *agent[:-1])), *row[1]]
        return Phrase(
            words,
            tuple(
                self._none_of(agent[-1], inside) if is_never else [*inside, *self.joins(agent[-1:])]
            ),
        )

    def noun(self, table: str, phrase: Phrase, generator: random.Random, thing: str = "") -> str:
        thing = thing or self.name(f"{table}.*", generator)
        noun = generator.choice([plural(thing), plural(thing), f"a {thing}"])
        return f"{phrase.text} {plural(thing)}" if phrase.is_before else f"{noun} {phrase.text}"

    def _through_key(self, table: str, generator: random.Random, learnt: float) -> Optional[Phrase]:
        keys = [key for key in self.keys if table in (key[0].table, key[1].table)]
        if not keys or (self.phrasing.undergoes and generator.random() < 0.25):
            return self._across(table, generator)
        key = child, parent = generator.choice(keys)
        other, is_up = (parent.table, True) if child.table == table else (child.table, False)
        thing = self.role(key, generator) if is_up else self.name(f"{other}.*", generator)
        verb = self.verb(self.phrasing.does.get(child.token), generator)

        def worded(kind: str, clauses: Sequence[Node], c: str, v: str = "") -> Phrase:
            return Phrase(
                said(english.CONDITIONS[kind], generator, c=c, v=v, **verb), tuple(clauses)
            )

        if sum({a.table, b.table} == {table, other} for a, b in self.keys) > 1:
            row = self.named_row(other, generator) if is_up else None
            kind = "parent_named" if verb and generator.random() < 0.5 else "equal"
            options = [o for o in english.CONDITIONS[kind] if re.search("{(c|did|done)}", o)]
            words = row and said(options, generator, c=thing, v=row[0], **verb)
            return Phrase(words, (*self.joins((key,)), *row[1])) if row and words else None
        if is_up and generator.random() < 0.45 and (row := self.named_row(other, generator)):
            return worded("parent_named", [*self.joins((key,)), *row[1]], thing, row[0])
        is_none = not is_up and generator.random() < 0.35
        if is_none and generator.random() < 0.6:
            return worded("no_children", self._none_of(key, ()), plural(thing))
        inner = self.phrase(other, generator, learnt, through_keys=generator.random() < 0.25)
        if inner is None or table in joins.plan(self.schema, t.query(inner.clauses)).sources:
            return None
        rows = self.noun(other, inner, generator, thing)
        if is_none:
            return worded("no_children", self._none_of(key, inner.clauses), rows.removeprefix("a "))
        return worded(
            "parent" if is_up else "children", [*self.joins((key,)), *inner.clauses], rows
        )

    def phrase(
        self, table: str, generator: random.Random, learnt: float, through_keys: bool = True
    ) -> Optional[Phrase]:
        """`learnt` is the chance of taking one from the user's pairs."""
        if self.habits.phrases.get(table) and generator.random() < learnt:
            phrase = generator.choice(self.habits.phrases[table])
            text, tree = self.values.swapped(Draft(phrase.text, t.query(phrase.clauses)), generator)
            return phrase._replace(text=text, clauses=tree.children)
        columns = self.columns(table)
        if not columns or (through_keys and generator.random() < 0.3):
            return self._through_key(table, generator, learnt) if through_keys else None
        return self.on_column(
            generator.choices(
                columns, [_ASKED_ABOUT.get(c.kind, 1) + c.is_category for c in columns]
            )[0],
            generator,
        )

    def narrowed(
        self, frame: Frame, phrases: Sequence[Phrase], generator: random.Random
    ) -> Optional[Draft]:
        """The question with these conditions too, unless they would change what it means."""
        (text, tree), table = frame.draft, frame.table
        clauses = list(tree.children)
        for phrase in phrases:
            if self.subjects(phrase.clauses) & self.subjects(clauses):
                return None
            clauses += phrase.clauses
        if self._multiplies_rows(table, t.query(clauses), tree):
            items, key = (
                tree.under(t.ITEM),
                next((c for c in self.schema.tables[table] if c.is_key), None),
            )
            if key and items == [self.habits.counted(table)] and not tree.has(t.GROUP):
                clauses[0] = node(t.ITEM, node(t.COUNT_DISTINCT, key.token))
            elif any(item.children for item in items) or tree.has(t.GROUP, t.LIMIT):
                return None
            elif not tree.has(t.DISTINCT):
                clauses.append(Node(t.DISTINCT))
        modifiers = "".join(f"{phrase.text} " for phrase in phrases if phrase.is_before)
        later = [phrase for phrase in phrases if not phrase.is_before]
        # A phrase about another table's rows would swallow those after it.
        later.sort(key=lambda p: joins.plan(self.schema, t.query(p.clauses)).sources != [table])
        words = [phrase.text for phrase in later]
        if frame.needs_verb and later:
            first = 0 if generator.random() < 0.5 else len(later) - 1
            words[first:] = [" and ".join(phrase.as_verb for phrase in later[first:])]
        elif frame.needs_verb:
            words = ["are there"]
        added = generator.choice([" ", " ", " " if frame.needs_verb else " and "]).join(words)
        place = frame.end
        if frame.is_open and later and generator.random() < 0.6:
            place = len(text.rstrip(" ?.!"))
            added = generator.choice([added, "and " + " and ".join(p.as_verb for p in later)])
        middle = f"{modifiers}{text[frame.start : place]} {added}".rstrip()
        text = text[: frame.start] + middle + text[place:]
        return Draft(text, t.query([Node(t.FROM + table), *clauses]))

    def subjects(self, clauses: Sequence[Node]) -> set[str]:
        conditions = t.query(clauses).under(t.WHERE, t.MOST, t.LEAST)
        conditions = [each for each in conditions if not joins.joined_sources(self.schema, each)]
        heads = (each.head for c in conditions for each in t.walk(c, into_queries=False))
        return {head for head in heads if head in self.schema.columns}

    def _multiplies_rows(self, table: str, narrowed: Node, original: Node) -> bool:
        """Whether the new joins can give one of the table's rows more than once."""
        old = {table, *joins.plan(self.schema, original).sources}
        for _ in self.keys:
            old |= {parent.table for child, parent in self.keys if child.table in old}
        return not old.issuperset(joins.plan(self.schema, narrowed).sources)
