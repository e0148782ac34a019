"""Words questions about a measure, such as revenue: in all, for each of something, or the most."""

import random
import re
from typing import Optional

from my_library.sql.form import joins
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import DATE, TIME, plural
from my_library.sql.synthesis import english
from my_library.sql.synthesis.conditions import PLACE, Conditions, where
from my_library.sql.synthesis.drafts import Draft
from my_library.sql.synthesis.english import said, weighted
from my_library.sql.synthesis.measurable import Dimension, Measurable, Measure
from my_library.sql.synthesis.questions import ONE, items

_HOW_OFTEN = {"total": 5, "of_one": 4, "each": 8, "most": 6, "top": 4, "least": 1.5, "having": 2.2}
_HOW_OFTEN |= dict.fromkeys(
    ("bottom", "count_having", "average_per", "count_of", "each_sorted"), 0.8
)
_HOW_OFTEN |= dict.fromkeys(("most_and_how_much", "top_and_how_much", "sorted", "compare"), 0.5)
_MORE = {
    "(more than|over) {v}": t.GT,
    "at least {v}": t.GE,
    "{v} or more": t.GE,
    "(fewer|less) than {v}": t.LT,
    "exactly {v}": t.EQ,
}


class Measures:
    def __init__(self, conditions: Conditions) -> None:
        self._of, self._measurable = conditions, Measurable(conditions)
        # Tables with more keys hold the events that most measures are of.
        self._tables = {
            table: 0.3
            + len(conditions.ancestors(table, 1))
            + len(conditions.columns(table, DATE, TIME)[:1])
            + (4 if self._measurable.takings(table) else 0)
            for table in conditions.schema.tables
            if conditions.columns(table) or conditions.ancestors(table, 1)
        }

    def _filters(
        self, table: str, by: Optional[Dimension], generator: random.Random
    ) -> tuple[str, list[Node]]:
        """Conditions that can stand at a question's end, with no noun to follow."""
        of, texts, clauses = self._of, [], []
        if generator.random() < 0.3:
            way = generator.choice([(), *of.ancestors(table, 3)])
            other = way[-1][1].table if way else table
            columns = [
                c
                for c in of.columns(other)
                if (c.is_category or c.truth)
                and c.kind not in (DATE, TIME)
                and c != (by and by.column)
            ]
            is_other = way and not (by and by.way and by.way[-1] == way[-1] and not by.column)
            if is_other and generator.random() < 0.4 and (row := of.named_row(other, generator)):
                thing = of.role(way[-1], generator)
                texts.append(
                    said(
                        [f"(for|from|in|at|of) (the {{v}} {thing}|{thing} {{v}}|{{v}}|{{v}})"],
                        generator,
                        v=row[0],
                    )
                )
                clauses += [*of.joins(way), *row[1]]
            elif columns and (
                phrase := of.on_column(column := generator.choice(columns), generator)
            ):
                is_bare = of.is_called(column, PLACE) and phrase.text.startswith(("in ", "from "))
                noun = of.noun(other, phrase, generator).removeprefix("a ")
                texts.append(
                    phrase.text
                    if is_bare
                    else f"{generator.choice(['for', 'from', 'among', 'on'])} {noun}"
                )
                clauses += [*of.joins(way), *phrase.clauses]
        if generator.random() < 0.42 and (date := self._measurable.date(table)):
            phrase = of.on_date(date[0], generator, "")
            texts.append(phrase.text)
            clauses += [*of.joins(date[1]), *phrase.clauses]
        return " ".join(texts), clauses

    def draft(self, generator: random.Random) -> Optional[Draft]:
        of = self._of
        if not self._tables:
            return None
        table, kind = weighted(self._tables, generator), weighted(_HOW_OFTEN, generator)
        by = (
            None
            if kind == "total"
            else self._measurable.dimension(
                table, generator, kind in ("of_one", "count_of", "compare")
            )
        )
        if kind != "total" and by is None:
            return None
        rows, own = plural(of.name(f"{table}.*", generator)), of.phrase(table, generator, 0, False)
        sort = weighted(
            {"count": 5, "column": 5, "money": 9 if self._measurable.takings(table) else 0},
            generator,
        )
        clauses = [Node(t.FROM + table)]
        if own and own.is_before and sort == "count" and generator.random() < 0.7:
            rows, clauses = f"{own.text} {rows}", [*clauses, *own.clauses]
        if sort == "count" or kind == "count_of":
            measure: Optional[Measure] = self._measurable.of_count(table, by, rows, generator)
        else:
            measure = (
                self._measurable.of_money(table, by, generator)
                if sort == "money"
                else self._measurable.of_column(table, rows, generator)
            )
        if measure is None:
            return None
        filters, more = self._filters(table, by, generator)
        if of.subjects(more) & of.subjects(clauses):
            return None
        clauses += [*more, *measure.clauses]
        amount = generator.choices(list(_MORE), [6, 2, 1, 1.5, 0.5])[0]
        is_count = measure.tree.head == t.COUNT
        v = (
            of.values.count(generator)
            if is_count
            else of.values.number(generator.choice([50, 100, 200, 500, 1000, 5000, 10000]))
        )
        having = node(t.HAVING, node(_MORE[amount], measure.tree, v))
        words = {"where": filters, "n": of.values.count(generator)}
        tree = self._tree(kind, by, measure.tree, clauses, having, words, generator)
        if tree is None:
            return None
        if sort == "money" and self._is_parents_total(table, tree):
            return None
        inner = {"amount": said([amount], generator, v=v), "who": words.get("v", "")}
        words |= {key: said(options, generator, **inner) for key, options in measure.words.items()}
        if by:
            for key, who in (
                ("how_each", f"each {by.name}"),
                ("how_each_one", f"(a|each) {by.name}"),
            ):
                each = said(measure.words.get("how_by", ()), generator, who=said([who], generator))
                words |= (
                    {key: each[0].lower() + each[1:] if key != "how_each" else each}
                    if each and not by.adjective
                    else {}
                )
            words |= {
                "d": by.name,
                "ds": plural(by.name),
                "terse_m": words["m"].replace("total ", ""),
            }
            words |= {"dly": said([by.adjective], generator)} if by.adjective else {}
            is_person = by.way and not by.column and by.way[-1][0].token in of.phrasing.does
            words |= {"who": "Who"} if is_person and self._is_only_agent(table, by, measure) else {}
        text = said(english.MEASURES[kind], generator, **words)
        return Draft(re.sub(r" (?=[?.,:])", "", text), tree) if text else None

    def _is_parents_total(self, table: str, tree: Node) -> bool:
        """Whether an invoice's own total would do, with no need for its lines."""
        parents = {way[0][1].table for way in self._of.ancestors(table, 1)}
        totalled = {
            each
            for each in parents
            if (own := self._measurable.takings(each)) and not own[0].children
        }
        used = set(joins.plan(self._of.schema, tree).sources)
        return bool(totalled) and not used & (parents - totalled)

    def _is_only_agent(self, table: str, by: Dimension, measure: Measure) -> bool:
        """Whether "who" can mean no one else."""
        agents = [
            way
            for way in self._of.ancestors(table, 3)
            if way[-1][0].token in self._of.phrasing.does
        ]
        return (
            len(agents) == 1
            or "spent" in measure.words["most"][0]
            or "(busiest|most active)" in measure.words.get("best", ())
        )

    def _tree(
        self,
        kind: str,
        by: Optional[Dimension],
        measure: Node,
        clauses: list[Node],
        having: Node,
        words: dict[str, str],
        generator: random.Random,
    ) -> Optional[Node]:
        of = self._of
        if by is None:
            return t.query([*items(measure), *clauses])
        ties, other = (
            [each for each in by.clauses if each.head != t.GROUP],
            by.way[-1][1].table if by.way else "",
        )
        if kind in ("of_one", "compare"):
            label = [by.column] if by.column else of.label(other)
            one, two = (of.named_row(other, generator, label) for _ in range(2))
            if (
                not one
                or not two
                or of.subjects(one[1]) & of.subjects(clauses)
                or (kind == "compare" and label[1:])
            ):
                return None
            words |= {"v": one[0], "w": two[0]}
            if kind == "of_one":
                return t.query([*items(measure), *clauses, *ties, *one[1]])
            either = where(t.OR, one[1][0].children[0], two[1][0].children[0])
            return t.query([*by.shown, *items(measure), *clauses, *by.clauses, either])
        if kind == "count_of":
            counted = by.column or by.way[-1][0]
            return t.query(
                [
                    *items(node(t.COUNT_DISTINCT, counted.token)),
                    *clauses,
                    *(ties if by.column else of.joins(by.way[:-1])),
                ]
            )
        grouped = [*clauses, *by.clauses]
        if kind == "average_per":
            inner = t.query([*items(measure), *grouped])
            return (
                node(t.DERIVED, inner, t.query(items(node(t.AVG, t.output(0)))))
                if measure.head in (t.COUNT, t.SUM)
                else None
            )
        if kind == "count_having":
            inner = t.query([*items(t.query(by.clauses).under(t.GROUP)[0]), *grouped, having])
            return node(t.DERIVED, inner, t.query(items(node(t.COUNT, t.ALL_ROWS))))
        order = node(t.ASCENDING if kind in ("least", "bottom") else t.DESCENDING, measure)
        shown = [
            *by.shown,
            *items(measure) * (kind.startswith("each") or kind.endswith("how_much")),
        ]
        ending = {"each": [], "having": [having], "sorted": [order], "each_sorted": [order]}
        limit = node(t.LIMIT, words["n"] if kind.startswith(("top", "bottom")) else ONE)
        return t.query([*shown, *grouped, *ending.get(kind, [order, limit])])
