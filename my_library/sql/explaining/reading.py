"""Says in plain English what a query asks, so that a wrong reading can be seen without SQL."""

import re
from collections.abc import Sequence
from typing import Optional

from my_library.sql.explaining.phrases import Phrases, listed
from my_library.sql.form import joins, operators, types
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import Mention
from my_library.sql.schema import Schema

_JOINED = {
    t.UNION: "together with",
    t.UNION_ALL: "together with",
    t.INTERSECT: "if also among",
    t.EXCEPT: "unless among",
}
_ORDERS = (t.ASCENDING, t.DESCENDING)
_LONGEST_NAME = 60


class _Reading(Phrases):
    def subquery(self, query: Node) -> str:
        return f"({self.query(query)})"

    def main_of(self, query: Node) -> str:
        """The table that the sentence is about, whose name needn't be repeated."""
        items = query.under(t.ITEM)
        totals = [each for item in items for each in operators.totals(item)]
        parts = (t.query([t.node(t.ITEM, each)]) for each in (*totals, *items))
        plans = (joins.plan(self.schema, each).sources for each in (*parts, query))
        return next((sources[0] for sources in plans if sources), "")

    def _is_key_join(self, condition: Node) -> bool:
        sides = [self.column(each) for each in condition.children]
        if not joins.joined_sources(self.schema, condition) or not (sides[0] and sides[1]):
            return False
        key = sides[0].token, sides[1].token
        is_one_table = sides[0].table == sides[1].table
        return not is_one_table and (key in self.schema.keys or key[::-1] in self.schema.keys)

    def _having_rows(self, condition: Node) -> Optional[str]:
        """`id NOT IN (SELECT doctor_id FROM visits)` is "that have no visits"."""
        if condition.head not in (t.IN, t.NOT_IN) or condition.children[1].head != t.QUERY:
            return None
        own, inner = condition.children
        ends = self.column(inner.under(t.ITEM)[0]), self.column(own)
        is_plain = all(
            c.head == t.ITEM or c.head.startswith(t.CHOOSING_ROWS) or c.head == t.DISTINCT
            for c in inner.children
        )
        if (
            not (is_plain and ends[0] and ends[1])
            or (ends[0].token, ends[1].token) not in self.schema.keys
        ):
            return None
        if ends[0].table == ends[1].table:
            start = "that are some" if condition.head == t.IN else "that are no"
            return f"{start} {self.thing(ends[0].table)}'s {self.role(ends[0])}"
        start = "that have" if condition.head == t.IN else "that have no"
        return f"{start} {self.things(ends[0].table)}{self._conditions(inner, ends[0].table)}"

    def _conditions(self, query: Node, main: str) -> str:
        named = {s for each in query.children for s in joins.sources_in(self.schema, each)}
        tables = (c.head.removeprefix(t.FROM) for c in query.children if c.head.startswith(t.FROM))
        parts = [f"that have {self.things(each)}" for each in tables if each not in {*named, main}]
        conditions = [each for each in query.under(t.WHERE) if not self._is_key_join(each)]
        for each in conditions:
            said = self.expression(each, main)
            is_loose = each.head == t.OR and len(conditions) > 1 and not self.is_one_subject(each)
            parts.append(
                self._having_rows(each) or (f"where ({said})" if is_loose else f"whose {said}")
            )
        parts += [f"with the {self._extreme(each, main, True)}" for each in query.under(t.MOST)]
        parts += [f"with the {self._extreme(each, main, False)}" for each in query.under(t.LEAST)]
        return " " + " and ".join(dict.fromkeys(parts)) if parts else ""

    def _extreme(self, measure: Node, main: str, is_highest: bool) -> str:
        if measure.head == t.COUNT and joins.is_star(self.schema, measure.children[0]):
            things = self.expression(measure.children[0], main)
            return f"{'most' if is_highest else 'fewest'} {things}"
        if types.of(self.schema, measure) == operators.DATE:
            return f"{'latest' if is_highest else 'earliest'} {self.expression(measure, main)}"
        return f"{'highest' if is_highest else 'lowest'} {self.expression(measure, main)}"

    def _group(self, key: Node, main: str) -> str:
        found = joins.reference(self.schema, key.head)
        if found and found.column and found.column.is_key:
            return self.thing(found.source)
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
            return "".join(
                f", by {self.expression(key, main)}, "
                + ends.get(types.of(self.schema, key), usual)[is_highest]
                for key, is_highest in orders
            )
        if not orders:
            return f", keeping any {counts[0]}{skipped}"
        measures = " and then the ".join(self._extreme(key, main, way) for key, way in orders)
        apart = listed([self._group(each, main) for each in query.under(t.PER)])
        start = f", keeping for each {apart}" if apart else ", keeping"
        if query.has(t.NTH):
            return f"{start} the one with the {self.ordinal(counts[0])} {measures}"
        return (
            f"{start} the {'one' if counts[0] == '1' else counts[0]} with the {measures}{skipped}"
        )

    def _items(self, query: Node, main: str) -> str:
        items, groups = query.under(t.ITEM), query.under(t.GROUP)
        # "The total of orders, for each city" needn't list the city as well.
        own = [each for each in items if each not in groups] or items
        said = list(dict.fromkeys(self.expression(each, main) for each in own))
        start = "the different" if query.has(t.DISTINCT) else "the"
        rows = self.things(main) if main else ""
        if not rows or said[-1].endswith(rows):
            return f"{start} {listed(said)}"
        is_narrowed = any(" where " in each for each in said)
        return f"{start} {listed(said)}{', among' if is_narrowed else ' of'} {rows}"

    def query(self, query: Node) -> str:
        if query.head == t.DERIVED:
            inner, outer = query.children
            over = _Reading(self.schema, self.mentions)
            over.outputs = [self.expression(e, self.main_of(inner)) for e in inner.under(t.ITEM)]
            return f"{over.query(outer)}, taken over {self.query(inner)}"
        if query.head != t.QUERY:
            return "the rows of a query that was taught whole"
        main = self.main_of(query)
        text = self._items(query, main) + self._conditions(query, main)
        if groups := list(dict.fromkeys(self._group(each, main) for each in query.under(t.GROUP))):
            text += f", for each {listed(groups)}"
        if query.has(t.EVERY):
            text += ", even one that has none"
        if having := [self.expression(each, main) for each in query.under(t.HAVING)]:
            text += f", where the {' and the '.join(having)}"
        text += self._order(query, main)
        for clause in (each for each in query.children if each.head in _JOINED):
            text += f"; {_JOINED[clause.head]} {self.query(clause.children[0])}"
        return text


def in_english(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> str:
    """`tree` has slots for the mentions."""
    return _Reading(schema, mentions).query(tree)


def in_words(schema: Schema, tree: Node, mentions: Sequence[Mention] = (), main: str = "") -> str:
    """One expression or condition. The columns of the table `main` go by their own names alone."""
    return _Reading(schema, mentions).expression(tree, main)


def column_names(schema: Schema, query: Node, items: Sequence[Node]) -> list[Optional[str]]:
    """A stored column keeps its name, unless another of the answer has it too."""
    reading = _Reading(schema, ())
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
