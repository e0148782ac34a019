"""Says in plain English what a query asks, so that a wrong reading can be seen without SQL."""

import itertools
import re
from collections.abc import Sequence
from typing import Optional

from my_library.sql.explaining import naming
from my_library.sql.explaining.phrases import Phrases, listed
from my_library.sql.form import joins, operators, roles, types, windows
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import Mention
from my_library.sql.schema import Key, Schema

_JOINED = {
    t.UNION: "together with",
    t.UNION_ALL: "followed by",
    t.INTERSECT: "if also among",
    t.EXCEPT: "unless among",
}
_ORDERS = (t.ASCENDING, t.DESCENDING)
_LONGEST_NAME = 60


class _Reading(Phrases):
    def subquery(self, query: Node) -> str:
        return f"({_Reading(self.schema, self.mentions).query(query)})"

    def main_of(self, query: Node) -> str:
        """The table that the sentence is about, whose name needn't be repeated."""
        items = query.under(t.ITEM)
        totals = [each for item in items for each in operators.totals(item)]
        parts = (t.query([t.node(t.ITEM, each)]) for each in (*totals, *items))
        plans = (joins.plan(self.schema, each).sources for each in (*parts, query))
        return next((sources[0] for sources in plans if sources), "")

    def _key_of(self, condition: Node) -> Optional[tuple[Key, str]]:
        """The key that a condition joins two tables by, and the source that it refers to."""
        if not joins.joined_sources(self.schema, condition):
            return None
        sides = (joins.reference(self.schema, each.head) for each in condition.children)
        for child, parent in itertools.permutations(filter(None, sides)):
            if not (child.column and parent.column) or child.column.table == parent.column.table:
                continue
            if (key := (child.column.token, parent.column.token)) in self.schema.keys:
                return key, parent.source
        return None

    def enter(self, query: Node) -> None:
        """A city that a flight leaves and one that it reaches must not read alike."""
        sources, implied, optional = joins.plan(self.schema, query)
        tables = {joins.table_of(self.schema, each) for each in (*sources, *optional)}
        conditions = [*implied, *query.under(t.WHERE), *itertools.chain(*optional.values())]
        found: dict[str, list[str]] = {}
        for key, source in filter(None, map(self._key_of, conditions)):
            child, parent = (self.schema.columns[token] for token in key)
            rivals = (k for k in self.schema.keys_of[parent.table] if k != key and k[1] == key[1])
            if {self.schema.columns[k[0]].table for k in rivals} & (tables - {parent.table}):
                role = self.role(child)
                is_plain = role == naming.thing(parent.table)
                said = f"{naming.thing(child.table)}'s {role}" if is_plain else role
                found.setdefault(source, []).append(said)
        self.roles = {source: listed(each) for source, each in found.items()}
        for clause in windows.series_of(self.schema, query).order:
            (step,) = clause.children
            is_date = types.of(self.schema, step) == operators.DATE
            self.period = operators.of(step.head).name or ("date" if is_date else "period")

    def _as_list(self, condition: Node) -> Node:
        """An EXISTS whose one tie to its query is an equality says what an IN does."""
        inner = condition.children[0]
        if condition.head not in (t.EXISTS, t.NOT_EXISTS) or operators.is_total(inner):
            return condition
        outer = [each for each in t.walk(inner) if joins.is_outer(self.schema, each)]
        ties = [e for e in inner.under(t.WHERE) if e.head == t.EQ and [e.children[1]] == outer]
        if not ties:
            return condition
        rest = (c for c in inner.children if c.head != t.ITEM and c != t.node(t.WHERE, ties[0]))
        listing = t.query([t.node(t.ITEM, ties[0].children[0]), *rest])
        return t.node(t.IN if condition.head == t.EXISTS else t.NOT_IN, outer[0].head[1:], listing)

    def _having_rows(self, condition: Node, main: str) -> Optional[str]:
        """`id NOT IN (SELECT doctor_id FROM visits)` is "that have no visits"."""
        condition = self._as_list(condition) if condition.children else condition
        if condition.head not in (t.IN, t.NOT_IN) or condition.children[1].head != t.QUERY:
            return None
        own, inner = condition.children
        ends = self.column(inner.under(t.ITEM)[0]), self.column(own)
        is_plain = all(
            c.head == t.ITEM or c.head.startswith(t.CHOOSING_ROWS) or c.head == t.DISTINCT
            for c in inner.children
        )
        if not (is_plain and ends[0] and ends[1]) or ends[1].table != main:
            return None
        if (key := (ends[0].token, ends[1].token)) not in self.schema.keys:
            return None
        child = ends[0].table
        among = self._conditions(inner, child)
        if roles.is_needed(self.schema, key):
            start = "that are some" if condition.head == t.IN else "that are no"
            said = f"{start} {naming.thing(child)}'s {self.role(ends[0])}"
            return f"{said} (among {self.things(child)}{among})" if among else said
        start = "that have" if condition.head == t.IN else "that have no"
        return f"{start} {self.things(child)}" + (f" ({among.strip()})" if among else "")

    def _being(self, condition: Node, main: str) -> Optional[str]:
        """`is_private = 0` is "that are not private"."""
        is_true = self.truth(condition)
        column = None if is_true is None else self.column(condition.children[0])
        if column is None or condition.children[0].head != f"{main}.{column.name}":
            return None
        verb, _, rest = (words := naming.column_words(self.schema, column)).partition(" ")
        if verb == "is" and rest:
            return f"that are {'' if is_true else 'not '}{rest}"
        if verb == "has" and rest:
            return f"that have {'' if is_true else 'no '}{rest}"
        return f"{'' if is_true else 'not '}marked as {words}"

    def _clauses(self, conditions: Sequence[Node], main: str) -> list[str]:
        parts = []
        for each, said in self.merged(conditions, main).items():
            if self.is_loose(each) and len(conditions) > 1:
                said = f"where ({said})"
            else:
                is_sentence = said.startswith(("(", "there is ", "it is not "))
                said = f"{'where' if is_sentence else 'whose'} {said}"
            parts.append(self._having_rows(each, main) or self._being(each, main) or said)
        return parts

    def _conditions(self, query: Node, main: str) -> str:
        conditions = [each for each in query.under(t.WHERE) if not self._key_of(each)]
        rest = (each for each in query.children if each.head != t.WHERE)
        named = {main, *joins.sources_in(self.schema, *rest, *conditions)}
        joined = joins.sources_in(self.schema, *query.under(t.WHERE))
        tables = (c.head.removeprefix(t.FROM) for c in query.children if c.head.startswith(t.FROM))
        # A table that only leads to another, or is only led to, takes no row away.
        is_alone = len(named) == 1
        unnamed = dict.fromkeys([*tables, *sorted(joined if is_alone else ())])
        parts = [f"that have {self.things(each)}" for each in unnamed if each not in named]
        parts += self._clauses(conditions, main)
        said = " " + " and ".join(dict.fromkeys(parts)) if parts else ""
        extremes = (each for each in query.children if each.head in (t.MOST, t.LEAST))
        if ends := [self._extreme(e.children[0], main, e.head == t.MOST) for e in extremes]:
            said += f"{', and among those the one' if said else ''} with the {listed(ends)}"
        return said

    def _optional(self, query: Node, main: str) -> str:
        """What an outer join keeps."""
        optional = joins.plan(self.schema, query).left_joins
        on = [each for each in query.under(t.ON) if not self._key_of(each)]
        matching = " and ".join(self.merged(on, main).values())
        said = f", counting only where {matching}" if on else ""
        if query.has(t.EVERY) or (optional and query.has(t.GROUP) and main in optional):
            return f"{said}, even one that has none"
        others = [self.things(each) for each in optional]
        return f"{said}, with or without {listed(others)}" if optional else ""

    def _extreme(self, measure: Node, main: str, is_highest: bool) -> str:
        if measure.head == t.COUNT and joins.is_star(self.schema, measure.children[0]):
            things = self.expression(measure.children[0], main)
            return f"{'most' if is_highest else 'fewest'} {things}"
        if types.of(self.schema, measure) in (operators.DATE, operators.PERIOD):
            return f"{'latest' if is_highest else 'earliest'} {self.expression(measure, main)}"
        return f"{'highest' if is_highest else 'lowest'} {self.expression(measure, main)}"

    def _group(self, key: Node, main: str) -> str:
        found = joins.reference(self.schema, key.head)
        if found and found.column and found.column.is_key:
            return self.thing(found.source)
        if key.head == t.BAND:
            measure, width = key.children
            return f"band of {self.count(width)} in {self.expression(measure, main)}"
        said = self.expression(key, main)
        return re.sub(r"(?:'s)? id$", "", said) if self.column(operators.core(key)) else said

    def _order(self, query: Node, main: str) -> str:
        orders = [
            (c.children[0], c.head == t.DESCENDING) for c in query.children if c.head in _ORDERS
        ]
        counts = [self.count(each) for each in query.under(t.LIMIT, t.TOP, t.NTH)]
        skipped = "".join(
            f", after skipping {self.expression(e, main)}" for e in query.under(t.OFFSET)
        )
        if not counts:
            ends = {
                operators.DATE: ("earliest first", "latest first"),
                operators.TEXT: ("from A to Z", "from Z to A"),
            }
            ends[operators.PERIOD] = ends[operators.DATE]
            usual = ("lowest first", "highest first")
            keys = [
                f"by {self.expression(key, main)}, "
                + ends.get(types.of(self.schema, key), usual)[is_highest]
                for key, is_highest in orders
            ]
            return f", sorted {', then '.join(keys)}" if keys else ""
        if not orders:
            return f", keeping any {counts[0]}{skipped}"
        measures = " and then the ".join(self._extreme(key, main, way) for key, way in orders)
        apart = listed([self._group(each, main) for each in query.under(t.PER)])
        start = f", keeping for each {apart}" if apart else ", keeping"
        if query.has(t.NTH):
            return f"{start} the one with the {self.ordinal(counts[0])} {measures}"
        if counts[0] == "1":
            return f"{start} the one with the {measures}{skipped}"
        ties = ", and any that tie" if query.has(t.TOP) and not apart else ""
        return f"{start} the {counts[0]} with the {measures}{skipped}{ties}"

    def _item(self, item: Node, main: str) -> str:
        cases = {t.UPPER: " in capitals", t.LOWER: " in small letters"}
        return self.expression(item, main) + cases.get(item.head, "")

    def _items(self, query: Node, main: str) -> str:
        items, groups = query.under(t.ITEM), query.under(t.GROUP)
        # "The total of orders, for each city" needn't list the city as well.
        own = [each for each in items if each not in groups] or items
        said = list(dict.fromkeys(self._item(each, main) for each in own))
        rows = self.things(main) if main else ""
        start = "the"
        if query.has(t.DISTINCT) or self._lists_its_groups(query):
            start = "the different" if said[0].endswith(rows or "\n") else "each different"
        if not rows or said[-1].endswith(rows):
            return f"{start} {listed(said)}"
        is_narrowed = any(" where " in each or " (where " in each for each in said)
        if is_narrowed and all(rows in each for each in said) and not self._conditions(query, main):
            return f"{start} {listed(said)}"
        if is_narrowed:
            return f"{start} {listed(said)}, among {rows}"
        is_counted = any(each.head == t.COUNT_DISTINCT for each in t.walk(own[-1], False))
        is_counted = is_counted or said[-1].endswith(" values")
        return f"{start} {listed(said)} {'among' if is_counted else 'of'} {rows}"

    def _lists_its_groups(self, query: Node) -> bool:
        return set(query.under(t.ITEM)) == set(query.under(t.GROUP))

    def _groups(self, query: Node, main: str) -> str:
        items, groups = query.under(t.ITEM), query.under(t.GROUP)
        plain = [each for each in items if not operators.is_total(each)]
        said = list(dict.fromkeys(self._group(each, main) for each in groups))
        # "The name of doctors, keeping the one with the most visits" is for each doctor already.
        is_of_main = plain == items and main and said == [self.thing(main)]
        if not groups or self._lists_its_groups(query) or is_of_main:
            return ""
        return f", for each {listed(said)}" + ("" if plain else " (not shown)")

    def query(self, query: Node) -> str:
        if query.head == t.DERIVED:
            inner, outer = query.children
            over, within = (_Reading(self.schema, self.mentions) for _ in query.children)
            rows = within.query(inner)
            over.outputs = within.names_of(inner)
            return f"{over.query(outer)}, taken over {rows}"
        if query.head != t.QUERY:
            return "the rows of a query that was taught whole"
        self.enter(query)
        main = self.main_of(query)
        text = self._items(query, main) + self._conditions(query, main)
        text += self._groups(query, main) + self._optional(query, main)
        if having := self.merged(query.under(t.HAVING), main):
            text += f", keeping those whose {' and whose '.join(having.values())}"
        text += self._order(query, main)
        for clause in (each for each in query.children if each.head in _JOINED):
            other = _Reading(self.schema, self.mentions).query(clause.children[0])
            text += f"; {_JOINED[clause.head]} {other}"
        return text

    def names_of(self, query: Node) -> list[str]:
        """Its columns, as a query that selects from it calls them."""
        if query.head == t.DERIVED:
            self.outputs = self.names_of(query.children[0])
            return self.names_of(query.children[1])
        return [self.expression(each, self.main_of(query)) for each in query.under(t.ITEM)]


def in_english(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> str:
    """`tree` has slots for the mentions."""
    return _Reading(schema, mentions).query(tree)


def in_words(schema: Schema, tree: Node, mentions: Sequence[Mention] = (), main: str = "") -> str:
    """One expression or condition. The columns of the table `main` go by their own names alone."""
    return _Reading(schema, mentions).expression(tree, main)


def column_names(schema: Schema, query: Node, items: Sequence[Node]) -> list[Optional[str]]:
    """A stored column keeps its name, unless another of the answer has it too."""
    reading = _Reading(schema, ())
    if query.head == t.DERIVED:
        reading.outputs = reading.names_of(query.children[0])
        query = query.children[1]
    reading.enter(query)
    main, tables = reading.main_of(query), joins.plan(schema, query).sources
    # An ORDER BY would take such a name for the answer's column.
    taken = {c.name.lower() for each in tables for c in schema.tables[joins.table_of(schema, each)]}

    def short(item: Node) -> Optional[str]:
        if column := joins.column_of(schema, item):
            return column.name
        item = item.children[0] if item.head == t.DAY_NAME else item
        name = operators.of(item.head).name
        return name if name and name not in taken else None

    shorts = list(map(short, items))
    names: list[str] = []
    for item, name in zip(items, shorts, strict=True):
        if name is None or shorts.count(name) > 1:
            said = reading.expression(item, "" if name and reading.column(item) else main)
            name = said.replace('"', "").replace("'s ", " ").replace("'", "")
            name = (
                name
                if len(name) <= _LONGEST_NAME
                else f"{name[: _LONGEST_NAME - 12]}...{name[-9:]}"
            )
            name += " value" if name.lower() in taken else ""
        name += f" {len(names) + 1}" if name in names else ""
        names.append(name)
    return [None if joins.is_star(schema, i) else n for i, n in zip(items, names, strict=True)]
