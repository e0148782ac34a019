"""Expressions that read a column's cells for what they mean, however they are stored."""

import re
from collections import defaultdict
from typing import Optional

from my_library.sql.database.source import Source
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.schema import DIGITS, NUMBER, TIME, Column
from my_library.sql.values import kinds
from my_library.sql.values.folding import folded

_MOST_RESPELT = 30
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


def in_one_spelling(source: Source, column: Column, leaf: Node) -> Optional[Node]:
    """Where the column has a value in several spellings, the commonest stands for them all."""
    groups, counts = defaultdict(list), source.found.samples.get(column.token)
    for cell in source.cells.of(column.token):
        groups[folded(cell)].append(cell)
    varied = [cells for cells in groups.values() if len(cells) > 1]
    if not varied or counts is None or column.is_key:
        return None
    if len(varied) > _MOST_RESPELT or not source.cells.is_in_memory(column.token):
        return _formula("LOWER(TRIM({}))", leaf)
    cases = []
    for cells in varied:
        usual, *others = sorted(
            cells, key=lambda c: (-counts[c], c != c.strip(), not c.istitle(), c)
        )
        cases += [(Node(t.string(each)), Node(t.string(usual))) for each in others]
    head = "CASE ‹e› " + "WHEN ‹v› THEN ‹v› " * len(cases) + "ELSE ‹e› END"
    return Node(head, (leaf, *(each for case in cases for each in case), leaf))
