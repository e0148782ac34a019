"""What a table's rows can be measured by and grouped by, with the words for each."""

import random
import re
from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import DATE, NUMBER, TEXT, TIME, Column, plural
from my_library.sql.synthesis.conditions import MONEY, Conditions, Way
from my_library.sql.synthesis.english import weighted
from my_library.sql.synthesis.questions import items

_SALES = r"order|invoice|sale|payment|transaction|booking|purchase|receipt|ticket|rental|ride|bill"
_SALES += r"|reservation|line|item|subscription"
_BUYERS = r"customer|client|buyer|guest|member|user|passenger|patient|subscriber|shopper"
_BUYERS += r"|tenant|rider|account"
_QUANTITY, _PRICE = r"quantity|qty|unit sold|units|nights|hours", r"price|rate"
_OF_TIME = {
    t.MONTH_OF: ("month", "monthly", 5),
    t.YEAR_OF: ("year", "(yearly|annual)", 3),
    t.DAY_OF: ("day", "daily", 1),
}


class Dimension(NamedTuple):
    name: str
    shown: Sequence[Node]
    clauses: Sequence[Node]
    way: Way = ()  # to the table whose rows it is, or whose column
    column: Optional[Column] = None
    adjective: Optional[str] = None


class Measure(NamedTuple):
    """Its words are options for `said`, in which {who} is the one that it is taken for."""

    tree: Node
    words: dict[str, list[str]]
    clauses: Sequence[Node] = ()


class Measurable:
    def __init__(self, conditions: Conditions) -> None:
        self._of = conditions

    def _is_called(self, table: str, pattern: str) -> bool:
        return any(
            re.search(rf"\b({pattern})\b", name) for name in self._of.phrasing.names[f"{table}.*"]
        )

    def date(self, table: str) -> Optional[tuple[Column, Way]]:
        """That of the event: the table's own, or for an order's lines the order's."""
        of = self._of
        ways = [
            (),
            *(
                way
                for way in of.ancestors(table, 1)
                if of.ancestors(way[0][1].table, 1) and not of.label(way[0][1].table)
            ),
        ]
        dated = ((of.columns(way[0][1].table if way else table, DATE, TIME), way) for way in ways)
        return next(((columns[0], way) for columns, way in dated if columns), None)

    def dimension(
        self, table: str, generator: random.Random, rows_only: bool
    ) -> Optional[Dimension]:
        of = self._of
        if not rows_only and generator.random() < 0.2 and (date := self.date(table)):
            head = generator.choices(list(_OF_TIME), [each[2] for each in _OF_TIME.values()])[0]
            part, (name, adjective, _) = node(head, date[0].token), _OF_TIME[head]
            return Dimension(
                name, items(part), [node(t.GROUP, part), *of.joins(date[1])], adjective=adjective
            )
        ways = [(), *of.ancestors(table, 3)]
        way = generator.choices(ways, [1 / max(len(each), 1) for each in ways])[0]
        other = way[-1][1].table if way else table
        if way and (of.label(other) or not rows_only) and (rows_only or generator.random() < 0.7):
            child, parent = way[-1]
            if not of.label(other):
                clauses = [node(t.GROUP, child.token), *of.joins(way[:-1])]
                return Dimension(of.role(way[-1], generator), items(child.token), clauses, way)
            clauses = [node(t.GROUP, parent.token), *of.joins(way)]
            return Dimension(of.role(way[-1], generator), of.listed(other), clauses, way)
        columns = [
            c
            for c in of.columns(other, TEXT)
            if c.is_category and not c.truth and c not in of.label(other)
        ]
        columns += [
            c for c in of.columns(other, NUMBER) if of.is_called(c, "year|rating|floor|level|stars")
        ]
        if not columns or (rows_only and generator.random() < 0.5):
            return None
        column = generator.choice(columns)
        name = re.sub(r" (code|name)$", "", of.name(column.token, generator))
        name = (
            f"{of.name(f'{other}.*', generator)} {name}"
            if way and generator.random() < 0.3
            else name
        )
        return Dimension(
            name, items(column.token), [node(t.GROUP, column.token), *of.joins(way)], way, column
        )

    def takings(self, table: str) -> Optional[tuple[Node, Way]]:
        """Quantity times price, or an amount that is the whole of a sale."""
        of = self._of
        quantities = [
            c
            for c in of.columns(table, NUMBER)
            if of.is_called(c, _QUANTITY) and not of.is_called(c, f"stock|{MONEY}")
        ]
        totals = [c for c in of.columns(table, NUMBER) if of.is_called(c, r"total|amount|fare")]
        if totals and self._is_called(table, _SALES):
            return Node(totals[0].token), ()
        for way in [(), *of.ancestors(table, 1)] if quantities else ():
            prices = [
                c
                for c in of.columns(way[0][1].table if way else table, NUMBER)
                if of.is_called(c, _PRICE)
            ]
            if prices:
                return node(t.TIMES, quantities[0].token, prices[0].token), way
        prices = [c for c in of.columns(table, NUMBER) if of.is_called(c, "price|cost|fee|charge")]
        is_sale = prices and not of.label(table) and of.ancestors(table, 1) and self.date(table)
        return (Node(prices[0].token), ()) if is_sale else None

    def of_money(
        self, table: str, by: Optional[Dimension], generator: random.Random
    ) -> Optional[Measure]:
        if (takings := self.takings(table)) is None:
            return None
        words = {
            "m": [
                "(total |||)(revenue|revenue|sales|income|turnover|takings)",
                "(total |)(sales|revenue)",
                "(total |)sales (value|amount)",
            ],
            "how": [
                "How much (revenue |money |)did we (make|earn|take|bring in)",
                "How much revenue was (there|generated)",
            ],
            "how_by": [
                "How much (revenue |money |)(did|has) {who} (bring in|make|generate|earn)",
                "How much (did we make|have we made|did we earn) (from|on) {who}",
            ],
            "most": [
                "(brought in|made|generated|earned|generates) the most (revenue|money|sales||)",
                "(had|has) the (highest|best|most) (revenue|sales)",
            ],
            "least": [
                "(brought in|made|generated|earned) the least (revenue|money|)",
                "(had|has) the lowest (revenue|sales)",
            ],
            "more": [
                "(brought in|made|generated) {amount} (in revenue|in sales|)",
                "(have|had) (revenue|sales) of {amount}",
            ],
            "best": [
                "(highest|top)(-| )(earning|grossing)",
                "most (profitable|lucrative|valuable)",
            ],
        }
        if (
            by
            and by.way
            and self._is_called(by.way[-1][1].table, _BUYERS)
            and (not by.column or generator.random() < 0.3)
        ):
            words |= {
                "m": ["(total |)(spend|spending|amount spent)", *words["m"][:1]],
                "how_by": [
                    "How much (money |)(did {who} (spend|pay)|has {who} (spent|paid))"
                    " (in total|with us|so far|||)"
                ],
                "most": ["(spent|has spent|have spent|spends|paid) the most (money|||)"],
                "least": ["(spent|has spent|paid) the least"],
                "more": ["(spent|have spent|paid) {amount} (in total|)"],
                "best": ["(biggest|best|most valuable|highest(-| )spending|top(-| )spending)"],
            }
        if not takings[0].children and generator.random() < 0.2:
            name = self._of.name(f"{table}.*", generator)
            thing = f"({name}|{name}|sale|order)"
            mean = [
                f"average {thing} (value|value|size|amount|total)",
                f"average (spend|amount|revenue) per {thing}",
            ]
            words = {
                "m": mean,
                "most": [f"(has|had) the (highest|largest) {each}" for each in mean],
            }
            return Measure(node(t.AVG, takings[0]), words)
        return Measure(node(t.SUM, takings[0]), words, self._of.joins(takings[1]))

    def of_count(
        self, table: str, by: Optional[Dimension], rows: str, generator: random.Random
    ) -> Measure:
        of = self._of
        words = {
            "m": [
                f"(total ||)number of {rows}",
                f"number of {rows}",
                f"{rows.removesuffix('s')} count",
            ],
            "terse": [rows],
            "how": [f"How many {rows} (are there|were there|do we have|did we have|did we get)"],
            "how_by": [f"How many {rows} (does|did) {{who}} have"],
            "most": [f"(has|had|have) the (most|most|largest number of|highest number of) {rows}"],
            "least": [f"(has|had|have) the (fewest|least|smallest number of) {rows}"],
            "more": [f"(have|had) {{amount}} {rows}"],
            "acted": [f"(have|had) (any |){rows}"],
        }
        if by and (by.adjective or by.column):
            words["best"] = ["busiest"] if by.adjective else ["most (common|frequent|popular)"]
            words["worst"] = ["quietest"] if by.adjective else ["least (common|popular)"]
        if by and len(by.way) == 1 and not by.column and generator.random() < 0.75:
            if verb := of.verb(of.phrasing.does.get(by.way[0][0].token), generator):
                do, did, done = verb.values()
                words["how_by"] = [
                    f"How many {rows} (did {{who}} {do}|has {{who}} {done}|were {done} by {{who}})"
                ]
                words |= {
                    "most": [f"({did}|has {done}) the most {rows}"],
                    "least": [f"{did} the fewest {rows}"],
                }
                words |= {
                    "more": [f"({did}|have {done}) {{amount}} {rows}"],
                    "acted": [f"({did}|have {done}) (any |){rows}"],
                }
                words["best"] = ["(busiest|most active)"]
            elif verb := of.verb(of.phrasing.undergoes.get(by.way[0][0].token), generator):
                done = verb["done"]
                words["how_by"] = [f"How (many times|often) (was {{who}}|has {{who}} been) {done}"]
                words |= {
                    "most": [f"(was|were|is|has been) {done} (the |)most (often|times|frequently)"],
                    "least": [f"(was|is) {done} (the |)least often"],
                }
                words |= {
                    "more": [f"(were|have been) {done} {{amount}} times"],
                    "acted": [f"(were|have been) {done}"],
                }
                words["best"] = [f"most (often |frequently |){done}", "most popular"]
        return Measure(of.habits.counted(table), words)

    def of_column(self, table: str, rows: str, generator: random.Random) -> Optional[Measure]:
        of = self._of
        columns = [
            each
            for each in of.columns(table, NUMBER)
            if not of.is_called(each, "year|code|number|floor")
        ]
        if not columns:
            return None
        sold = [
            each for each in columns if of.is_called(each, "quantity|qty") and self.takings(table)
        ]
        column = generator.choice(sold if sold and generator.random() < 0.75 else columns)
        name, thing = of.name(column.token, generator), of.name(f"{table}.*", generator)
        is_rate = of.is_called(column, "price|age|rating|score|rate|discount|stars|grade|salary")
        head = weighted({t.SUM: 1 if is_rate else 6, t.AVG: 4, t.MAX: 0.6, t.MIN: 0.4}, generator)
        head = t.SUM if column in sold and generator.random() < 0.7 else head
        function = {
            t.SUM: "total",
            t.AVG: "average",
            t.MAX: "(highest|maximum)",
            t.MIN: "(lowest|minimum)",
        }[head]
        m = [
            f"{function} {name}",
            f"{function} {name} of {rows}",
            *([] if thing in name else [f"{function} {thing} {name}"]),
        ]
        m = m if rows == plural(thing) or " " not in rows else m[1:2]
        words = {
            "m": m,
            "most": [f"(has|had|have) the (highest|largest|best) {each}" for each in m],
            "least": [f"(has|had|have) the (lowest|smallest) {each}" for each in m],
            "more": [f"(have|had) (a|an|) {each} of {{amount}}" for each in m],
        }
        if head == t.SUM and len(m) > 1:
            much = "much" if of.is_called(column, MONEY) else "many"
            words |= {
                "terse": [name],
                "how": [f"How {much} {name} (are there|were there|do we have) in total"],
            }
            words["most"].append(f"(has|had|have) the most {name}")
            if column in sold:
                keys = [
                    key
                    for key in of.keys
                    if key[0].table == table and key[0].token in of.phrasing.undergoes
                ]
                goods = plural(of.name(f"{keys[0][1].table}.*", generator)) if keys else "items"
                words |= {
                    "m": [
                        "(total |)(units|quantity|items) (sold|ordered)",
                        "number of (units|items) sold",
                    ],
                    "terse": ["(units|quantity) sold"],
                    "how": [
                        f"How many (units|items|{goods}) "
                        "(did we sell|were sold|were ordered|have we sold)"
                    ],
                    "how_by": [
                        "How many (units of |units of the |copies of |){who} "
                        "(did we sell|were sold|were ordered)",
                        "How many (units|items) did {who} (sell|buy|order)",
                    ],
                    "most": ["(sold|sells|has sold) (the most|best) (units||)"],
                    "least": ["(sold|sells) the (least|fewest units)"],
                    "more": ["(sold|have sold) {amount} units"],
                    "best": ["(best|top)(-| )selling"],
                    "worst": ["(worst|slowest)(-| )selling"],
                }
        return Measure(node(head, column.token), words)
