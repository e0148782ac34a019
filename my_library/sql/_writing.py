"""Writes a tree as SQL."""

from collections.abc import Sequence
from typing import NamedTuple

from my_library.sql import _joins
from my_library.sql import _tree as t
from my_library.sql._schema import Schema, quoted
from my_library.sql._tree import Node

_LOOSEST_FIRST = (t.OR, t.AND, t.NOT)
_CLOSED = 5


class _Scope(NamedTuple):
    names: dict[str, str]  # of its sources
    outer_names: dict[str, str]
    depth: int


def _tightness(head: str) -> int:
    if head in _LOOSEST_FIRST:
        return _LOOSEST_FIRST.index(head)
    return 3 if head[:1] == "?" else 4 if "‹" in head[:2] or head[-1:] == "›" else _CLOSED


def _listed(tree: Node) -> Node:
    """Equalities of one expression with several values are an IN."""
    options = t.operands(tree, t.OR)
    if tree.head != t.OR or {(each.head, each.children[:1]) for each in options} != {
        (t.EQ, options[0].children[:1])
    }:
        return tree
    head = f"?‹e› IN ({', '.join(['‹v›'] * len(options))})"
    return t.node(head, options[0].children[0], *(each.children[1] for each in options))


class _Writer:
    def __init__(self, schema: Schema) -> None:
        self._schema = schema

    def expression(self, tree: Node, scope: _Scope, tightness: int = -1) -> str:
        tree = _listed(tree)
        if tree.head == t.QUERY:
            return f"({self.query(tree, scope)})"
        if tree.head.startswith(t.WHOLE):
            return write_query(self._schema, tree)
        if not tree.children:
            return self._leaf(tree.head, scope)
        if tree.head == t.COUNT:
            found = _joins.reference(self._schema, tree.children[0].head)
            if found and not found.column:
                return "COUNT(*)"
        own, children = _tightness(tree.head), iter(tree.children)
        # AND and OR need no brackets inside themselves, and a function's arguments none at all.
        inner = -1 if own == _CLOSED else own - (tree.head in (t.AND, t.OR))
        text = t.HOLE.sub(
            lambda _: self.expression(next(children), scope, inner), tree.head.removeprefix("?")
        )
        return f"({text})" if own <= tightness else text

    def _leaf(self, head: str, scope: _Scope) -> str:
        found = _joins.reference(self._schema, head)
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
        table, name = _joins.table_of(self._schema, source), scope.names[source]
        return quoted(table) + (f" AS {quoted(name)}" if name != table else "")

    def _from(self, plan: _joins.Plan, conditions: list[Node], scope: _Scope) -> list[str]:
        """It takes the conditions that join tables out of `conditions`."""
        parts = []
        for place, source in enumerate(plan.sources):
            pairs = [{source, earlier} for earlier in plan.sources[:place]]
            on = [
                c for c in conditions if set(_joins.joined_sources(self._schema, c) or ()) in pairs
            ]
            conditions[:] = [each for each in conditions if each not in on]
            parts += ["JOIN" if place else "FROM", self._source(source, scope)]
            parts += ["ON", self._all(on, scope)] if on else []
        for source, on in plan.left_joins.items():
            parts += ["LEFT JOIN", self._source(source, scope)]
            parts += ["ON", self._all(on, scope)] if on else []
        return parts

    def query(self, query: Node, outer: _Scope) -> str:
        plan = _joins.plan(self._schema, query)
        found = (_joins.reference(self._schema, e.head) for e in t.walk(query, into_queries=False))
        hidden = {outer.names.get(each.source) for each in found if each and each.is_outer}
        names = {
            s: s.replace("#", "_") if s not in self._schema.tables else s for s in plan.sources
        }
        names |= {s: s.replace("#", "_") for s in plan.left_joins}
        names = {s: f"{n}_in_{outer.depth}" if n in hidden else n for s, n in names.items()}
        scope = _Scope(names, outer.names, outer.depth + 1)

        def listed(head: str) -> str:
            return ", ".join(self.expression(each, scope) for each in query.under(head))

        extremes = [_joins.extreme(query, c) for c in query.children if c.head in (t.MOST, t.LEAST)]
        conditions = [*plan.conditions, *query.under(t.WHERE), *extremes]
        parts = ["SELECT DISTINCT" if query.has(t.DISTINCT) else "SELECT", listed(t.ITEM)]
        parts += self._from(plan, conditions, scope)
        parts += ["WHERE", self._all(conditions, scope)] if conditions else []
        parts += ["GROUP BY", listed(t.GROUP)] if query.has(t.GROUP) else []
        parts += ["HAVING", self._all(query.under(t.HAVING), scope)] if query.has(t.HAVING) else []
        order = [
            self.expression(clause.children[0], scope) + " DESC" * (clause.head == t.DESCENDING)
            for clause in query.children
            if clause.head in (t.ASCENDING, t.DESCENDING)
        ]
        parts += ["ORDER BY", ", ".join(order)] if order else []
        parts += ["LIMIT", listed(t.LIMIT)] if query.has(t.LIMIT) else []
        parts += ["OFFSET", listed(t.OFFSET)] if query.has(t.OFFSET) else []
        return " ".join(parts)


def write_query(schema: Schema, tree: Node) -> str:
    if tree.head == t.QUERY:
        return _Writer(schema).query(tree, _Scope({}, {}, 0))
    values = (child.head for child in tree.children)
    return t.HOLE.sub(lambda _: next(values, "NULL"), tree.head.removeprefix(t.WHOLE))
