"""Finishes the way back, where types matter, and takes out what SQLite does unasked."""

import re
from typing import Optional

from sqlglot import exp

from my_library.sql.engines.catalog import (
    ARRAY,
    BOOL,
    CLOCK,
    DATE,
    DECIMAL,
    DURATION,
    ENUM,
    INTEGER,
    OTHER,
    REAL,
    TIMESTAMP,
)
from my_library.sql.engines.translation.dialect import Dialect
from my_library.sql.engines.translation.grouping import keys_of, meaning
from my_library.sql.engines.translation.nodes import (
    ARITHMETIC,
    COMPARISONS,
    call,
    filled,
    from_leaves,
    matched,
    name_of,
    pattern,
)
from my_library.sql.engines.translation.types import (
    DIGITS,
    MOMENTS,
    OF_TEXT,
    TEXTS,
    WHOLE,
    type_of,
)

_OF_MOMENTS = {"DATE": 0, "DATETIME": 0, "JULIANDAY": 0, "STRFTIME": 1}  # and where each has it


def _is_needless(cast: exp.Cast) -> bool:
    kind, parent = type_of(cast.this), cast.parent
    if cast.to.is_type(*exp.DataType.TEXT_TYPES):
        is_of_text = isinstance(parent, exp.DPipe | exp.Like) or name_of(parent) in OF_TEXT
        is_of_text |= name_of(parent) in ("NUMBER_IN", "DATE_IN", "GROUP_CONCAT", "LENGTH")
        is_equal = isinstance(parent, exp.EQ | exp.NEQ | exp.In)
        is_number = isinstance(cast.this, exp.Cast) and name_of(cast.this.this) == "STRFTIME"
        if is_number and cast.this.this.expressions[0].name in ("%w", "%s"):
            cast.this.replace(cast.this.this)
            return True
        return is_of_text or kind in TEXTS or (is_equal and kind in (ENUM, OTHER, CLOCK, ARRAY))
    if cast.to.is_type(*exp.DataType.INTEGER_TYPES):
        if isinstance(cast.this, exp.Div):  # bare, it would be corrected to a fraction
            return kind == INTEGER and isinstance(parent, exp.Cast | exp.DPipe)
        is_summed = isinstance(parent, ARITHMETIC) or name_of(parent) == "WHOLE_QUOTIENT"
        return kind in (INTEGER, BOOL) or (is_summed and name_of(cast.this) == "STRFTIME")
    is_taken = name_of(parent) in ("ROUND", "AVG", "QUANTILE") and kind not in TEXTS
    return is_taken or kind in (REAL, DECIMAL)


def _of_quotient(name: str, node: exp.Expr) -> exp.Expr:
    left, right = node.expressions
    right = (matched(pattern("NULLIF(:0, 0)"), right) or [right])[0]
    are_whole = type_of(left) in WHOLE and type_of(right) in WHOLE
    if name == "WHOLE_QUOTIENT":
        # The form has its own operators for the quotients that count periods and years of age.
        counts = any(name_of(each) in ("STRFTIME", "JULIANDAY") for each in left.walk())
        return filled(
            ":0 / :1" if are_whole and counts else "CAST(:0 / :1 AS INTEGER)", left, right
        )
    return filled("1.0 * :0 / :1" if are_whole else ":0 / :1", left, right)


def _modifier(node: exp.Expr) -> exp.Expr:
    if not isinstance(node, exp.DPipe) or not node.left.is_int:
        return node
    count, unit = node.left.to_py(), node.right.name
    return exp.Literal.string(f"{count:+}{unit.removesuffix('s') if abs(count) == 1 else unit}")


def _of_moments(name: str, node: exp.Expr, dialect: Dialect) -> Optional[exp.Expr]:
    """One call takes all the modifiers of those inside it."""
    if name == "SHIFTED":
        is_by_days = re.search("year|month|day", node.expressions[1].right.name)
        is_date = dialect.keeps_dates and type_of(node.expressions[0]) == DATE and is_by_days
        name = "DATE" if is_date else "DATETIME"
    place = _OF_MOMENTS[name]
    if len(node.expressions) <= place:
        return None
    before, (moment, *changes) = node.expressions[:place], node.expressions[place:]
    is_now = name_of(moment) == "DATE" and name == "DATE" and len(moment.expressions) == 1
    if (name_of(moment) == "DATETIME" and moment.expressions) or is_now:
        moment, changes = moment.expressions[0], moment.expressions[1:] + changes
    changes, kept, is_first = list(map(_modifier, changes)), [], False
    for change in changes:
        text = change.right.name if isinstance(change, exp.DPipe) else change.name
        is_first = bool(re.search("start of (year|month)", text)) or (
            is_first and bool(re.search("year|month|floor", text))
        )
        kept += [] if text == "floor" and is_first else [change]
    if name == "DATE" and kept[1:] and kept[-1].name == "start of day":
        kept.pop()
    if name == "DATETIME" and not kept and type_of(moment) == TIMESTAMP:
        return moment
    return call(name, *before, moment, *kept)


def _of_call(name: str, node: exp.Expr, dialect: Dialect) -> Optional[exp.Expr]:
    parts, select = node.expressions, node.parent_select
    if name in ("WHOLE_QUOTIENT", "TRUE_QUOTIENT"):
        return _of_quotient(name, node)
    if name in _OF_MOMENTS or name == "SHIFTED":
        return _of_moments(name, node, dialect)
    if name == "NEAREST":
        is_whole = type_of(parts[0]) in (INTEGER, BOOL, DIGITS, *TEXTS, *MOMENTS)
        cast = node.replace(filled(f"CAST({':0' if is_whole else 'ROUND(:0)'} AS INTEGER)", *parts))
        cast.replace(cast.this if _is_needless(cast) else cast)  # type: ignore[arg-type]
    if name == "QUANTILE" and len(parts) == 2:
        if not parts[1].is_number:
            return filled("PERCENTILE(:0, 100 * :1)", *parts)
        percent = exp.Literal.number(f"{100 * float(parts[1].to_py()):.12g}")
        return filled(
            "MEDIAN(:0)" if percent.name == "50" else "PERCENTILE(:0, :1)", parts[0], percent
        )
    if name in ("AT_LARGEST", "AT_SMALLEST") and select:
        extreme = meaning(call("MAX" if name == "AT_LARGEST" else "MIN", parts[1].copy()))
        extremes = {meaning(e) for e in select.walk() if name_of(e) in ("MIN", "MAX")}
        return parts[0] if extremes == {extreme} else None
    if (
        name == "MIN"
        and len(parts) == 1
        and select
        and not isinstance(node.parent, exp.Window | exp.Filter)
    ):
        return parts[0] if meaning(parts[0]) in map(meaning, keys_of(select)) else None
    if name == "INTERVAL_OF" and isinstance(node.parent, COMPARISONS):
        return (
            parts[0] if type_of(node.parent.this) == DURATION and node.arg_key != "this" else None
        )
    if name == "NULLIF" and parts[-1].name == "0" and type_of(parts[0]) in MOMENTS:
        return parts[0]
    if name == "LOWER" and isinstance(node.parent, exp.Like):
        return parts[0]
    if name == "ROUND" and len(parts) == 2 and parts[1].name == "0":
        return call(name, parts[0])
    return None


def tidy(tree: exp.Expr, dialect: Dialect) -> None:
    for node in from_leaves(tree):
        own: Optional[exp.Expr] = None
        if name := name_of(node):
            own = _of_call(name, node, dialect)
        elif isinstance(node, exp.Cast) and _is_needless(node):
            own = node.this
        elif isinstance(node, exp.Alias) and node.this.key == "column":
            own = node.this if node.this.name == node.alias else None
        elif isinstance(node, exp.Div) and (
            divisor := matched(pattern("NULLIF(:0, 0)"), node.right)
        ):
            node.set("expression", divisor[0])
        elif isinstance(node, exp.Group):
            node.set("expressions", list({meaning(e): e for e in node.expressions}.values()))
        if own is not None:
            node.replace(own)
