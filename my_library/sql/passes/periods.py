"""Allows for the calendar: which day today is, and the periods that have no rows."""

from my_library.sql.form import operators, windows
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context


def with_today(tree: Node, context: Context) -> Node:
    today = context.source.given.today
    if today is None:
        return tree
    day = node(t.DAY_OF, t.string(str(today)))
    return t.rewrite(tree, lambda each: day if each.head == t.TODAY else each)


def counting_missing_periods(tree: Node, context: Context) -> Node:
    """The month before March is February, even if the row before March's is January's."""

    def change(each: Node) -> Node:
        order = each.under(t.ASCENDING) if each.head == t.WINDOWED else []
        if len(order) != 1 or not (counted := operators.of(order[0].head).counted):
            return each
        call, earlier = each.children[0], t.rows_before(each.children[-1].head)
        if call.head == windows.LAG:
            call, frame = Node(t.WINDOW_SUM, call.children), "1 PRECEDING AND 1 PRECEDING"
        elif earlier is not None:
            frame = f"{earlier} PRECEDING AND CURRENT ROW"
        else:
            return each
        number = node(t.ASCENDING, operators.formula(counted, order[0]))
        return windows.over(call, each.under(t.PER), [number], f"RANGE BETWEEN {frame}")

    return t.rewrite(tree, change)
