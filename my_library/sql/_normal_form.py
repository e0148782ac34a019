"""Rewrites that give equal queries one tree. None changes an answer."""

import re
from typing import Optional

from my_library.sql import _joins
from my_library.sql import _tree as t
from my_library.sql._quantities import Period
from my_library.sql._schema import DATE, FLAG, TIME, Schema
from my_library.sql._tree import Node, node

_MIRRORED = {t.EQ: t.EQ, t.NE: t.NE, t.LT: t.GT, t.GT: t.LT, t.LE: t.GE, t.GE: t.LE}
# Each gives the first so many characters of an ISO date.
_PREFIXES = {
    "STRFTIME('%Y', ‹e›)": 4,
    "STRFTIME('%Y-%m', ‹e›)": 7,
    "STRFTIME('%Y-%m-%d', ‹e›)": 10,
    "DATE(‹e›)": 10,
    **{f"{name}(‹e›, 1, {size})": size for name in ("SUBSTR", "SUBSTRING") for size in (4, 7, 10)},
}


class Inexpressible(Exception):
    """A tree's clauses can't say what the query does, so it must be kept whole."""


def kind_of(schema: Schema, tree: Node) -> Optional[str]:
    found = _joins.reference(schema, tree.head)
    return found.column.kind if found and found.column else None


def within(head: str, column: Node, period: Period) -> Node:
    """A date column compared with a whole period: "after 2023" is from the first day of 2024."""
    start, end = (t.string(day) for day in period)
    inside = node(t.AND, node(t.GE, column, start), node(t.LT, column, end))
    return {
        t.EQ: inside,
        t.NE: node(t.NOT, inside),
        t.LT: node(t.LT, column, start),
        t.LE: node(t.LT, column, end),
        t.GT: node(t.GE, column, end),
        t.GE: node(t.GE, column, start),
    }[head]


def _date_range(schema: Schema, head: str, subject: Node, value: Node) -> Optional[Node]:
    text, size = t.unquoted(value.head) or "", _PREFIXES.get(subject.head)
    if subject.head == "CAST(‹e› AS INTEGER)" and _PREFIXES.get(subject.children[0].head) == 4:
        text, size, subject = value.head, 4, subject.children[0]
    column = subject.children[0] if size else subject
    kind = kind_of(schema, column)
    if kind not in (DATE, TIME):
        return None
    if head in (t.LIKE, t.NOT_LIKE) and not size and text.endswith("%"):
        text, head = re.sub("-?%$", "", text), t.EQ if head == t.LIKE else t.NE
    elif len(text) != (size or 10):
        return None
    elif not size and kind == TIME:
        # As text, each time of a day comes after its date.
        head = {t.GT: t.GE, t.GE: t.GE, t.LE: t.LT, t.LT: t.LT}.get(head, "")
    period = Period.of(text)
    return within(head, column, period) if period and head in _MIRRORED else None


def _comparison(schema: Schema, tree: Node) -> Node:
    if tree.head not in _MIRRORED and tree.head not in (t.LIKE, t.NOT_LIKE):
        return tree
    head, (left, right) = tree

    def weight(side: Node) -> tuple[bool, bool, bool, bool, str]:
        return (
            t.is_literal(side.head),
            t.is_query(side.head),
            side.head[0] == "^",
            not any(_joins.reference(schema, each.head) for each in t.walk(side)),
            side.head,
        )

    if head in _MIRRORED and right.head == "‹v› COLLATE NOCASE":
        left, right = node("‹e› COLLATE NOCASE", left), right.children[0]
    if head in _MIRRORED and weight(left) > weight(right):
        head, left, right = _MIRRORED[head], right, left
    if head == t.NE and right.head in ("0", "1") and kind_of(schema, left) == FLAG:
        head, right = t.EQ, Node(str(1 - int(right.head)))
    words = (t.unquoted(right.head) or "").split(" ")
    is_full_name = left.head == "‹e› || ‹e›" and left.children[0].head == "‹e› || ' '"
    if head == t.EQ and is_full_name and len(words) == 2:
        parts = zip((left.children[0].children[0], left.children[1]), words, strict=True)
        return node(t.AND, *(node(t.EQ, part, t.string(word)) for part, word in parts))
    return _date_range(schema, head, left, right) or node(head, left, right)


def _condition(schema: Schema, tree: Node) -> Node:
    if tree.head == t.QUERY:
        return tree
    tree = _comparison(schema, Node(tree.head, tuple(_condition(schema, c) for c in tree.children)))
    if tree.head == t.NOT and tree.children[0].head == t.OR:
        options = t.operands(tree.children[0], t.OR)
        if all(each.head == t.EQ for each in options):
            tree = t.connected(t.AND, [Node(t.NE, each.children) for each in options])
    if tree.head in (t.AND, t.OR):
        return t.connected(tree.head, sorted(set(t.operands(tree, tree.head))))
    return tree


def _sorted(query: Node) -> Node:
    unordered = [c for c in query.children if c.head.startswith((t.FROM, t.WHERE, t.HAVING))]
    return t.query([c for c in query.children if c not in unordered] + sorted(set(unordered)))


def _counting_rows(schema: Schema, query: Node) -> Node:
    """COUNT(*) becomes a count of the table whose rows those of the join are."""
    sources = sorted(
        c.head.removeprefix(t.FROM) for c in query.children if c.head.startswith(t.FROM)
    )
    conditions = set(query.under(t.WHERE))
    parents = {schema.columns[k[1]].table for k in schema.keys if _joins.equality(*k) in conditions}
    rows = node(t.COUNT, _joins.star(schema, min(sources, key=parents.__contains__)))

    def change(tree: Node) -> Node:
        if tree.head == t.QUERY:
            return tree
        if tree.head == t.COUNT:
            found = _joins.reference(schema, tree.children[0].head)
            is_never_null = found and found.column and found.column.is_key and not found.is_outer
            if tree.children[0].head == "*" or (
                found and is_never_null and found.source in sources
            ):
                return rows
        return Node(tree.head, tuple(map(change, tree.children)))

    return Node(t.QUERY, tuple(map(change, query.children)))


def _with_extreme(schema: Schema, query: Node) -> Node:
    """`x = (SELECT MAX(x) ... WHERE c) AND c` is written `MOST x WHERE c`."""
    for clause in query.children:
        if clause.head != t.WHERE or clause.children[0].head != t.EQ:
            continue
        measure, inner = clause.children[0].children
        rest = Node(t.QUERY, tuple(each for each in query.children if each != clause))
        for head in (t.MOST, t.LEAST) if inner.head == t.QUERY else ():
            short = t.query([*rest.children, node(head, measure)])
            short = _joins.without_implied(schema, short)
            if _joins.extreme(short, node(head, measure)) == node(t.EQ, measure, inner):
                return short
    return query


def normal_query(schema: Schema, query: Node) -> Node:
    """Its subqueries must be normal already."""
    clauses = []
    for clause in query.children:
        children = [_condition(schema, child) for child in clause.children]
        if clause.head in (t.WHERE, t.HAVING, t.ON):
            clauses += [node(clause.head, each) for each in t.operands(children[0], t.AND)]
        else:
            clauses.append(node(clause.head, *children))
    query = _sorted(_counting_rows(schema, t.query(clauses)))
    _, implied, left_joins = _joins.plan(schema, query)
    if implied or sum(map(len, left_joins.values())) > len(query.under(t.ON)):
        raise Inexpressible  # its tables have a key between them, and aren't joined by it
    return _with_extreme(schema, _joins.without_implied(schema, query))
