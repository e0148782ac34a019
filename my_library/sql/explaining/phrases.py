"""Words an expression or a condition, by the English in the table of operators."""

import calendar
import datetime
import itertools
import re
from collections.abc import Mapping, Sequence
from typing import Optional

from my_library.sql.explaining import naming
from my_library.sql.form import joins, operators, roles, slots, types
from my_library.sql.form import tree as t
from my_library.sql.form.operators import WEEKDAYS
from my_library.sql.form.tree import Node, node
from my_library.sql.question.linking import Mention
from my_library.sql.question.periods import Period, any_year
from my_library.sql.schema import Column, Schema, plural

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
_ORDERS = {t.ASCENDING: "", t.DESCENDING: " downwards"}
# SQL's own functions that a pair may teach, by their names and their numbers of arguments.
_TAUGHT = {
    ("ROUND", 1): "{0} to the nearest whole number",
    ("ROUND", 2): "{0} to {1} decimal places",
    ("COALESCE", 2): "{0} (or {1} if that is missing)",
    ("IFNULL", 2): "{0} (or {1} if that is missing)",
    ("GROUP_CONCAT", 1): "list of each {0}",
    ("LAG", 1): "previous {0}",
    ("LEAD", 1): "next {0}",
    ("RANK", 0): "rank",
    ("DENSE_RANK", 0): "rank without gaps",
    ("ROW_NUMBER", 0): "position",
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
    is_one_day = period.start == period.last
    return _OF_DATES[head] + (f"on {last}" if is_one_day else f"from {first} to {last}")


def listed(parts: Sequence[str], connector: str = "and") -> str:
    return f" {connector} ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


class Phrases:
    def __init__(self, schema: Schema, mentions: Sequence[Mention]) -> None:
        self.schema, self.mentions = schema, mentions
        self.outputs: Sequence[str] = ()  # for a query of a query, that one's columns
        self.roles: Mapping[str, str] = {}  # for a table that several keys could have joined
        self.period = "period"  # what the query's rows follow one another by

    def subquery(self, query: Node) -> str:
        raise NotImplementedError

    def column(self, tree: Node) -> Optional[Column]:
        return joins.column_of(self.schema, tree)

    def thing(self, source: str) -> str:
        table = joins.table_of(self.schema, source)
        return self.roles.get(source) or ("" if table == source else "other ") + naming.thing(table)

    def things(self, source: str) -> str:
        table = joins.table_of(self.schema, source)
        said = ("" if table == source else "other ") + naming.things(self.schema, table)
        return f"{said} (as {self.roles[source]})" if source in self.roles else said

    def role(self, key: Column) -> str:
        return naming.role(self.schema, key)

    @staticmethod
    def ordinal(number: str) -> str:
        is_teen = number[-2:-1] == "1"
        return number + (
            "th" if is_teen else {"1": "st", "2": "nd", "3": "rd"}.get(number[-1], "th")
        )

    def _value(self, comparison: Node) -> Node:
        """A date stays whole, which filling the comparison itself would make a range."""
        index = t.slot_index(comparison.children[1].head)
        date = self.mentions[index].date if index is not None else None
        is_dated = types.of(self.schema, comparison.children[0]) == operators.DATE
        if date and comparison.head in _OF_DATES and (is_dated or not date.isdigit()):
            return Node(t.string(date))
        value = slots.fill(self.schema, node(t.LIKE, *comparison.children), self.mentions)
        return value.children[1]

    def _date_in(self, comparison: Node) -> Optional[str]:
        """The year, month, day or period that something is compared with."""
        subject, value = comparison.children
        is_dated = types.of(self.schema, subject) == operators.DATE
        is_asked = t.slot_index(value.head) is not None
        text = t.unquoted(self._value(comparison).head) or ""
        if subject.head == t.MONTH_NUMBER and re.fullmatch("0[1-9]|1[0-2]", text):
            return f"--{text}"
        if is_asked and any_year(text):
            return text
        is_of_dates = is_dated or subject.head in (t.YEAR_OF, t.MONTH_OF, t.DAY_OF)
        is_date = is_of_dates or (is_asked and not text.isdigit())
        return text if is_date and Period.of(text) else None

    def truth(self, tree: Node) -> Optional[bool]:
        """What a condition wants of a yes-or-no column."""
        if tree.head not in (t.EQ, t.NE):
            return None
        column = self.column(operators.core(tree.children[0]))
        if column is None or (value := self._value(tree).head) not in column.truth:
            return None
        return (value == column.truth[1]) == (tree.head == t.EQ)

    def _of_dates(self, subject: Node, main: str) -> str:
        is_part = subject.head in (t.YEAR_OF, t.MONTH_OF, t.DAY_OF, t.MONTH_NUMBER, t.WEEKDAY)
        return self.expression(subject.children[0] if is_part else subject, main)

    def _comparison(self, tree: Node, main: str) -> Optional[str]:
        subject, value = tree.children
        name = self.expression(subject, main)
        if t.is_query(value.head) or joins.sources_in(self.schema, value) or value.head == t.TODAY:
            other = self.expression(value, main)
            if tree.head in (t.EQ, t.NE) and joins.sources_in(self.schema, value):
                return f"{name} is {_OF_DATES[tree.head]}the same as {other}"
            is_dated = types.of(self.schema, subject) in (operators.DATE, operators.PERIOD)
            is_dated = is_dated and tree.head in _OF_DATES
            return f"{name} is {_OF_DATES[tree.head]}{other}" if is_dated else None
        if tree.head in _OF_DATES and (date := self._date_in(tree)):
            return f"{self._of_dates(subject, main)} is {_when(tree.head, date)}"
        if (is_true := self.truth(tree)) is not None:
            return f"{name} is {'yes' if is_true else 'no'}"
        literal = self._value(tree)
        text = t.unquoted(literal.head)
        if tree.head in (t.LIKE, t.NOT_LIKE) and text:
            does, do = _PATTERNS[text.startswith("%"), text.endswith("%")]
            return f"{name} {does if tree.head == t.LIKE else f'does not {do}'} '{text.strip('%')}'"
        said = self.expression(literal, main)
        if subject.head == t.WEEKDAY and text in list("0123456"):
            said = WEEKDAYS[int(str(text))]
            if tree.head in (t.EQ, t.NE):
                name, said = self._of_dates(subject, main), f"on a {said}"
        return operators.of(tree.head).english.format(name, said)

    def _range(self, low: Node, high: Node, main: str) -> Optional[str]:
        """Two bounds on one thing: "is in 2024", "is from 5 to 10"."""
        is_pair = low.head == t.GE and high.head in (t.LE, t.LT)
        if not is_pair or low.children[0] != high.children[0]:
            return None
        subject = low.children[0]
        first, last = (Period.of(self._date_in(each) or "") for each in (low, high))
        if first and last and first.start < (end := last.end if high.head == t.LE else last.start):
            shorter = (first.start[:size] for size in (4, 7))
            whole = next((e for e in shorter if Period.of(e) == (first.start, end)), None)
            when = _when(t.EQ, whole or f"{first.start}/{end}")
            return f"{self._of_dates(subject, main)} is {when}"
        ends = [self._value(each).head for each in (low, high)]
        if high.head == t.LE and all(map(t.is_number, ends)):
            return f"{self.expression(subject, main)} is from {ends[0]} to {ends[1]}"
        return None

    def merged(self, conditions: Sequence[Node], main: str) -> dict[Node, str]:
        """Conditions that all hold. Those that are one thought are said once, by their first."""
        said = {each: self.expression(each, main) for each in conditions}
        for low, high in itertools.permutations(conditions, 2):
            if low in said and high in said and (both := self._range(low, high, main)):
                said[low] = both
                del said[high]
        excluded: dict[str, list[Node]] = {}
        for each in (each for each in said if each.head == t.NE and " is not " in said[each]):
            excluded.setdefault(said[each].partition(" is not ")[0], []).append(each)
        for name, (first, *rest) in excluded.items():
            if rest:
                values = [said[first], *map(said.pop, rest)]
                values = [each.removeprefix(f"{name} is not ") for each in values]
                said[first] = f"{name} is neither {' nor '.join(values)}"
        return said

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
        name = options[0].partition(" is ")[0]
        if not all(each.startswith(f"{name} is ") for each in options):
            return None
        values = list(dict.fromkeys(each.removeprefix(f"{name} is ") for each in options))
        return f"{name} {verb} {listed(values, 'or')}"

    def _name(self, found: joins.Reference, main: str) -> str:
        if found.column is None:
            return self.things(found.source)
        words = naming.column_words(self.schema, found.column)
        words = words.removeprefix("is ") if found.column.truth else words
        own = words.removeprefix(f"{naming.thing(found.column.table)} ")
        if found.is_outer:
            return f"that {self.thing(found.source)}'s {own}"
        if found.source == main or found.column.formula:
            return words
        return self.thing(found.source) + ("'s " if found.source in self.roles else " ") + own

    def count(self, value: Node) -> str:
        return slots.fill(self.schema, t.node(t.LIMIT, value), self.mentions).children[0].head

    def _leaf(self, tree: Node) -> str:
        leaf = slots.fill(self.schema, tree, self.mentions).head
        if (index := t.output_index(leaf)) is not None:
            return self.outputs[min(index, len(self.outputs) - 1)] if self.outputs else "value"
        return "rows" if leaf == t.ALL_ROWS else leaf

    def _counted(self, tree: Node, main: str) -> Optional[str]:
        (operand,) = tree.children
        found = joins.reference(self.schema, operand.head)
        if found and found.column and found.column.is_key:
            return f"number of {self.things(found.source)}"
        if tree.head == t.COUNT_DISTINCT and (key := roles.key_from(self.schema, operand.head)):
            return f"number of different {plural(self.role(self.schema.columns[key[0]]))}"
        said = self.expression(operand, main)
        if tree.head == t.COUNT:
            return f"number of known {said} values" if self.column(operand) else None
        return f"number of different {said} values" if self.column(operand) else None

    def _windowed(self, tree: Node, main: str) -> str:
        """A window that has no short form."""
        said = self.expression(tree.children[0], main)
        if apart := [self.expression(each, main) for each in tree.under(t.PER)]:
            said += f" within each {listed(apart)}"
        orders = (each for each in tree.children if each.head in _ORDERS)
        if keys := [self.expression(e.children[0], main) + _ORDERS[e.head] for e in orders]:
            said += f" in order of {listed(keys)}"
        if (earlier := t.rows_before(tree.children[-1].head)) is not None:
            return f"{said} over the last {earlier + 1} rows"
        is_running = keys and tree.children[0].head in (t.WINDOW_SUM, t.WINDOW_AVG)
        return f"running {said}" if is_running else said if apart or keys else f"overall {said}"

    def _special(self, tree: Node, main: str) -> Optional[str]:
        """Where an operator's usual English would read badly."""
        first, last = tree.children[0], tree.children[-1]
        if tree.head in (*_OF_DATES, t.LIKE, t.NOT_LIKE):
            return self._comparison(tree, main)
        if tree.head == t.OR:
            return self._either(tree, main)
        if tree.head == t.AND:
            said = self.merged(t.operands(tree, t.AND), main)
            return " and ".join(f"({s})" if self.is_loose(c) else s for c, s in said.items())
        if tree.head == t.NOT and first.head == t.WEEKEND:
            return f"{self.expression(first.children[0], main)} is on a weekday"
        if tree.head == t.NOT:
            return self._either(first, main, "is not")
        if tree.head == t.VIA and (key := self.column(first)) and (wanted := self.column(last)):
            own = self.expression(last, wanted.table).removeprefix(f"{naming.thing(wanted.table)} ")
            return f"{self.role(key)}'s {own}"
        if tree.head == t.PERCENTILE:
            place = self.ordinal(self.count(last))
            return f"{place} percentile of {self._operand(first, tree, main)}"
        if tree.head == t.AGE and first.head == t.TODAY:
            return f"age in years from {self.expression(last, main)}"
        if tree.head == t.PERCENT and main:
            return f"percentage of {self.things(main)} where {self.expression(first, main)}"
        if tree.head == t.WINDOWED:
            return self._windowed(tree, main)
        if tree.head in (t.COUNT, t.COUNT_DISTINCT):
            return self._counted(tree, main)
        term = self.column(first) if tree.head in (t.SUM, t.AVG) else None
        if term and (term.formula or "").upper().startswith(tree.head[:4]):
            return self.expression(first, main)  # a term that is that total already
        if tree.head not in (t.MIN, t.MAX, t.SUM, t.WINDOW_SUM, t.WINDOW_AVG):
            return None
        operand = self._operand(first, tree, main)
        if tree.head in (t.WINDOW_SUM, t.WINDOW_AVG):
            return f"{'sum' if tree.head == t.WINDOW_SUM else 'average'} of {operand}"
        if tree.head == t.SUM:
            return f"sum of {operand}" if "total" in operand.split() or first.children else None
        is_date = types.of(self.schema, first) in (operators.DATE, operators.PERIOD)
        return f"{'earliest' if tree.head == t.MIN else 'latest'} {operand}" if is_date else None

    def is_loose(self, condition: Node) -> bool:
        return condition.head == t.OR and not self.is_one_subject(condition)

    def _operand(self, child: Node, parent: Node, main: str, is_last: bool = True) -> str:
        """With brackets wherever the words alone would leave it open what goes with what."""
        is_in_total = operators.of(parent.head).role == operators.AGGREGATE
        if child.head == t.OR_ZERO and is_in_total and parent.head != t.SUM:
            return f"{self._operand(child.children[0], parent, main)} (0 if missing)"
        while child.head in (t.OR_ZERO, t.UNLESS_ZERO):
            (child,) = child.children
        said = self.expression(child, main)
        if child.head in (t.ONLY, t.IF) and (_is_arithmetic(parent) or not is_last):
            return said.replace(" where ", " (where ", 1) + ")"
        is_chain = child.head == parent.head and (not is_last or child.head in (t.PLUS, t.TIMES))
        is_nested = (
            _is_arithmetic(child) and not is_chain and not operators.is_condition(parent.head)
        )
        is_mixed = child.head in (t.AND, t.OR) and parent.head in (t.OR, t.NOT)
        return f"({said})" if is_nested or (is_mixed and child.head != parent.head) else said

    def expression(self, tree: Node, main: str) -> str:
        """`main` is the table that the sentence is about, whose name needn't be repeated."""
        if t.is_query(tree.head):
            return self.subquery(tree)
        if found := joins.reference(self.schema, tree.head):
            return self._name(found, main)
        operator, holes = operators.of(tree.head), operators.holes_of(tree.head)
        taught = re.fullmatch(r"(\w+)\((?:‹\w›(?:, )?)*\)", tree.head)
        english = operator.english or _TAUGHT.get((taught[1] if taught else "", len(holes)))
        if not english and (operator.role == operators.LEAF or tree.head[0] == "'"):
            return self._leaf(tree)
        if tree.children and (said := self._special(tree, main)):
            return said
        parts = [
            self.count(child)
            if hole == "n"
            else self._operand(child, tree, main, place == len(holes))
            for place, (hole, child) in enumerate(zip(holes, tree.children, strict=False), 1)
        ]
        return (english or operators.template(tree.head)).format(*parts, period=self.period)


def _is_arithmetic(tree: Node) -> bool:
    operator = operators.of(tree.head)
    return operator.takes == (operators.NUMBER, operators.NUMBER)
