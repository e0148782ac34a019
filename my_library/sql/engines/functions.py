"""SQLite's functions and operators, and two of our own, in PostgreSQL's and DuckDB's words.

Ours are `NUMBER_IN(text)` and `DATE_IN(cell, pattern)`, which give NULL for a cell that is neither.
"""

import functools
import re
from typing import Optional

import sqlglot
from sqlglot import exp

from my_library.errors import InputError
from my_library.sql.values.kinds import UNIX, UNIX_MILLISECONDS

# Stands for another dialect's LIKE, which minds letter case.
EXACT_LIKE = "LIKE_IN_CASE"
PATTERN_LETTERS = {"%Y": "YYYY", "%y": "YY", "%m": "MM", "%d": "DD", "%b": "Mon", "%j": "DDD"}
PATTERN_LETTERS |= {"%H": "HH24", "%M": "MI", "%S": "SS"}
_NUMERAL = r"^\s*[-+]?[$€£¥]? ?[0-9,]*\.?[0-9]+ ?[%€]?\s*$"
_SHARED = {
    ("IFNULL", 2): "COALESCE(:0, :1)",
    ("IIF", 3): "CASE WHEN :0 THEN :1 ELSE :2 END",
    ("INSTR", 2): "STRPOS(:0, :1)",
    ("TOTAL", 1): "COALESCE(SUM(:0), 0.0)",
    ("MIN", 2): "CASE WHEN :0 <= :1 THEN :0 WHEN :0 > :1 THEN :1 END",
    ("MAX", 2): "CASE WHEN :0 >= :1 THEN :0 WHEN :0 < :1 THEN :1 END",
    ("GROUP_CONCAT", 1): "STRING_AGG(CAST(:0 AS TEXT), ',')",
    ("GROUP_CONCAT", 2): "STRING_AGG(CAST(:0 AS TEXT), :1)",
    ("ROUND", 1): "ROUND(CAST(:0 AS DECIMAL(38, 12)))",
    ("ROUND", 2): "ROUND(CAST(:0 AS DECIMAL(38, 12)), :1)",
    (EXACT_LIKE, 2): ":0 LIKE :1",
    ("NUMBER_IN", 1): f"CASE WHEN CAST(:0 AS TEXT) ~ '{_NUMERAL}' THEN "
    "CAST(REGEXP_REPLACE(CAST(:0 AS TEXT), '[^-0-9.]', '', 'g') AS DOUBLE PRECISION) END",
}


@functools.lru_cache(maxsize=500)
def _template(text: str, dialect: str) -> exp.Expr:
    return sqlglot.parse_one(re.sub(r"(?<![\w%]):(\d)", r"hole_\1", text), dialect)


def filled(text: str, dialect: str, *parts: exp.Expr) -> exp.Expr:
    """`text` has `:0` for the first part, and so on."""

    def fill(node: exp.Expr) -> exp.Expr:
        if not isinstance(node, exp.Column) or not node.name.startswith("hole_"):
            return node
        part = parts[int(node.name[5:])].copy()
        is_open = isinstance(part, exp.Binary) and isinstance(node.parent, exp.Binary)
        return exp.paren(part) if is_open else part

    return _template(text, dialect).transform(fill)


class Functions:
    def __init__(self, dialect: str) -> None:
        self._dialect, self._is_duck = dialect, dialect == "duckdb"

    def _filled(self, text: str, *parts: exp.Expr) -> exp.Expr:
        return filled(text, self._dialect, *parts)

    def _moment(self, value: exp.Expr, *changes: exp.Expr) -> exp.Expr:
        if value.is_string and value.name.lower() == "now":
            value = self._filled("LOCALTIMESTAMP")
        elif value.meta.get("kind") not in ("DATE", "TIMESTAMP") or changes:
            value = self._filled(f"{'TRY_' * self._is_duck}CAST(:0 AS TIMESTAMP)", value)
        for change in (each.name.lower().strip() for each in changes):
            if unit := re.fullmatch(r"start of (year|month|day)", change):
                value = self._filled(f"DATE_TRUNC('{unit[1]}', :0)", value)
            elif step := re.fullmatch(
                r"([-+]?)(\d+ (?:year|month|day|hour|minute|second))s?", change
            ):
                value = self._filled(f"(:0 {step[1] or '+'} INTERVAL '{step[2]}')", value)
            elif change != "localtime":
                raise InputError(f"the date modifier {change!r} has no form in {self._dialect}")
        return value

    def _formatted(self, pattern: exp.Expr, moment: exp.Expr) -> exp.Expr:
        if pattern.name == "%w":
            return self._filled("CAST(EXTRACT(DOW FROM :0) AS TEXT)", moment)
        if self._is_duck:
            return exp.Anonymous(this="STRFTIME", expressions=[moment, pattern.copy()])
        own = re.sub(r"%.", lambda m: PATTERN_LETTERS.get(m[0], m[0]), pattern.name)
        return exp.Anonymous(this="TO_CHAR", expressions=[moment, exp.Literal.string(own)])

    def _date_in(self, cell: exp.Expr, form: str) -> exp.Expr:
        if form in (UNIX, UNIX_MILLISECONDS):
            unit = "1 second" if form == UNIX else "1 millisecond"
            return self._filled(f"(TIMESTAMP '1970-01-01' + :0 * INTERVAL '{unit}')", cell)
        parts = {"%Y": r"\d{4}", "%y": r"\d\d", "%b": "[A-Za-z]+", ".": r"\."}
        shape = "^" + re.sub(r"%.|\.", lambda m: parts.get(m[0], r"\d\d?"), form)
        text = self._filled("TRIM(CAST(:0 AS TEXT))", cell)
        if self._is_duck:
            forms = f"['{form}', '{form.replace('%b', '%B')}']"
            day = f"CAST(TRY_STRPTIME(REGEXP_EXTRACT(:0, '{shape}'), {forms}) AS DATE)"
            return self._filled(day, text)
        own = re.sub(r"%.", lambda m: PATTERN_LETTERS[m[0]], form)
        short = "REGEXP_REPLACE(:0, '([A-Za-z]{3})[a-z]+', '\\1')" if "%b" in form else ":0"
        date = exp.Anonymous(
            this="TO_DATE", expressions=[self._filled(short, text), exp.Literal.string(own)]
        )
        return self._filled(f"CASE WHEN :0 ~ '{shape}' THEN :1 END", text, date)

    def _of_call(self, name: str, arguments: list[exp.Expr]) -> Optional[exp.Expr]:
        if (name, len(arguments)) in _SHARED:
            return self._filled(_SHARED[name, len(arguments)], *arguments)
        if name == "DATE_IN":
            return self._date_in(arguments[0], arguments[1].name)
        if name == "STRFTIME" and arguments[1:]:
            return self._formatted(arguments[0], self._moment(*arguments[1:]))
        forms = {"DATE": "CAST(:0 AS DATE)", "DATETIME": ":0"}
        forms["JULIANDAY"] = "(EXTRACT(EPOCH FROM :0) / 86400.0 + 2440587.5)"
        if name in forms and arguments:
            return self._filled(forms[name], self._moment(*arguments))
        if name == "SUM" and isinstance(arguments[0].unnest(), exp.Predicate | exp.Connector):
            return self._filled("SUM(CAST(:0 AS INTEGER))", *arguments)
        return None

    def of(self, node: exp.Expr) -> Optional[exp.Expr]:
        """Nothing, if it can stay as it is."""
        if isinstance(node, exp.Anonymous):
            return self._of_call(node.name.upper(), node.expressions)
        if isinstance(node, exp.Like):
            like = exp.ILike(**node.args)
            # To PostgreSQL, a backslash would be an escape.
            has_backslash = "\\" in node.expression.name and not isinstance(node.parent, exp.Escape)
            return (
                exp.Escape(this=like, expression=exp.Literal.string("")) if has_backslash else like
            )
        if isinstance(node, exp.Div):
            is_safe = node.right.is_number or node.right.name.upper() == "NULLIF"
            divisor = node.right if is_safe else self._filled("NULLIF(:0, 0)", node.right)
            is_whole = self._is_duck and not re.match(r"[\d.]*\.", node.left.sql())
            if is_whole:
                return exp.IntDiv(this=node.left, expression=divisor)
            return exp.Div(this=node.left, expression=divisor, typed=not self._is_duck, safe=False)
        if isinstance(node, exp.Cast) and node.to.is_type("float"):
            return exp.cast(node.this, "DOUBLE")
        return None
