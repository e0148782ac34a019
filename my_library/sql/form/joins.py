"""Works out a query's FROM from the columns that it names, so that a decoder needn't write it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Column, Key, Schema

_REFERENCE = re.compile(r"(\^?)(.*?)(#\d)?", re.S)


class Reference(NamedTuple):
    """`^table.column#2` is a column of the enclosing query's second copy of the table."""

    source: str  # the table, with the number of its copy if that isn't the first
    column: Optional[Column]  # none for `table.*`
    is_outer: bool


def reference(schema: Schema, head: str) -> Optional[Reference]:
    if column := schema.columns.get(head):
        return Reference(column.table, column, False)
    if "." not in head:  # as most of a tree's nodes have none
        return None
    outer, token, copy = _REFERENCE.fullmatch(head).groups("")  # type: ignore[union-attr]
    if column := schema.columns.get(token):
        return Reference(column.table + copy, column, bool(outer))
    if token.endswith(".*") and token[:-2] in schema.tables:
        return Reference(token[:-2] + copy, None, False)
    return None


def column_of(schema: Schema, leaf: Node) -> Optional[Column]:
    found = reference(schema, leaf.head)
    return found.column if found else None


def is_star(schema: Schema, leaf: Node) -> bool:
    found = reference(schema, leaf.head)
    return found is not None and found.column is None


def is_outer(schema: Schema, leaf: Node) -> bool:
    found = reference(schema, leaf.head)
    return found is not None and found.is_outer


def sources_in(schema: Schema, *trees: Node) -> set[str]:
    """Those of the query itself that these parts of it name."""
    found = (reference(schema, each.head) for tree in trees for each in _own_nodes(tree))
    return {each.source for each in found if each and not each.is_outer}


def unstarred(schema: Schema, item: Node) -> list[Node]:
    """`table.*` as that table's columns."""
    found = reference(schema, item.head)
    if found is None or found.column:
        return [item]
    table = table_of(schema, found.source)
    copy = found.source[len(table) :]
    return [Node(each.token + copy) for each in schema.tables[table] if not each.formula]


def without_stars(schema: Schema, query: Node) -> Node:
    def spelt_out(clause: Node) -> list[Node]:
        if clause.head != t.ITEM:
            return [clause]
        return [node(t.ITEM, each) for each in unstarred(schema, clause.children[0])]

    return t.query([each for clause in query.children for each in spelt_out(clause)])


def table_of(schema: Schema, source: str) -> str:
    return source if source in schema.tables else source[:-2]


def star(schema: Schema, source: str) -> str:
    table = table_of(schema, source)
    return f"{table}.*{source[len(table) :]}"


class Plan(NamedTuple):
    sources: list[str]
    conditions: list[Node]  # those that keys imply
    left_joins: dict[str, list[Node]]


def equality(a: str, b: str) -> Node:
    return node(t.EQ, *sorted([a, b]))


def finest(schema: Schema, sources: Sequence[str], conditions: Collection[Node]) -> str:
    """The source whose rows those of the join are: one that no key among the conditions ends at."""
    keys = (key for source in sources for key in schema.keys_of.get(source, ()))
    parents = {schema.columns[k[1]].table for k in keys if equality(*k) in conditions}
    return min(sorted(sources), key=parents.__contains__)


def joined_sources(schema: Schema, condition: Node) -> Optional[tuple[str, str]]:
    """If the condition makes columns of two sources equal."""
    if condition.head != t.EQ:
        return None
    a, b = (reference(schema, child.head) for child in condition.children)
    if a and b and not a.is_outer and not b.is_outer and a.source != b.source:
        return a.source, b.source
    return None


def _own_nodes(tree: Node) -> Iterator[Node]:
    """What a key's role leads to is joined by that key, and takes no part in the plan."""
    yield tree
    for child in tree.children[:1] if tree.head == t.VIA else tree.children:
        if child.head not in (t.QUERY, t.DAYS):
            yield from _own_nodes(child)


def _named_sources(schema: Schema, query: Node) -> Iterator[str]:
    for each in _own_nodes(query):
        if each.head.startswith(t.FROM):
            yield each.head.removeprefix(t.FROM)
        elif not each.children and (found := reference(schema, each.head)) and not found.is_outer:
            yield found.source
        for inner in (child for child in each.children if child.head == t.QUERY):
            for leaf in t.walk(inner, into_queries=False):
                if (found := reference(schema, leaf.head)) and found.is_outer:
                    yield found.source


def conditions_of(schema: Schema, key: Key) -> list[Node]:
    return [equality(*part) for part in schema.parts(key)]


def _neighbours(schema: Schema, table: str) -> Iterator[tuple[str, list[Node]]]:
    return ((other, conditions_of(schema, key)) for other, key in schema.neighbours.get(table, ()))


def _path(schema: Schema, reached: list[str], wanted: list[str]) -> list[tuple[str, list[Node]]]:
    """The fewest joins that lead from a source that is reached to one that is wanted."""
    paths: dict[str, list[tuple[str, Key]]] = {source: [] for source in reached}
    queue = list(reached)
    for source in queue:
        if source in wanted:
            break
        for other, key in schema.neighbours.get(source, ()):
            if other not in paths:
                paths[other] = [*paths[source], (other, key)]
                queue.append(other)
    path = min((paths[source] for source in wanted if source in paths), key=len, default=[])
    return [(other, conditions_of(schema, key)) for other, key in path]


def plan(schema: Schema, query: Node) -> Plan:
    left_joins: dict[str, list[Node]] = {}
    for clause in query.children:
        if clause.head.startswith(t.LEFT_JOIN):
            on = left_joins.setdefault(clause.head.removeprefix(t.LEFT_JOIN), [])
        elif clause.head == t.ON and left_joins:
            on.append(clause.children[0])
    wanted = [s for s in dict.fromkeys(_named_sources(schema, query)) if s not in left_joins]
    if not wanted:
        return Plan(list(left_joins), [], {})
    edges = [pair for each in query.under(t.WHERE) if (pair := joined_sources(schema, each))]
    sources: list[str] = []
    conditions: list[Node] = []
    while wanted := [source for source in wanted if source not in sources]:
        joined = [s for s in wanted if any({(s, r), (r, s)} & set(edges) for r in sources)]
        path = [] if joined else _path(schema, sources, wanted)
        if not path or any(source in left_joins for source, _ in path):
            sources.append((joined or wanted)[0])
        else:
            sources += [source for source, _ in path]
            conditions += [condition for _, parts in path for condition in parts]
    before = list(sources)
    for source, on in left_joins.items():
        if not any(joined_sources(schema, each) for each in on):
            on[:0] = next(
                (key for other, key in _neighbours(schema, source) if other in before), []
            )
        before.append(source)
    return Plan(sources, conditions, left_joins)


def tables_in(schema: Schema, tree: Node) -> set[str]:
    """All that a query reads, with those that only join others."""
    plans = (plan(schema, each) for each in t.walk(tree) if each.head == t.QUERY)
    joined = [name for each in plans for name in (*each.sources, *each.left_joins)]
    named = [found.source for each in t.walk(tree) if (found := reference(schema, each.head))]
    return {table_of(schema, name) for name in (*joined, *named)}


def is_cross_join(schema: Schema, query: Node) -> bool:
    """Whether no condition ties some of its tables to the others."""
    sources, implied, _ = plan(schema, query)
    groups = {source: {source} for source in sources}
    for condition in [*implied, *query.under(t.WHERE)]:
        found = (reference(schema, each.head) for each in t.walk(condition, into_queries=False))
        tied = set().union(*(groups.get(r.source, ()) for r in found if r and not r.is_outer))
        groups.update(dict.fromkeys(tied, tied))
    return bool(sources) and len(groups[sources[0]]) < len(sources)


def _meaning(schema: Schema, query: Node) -> object:
    sources, conditions, left_joins = plan(schema, query)
    on = {source: set(each) for source, each in left_joins.items()}
    return set(sources), {*conditions, *query.under(t.WHERE)}, on


def without_implied(schema: Schema, query: Node) -> Node:
    """Leaves out each table and each join that `plan` would put back."""
    # Where two keys join the same tables, the choice is the question's, and stays.
    named = {table_of(schema, source) for source in _named_sources(schema, query)}
    keys = dict.fromkeys(key for table in sorted(named) for key in schema.keys_of[table])
    pairs = [frozenset(schema.columns[token].table for token in key) for key in keys]
    counts = Counter(pairs)
    sole = [conditions_of(schema, k) for k, p in zip(keys, pairs, strict=True) if counts[p] == 1]
    clauses = [c for c in query.children if c.head in (t.WHERE, t.ON)]
    joins = [[c for c in clauses if c.children[0] in parts] for parts in sole]
    meaning = _meaning(schema, query)
    for group in [
        *filter(None, joins),
        *([c] for c in query.children if c.head.startswith(t.FROM)),
    ]:
        shorter = Node(t.QUERY, tuple(c for c in query.children if not any(c is e for e in group)))
        if _meaning(schema, shorter) == meaning:
            query = shorter
    return query


def extreme(query: Node, clause: Node) -> Node:
    """The condition that `MOST` or `LEAST` stands for, given the query's other conditions."""
    (measure,) = clause.children
    kept = [c for c in query.children if c.head.startswith((t.FROM, t.LEFT_JOIN, t.ON, t.WHERE))]
    item = node(t.ITEM, node(t.MAX if clause.head == t.MOST else t.MIN, measure))
    return node(t.EQ, measure, t.query([item, *kept]))
