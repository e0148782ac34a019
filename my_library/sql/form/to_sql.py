"""Writes a tree as SQL."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.sql.form import joins, operators, windows
from my_library.sql.form import tree as t
from my_library.sql.form.long_forms import long_form
from my_library.sql.form.tree import Node
from my_library.sql.schema import Schema, quoted

# A hole that is a function's whole argument needs no brackets.
_ARGUMENT = re.compile(r"(?<=[(,] )\{\d+\}(?=[,)])|(?<=\()\{\d+\}(?=[,)])|(?<=WHEN )\{\d+\}")
_HOLE = re.compile(r"\{\{|\}\}|\{(\d+)\}")
_DAYS = (
    "WITH RECURSIVE days(value) AS (SELECT DATE({0}, {2}) UNION ALL SELECT DATE(value, {3}) "
    "FROM days WHERE DATE(value, {3}) <= DATE({1})) SELECT value FROM days"
)


class _Scope(NamedTuple):
    names: dict[str, str]  # of its sources
    outer_names: dict[str, str]
    depth: int
    outputs: Sequence[str] = ()  # for a query of a query, the names of that one's columns


def _listed(tree: Node) -> Node:
    """Equalities of one expression with several values are an IN."""
    options = t.operands(tree, t.OR)
    if tree.head != t.OR or {(each.head, each.children[:1]) for each in options} != {
        (t.EQ, options[0].children[:1])
    }:
        return tree
    if not all(t.is_literal(each.children[1].head) for each in options):
        return tree
    head = f"?‹e› IN ({', '.join(['‹v›'] * len(options))})"
    return t.node(head, options[0].children[0], *(each.children[1] for each in options))


class _Writer:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def expression(self, tree: Node, scope: _Scope, tightness: int = -1) -> str:
        tree = _listed(tree)
        if tree.head in (t.QUERY, t.DERIVED):
            return f"({self.query(tree, scope)})"
        if tree.head.startswith(t.WHOLE):
            return write_query(self._schema, tree)
        if tree.head == t.WINDOWED:
            return self._window(tree, scope)
        if not tree.children and tree.head not in operators.OPERATORS:
            # Two minus signs in a row would start a comment.
            leaf = self._leaf(tree.head, scope)
            return f"({leaf})" if leaf[:1] == "-" and tightness == operators.OPEN else leaf
        if tree.head.startswith(t.ROW_ID):
            return self._leaf(tree.children[0].head, scope)[:-1] + tree.head.split()[2]
        if tree.head == t.COUNT:
            found = joins.reference(self._schema, tree.children[0].head)
            if found and not found.column:
                return "COUNT(*)"
        own, template = operators.of(tree.head).binds, operators.template(tree.head)
        # AND and OR need no brackets inside themselves.
        inner = -1 if own == operators.CLOSED else own - 1 if tree.head in (t.AND, t.OR) else own

        def filled(hole: re.Match[str]) -> str:
            if hole[1] is None:
                return hole[0][0]
            is_argument = tree.head in operators.OPERATORS and _ARGUMENT.match(
                template, hole.start()
            )
            return self.expression(tree.children[int(hole[1])], scope, -1 if is_argument else inner)

        text = _HOLE.sub(filled, template)
        return f"({text})" if own <= tightness else text

    def _order(self, clauses: Sequence[Node], scope: _Scope) -> list[str]:
        keys = [
            self.expression(each.children[0], scope)
            + (" DESC" if each.head == t.DESCENDING else "")
            for each in clauses
            if each.head in (t.ASCENDING, t.DESCENDING)
        ]
        return ["ORDER BY", ", ".join(keys)] if keys else []

    def _window(self, tree: Node, scope: _Scope) -> str:
        apart = ", ".join(self.expression(each, scope) for each in tree.under(t.PER))
        parts = ["PARTITION BY", apart] if apart else []
        parts += self._order(tree.children, scope)
        parts += [frame.head for frame in tree.children[1:] if not frame.children]
        return f"{self.expression(tree.children[0], scope)} OVER ({' '.join(parts)})"

    def _leaf(self, head: str, scope: _Scope) -> str:
        found = joins.reference(self._schema, head)
        if (index := t.output_index(head)) is not None and scope.outputs:
            return scope.outputs[min(index, len(scope.outputs) - 1)]
        if found is None:
            return head
        name = quoted(found.column.name) if found.column else "*"
        if len(scope.names) == 1 and not found.is_outer:
            return name
        names = scope.outer_names if found.is_outer else scope.names
        return f"{quoted(names.get(found.source, found.source))}.{name}"

    def _all(self, conditions: Sequence[Node], scope: _Scope) -> str:
        return self.expression(t.connected(t.AND, list(dict.fromkeys(conditions))), scope)

    def _source(self, source: str, scope: _Scope) -> str:
        table, name = joins.table_of(self._schema, source), scope.names[source]
        return quoted(table) + (f" AS {quoted(name)}" if name != table else "")

    def _from(self, plan: joins.Plan, conditions: list[Node], scope: _Scope) -> list[str]:
        """It takes the conditions that join tables out of `conditions`."""
        parts = []
        for place, source in enumerate(plan.sources):
            pairs = [{source, earlier} for earlier in plan.sources[:place]]
            on = [
                c for c in conditions if set(joins.joined_sources(self._schema, c) or ()) in pairs
            ]
            conditions[:] = [each for each in conditions if each not in on]
            parts += ["JOIN" if place else "FROM", self._source(source, scope)]
            parts += ["ON", self._all(on, scope)] if on else []
        for source, on in plan.left_joins.items():
            parts += ["LEFT JOIN", self._source(source, scope)]
            parts += ["ON", self._all(on, scope)] if on else []
        return parts

    def _output_names(self, query: Node) -> list[str]:
        if query.head == t.DAYS:
            return ["value"]
        names: list[str] = []
        while query.head == t.DERIVED:
            query = query.children[1]
        for item in query.under(t.ITEM):
            found = joins.reference(self._schema, item.head)
            name = quoted(found.column.name) if found and found.column else "value"
            if item.head == t.WINDOWED and not item.children[0].children:
                name = "place" if item.children[0].head != windows.ROW_NUMBER else name
            names.append(
                f"value_{len(names) + 1}" if name.lower() in map(str.lower, names) else name
            )
        return names

    def query(
        self, query: Node, outer: _Scope, aliases: Sequence[str] = (), inner: Optional[Node] = None
    ) -> str:
        """`aliases` are for its items. `inner` is the query that it selects from."""
        if query.head == t.DERIVED:
            return self.query(query.children[1], outer, aliases, query.children[0])
        if query.head == t.DAYS:
            return _DAYS.format(*(self.expression(each, outer) for each in query.children))
        if query.head != t.QUERY:
            return self.expression(query, outer)
        plan = joins.plan(self._schema, query)
        found = (joins.reference(self._schema, e.head) for e in t.walk(query, into_queries=False))
        hidden = {outer.names.get(each.source) for each in found if each and each.is_outer}
        names = {
            s: s.replace("#", "_") if s not in self._schema.tables else s for s in plan.sources
        }
        names |= {s: s.replace("#", "_") for s in plan.left_joins}
        names = {s: f"{n}_in_{outer.depth}" if n in hidden else n for s, n in names.items()}
        scope = _Scope(
            names, outer.names, outer.depth + 1, self._output_names(inner) if inner else ()
        )

        def listed(head: str) -> str:
            return ", ".join(self.expression(each, scope) for each in query.under(head))

        items = [self.expression(each, scope) for each in query.under(t.ITEM)]
        for place, alias in enumerate(aliases[: len(items)]):
            if alias not in ("", items[place]):
                items[place] += f" AS {alias}"
        extremes = [joins.extreme(query, c) for c in query.children if c.head in (t.MOST, t.LEAST)]
        conditions = [*plan.conditions, *query.under(t.WHERE), *extremes]
        parts = ["SELECT DISTINCT" if query.has(t.DISTINCT) else "SELECT", ", ".join(items)]
        parts += self._from(plan, conditions, scope)
        parts += [f"FROM ({self.query(inner, outer, scope.outputs)}) AS found"] if inner else []
        parts += ["WHERE", self._all(conditions, scope)] if conditions else []
        parts += ["GROUP BY", listed(t.GROUP)] if query.has(t.GROUP) else []
        parts += ["HAVING", self._all(query.under(t.HAVING), scope)] if query.has(t.HAVING) else []
        parts += self._order(query.children, scope)
        parts += ["LIMIT", listed(t.LIMIT)] if query.has(t.LIMIT) else []
        parts += ["OFFSET", listed(t.OFFSET)] if query.has(t.OFFSET) else []
        for clause in (each for each in query.children if each.head in t.SET_OPERATIONS):
            parts += [clause.head.removesuffix(" ‹s›"), self.query(clause.children[0], outer)]
        return " ".join(parts)


def item_names(schema: Schema, query: Node) -> list[str]:
    """What an engine would call each column of the answer."""
    writer, scope = _Writer(schema), _Scope({"": ""}, {}, 0)
    return [writer.expression(each, scope) for each in query.under(t.ITEM)]


def write_query(schema: Schema, tree: Node, aliases: Sequence[str] = ()) -> str:
    if tree.head in (t.QUERY, t.DERIVED):
        return _Writer(schema).query(long_form(schema, tree), _Scope({}, {}, 0), aliases)
    values = (child.head for child in tree.children)
    return t.HOLE.sub(lambda _: next(values, "NULL"), tree.head.removeprefix(t.WHOLE))
