"""Spells out the operators that look beyond their own row, and the clauses that rank rows."""

from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.sql.form import joins, operators, types
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import Schema

LAG = "LAG(‹e›)"
RANK, DENSE_RANK, ROW_NUMBER = "RANK()", "DENSE_RANK()", "ROW_NUMBER()"
_RANKING = (t.ASCENDING, t.DESCENDING, t.TOP, t.NTH, t.PER)


def over(
    call: Node, apart: Sequence[Node] = (), order: Sequence[Node] = (), frame: Optional[str] = None
) -> Node:
    """`order` are clauses. Rows are kept `apart` by these expressions."""
    parts = [*(node(t.PER, each) for each in apart), *order, *([Node(frame)] if frame else [])]
    return node(t.WINDOWED, call, *parts)


class Series(NamedTuple):
    """What a query's rows follow one another by, and what keeps one series from another."""

    order: Sequence[Node]
    apart: Sequence[Node]


def series_of(schema: Schema, query: Node) -> Series:
    groups = query.under(t.GROUP)
    plain = [
        each
        for each in query.under(t.ITEM)
        if not operators.first(each, operators.AGGREGATE, operators.WINDOW)
        and not joins.is_star(schema, each)
    ]
    is_one_row = not groups and operators.is_total(query)
    keys = [] if is_one_row else groups or plain
    dated = [e for e in keys if types.of(schema, e) in (operators.DATE, operators.PERIOD)]
    last = (dated or keys)[-1:]
    return Series([node(t.ASCENDING, e) for e in last], [e for e in groups if e not in last])


def spelt_out(tree: Node, series: Series) -> Node:
    """One window operator, in the terms of SQL's own."""
    measure, order, apart = tree.children[0], series.order, series.apart
    before = over(node(LAG, measure), apart, order)
    if tree.head == t.SHARE_OF_ALL:
        return node(t.PERCENTAGE, measure, over(node(t.WINDOW_SUM, measure)))
    if tree.head == t.RANK:
        return over(Node(RANK), order=[node(t.DESCENDING, measure)])
    if tree.head == t.CHANGE:
        return node(t.MINUS, measure, before)
    if tree.head == t.GROWTH:
        return node(t.PERCENTAGE, node(t.MINUS, measure, before), before)
    if tree.head == t.RUNNING:
        return over(node(t.WINDOW_SUM, measure), apart, order)
    size = tree.children[1].head
    earlier = max(int(size) - 1, 0) if size.isdigit() else 0
    return over(node(t.WINDOW_AVG, measure), apart, order, t.rows_frame(earlier))


def without_windows(schema: Schema, query: Node) -> Node:
    if not operators.first(query, operators.WINDOW):
        return query
    series = series_of(schema, query)

    def change(each: Node) -> Node:
        is_short = operators.of(each.head).role == operators.WINDOW and each.head != t.WINDOWED
        return spelt_out(each, series) if is_short else each

    return t.rewrite_within(query, change)


def apart_from_ranking(schema: Schema, query: Node) -> tuple[Node, Node]:
    """A query for the rows, and one that only ranks them."""
    items = [each for item in query.under(t.ITEM) for each in joins.unstarred(schema, item)]
    parts = list(dict.fromkeys([*items, *query.under(t.ASCENDING, t.DESCENDING, t.PER)]))
    outputs = {each: Node(t.output(place)) for place, each in enumerate(parts)}
    ranking = [each for each in query.children if each.head in _RANKING]
    rest = [each for each in query.children if each.head not in (*_RANKING, t.ITEM)]
    outer = t.replace(t.query([*(node(t.ITEM, each) for each in items), *ranking]), outputs)
    return t.query([*(node(t.ITEM, each) for each in parts), *rest]), outer


def without_ranking(schema: Schema, query: Node) -> Node:
    """`TOP` and `NTH` become a query of a query, which gives each row its place."""
    if not query.has(t.TOP, t.NTH):
        return query
    items = [each for item in query.under(t.ITEM) for each in joins.unstarred(schema, item)]
    apart = query.under(t.PER)
    order = [each for each in query.children if each.head in (t.ASCENDING, t.DESCENDING)]
    place = over(Node(RANK if query.has(t.TOP) else DENSE_RANK), apart, order)
    outputs = [*items, *(each for each in apart if each not in items), place]
    rest = [each for each in query.children if each.head not in (*_RANKING, t.ITEM)]
    inner = t.query([*(node(t.ITEM, each) for each in outputs), *rest])

    (count,) = query.under(t.TOP, t.NTH)
    last = t.output(len(outputs) - 1)
    outer = [node(t.ITEM, t.output(index)) for index in range(len(items))]
    outer += [node(t.WHERE, node(t.LE if query.has(t.TOP) else t.EQ, last, count))]
    outer += [node(t.ASCENDING, t.output(outputs.index(each))) for each in apart]
    if query.has(t.TOP) and count.head != "1":
        outer += [node(t.ASCENDING, last)]
    return node(t.DERIVED, inner, t.query(outer))
