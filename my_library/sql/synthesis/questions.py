"""Words questions about a table's rows and columns."""

import random
import re
from collections.abc import Sequence
from typing import Optional

from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node, node
from my_library.sql.schema import DATE, DIGITS, NUMBER, TEXT, TIME, Column, plural
from my_library.sql.synthesis import english
from my_library.sql.synthesis.conditions import MONEY, PLACE, Conditions, where
from my_library.sql.synthesis.drafts import Draft
from my_library.sql.synthesis.english import said, weighted
from my_library.sql.synthesis.phrases import Frame

_FUNCTIONS = {"average": t.AVG, "sum": t.SUM, "maximum": t.MAX, "minimum": t.MIN}
_FUNCTIONS |= {"latest": t.MAX, "earliest": t.MIN}
_RARE = "ascending descending bottom difference ratio spread same beyond superior subordinates"
_RARE += " both but_not"
_HOW_OFTEN = dict.fromkeys((k for k in english.QUESTIONS if not k.startswith("lookup_")), 1.0)
_HOW_OFTEN |= {
    "list": 12,
    "count": 11,
    "lookup": 7,
    "column": 2,
    "average": 2.5,
    "sum": 2,
    "share": 2.5,
}
_HOW_OFTEN |= {"superlative": 3, "superlatives": 1.5, **dict.fromkeys(_RARE.split(), 0.5)}
_NOUNS = ("rows", "row", "rows_that")
ONE = slots.constant("1", None)


def items(*trees: Node | str) -> list[Node]:
    return [node(t.ITEM, each) for each in trees]


class Questions:
    def __init__(self, conditions: Conditions) -> None:
        self._of = conditions

    def frame(self, generator: random.Random) -> Optional[Frame]:
        """A question about a table. One with no noun in it can take no conditions."""
        of = self._of
        if not of.tables:
            return None
        table, kind = generator.choice(of.tables), weighted(_HOW_OFTEN, generator)
        thing = of.name(f"{table}.*", generator)
        words = {"thing": thing, "things": plural(thing), "n": of.values.count(generator)}
        builders = (
            self._plain,
            self._of_one_row,
            self._by_size,
            self._worked_out,
            self._two_conditions,
        )
        for build in builders:
            if clauses := build(kind, table, words, generator):
                break
        else:
            return None
        words |= {f"{key}s": plural(words[key]) for key in "cd" if key in words}
        options = english.QUESTIONS[words.get("kind", kind)]
        text = said(options, generator, **words, **{each: f"[{each}]" for each in _NOUNS})
        before, *rest = re.split(r"\[(rows?|rows_that)\]", text)
        form, after = rest or ("", "")
        noun = {"": "", "row": thing}.get(form, plural(thing))
        draft = Draft(before + noun + after, t.query([Node(t.FROM + table), *clauses]))
        return (
            Frame(draft, table, len(before), len(before + noun), form == "rows_that")
            if text
            else None
        )

    def _named(self, words: dict[str, str], generator: random.Random, **columns: Column) -> None:
        words.update({key: self._of.name(each.token, generator) for key, each in columns.items()})

    def _plain(
        self, kind: str, table: str, words: dict[str, str], generator: random.Random
    ) -> Sequence[Node]:
        of, columns = self._of, self._of.columns(table)
        c, d = (generator.choice(columns) for _ in range(2))
        if kind in ("list", "count"):
            return of.listed(table) if kind == "list" else items(of.habits.counted(table))
        if kind == "columns" and len({c, d}) == 2:
            self._named(words, generator, c=c, d=d)
            return items(c.token, d.token)
        if kind == "with_column" and of.label(table) and c not in of.label(table):
            self._named(words, generator, c=c)
            if (
                (ways := of.ancestors(table, 1))
                and generator.random() < 0.4
                and (label := of.label((way := generator.choice(ways))[0][1].table))
            ):
                words["c"] = of.role(way[0], generator) + generator.choice(["", " name"])
                return [*of.listed(table), *items(*(each.token for each in label)), *of.joins(way)]
            return of.listed(table) + items(c.token)
        if kind == "column" or (kind in ("distinct", "count_distinct") and c.kind == TEXT):
            self._named(words, generator, c=c)
            counted = node(t.COUNT_DISTINCT, c.token) if kind == "count_distinct" else c.token
            return items(counted) + ([Node(t.DISTINCT)] if kind == "distinct" else [])
        return ()

    def _of_one_row(
        self, kind: str, table: str, words: dict[str, str], generator: random.Random
    ) -> Sequence[Node]:
        """It is given by its name, its id, or the name of its parent."""
        of = self._of
        if kind not in ("lookup", "same", "beyond", "superior", "subordinates"):
            return ()
        by_key = [child for child, _ in of.keys if child.table == table and child.kind == TEXT]
        ids = [each for each in of.schema.tables[table] if each.is_key and each.kind == NUMBER]
        label, c = of.label(table) or by_key[:1] or ids, generator.choice(of.columns(table))
        if not (row := of.named_row(table, generator, label)) or c in label:
            return ()
        words["v"] = f"{words['thing']} {row[0]}" if label == ids else row[0]
        self._named(words, generator, c=c)
        if kind in ("same", "beyond"):
            other = t.query([*items(c.token), *row[1]])
            is_fit = c.is_category if kind == "same" else c.kind == NUMBER
            compared = where(t.EQ if kind == "same" else t.GT, c.token, other)
            return [*of.listed(table), compared] if is_fit else []
        if kind != "lookup":
            keys = [key for key in of.own_keys if key[0].table == table]
            if not keys:
                return ()
            (child, parent), words["c"] = (
                keys[0],
                re.sub(" id$", "", of.name(keys[0][0].token, generator)),
            )
            wanted, given = (parent, child) if kind == "superior" else (child, parent)
            return [
                *of.listed(table),
                where(t.EQ, wanted.token, t.query([*items(given.token), *row[1]])),
            ]
        acts = [k for k in of.keys if k[1].table == table and of.columns(k[0].table, DATE, TIME)]
        if acts and of.label(table) and generator.random() < 0.2:
            key, is_last = generator.choice(acts), generator.random() < 0.7
            words |= of.verb(of.phrasing.does.get(key[0].token), generator)
            words |= {
                "kind": "lookup_when",
                "c": of.name(f"{key[0].table}.*", generator),
                "a": "last" if is_last else "first",
            }
            date = of.columns(key[0].table, DATE, TIME)[0].token
            return [*items(node(t.MAX if is_last else t.MIN, date)), *of.joins((key,)), *row[1]]
        ways = [way for way in of.ancestors(table, 1) if of.label(way[0][1].table)]
        if ways and generator.random() < 0.3:
            way = generator.choice(ways)
            words |= {
                "kind": "lookup_parent",
                "c": of.role(way[0], generator),
                **of.verb(of.phrasing.does.get(way[0][0].token), generator),
            }
            return [
                *items(*(each.token for each in of.label(way[0][1].table))),
                *of.joins(way),
                *row[1],
            ]
        if generator.random() < 0.55:
            if c.token in of.phrasing.events:
                words |= {
                    "kind": "lookup_event",
                    "event": generator.choice(of.phrasing.events[c.token]),
                }
            elif of.is_called(c, "city|town|location") or of.is_called(c, "price|fee"):
                words["kind"] = "lookup_place" if of.is_called(c, PLACE) else "lookup_money"
            elif of.is_called(c, "salary|wage"):
                words["kind"] = "lookup_pay"
            elif adjective := generator.choice((of.adjectives(c) or [""])[-1].split("|")):
                words |= {"kind": "lookup_how", "a": adjective}
        distinct = [Node(t.DISTINCT)] if of.values.repeats(label[0], c) else []
        return [*items(c.token), *row[1], *distinct]

    def _by_size(
        self, kind: str, table: str, words: dict[str, str], generator: random.Random
    ) -> Sequence[Node]:
        of = self._of
        dated, sized = (DATE, TIME), (NUMBER, DIGITS)
        kinds = sized if kind in (*_FUNCTIONS, "most", "least", "top", "bottom") else dated + sized
        kinds = dated if kind in ("latest", "earliest") else kinds
        columns = [
            each
            for each in of.columns(table, *kinds)
            if not each.truth and not of.is_called(each, "phone|code|zip")
        ]
        is_ranking = kind in ("ascending", "descending", "most", "least", "top", "bottom")
        if not columns or not (kind in _FUNCTIONS or is_ranking or kind.startswith("superlative")):
            return ()
        c, is_most = generator.choice(columns), kind in ("descending", "most", "top")
        if c.kind in dated and not is_ranking and generator.random() < 0.8:
            c = of.columns(table, *dated)[0]
        elif c.kind in dated and not is_ranking and c.token not in of.phrasing.events:
            return ()
        self._named(words, generator, c=c)
        if kind in _FUNCTIONS:
            words |= (
                {"event": generator.choice(of.phrasing.events[c.token])}
                if c.token in of.phrasing.events
                else {}
            )
            is_unsaid = c.kind in dated and c != of.columns(table, *dated)[0]
            return [] if is_unsaid else items(node(_FUNCTIONS[kind], c.token))
        listed = of.listed(table)
        if not is_ranking:
            is_most, d = generator.random() < 0.6, generator.choice(of.columns(table))
            words["a"] = generator.choice((of.adjectives(c) or [""] * 4)[3 - is_most].split("|"))
            if not words["a"] or (c.kind in dated and c != of.columns(table, *dated)[0]):
                return ()
            if kind == "superlative_column":
                self._named(words, generator, d=d)
                listed = items(d.token)
        order = node(t.DESCENDING if is_most else t.ASCENDING, c.token)
        if kind in ("top", "bottom", "superlatives") or kind.endswith("scending"):
            limit = [] if kind.endswith("scending") else [node(t.LIMIT, words["n"])]
            return [*listed, order, *limit]
        if of.habits.keeps_ties:
            return [*listed, node(t.MOST if is_most else t.LEAST, c.token)]
        return [*listed, order, node(t.LIMIT, ONE)]

    def _worked_out(
        self, kind: str, table: str, words: dict[str, str], generator: random.Random
    ) -> Sequence[Node]:
        of = self._of
        numbers = [each for each in of.columns(table, NUMBER) if not of.is_called(each, "year")]
        dates, label = of.columns(table, DATE, TIME), of.listed(table) if of.label(table) else []
        if kind == "duration" and len(dates) > 1:
            self._named(words, generator, c=dates[0], d=dates[1])
            words |= (
                {"event": of.phrasing.events[dates[1].token][0]}
                if dates[1].token in of.phrasing.events
                else {}
            )
            return items(node(t.AVG, node(t.DAYS_BETWEEN, dates[1].token, dates[0].token)))
        if kind == "spread" and numbers:
            self._named(words, generator, c=(c := generator.choice(numbers)))
            return items(node(t.MINUS, node(t.MAX, c.token), node(t.MIN, c.token)))
        prices, costs = (
            [c for c in numbers if of.is_called(c, name)] for name in ("price", "cost")
        )
        stock = [each for each in numbers if of.is_called(each, "stock")]
        if kind == "stock_value" and prices and stock:
            return items(node(t.SUM, node(t.TIMES, prices[0].token, stock[0].token)))
        if kind == "margin" and label and prices and costs and prices[0] != costs[-1]:
            return label + items(node(t.MINUS, prices[0].token, costs[-1].token))
        if kind in ("difference", "ratio") and label and len(numbers) > 1:
            c, d = generator.sample(numbers, 2)
            self._named(words, generator, c=c, d=d)
            is_alike = kind == "ratio" or of.is_called(c, MONEY) == of.is_called(d, MONEY)
            formula = node(t.RATIO if kind == "ratio" else t.MINUS, c.token, d.token)
            return label + items(formula) if is_alike else []
        return ()

    def _two_conditions(
        self, kind: str, table: str, words: dict[str, str], generator: random.Random
    ) -> Sequence[Node]:
        of = self._of
        if kind == "share" and (phrase := of.phrase(table, generator, 0, generator.random() < 0.2)):
            conditions = [each.children[0] for each in phrase.clauses if each.head == t.WHERE]
            is_own = all(
                n.head.startswith(f"{table}.")
                for c in conditions
                for n in t.walk(c, False)
                if n.head in of.schema.columns
            )
            words["w"] = f"that are {phrase.text}" if phrase.is_before else phrase.text
            words["v"] = phrase._replace(text=words["w"]).as_verb
            return (
                items(node(t.PERCENT, t.connected(t.AND, conditions)))
                if conditions and is_own
                else ()
            )
        keys = [key for key in of.keys if key[1].table == table and of.columns(key[0].table)]
        if kind not in ("both", "but_not") or not keys or not of.label(table):
            return ()
        key = generator.choice(keys)
        column, verb = (
            generator.choice(of.columns(key[0].table)),
            of.verb(of.phrasing.does.get(key[0].token), generator),
        )
        first, second = (of.on_column(column, generator) for _ in range(2))
        if not first or not second:
            return ()
        rows = [of.noun(key[0].table, each, generator) for each in (first, second)]
        words["v"] = f"{verb.get('did', 'have')} {rows[0]}"
        words["w"] = rows[1] if kind == "both" else generator.choice(["no ", "not "]) + rows[1]
        other = t.query([*of.listed(table), *of.joins((key,)), *second.clauses])
        return [
            *of.listed(table),
            *of.joins((key,)),
            *first.clauses,
            node(t.INTERSECT if kind == "both" else t.EXCEPT, other),
        ]
