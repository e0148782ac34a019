"""Converts between the units of a question and those in which a column is stored."""

import itertools
import re
from fractions import Fraction
from typing import NamedTuple, Optional

from my_library.sql.database.source import Source
from my_library.sql.form import joins, operators
from my_library.sql.form import tree as t
from my_library.sql.form.period_slots import is_years
from my_library.sql.form.tree import Node, node
from my_library.sql.passes.context import Context
from my_library.sql.question.linking import Mention, may_be_a_unit
from my_library.sql.question.periods import Period
from my_library.sql.schema import DIGITS, FLAG, NUMBER, Column, name_words
from my_library.sql.values import names, units
from my_library.sql.values.names import Measure

# These give a value in the unit of their first operand.
_KEEPING = (
    t.SUM,
    t.AVG,
    t.MEDIAN,
    t.PERCENTILE,
    t.ONLY,
    t.OR_ZERO,
    t.RUNNING,
    t.CHANGE,
    "ABS(‹e›)",
)
_OF_DURATIONS = {head: units.named(head.split()[0]) or "day" for head in operators.DURATIONS}
_OF_DURATIONS[t.AGE] = "year"
_FAR = 5  # a number that is so many times outside a column's range is in another unit
_YEARS = 1000, 2200
_HOW_TO_SAY = "give its unit under [columns] in the definitions"


class Subject(NamedTuple):
    name: str
    measure: Measure
    column: Optional[Column] = None
    is_sum: bool = False


class Conversion(NamedTuple):
    literal: Optional[str] = None
    note: str = ""
    fault: str = ""


def _subject(source: Source, tree: Node) -> Optional[Subject]:
    """Nothing, where it is worked out from several things."""
    heads = set()
    while tree.head in _KEEPING or (tree.children and operators.is_transparent(tree.head)):
        heads.add(tree.head)
        tree = tree.children[0 if tree.head in _KEEPING else -1]
    if tree.head in source.terms:
        own = _subject(source, source.terms[tree.head])
        name = source.live.columns[tree.head].name
        stated = names.measure_of(name)
        return own if stated == Measure() else Subject(name, stated)
    if tree.head in _OF_DURATIONS:
        return Subject("the time between the dates", Measure(_OF_DURATIONS[tree.head]))
    if tree.head in (t.RATIO, t.OVER) and not any(t.is_number(e.head) for e in t.walk(tree)):
        return Subject("the ratio", Measure(units.FRACTION))
    column = joins.column_of(source.live, tree)
    if column and column.kind == FLAG and t.AVG in heads:
        return Subject(f"the average {column.token}", Measure(units.FRACTION))
    if column and column.kind in (NUMBER, DIGITS):
        is_sum = bool(heads & {t.SUM, t.RUNNING, t.CHANGE})
        return Subject(column.token, source.stored.unit_of(column), column, is_sum)
    return None


def _text(number: Fraction) -> str:
    return f"{float(number):.12f}".rstrip("0").rstrip(".")


def _with_no_unit(source: Source, subject: Subject, number: Fraction, unit: str) -> Conversion:
    """Only its cells can tell whether the column has the question's unit."""
    assert subject.column is not None
    extent, words = source.stored.extent(subject.column), name_words(subject.column.name).split()
    low, high = extent or (number, number)
    if unit == units.PERCENT and extent and source.stored.are_fractions(subject.column):
        if low <= number <= high and number / 100 < low:
            return Conversion()
        return _converted(subject._replace(measure=Measure(units.FRACTION)), number, unit)
    is_said = unit in map(units.named, words) or (unit == "year" and "age" in words)
    if is_said or units.is_money(unit) or unit == units.POUND:
        return Conversion()
    asked = units.amount_in_words(_text(number), unit)
    if number > 0 and (number * _FAR < low or (number > high * _FAR and not subject.is_sum)):
        return Conversion(
            fault=f"{subject.name} seems not to be in {units.in_words(unit)}: {_HOW_TO_SAY}"
        )
    is_usual = unit == units.PERCENT
    return Conversion(
        note=""
        if is_usual
        else f"{subject.name} has no unit, so {asked} is taken as {_text(number)}"
    )


def _converted(subject: Subject, number: Fraction, unit: str) -> Conversion:
    own, scale = subject.measure
    found = units.converted(number, unit, own) if unit and own else number
    stored = f"{subject.name} is in {units.in_words(own, scale)}"
    if found is None:
        advice = f": {_HOW_TO_SAY}" if own == units.CLOCK else ""
        return Conversion(
            fault=f"{stored}, which can't be compared with {units.in_words(unit)}{advice}"
        )
    if found == number * scale:
        return Conversion()
    asked = units.amount_in_words(_text(number), unit)
    return Conversion(_text(found / scale), f"{stored}, so {asked} is {_text(found / scale)}")


def _conversion(source: Source, mention: Mention, tree: Node) -> Conversion:
    subject = _subject(source, tree)
    if subject is None or mention.number is None or (mention.date and not mention.unit):
        return Conversion()
    number, unit, (own, scale) = Fraction(mention.number), mention.unit or "", subject.measure
    if own and re.fullmatch(r"[\d.,]+m", mention.text) and not unit:
        # "100m" was read as millions.
        short = {"length": "metre", units.TIME: "minute"}.get(units.UNITS[own].measures)
        if short:
            number /= 10**6
            found = _converted(subject, number, short)
            return found._replace(literal=found.literal or _text(number))
    extent = source.stored.extent(subject.column) if subject.column else None
    is_beyond = (
        extent is not None and not subject.is_sum and abs(number) > _FAR * max(map(abs, extent))
    )
    if own == units.FRACTION and not unit and is_beyond and number > 1:
        unit = units.PERCENT
    if own == units.FRACTION and subject.column is None and unit != units.PERCENT:
        return Conversion()
    # On a column of millions, "over 500" counts millions too.
    if scale > 1 and not (
        re.search(r"[^\W\d]", mention.text)
        or (is_beyond and number >= scale)
        or number >= 1000 * scale
    ):
        subject = subject._replace(measure=Measure(own))
    if subject.measure != Measure():
        return _converted(subject, number, unit)
    return _with_no_unit(source, subject, number, unit) if unit and subject.column else Conversion()


def _tell_of_years(mention: Mention, subject: Node, context: Context) -> None:
    """Only a column of years can be compared with "the last 5 years"."""
    column = context.column(operators.core(subject))
    period = Period.of(mention.date or "")
    if not (column and column.kind in (NUMBER, DIGITS) and period and is_years(mention.date)):
        return
    low, high = context.source.stored.extent(column) or _YEARS
    first, after = period.years
    if high < _YEARS[0] or low > _YEARS[1]:
        context.decline(f'{column.token} holds no years, and so can\'t be in "{mention.text}"')
    elif not period.end.endswith("-01-01"):
        context.note(
            f'{column.token} holds whole years, so "{mention.text}" is {first} to {after - 1}'
        )


def with_stored_units(tree: Node, context: Context) -> Node:
    """`Milliseconds > <5 minutes>` becomes `Milliseconds > 300000`."""

    def change(each: Node) -> Node:
        is_compared = each.head in (*operators.COMPARISONS, t.BAND)
        if not is_compared or (index := t.slot_index(each.children[1].head)) is None:
            return each
        _tell_of_years(context.mentions[index], each.children[0], context)
        found = _conversion(context.source, context.mentions[index], each.children[0])
        if found.fault:
            context.decline(found.fault)
        if found.note:
            context.note(found.note)
        return node(each.head, each.children[0], found.literal) if found.literal else each

    return t.rewrite(tree, change)


def in_asked_unit(tree: Node, context: Context) -> Node:
    """For "the length in minutes", `SUM(Milliseconds)` becomes `SUM(Milliseconds) / 60000`."""
    asked = [
        units.named(word.text)
        for before, word in itertools.pairwise(context.mentions)
        if may_be_a_unit(before, word) and not before.unit and len(word.text) > 1
    ]
    asked = list(filter(None, asked))

    def change(clause: Node) -> Node:
        subject = _subject(context.source, clause.children[0]) if clause.head == t.ITEM else None
        own, scale = subject.measure if subject else Measure()
        if not subject or not own or scale > 1 or own in asked or units.is_money(own):
            return clause
        for unit in map(str, asked):
            size = units.converted(Fraction(1), own, unit)
            if size and size != 1 and units.converted(Fraction(), own, unit) == 0:
                stored, shown = map(units.in_words, (own, unit))
                context.note(f"{subject.name} is in {stored}, and is shown in {shown}")
                head, factor = ("‹e› * ‹v›", size) if size > 1 else ("‹e› / ‹v›", 1 / size)
                return node(t.ITEM, node(head, clause.children[0], _text(factor)))
        return clause

    return t.query(list(map(change, tree.children))) if asked and tree.head == t.QUERY else tree


def in_one_currency(tree: Node, context: Context) -> Node:
    """Amounts aren't summed across the currencies that another column gives them."""
    used = {column.token for each in t.walk(tree) if (column := context.column(each))}
    for each in t.walk(tree):
        column = context.column(each.children[0]) if each.head in (t.SUM, t.AVG) else None
        if column is None or not names.is_money(column.name) or names.measure_of(column.name).unit:
            continue
        for other in context.schema.tables[column.table]:
            cells = context.source.found.samples.get(other.token, ())
            found = {str(cell).strip().upper() for cell in cells} - {""}
            if names.is_currency(other.name) and len(found) > 1 and other.token not in used:
                text = f"{column.token} is in several currencies, by {other.token}"
                if tree.has(t.WHERE, t.GROUP):
                    context.note(f"{text}, and they aren't converted")
                else:
                    context.decline(f"{text}: ask for one of them, or for each")
    return tree
