"""Rewrites that give equal queries one tree. None changes an answer, on any data."""

from typing import Optional

from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Schema

_MIRRORED = {t.EQ: t.EQ, t.NE: t.NE, t.LT: t.GT, t.GT: t.LT, t.LE: t.GE, t.GE: t.LE}


class Inexpressible(Exception):
    """A tree's clauses can't say what the query does, so it must be kept whole."""


def kind_of(schema: Schema, tree: Node) -> Optional[str]:
    column = joins.column_of(schema, tree.children[1] if tree.head == t.VIA else tree)
    return column.kind if column else None


def _may_be_collated(schema: Schema, side: Node) -> bool:
    """Where both sides of a comparison have a collation, the left one's is used."""
    found = [joins.reference(schema, each.head) for each in t.walk(side)]
    is_said = any("COLLATE" in each.head or each.head.startswith(t.OUTPUT) for each in t.walk(side))
    return is_said or any(each and each.column and each.column.is_collated for each in found)


def _comparison(schema: Schema, tree: Node) -> Node:
    if tree.head not in _MIRRORED:
        return tree
    head, (left, right) = tree

    def weight(side: Node) -> tuple[bool, bool, bool, bool, str]:
        return (
            t.is_literal(side.head),
            t.is_query(side.head),
            joins.is_outer(schema, side),
            not any(joins.reference(schema, each.head) for each in t.walk(side)),
            side.head,
        )

    is_collated = _may_be_collated(schema, left) or _may_be_collated(schema, right)
    if right.head == "‹v› COLLATE NOCASE" and not left.children:
        left, right = node(t.NO_CASE, left), right.children[0]
    if weight(left) > weight(right) and (t.is_literal(left.head) or not is_collated):
        head, left, right = _MIRRORED[head], right, left
    words = (t.unquoted(right.head) or "").split(" ")
    is_full_name = left.head == "‹e› || ‹e›" and left.children[0].head == "‹e› || ' '"
    if head == t.EQ and is_full_name and len(words) == 2 and not is_collated:
        parts = list(zip((left.children[0].children[0], left.children[1]), words, strict=True))
        if all(word.isalpha() and word != "Inf" and not part.children for part, word in parts):
            return node(t.AND, *(node(t.EQ, part, t.string(word)) for part, word in parts))
    return node(head, left, right)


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
    if not sources:
        return query
    finest = joins.finest(schema, sources, set(query.under(t.WHERE)))
    rows = node(t.COUNT, joins.star(schema, finest))

    def change(tree: Node) -> Node:
        if tree.head == t.QUERY:
            return tree
        if tree.head == t.COUNT:
            found = joins.reference(schema, tree.children[0].head)
            is_never_null = (
                found and found.column and found.column.never_null and not found.is_outer
            )
            if tree.children[0].head == t.ALL_ROWS or (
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
            short = joins.without_implied(schema, short)
            is_plain = not any(joins.is_outer(schema, each) for each in t.walk(inner))
            if is_plain and joins.extreme(short, node(head, measure)) == node(t.EQ, measure, inner):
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
    _, implied, left_joins = joins.plan(schema, query)
    if implied or sum(map(len, left_joins.values())) > len(query.under(t.ON)):
        raise Inexpressible  # its tables have a key between them, and aren't joined by it
    return _with_extreme(schema, joins.without_implied(schema, query))
