"""Words an expression or a condition, by the English in the table of operators."""

import calendar
import datetime
import re
from collections.abc import Sequence
from typing import Optional

from my_library.sql.form import joins, operators, slots, types
from my_library.sql.form import tree as t
from my_library.sql.form.operators import WEEKDAYS
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import Mention
from my_library.sql.question.periods import Period, any_year
from my_library.sql.schema import Column, Schema, name_words, plural, singular

_OF_DATES = {
    t.EQ: "",
    t.NE: "not ",
    t.LT: "before ",
    t.LE: "no later than ",
    t.GT: "after ",
    t.GE: "no earlier than ",
}
_PATTERNS = {
    (True, True): ("contains", "contain"),
    (False, True): ("starts with", "start with"),
    (True, False): ("ends with", "end with"),
    (False, False): ("matches", "match"),
}
_TOPICS = {
    "data",
    "info",
    "staff",
    "stock",
    "inventory",
    "history",
    "payroll",
    "sheet",
    "log",
    "people",
}


def _day(iso: str) -> str:
    day = datetime.date.fromisoformat(iso)
    return f"{day.day} {calendar.month_name[day.month]} {day.year}"


def _when(head: str, date: str) -> str:
    start = _OF_DATES[head] + ("in " if head in (t.EQ, t.NE) else "")
    if month := any_year(date):
        return f"{start}{calendar.month_name[int(month)]} of any year"
    if re.fullmatch(r"\d{4}", date):
        return start + date
    if re.fullmatch(r"\d{4}-\d\d", date):
        return f"{start}{calendar.month_name[int(date[5:])]} {date[:4]}"
    period = Period.of(date) or Period(date, date)
    first, last = _day(period.start), _day(period.last)
    if head not in (t.EQ, t.NE):
        return _OF_DATES[head] + (first if head in (t.LT, t.GE) else last)
    if first != last and period.start[:4] == period.last[:4]:
        first = first.split()[0] if period.start[:7] == period.last[:7] else first[:-5]
    return _OF_DATES[head] + (last if first == last else f"from {first} to {last}")


def listed(parts: Sequence[str], connector: str = "and") -> str:
    return f" {connector} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


class Phrases:
    def __init__(self, schema: Schema, mentions: Sequence[Mention]) -> None:
        self.schema, self.mentions = schema, mentions
        self.outputs: Sequence[str] = ()  # for a query of a query, that one's columns

    def subquery(self, query: Node) -> str:
        raise NotImplementedError

    def column(self, tree: Node) -> Optional[Column]:
        return joins.column_of(self.schema, tree)

    def _table_words(self, source: str) -> str:
        table = joins.table_of(self.schema, source)
        words = re.sub(r"^(?:tbl|t|v|vw|dim|fact) ", "", name_words(table.rpartition(".")[2]))
        return words if table == source else f"other {words}"

    def thing(self, source: str) -> str:
        return singular(self._table_words(source))

    def things(self, source: str) -> str:
        """A table such as `hr` or `sales_2024` is named for its topic, and not for its rows."""
        words = self._table_words(source)
        last = words.split()[-1]
        is_topic = not re.search("[aeiouy]", last) or len(last) < 3 or last in _TOPICS
        return f"rows of {words}" if is_topic else plural(words)

    @staticmethod
    def role(key: Column) -> str:
        return re.sub(r" (?:id|no|key|code|ref|fk)$", "", name_words(key.name))

    @staticmethod
    def ordinal(number: str) -> str:
        is_teen = number[-2:-1] == "1"
        return number + (
            "th" if is_teen else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th")
        )

    def _comparison(self, tree: Node, main: str) -> Optional[str]:
        subject, value = tree.children
        column, index = self.column(operators.core(subject)), t.slot_index(value.head)
        date = self.mentions[index].date if index is not None else None
        name, is_dated = (
            self.expression(subject, main),
            types.of(self.schema, subject) == operators.DATE,
        )
        if date and tree.head in _OF_DATES and (is_dated or not date.isdigit()):
            return f"{name} is {_when(tree.head, date)}"
        if t.is_query(value.head) or joins.sources_in(self.schema, value) or value.head == t.TODAY:
            is_dated = is_dated and tree.head in _OF_DATES
            other = self.expression(value, main)
            return f"{name} is {_OF_DATES[tree.head]}{other}" if is_dated else None
        literal = slots.fill(self.schema, tree, self.mentions).children[-1]
        text = t.unquoted(literal.head)
        if column and literal.head in column.truth and tree.head in (t.EQ, t.NE):
            is_true = (literal.head == column.truth[1]) == (tree.head == t.EQ)
            return f"{name.removeprefix('is ')} is {'yes' if is_true else 'no'}"
        if tree.head in (t.LIKE, t.NOT_LIKE) and text:
            does, do = _PATTERNS[text.startswith("%"), text.endswith("%")]
            return f"{name} {does if tree.head == t.LIKE else f'does not {do}'} '{text.strip('%')}'"
        said = self.expression(literal, main)
        if subject.head == t.WEEKDAY and text in list("0123456"):
            said = WEEKDAYS[int(str(text))]
        return operators.of(tree.head).english.format(name, said)

    @staticmethod
    def is_one_subject(either: Node) -> bool:
        options = t.operands(either, t.OR)
        return (
            len({(each.head, each.children[:1]) for each in options}) == 1
            and options[0].head == t.EQ
        )

    def _either(self, tree: Node, main: str, verb: str = "is") -> Optional[str]:
        """`city is 'Bath' or 'York'`."""
        if not self.is_one_subject(tree):
            return None
        options = [self.expression(each, main) for each in t.operands(tree, t.OR)]
        name = self.expression(t.operands(tree, t.OR)[0].children[0], main)
        values = list(dict.fromkeys(each.removeprefix(f"{name} is ") for each in options))
        return f"{name} {verb} {listed(values, 'or')}"

    def _name(self, found: joins.Reference, main: str) -> str:
        if found.column is None:
            return self.things(found.source)
        thing, words = self.thing(found.source), name_words(found.column.name)
        is_clear = (found.source == main and not found.is_outer) or found.column.formula
        if found.is_outer:
            return f"that {thing}'s {words.removeprefix(f'{thing} ')}"
        return words if is_clear else f"{thing} {words.removeprefix(f'{thing} ')}"

    def count(self, value: Node) -> str:
        return slots.fill(self.schema, t.node(t.LIMIT, value), self.mentions).children[0].head

    def _leaf(self, tree: Node) -> str:
        leaf = slots.fill(self.schema, tree, self.mentions).head
        if (index := t.output_index(leaf)) is not None:
            return self.outputs[index] if index < len(self.outputs) else "value"
        return "rows" if leaf == t.ALL_ROWS else leaf

    def _special(self, tree: Node, main: str) -> Optional[str]:
        """Where an operator's usual English would read badly."""
        first, last = tree.children[0], tree.children[-1]
        if tree.head in (*_OF_DATES, t.LIKE, t.NOT_LIKE):
            return self._comparison(tree, main)
        if tree.head == t.OR:
            return self._either(tree, main)
        if tree.head == t.NOT and first.head == t.WEEKEND:
            return f"{self.expression(first.children[0], main)} is on a weekday"
        if tree.head == t.NOT:
            return self._either(first, main, "is not")
        if tree.head == t.VIA and (key := self.column(first)) and (wanted := self.column(last)):
            return f"{self.role(key)}'s {self.expression(last, wanted.table)}"
        if tree.head == t.PERCENTILE:
            place = self.ordinal(self.count(last))
            return f"{place} percentile of {self.expression(first, main)}"
        if tree.head == t.AGE and first.head == t.TODAY:
            return f"age in years by {self.expression(last, main)}"
        if tree.head not in (t.COUNT, t.MIN, t.MAX, t.SUM):
            return None
        said = self.expression(first, main)
        if tree.head == t.COUNT:
            return f"number of known values of {said}" if self.column(first) else None
        if tree.head == t.SUM:
            return f"sum of {said}" if "total" in said.split() or first.children else None
        is_date = types.of(self.schema, first) == operators.DATE
        return f"{'earliest' if tree.head == t.MIN else 'latest'} {said}" if is_date else None

    def expression(self, tree: Node, main: str) -> str:
        """`main` is the table that the sentence is about, whose name needn't be repeated."""
        if t.is_query(tree.head):
            return self.subquery(tree)
        if found := joins.reference(self.schema, tree.head):
            return self._name(found, main)
        operator = operators.of(tree.head)
        if operator.role == operators.LEAF or tree.head[0] == "'":
            return self._leaf(tree)
        if tree.children and (said := self._special(tree, main)):
            return said
        parts = [self.expression(child, main) for child in tree.children]
        for place, child in enumerate(tree.children):
            if operator.holes[place : place + 1] == ["n"]:
                parts[place] = self.count(child)
            is_loose = child.head == t.OR and tree.head != t.OR and not self.is_one_subject(child)
            is_nested = _is_arithmetic(tree) and _is_arithmetic(child) and child.head != tree.head
            if is_loose or is_nested:
                parts[place] = f"({parts[place]})"
        return (operator.english or operators.template(tree.head)).format(*parts)


def _is_arithmetic(tree: Node) -> bool:
    operator = operators.of(tree.head)
    return operator.takes == (operators.NUMBER, operators.NUMBER)
