"""Tells from a sample of a column's cells what it holds, and in which stored form."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any, Optional

from my_library.sql.schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME
from my_library.sql.values import columns, dates, names, numerals
from my_library.sql.values.dates import EITHER, PACKED, UNIX, UNIX_MILLISECONDS
from my_library.sql.values.remarks import ColumnSettings

_BY_DECLARATION = {FLAG: "BOOL", TIME: "TIME", DATE: "DATE", NUMBER: "INT|REAL|FLOA|DOUB|NUM|DEC"}
_TRUTHS = [("n", "y"), ("no", "yes"), ("f", "t"), ("false", "true"), ("0", "1")]
_ISO = re.compile(r"\d{4}-\d\d-\d\d([ T]\d\d?:\d\d.*)?")
NUMERAL = re.compile(r"\s*[-+]?[$€£¥]? ?(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?(?<=\d) ?[%€]?\s*")
_LONG_SPAN = re.compile(r"(2[4-9]|[3-9]\d|\d{3,}):\d\d:\d\d")
_CELLS_TRIED = 100
_UNSAID = ColumnSettings()


def _are_mostly(texts: list[str], test: Callable[[str], object], others: int = 0) -> bool:
    """`others` pass without being tried."""
    tried = texts[:: len(texts) // _CELLS_TRIED + 1]
    passing = sum(1 for each in tried if test(each)) * len(texts) / len(tried)
    return passing + others > (len(texts) + others) / 2


def _date_form(name: str, texts: list[str], settings: ColumnSettings) -> tuple[str, str]:
    """That of most of its cells."""
    if all(map(_ISO.fullmatch, texts)):
        return TIME if max(map(len, texts)) > 10 else DATE, ""
    found = columns.dates_in(name, dict.fromkeys(texts, 1), settings, columns.Habits())
    form = next(iter(Counter(found.patterns.values()).most_common(1)), [""])[0]
    if found.is_guess:
        form = re.sub(r"^%[dm](.)%[dm]", rf"{EITHER}\1{EITHER}", form)
    return TIME if any(":" in each for each in found.values) else DATE, form or dates.ISO


def _counted_form(name: str, declared: str, numbers: Collection[float]) -> Optional[str]:
    is_sure = names.is_about_time(name) or re.search("DATE|TIME", declared)
    if not (is_sure or names.may_be_an_event(name)):
        return None
    low, high = min(numbers), max(numbers)
    if low >= 19000101 and high <= 21001231:
        return PACKED if all(n // 100 % 100 < 13 and 0 < n % 100 < 32 for n in numbers) else None
    # Money may be as large, so a weak name needs this century, and times that aren't round.
    if not is_sure and all(n % 100_000 == 0 for n in numbers):
        return None
    first, last = (1e8, 5e9) if is_sure else (9.46e8, 2.2e9)
    forms = {UNIX: 1, UNIX_MILLISECONDS: 1000}
    return next((f for f, size in forms.items() if first < low / size <= high / size < last), None)


def kind_of(
    name: str, declared: str, values: Collection[Any], settings: ColumnSettings = _UNSAID
) -> tuple[str, str]:
    """The kind, and the form of its dates."""
    declared = declared.upper()
    texts = [v for v in values if isinstance(v, str) and not numerals.is_blank(v)]
    numbers = [v for v in values if not isinstance(v, str)]
    if not texts and not numbers:
        return next(
            (k for k, each in _BY_DECLARATION.items() if re.search(each, declared)), TEXT
        ), ""
    if settings.type == "text":
        return TEXT if texts else NUMBER, ""
    if settings.type == "number":
        return DIGITS if texts else NUMBER, ""
    is_native = declared in ("DATE", "TIMESTAMP") and not numbers
    if settings.form in dates.COUNTED and not is_native:
        return DATE if settings.form in (PACKED, dates.SERIAL) else TIME, settings.form
    if not texts:
        if form := _counted_form(name, declared or settings.type.upper(), numbers):
            return DATE if form == PACKED else TIME, form
        return FLAG if set(numbers) <= {0, 1} else NUMBER, ""

    def is_a_day(cell: str) -> bool:
        # A month alone, such as "May 2020", is more often a name for something.
        return dates.written(cell) is not None and len(re.findall(r"\d+", cell)) > 1

    are_dates = len(texts) >= len(numbers) and not names.is_version(name)
    if settings.type == "date" or (are_dates and _are_mostly(texts, is_a_day)):
        return _date_form(name, texts, settings)
    # 9:30 is a time of day, unless the name or a cell such as 26:00:00 says otherwise.
    is_timed = names.is_length_of_time(name) or any(map(_LONG_SPAN.fullmatch, texts))
    test = numerals.is_numeric if is_timed else numerals.numeral
    return DIGITS if _are_mostly(texts, test, len(numbers)) else TEXT, ""


def truth_of(kind: str, values: Counter[Any]) -> tuple[str, ...]:
    if kind == FLAG:
        return "0", "1"
    spellings = {v.strip().lower(): v for v in reversed(values) if isinstance(v, str) and v.strip()}
    for pair in _TRUTHS if len(spellings) == 2 else ():
        if spellings.keys() == set(pair):
            return tuple(f"'{spellings[each]}'" for each in pair)
    return ()
