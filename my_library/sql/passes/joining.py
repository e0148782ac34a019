"""Checks how a query's tables are joined, and keeps hidden columns out of a table's whole row."""

from my_library.errors import InputError
from my_library.sql.form import joins, roles
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context


def with_visible_columns(tree: Node, context: Context) -> Node:
    """`patients.*` becomes the columns that aren't hidden."""

    def items(clause: Node) -> list[Node]:
        if clause.head == t.ITEM and joins.is_star(context.schema, clause.children[0]):
            columns = joins.unstarred(context.schema, clause.children[0])
            prefix = clause.children[0].head.partition(".*")[0] + "."
            if any(name.startswith(prefix) for name in context.source.hidden):
                return [node(t.ITEM, each) for each in columns]
        return [clause]

    if not context.source.hidden:
        return tree
    return t.rewrite_queries(tree, lambda q: t.query([e for c in q.children for e in items(c)]))


def checked_joins(tree: Node, context: Context) -> Node:
    """Tables that no key joins are refused. A key that was inferred gets a note."""
    schema, inferred = context.schema, context.source.found.inferred_keys
    for query in (roles.without_roles(schema, e) for e in t.walk(tree) if e.head == t.QUERY):
        sources, implied, _ = joins.plan(schema, query)
        if len(sources) > 1 and joins.is_cross_join(schema, query):
            raise InputError(f"no key joins {' and '.join(sources)}")
        for tie in [*implied, *query.under(t.WHERE)] if inferred and len(sources) > 1 else ():
            sides = tuple(c.token for each in tie.children if (c := context.column(each)))
            for child, parent in {sides, sides[::-1]} & inferred:
                context.note(
                    f"{child} is taken to refer to {parent}, though no such key is declared"
                )
    return tree
