"""Expressions that read a column's cells for what they mean, however they are stored."""

import re

from my_library.sql.database.source import Source
from my_library.sql.form import operators
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.schema import DATE, DIGITS, NUMBER, TIME, Column
from my_library.sql.values import kinds

_BY_SIZE = (t.LT, t.LE, t.GT, t.GE)
# These take any type, but need its values in their true order.
_ORDERING = (*_BY_SIZE, t.ASCENDING, t.DESCENDING, t.MOST, t.LEAST, t.MIN, t.MAX)
_MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec"


def _formula(text: str, leaf: Node) -> Node:
    """`text` has `{}` wherever the column goes."""
    return Node(text.replace("{}", "‹e›"), (leaf,) * text.count("{}"))


def _iso_in_sqlite(form: str, has_time: bool) -> str:
    if form in (kinds.UNIX, kinds.UNIX_MILLISECONDS):
        return "DATETIME({}" + " / 1000" * (form != kinds.UNIX) + ", 'unixepoch')"
    if form == kinds.PACKED:
        return "DATE(PRINTF('%04d-%02d-%02d', {} / 10000, {} / 100 % 100, {} % 100))"
    gap, rest, parts = form[2], "TRIM({})", {}
    for letter in re.findall("%(.)", form):
        parts[letter] = f"CAST({rest} AS INTEGER)"
        if letter == "b":
            parts["m"] = f"(INSTR('{_MONTHS}', LOWER(SUBSTR({rest}, 1, 3))) + 2) / 3"
        last, rest = rest, f"SUBSTR({rest}, INSTR({rest}, '{gap}') + 1)"
    year = parts.get("Y") or f"({parts['y']} + 31) % 100 + 1969"
    day = f"DATE(PRINTF('%04d-%02d-%02d', {year}, {parts['m']}, {parts['d']}))"
    clock = f"SUBSTR({last}, INSTR({last}, ' ') + 1)"
    time = f"COALESCE(' ' || TIME({clock}), ' ' || TIME('0' || {clock}), '')"
    return f"({day} || {time})" if has_time else day


def as_date(source: Source, column: Column, leaf: Node) -> Node:
    """In ISO's form, and NULL where a cell is no date."""
    form, _ = source.profile.date_form(column)
    if form and source.profile.is_sqlite:
        return _formula(_iso_in_sqlite(form, column.kind == TIME), leaf)
    if form:
        return _formula(f"DATE_IN({{}}, '{form}')", leaf)
    if not column.formula and source.profile.may_hold_other_than_dates(column):
        return _formula("CASE WHEN SUBSTR({}, 5, 1) = '-' THEN {} END", leaf)
    return leaf


def as_number(source: Source, column: Column, leaf: Node) -> Node:
    """NULL where a cell is no number."""
    profile, cells = source.profile, source.cells
    if column.formula or (column.kind == NUMBER and not profile.may_hold_text(column)):
        return leaf
    if not profile.is_sqlite:
        return _formula("NUMBER_IN({})", leaf)
    texts = cells.of(column.token) if column.kind == DIGITS else ()
    text = "{}"
    for sign in sorted({sign for cell in texts for sign in re.findall("[,$€£¥]", cell)}):
        text = f"REPLACE({text}, '{sign}', '')"
    text = f"CAST({text} AS NUMERIC)"
    if profile.may_have(column, "{} NOT GLOB '*[0-9]*'"):
        text = f"CASE WHEN {{}} GLOB '*[0-9]*' THEN {text} END"
    return _formula(text, leaf)


def _date(column: Column, leaf: Node, context: Context) -> Node:
    form, is_guess = context.source.profile.date_form(column)
    if is_guess:
        first = "day" if form.startswith("%d") else "month"
        context.note(
            f"{column.token} could be read either way, and by the locale its {first} is first"
        )
    return as_date(context.source, column, leaf)


def _operand(tree: Node, place: int, context: Context) -> Node:
    leaf, head, profile = tree.children[place], tree.head, context.source.profile
    column, other = context.column(leaf), tree.children[place - 1]
    if column is None or (head in (t.EQ, t.NE) and context.column(other) is not None):
        return leaf
    operator = operators.of(head)
    wanted, is_compared = operator.type_at(place), head in operators.COMPARISONS
    if column.kind in (DATE, TIME) and (
        wanted == operators.DATE or is_compared or head in _ORDERING
    ):
        if is_compared and t.is_literal(other.head) and not re.match(r"'\d{4}-", other.head):
            return leaf  # it is compared with a cell as that is stored
        is_a_day = head in (t.EQ, t.NE, t.LE, t.GT) and bool(
            re.fullmatch(r"'[\d-]{10}'", other.head)
        )
        has_times = is_a_day and not column.form and profile.is_sqlite
        if has_times and profile.may_have(column, "LENGTH({}) > 10"):
            return node("SUBSTR(‹e›, 1, 10)", _date(column, leaf, context))
        return _date(column, leaf, context)
    is_number = wanted == operators.NUMBER or head in _ORDERING
    if column.kind == DIGITS and operator.role == operators.CONDITION:
        is_with_a_total = other.head == t.QUERY and operators.is_total(other.children[0])
        is_number |= t.is_number(other.head) or (head in (t.EQ, t.NE) and is_with_a_total)
    is_read = is_number and column.kind in (NUMBER, DIGITS)
    return as_number(context.source, column, leaf) if is_read else leaf


def read_as_stored(tree: Node, context: Context) -> Node:
    """`SUM(price)` becomes `SUM(CAST(price AS NUMERIC))`, if prices are kept as text."""

    def change(each: Node) -> Node:
        children = [_operand(each, place, context) for place in range(len(each.children))]
        if (
            each.head in _BY_SIZE
            and getattr(context.column(each.children[0]), "kind", "") == DIGITS
        ):
            text = t.unquoted(children[1].head) or ""
            if kinds.NUMERAL.fullmatch(text):
                children[1] = Node(re.sub(r"[^-\d.]", "", text))
        return Node(each.head, tuple(children))

    return t.rewrite(tree, change)
