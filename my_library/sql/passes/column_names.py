"""Names the columns of an answer."""

from my_library.sql.explaining.reading import column_names
from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.to_sql import item_names
from my_library.sql.form.tree import Node
from my_library.sql.passes.context import Context
from my_library.sql.schema import quoted


def _items(tree: Node) -> list[Node]:
    return _items(tree.children[1]) if tree.head == t.DERIVED else tree.under(t.ITEM)


def with_asked_names(tree: Node, context: Context) -> Node:
    """A column keeps the name of what was asked for, however it has been corrected."""
    shown, items = context.shown, _items(tree)
    if shown and shown.head == t.QUERY and len(items) == len(shown.under(t.ITEM)):
        named = zip(shown.under(t.ITEM), item_names(context.schema, shown), items, strict=True)
        context.aliases = [
            quoted(name.replace('"', "")) if asked != item and name != "*" else ""
            for asked, name, item in named
        ]
    return tree


def with_plain_names(tree: Node, context: Context) -> Node:
    """`STRFTIME('%Y', hired_on)` is called `year`."""
    shown, items, schema = context.shown, _items(tree), context.schema
    if shown is None or shown.head not in (t.QUERY, t.DERIVED):
        return tree
    asked = _items(shown)
    if len(asked) != len(items):
        asked = [each for item in asked for each in joins.unstarred(schema, item)]
    if len(asked) == len(items):
        context.aliases = [
            ""
            if name is None or name == getattr(context.column(item), "name", None)
            else quoted(name)
            for item, name in zip(items, column_names(schema, shown, asked), strict=True)
        ]
    return tree
