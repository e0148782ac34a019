"""A key by its role: `VIA staff.boss_id staff.name` is the name of the row that the key refers to.

SQL says that with a further copy of the table, and a condition that joins it.
"""

from collections import Counter
from typing import Optional

from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Key, Schema


def key_from(schema: Schema, token: str) -> Optional[Key]:
    column = schema.columns.get(token)
    return (
        next((k for k in schema.keys_of[column.table] if k[0] == token), None) if column else None
    )


def is_needed(schema: Schema, key: Key) -> bool:
    """Whether naming the tables alone would leave it open how they are joined."""
    tables = [schema.columns[token].table for token in key]
    alike = (k for k in schema.keys_of[tables[0]] if [schema.columns[c].table for c in k] == tables)
    return tables[0] == tables[1] or len(list(alike)) > 1


def without_roles(schema: Schema, query: Node) -> Node:
    if not any(each.head == t.VIA for each in t.walk(query, into_queries=False)):
        return query
    plain = t.rewrite_within(query, lambda n: n.children[0] if n.head == t.VIA else n)
    plan = joins.plan(schema, plain)
    taken = [*plan.sources, *plan.left_joins]
    copies: dict[Key, str] = {}

    def change(each: Node) -> Node:
        if each.head != t.VIA:
            return each
        referring, wanted = each.children
        key, column = key_from(schema, referring.head), joins.column_of(schema, wanted)
        if key is None or column is None or column.table != schema.columns[key[1]].table:
            return wanted
        if key not in copies:
            suffixes = ("", *(f"#{number}" for number in range(2, 10)))
            copies[key] = next(s for s in suffixes if column.table + s not in taken)
            taken.append(column.table + copies[key])
        return Node(column.token + copies[key])

    query = t.rewrite_within(query, change)
    ties = [
        node(t.WHERE, joins.equality(child, parent + copy))
        for key, copy in copies.items()
        for child, parent in schema.parts(key)
    ]
    return t.query([*query.children, *ties])


def with_roles(schema: Schema, query: Node) -> Node:
    """The way back, for each copy of a table that only such a key joins."""
    ties = {
        c: joins.joined_sources(schema, c.children[0]) for c in query.children if c.head == t.WHERE
    }
    roles: dict[str, tuple[Node, str]] = {}  # by the source that is referred to
    for clause in (each for each, sources in ties.items() if sources):
        sides = [joins.reference(schema, each.head) for each in clause.children[0].children]
        for child, parent in (sides, sides[::-1]):
            assert child and parent
            key = (
                (child.column.token, parent.column.token)
                if child.column and parent.column
                else None
            )
            if key in schema.keys and key not in schema.further_parts and is_needed(schema, key):
                roles.setdefault(parent.source, (clause, key[0]))
    uses = Counter(source for sources in ties.values() for source in sources or ())
    roles = {source: role for source, role in roles.items() if uses[source] == 1}
    if not roles:
        return query
    others = [s for s in joins.plan(schema, query).sources if s not in roles]
    is_inexact = len({joins.table_of(schema, each) for each in others}) < len(others)

    def change(each: Node) -> Node:
        nonlocal is_inexact
        found = joins.reference(schema, each.head)
        if found is None or found.is_outer:
            return each
        table = joins.table_of(schema, found.source)
        name = found.column.token if found.column else f"{table}.*"
        if found.source not in roles:
            return Node(name)
        is_inexact |= found.column is None
        return node(t.VIA, roles[found.source][1], name)

    def counting_the_rest(each: Node) -> Node:
        found = joins.reference(schema, each.children[0].head) if each.head == t.COUNT else None
        if found and not found.column and found.source in roles and others:
            return node(t.COUNT, joins.star(schema, others[0]))
        return each

    dropped = {clause for clause, _ in roles.values()} | {Node(t.FROM + each) for each in roles}
    kept = Node(t.QUERY, tuple(each for each in query.children if each not in dropped))
    short = t.rewrite_within(t.rewrite_within(kept, counting_the_rest), change)
    is_inexact |= any(joins.is_outer(schema, each) for each in t.walk(query))
    # A join that gives no column still drops the rows whose key is NULL.
    keys = {each.children[0].head for each in t.walk(short, False) if each.head == t.VIA}
    is_inexact |= keys != {key for _, key in roles.values()}
    # The tables that the keys belong to are named by them now.
    held = {t.FROM + schema.columns[key].table for key in keys}
    short = t.query([c for c in short.children if c.head.partition("#")[0] not in held])
    return query if is_inexact else short
