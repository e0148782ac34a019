"""What the dialects share.

A query is first put into steps, such as `WHOLE_QUOTIENT(a, b)`. A dialect has a template for each,
with `:0` for the first argument. On the way back the same templates are matched, and give the
steps' `MEANINGS`. A call that has no template goes through unchanged, both ways.
"""

import functools
import re
from collections.abc import Mapping
from typing import Any, Optional

import sqlglot
from sqlglot import exp
from sqlglot.errors import ErrorLevel

from my_library.sql.engines.translation import nodes
from my_library.sql.engines.translation.dates import PARTS, UNITS

LEADING_WHOLE = "^ *[-+]?[0-9]+"
LEADING_NUMBER = "^ *[-+]?[0-9]*[.]?[0-9]+"
NUMBER = "^ *[-+]?[$€£¥]? ?[0-9,]*[.]?[0-9]+ ?[%€]? *$"
EPOCH = "TIMESTAMP '1970-01-01 00:00:00'"
_AS_THEY_ARE = "EXACT IN_ORDER AS_FLOAT WIDENED IF_A_DATE"
# In SQLite's words. A step that isn't here is a plain cast, or goes back under its own name.
MEANINGS = {
    **dict.fromkeys(_AS_THEY_ARE.split(), ":0"),
    **{step: f"CAST(STRFTIME('{form}', :0) AS INTEGER)" for form, step in PARTS.items()},
    **{f"START_OF_{unit.upper()}": f"DATETIME(:0, 'start of {unit}')" for unit in UNITS[:3]},
    **{f"{unit.upper()}S_ON": f"DATETIME(:0, :1 || ' {unit}s')" for unit in UNITS[:2]},
    "START_OF_WEEK": "DATETIME(:0, 'weekday 0', '-6 days', 'start of day')",
    "QUARTER_OF": "CAST((STRFTIME('%m', :0) + 2) / 3 AS INTEGER)",
    "FROM_SECONDS": "DATETIME(:0, 'unixepoch')",
    "MOMENT_IN": "DATETIME(:0)",
    "NOW": "DATETIME('now')",
    "TODAY": "DATE('now')",
    "DAYS_BETWEEN": "JULIANDAY(:0) - JULIANDAY(:1)",
    "DAYS_ELAPSED": "JULIANDAY(:0) - JULIANDAY(:1)",
    "WHOLE_DAYS_BETWEEN": "CAST(JULIANDAY(DATE(:0)) - JULIANDAY(DATE(:1)) AS INTEGER)",
    "TRUNCATED": "CAST(:0 AS INTEGER)",
    "WHOLE_IN": "CAST(:0 AS INTEGER)",
    "REAL_IN": "CAST(:0 AS REAL)",
    "AS_DECIMAL": "CAST(:0 AS REAL)",
    "LESSER": "MIN(:0, :1)",
    "GREATER": "MAX(:0, :1)",
    "LAST_CHARACTERS": "SUBSTR(:0, -:1)",
    "SUM_OF_DURATIONS": "SUM(:0)",
    "HAS_ITEM": ":0 = :1",
}
_SECONDS = "TIMESTAMPDIFF(SECOND, {}, {})"
# These have a syntax of their own. Every other function is parsed as a plain call.
_SPECIAL = "CAST TRY_CAST CONVERT EXTRACT POSITION SUBSTRING TRIM STRING_AGG GROUP_CONCAT"
_STANDS_ALONE = (
    re.compile(r"(?:\w\(|, |FROM |WHEN |THEN |WHERE |BY )$"),
    re.compile(r"[,)]| AS | THEN | END"),
)


@functools.cache
def _as_written(stock: Any) -> type:
    class Parser(stock):  # type: ignore[misc, valid-type]
        FUNCTIONS: dict[str, Any] = {}
        FUNCTION_PARSERS = {
            k: v for k, v in stock.FUNCTION_PARSERS.items() if k in _SPECIAL.split()
        }

    return Parser


def dates_by_difference(epoch: str) -> dict[str, str]:
    """For MySQL and Spark, which both measure dates with TIMESTAMPDIFF and DATEDIFF."""
    seconds = _SECONDS.format(epoch, ":0")
    return {
        "NOW": "NOW()",
        "WEEKDAY_OF": "(DAYOFWEEK(:0) - 1)",
        "WHOLE_DAYS_BETWEEN": "DATEDIFF(:0, :1)",
        "SECONDS_OF": seconds,
        "JULIANDAY": f"({seconds} / 86400E0 + 2440587.5)",
        "DAYS_BETWEEN": f"({_SECONDS.format(':1', ':0')} / 86400E0)",
    }


class Dialect:
    name: str  # sqlglot's
    usual_schema = ""
    text, whole, real, timestamp = "TEXT", "BIGINT", "DOUBLE", "TIMESTAMP"  # its types' names
    # STRFTIME's letters in its own words, for writing a date and for reading one.
    letters: Mapping[str, str]
    reading_letters: Mapping[str, str]
    plain_name = re.compile(r"[A-Za-z_]\w*", re.A)  # one that needs no quotes
    finds_keys = True  # whether it knows an expression that is grouped by inside another one
    like_has_escape = True  # whether a backslash is one, unless the query names another
    like_minds_case = True
    divides_wholly = False  # whether `/` drops the remainder of two integers
    cast_rounds = True  # whether a cast to an integer does
    keeps_dates = False  # whether a date and some days make a date, rather than a timestamp
    concat_is_pipes = False  # whether CONCAT, like `||`, gives NULL for a NULL

    def __init__(self) -> None:
        self._stock = sqlglot.Dialect.get_or_raise(self.name)
        self._templates = self.templates()

    def later(self, moment: str, amount: str, unit: str) -> str:
        return f"{moment} + {amount} * INTERVAL '1' {unit}"

    def templates(self) -> dict[str, str]:
        day = "EXTRACT(DAY FROM :0)"
        first = self.later(":0", f"(1 - {day})", "DAY")
        firsts = {unit: self.later(first, ":1", unit) for unit in ("YEAR", "MONTH")}
        units = [unit.upper() for unit in UNITS]
        return {
            **dict.fromkeys(["EXACT", "IN_ORDER", "IN_FULL", "NARROW"], ":0"),
            **{f"{unit}_OF": f"EXTRACT({unit} FROM :0)" for unit in (*units[:-1], "QUARTER")},
            **{f"{unit}S_LATER": f"({self.later(':0', ':1', unit)})" for unit in units},
            **{
                f"{unit}S_ON": f"({self.later(start, f'({day} - 1)', 'DAY')})"
                for unit, start in firsts.items()
            },
            **{
                f"START_OF_{unit.upper()}": f"DATE_TRUNC('{unit}', :0)"
                for unit in ("year", "month", "week", "day")
            },
            "AS_TEXT": f"CAST(:0 AS {self.text})",
            "AS_LONG_TEXT": f"CAST(:0 AS {self.text})",
            "AS_WHOLE": f"CAST(:0 AS {self.whole})",
            "WIDE": f"CAST(:0 AS {self.whole})",
            "AS_REAL": f"CAST(:0 AS {self.real})",
            "AS_FLOAT": "CAST(:0 AS FLOAT)",
            "AS_DECIMAL": "CAST(:0 AS DECIMAL(38, 12))",
            "AS_DATE": "CAST(:0 AS DATE)",
            "AS_TIMESTAMP": f"CAST(:0 AS {self.timestamp})",
            "FLAG_AS_WHOLE": "CAST(:0 AS INTEGER)",
            "WIDENED": f"CAST(CAST(:0 AS {self.text}) AS {self.real})",
            "TRUNCATED": f"CAST(TRUNC(:0) AS {self.whole})",
            "LESSER": "CASE WHEN :0 <= :1 THEN :0 WHEN :0 > :1 THEN :1 END",
            "GREATER": "CASE WHEN :0 >= :1 THEN :0 WHEN :0 < :1 THEN :1 END",
            "LAST_CHARACTERS": "RIGHT(:0, :1)",
            "GROUP_CONCAT": "STRING_AGG(:0, :1)",
            "QUANTILE": "PERCENTILE_CONT(:1) WITHIN GROUP (ORDER BY :0)",
            "SUM_OF_DURATIONS": "SUM(:0)",
            "INTERVAL_OF": "INTERVAL :0",
            "NOW": "LOCALTIMESTAMP",
            "TODAY": "CURRENT_DATE",
            "WEEKDAY_OF": "EXTRACT(DOW FROM :0)",
            "WHOLE_DAYS_BETWEEN": "(:0 - :1)",
            "FROM_SECONDS": f"({self.later(EPOCH, ':0', 'SECOND')})",
            "HAS_ITEM": "(:1 = ANY(:0))",
            "ANY_ITEM": "EXISTS(SELECT 1 FROM UNNEST(:0) AS array_items(array_item) WHERE :1)",
        }

    def readings(self) -> dict[str, str]:
        """Other ways in which people write things, each with its meaning."""
        parts = {unit: MEANINGS[f"{unit}_OF"] for unit in (*map(str.upper, UNITS[:-1]), "QUARTER")}
        return {
            **{f"{unit}(:0)": meaning for unit, meaning in parts.items()},
            **{f"DATE_PART('{unit.lower()}', :0)": meaning for unit, meaning in parts.items()},
            **dict.fromkeys(["NOW()", "CURRENT_TIMESTAMP"], MEANINGS["NOW"]),
            "CHAR_LENGTH(:0)": "LENGTH(:0)",
            "ARRAY_CONTAINS(:0, :1)": MEANINGS["HAS_ITEM"],
        }

    def needs(self, step: str) -> bool:
        return self._templates[step] != ":0"

    def mark(self, node: exp.Expr, step: str) -> None:
        if self.needs(step):
            nodes.wrap(node, step)

    def like(self, subject: exp.Expr, shape: exp.Expr, is_negated: bool) -> exp.Expr:
        """One that ignores letter case."""
        return exp.ILike(this=subject, expression=shape, negate=is_negated)

    def before_grouping(self, tree: exp.Expr) -> None:
        """A dialect's own changes, to a tree that is still in SQLite's words."""

    def at_last(self, tree: exp.Expr) -> None:
        """Its changes to a tree that is in steps."""

    def at_first(self, tree: exp.Expr) -> None:
        """On the way back, it undoes those that no template covers."""

    def keywords(self) -> set[str]:
        """For an engine that can't list them."""
        words = [
            *self._stock.tokenizer_class.KEYWORDS,
            *self._stock.generator_class.RESERVED_KEYWORDS,
        ]
        return {word for each in words for word in each.lower().split()}

    def quoted(self, name: str) -> str:
        return self._stock.generate(exp.to_identifier(name, quoted=True))

    def parse(self, query: str) -> list[Optional[exp.Expr]]:
        parser = _as_written(self._stock.parser_class)(dialect=self._stock)
        return parser.parse(self._stock.tokenize(query), query)

    @functools.cached_property
    def _patterns(self) -> dict[type, list[tuple[exp.Expr, str]]]:
        meanings = self.readings()
        for step, template in self._templates.items():
            holes = ", ".join(f":{each}" for each in sorted(set(nodes.HOLE.findall(template))))
            is_general = step.startswith("AS_") or step.endswith("_LATER") or template == ":0"
            is_general |= step in ("WIDE", "NARROW", "IN_FULL", "FLAG_AS_WHOLE", "INTERVAL_OF")
            is_general |= template in ("(:0 - :1)", "SUM(:0)")
            if not is_general or (step in MEANINGS and step.startswith("AS_")):
                meanings.setdefault(template, MEANINGS.get(step, f"{step}({holes})"))
        found: dict[type, list[tuple[exp.Expr, str]]] = {}
        for template in sorted(meanings, key=len, reverse=True):
            (select,) = self.parse(f"SELECT {nodes.with_named_holes(template)}")
            assert isinstance(select, exp.Select)
            shape = nodes.without_brackets(select).expressions[0]
            found.setdefault(type(shape), []).append((shape, meanings[template]))
        return found

    def meaning_of(self, node: exp.Expr) -> Optional[tuple[str, list[exp.Expr]]]:
        """A template of SQLite's, and its parts."""
        for shape, meaning in self._patterns.get(type(node), ()):
            if (parts := nodes.matched(shape, node)) is not None:
                return meaning, parts
        return None

    def _spelt(self, node: exp.Expr, generator: sqlglot.Generator) -> Optional[str]:
        template = self._templates.get(nodes.name_of(node))
        if template is None or len(set(nodes.HOLE.findall(template))) != len(node.expressions):
            return None
        texts = [generator.generate(each, copy=False) for each in node.expressions]

        def fill(hole: re.Match[str]) -> str:
            before, after = _STANDS_ALONE
            is_alone = before.search(template, 0, hole.start()) and after.match(
                template, hole.end()
            )
            text = texts[int(hole[1])]
            is_safe = is_alone or not nodes.is_open(node.expressions[int(hole[1])])
            return text if is_safe else f"({text})"

        return nodes.HOLE.sub(fill, template)

    def written(self, tree: exp.Expr) -> str:
        generator = self._stock.generator(unsupported_level=ErrorLevel.IGNORE, comments=False)
        for node in nodes.from_leaves(tree):
            if self._templates.get(nodes.name_of(node)) == ":0":
                node.replace(node.expressions[0])
            elif isinstance(node, exp.Div):  # or sqlglot would convert it once more
                node.set("typed", self._stock.TYPED_DIVISION)
                node.set("safe", self._stock.SAFE_DIVISION)
        for node in nodes.from_leaves(nodes.with_brackets(tree)):
            if (text := self._spelt(node, generator)) is not None:
                node.replace(exp.Var(this=text))
        return generator.generate(tree, copy=False)
