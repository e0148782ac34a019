"""Tells from a sample of a column's cells what it holds, and in which stored form."""

import re
from collections import Counter
from collections.abc import Collection
from typing import Any, Optional

from my_library.sql.schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME, name_words

UNIX, UNIX_MILLISECONDS, PACKED = "%s", "%Q", "%Y%m%d"
# Where day and month can't be told apart.
EITHER = "%?"

_BY_DECLARATION = {FLAG: "BOOL", TIME: "TIME", DATE: "DATE", NUMBER: "INT|REAL|FLOA|DOUB|NUM|DEC"}
_BLANKS = {"", "null", "none", "n/a", "na", "nan", "-", "unknown", "?"}
_TRUTHS = [("n", "y"), ("no", "yes"), ("f", "t"), ("false", "true"), ("0", "1")]
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_CLOCK = r"(?P<time>[ T]\d\d?:\d\d.*)?"
_DATES = {
    "": r"\d{4}-\d\d-\d\d",
    "%Y|%m|%d": r"\d{4}(?P<gap>[-/.])\d\d?(?P=gap)\d\d?",
    f"{EITHER}|{EITHER}|%Y": r"(?P<a>\d\d?)(?P<gap>[-/.])(?P<b>\d\d?)(?P=gap)\d{4}",
    f"{EITHER}|{EITHER}|%y": r"(?P<a>\d\d?)(?P<gap>/)(?P<b>\d\d?)/\d\d",
    "%d|%b|%Y": rf"\d\d?(?P<gap>[- ]){_MONTH}(?P=gap)\d{{4}}",
    "%d|%b|%y": rf"\d\d?(?P<gap>-){_MONTH}-\d\d",
    "%b|%d,|%Y": rf"{_MONTH}(?P<gap> )\d\d?, \d{{4}}",
}
_DATE_PATTERNS = {form: re.compile(pattern + _CLOCK, re.I) for form, pattern in _DATES.items()}
NUMERAL = re.compile(r"\s*[-+]?[$€£¥]? ?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?(?<=\d) ?[%€]?\s*")
_IS_ABOUT_TIME = re.compile(r"\b(date|day|time|timestamp|ts|dt|at|on|epoch|unix|ms|when)\b|ed$")


def _date_form(cells: Collection[str]) -> Optional[tuple[str, str]]:
    first = next(iter(cells)).strip()
    for form, pattern in _DATE_PATTERNS.items():
        if not pattern.fullmatch(first):
            continue
        found = [match.groupdict() for cell in cells if (match := pattern.fullmatch(cell.strip()))]
        if len(found) < len(cells) or len({each.get("gap") for each in found}) > 1:
            continue
        if EITHER in form:
            firsts, seconds = (any(int(each[part]) > 12 for each in found) for part in "ab")
            if firsts and seconds:
                return None
            if firsts or seconds:
                form = ("%d|%m" if firsts else "%m|%d") + form[-3:]
        kind = TIME if any(each["time"] for each in found) else DATE
        return kind, form.replace("|", found[0].get("gap", ""))
    return None


def _clock_form(name: str, declared: str, numbers: Collection[float]) -> Optional[str]:
    if not (_IS_ABOUT_TIME.search(name_words(name)) or re.search("DATE|TIME", declared)):
        return None
    low, high = min(numbers), max(numbers)
    if low >= 19000101 and high <= 21001231:
        return PACKED if all(n // 100 % 100 < 13 and 0 < n % 100 < 32 for n in numbers) else None
    forms = {UNIX: 1, UNIX_MILLISECONDS: 1000}
    return next(
        (form for form, size in forms.items() if 1e8 < low / size <= high / size < 5e9), None
    )


def kind_of(name: str, declared: str, values: Collection[Any]) -> tuple[str, str]:
    """The kind, and the form of its dates."""
    declared = declared.upper()
    texts = [v for v in values if isinstance(v, str) and v.strip().lower() not in _BLANKS]
    numbers = [v for v in values if not isinstance(v, str)]
    if not texts and not numbers:
        return next(
            (k for k, each in _BY_DECLARATION.items() if re.search(each, declared)), TEXT
        ), ""
    if not texts:
        if form := _clock_form(name, declared, numbers):
            return DATE if form == PACKED else TIME, form
        return FLAG if set(numbers) <= {0, 1} else NUMBER, ""
    if not numbers and (dated := _date_form(texts)):
        return dated
    numerals = sum(bool(NUMERAL.fullmatch(text)) for text in texts) + len(numbers)
    return DIGITS if numerals > (len(texts) + len(numbers)) / 2 else TEXT, ""


def truth_of(kind: str, values: Counter[Any]) -> tuple[str, ...]:
    if kind == FLAG:
        return "0", "1"
    spellings = {v.strip().lower(): v for v in reversed(values) if isinstance(v, str) and v.strip()}
    for pair in _TRUTHS if len(spellings) == 2 else ():
        if spellings.keys() == set(pair):
            return tuple(f"'{spellings[each]}'" for each in pair)
    return ()
