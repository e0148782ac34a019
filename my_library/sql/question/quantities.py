"""Finds numbers and dates as people write them."""

import datetime
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple, Optional

import babel
from text_to_num import text2num

from my_library.errors import UserError
from my_library.sql.question.periods import YEAR, Period, Periods, any_year
from my_library.sql.values import units

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_MAX_NUMBER_WORDS = 8
_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pt")  # those that text2num reads
_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9}
_SCALE_WORDS = {"dozen": 12, "lakh": 10**5, "lakhs": 10**5, "crore": 10**7, "crores": 10**7}
_PHRASES = {"half a": "0.5", "a quarter of a": "0.25", "a": "1", "one and a half": "1.5"}
_COUNTS = {"once": "1", "twice": "2", "a dozen": "12"}
_SPOKEN = re.compile(rf"\b(?:({'|'.join(_PHRASES)}) (\w+)|({'|'.join(_COUNTS)}))\b", re.I)
# "An hour" is an amount only where something is compared with it, unlike "$20 an hour".
_ONE_UNIT = re.compile(
    r"\b(?:than|over|under|above|below|least|most|within|exceed\w*) "
    r"((?:half|a quarter of) an?|an?)(?= \w\w)",
    re.I,
)
_AND_A_HALF = re.compile(r"( \w+)? and a half\b(?! (?:million|billion))", re.I)
_BETWEEN_PARTS = re.compile(r" ?[^\W\d]+,? ?(?:and )?")
_MINUS = re.compile(r"\b(?:minus|negative) $", re.I)
_RANGE = re.compile(r" (?:and|to) | ?[-–] ?", re.I)


class Quantity(NamedTuple):
    start: int
    end: int
    number: Optional[str] = None  # as SQL writes it
    date: Optional[str] = None  # as `Period.of` or `any_year` reads it
    scale: int = 1  # what a word or a suffix has multiplied it by
    unit: Optional[str] = None  # a name in `units.UNITS`


def number_text(number: Any) -> str:
    return f"{Decimal(str(number)).normalize():f}"


def parse_locale(name: str) -> babel.Locale:
    try:
        locale = babel.Locale.parse(name.replace("-", "_"))
    except (ValueError, babel.UnknownLocaleError):
        locale = None
    if locale is None or locale.language not in _LANGUAGES:
        raise UserError(
            f"numbers can't be read in the locale {name!r}. Its language must be one of "
            f"{', '.join(_LANGUAGES)}, as in en-GB"
        )
    return locale


def _summed(text: str, parts: Iterable[Quantity]) -> list[Quantity]:
    """ "2 million 300 thousand" is one number."""
    found: list[Quantity] = []
    for each in parts:
        last, size = found[-1] if found else None, Decimal(each.number or 0)
        if last and text[last.end : each.start] == " " and 1 < each.scale <= size < last.scale:
            total = number_text(Decimal(last.number or 0) + size)
            found[-1] = Quantity(last.start, each.end, total, scale=each.scale)
        else:
            found.append(each)
    return found


def _unit(text: str, quantity: Quantity) -> Optional[str]:
    digit = re.compile(r"[\d.]").search(text, quantity.start, quantity.end)
    currency = units.before(text, digit.start() if digit else quantity.start)
    end = quantity.end + 1 if text.startswith("+", quantity.end) else quantity.end
    return currency or units.after(text, end)


def _single_units(text: str) -> Iterator[Quantity]:
    for match in _ONE_UNIT.finditer(text):
        # "Over a year" may be a period, and "a second" visit is no time.
        if (unit := units.after(text, match.end())) and unit not in (units.SECOND, "year", "month"):
            size = {"h": "0.5", "a": "0.25"}[match[1][0].lower()] if " " in match[1] else "1"
            yield Quantity(*match.span(1), size)


def _with_half(text: str, quantity: Quantity) -> Quantity:
    """As in "two and a half hours" and "an hour and a half"."""
    half = _AND_A_HALF.match(text, quantity.end)
    if half is None or quantity.scale > 1 or (half[1] and not quantity.unit):
        return quantity
    number = number_text(Decimal(quantity.number or 0) + Decimal("0.5"))
    unit = quantity.unit or units.after(text, half.end())
    return Quantity(quantity.start, half.end(), number, unit=unit)


def _compounded(text: str, parts: Iterable[Quantity]) -> list[Quantity]:
    """ "3 minutes 30 seconds" is 210 seconds."""
    found: list[Quantity] = []
    for each in parts:
        last = found[-1] if found else None
        if (
            last
            and last.unit
            and each.unit
            and _BETWEEN_PARTS.fullmatch(text, last.end, each.start)
        ):
            size = units.converted(Fraction(1), last.unit, each.unit) or 0
            is_range = re.search(r"(?i)between \W?$", text[: last.start])
            if size > max(Fraction(each.number or 0), Fraction(1)) and not is_range:
                total = Fraction(last.number or 0) * size + Fraction(each.number or 0)
                found[-1] = Quantity(
                    last.start, each.end, number_text(float(total)), unit=each.unit
                )
                continue
        found.append(each)
    return found


class Quantities:
    def __init__(self, locale: babel.Locale, today: Optional[datetime.date] = None) -> None:
        self._language, self._periods = locale.language, Periods(locale, today)
        symbols = locale.number_symbols["latn"]
        # A question's spaces are all plain ones, and its apostrophes may be either.
        group = " " if symbols["group"].isspace() else symbols["group"].replace("’", "’'")
        group, point = f"[{re.escape(group)}]", re.escape(symbols["decimal"])
        # India groups by two above the thousands.
        grouped = rf"\d{{1,3}}(?:{group}\d{{3}})+|\d\d?(?:{group}\d\d)+{group}\d{{3}}"
        self._digits = re.compile(
            rf"(?<![\w{point}])((?<![\d\w] )(?<![\w-])[-−]|(?<=[^\W\d] )[-−])?[$€£¥]?"
            rf"(?:({grouped}|\d+)(?:{point}(\d+))?|{point}(\d+))(?!\d|{point}\d)"
            rf"(?:({'|'.join(_SCALES)})\b|(?:st|nd|rd|th)\b)?",
            re.I,
        )

    def _spoken(self, text: str) -> Optional[int]:
        try:
            return text2num(text.lower(), self._language)
        except ValueError:
            return None

    def _scale(self, word: str) -> int:
        if word.lower() in _SCALE_WORDS:
            return _SCALE_WORDS[word.lower()]
        size = self._spoken(word) or (_SCALES.get(word.lower(), 0) if len(word) > 1 else 0)
        return size if size > 10 and str(size).rstrip("0") == "1" else 1

    def _scaled(self, text: str, end: int, scale: int) -> tuple[int, int]:
        """Past the words that multiply a number, as in "2 hundred thousand"."""
        last = scale
        while text[end : end + 1] in (" ", "-") and (word := _WORD.match(text, end + 1)):
            if (size := self._scale(word[0])) <= last:
                break
            end, scale, last = word.end(), scale * size, size
        return end, scale

    def _written(self, text: str) -> Iterator[Quantity]:
        for match in self._digits.finditer(text):
            digits = re.sub(r"\D", "", match[2] or "0") + "." + (match[3] or match[4] or "0")
            end, scale = self._scaled(text, match.end(), _SCALES.get((match[5] or "").lower(), 1))
            number = number_text(Decimal(f"-{digits}" if match[1] else digits) * scale)
            is_year = re.fullmatch(YEAR, text[match.start() : end])
            yield Quantity(match.start(), end, number, number if is_year else None, scale)

    def _in_words(self, text: str) -> Iterator[Quantity]:
        for match in _SPOKEN.finditer(text) if self._language == "en" else ():
            if match[3]:
                yield Quantity(*match.span(), _COUNTS[match[3].lower()])
            elif (scale := self._scale(match[2])) > 1:
                end, scale = self._scaled(text, match.end(), scale)
                size = Decimal(_PHRASES[match[1].lower()]) * scale
                # In "a hundred thousand", the article is no part of the number.
                if end == match.end() or match[1].lower() != "a":
                    yield Quantity(match.start(), end, number_text(size), scale=scale)
        words, done = list(_WORD.finditer(text)), 0
        for place, first in enumerate(words):
            if first.start() < done or self._spoken(first[0]) is None:
                continue
            rest = words[place : place + _MAX_NUMBER_WORDS]
            if place and words[place - 1][0].lower() == "between":
                # Its "and" is the range's, unless another follows.
                ands = [index for index, word in enumerate(rest) if word[0].lower() == "and"]
                rest = rest[: ands[-1]] if ands else rest
            for last in reversed(rest):
                spoken = self._spoken(text[first.start() : last.end()])
                if spoken is not None and self._spoken(last[0]) is not None:
                    scale = self._scale(last[0])
                    done, total = self._scaled(text, last.end(), scale)
                    yield Quantity(first.start(), done, str(spoken * total // scale), scale=total)
                    break

    def _numbers(self, text: str) -> list[Quantity]:
        found = [*_summed(text, self._written(text)), *self._in_words(text)]
        found += _single_units(text)
        found = [_with_half(text, each._replace(unit=_unit(text, each))) for each in found]
        found = _compounded(text, found)
        for place, each in enumerate(found):
            number = Decimal(each.number or 0)
            # In "between 1 and 2 million", both are millions.
            later = (o for o in found if _RANGE.fullmatch(text, each.end, o.start) and o.scale > 1)
            other = next(later, None)
            if other and each.scale == 1 and number * other.scale < Decimal(other.number or 0):
                each = each._replace(number=number_text(number * other.scale))
            # In "between 5 and 10 minutes", both are minutes.
            ends = (o.unit for o in found if _RANGE.fullmatch(text, each.end, o.start))
            each = each._replace(unit=each.unit or next(filter(None, ends), None))
            if minus := _MINUS.search(text[: each.start]):
                each = Quantity(minus.start(), each.end, number_text(-number), unit=each.unit)
            found[place] = each
        return found

    def find(self, text: str) -> Iterator[Quantity]:
        """Those that overlap come in the order to prefer them in."""
        for start, end, date in self._periods.find(text):
            # A year or a month may be stored as a number.
            month = any_year(date)
            number = str(int(month)) if month else date if len(date) == 4 else None
            if month or Period.of(date):
                yield Quantity(start, end, number, date)
        yield from self._numbers(text)
