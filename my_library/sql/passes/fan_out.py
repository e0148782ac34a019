"""Keeps a join from repeating the rows that are summed, averaged or counted."""

from collections.abc import Iterable

from my_library.sql.database.source import Source
from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node

_CHOOSING_ROWS = (t.FROM, t.LEFT_JOIN, t.ON, t.MOST, t.LEAST, t.WHERE)


class _Join:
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

    def fixed_by(self, known: Iterable[str]) -> set[str]:
        """The sources that have one row in a group, given one row of each of these."""
        fixed = set(known)
        for _ in self.sources:
            for name in self.sources - fixed:
                tied = [a for a, b in self._ties if b.source in fixed] + self._grouped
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


def _leaves(tree: Node, join: _Join) -> list[Node]:
    return [each for each in t.walk(tree, into_queries=False) if join.reference(each)]


def without_repeats(source: Source, query: Node) -> Node:
    """Each aggregate then takes one copy of each row: the first, by a window over its group."""
    join = _Join(source, query)
    repeated: dict[Node, tuple[str, ...]] = {}
    for each in t.walk(query, into_queries=False) if len(join.sources) > 1 else ():
        if each.head in (t.SUM, t.AVG, t.COUNT):
            own = tuple(sorted({join.reference(leaf).source for leaf in _leaves(each, join)}))  # type: ignore[union-attr]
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
        outputs.extend([tree] * (tree not in outputs))
        return Node(t.output(outputs.index(tree)))

    def outside(tree: Node) -> Node:
        if tree in repeated:
            keys = [
                *query.under(t.GROUP),
                *(k for name in repeated[tree] for k in join.identity(name)),
            ]
            copy = output(
                node(f"ROW_NUMBER() OVER (PARTITION BY {', '.join(['‹e›'] * len(keys))})", *keys)
            )
            is_star = join.reference(tree.children[0]) == (repeated[tree][0], None, False)
            value = Node("1") if is_star else output(tree.children[0])
            return node(tree.head, node("CASE WHEN ‹e› = 1 THEN ‹v› END", copy, value))
        if found := join.reference(tree):
            return output(tree) if found.column else Node(t.ALL_ROWS)
        if t.is_query(tree.head):
            return tree
        return Node(tree.head, tuple(map(outside, tree.children)))

    outer = [outside(each) for each in query.children if not each.head.startswith(_CHOOSING_ROWS)]
    inner = [each for each in query.children if each.head.startswith(_CHOOSING_ROWS)]
    inner += [Node(t.FROM + name) for name in join.inner] + [node(t.ITEM, each) for each in outputs]
    return node(t.DERIVED, t.query(inner), t.query(outer))
