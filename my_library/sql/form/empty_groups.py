"""`EVERY GROUP` keeps the groups that have no row: a playlist with no track, or an idle year."""

from typing import Optional

from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Schema

_ADDING_UP = (t.COUNT, t.COUNT_DISTINCT, t.SUM)


def narrowed(total: Node, condition: Node, schema: Schema) -> Node:
    """The aggregate over only the rows that meet a condition."""
    if total.head == t.PERCENT:
        return node(t.PERCENTAGE, *(
            narrowed(node(t.COUNT, t.ALL_ROWS), each, schema)
            for each in (node(t.AND, total.children[0], condition), condition)
        ))  # fmt: skip
    operand, *rest = total.children
    if operand.head == t.ALL_ROWS or joins.is_star(schema, operand):
        operand = node(t.ROW_OF, operand)
    return node(total.head, node(t.IF, condition, operand), *rest)


def _of_parents(schema: Schema, query: Node) -> Optional[Node]:
    """The grouped table's rows all stay, and conditions on the others move into the totals."""
    grouped, totals = joins.sources_in(schema, *query.under(t.GROUP)), operators.totals(query)
    sources, implied, left_joins = joins.plan(schema, query)
    is_tied_by_hand = any(joins.joined_sources(schema, each) for each in query.under(t.WHERE))
    counted = joins.sources_in(schema, *totals)
    if len(grouped) != 1 or left_joins or is_tied_by_hand or not counted or counted & grouped:
        return None
    (parent,) = grouped
    if query.has(t.MOST, t.LEAST) or joins.is_cross_join(schema, query):
        return None
    from_parent = joins.plan(schema, t.query([Node(t.FROM + each) for each in (parent, *sources)]))
    moved = [each for each in query.under(t.WHERE) if joins.sources_in(schema, each) - grouped]
    changes = {}
    for total in totals:
        changed = total
        if total.head == t.COUNT and joins.is_star(schema, total.children[0]):
            # A row that the join invents has NULL where a real one has its key.
            (source,) = joins.sources_in(schema, total)
            keys = (side for tie in implied for side in tie.children)
            changed = node(
                t.COUNT, next(e for e in keys if joins.sources_in(schema, e) == {source})
            )
        if moved:
            changed = narrowed(changed, t.connected(t.AND, moved), schema)
        changes[total] = node(t.OR_ZERO, changed) if total.head == t.SUM else changed
    kept = [
        each
        for each in t.replace(query, changes).children
        if not each.head.startswith(t.FROM)
        and not (each.head == t.WHERE and each.children[0] in moved)
    ]
    optional = [Node(t.LEFT_JOIN + each) for each in from_parent.sources[1:]]
    return t.query([*kept, Node(t.FROM + parent), *optional])


def _of_periods(schema: Schema, query: Node) -> Optional[Node]:
    """Each period from the table's first date to its last is added, with totals of 0."""
    period, *others = query.under(t.GROUP)
    steps, totals = operators.of(period.head).steps, list(dict.fromkeys(operators.totals(query)))
    if others or not steps or not totals or any(each.head not in _ADDING_UP for each in totals):
        return None
    (date,) = period.children
    changes = {total: node(t.SUM, t.output(place + 1)) for place, total in enumerate(totals)}
    changes[period] = Node(t.output(0))
    choosing = [each for each in query.children if each.head.startswith(t.CHOOSING_ROWS)]
    outer = t.replace(t.query([each for each in query.children if each not in choosing]), changes)
    if joins.sources_in(schema, outer):
        return None
    ends = (t.query([node(t.ITEM, node(head, date))]) for head in (t.MIN, t.MAX))
    days = node(t.DAYS, *ends, *map(t.string, steps))
    day = Node(t.output(0))
    spine = [node(t.ITEM, node(period.head, day)), *[node(t.ITEM, "0")] * len(totals)]
    spine += [node(t.WHERE, node(t.NOT_NULL, day))]
    for condition in query.under(t.WHERE):
        on_day = t.replace(condition, {date: day})
        if on_day != condition and not joins.sources_in(schema, on_day):
            spine += [node(t.WHERE, on_day)]
    found = [*(node(t.ITEM, each) for each in (period, *totals)), *choosing, node(t.GROUP, period)]
    both = t.query([*found, node(t.UNION_ALL, node(t.DERIVED, days, t.query(spine)))])
    return node(t.DERIVED, both, outer)


def with_empty_groups(schema: Schema, query: Node) -> Optional[Node]:
    """Nothing, if there is no telling which groups the rows lack."""
    query = t.query([each for each in query.children if each.head != t.EVERY])
    return (
        (_of_periods(schema, query) or _of_parents(schema, query)) if query.has(t.GROUP) else None
    )


def as_every_group(schema: Schema, query: Node) -> Node:
    """The way back, from a table that is grouped with its outer joins."""
    optional = [each for each in query.children if each.head.startswith(t.LEFT_JOIN)]
    if not optional or not query.has(t.GROUP):
        return query
    sources = {each.head.removeprefix(t.LEFT_JOIN) for each in optional}
    changes = {}
    for total in operators.totals(query):
        column = joins.column_of(schema, total.children[0])
        is_in_key = column and any(column.token in key for key in schema.keys_of[column.table])
        if total.head == t.COUNT and column and (column.is_key or is_in_key):
            changes[total] = node(t.COUNT, f"{column.table}.*")
        elif total.head == t.SUM:
            changes[node(t.OR_ZERO, total)] = total
    is_exact = len(
        joins.sources_in(schema, *operators.totals(query)) & sources
    ) == 1 or not query.has(t.ON)
    if joins.sources_in(schema, *query.under(t.WHERE)) & sources or not is_exact:
        return query
    rest = [each for each in query.children if each not in optional and each.head != t.ON]
    moved = [node(t.WHERE, each) for each in query.under(t.ON)]
    short = t.replace(t.query([*rest, *moved, Node(t.EVERY)]), changes)
    again = with_empty_groups(schema, short)
    is_same = again and set(joins.plan(schema, again).left_joins) == sources
    return short if is_same else query
