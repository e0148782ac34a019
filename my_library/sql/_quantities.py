"""Finds numbers and dates as people write them."""

import datetime
import functools
import importlib
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple, Optional

from text_to_num import text2num

from my_library.errors import UserError

_YEAR = re.compile(r"(?:1[5-9]|2[01])\d\d")
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_MAX_NUMBER_WORDS = 8


class Period(NamedTuple):
    start: str
    end: str  # the first day after it

    @classmethod
    def of(cls, text: str) -> Optional["Period"]:
        """A year, a month or a day in ISO's form."""
        if not re.fullmatch(r"\d{4}(-\d\d){0,2}", text):
            return None
        try:
            start = datetime.date.fromisoformat((text + "-01-01")[:10])
            end = start + datetime.timedelta({4: 366, 7: 31, 10: 1}[len(text)])
        except (ValueError, OverflowError):
            return None
        return cls(str(start), str(end if len(text) == 10 else end.replace(day=1)))


class Quantity(NamedTuple):
    start: int
    end: int
    number: Optional[str] = None  # as SQL writes it
    date: Optional[str] = None  # a year, a month or a day in ISO's form
    is_month: bool = False  # a month's name alone, whose number is its place in the year


def number_text(number: Any) -> str:
    return f"{Decimal(str(number)).normalize():f}"


class Quantities:
    def __init__(self, locale: str) -> None:
        self._locale = locale
        self._language = locale.partition("-")[0]
        try:
            text2num("", self._language)
        except ValueError as error:
            if (
                "literal" not in str(error)
                and "digit" not in str(error)
                and "empty" not in str(error)
            ):
                raise UserError(f"numbers can't be read in the locale {locale!r}") from None
        # English alone of the languages that text2num reads has a decimal point.
        self._group, self._point = ",." if self._language == "en" else ".,"
        group, point = re.escape(self._group), re.escape(self._point)
        self._digits = re.compile(
            rf"(?<![\w{point}])((?<![\d\w] )(?<![\w-])-|(?<=[^\W\d] )-)?[$€£¥]?"
            rf"(\d{{1,3}}(?:{group}\d{{3}})+(?:{point}\d+)?|\d*{point}\d+|\d+)"
            rf"(k|K|M|st|nd|rd|th)?(?!\d|{point}\d)"
        )

    @functools.cached_property
    def _months(self) -> dict[str, int]:
        data = f"dateparser.data.date_translation_data.{self._language}"
        words = importlib.import_module(data).info
        english = "january february march april may june july august september october november"
        names = [*english.split(), "december"]
        return {word: number for number, name in enumerate(names, 1) for word in words[name]}

    @functools.cached_property
    def _date_pattern(self) -> re.Pattern[str]:
        month = "(?:{})\\.?".format("|".join(sorted(map(re.escape, self._months), key=len)[::-1]))
        day, year, of = r"\d\d?(?:st|nd|rd|th|er|\.)?", _YEAR.pattern, r"(?:,| of| de)? "
        return re.compile(
            rf"(?<![\w.-])(?:{year}[-/.]\d\d?[-/.]\d\d?|{year}[-/]\d\d"
            rf"|(?:\d\d?[-/.])?\d\d?[-/]{year}"
            rf"|\d\d?\.\d\d?\.{year}|(?:{day}{of}{month}|{month} {day}|{month}){of}{year})"
            r"(?![\w-])",
            re.I,
        )

    def _date(self, text: str) -> Optional[str]:
        if _YEAR.match(text):
            year, *rest = re.split(r"[-/.]", text)
            iso = "-".join([year, *(part.zfill(2) for part in rest)])
            return iso if Period.of(iso) else None
        found = _date_parser(self._locale).get_date_data(text)
        return found.date_obj and str(found.date_obj)[: 7 if found.period == "month" else 10]

    def _spoken(self, text: str) -> Optional[int]:
        try:
            return text2num(text.lower(), self._language)
        except ValueError:
            return None

    def find(self, text: str) -> Iterator[Quantity]:
        """Those that overlap come in the order to prefer them in."""
        for match in self._date_pattern.finditer(text):
            if date := self._date(match[0]):
                yield Quantity(*match.span(), date=date)
        for match in self._digits.finditer(text):
            digits = match[2].replace(self._group, "").replace(self._point, ".")
            scale, end = {"k": 10**3, "K": 10**3, "M": 10**6}.get(match[3], 1), match.end()
            word = _WORD.match(text, end + 1)
            if word and str(size := self._spoken(word[0])).rstrip("0") == "1" and (size or 0) > 10:
                scale, end = size or 1, word.end()
            number = number_text(Decimal((match[1] or "") + digits) * scale)
            is_year = _YEAR.fullmatch(text[match.start() : end])
            yield Quantity(match.start(), end, number, number if is_year else None)
        words = list(_WORD.finditer(text))
        for place, first in enumerate(words):
            name = first[0].lower()
            # Short names, such as "may" and "mar", are other words too.
            if name in self._months and (len(name) > 5 or (place and first[0].istitle())):
                yield Quantity(*first.span(), str(self._months[name]), is_month=True)
            if self._spoken(first[0]) is None:
                continue
            for last in reversed(words[place : place + _MAX_NUMBER_WORDS]):
                spoken = self._spoken(text[first.start() : last.end()])
                if spoken is not None and self._spoken(last[0]) is not None:
                    yield Quantity(first.start(), last.end(), str(spoken))
                    break


@functools.cache
def _date_parser(locale: str) -> Any:
    from dateparser.date import DateDataParser  # takes a third of a second

    settings = {"PREFER_DAY_OF_MONTH": "first", "PARSERS": ["absolute-time"]}
    return DateDataParser(locales=[locale], settings=settings)
