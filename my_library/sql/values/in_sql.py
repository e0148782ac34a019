"""SQL that reads a column of text as `columns` has read its cells. It has `{}` for the column.

A formula covers the column's usual forms, and any cell that it would misread is listed by itself.
The dialect is SQLite's, with NUMBER_IN and DATE_IN for the other engines.
"""

import math
import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Optional

from my_library.sql.values import dates
from my_library.sql.values.columns import Dates, Numbers

_MOST_LISTED = 60
_MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec"
_GAPS = " '’\xa0\u202f\u2009"
_CLOCK = re.compile(r"\d+:\d\d(:\d\d)?")
_ISO = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d:\d\d.*)?")
IF_ISO = "CASE WHEN SUBSTR({}, 5, 1) = '-' THEN {} END"


def _string(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _with_listed(formula: str, listed: Mapping[str, str]) -> Optional[str]:
    """Nothing, if there are too many."""
    if len(listed) > _MOST_LISTED or any(re.search("[{}‹›\0]", cell) for cell in listed):
        return None
    cases = " ".join(f"WHEN {_string(cell)} THEN {value}" for cell, value in sorted(listed.items()))
    return f"CASE {{}} {cases} ELSE {formula} END" if listed else formula


def _number(text: str, is_sqlite: bool, is_guarded: bool = True) -> str:
    cast = f"CAST({text} AS NUMERIC)"
    # SQLite reads as much of a text as is a number, and finds them equal only if that is all of it.
    guarded = f"CASE WHEN {cast} = {text} THEN {cast} END" if is_guarded else cast
    return guarded if is_sqlite else f"NUMBER_IN({text})"


def _of_clocks(found: Numbers, is_sqlite: bool) -> str:
    first, second, third = (
        _number(f"SUBSTR({{}}, {place})", is_sqlite, False)
        for place in ("1, INSTR({}, ':') - 1", "INSTR({}, ':') + 1, 2", "INSTR({}, ':') + 4")
    )
    cases = []
    for colons, size in ((2, f" + {third} / 3600.0"), (1, "")):
        alike = (c for c, v in found.values.items() if v and c.count(":") == colons)
        if cell := next(filter(_CLOCK.fullmatch, alike), None):
            plain = sum(int(part) / 60**place for place, part in enumerate(cell.split(":")))
            value = f"({first} + {second} / 60.0{size}) * {found.values[cell] / plain:.12g}"
            cases.append(f"WHEN {{}} LIKE '{'%:' * colons}%' THEN {value.removesuffix(' * 1')}")
    return " ".join(cases)


def of_numbers(
    found: Numbers, cells: Collection[str], is_sqlite: bool, are_all: bool
) -> Optional[str]:
    """`cells` are those that it was found from. Nothing, if their forms are too many."""
    drops_minus = any("-" in dress.after for dress in found.factors)
    signs: dict[tuple[str, ...], float] = {}  # each form's words and signs, with its factor
    for dress, factor in found.factors.items():
        parts = re.findall(
            r"[^-\s]+" + ("|-" if drops_minus else ""), f"{dress.before} {dress.after}"
        )
        signs[tuple(parts)] = -factor if "-" in dress.before and not drops_minus else factor
    used = set("".join(found.values))
    thousands = "," if found.decimal == "." else "."
    changes = [("−", "-")] if "−" in used else []
    dropped = {part for parts in signs for part in parts} | (used & set(_GAPS + thousands))
    changes += [
        (part, "") for part in sorted(dropped - {found.decimal}, key=lambda p: (-len(p), p))
    ]
    changes += [(",", ".")] if found.decimal == "," else []
    tests = sorted(signs.items(), key=lambda each: (-len("".join(each[0])), each[0]))
    while tests and tests[-1][1] == 1:
        tests.pop()
    clocks = _of_clocks(found, is_sqlite)

    def as_sql_reads(cell: str) -> Optional[float]:
        if clocks and _CLOCK.fullmatch(cell):
            return found.values.get(cell)
        factor = next((f for parts, f in tests if all(part in cell for part in parts)), 1)
        for old, new in changes:
            cell = cell.replace(old, new)
        is_number = re.fullmatch(r" *[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)? *", cell)
        return float(cell) * factor if is_number else None

    listed, is_clean = {}, are_all
    for cell in cells:
        read, right = as_sql_reads(cell), found.values.get(cell)
        is_clean &= read is not None
        if right is None and (read is not None or (clocks and ":" in cell)):
            listed[cell] = "NULL"
        elif right is not None and (read is None or not math.isclose(read, right)):
            listed[cell] = f"{right:.15g}"
    text = "{}"
    for old, new in changes:
        text = f"REPLACE({text}, {_string(old)}, {_string(new)})"
    formula = _number(text, is_sqlite, not is_clean)
    if tests:
        cases = (
            f"WHEN {' AND '.join(f'INSTR({{}}, {_string(p)}) > 0' for p in parts) or '1 = 1'} "
            f"THEN {factor:.15g}"
            for parts, factor in tests
        )
        formula = f"({formula} * CASE {' '.join(cases)} ELSE 1 END)"
    return _with_listed(f"CASE {clocks} ELSE {formula} END" if clocks else formula, listed)


def of_counted(form: str, is_sqlite: bool, cell: str = "{}") -> str:
    """Of a number that stands for a date."""
    if form == dates.SERIAL:
        seconds = f"CAST(ROUND(({cell} - 25569) * 86400.0) AS BIGINT)"
        return of_counted(dates.UNIX, is_sqlite, seconds)
    if not is_sqlite:
        return f"DATE_IN({cell}, '{form}')"
    if form == dates.PACKED:
        return f"DATE(PRINTF('%04d-%02d-%02d', {cell} / 10000, {cell} / 100 % 100, {cell} % 100))"
    return f"DATETIME({cell}{'' if form == dates.UNIX else ' / 1000'}, 'unixepoch')"


def _day(pattern: str, latest_year: int, is_sqlite: bool, is_guarded: bool) -> str:
    if not is_sqlite:
        day = f"DATE_IN({{}}, '{pattern}')"
        if "%y" not in pattern or latest_year >= 2068:
            return day
        is_late = f"{day} >= '{latest_year + 1}-01-01'"
        return f"CASE WHEN {is_late} THEN DATE({day}, '-100 years') ELSE {day} END"
    gap, rest, parts = pattern[2], "TRIM({})", {}
    for letter in re.findall("%(.)", pattern):
        parts[letter] = f"CAST({rest} AS INTEGER)"
        if letter == "b":
            parts["m"] = f"(INSTR('{_MONTHS}', LOWER(SUBSTR({rest}, 1, 3))) + 2) / 3"
        rest = f"SUBSTR({rest}, INSTR({rest}, '{gap}') + 1)"
    year = parts.get("Y") or f"({parts['y']} + {99 - latest_year % 100}) % 100 + {latest_year - 99}"
    day = f"DATE(PRINTF('%04d-%02d-%02d', {year}, {parts['m']}, {parts['d']}))"
    # A year of two digits is followed by no third.
    shape = re.sub("%[dmb]", "*", pattern).replace("%Y", "[0-9]" * 4).replace("%y", "[0-9]" * 2)
    shape += "[^0-9]*" if pattern[-1] == "y" else "*"
    return f"CASE WHEN TRIM({{}}) || ' ' GLOB '{shape}' THEN {day} END" if is_guarded else day


def _with_time(day: str, has_halves: bool, is_sqlite: bool) -> str:
    colon = "INSTR({}, ':')"
    digits = f"LTRIM(SUBSTR({{}}, {colon} - 2, 2), 'T')"
    hour = f"CAST({_number(digits, is_sqlite, False)} AS INTEGER)"
    if has_halves:
        noon = "WHEN {} LIKE '%:%p%m%' THEN :h % 12 + 12 WHEN {} LIKE '%:%a%m%' THEN :h % 12"
        hour = f"CASE {noon} ELSE :h END".replace(":h", hour)
    rest = f"SUBSTR({{}}, {colon}, CASE WHEN {{}} LIKE '%:__:%' THEN 6 ELSE 3 END)"
    clock = f"' ' || SUBSTR(CAST(100 + {hour} AS TEXT), 2, 2) || {rest}"
    day = day if is_sqlite else f"STRFTIME('%Y-%m-%d', {day})"
    return f"DATETIME({day} || CASE WHEN {colon} > 0 THEN {clock} ELSE '' END)"


def of_dates(
    found: Dates, cells: Collection[str], latest_year: int, is_sqlite: bool, are_all: bool
) -> Optional[str]:
    """In ISO's form. Nothing, if the forms of the cells are too many."""
    is_clean = are_all and len(found.values) == len(cells)
    listed = {c: "NULL" for c in cells if c not in found.values and re.search(r"\d", c)}
    if all(map(_ISO.fullmatch, found.values)):
        listed = {c: "NULL" for c in cells if c not in found.values and c[4:5] == "-"}
        return "{}" if is_clean else _with_listed(IF_ISO, listed)
    has_times = any(":" in cell for cell in found.values)
    counts = Counter(found.patterns.values())
    # A cell whose day and month are the other way round is listed.
    for pattern, count in counts.most_common():
        swapped = re.sub("%[dm]", lambda m: "%m" if m[0] == "%d" else "%d", pattern)
        if swapped != pattern and counts[swapped] >= count:
            del counts[pattern]
    # A year of four digits is tried first, since its start would pass for one of two.
    patterns = sorted(
        filter(None, counts),
        key=lambda p: (p in dates.COUNTED, "%y" in p, p != dates.ISO, -counts[p]),
    )
    days = []
    for pattern in patterns:
        if pattern in dates.COUNTED:
            number = _number("{}", is_sqlite)
            bounds = {dates.SERIAL: "10000 AND 70000", dates.PACKED: "19000101 AND 20991231"}
            whole = f"CAST({number} AS BIGINT)" if pattern != dates.SERIAL else number
            day = of_counted(pattern, is_sqlite, whole)
            day = day if pattern in (dates.UNIX, dates.UNIX_MILLISECONDS) else f"DATE({day})"
            days.append(
                f"CASE WHEN {number} BETWEEN {bounds[pattern]} THEN {day} END"
                if pattern in bounds
                else day
            )
        else:
            days.append(_day(pattern, latest_year, is_sqlite, not is_clean or len(counts) > 1))
    formula = f"COALESCE({', '.join(days)})" if days[1:] else days[0] if days else "NULL"
    if has_times:
        has_halves = any(re.search(r"(?i):.*[ap]\.?m", cell) for cell in found.values)
        formula = _with_time(formula, has_halves, is_sqlite)
    for cell in (
        cell
        for cell, pattern in found.patterns.items()
        if not pattern or pattern not in counts or cell[0] == "'"
    ):
        moment = found.values[cell]
        listed[cell] = f"DATETIME('{moment}')" if has_times else f"DATE('{moment.date()}')"
    return _with_listed(formula, listed)
