"""Puts slots for a question's words in the place of a query's values, and fills them again.

A value that no words give is a constant, written with the column that it is compared with.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.sql.form import joins, operators, period_slots, period_values
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.question.linking import GUESS, Mention
from my_library.sql.question.periods import any_year
from my_library.sql.question.quantities import number_text
from my_library.sql.schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME, Column, Schema
from my_library.sql.values.folding import folded, key_of

CONSTANT = " @"


class Context(NamedTuple):
    """What a value is compared with."""

    column: Optional[Column] = None
    case: str = ""  # LOWER or UPPER, if the column is inside one
    part: str = ""  # in place of a column, the operator that takes a period of a date


def constant(literal: str, column: Optional[Column]) -> str:
    return f"{literal}{CONSTANT}{column.token if column else ''}"


def split_constant(head: str) -> Optional[tuple[str, str]]:
    literal, found, column = head.rpartition(CONSTANT)
    return (literal, column) if found and t.is_literal(literal) else None


def _context(schema: Schema, subject: Node) -> Context:
    case = ""
    while subject.children and operators.is_transparent(subject.head):
        case = subject.head if subject.head in (t.LOWER, t.UPPER) else case
        subject = subject.children[-1]
    if operators.of(subject.head).gives == operators.PERIOD:
        return Context(part=subject.head)
    return Context(joins.column_of(schema, subject), case)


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
    elif operators.of(head).compares:
        contexts = [Context(), *[_context(schema, tree.children[0])] * (len(tree.children) - 1)]
    elif operators.is_condition(head) or head == t.QUERY:
        contexts = [Context()] * len(tree.children)
    holes = operators.holes_of(head)
    if period_values.COUNT in holes:
        counting = Context(part=period_values.COUNT)
        contexts = [
            counting if h == counting.part else c for h, c in zip(holes, contexts, strict=True)
        ]
    pairs = zip(tree.children, contexts, strict=True)
    return Node(head, tuple(map_values(schema, child, change, each) for child, each in pairs))


def uses(schema: Schema, tree: Node) -> list[tuple[int, Context]]:
    """Each slot, with what it is compared with."""
    found = []

    def note(value: Node, context: Context) -> Node:
        if (index := t.slot_index((value.children or [value])[0].head)) is not None:
            found.append((index, context))
        return value

    map_values(schema, tree, note)
    return found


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
        return mention.is_value
    if column.kind in (NUMBER, FLAG):
        return mention.number is not None or period_slots.is_years(mention.date)
    if column.kind in (DATE, TIME):
        return mention.date is not None
    is_numeric = mention.number or period_slots.is_years(mention.date)
    if linked_column(schema, mention, column) or (column.kind == DIGITS and is_numeric):
        return True
    if mention.fits_any_text:
        return True
    return not (mention.links or mention.number or mention.date)


def _as_text(mention: Mention) -> str:
    return mention.text if any_year(mention.date) else mention.date or mention.text


def literal_for(schema: Schema, mention: Mention, context: Context) -> str:
    if context.part and (literal := period_values.literal(context.part, mention)):
        return literal
    column = context.column
    is_text = column is not None and column.kind == TEXT
    if column and column.kind in (DATE, TIME) and mention.date:
        return t.string(mention.date)
    linked = linked_column(schema, mention, column)
    if mention.number and not is_text and not (column and linked):
        if (month := any_year(mention.date)) and not (column and column.kind == NUMBER):
            return t.string(month)
        # A leading zero is a code's.
        is_code = re.fullmatch(r"0\d+", mention.text) and not (column and column.kind == NUMBER)
        return t.string(mention.text) if is_code else mention.number
    text = mention.links[linked].cell if linked else _as_text(mention)
    return t.string({t.LOWER: text.lower(), t.UPPER: text.upper()}.get(context.case, text))


def _inside(mention: Mention, pattern: str) -> str:
    """The words as they go inside a string, such as a LIKE pattern."""
    is_like = "%" in pattern or pattern == "'‹t›'"
    if mention.number and not mention.links and not (is_like and mention.text[0] == "0"):
        return mention.number
    cells = (
        link.cell for link in mention.links.values() if key_of(link.cell) == key_of(mention.text)
    )
    return next(cells, _as_text(mention))


def fill(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> Node:
    def periods(each: Node) -> Node:
        if (
            each.head not in period_slots.BOUNDS
            or (index := t.slot_index(each.children[1].head)) is None
        ):
            return each
        return (
            period_slots.compared(schema, each.head, each.children[0], mentions[index].date) or each
        )

    def change(value: Node, context: Context) -> Node:
        if (index := t.slot_index(value.head)) is not None:
            return Node(literal_for(schema, mentions[index], context))
        if value.children and (index := t.slot_index(value.children[0].head)) is not None:
            words = _inside(mentions[index], value.head).replace("'", "''")
            return Node(value.head.replace("‹t›", words))
        return Node((split_constant(value.head) or [value.head])[0])

    return map_values(schema, t.rewrite(tree, periods), change)


def _spellings(
    schema: Schema, value: Node, context: Context, mentions: Sequence[Mention]
) -> Iterator[tuple[int, Node]]:
    """Each way in which a mention gives the value."""
    text = t.unquoted(value.head)
    if context.column and value.head in context.column.truth:
        return
    if context.column and context.column.kind == FLAG and value.head in ("0", "1"):
        return
    for index, mention in enumerate(mentions):
        if context.part and period_values.literal(context.part, mention) == value.head:
            yield index, Node(t.slot(index))
        elif fits(schema, mention, context.column):
            literal = literal_for(schema, mention, context)
            is_number = context.column and context.column.kind in (NUMBER, DIGITS)
            # 60.0 is 60, but for a division and for text.
            is_same = t.is_number(value.head) and context.column and context.column.kind == NUMBER
            is_cast = (is_number and text == literal) or (
                is_same and number_text(value.head) == literal
            )
            # A pair may spell a cell without its capitals or its stray spaces.
            is_cell = text and mention.links and folded(t.unquoted(literal) or "") == folded(text)
            if literal == value.head or is_cast or is_cell:
                yield index, Node(t.slot(index))
    for index, mention in enumerate(each for each in mentions if each.kind != GUESS):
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


def with_slots(
    schema: Schema, tree: Node, mentions: Sequence[Mention], is_plain: Callable[[Node], bool]
) -> Node:
    """`is_plain` tells of a column that every cell is an ISO date, or NULL."""
    tree = period_slots.with_periods(schema, tree, [each.date for each in mentions], is_plain)
    used = {t.slot_index(each.head) for each in t.walk(tree)}

    def change(value: Node, context: Context) -> Node:
        if not t.is_literal(value.head):
            return value
        options = list(_spellings(schema, value, context, mentions))
        if not options:
            return Node(constant(value.head, context.column))
        index, spelling = min(options, key=lambda o: (mentions[o[0]].kind == GUESS, o[0] in used))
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
        return Node(head, tuple(read(next(stream, "NULL")) for _ in operators.holes_of(head)))

    return read(next(stream, "NULL"))
