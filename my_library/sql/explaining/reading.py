"""Says in plain English what a query asks, so that a wrong reading can be seen without SQL."""

import calendar
import datetime
import re
from collections.abc import Sequence
from typing import Optional

from my_library.sql.form import joins, slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import Mention
from my_library.sql.question.periods import Period, any_year
from my_library.sql.schema import DATE, TIME, Column, Schema, name_words, plural, singular

_PHRASES = {
    t.EQ: "{} is {}",
    t.NE: "{} is not {}",
    t.LT: "{} is below {}",
    t.LE: "{} is at most {}",
    t.GT: "{} is above {}",
    t.GE: "{} is at least {}",
    t.IN: "{} is among {}",
    t.NOT_IN: "{} is not among {}",
    t.IS_NULL: "{} is missing",
    t.NOT_NULL: "{} is known",
    t.EXISTS: "there is one of {}",
    t.NOT_EXISTS: "there is none of {}",
    t.AND: "{} and {}",
    t.OR: "{} or {}",
    t.NOT: "it is not so that {}",
    t.COUNT_DISTINCT: "number of different values of {}",
    t.SUM: "total {}",
    t.AVG: "average {}",
    t.MIN: "lowest {}",
    t.MAX: "highest {}",
    t.PLUS: "{} plus {}",
    t.MINUS: "{} less {}",
    t.TIMES: "{} times {}",
    t.OVER: "{} divided by {}",
    t.PERCENT: "percentage whose {}",
    t.YEAR_OF: "year of {}",
    t.MONTH_OF: "month of {}",
    t.DAY_OF: "day of {}",
    t.DAYS_BETWEEN: "days until {} from {}",
}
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
_JOINED = {
    t.UNION: "together with",
    t.UNION_ALL: "together with",
    t.INTERSECT: "if also among",
    t.EXCEPT: "unless among",
}


def _day(iso: str) -> str:
    day = datetime.date.fromisoformat(iso)
    return f"{day.day} {calendar.month_name[day.month]} {day.year}"


def _when(head: str, date: str) -> str:
    if month := any_year(date):
        start = _OF_DATES[head] + "in " * (head in (t.EQ, t.NE))
        return f"{start}{calendar.month_name[int(month)]} of any year"
    period = Period.of(date) or Period(date, date)
    first, last = _day(period.start), _day(period.last)
    if head not in (t.EQ, t.NE):
        return _OF_DATES[head] + (first if head in (t.LT, t.GE) else last)
    if first != last and period.start[:4] == period.last[:4]:
        first = first.split()[0] if period.start[:7] == period.last[:7] else first[:-5]
    return _OF_DATES[head] + (last if first == last else f"from {first} to {last}")


def _listed(parts: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


class _Reading:
    def __init__(self, schema: Schema, mentions: Sequence[Mention]) -> None:
        self._schema, self._mentions = schema, mentions

    def _thing(self, source: str) -> str:
        table = joins.table_of(self._schema, source)
        return "other " * (table != source) + singular(name_words(table.rpartition(".")[2]))

    def _column(self, tree: Node) -> Optional[Column]:
        found = joins.reference(self._schema, tree.head)
        return found.column if found else None

    def _comparison(self, tree: Node, main: str) -> Optional[str]:
        subject, value = tree.children
        column, index = self._column(subject), t.slot_index(value.head)
        date = self._mentions[index].date if index is not None else None
        name = self.expression(subject, main)
        if (
            date
            and tree.head in _OF_DATES
            and (not date.isdigit() or (column and column.kind in (DATE, TIME)))
        ):
            return f"{name} is {_when(tree.head, date)}"
        if t.is_query(value.head) or joins.reference(self._schema, value.head):
            return None
        literal = slots.fill(self._schema, tree, self._mentions).children[-1]
        if column and literal.head in column.truth and tree.head in (t.EQ, t.NE):
            is_true = (literal.head == column.truth[1]) == (tree.head == t.EQ)
            return f"{name} is {'yes' if is_true else 'no'}"
        if tree.head in (t.LIKE, t.NOT_LIKE) and (text := t.unquoted(literal.head)):
            does, do = _PATTERNS[text.startswith("%"), text.endswith("%")]
            return f"{name} {does if tree.head == t.LIKE else f'does not {do}'} '{text.strip('%')}'"
        return (
            _PHRASES[tree.head].format(name, self.expression(literal, main))
            if tree.head in _PHRASES
            else None
        )

    def expression(self, tree: Node, main: str) -> str:
        """`main` is the table that the sentence is about, whose name needn't be repeated."""
        if t.is_query(tree.head):
            return f"({self.query(tree)})"
        if found := joins.reference(self._schema, tree.head):
            thing = self._thing(found.source)
            if found.column is None:
                return plural(thing)
            words = name_words(found.column.name)
            is_clear = (found.source == main and not found.is_outer) or found.column.formula
            return words if is_clear else f"{thing} {words.removeprefix(f'{thing} ')}"
        if tree.head in (*_OF_DATES, t.LIKE, t.NOT_LIKE) and (said := self._comparison(tree, main)):
            return said
        if not tree.children or tree.head[0] == "'":
            leaf = slots.fill(self._schema, tree, self._mentions).head
            return (
                "value"
                if t.output_index(leaf) is not None
                else "rows"
                if leaf == t.ALL_ROWS
                else leaf
            )
        parts = [self.expression(child, main) for child in tree.children]
        if tree.head in (t.AND, t.NOT):
            parts = [
                f"({p})" if c.head == t.OR else p for p, c in zip(parts, tree.children, strict=True)
            ]
        if tree.head == t.COUNT:
            return (
                f"number of {parts[0]}"
                if self._column(tree.children[0]) is None
                else f"number of known values of {parts[0]}"
            )
        if (
            tree.head in (t.MIN, t.MAX)
            and (column := self._column(tree.children[0]))
            and column.kind in (DATE, TIME)
        ):
            return f"{'earliest' if tree.head == t.MIN else 'latest'} {parts[0]}"
        if tree.head == t.SUM and "total" in parts[0].split():
            return f"sum of the {parts[0]}"
        if tree.head == t.SUM and tree.children[0].children:
            return f"sum of {parts[0]}"
        usual = t.HOLE.sub("{}", re.sub(r"[{}]", r"\g<0>\g<0>", tree.head.removeprefix("?")))
        return _PHRASES.get(tree.head, usual).format(*parts)

    def query(self, query: Node) -> str:
        if query.head == t.DERIVED:
            return f"{self.query(query.children[1])}, taken over {self.query(query.children[0])}"
        if query.head != t.QUERY:
            return "the rows of a query that was taught whole"
        items, sources = query.under(t.ITEM), joins.plan(self._schema, query).sources
        measured = [each for each in items if t.AGGREGATE.search(each.head)] or items
        named = joins.plan(self._schema, t.query([t.node(t.ITEM, measured[0])])).sources
        main = (named or sources or [""])[0]

        def said(*heads: str) -> list[str]:
            return [self.expression(each, main) for each in query.under(*heads)]

        text, rows = (
            f"the {'different ' * query.has(t.DISTINCT)}{_listed(said(t.ITEM))}",
            plural(self._thing(main)),
        )
        text += f" of {rows}" if main and not text.endswith(rows) else ""
        used = {
            r.source for n in t.walk(query, False) if (r := joins.reference(self._schema, n.head))
        }
        others = [c.head.removeprefix(t.FROM) for c in query.children if c.head.startswith(t.FROM)]
        text += "".join(
            f" that have {plural(self._thing(s))}" for s in others if s not in {*used, main}
        )
        conditions = [
            f"({c})" if " or " in c and len(said(t.WHERE)) > 1 else c for c in said(t.WHERE)
        ]
        conditions += [f"{each} is the highest" for each in said(t.MOST)]
        conditions += [f"{each} is the lowest" for each in said(t.LEAST)]
        text += " whose " + " and whose ".join(conditions) if conditions else ""
        groups = (
            self._thing(main) if each == "id" else each.removesuffix(" id")
            for each in said(t.GROUP)
        )
        text += f", for each {_listed(list(groups))}" if query.has(t.GROUP) else ""
        text += f", where the {' and the '.join(said(t.HAVING))}" if query.has(t.HAVING) else ""
        for clause in query.children:
            if clause.head in (t.ASCENDING, t.DESCENDING):
                end = "lowest" if clause.head == t.ASCENDING else "highest"
                text += f", by {self.expression(clause.children[0], main)}, {end} first"
            elif clause.head in (t.LIMIT, t.OFFSET):
                verb = "keeping" if clause.head == t.LIMIT else "skipping"
                text += (
                    f", {verb} the first {self.expression(clause.children[0], main)}".removesuffix(
                        " 1"
                    )
                )
            elif clause.head in _JOINED:
                text += f"; {_JOINED[clause.head]} {self.query(clause.children[0])}"
        return text


def in_english(schema: Schema, tree: Node, mentions: Sequence[Mention]) -> str:
    """`tree` has slots for the mentions."""
    return _Reading(schema, mentions).query(tree)
