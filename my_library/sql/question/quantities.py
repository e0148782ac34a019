"""Finds numbers and dates as people write them."""

import datetime
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, NamedTuple, Optional

import babel
from text_to_num import text2num

from my_library.errors import UserError
from my_library.sql.question.periods import YEAR, Period, Periods, any_year

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_MAX_NUMBER_WORDS = 8
_LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pt")  # those that text2num reads
_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9}
_PHRASES = {"half a": "0.5", "a quarter of a": "0.25", "a": "1", "one and a half": "1.5"}
_COUNTS = {"once": "1", "twice": "2", "a dozen": "12"}
_SPOKEN = re.compile(rf"\b(?:({'|'.join(_PHRASES)}) (\w+)|({'|'.join(_COUNTS)}))\b", re.I)
_MINUS = re.compile(r"\b(?:minus|negative) $", re.I)
_RANGE = re.compile(r" (?:and|to) | ?[-–] ?", re.I)


class Quantity(NamedTuple):
    start: int
    end: int
    number: Optional[str] = None  # as SQL writes it
    date: Optional[str] = None  # as `Period.of` or `any_year` reads it
    scale: int = 1  # what a word or a suffix has multiplied it by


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


class Quantities:
    def __init__(self, locale: babel.Locale, today: Optional[datetime.date] = None) -> None:
        self._language, self._periods = locale.language, Periods(locale, today)
        symbols = locale.number_symbols["latn"]
        # A question's spaces are all plain ones, and its apostrophes may be either.
        group = " " if symbols["group"].isspace() else symbols["group"].replace("’", "’'")
        group, point = f"[{re.escape(group)}]", re.escape(symbols["decimal"])
        self._digits = re.compile(
            rf"(?<![\w{point}])((?<![\d\w] )(?<![\w-])[-−]|(?<=[^\W\d] )[-−])?[$€£¥]?"
            rf"(?:(\d{{1,3}}(?:{group}\d{{3}})+|\d+)(?:{point}(\d+))?|{point}(\d+))(?!\d|{point}\d)"
            rf"(?:({'|'.join(_SCALES)})\b|(?:st|nd|rd|th)\b)?",
            re.I,
        )

    def _spoken(self, text: str) -> Optional[int]:
        try:
            return text2num(text.lower(), self._language)
        except ValueError:
            return None

    def _scale(self, word: str) -> int:
        size = self._spoken(word) or _SCALES.get(word.lower(), 0) * (len(word) > 1)
        return size if size > 10 and str(size).rstrip("0") == "1" else 1

    def _written(self, text: str) -> Iterator[Quantity]:
        for match in self._digits.finditer(text):
            digits = re.sub(r"\D", "", match[2] or "0") + "." + (match[3] or match[4] or "0")
            scale, end = _SCALES.get((match[5] or "").lower(), 1), match.end()
            if (word := _WORD.match(text, end + 1)) and self._scale(word[0]) > 1 and scale == 1:
                scale, end = self._scale(word[0]), word.end()
            number = number_text(Decimal("-" * bool(match[1]) + digits) * scale)
            is_year = re.fullmatch(YEAR, text[match.start() : end])
            yield Quantity(match.start(), end, number, number if is_year else None, scale)

    def _in_words(self, text: str) -> Iterator[Quantity]:
        for match in _SPOKEN.finditer(text) if self._language == "en" else ():
            if match[3]:
                yield Quantity(*match.span(), _COUNTS[match[3].lower()])
            elif (scale := self._scale(match[2])) > 1:
                size = Decimal(_PHRASES[match[1].lower()]) * scale
                yield Quantity(*match.span(), number_text(size), scale=scale)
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
                    done = last.end()
                    yield Quantity(first.start(), done, str(spoken), scale=self._scale(last[0]))
                    break

    def _numbers(self, text: str) -> list[Quantity]:
        found = [*self._written(text), *self._in_words(text)]
        for place, each in enumerate(found):
            number = Decimal(each.number or 0)
            # In "between 1 and 2 million", both are millions.
            later = (o for o in found if _RANGE.fullmatch(text, each.end, o.start) and o.scale > 1)
            other = next(later, None)
            if other and each.scale == 1 and number * other.scale < Decimal(other.number or 0):
                each = each._replace(number=number_text(number * other.scale))
            if minus := _MINUS.search(text[: each.start]):
                each = Quantity(minus.start(), each.end, number_text(-number))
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
