"""Finds dates and stretches of time as people write them."""

import datetime
import re
from collections.abc import Iterator
from typing import NamedTuple, Optional

import babel
from dateutil.relativedelta import relativedelta

YEAR = r"(?:1[5-9]|2[01])\d\d"
_MONTHS_IN = {"month": 1, "quarter": 3, "half": 6, "year": 12}
_UNIT = "day|week|month|quarter|year"
_ORDINALS = ["first|1st", "second|2nd", "third|3rd", "fourth|4th"]
_COUNTS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
# What stands between the ends of a range, whose first may lack its year.
_UP_TO = r" ?(?:and|to|through|until|till|or|[-–,]) ?"


class Period(NamedTuple):
    start: str
    end: str  # the first day after it

    @classmethod
    def of(cls, text: str) -> Optional["Period"]:
        """A year, a month or a day in ISO's form, or `start/end`."""
        if re.fullmatch(r"\d{4}-\d\d-\d\d/\d{4}-\d\d-\d\d", text):
            return cls(*text.split("/"))
        if not re.fullmatch(r"\d{4}(-\d\d){0,2}", text):
            return None
        try:
            start = datetime.date.fromisoformat((text + "-01-01")[:10])
            end = start + datetime.timedelta({4: 366, 7: 31, 10: 1}[len(text)])
        except (ValueError, OverflowError):
            return None
        return cls(str(start), str(end if len(text) == 10 else end.replace(day=1)))

    @property
    def last(self) -> str:
        return str(datetime.date.fromisoformat(self.end) - datetime.timedelta(1))

    @property
    def years(self) -> tuple[int, int]:
        """The first year that it touches, and the one after the last."""
        return int(self.start[:4]), int(self.last[:4]) + 1

    @property
    def is_in_years(self) -> bool:
        """Whether a column of whole years can stand for it, as for "the last 5 years"."""
        return self.start[4:] == self.end[4:] and self.start < self.end or self.start < "0002"


def any_year(text: Optional[str]) -> Optional[str]:
    """The two digits of a month that has no year, which ISO writes as `--06`."""
    return text[2:] if text and text.startswith("--") else None


def _between(start: datetime.date, end: datetime.date) -> str:
    """In the shortest form that `Period.of` reads."""
    forms = (str(start)[:size] for size in (4, 7, 10))
    return next((f for f in forms if Period.of(f) == (str(start), str(end))), f"{start}/{end}")


def _step(unit: str, count: int) -> relativedelta:
    if unit in _MONTHS_IN:
        return relativedelta(months=_MONTHS_IN[unit] * count)
    return relativedelta(days=(7 if unit == "week" else 1) * count)


def _moved(day: datetime.date, unit: str, count: int) -> datetime.date:
    """No further than the calendar goes."""
    try:
        return day + _step(unit, count)
    except (ValueError, OverflowError):
        return datetime.date.max if count > 0 else datetime.date.min


def _start_of(unit: str, day: datetime.date) -> datetime.date:
    if unit in _MONTHS_IN:
        return day.replace(month=day.month - (day.month - 1) % _MONTHS_IN[unit], day=1)
    return day - datetime.timedelta(day.weekday() if unit == "week" else 0)


def is_day_first(locale: babel.Locale) -> bool:
    pattern = locale.date_formats["short"].pattern
    return pattern.index("d") < pattern.index("M")


class Periods:
    """Months are read in the locale's language, and the other words in English."""

    def __init__(self, locale: babel.Locale, today: Optional[datetime.date]) -> None:
        self._is_day_first, self._today = is_day_first(locale), today
        self._months = {"sept": 9} | {
            name.lower().rstrip("."): number
            for names in locale.months.values()
            for width in ("wide", "abbreviated")
            for number, name in names[width].items()
        }
        month = "(?P<month>{})\\.?".format("|".join(sorted(self._months, key=len, reverse=True)))
        day, year = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?", f"(?P<year>{YEAR})"
        gap, relative = r"(?:(?:,| of| de| in)? |[-/])", "(?P<when>this|last|next) year"
        of_year = f"(?:{gap}(?:{year}|{relative}))"
        count = rf"\d{{1,3}}(?:,\d{{3}}){{1,2}}|\d{{1,9}}|{'|'.join(_COUNTS)}|an?"
        counted = rf"(?P<count>{count}) (?P<unit>{_UNIT})s?"
        # Where several match, the earlier is preferred.
        patterns = [
            rf"{year}[-/.](?P<a>\d\d?)[-/.](?P<day>\d\d?)",
            rf"(?P<a>\d\d?)[-/.](?P<b>\d\d?)[-/.]{year}",
            rf"{year}[-/](?P<a>\d\d)",
            rf"(?P<a>\d\d?)[-/]{year}",
            rf"{day}{gap}{month}{of_year}",
            rf"{month} {day}{of_year}",
            rf"{month}{of_year}",
            rf"(?P<size>[QH])(?P<part>[1-4])(?:{of_year}|{gap}?(?P<full>{YEAR}))?",
            rf"{year}[- ]?(?P<size>[QH])(?P<part>[1-4])",
            rf"(?P<nth>{'|'.join(_ORDINALS)}|last|final) (?P<size>quarter|half){of_year}",
            rf"(?P<nth>{'|'.join(_ORDINALS)}) (?P<size>quarter)",
            r"(?P<decade>(?:1[5-9]|20)\d0)['’]?s",
            rf"(?P<within>last|past|previous|next|coming) {counted}",
            rf"(?:(?<=[nrg] the )(?P<within>last|past|next)|(?P<past>past)) (?P<unit>{_UNIT})"
            r"(?! of)",
            rf"{counted} ago",
            rf"(?!(?<=the )last)(?P<when>this|current|last|previous|next) (?P<unit>{_UNIT})(?! of)",
            rf"(?P<unit>{_UNIT})[- ]to[- ]date|(?P<short>[ymq])td",
            r"(?P<named>today|yesterday|tomorrow)",
            rf"(?:(?P<when>this|last) )?(?:{day}{gap})?{month}"
            r"(?: (?P<later>\d\d?)(?:st|nd|rd|th)?)?",
        ]
        self._patterns = [re.compile(rf"(?<![\w./])(?:{p})(?!\w|[-/]\d)", re.I) for p in patterns]

    def _relative(self, parts: dict[str, str], today: datetime.date) -> Optional[str]:
        unit = parts.get("unit") or {"y": "year", "q": "quarter", "m": "month"}.get(
            parts.get("short", ""), "day"
        )
        count = parts.get("count", "a").replace(",", "")
        size = (
            int(count) if count.isdigit() else _COUNTS.index(count) + 1 if count in _COUNTS else 1
        )
        tomorrow = today + datetime.timedelta(1)
        if within := parts.get("within") or parts.get("past"):
            # Today is one of the days.
            if within in ("next", "coming"):
                return _between(today, max(_moved(today, unit, size), tomorrow))
            return _between(min(_moved(tomorrow, unit, -size), today), tomorrow)
        if not parts.keys() & {"when", "named", "count"}:
            return _between(_start_of(unit, today), tomorrow)
        word = parts.get("when") or parts.get("named")
        shift = (
            1
            if word in ("next", "tomorrow")
            else 0
            if word in ("this", "current", "today")
            else -size
        )
        start = _moved(_start_of(unit, today), unit, shift)
        return None if start == datetime.date.min else _between(start, _moved(start, unit, 1))

    def _date(self, parts: dict[str, str], later_year: Optional[str]) -> Optional[str]:
        today = self._today or datetime.date.today()
        if parts.keys() & {"unit", "short", "named"}:
            return self._relative(parts, today)
        if "decade" in parts:
            return f"{parts['decade']}-01-01/{int(parts['decade']) + 10}-01-01"
        year = parts.get("year") or parts.get("full") or later_year
        month, day = (
            self._months.get(parts.get("month", "")),
            parts.get("day") or parts.get("later"),
        )
        if when := parts.get("when"):
            has_passed = month is not None and month < today.month and not parts.get("of_year")
            year = str(today.year + {"last": 0 if has_passed else -1, "next": 1}.get(when, 0))
        if size := parts.get("size"):
            unit = "quarter" if size[0] == "q" else "half"
            nth = (i + 1 for i, each in enumerate(_ORDINALS) if parts.get("nth") in each.split("|"))
            part = int(parts.get("part") or next(nth, 12 // _MONTHS_IN[unit]))
            start = datetime.date(int(year or today.year), 1, 1) + _step(unit, part - 1)
            return _between(start, start + _step(unit, 1))
        if "b" in parts:
            a, b = int(parts["a"]), int(parts["b"])
            month, day = (b, str(a)) if a > 12 or (self._is_day_first and b <= 12) else (a, str(b))
        month = month or int(parts["a"])
        if year is None and day is None:
            return f"--{month:02}"
        iso = f"{year or today.year}-{month:02}" + (f"-{int(day):02}" if day else "")
        return iso if Period.of(iso) else None

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Each one's start, end and date. Of those that overlap, the better comes first."""
        dated: dict[int, str] = {}  # by where they start
        for pattern in self._patterns:
            for match in reversed(list(pattern.finditer(text))):
                parts = {name: part.lower() for name, part in match.groupdict().items() if part}
                parts |= {"of_year": "yes"} if match[0].lower().endswith("year") else {}
                joined = re.compile(_UP_TO, re.I).match(text, match.end())
                later = dated.get(joined.end()) if joined else None
                if parts.keys() <= {"month"} and not later and not _is_a_month(text, match):
                    continue
                if date := self._date(parts, later and later[:4]):
                    dated |= {} if any_year(date) else {match.start(): date}
                    yield *match.span(), date


def _is_a_month(text: str, match: re.Match[str]) -> bool:
    """Short names, such as "may" and "mar", are other words too."""
    before = re.search(r"\b(in|during|of|for|since|from|and|to)\s$", text[: match.start()], re.I)
    return len(match[0]) > 5 or bool(before) or (match.start() > 0 and match[0].istitle())
