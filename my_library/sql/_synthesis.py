"""Words conditions and simple questions from a schema's names."""

import random
import re
from collections.abc import Sequence
from typing import Optional

from my_library.sql import _english as english
from my_library.sql import _joins, _slots
from my_library.sql import _tree as t
from my_library.sql._drafts import Draft, Values
from my_library.sql._linking import Linker
from my_library.sql._phrases import Frame, Habits, Phrase
from my_library.sql._schema import DATE, FLAG, NUMBER, TEXT, TIME, Column, Schema, plural
from my_library.sql._tree import Node, node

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
_FOR_NUMBERS |= {"above_average": 0.6, "below_average": 0.6}
_FOR_DATES = {"during": 6, "after": 3, "before": 3, "since": 2, "until": 1, "from_to": 2}
_FUNCTIONS = {"average": t.AVG, "sum": t.SUM, "maximum": t.MAX, "minimum": t.MIN}
_QUESTIONS = dict.fromkeys(english.QUESTIONS, 1) | {"list": 7, "count": 7, "lookup": 4, "column": 2}
_QUESTIONS |= {"average": 2, "sum": 2, "superlative": 3, "count_each": 2}


def _weighted(weights: dict[str, float] | dict[str, int], generator: random.Random) -> str:
    return generator.choices(list(weights), list(weights.values()))[0]


def _where(head: str, *children: Node | str) -> Node:
    return node(t.WHERE, node(head, *children))


class Synthesis:
    def __init__(self, schema: Schema, linker: Linker, values: Values, habits: Habits) -> None:
        self._schema = schema
        self._names = linker.names
        self._values = values
        self._habits = habits
        self._keys = [
            (child, parent)
            for child, parent in ([schema.columns[token] for token in key] for key in schema.keys)
            if child.table != parent.table
        ]
        self._ids = {c.token for key in self._keys for c in key if c.kind == NUMBER}
        self._ids |= {c.token for c in schema.columns.values() if c.is_key and c.kind == NUMBER}
        self._tables = [table for table in schema.tables if self._columns(table)]

    def _name(self, token: str, generator: random.Random) -> str:
        return generator.choice(self._names[token])

    def _columns(self, table: str, *kinds: str) -> list[Column]:
        """Those that people ask about."""
        return [
            column
            for column in self._schema.tables[table]
            if column.token not in self._ids
            and (column.kind in kinds or not kinds)
            and (column.kind == FLAG or len(self._values.cells(column)) > 1)
        ]

    def _label(self, table: str) -> list[Column]:
        """The columns that name a row."""
        texts = {self._names[column.token][0]: column for column in self._columns(table, TEXT)}
        thing = self._names[f"{table}.*"][0]
        options = (["name"], ["full name"], ["title"], ["first name", "last name"], [thing])
        return next(([texts[n] for n in each] for each in options if texts.keys() >= {*each}), [])

    def _listed(self, table: str) -> list[Node]:
        label = [Node(each.token) for each in self._label(table)]
        items = self._habits.listed(table, at_least=1 + bool(label)) or label
        return [node(t.ITEM, item) for item in items or [Node(f"{table}.*")]]

    def _named_row(
        self, table: str, generator: random.Random, label: Sequence[Column] = ()
    ) -> Optional[tuple[str, list[Node]]]:
        slots = {
            column.token: self._values.new(column, generator)
            for column in label or self._label(table)
        }
        if not slots or None in slots.values():
            return None
        return " ".join(map(str, slots.values())), [
            _where(t.EQ, c, str(v)) for c, v in slots.items()
        ]

    def _adjectives(self, column: Column) -> Optional[list[str]]:
        words = self._names[column.token][0].split()
        if column.kind in (DATE, TIME):
            is_birth = {"birth", "born", "dob", "birthdate"} & set(words)
            return ["", "", *(("youngest", "oldest") if is_birth else ("latest", "earliest")), ""]
        return next(
            (english.ADJECTIVES[word] for word in words if word in english.ADJECTIVES), None
        )

    def _on_column(self, column: Column, generator: random.Random) -> Optional[Phrase]:
        token, name = column.token, self._name(column.token, generator)
        if column.kind == FLAG:
            is_set = generator.random() < 0.6
            clause = _where(t.EQ, token, _slots.constant(str(int(is_set)), column))
            if generator.random() < 0.4:
                prefix = "" if is_set else generator.choice(["un", "non-"])
                return Phrase(prefix + name, (clause,), is_before=True)
            return Phrase(
                generator.choice(english.CONDITIONS[str(is_set).lower()]).format(c=name), (clause,)
            )
        is_date, is_label = column.kind in (DATE, TIME), column in self._label(column.table)
        weights = _FOR_DATES if is_date else _FOR_NUMBERS if column.kind == NUMBER else _FOR_TEXT
        kind = _weighted(_FOR_LABELS if is_label else weights, generator)
        draw = self._values.fragment if kind in _PATTERNS else self._values.new
        v, w = draw(column, generator), draw(column, generator)
        if v is None or w is None:
            return None
        wording = generator.choice(english.CONDITIONS[kind])
        if is_date:
            name = re.sub(r"^(date|day|time)( of | |$)| (date|at|on|time)$", "", name)
            is_only = len(self._columns(column.table, DATE, TIME)) == 1
            name = "" if is_only and generator.random() < 0.6 else name.replace("birth", "born")
        elif kind in ("more", "less") and self._adjectives(column) and generator.random() < 0.5:
            adjective = generator.choice(
                (self._adjectives(column) or [])[kind == "less"].split("|")
            )
            wording = generator.choice(["", "that are "]) + adjective + " {v}"
        if kind in _COMPARISONS:
            clauses = [_where(_COMPARISONS[kind], token, v)]
        elif kind in _PATTERNS:
            clauses = [_where(t.LIKE, token, node(_PATTERNS[kind], v))]
        elif kind == "either":
            clauses = [_where(t.OR, node(t.EQ, token, v), node(t.EQ, token, w))]
        elif kind in ("between", "from_to"):
            clauses = [_where(t.GE, token, v), _where(t.LE, token, w)]
        elif kind in ("missing", "present"):
            clauses = [_where(t.IS_NULL if kind == "missing" else t.NOT_NULL, token)]
        else:
            average = t.query([node(t.ITEM, node(t.AVG, token))])
            clauses = [_where(t.GT if kind == "above_average" else t.LT, token, average)]
        if kind == "equal_bare" and column.is_category and generator.random() < 0.4:
            return Phrase(v, tuple(clauses), is_before=True)
        return Phrase(" ".join(wording.format(c=name, v=v, w=w).split()), tuple(clauses))

    def _through_key(self, table: str, generator: random.Random, learnt: float) -> Optional[Phrase]:
        keys = [key for key in self._keys if table in (key[0].table, key[1].table)]
        if not keys:
            return None
        child, parent = generator.choice(keys)
        other = parent.table if child.table == table else child.table
        thing = self._name(f"{other}.*", generator)
        join = node(t.WHERE, _joins.equality(child.token, parent.token))

        def worded(kind: str, clauses: Sequence[Node], c: str, v: str = "") -> Phrase:
            return Phrase(
                generator.choice(english.CONDITIONS[kind]).format(c=c, v=v), tuple(clauses)
            )

        if sum({a.table, b.table} == {table, other} for a, b in self._keys) > 1:
            # Only the key's name tells which is meant.
            thing = re.sub(r" (id|code|no)$", "", self._name(child.token, generator))
            row = self._named_row(other, generator) if child.table == table else None
            return row and worded("equal", [join, *row[1]], thing, row[0])
        if child.table != table and generator.random() < 0.3:
            # One NULL in its list makes NOT IN find nothing.
            not_null = [_where(t.NOT_NULL, child.token)] * self._values.has_nulls(child)
            others = t.query([node(t.ITEM, child.token), *not_null])
            return worded("no_children", [_where(t.NOT_IN, parent.token, others)], plural(thing))
        is_by_name = child.table == table and child.kind == NUMBER and generator.random() < 0.4
        if is_by_name and (row := self._named_row(other, generator)):
            return worded("parent_named", row[1], thing, row[0])
        inner = self.phrase(other, generator, learnt, through_keys=generator.random() < 0.25)
        if inner is None or table in _joins.plan(self._schema, t.query(inner.clauses)).sources:
            return None
        noun = generator.choice([plural(thing), plural(thing), f"a {thing}"])
        rows = f"{inner.text} {plural(thing)}" if inner.is_before else f"{noun} {inner.text}"
        return worded("parent" if child.table == table else "children", inner.clauses, rows)

    def phrase(
        self, table: str, generator: random.Random, learnt: float, through_keys: bool = True
    ) -> Optional[Phrase]:
        """`learnt` is the chance of taking one from the user's pairs."""
        if self._habits.phrases.get(table) and generator.random() < learnt:
            phrase = generator.choice(self._habits.phrases[table])
            text, tree = self._values.swapped(
                Draft(phrase.text, t.query(phrase.clauses)), generator
            )
            return phrase._replace(text=text, clauses=tree.children)
        columns = self._columns(table)
        if not columns or (through_keys and generator.random() < 0.3):
            return self._through_key(table, generator, learnt) if through_keys else None
        return self._on_column(generator.choice(columns), generator)

    def narrowed(
        self, frame: Frame, phrases: Sequence[Phrase], generator: random.Random
    ) -> Optional[Draft]:
        """The question with these conditions too, unless they would change what it means."""
        (text, tree), table = frame.draft, frame.table
        clauses = list(tree.children)
        for phrase in phrases:
            if self._subjects(phrase.clauses) & self._subjects(clauses):
                return None
            clauses += phrase.clauses
        if self._multiplies_rows(table, t.query(clauses), tree):
            items, key = (
                tree.under(t.ITEM),
                next((c for c in self._schema.tables[table] if c.is_key), None),
            )
            if key and items == [self._habits.counted(table)] and not tree.has(t.GROUP):
                clauses[0] = node(t.ITEM, node(t.COUNT_DISTINCT, key.token))
            elif any(item.children for item in items) or tree.has(t.GROUP, t.LIMIT):
                return None
            elif not tree.has(t.DISTINCT):
                clauses.append(Node(t.DISTINCT))
        modifiers = "".join(f"{phrase.text} " for phrase in phrases if phrase.is_before)
        later = [phrase for phrase in phrases if not phrase.is_before]
        # A phrase about another table's rows would swallow those after it.
        later.sort(key=lambda p: _joins.plan(self._schema, t.query(p.clauses)).sources != [table])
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

    def _subjects(self, clauses: Sequence[Node]) -> set[str]:
        conditions = t.query(clauses).under(t.WHERE, t.MOST, t.LEAST)
        heads = (each.head for c in conditions for each in t.walk(c, into_queries=False))
        return {head for head in heads if head in self._schema.columns}

    def _multiplies_rows(self, table: str, narrowed: Node, original: Node) -> bool:
        """Whether the new joins can give one of the table's rows more than once."""
        old = {table, *_joins.plan(self._schema, original).sources}
        for _ in self._keys:
            old |= {parent.table for child, parent in self._keys if child.table in old}
        return not old.issuperset(_joins.plan(self._schema, narrowed).sources)

    def _extreme(self, column: Column, is_most: bool) -> list[Node]:
        if self._habits.keeps_ties:
            return [node(t.MOST if is_most else t.LEAST, column.token)]
        order = t.DESCENDING if is_most else t.ASCENDING
        return [node(order, column.token), node(t.LIMIT, _slots.constant("1", None))]

    def _groups(self, table: str, generator: random.Random) -> Optional[tuple[str, list[Node]]]:
        """A name for something to group by, and the clauses that do it."""
        options = [(c, c) for c in self._columns(table, TEXT) if c.is_category]
        options += [key for key in self._keys if key[0].table == table]
        if not options:
            return None
        own, other = generator.choice(options)
        name = re.sub(r" (id|code|no|name)$", "", self._name(own.token, generator))
        if own.kind != NUMBER:
            return name, [node(t.ITEM, own.token), node(t.GROUP, own.token)]
        join = node(t.WHERE, _joins.equality(own.token, other.token))
        return name, [*self._listed(other.table), node(t.GROUP, other.token), join]

    def _grouped(
        self, kind: str, table: str, groups: list[Node], c: Optional[Column], n: str
    ) -> Optional[list[Node]]:
        count, one = self._habits.counted(table), _slots.constant("1", None)
        if kind in ("average_each", "sum_each"):
            function = _FUNCTIONS[kind.removesuffix("_each")]
            return c and [*groups, node(t.ITEM, node(function, c.token))]
        return (
            groups
            + {
                "count_each": [node(t.ITEM, count)],
                "commonest": [node(t.DESCENDING, count), node(t.LIMIT, one)],
                "rarest": [node(t.ASCENDING, count), node(t.LIMIT, one)],
                "commonest_few": [node(t.DESCENDING, count), node(t.LIMIT, n)],
                "having_more": [node(t.HAVING, node(t.GT, count, n))],
                "having_at_least": [node(t.HAVING, node(t.GE, count, n))],
            }[kind]
        )

    def _lookup(self, column: Column, generator: random.Random) -> Optional[Frame]:
        """A column of one row, which is given by its name or by that of its parent."""
        table = column.table
        by_key = [child for child, _ in self._keys if child.table == table and child.kind == TEXT]
        label = self._label(table) or by_key[:1]
        row = self._named_row(table, generator, label)
        if row is None or column in label:
            return None
        adjective = generator.choice((self._adjectives(column) or [""])[-1].split("|"))
        wordings = english.QUESTIONS["lookup"] + english.HOW * bool(adjective)
        names = {"c": column.token, "thing": f"{table}.*"}
        words = {key: self._name(token, generator) for key, token in names.items()}
        text = generator.choice(wordings).format(v=row[0], d=adjective, **words)
        distinct = [Node(t.DISTINCT)] * self._values.repeats(label[0], column)
        return Frame(
            Draft(text, t.query([node(t.ITEM, column.token), *row[1], *distinct])), table, 0, 0
        )

    def frame(self, generator: random.Random) -> Optional[Frame]:
        """A question about a table. One with no noun in it can take no conditions."""
        if not self._tables:
            return None
        table, kind = generator.choice(self._tables), _weighted(_QUESTIONS, generator)
        listed, thing = self._listed(table), self._name(f"{table}.*", generator)
        c, d = (generator.choice(self._columns(table)) for _ in range(2))
        sortable = self._columns(
            table, NUMBER, *(() if kind.startswith(("aver", "sum")) else (DATE, TIME))
        )
        measure = generator.choice(sortable) if sortable else None
        n, is_most = self._values.number(generator.randint(2, 12)), generator.random() < 0.5
        words = {"n": n, "d": self._name(d.token, generator)}
        clauses: Optional[list[Node]] = None
        if kind in ("list", "count"):
            clauses = listed if kind == "list" else [node(t.ITEM, self._habits.counted(table))]
        elif kind in ("column", "columns"):
            clauses = [node(t.ITEM, each.token) for each in (c, d)[: 1 + (kind == "columns")]] * (
                c != d
            )
        elif kind == "distinct":
            clauses = [node(t.ITEM, c.token), Node(t.DISTINCT)] * (c.kind == TEXT)
        elif kind == "count_distinct":
            clauses = [node(t.ITEM, node(t.COUNT_DISTINCT, c.token))] * (c.kind == TEXT)
        elif kind == "lookup":
            return self._lookup(c, generator)
        elif kind.endswith("_each") or kind.startswith(("commonest", "rarest", "having")):
            if groups := self._groups(table, generator):
                words["d"], c = groups[0], measure or c
                clauses = self._grouped(kind, table, groups[1], measure, n)
        elif measure is not None:
            c = measure
            if kind.startswith("superlative"):
                words["d"] = generator.choice(
                    (self._adjectives(c) or [""] * 4)[3 - is_most].split("|")
                )
            else:
                is_most = kind in ("descending", "most", "top")
            order = node(t.DESCENDING if is_most else t.ASCENDING, c.token)
            if kind in _FUNCTIONS:
                clauses = [node(t.ITEM, node(_FUNCTIONS[kind], c.token))]
            elif kind in ("most", "least", "superlative"):
                clauses = [*listed, *self._extreme(c, is_most)]
            else:
                clauses = [*listed, order, *[node(t.LIMIT, n)] * (not kind.endswith("scending"))]
        if not clauses or not words["d"]:
            return None
        words["c"] = self._name(c.token, generator)
        words |= {"cs": plural(words["c"]), "ds": plural(words["d"])}
        before, *rest = re.split(
            r"\{(rows?|rows_that)\}", generator.choice(english.QUESTIONS[kind])
        )
        form, after = rest or ("", "")
        noun = {"": "", "row": thing}.get(form, plural(thing))
        before, tree = before.format(**words), t.query([Node(t.FROM + table), *clauses])
        draft = Draft(before + noun + after.format(**words), tree)
        return Frame(draft, table, len(before), len(before + noun), form == "rows_that")
