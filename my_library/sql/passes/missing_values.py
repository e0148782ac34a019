"""Allows for what isn't there: a NULL, and a group that has no rows."""

from typing import Optional

from my_library.sql.form import empty_groups, joins, operators, roles
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.schema import DATE, TIME

_ADDING_UP = (t.COUNT, t.COUNT_DISTINCT, t.SUM)


def _wants_few(query: Node, context: Context) -> bool:
    orders = [each for each in query.children if each.head in (t.ASCENDING, t.DESCENDING)]
    if orders and orders[0].head == t.ASCENDING and orders[0].children[0].head in _ADDING_UP:
        return True
    return any(
        each.head in (t.LT, t.LE) or (each.head == t.EQ and each.children[1].head.split()[0] == "0")
        for each in query.under(t.HAVING)
        if each.children and each.children[0].head in _ADDING_UP
    )


def with_empty_groups(tree: Node, context: Context) -> Node:
    """The playlist with the fewest tracks may have none."""
    if (
        tree.head != t.QUERY
        or tree.has(t.EVERY, *t.SET_OPERATIONS)
        or not _wants_few(tree, context)
    ):
        return tree
    every = t.query([*tree.children, Node(t.EVERY)])
    spelt = empty_groups.with_empty_groups(
        context.schema, roles.without_roles(context.schema, every)
    )
    # A day with no rows is more often a closed day than a bad one.
    is_daily = any(each.head == t.DAY_OF for each in tree.under(t.GROUP)) and not tree.has(t.HAVING)
    return every if spelt and not is_daily else tree


def _excluded(condition: Node) -> bool:
    if condition.head == t.NOT:
        options = t.operands(condition.children[0], t.OR)
        return len({each.children[:1] for each in options}) == 1 and all(
            each.head in (t.EQ, *operators.MATCHES) for each in options
        )
    is_negative = condition.head in (t.NE, *operators.MISMATCHES)
    return is_negative and t.unquoted(condition.children[1].head) is not None


def _subject(condition: Node) -> Node:
    inner = t.operands(condition.children[0], t.OR)[0] if condition.head == t.NOT else condition
    return inner.children[0]


def _optional_source(query: Node, leaf: Node, context: Context) -> list[Node]:
    """An outer join for the leaf's table, if one key leads to it and that key may be NULL."""
    column, schema = context.column(leaf), context.schema
    sources, implied, _ = joins.plan(schema, query)
    ties = [{each.head for each in tie.children} for tie in implied]
    keys = [key for key in schema.keys_of[column.table] if set(key) in ties] if column else []
    if not column or len(keys) != 1 or schema.columns[keys[0][1]].table != column.table:
        return []
    child = schema.columns[keys[0][0]]
    if not context.source.profile.may_be_null(child) or query.has(t.FROM + column.table):
        return []
    others = [Node(t.FROM + each) for each in sources if each != column.table]
    return [*others, Node(t.LEFT_JOIN + column.table), node(t.ON, joins.equality(*keys[0]))]


def _with_no_such_role(condition: Node, context: Context) -> Optional[Node]:
    """Whoever has no boss doesn't report to Ada, though a join by that key would drop them."""
    via = _subject(condition)
    key = roles.key_from(context.schema, via.children[0].head) if via.head == t.VIA else None
    if key is None or key in context.schema.further_parts:
        return None
    if not any(_may_be_null(each, context) for each in via.children):
        return None
    opposites = {t.NE: t.EQ} | dict(zip(operators.MISMATCHES, operators.MATCHES, strict=True))
    is_wrapped = condition.head == t.NOT
    met = (
        condition.children[0] if is_wrapped else Node(opposites[condition.head], condition.children)
    )
    such = t.query([node(t.ITEM, key[1]), node(t.WHERE, t.replace(met, {via: via.children[1]}))])
    return node(t.OR, node(t.NOT_IN, key[0], such), node(t.IS_NULL, key[0]))


def with_unknowns_as_others(tree: Node, context: Context) -> Node:
    """Someone with no team is "not in Legal", though to SQL `NULL <> 'Legal'` isn't true."""

    def change(query: Node) -> Node:
        for condition in filter(_excluded, query.under(t.WHERE)):
            if other := _with_no_such_role(condition, context):
                query = t.replace(query, {node(t.WHERE, condition): node(t.WHERE, other)})
            leaf = _subject(condition)
            column = context.column(leaf)
            if column is None or column.formula or column.kind in (DATE, TIME):
                continue
            joining = _optional_source(query, leaf, context)
            is_outer = query.has(t.LEFT_JOIN + column.table)
            if joining or is_outer or context.source.profile.may_be_null(column):
                wider = node(t.WHERE, node(t.OR, condition, node(t.IS_NULL, leaf)))
                clauses = t.replace(query, {node(t.WHERE, condition): wider}).children
                query = t.query([*clauses, *(each for each in joining if each not in clauses)])
        return query

    return t.rewrite_queries(tree, change)


def with_safe_exclusions(tree: Node, context: Context) -> Node:
    """One NULL in the list of a `NOT IN` would make it find nothing."""

    def change(each: Node) -> Node:
        if each.head != t.NOT_IN or each.children[1].head != t.QUERY:
            return each
        subject, listing = each.children
        item = listing.under(t.ITEM)[0]
        column = context.column(item)
        if listing.has(t.GROUP, t.LIMIT, *t.SET_OPERATIONS) or column is None:
            return each
        if not context.source.profile.may_be_null(column):
            return each
        clauses = dict.fromkeys([*listing.children, node(t.WHERE, node(t.NOT_NULL, item))])
        return node(t.NOT_IN, subject, t.query(list(clauses)))

    return t.rewrite(tree, change)


def _may_be_null(tree: Node, context: Context) -> bool:
    if tree.head in (t.COUNT, t.COUNT_DISTINCT, t.OR_ZERO):
        return False
    if column := context.column(tree):
        return context.source.profile.may_be_null(column)
    is_made = operators.of(tree.head).can_be_null
    return is_made or any(_may_be_null(each, context) for each in tree.children)


def with_nulls_last(tree: Node, context: Context) -> Node:
    """A NULL isn't the lowest value."""

    def change(each: Node) -> Node:
        is_place = each.head == t.WINDOWED and not each.children[0].children
        if not is_place and not (each.head == t.QUERY and each.has(t.LIMIT)):
            return each
        clauses = (
            node(t.ASCENDING, node("‹e› NULLS LAST", clause.children[0]))
            if clause.head == t.ASCENDING and _may_be_null(clause.children[0], context)
            else clause
            for clause in each.children
        )
        return Node(each.head, tuple(clauses))

    return t.rewrite(tree, change)
