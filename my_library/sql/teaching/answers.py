"""Compares answers and queries."""

from my_library.common.answers import are_equal, has_columns
from my_library.sql.engines.base import Rows
from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.schema import Schema


def same_rows(gold: Rows, predicted: Rows, ordered: bool) -> bool:
    """As multisets, unless they are `ordered`. The columns may be in any order."""
    if gold.more or predicted.more or len(gold.rows) != len(predicted.rows):
        return False
    if not gold.rows or len(gold.columns) != len(predicted.columns):
        return not gold.rows
    if are_equal(gold.rows, predicted.rows, ordered):
        return True
    return has_columns(gold.rows, predicted.rows, ordered)


def error_kind(schema: Schema, gold: t.Node, predicted: t.Node) -> str:
    """The least that must be ignored for the trees to be the same."""

    def blank(tree: t.Node, level: int) -> t.Node:
        head, children = tree.head, tuple(sorted(blank(each, level) for each in tree.children))
        if t.is_literal(head) or (level >= 1 and joins.reference(schema, head)):
            return t.Node("")
        is_operator = tree.children and head != t.QUERY and not head.startswith(t.WHOLE)
        if level >= 2 and is_operator:
            return t.Node(str(t.rank(head)), children)
        return t.Node(head, children)

    for level, kind in enumerate(("A value", "A column", "An operator")):
        if blank(gold, level) == blank(predicted, level):
            return f"{kind} is wrong"
    return "The structure is wrong"
