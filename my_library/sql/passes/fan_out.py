"""Keeps a join from repeating the rows that are summed, averaged or counted."""

import itertools
from collections.abc import Iterable

from my_library.sql.database.source import Source
from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.schema import name_words, plural

_WHETHER = "CASE WHEN ‹c› THEN 1 ELSE 0 END"


class Join:
    def __init__(self, source: Source, query: Node) -> None:
        self._source, self._schema = source, source.live
        sources, implied, left_joins = joins.plan(self._schema, query)
        self.inner, self.sources = sources, {*sources, *left_joins}
        conditions = [
            *implied,
            *query.under(t.WHERE),
            *(c for on in left_joins.values() for c in on),
        ]
        pairs = [
            [self.reference(c) for c in each.children] for each in conditions if each.head == t.EQ
        ]
        self._ties = [
            (a, b) for pair in pairs for a, b in (pair, pair[::-1]) if a and a.column and b
        ]
        self._grouped = [each for each in map(self.reference, query.under(t.GROUP)) if each]
        self._parents = {part[1] for key in self._schema.keys for part in self._schema.parts(key)}

    def reference(self, leaf: Node) -> joins.Reference | None:
        found = joins.reference(self._schema, leaf.head)
        return None if found is None or found.is_outer else found

    def fixed_by(self, known: Iterable[str], within_a_group: bool = True) -> set[str]:
        """The sources that have one row in a group, given one row of each of these."""
        fixed, grouped = set(known), self._grouped if within_a_group else []
        for _ in self.sources:
            for name in self.sources - fixed:
                tied = [a for a, b in self._ties if b.source in fixed] + grouped
                columns = [each.column for each in tied if each.source == name and each.column]
                table = joins.table_of(self._schema, name)
                is_one = bool(columns) and self._source.profile.is_unique(
                    table, [c.name for c in columns]
                )
                if is_one or (is_one is None and any(c.token in self._parents for c in columns)):
                    fixed.add(name)
        return fixed

    def identity(self, name: str) -> list[Node]:
        """What tells a source's rows apart."""
        table = joins.table_of(self._schema, name)
        found, columns = self._source.found.tables[table], self._schema.tables[table]
        keys = [c for c in columns if c.is_key and not self._source.profile.may_be_null(c)]
        if not keys and found.row_id:
            return [node(f"{t.ROW_ID}{found.row_id} ‹a›", joins.star(self._schema, name))]
        return [Node(c.token + name[len(table) :]) for c in keys or columns if not c.formula]


def _measured(total: Node) -> Node:
    """What an aggregate takes, without any condition that narrows it."""
    operand = total.children[0]
    return operand.children[1] if operand.head == t.IF else operand


def _without_repeats(source: Source, query: Node) -> Node:
    """Each aggregate then takes one copy of each row: the first, by a window over its group."""
    if not operators.is_total(query):
        return query
    join = Join(source, query)
    repeated: dict[Node, tuple[str, ...]] = {}
    for each in t.walk(query, into_queries=False) if len(join.sources) > 1 else ():
        if each.head in (t.SUM, t.AVG, t.COUNT, t.MEDIAN, t.PERCENTILE):
            own = tuple(sorted(joins.sources_in(source.live, _measured(each))))
            # Counting the table that is grouped by can only mean the rows that are joined to it.
            is_of_group = each.head == t.COUNT and set(own) <= join.fixed_by(())
            if own and not is_of_group and join.fixed_by(own) != join.sources:
                repeated[each] = own
    simple = {}
    for each, own in list(repeated.items()):
        if each.head == t.COUNT and join.reference(each.children[0]) == (own[0], None, False):
            identity = join.identity(own[0])
            if len(identity) == 1:
                simple[each] = node(t.COUNT_DISTINCT, identity[0])
                del repeated[each]
    query = t.replace(query, simple)
    if not repeated:
        return query

    outputs: list[Node] = []

    def output(tree: Node) -> Node:
        if tree not in outputs:
            outputs.append(tree)
        return Node(t.output(outputs.index(tree)))

    def outside(tree: Node) -> Node:
        if tree in repeated:
            keys = [
                *query.under(t.GROUP),
                *(k for name in repeated[tree] for k in join.identity(name)),
                *(node(_WHETHER, e.children[0]) for e in tree.children if e.head == t.IF),
            ]
            copy = output(
                node(f"ROW_NUMBER() OVER (PARTITION BY {', '.join(['‹e›'] * len(keys))})", *keys)
            )
            is_star = join.reference(tree.children[0]) == (repeated[tree][0], None, False)
            value = Node("1") if is_star else output(tree.children[0])
            return node(
                tree.head, node("CASE WHEN ‹e› = 1 THEN ‹v› END", copy, value), *tree.children[1:]
            )
        if found := join.reference(tree):
            return output(tree) if found.column else Node(t.ALL_ROWS)
        if t.is_query(tree.head):
            return tree
        return Node(tree.head, tuple(map(outside, tree.children)))

    # Outside, a star would stand for the inner query's columns, and no longer for its table's.
    clauses = joins.without_stars(source.live, query).children
    outer = [outside(each) for each in clauses if not each.head.startswith(t.CHOOSING_ROWS)]
    inner = [each for each in query.children if each.head.startswith(t.CHOOSING_ROWS)]
    inner += [Node(t.FROM + name) for name in join.inner] + [node(t.ITEM, each) for each in outputs]
    return node(t.DERIVED, t.query(inner), t.query(outer))


def _unrelated_totals(source: Source, query: Node) -> tuple[str, ...]:
    """Two tables that are each summed, and that only meet in a third which they both refer to."""
    totals = (e for e in t.walk(query, into_queries=False) if e.head in (t.SUM, t.AVG))
    measured = [joins.sources_in(source.live, _measured(each)) for each in totals]
    alone = sorted({name for each in measured if len(each) == 1 for name in each})
    if len(alone) < 2:
        return ()
    join = Join(source, query)
    reach = {e: join.fixed_by([e], within_a_group=False) for e in alone if e in join.inner}
    for a, b in itertools.combinations(reach, 2):
        if a not in reach[b] and b not in reach[a] and reach[a] & reach[b]:
            return a, b
    return ()


def without_repeats(tree: Node, context: Context) -> Node:
    for query in (each for each in t.walk(tree) if each.head == t.QUERY):
        if pair := _unrelated_totals(context.source, query):
            a, b = (plural(name_words(joins.table_of(context.schema, each))) for each in pair)
            context.decline(f"this would leave out whatever lacks either {a} or {b}: ask for each")
    return t.rewrite_queries(tree, lambda query: _without_repeats(context.source, query))
