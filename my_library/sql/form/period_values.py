"""The value that some words give for a part of a date, such as a weekday, or for a count."""

import re
from typing import Optional

from text_to_num import alpha2digit

from my_library.sql.form import tree as t
from my_library.sql.form.operators import WEEKDAYS
from my_library.sql.question.linking import Mention
from my_library.sql.question.periods import any_year

COUNT = "n"  # in place of an operator, the hole for a whole number
_HOURS = {"midnight": "0", "noon": "12", "midday": "12"}


def _hour(mention: Mention) -> Optional[str]:
    if not (mention.number or "").isdigit():
        return _HOURS.get(mention.text.lower())
    hour = int(str(mention.number))
    return str(hour % 12 + (12 if mention.half_day == "p" else 0) if mention.half_day else hour)


def _count(mention: Mention) -> Optional[str]:
    """Also from "third", "top-3", "four-week" and "p90"."""
    if mention.number:
        return mention.number if mention.number.isdigit() else None
    if mention.links or mention.date:
        return None
    digits = alpha2digit(mention.text.replace("-", " "), "en", threshold=0)
    found = re.fullmatch(r"(?i)(?:top |p)?(\d{1,4})(?:st|nd|rd|th)?(?: [a-z]+)?", digits)
    return found[1] if found else None


def literal(part: str, mention: Mention) -> Optional[str]:
    """`part` is the operator that the words are compared with."""
    if part == COUNT:
        return _count(mention)
    if part == t.WEEKDAY:
        word = mention.text.title().removesuffix("s")
        days = (i for i, day in enumerate(WEEKDAYS) if len(word) > 2 and day.startswith(word))
        return next((t.string(str(day)) for day in days), None)
    if part == t.HOUR_OF:
        return _hour(mention)
    if part == t.MONTH_NUMBER:
        return t.string(month) if (month := any_year(mention.date)) else None
    size = {t.YEAR_OF: 4, t.MONTH_OF: 7, t.DAY_OF: 10}.get(part)
    return t.string(mention.date) if mention.date and len(mention.date) == size else None
