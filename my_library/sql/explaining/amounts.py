"""Tells the columns of an answer that measure something from those that name something."""

from typing import Optional

from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.schema import DIGITS, NUMBER, Schema


def _is_amount(schema: Schema, query: Node, item: Node) -> Optional[bool]:
    core = operators.core(item)
    if item in query.under(t.GROUP):
        return False
    if column := joins.column_of(schema, core):
        is_key = column.is_key or any(column.token in key for key in schema.keys_of[column.table])
        # A year or a postcode is a number too, which only its name and its cells can tell.
        return False if is_key or column.kind not in (NUMBER, DIGITS) else None
    gives = operators.of(core.head).gives
    return None if gives == operators.ANY else gives == operators.NUMBER and core.head != t.RANK


def amounts_in(schema: Schema, query: Node) -> list[Optional[bool]]:
    items = [each for item in query.under(t.ITEM) for each in joins.unstarred(schema, item)]
    return [_is_amount(schema, query, each) for each in items]
