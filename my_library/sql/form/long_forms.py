"""Spells out the form's short operators and clauses in those that SQL has."""

from my_library.sql.form import empty_groups, operators, roles, windows
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Schema


def _without_filters(schema: Schema, query: Node) -> Node:
    def change(each: Node) -> Node:
        if operators.of(each.head).role != operators.OF_TOTAL:
            return each
        total, condition = each.children
        if operators.of(total.head).role != operators.AGGREGATE:
            return total
        part = empty_groups.narrowed(total, condition, schema)
        return part if each.head == t.ONLY else node(t.PERCENTAGE, node(t.OR_ZERO, part), total)

    return t.rewrite_within(query, change)


def _spelt_out(schema: Schema, query: Node) -> Node:
    query = _without_filters(schema, roles.without_roles(schema, query))
    if query.has(t.EVERY):
        plain = t.query([each for each in query.children if each.head != t.EVERY])
        query = empty_groups.with_empty_groups(schema, query) or plain
    if query.head == t.DERIVED:
        inner, outer = query.children
        return _over(inner, _spelt_out(schema, outer))
    query = windows.without_windows(schema, query)
    keys = query.under(t.ASCENDING, t.DESCENDING)
    if query.has(t.TOP, t.NTH) and any(operators.first(each, operators.WINDOW) for each in keys):
        # One window can't be ordered by another.
        inner, outer = windows.apart_from_ranking(schema, query)
        return _over(inner, windows.without_ranking(schema, outer))
    return windows.without_ranking(schema, query)


def _over(inner: Node, outer: Node) -> Node:
    """A query that ranks the rows of `inner` selects from a query of its own by now."""
    if outer.head != t.DERIVED:
        return node(t.DERIVED, inner, outer)
    return node(t.DERIVED, _over(inner, outer.children[0]), outer.children[1])


def long_form(schema: Schema, tree: Node) -> Node:
    def change(each: Node) -> Node:
        if each.head == t.DERIVED:
            return _over(*each.children)
        return _spelt_out(schema, each) if each.head == t.QUERY else each

    is_short = any(each.head in _SHORT for each in t.walk(tree))
    return t.rewrite(tree, change) if is_short else tree


_SHORT = {t.VIA, t.EVERY, t.TOP, t.NTH} | {
    token
    for token, row in operators.OPERATORS.items()
    if row.role in (operators.OF_TOTAL, operators.WINDOW) and token != t.WINDOWED
}
