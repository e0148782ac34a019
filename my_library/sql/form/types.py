"""The type of an expression, and which types can fill a hole or be compared."""

from typing import Optional

from my_library.sql import schema as kinds
from my_library.sql.form import joins, operators
from my_library.sql.form.operators import ANY, DATE, NUMBER, PERIOD, SAME, TEXT
from my_library.sql.form.tree import Node
from my_library.sql.schema import Column, Schema

# Digits that are kept as text may be an amount, a code or a packed date.
_OF_KIND = {
    kinds.NUMBER: NUMBER,
    kinds.FLAG: NUMBER,
    kinds.DIGITS: ANY,
    kinds.TEXT: TEXT,
    kinds.DATE: DATE,
    kinds.TIME: DATE,
}


def of_column(column: Column) -> str:
    return _OF_KIND[column.kind]


def of(schema: Schema, tree: Node) -> str:
    inner = operators.core(tree)
    column = joins.column_of(schema, inner)
    return of_column(column) if column else operators.of(inner.head).gives


def fills(given: str, wanted: str) -> bool:
    return wanted in (ANY, given) or given in (ANY, SAME)


def can_compare(given: str, subject: Optional[Column]) -> bool:
    return subject is None or given == PERIOD or fills(given, of_column(subject))
