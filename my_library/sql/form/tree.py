"""Queries as trees, whose heads are the tokens that a decoder writes.

A head is a column, a literal, a slot for some words of the question, a clause, or an operator,
which has a hole for each child. The table of `operators` says what each of those means.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Optional

from my_library.sql.schema import slot as slot
from my_library.sql.schema import string as string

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
# By the order: the rows whose rank is at most N, or the Nth value's, in each group that is PER.
TOP, NTH, PER = "TOP ‹n›", "NTH ‹n›", "PER ‹e›"
EVERY = "EVERY GROUP"  # also those that have no row
CHOOSING_ROWS = (FROM, LEFT_JOIN, ON, MOST, LEAST, WHERE)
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
# A query of the days from one date to another, given the modifiers for the first and for a step.
DAYS = "DAYS ‹q› ‹q› ‹v› ‹v›"

_ORDER = [
    (ITEM,),
    (DISTINCT,),
    (FROM,),
    (LEFT_JOIN, ON),
    (MOST, LEAST),
    (WHERE,),
    (GROUP,),
    (EVERY,),
    (HAVING,),
    (ASCENDING, DESCENDING),
    (LIMIT, TOP, NTH),
    (PER,),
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
QUARTER_OF, WEEK_OF, HOUR_OF, WEEKEND = "QUARTER ‹e›", "WEEK ‹e›", "HOUR ‹e›", "?WEEKEND ‹e›"
TODAY, AGE = "TODAY", "AGE ‹e› ‹e›"
LOWER, UPPER, TRIM, NO_CASE = "LOWER(‹e›)", "UPPER(‹e›)", "TRIM(‹e›)", "‹e› COLLATE NOCASE"
RATIO, PERCENTAGE, BAND = "RATIO ‹e› ‹v›", "PERCENTAGE ‹e› ‹v›", "BAND ‹e› ‹n›"
MEDIAN, PERCENTILE = "MEDIAN(‹e›)", "PERCENTILE(‹e›, ‹n›)"
ONLY, SHARE, VIA = "ONLY ‹e› ‹c›", "SHARE ‹e› ‹c›", "VIA ‹e› ‹e›"
SHARE_OF_ALL, RANK, CHANGE, GROWTH, RUNNING = (
    f"{name} ‹e›" for name in ("SHARE OF ALL", "RANK", "CHANGE", "GROWTH", "RUNNING")
)
MOVING = "MOVING ‹e› ‹n›"
# These spell out the short forms, and no decoder needs them.
IF, OR_ZERO, UNLESS_ZERO = "CASE WHEN ‹c› THEN ‹e› END", "COALESCE(‹e›, 0)", "NULLIF(‹e›, 0)"
DAY_NAME = "DAY NAME ‹e›"  # of a weekday's number
ROW_OF = "ROW OF ‹a›"  # 1, for counting a table's rows under a condition
# Its children are a call, any PER and ORDER BY clauses, and perhaps a frame.
WINDOWED, WINDOW_SUM, WINDOW_AVG = "OVER", "WINDOW SUM ‹e›", "WINDOW AVG ‹e›"
EQ, NE, LT, LE, GT, GE, LIKE, NOT_LIKE = (
    f"?‹e› {sign} ‹v›" for sign in ("=", "<>", "<", "<=", ">", ">=", "LIKE", "NOT LIKE")
)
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
        if into_queries or child.head not in (QUERY, DAYS):
            yield from walk(child, into_queries)


def rewrite(tree: Node, change: Callable[[Node], Node]) -> Node:
    """From the leaves up."""
    return change(Node(tree.head, tuple(rewrite(child, change) for child in tree.children)))


def rewrite_within(tree: Node, change: Callable[[Node], Node]) -> Node:
    """Likewise, but its subqueries are left as they are."""
    children = (c if is_query(c.head) else rewrite_within(c, change) for c in tree.children)
    return change(Node(tree.head, tuple(children)))


def rewrite_queries(tree: Node, change: Callable[[Node], Node]) -> Node:
    """Each query, from the innermost out."""
    return rewrite(tree, lambda each: change(each) if each.head == QUERY else each)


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
    return head in (QUERY, DERIVED, DAYS) or head.startswith(WHOLE)


def output(index: int) -> str:
    return f"{OUTPUT}{index + 1}"


def output_index(head: str) -> Optional[int]:
    return int(match[1]) - 1 if (match := re.fullmatch(rf"{OUTPUT}(\d+)", head)) else None


def rows_frame(earlier: int) -> str:
    return f"ROWS {earlier} PRECEDING"


def rows_before(head: str) -> Optional[int]:
    return int(match[1]) if (match := re.fullmatch(r"ROWS (\d+) PRECEDING", head)) else None


def slot_index(head: str) -> Optional[int]:
    return int(match[1]) if (match := _SLOT.fullmatch(head)) else None


def unquoted(head: str) -> Optional[str]:
    return head[1:-1].replace("''", "'") if _STRING.fullmatch(head) else None


def is_number(head: str) -> bool:
    return _NUMBER.fullmatch(head) is not None


def is_literal(head: str) -> bool:
    return is_number(head) or _STRING.fullmatch(head) is not None
