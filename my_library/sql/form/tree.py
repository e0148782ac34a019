"""Queries as trees, whose heads are the tokens that a decoder writes.

A head is a column, a literal, a slot for some words of the question, a clause, or a template: SQL
with a hole for each child. A template that is a condition starts with `?`.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Optional

# Holes, for: an expression; an expression or `table.*`; a condition; a value, which may also be an
# expression or a query of one column; any query; such a query of one column; a whole number; and
# words of the question, inside a string. Then for a set operation's second query; a query that
# another selects from; and that other. In a query that is kept whole, each hole is ‹=column›.
HOLE = re.compile(r"‹([eacvrqntsud]|=[^›]*)›")

QUERY, END = "SELECT", "END"
ITEM, DISTINCT, FROM, LEFT_JOIN, ON = ", ‹a›", "DISTINCT", "FROM ", "LEFT JOIN ", "ON ‹c›"
MOST, LEAST, WHERE = "MOST ‹e›", "LEAST ‹e›", "WHERE ‹c›"
GROUP, HAVING = "GROUP BY ‹e›", "HAVING ‹c›"
ASCENDING, DESCENDING, LIMIT, OFFSET = (
    "ORDER BY ‹e›",
    "ORDER BY ‹e› DESC",
    "LIMIT ‹n›",
    "OFFSET ‹n›",
)
SET_OPERATIONS = UNION, UNION_ALL, INTERSECT, EXCEPT = tuple(
    f"{name} ‹s›" for name in ("UNION", "UNION ALL", "INTERSECT", "EXCEPT")
)
# A query, and one that selects from it. That has outputs in place of columns, and counts `*`.
DERIVED = "USING ‹u› ‹d›"
OUTPUT, ALL_ROWS = "OUTPUT ", "*"
ROW_ID = "ROW ID "  # then the engine's name for it, and a hole for the table
# Starts a query that the clauses can't express. It is kept whole, with holes for its values.
WHOLE = "WHOLE "
WHOLE_INSIDE = f"{WHOLE}("  # the same for a subquery

_ORDER = [
    (ITEM,),
    (DISTINCT,),
    (FROM,),
    (LEFT_JOIN, ON),
    (MOST, LEAST),
    (WHERE,),
    (GROUP,),
    (HAVING,),
    (ASCENDING, DESCENDING),
    (LIMIT,),
    (OFFSET,),
    SET_OPERATIONS,
]
_RANKS = {head: rank for rank, heads in enumerate(_ORDER) for head in heads}

AND, OR, NOT = "?‹c› AND ‹c›", "?‹c› OR ‹c›", "?NOT ‹c›"
IN, NOT_IN, EXISTS, NOT_EXISTS = "?‹e› IN ‹q›", "?‹e› NOT IN ‹q›", "?EXISTS ‹r›", "?NOT EXISTS ‹r›"
IS_NULL, NOT_NULL = "?‹e› IS NULL", "?‹e› IS NOT NULL"
COUNT, COUNT_DISTINCT = "COUNT(‹a›)", "COUNT(DISTINCT ‹e›)"
SUM, AVG, MIN, MAX = (f"{name}(‹e›)" for name in ("SUM", "AVG", "MIN", "MAX"))
PLUS, MINUS, TIMES, OVER = (f"‹e› {sign} ‹e›" for sign in "+-*/")
IS_TRUE = "?‹e›"
# The percentage of rows that meet a condition.
PERCENT = "100.0 * SUM(CASE WHEN ‹c› THEN 1 ELSE 0 END) / COUNT(*)"
YEAR_OF, MONTH_OF, MONTH_NUMBER, WEEKDAY = (
    f"STRFTIME('{form}', ‹e›)" for form in ("%Y", "%Y-%m", "%m", "%w")
)
DAY_OF, DAYS_BETWEEN = "DATE(‹e›)", "JULIANDAY(‹e›) - JULIANDAY(‹e›)"
LOWER, UPPER = "LOWER(‹e›)", "UPPER(‹e›)"
EQ, NE, LT, LE, GT, GE, LIKE, NOT_LIKE = (
    f"?‹e› {sign} ‹v›" for sign in ("=", "<>", "<", "<=", ">", ">=", "LIKE", "NOT LIKE")
)
# What is compared with one of these is a value of the column inside it.
TRANSPARENT = {LOWER, UPPER, MIN, MAX, "TRIM(‹e›)", "‹e› COLLATE NOCASE"}
AGGREGATE = re.compile(r"\b(?:(?:COUNT|SUM|AVG|TOTAL|GROUP_CONCAT)\(|(?:MIN|MAX)\([^,]*$)")
_SLOT = re.compile(r"<(\d+)>")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_STRING = re.compile(r"'(?:[^'‹]|'')*'")


class Node(NamedTuple):
    head: str
    children: tuple["Node", ...] = ()

    def under(self, *heads: str) -> list["Node"]:
        """The child of each of a query's clauses that has one of these heads."""
        return [clause.children[0] for clause in self.children if clause.head in heads]

    def has(self, *heads: str) -> bool:
        return any(child.head in heads for child in self.children)


def node(head: str, *children: Node | str) -> Node:
    return Node(head, tuple(Node(each) if isinstance(each, str) else each for each in children))


def rank(head: str) -> Optional[int]:
    """A clause's place in a query."""
    return _RANKS.get(next((each for each in (FROM, LEFT_JOIN) if head.startswith(each)), head))


def query(clauses: Sequence[Node]) -> Node:
    return Node(QUERY, tuple(sorted(clauses, key=lambda clause: rank(clause.head) or 0)))


def walk(tree: Node, into_queries: bool = True) -> Iterator[Node]:
    yield tree
    for child in tree.children:
        if into_queries or child.head != QUERY:
            yield from walk(child, into_queries)


def rewrite(tree: Node, change: Callable[[Node], Node]) -> Node:
    """From the leaves up."""
    return change(Node(tree.head, tuple(rewrite(child, change) for child in tree.children)))


def replace(tree: Node, changes: Mapping[Node, Node]) -> Node:
    """Within one query: its subqueries are left as they are."""
    children = (c if is_query(c.head) else replace(c, changes) for c in tree.children)
    return changes.get(tree) or Node(tree.head, tuple(children))


def operands(tree: Node, connector: str) -> list[Node]:
    if tree.head != connector:
        return [tree]
    return [each for child in tree.children for each in operands(child, connector)]


def connected(connector: str, conditions: Sequence[Node]) -> Node:
    first, *rest = conditions
    return node(connector, first, connected(connector, rest)) if rest else first


def is_query(head: str) -> bool:
    return head in (QUERY, DERIVED) or head.startswith(WHOLE)


def output(index: int) -> str:
    return f"{OUTPUT}{index + 1}"


def output_index(head: str) -> Optional[int]:
    return int(match[1]) - 1 if (match := re.fullmatch(rf"{OUTPUT}(\d+)", head)) else None


def slot(index: int) -> str:
    return f"<{index}>"


def slot_index(head: str) -> Optional[int]:
    return int(match[1]) if (match := _SLOT.fullmatch(head)) else None


def string(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def unquoted(head: str) -> Optional[str]:
    return head[1:-1].replace("''", "'") if _STRING.fullmatch(head) else None


def is_number(head: str) -> bool:
    return _NUMBER.fullmatch(head) is not None


def is_literal(head: str) -> bool:
    return is_number(head) or _STRING.fullmatch(head) is not None
