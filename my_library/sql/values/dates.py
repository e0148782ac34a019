"""Reads a cell as a date, in each order that its day, month and year could have."""

import datetime
import functools
import re
from typing import NamedTuple, Optional

import babel

UNIX, UNIX_MILLISECONDS, PACKED, SERIAL = "%s", "%Q", "%Y%m%d", "%E"
COUNTED = (UNIX, UNIX_MILLISECONDS, PACKED, SERIAL)
ISO = "%Y-%m-%d"
# In a pattern, it stands for the day or the month, where they can't be told apart.
EITHER = "%?"

_ENGLISH = "january february march april may june july august september october november december"
_MONTHS = {n[:size]: i for i, n in enumerate(_ENGLISH.split(), 1) for size in (3, 9)} | {"sept": 9}
_OTHER_LANGUAGES = ("de", "es", "fr", "it", "nl", "pt", "ru")
_TIME = (
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d(?:[.,]\d+)?))?"
    r"(?: ?(?P<half>[ap])\.?m\.?)?"
)
_CLOCK = re.compile(
    rf"(?:T|,? +(?:at )?){_TIME}(?: ?(?:Z|[A-Z]{{3,4}})?(?:[-+]\d\d(?::?\d\d)?)?)$", re.I
)
_YEAR_LAST = re.compile(r"(\d) (\d\d:\d\d:\d\d)(?: [A-Z]{3,4}| [-+]\d{4})? (\d{4})$")  # as C writes
_TIME_ALONE = re.compile(_TIME, re.I)
_NUMBERS = re.compile(r"(\d{4}|\d\d?)([-/.] ?|年)(\d\d?)(?:\2|月)(\d{4}|\d\d?)[.日]?")
_FILLER = re.compile(
    r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|(?<=\d)(st|nd|rd|th|er)\b|\b(of|de|г)\b", re.I
)
_SERIAL = re.compile(r"[1-6]\d{4}(?:[.,]\d+)?")  # Excel's days since 1899, from 1927 to 2091
_LONGEST = 45


class Written(NamedTuple):
    """A date's parts as they stand."""

    parts: tuple[int, int, int]
    # Each order that they may have, such as "dmy". A capital is a year of four digits.
    orders: tuple[str, ...]
    shape: str  # with a ? for each part. It is empty if SQL can't take the cell apart.
    seconds: Optional[float] = None  # of the day, if it has a time
    has_name: bool = False  # for its month

    def moment(self, order: str, latest_year: int) -> Optional[datetime.datetime]:
        parts = dict(zip(order.lower(), self.parts, strict=True))
        year = parts["y"] if "Y" in order else latest_year - (latest_year - parts["y"]) % 100
        try:
            day = datetime.datetime(year, parts["m"], parts["d"])
        except ValueError:
            return None
        return day + datetime.timedelta(seconds=self.seconds) if self.seconds else day

    def pattern(self, order: str) -> str:
        """As strptime takes it."""
        letters = order.replace("m", "b") if self.has_name else order
        return self.shape.replace("?", "%{}").format(*letters)


@functools.cache
def _foreign_months() -> dict[str, int]:
    return {
        name.lower().rstrip("."): number
        for language in _OTHER_LANGUAGES
        for names in babel.Locale.parse(language).months.values()
        for width in ("wide", "abbreviated")
        for number, name in names[width].items()
    } | {"mär": 3, "mrz": 3}


def _seconds(clock: re.Match[str]) -> Optional[float]:
    hour, minute = int(clock["hour"]), int(clock["minute"])
    second = float((clock["second"] or "0").replace(",", "."))
    if hour > (12 if clock["half"] else 23) or minute > 59 or second >= 61:
        return None
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] in "pP" else 0)
    return 3600 * hour + 60 * minute + second


def time_of_day(cell: str) -> Optional[float]:
    """In seconds."""
    clock = _TIME_ALONE.fullmatch(cell.strip())
    return _seconds(clock) if clock else None


def _of_numbers(text: str) -> Optional[Written]:
    if (found := _NUMBERS.fullmatch(text)) is None:
        return None
    first, gap, middle, last = found.groups()
    orders: tuple[str, ...] = ("Ymd",) if len(first) == 4 else ("dmY", "mdY")
    if 4 not in (len(first), len(last)):
        # 1.2.10 is a version.
        if len(last) < 2 or (gap != "/" and len(middle) < 2):
            return None
        orders = ("dmy", "mdy", "ymd") if len(first) == 2 else ("dmy", "mdy")
    shape = f"?{gap}?{gap}?" if gap in "-/." and text[-1].isdigit() else ""
    return Written((int(first), int(middle), int(last)), orders, shape)


def _with_name(text: str) -> Optional[Written]:
    parts = re.findall(r"\d+|[^\W\d_]+", _FILLER.sub(" ", text))
    words = [each.lower() for each in parts if not each.isdigit()]
    numbers = [each for each in parts if each.isdigit()]
    if len(words) != 1 or len(numbers) not in (1, 2):
        return None
    month = _MONTHS.get(words[0])
    if month is None and len(numbers) == 2 and parts[0].isdigit() and 2 < len(words[0]) < 11:
        month = _foreign_months().get(words[0])
    if len(numbers) == 1:
        # Excel writes a month as Jan-23, but "Jan 23" is a day.
        is_month = len(numbers[0]) == 4 or re.fullmatch(r"[A-Za-z]{3}(-| ?['’])\d\d", text)
        numbers = ["1", *numbers] if is_month else ["", ""]
    day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
    if month is None or len(year) not in (2, 4) or len(day) > 2:
        return None
    letter = "Y" if len(year) == 4 else "y"
    if re.fullmatch(r"[A-Za-z]+ \d\d?, \d{4}", text):
        return Written((month, int(day), int(year)), ("mdY",), "? ?, ?", has_name=True)
    plain = re.fullmatch(r"\d\d?([- /])[A-Za-z]+\1\d+", text) if words[0] in _MONTHS else None
    shape = f"?{plain[1]}?{plain[1]}?" if plain else ""
    return Written((int(day), month, int(year)), (f"dm{letter}",), shape, has_name=True)


@functools.lru_cache(maxsize=5000)
def _day(text: str) -> Optional[Written]:
    found = _of_numbers(text) or _with_name(text)
    orders = tuple(each for each in found.orders if found.moment(each, 2099)) if found else ()
    return found._replace(orders=orders) if found and orders else None


def written(cell: str) -> Optional[Written]:
    text = cell.strip().lstrip("'")
    if not 5 < len(text) < _LONGEST:
        return None
    text = _YEAR_LAST.sub(r"\1 \3 \2", text)
    if ":" not in text or (clock := _CLOCK.search(text)) is None:
        return _day(text)
    day, seconds = _day(text[: clock.start()]), _seconds(clock)
    return day._replace(seconds=seconds) if day and seconds is not None else None


def counted(cell: str, form: str) -> Optional[datetime.datetime]:
    """Of a number that stands for a date, in one of the forms of `COUNTED`."""
    text = cell.strip()
    if form == SERIAL and _SERIAL.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86400)
        return datetime.datetime(1899, 12, 30) + datetime.timedelta(seconds=seconds)
    if form == PACKED and re.fullmatch(r"(19|20)\d{6}", text):
        return Written((int(text[:4]), int(text[4:6]), int(text[6:])), (), "").moment("Ymd", 0)
    digits = {UNIX: 11, UNIX_MILLISECONDS: 14}.get(form)
    if digits and re.fullmatch(rf"-?\d{{1,{digits}}}(\.\d+)?", text) and float(text) > -1e10:
        seconds = round(float(text) / (1 if form == UNIX else 1000))
        return datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=seconds)
    return None
