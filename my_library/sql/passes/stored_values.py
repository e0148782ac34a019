"""Reads a column's cells for what they mean, and tells of those that can't be read."""

import re
from typing import Optional

from my_library.sql.database.stored import AS_IT_IS, Reading
from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.schema import DATE, DIGITS, NUMBER, TEXT, TIME, Column
from my_library.sql.values import dates, names, numerals
from my_library.sql.values.remarks import ColumnRemarks, listed

_BY_SIZE = (t.LT, t.LE, t.GT, t.GE)
_RANKINGS = (t.ASCENDING, t.DESCENDING, t.MOST, t.LEAST)
# These take any type, but need its values in their true order.
_ORDERING = (*_BY_SIZE, *_RANKINGS, t.MIN, t.MAX)
_MOST_VERSIONS = 200


def _tell(column: Column, remarks: ColumnRemarks, context: Context, may_decline: bool) -> None:
    unread = remarks.unread
    if remarks.note:
        context.note(f"{column.token} {remarks.note}")
    if remarks.doubt and may_decline:
        context.decline(f"{column.token} {remarks.doubt}")
    elif unread.is_serious and may_decline:
        context.decline(f"{unread.text(column.token)}. That could change the answer much")
    elif unread.number:
        context.note(unread.text(column.token))


def _read(
    column: Column, leaf: Node, reading: Reading, context: Context, tells: bool = True
) -> Node:
    if tells:
        _tell(column, reading.remarks, context, may_decline=True)
    if reading.formula == AS_IT_IS:
        return leaf
    return Node(reading.formula.replace("{}", "‹e›"), (leaf,) * reading.formula.count("{}"))


def _as_date(tree: Node, place: int, column: Column, context: Context) -> Node:
    leaf, other, head = tree.children[place], tree.children[place - 1], tree.head
    profile, is_compared = context.source.profile, head in operators.COMPARISONS
    if is_compared and t.is_literal(other.head) and not re.match(r"'\d{4}-", other.head):
        return leaf  # it is compared with a cell as that is stored
    date = _read(column, leaf, context.source.stored.dates(column), context)
    is_a_day = head in (t.EQ, t.NE, t.LE, t.GT) and re.fullmatch(r"'[\d-]{10}'", other.head)
    has_times = is_a_day and not column.form and profile.is_sqlite
    if has_times and profile.may_have(column, "LENGTH({}) > 10"):
        return node("SUBSTR(‹e›, 1, 10)", date)
    return date


def _as_version(head: str, leaf: Node, column: Column, context: Context) -> Optional[Node]:
    """Version 1.10 comes after 1.9, though not as a number, nor as text."""
    cells = [each for each in context.source.cells.of(column.token) if not numerals.is_blank(each)]
    if not names.is_version(column.name) or not any(re.search(r"\.\d\d", each) for each in cells):
        return None
    if head not in _RANKINGS or len(cells) > _MOST_VERSIONS:
        context.decline(f"{column.token} holds versions, which can't be compared as numbers")
        return leaf
    cells.sort(key=lambda cell: [int(part) for part in re.findall(r"\d{1,9}", cell)])
    cases = [Node(each) for rank, cell in enumerate(cells) for each in (t.string(cell), str(rank))]
    return Node(f"CASE ‹e› {'WHEN ‹v› THEN ‹v› ' * len(cells)}END", (leaf, *cases))


def _has_uneven_times(column: Column, context: Context) -> bool:
    """As text, 9:30 comes after 10:00."""
    cells = [str(each) for each in context.source.found.samples.get(column.token, ()) if each]
    return (
        all(re.fullmatch(r"\d\d?:\d\d(:\d\d)?", each) for each in cells)
        and len(set(map(len, cells))) > 1
    )


def _operand(tree: Node, place: int, context: Context) -> Node:
    leaf, head, stored = tree.children[place], tree.head, context.source.stored
    column, other = context.column(leaf), tree.children[place - 1]
    if (
        column is None
        or column.formula
        or (head in (t.EQ, t.NE) and context.column(other) is not None)
    ):
        return leaf
    operator = operators.of(head)
    wanted, is_ordered = operator.type_at(place), head in _ORDERING
    if column.kind in (DATE, TIME):
        is_read = wanted == operators.DATE or head in operators.COMPARISONS or is_ordered
        return _as_date(tree, place, column, context) if is_read else leaf
    if is_ordered and (version := _as_version(head, leaf, column, context)):
        return version
    is_number = wanted == operators.NUMBER or is_ordered
    if column.kind == TEXT:
        if head in _RANKINGS and _has_uneven_times(column, context):
            return _read(column, leaf, stored.numbers(column), context, tells=False)
        is_summed = head in (t.SUM, t.AVG, t.MEDIAN)
        return _read(column, leaf, stored.numbers(column), context) if is_summed else leaf
    if column.kind == DIGITS and operator.role == operators.CONDITION and not is_number:
        is_with_a_total = other.head == t.QUERY and operators.is_total(other.children[0])
        if t.is_number(other.head) or (head in (t.EQ, t.NE) and is_with_a_total):
            # A cell that is no number equals none.
            reading = stored.numbers(column)
            return _read(column, leaf, reading, context, tells=bool(reading.remarks.doubt))
    is_read = is_number and column.kind in (NUMBER, DIGITS)
    return _read(column, leaf, stored.numbers(column), context) if is_read else leaf


def read_as_stored(tree: Node, context: Context) -> Node:
    """`SUM(price)` becomes `SUM(CAST(price AS NUMERIC))`, if prices are kept as text."""

    def change(each: Node) -> Node:
        children = [_operand(each, place, context) for place in range(len(each.children))]
        column = context.column(each.children[0]) if each.head in _BY_SIZE else None
        if column and column.kind == DIGITS and (text := t.unquoted(children[1].head)):
            number = context.source.stored.number_in(column, text)
            children[1] = children[1] if number is None else Node(f"{number:.15g}")
        return Node(each.head, tuple(children))

    return t.rewrite(tree, change)


def _in_natural_order(cell: str) -> tuple[str, list[str]]:
    """By its year, and then by each number's size."""
    year = re.search(r"\b(?:19|20)\d\d\b", cell)
    return year[0] if year else "", [part.zfill(20) for part in re.split(r"(\d+)", cell)]


def _misordered(column: Column, context: Context) -> Optional[str]:
    """An example, if its cells are amounts or periods that aren't in their true order as text."""
    sample = context.source.found.samples.get(column.token, ())
    cells = sorted(each for each in sample if isinstance(each, str) and not numerals.is_blank(each))
    is_measured = names.is_measure(column.name) or names.is_about_time(column.name)
    shape = r"\D{0,12}\d.{0,20}" if is_measured else r"\W?\d\S*( \w+)?|[A-Za-z]\w{0,8}[- ]\d{4}"
    alike = [each for each in cells if re.fullmatch(shape, each)]
    if len(alike) * 2 <= len(cells) or names.is_code(column.name) or names.is_label(column.name):
        return None
    pairs = zip(alike, sorted(alike, key=_in_natural_order), strict=True)
    has_months = all(dates.written(each) or dates.written(f"{each} 2000") for each in alike)
    has_months &= len({re.sub(r"[\W\d]", "", each) for each in alike}) > 1
    return next((a for a, b in pairs if a != b), alike[0] if has_months else None)


def with_no_order_of_text(tree: Node, context: Context) -> Node:
    """It only declines: as text, 9/10 is higher than 10/10, and Q4 2022 later than Q1 2023."""
    for each in t.walk(tree):
        is_cut = each.head == t.QUERY and each.has(t.LIMIT)
        keys = [c.children[0] for c in each.children if c.head in (t.ASCENDING, t.DESCENDING)]
        leaves = keys[:1] if is_cut else []
        leaves += each.children[:1] if each.head in (*_BY_SIZE, t.MIN, t.MAX) else ()
        for column in filter(None, map(context.column, leaves)):
            if column.kind == TEXT and (cell := _misordered(column, context)):
                context.decline(
                    f"{column.token} holds texts such as {cell!r}, which can't be ordered "
                    "as numbers or dates"
                )
    return tree


def with_remarks_on_sheets(tree: Node, context: Context) -> Node:
    """It only adds notes: of cells that weren't read, and of rows that would have counted."""
    stored, schema = context.source.stored, context.schema
    if not stored.is_of_sheets:
        return tree

    def named(part: Node) -> list[Column]:
        columns = []
        for each in t.walk(part):
            if found := joins.reference(schema, each.head):
                is_listed = t.node(t.ITEM, each) in tree.children
                own = schema.tables[joins.table_of(schema, found.source)] if is_listed else []
                columns += [found.column] if found.column else own
        return columns

    used = named(tree)
    for column in used:
        _tell(column, stored.of_sheet(column), context, may_decline=False)
    filtering = [c for each in tree.under(t.WHERE) for c in named(each)]
    is_counted = any(each.head == t.COUNT for each in t.walk(tree))
    references = (joins.reference(schema, each.head) for each in t.walk(tree))
    for table in sorted({joins.table_of(schema, each.source) for each in references if each}):
        remarks = stored.of_table(table)
        own, needed = ({c.name for c in each if c.table == table} for each in (used, filtering))
        rows = [
            each
            for each in remarks.left_out
            if each.columns and needed <= {*each.columns} and (is_counted or own & {*each.columns})
        ]
        if rows:
            context.note(f"Left out of {table}: {listed(rows, 5)}")
        for note in remarks.notes:
            context.note(f"In {table}, {note}")
    return tree
