"""SQLite's date functions, and `DATE_IN(cell, pattern)`, which gives NULL for what is no date."""

import re
from collections.abc import Mapping
from typing import Optional

from sqlglot import exp

from my_library.errors import InputError
from my_library.sql.engines.catalog import CLOCK, DATE, INSTANT
from my_library.sql.engines.translation.nodes import call, filled, name_of
from my_library.sql.engines.translation.types import ISO_DAY, MOMENTS, TEXTS, type_of

UNITS = ("year", "month", "day", "hour", "minute", "second")
PARTS = {"%Y": "YEAR_OF", "%m": "MONTH_OF", "%d": "DAY_OF", "%H": "HOUR_OF", "%M": "MINUTE_OF"}
PARTS |= {"%w": "WEEKDAY_OF", "%s": "SECONDS_OF"}
# As STRFTIME counts weeks: from the year's first Monday.
_WEEK = "SUBSTR(AS_TEXT(100 + WHOLE_QUOTIENT({} + 6 - (WEEKDAY_OF(:0) + 6) % 7, 7)), 2)"
_SPELT_OUT = {
    "%w": "AS_TEXT(WEEKDAY_OF(:0))",
    "%s": "AS_TEXT(SECONDS_OF(:0))",
    "%W": _WEEK.format("AS_WHOLE(STRFTIME('%j', :0))"),
}
_SECONDS_SINCE_1970 = {"%s": ":0", "%Q": ":0 / 1000.0"}
_SHAPES = {"%Y": "([0-9]{4})", "%y": "([0-9]{2})", "%m": "([01]?[0-9])", "%d": "([0-3]?[0-9])"}
_SHAPES |= {"%b": "([A-Za-z]{3})[A-Za-z]*", ".": "[.]"}
_SHAPE_ENDS = "^ *", "([^0-9].*)?$"


def _moment(value: exp.Expr) -> exp.Expr:
    kind = type_of(value)
    if value.is_string and value.name.lower() == "now":
        return call("NOW")
    if value.is_string:
        return call("AS_TIMESTAMP", value if ISO_DAY.match(value.name) else exp.Null())
    if kind == CLOCK:
        return filled("AS_TIMESTAMP('2000-01-01 ' || AS_TEXT(:0))", value)
    if kind in MOMENTS:
        return value
    return call("MOMENT_IN" if kind in TEXTS else "AS_TIMESTAMP", value)


def _step(change: exp.Expr) -> Optional[tuple[exp.Expr, str]]:
    """So many of a unit, from `'-6 days'` or from `'-' || n || ' days'`."""
    pieces = list(change.flatten()) if isinstance(change, exp.DPipe) else [change]
    shape = "".join(each.name if each.is_string else "?" for each in pieces).lower().strip()
    if not (step := re.fullmatch(rf"([-+]?)(\d+|\?) +({'|'.join(UNITS)})s?", shape)):
        return None
    amount = next((each for each in pieces if not each.is_string), None)
    if amount is None:
        return exp.Literal.number(int(step[1] + step[2])), step[3]
    amount = amount.expressions[0] if name_of(amount) == "AS_TEXT" else amount
    return exp.Neg(this=amount) if step[1] == "-" else amount, step[3]


def _later(moment: exp.Expr, amount: exp.Expr, unit: str, keeps_month: bool) -> exp.Expr:
    """To SQLite, a month after 31 January is in March. The others stop at February's end."""
    count = int(amount.to_py()) if amount.is_int else None
    is_first = name_of(moment) in ("START_OF_YEAR", "START_OF_MONTH") or moment.meta.get("is_first")
    is_whole_cycle = unit == "year" and count is not None and count % 4 == 0
    if unit in ("year", "month") and not (is_first or keeps_month or is_whole_cycle):
        return call(f"{unit.upper()}S_ON", moment, amount)
    if count is None:
        later = call(f"{unit.upper()}S_LATER", moment, amount)
    else:
        span = exp.Interval(this=exp.Literal.string(abs(count)), unit=exp.var(unit.upper()))
        later = (exp.Sub if count < 0 else exp.Add)(this=moment, expression=span)
    later.meta["is_first"] = bool(is_first) and unit in ("year", "month")
    return later


def _changed(function: str, value: exp.Expr, *changes: exp.Expr) -> exp.Expr:
    words = [each.name.lower().strip() if each.is_string else "" for each in changes]
    moment = call("FROM_SECONDS", value) if words[:1] == ["unixepoch"] else _moment(value)
    if type_of(moment) == DATE and function == "DATETIME":
        moment = call("AS_TIMESTAMP", moment)
    if function == "DATE" and words[-1:] == ["start of day"]:
        words.pop()
    if function == "DATE" and words[-2:] == ["weekday 0", "-6 days"]:
        words[-2:] = ["start of week"]
    for place, word in enumerate(words):
        if unit := re.fullmatch(r"start of (year|month|week|day)", word):
            moment = call(f"START_OF_{unit[1].upper()}", moment)
        elif day := re.fullmatch(r"weekday ([0-6])", word):
            moment = filled("DAYS_LATER(:0, (:1 - WEEKDAY_OF(:0)) % 7)", moment, int(day[1]) + 7)
        elif step := _step(changes[place]):
            moment = _later(moment, *step, keeps_month=words[place + 1 : place + 2] == ["floor"])
        elif word not in ("localtime", "floor", "unixepoch"):
            raise InputError(f"the date modifier {changes[place].sql()} is only SQLite's")
    return moment


def _date_in(cell: exp.Expr, form: str, letters: Mapping[str, str]) -> exp.Expr:
    if form in _SECONDS_SINCE_1970:
        return call("FROM_SECONDS", filled(_SECONDS_SINCE_1970[form], cell))
    shape = re.sub(r"%.|\.", lambda letter: _SHAPES[letter[0]], form).join(_SHAPE_ENDS)
    order = "-".join(letters[each] for each in re.findall("%.", form))
    return call("DAY_IN", cell if type_of(cell) in TEXTS else call("AS_TEXT", cell), shape, order)


def form_of(shape: str) -> str:
    """The pattern from which `DATE_IN` made this regular expression."""
    for letter, part in _SHAPES.items():
        shape = shape.replace(part, letter)
    return shape.removeprefix(_SHAPE_ENDS[0]).removesuffix(_SHAPE_ENDS[1])


def of_call(node: exp.Expr, letters: Mapping[str, str]) -> Optional[exp.Expr]:
    """STRFTIME stays for now, since it may be taken as a number."""
    name, parts = name_of(node), node.expressions or [exp.Literal.string("now")]
    if isinstance(node, exp.CurrentDate | exp.CurrentTimestamp):
        return call("TODAY" if isinstance(node, exp.CurrentDate) else "NOW")
    if name == "DATE_IN":
        return _date_in(parts[0], parts[1].name, letters)
    if name == "STRFTIME" and parts[0].is_string:
        return call(name, parts[0], _changed(name, *(parts[1:] or [exp.Literal.string("now")])))
    if name not in ("DATE", "DATETIME", "TIME", "JULIANDAY", "UNIXEPOCH"):
        return None
    moment = _changed(name, *parts)
    if name != "DATE":
        forms = {
            "DATETIME": ":0",
            "TIME": "STRFTIME('%H:%M:%S', :0)",
            "UNIXEPOCH": "SECONDS_OF(:0)",
        }
        return filled(forms.get(name, "JULIANDAY(:0)"), moment)
    if name_of(moment) == "NOW":
        return call("TODAY")
    return moment if type_of(moment) == DATE else call("AS_DATE", moment)


def between(later: exp.Expr, earlier: exp.Expr) -> exp.Expr:
    """In days. Between two instants, a change of the clocks doesn't count."""
    are_instants = type_of(later) == type_of(earlier) == INSTANT
    return call("DAYS_ELAPSED" if are_instants else "DAYS_BETWEEN", later, earlier)


def formatted(form: str, moment: exp.Expr, letters: Mapping[str, str]) -> exp.Expr:
    """Words are joined on, since each engine has its own way to quote them in a pattern."""
    known = "|".join(letters)
    pieces = []
    for run, letter, text in re.findall(rf"((?:{known})(?:{known}|[-/:. ])*)|(%.)|([^%]+)", form):
        if letter and letter not in _SPELT_OUT and letter != "%%":
            raise InputError(f"STRFTIME's {letter} is only SQLite's")
        if run:
            own = re.sub("%.", lambda each: letters[each[0]], run)
            pieces.append(call("FORMATTED", moment.copy(), own))
        elif letter in _SPELT_OUT:
            piece = filled(_SPELT_OUT[letter], moment)
            for inner in [e for e in piece.walk() if name_of(e) == "STRFTIME"][:1]:
                inner.replace(formatted(inner.expressions[0].name, inner.expressions[1], letters))
            pieces.append(piece)
        else:
            pieces.append(exp.Literal.string(text or "%"))
    joined = pieces[0] if pieces else exp.Literal.string("")
    for piece in pieces[1:]:
        joined = exp.DPipe(this=joined, expression=piece)
    return joined
