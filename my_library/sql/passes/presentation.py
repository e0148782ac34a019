"""Gives an answer the columns and the order that a person expects, beyond those that were asked."""

from my_library.sql.form import joins, operators, roles
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.schema import NUMBER

_ORDERS = (t.ASCENDING, t.DESCENDING)
_ASKING_FOR_KEYS = {"id", "ids", "code", "codes", "key", "keys"}


def _is_plain(tree: Node) -> bool:
    return tree.head == t.QUERY and not tree.has(*t.SET_OPERATIONS)


def _label(query: Node, item: Node, context: Context) -> list[Node]:
    """The clauses that show the row which a key refers to, if they can."""
    schema, key = context.schema, roles.key_from(context.schema, item.head)
    if key is None or key in schema.further_parts or schema.columns[key[0]].kind != NUMBER:
        return []
    table = schema.columns[key[1]].table
    labels = [each.token for each in schema.label_of(table)]
    sources, implied, optional = joins.plan(schema, query)
    if not labels or joins.equality(*key) in implied:
        return [node(t.ITEM, each) for each in labels]
    copy = next(s for s in ("", "#7", "#8", "#9") if table + s not in (*sources, *optional))
    # The join is outer, for the group whose key is NULL.
    joining = [Node(t.LEFT_JOIN + table + copy), node(t.ON, joins.equality(key[0], key[1] + copy))]
    return [*(node(t.ITEM, each + copy) for each in labels), *joining]


def with_labels(tree: Node, context: Context) -> Node:
    """Customers for each `rep_id` are shown by the rep's name."""
    if not _is_plain(tree) or tree.has(t.EVERY, t.DISTINCT):
        return tree
    if any(each.text.lower() in _ASKING_FOR_KEYS for each in context.mentions):
        return tree
    for item in [each for each in tree.under(t.ITEM) if each in tree.under(t.GROUP)][:3]:
        if label := _label(tree, item, context):
            own = node(t.ITEM, item)
            new = [each for each in label if each not in tree.children]
            tree = t.query([e for c in tree.children for e in (new if c == own else [c])])
    return tree


def ranked_by_totals(tree: Node, context: Context) -> Node:
    """The customer with the most revenue, where that term is a total, tops a ranking of them."""
    for clause in tree.children if _is_plain(tree) else ():
        term = context.source.terms.get(clause.children[0].head) if clause.children else None
        if clause.head in (t.MOST, t.LEAST) and term and operators.is_total(term):
            order = Node(t.DESCENDING if clause.head == t.MOST else t.ASCENDING, clause.children)
            tree = t.query([*t.replace(tree, {clause: order}).children, node(t.LIMIT, "1")])
    return tree


def with_figures(tree: Node, context: Context) -> Node:
    """The department with the most doctors comes with their number."""
    if not _is_plain(tree) or tree.has(t.DISTINCT):
        return tree
    items = [e for item in tree.under(t.ITEM) for e in joins.unstarred(context.schema, item)]
    if not tree.has(t.GROUP) and any(map(operators.is_total, items)):
        return tree
    figures = [
        each
        for each in dict.fromkeys(tree.under(*_ORDERS, t.MOST, t.LEAST))
        if each not in items and not getattr(context.column(each), "is_key", False)
    ]
    apart = [node(t.ITEM, each) for each in tree.under(t.PER) if each not in items]
    is_named = (
        tree.has(t.PER) and len(items) > 1 and all(context.column(e) for e in tree.under(t.PER))
    )
    return t.query(
        [*([] if is_named else apart), *tree.children, *(node(t.ITEM, e) for e in figures)]
    )


def in_order_of_time(tree: Node, context: Context) -> Node:
    """Engines give groups in any order, and months or bands have one of their own."""
    if not _is_plain(tree) or tree.has(*_ORDERS, t.LIMIT, t.DISTINCT):
        return tree
    groups = tree.under(t.GROUP)
    if not any(e.head == t.BAND or operators.of(e.head).gives == operators.PERIOD for e in groups):
        return tree
    return t.query([*tree.children, *(node(t.ASCENDING, each) for each in groups)])


def with_weekday_names(tree: Node, context: Context) -> Node:
    if not _is_plain(tree):
        return tree
    days = (each for each in tree.under(t.ITEM) if each.head == t.WEEKDAY)
    return t.replace(tree, {node(t.ITEM, e): node(t.ITEM, node(t.DAY_NAME, e)) for e in days})
