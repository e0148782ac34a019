"""Puts slots for a question's words in the place of a query's values, and fills them again.

A value that no words give is a constant, written with the column that it is compared with.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.sql import _joins
from my_library.sql import _tree as t
from my_library.sql._cells import key_of
from my_library.sql._linking import PLAIN, Mention
from my_library.sql._normal_form import kind_of, within
from my_library.sql._quantities import Period
from my_library.sql._schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME, Column, Schema
from my_library.sql._tree import Node, node

CONSTANT = " @"
_BOUNDS = (t.EQ, t.NE, t.LT, t.LE, t.GT, t.GE)


class Context(NamedTuple):
    """What a value is compared with."""

    column: Optional[Column] = None
    case: str = ""  # LOWER or UPPER, if the column is inside one


def constant(literal: str, column: Optional[Column]) -> str:
    return f"{literal}{CONSTANT}{column.token if column else ''}"


def split_constant(head: str) -> Optional[tuple[str, str]]:
    literal, found, column = head.rpartition(CONSTANT)
    return (literal, column) if found and t.is_literal(literal) else None


def _context(schema: Schema, subject: Node) -> Context:
    case = ""
    while subject.head in t.TRANSPARENT:
        case = subject.head if subject.head in (t.LOWER, t.UPPER) else case
        subject = subject.children[0]
    found = _joins.reference(schema, subject.head)
    return Context(found.column if found else None, case)


def map_values(
    schema: Schema,
    tree: Node,
    change: Callable[[Node, Context], Node],
    context: Optional[Context] = None,
) -> Node:
    """Changes each literal, constant, slot, and string with a slot inside it."""
    head, context = tree.head, context or Context()
    if (
        head[:1] == "'"
        or t.is_number(head)
        or split_constant(head)
        or t.slot_index(head) is not None
    ):
        return change(tree, context)
    contexts = [context] * len(tree.children)
    if head.startswith(t.WHOLE):
        contexts = [Context(schema.columns.get(hole[1:])) for hole in t.HOLE.findall(head)]
    elif head.startswith("?‹e›"):
        contexts = [Context(), *[_context(schema, tree.children[0])] * (len(tree.children) - 1)]
    elif head[:1] == "?" or head == t.QUERY:
        contexts = [Context()] * len(tree.children)
    pairs = zip(tree.children, contexts, strict=True)
    return Node(head, tuple(map_values(schema, child, change, each) for child, each in pairs))


def linked_column(schema: Schema, mention: Mention, column: Optional[Column]) -> Optional[str]:
    """The column that gives the mention its spelling: this one, or another of its sort."""
    if column and column.token in mention.links:
        return column.token
    alike = (
        each for each in mention.links if not column or schema.columns[each].domain == column.domain
    )
    return next(alike, None)


def fits(schema: Schema, mention: Mention, column: Optional[Column]) -> bool:
    """Whether the column can be compared with these words. A person is never taken for a city."""
    if column is None:
        return mention.kind != PLAIN
    if column.kind in (NUMBER, FLAG):
        return mention.number is not None
    if column.kind in (DATE, TIME):
        return mention.date is not None
    if linked_column(schema, mention, column) or (column.kind == DIGITS and mention.number):
        return True
    return not (mention.links or mention.number or mention.date)


def literal_for(schema: Schema, mention: Mention, context: Context) -> str:
    column = context.column
    is_text = column is not None and column.kind == TEXT
    if column and column.kind in (DATE, TIME) and mention.date:
        return t.string(mention.date)
    linked = linked_column(schema, mention, column)
    if mention.number and not is_text and not (column and linked):
        # A leading zero is a month's, or a code's.
        is_code = re.fullmatch(r"0\d+", mention.text) and not (column and column.kind == NUMBER)
        return t.string(mention.text) if is_code else mention.number
    text = mention.links[linked].cell if linked else mention.date or mention.text
    return t.string({t.LOWER: text.lower(), t.UPPER: text.upper()}.get(context.case, text))


def _inside(mention: Mention, pattern: str) -> str:
    """The words as they go inside a string, such as a LIKE pattern."""
    is_like = "%" in pattern or pattern == "'‹t›'"
    if mention.number and not mention.links and not (is_like and mention.text[0] == "0"):
        return mention.number
    cells = (
        link.cell for link in mention.links.values() if key_of(link.cell) == key_of(mention.text)
    )
    return next(cells, mention.date or mention.text)


def fill(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> Node:
    def periods(each: Node) -> Node:
        if each.head not in _BOUNDS or (index := t.slot_index(each.children[1].head)) is None:
            return each
        column, date = each.children[0], mentions[index].date or ""
        kind, period = kind_of(schema, column), Period.of(date)
        is_plain = kind == DATE and len(date) == 10
        return (
            within(each.head, column, period)
            if kind in (DATE, TIME) and period and not is_plain
            else each
        )

    def change(value: Node, context: Context) -> Node:
        if (index := t.slot_index(value.head)) is not None:
            return Node(literal_for(schema, mentions[index], context))
        if value.children and (index := t.slot_index(value.children[0].head)) is not None:
            words = _inside(mentions[index], value.head).replace("'", "''")
            return Node(value.head.replace("‹t›", words))
        return Node((split_constant(value.head) or [value.head])[0])

    return map_values(schema, t.rewrite(tree, periods), change)


def _with_periods(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> Node:
    """The reverse of `within`, for the periods that the question names."""
    periods = [(t.slot(i), p) for i, m in enumerate(mentions) if (p := Period.of(m.date or ""))]

    def merged(conditions: list[Node]) -> list[Node]:
        subjects = (each.children[0] for each in conditions if each.head in (t.GE, t.LT))
        columns = sorted({each for each in subjects if kind_of(schema, each) in (DATE, TIME)})
        for head in (t.EQ, t.GE, t.LT, t.GT, t.LE):
            for column in columns:
                for slot, period in periods:
                    parts = t.operands(within(head, column, period), t.AND)
                    if all(part in conditions for part in parts):
                        conditions = [each for each in conditions if each not in parts]
                        conditions.append(node(head, column, slot))
        return conditions

    def visit(each: Node) -> Node:
        if each.head == t.QUERY:
            others = [visit(clause) for clause in each.children if clause.head != t.WHERE]
            conditions = merged(each.under(t.WHERE))
            return t.query(others + [node(t.WHERE, below(c)) for c in conditions])
        if each.head[:1] == "?":
            return t.connected(t.AND, [below(c) for c in merged(t.operands(each, t.AND))])
        return below(each)

    def below(each: Node) -> Node:
        return Node(each.head, tuple(map(visit, each.children)))

    return visit(tree) if periods else tree


def _spellings(
    schema: Schema, value: Node, context: Context, mentions: Sequence[Mention]
) -> Iterator[tuple[int, Node]]:
    """Each way in which a mention gives the value."""
    text = t.unquoted(value.head)
    if context.column and context.column.kind == FLAG and value.head in ("0", "1"):
        return
    for index, mention in enumerate(mentions):
        if fits(schema, mention, context.column):
            literal = literal_for(schema, mention, context)
            is_cast = context.column and context.column.kind in (NUMBER, DIGITS) and text == literal
            if literal == value.head or is_cast:
                yield index, Node(t.slot(index))
    for index, mention in enumerate(mentions):
        words = re.escape(_inside(mention, "%" if "%" in (text or "") else "'‹t›'"))
        # LIKE ignores case, and the text around a number is a unit, as in '-30 days'.
        pattern = rf"([-+]?){words}((?: [a-z]+)?)" if mention.number else "(?!)"
        found = re.fullmatch(rf"(?i)([%_]*\W?){words}(\W?[%_]*)", text or "")
        found = found if found and "%" in found[1] + found[2] else re.fullmatch(pattern, text or "")
        if found:
            yield index, node(t.string(f"{found[1]}‹t›{found[2]}"), t.slot(index))


def _first_slot(tree: Node) -> int:
    indices = (t.slot_index(each.head) for each in t.walk(tree))
    return min((index for index in indices if index is not None), default=-1)


def _in_order_asked(tree: Node) -> Node:
    if tree.head in (t.AND, t.OR):
        return t.connected(tree.head, sorted(t.operands(tree, tree.head), key=_first_slot))
    if tree.head != t.QUERY:
        return tree
    conditions = sorted((c for c in tree.children if c.head == t.WHERE), key=_first_slot)
    return t.query([c for c in tree.children if c.head != t.WHERE] + conditions)


def with_slots(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> Node:
    tree = _with_periods(schema, tree, mentions)
    used = {t.slot_index(each.head) for each in t.walk(tree)}

    def change(value: Node, context: Context) -> Node:
        if not t.is_literal(value.head):
            return value
        options = list(_spellings(schema, value, context, mentions))
        if not options:
            return Node(constant(value.head, context.column))
        index, spelling = min(options, key=lambda option: option[0] in used)
        used.add(index)
        return spelling

    return t.rewrite(map_values(schema, tree, change), _in_order_asked)


def to_tokens(tree: Node) -> list[str]:
    """In prefix order. A query's first item needs no comma."""
    tokens = [token for child in tree.children for token in to_tokens(child)]
    return [t.QUERY, *tokens[1:], t.END] if tree.head == t.QUERY else [tree.head, *tokens]


def from_tokens(tokens: Sequence[str], slots: int) -> Node:
    """It takes any tokens. What is missing is NULL."""
    stream = iter(tokens)

    def read(head: str) -> Node:
        if head == t.QUERY:
            clauses = [read(t.ITEM)]
            while (following := next(stream, t.END)) != t.END:
                clauses.append(read(following))
            return t.query(clauses)
        if (index := t.slot_index(head)) is not None and index >= slots:
            return Node("NULL")
        return Node(head, tuple(read(next(stream, "NULL")) for _ in t.HOLE.findall(head)))

    return read(next(stream, "NULL"))
