"""SQLite lets a grouped query use any column, and takes it from the row of a lone MIN or MAX."""

from collections.abc import Hashable

from sqlglot import exp

from my_library.sql.engines.catalog import Catalog
from my_library.sql.engines.translation.names import Names, item_of, number_of
from my_library.sql.engines.translation.nodes import is_aggregate, name_of, own_nodes, wrap


def meaning(node: exp.Expr) -> Hashable:
    """The same for expressions that differ only in how they name their columns and functions."""
    if isinstance(node, exp.Column) and "source" in node.meta:
        return node.meta["source"], node.name
    words = (str(value) for value in node.args.values() if value and isinstance(value, str | bool))
    head = name_of(node) or (node.key, *words)
    return head, *map(meaning, node.iter_expressions())


def keys_of(select: exp.Select) -> list[exp.Expr]:
    keys = select.args["group"].expressions if select.args.get("group") else []
    return [((key.is_int and item_of(key, select)) or key).unalias() for key in keys]


def after_grouping(select: exp.Select) -> list[exp.Expr]:
    """The parts that are worked out for each group."""
    clauses = filter(None, (select.args.get("having"), select.args.get("order")))
    return [*select.selects, *clauses, *(select.args.get("windows") or ())]


def totals_in(select: exp.Select) -> list[exp.Expr]:
    return [n for part in after_grouping(select) for n in own_nodes(part) if is_aggregate(n)]


def _distinct_as_groups(select: exp.Select, names: Names) -> None:
    """With DISTINCT, the others order only by what is selected."""
    order = select.args.get("order")
    if not order or not select.args.get("distinct") or keys_of(select) or totals_in(select):
        return
    items = [each.unalias() for each in names.items(select)]
    keys = [each.this for each in order.expressions if not item_of(each.this, select)]
    if set(map(meaning, keys)) - set(map(meaning, items)):
        select.set("distinct", None)
        select.set("group", exp.Group(expressions=[each.copy() for each in items]))


def _of_one_row(select: exp.Select, catalog: Catalog) -> set[str]:
    """The sources whose whole primary key is grouped by."""
    keys, found = set(map(meaning, keys_of(select))), set()
    for clause in filter(None, [select.args.get("from_"), *(select.args.get("joins") or ())]):
        name, table = clause.this.alias_or_name, catalog.tables.get(clause.this.name)
        primary = {(name, each.name) for each in (table.fields if table else ()) if each.is_in_key}
        if primary and primary <= keys:
            found.add(name)
    return found


def group_strictly(select: exp.Select, names: Names, catalog: Catalog, finds_keys: bool) -> None:
    """`finds_keys` is whether the engine knows a grouped expression inside another one."""
    _distinct_as_groups(select, names)
    totals = totals_in(select)
    if not totals and not keys_of(select):
        return
    named = (each if each.parent else each.as_(each.name) for each in names.items(select))
    select.set("expressions", list(named))
    keys, settled = set(map(meaning, keys_of(select))), _of_one_row(select, catalog)
    extremes = {meaning(each): each for each in totals if name_of(each) in ("MIN", "MAX")}
    extreme = next(iter(extremes.values())).copy() if len(extremes) == 1 else None

    def settle(node: exp.Expr, is_item: bool = False) -> None:
        is_name = isinstance(node.parent, exp.Ordered) and node.parent.parent is select.args.get(
            "order"
        )
        if isinstance(node, exp.Query) or (is_name and item_of(node, select)):
            return
        if is_aggregate(node) or (isinstance(node, exp.Filter) and is_aggregate(node.this)):
            return
        if meaning(node) in keys and node.find(exp.Column):
            node.meta["is_key"] = True
            if not (finds_keys or is_item or isinstance(node, exp.Column)):
                wrap(node, "MIN").meta["is_of_one_value"] = True
        elif not isinstance(node, exp.Column):
            for child in list(node.iter_expressions()):
                settle(child, is_item and isinstance(node, exp.Alias))
        elif not node.is_star and node.meta.get("owner") in (None, number_of(select)):
            is_one = node.meta.get("source") in settled
            if extreme is None or is_one:
                wrap(node, "MIN").meta["is_of_one_value"] = is_one
            else:
                way = "AT_LARGEST" if name_of(extreme) == "MAX" else "AT_SMALLEST"
                wrap(node, way, extreme.expressions[0].copy())

    for part in after_grouping(select):
        settle(part, is_item=part.arg_key == "expressions")
