"""Reads a cell as a number: with its separators, sign, currency, unit or scale."""

import functools
import re
from fractions import Fraction
from typing import NamedTuple, Optional

from my_library.sql.values import units

BLANKS = frozenset(
    ["", "null", "none", "nil", "n/a", "n.a.", "na", "nan", "nat", "#n/a", "\\n", "(null)", "<na>"]
    + ["-", "--", "---", "–", "—", ".", "..", "?", "unknown", "(blank)", "$-", "$ -", "- €"]
    # MySQL's and Excel's date for a zero
    + ["0000-00-00", "0000-00-00 00:00:00", "1900-01-00", "1/0/1900", "00/01/1900", "00.01.1900"]
)
# Each stands for a value that is still to come, or that a formula failed to give.
_PLACEHOLDER = re.compile(
    r"#[\w/]+[!?]|#+|\?+|x+|tb[acd]\.?|t\.b\.[acd]\.?|pending|missing|error|not \w+|no data", re.I
)
POINT, COMMA = ".", ","
_PLAINER = str.maketrans(
    "０１２３４５６７８９．，－％￥−–’\xa0\u202f\u2009", "0123456789.,-%¥--'   "
)
_PARTS = re.compile(
    r"(?P<before>\D*?)(?P<digits>\d(?:[\d.,' ]*\d)?|(?<![^\W\d])[.,]\d+)"
    r"(?P<power>e[-+]?\d{1,2}|E[-+]\d{1,2})?(?P<after>\D*(?:(?<=m)2)?)"
)
_SCALES = {"k": 3, "K": 3, "M": 6, "mn": 6, "MM": 6, "B": 9, "bn": 9, "Bn": 9, "Mio": 6}
_SCALES |= {"thousand": 3, "million": 6, "billion": 9, "Million": 6, "Billion": 9}
_CLOCK = re.compile(r"(-?)(?:(\d+) days?,? )?(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?")
_FOOTNOTE = re.compile(r"(?<=\S)(?: ?\[\w{1,3}\]|[†‡])+$")
# What is counted, or what a rate is of, as in "12 pcs" and "$5/hr".
_OF_WHAT = re.compile(
    r"(?i)(?:^ ?| )(pc|piece|unit|item|star|pt|point|each|ea)s?\.?$|(?: ?/ ?| per )([a-z]+)\.?$"
)
_ISO_SPAN = re.compile(r"P(?=\d+DT|T\d)(?:(\d+)D)?T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?")
_FEET = re.compile(r"(\d)['’′] ?(\d|1[01])(?:[\"”″]|'')")
_SPAN = re.compile(r"(\d+(?:\.\d+)?) ?([a-z]+)[, ]*", re.I)


def _grouped(gap: str, mark: str) -> re.Pattern[str]:
    thousands = rf"[1-9]\d{{0,2}}(?:[{gap}' ]\d{{3}})+|[1-9]\d?(?:{gap}\d\d)+{gap}\d{{3}}"
    return re.compile(rf"(?:\d*|{thousands})(?:{mark}\d+)?")


_BY_MARK = {POINT: _grouped(",", r"\."), COMMA: _grouped(r"\.", ",")}


def is_blank(cell: str) -> bool:
    return cell.strip().lower() in BLANKS


def is_placeholder(cell: str) -> bool:
    return bool(_PLACEHOLDER.fullmatch(cell.strip()))


class Dress(NamedTuple):
    """What stands round a number's digits, and what that means."""

    before: str = ""
    after: str = ""
    factor: int = 1  # its sign and its scale
    unit: str = ""
    per: str = ""  # for a rate, such as "hour"


class Numeral(NamedTuple):
    digits: str
    dress: Dress
    marks: tuple[str, ...]  # each decimal mark with which it can be read
    power: str = ""

    def value(self, mark: str) -> float:
        """`mark` counts only if it can be read with either."""
        mark = mark if mark in self.marks else self.marks[0]
        whole, _, rest = self.digits.partition(mark)
        whole = whole if whole.isdigit() else re.sub(r"\D", "", whole)
        number = float(f"{whole}.{rest or 0}{self.power}") * self.dress.factor
        return float(f"{number:.15g}") if abs(self.dress.factor) > 1 else number

    @property
    def is_ambiguous(self) -> bool:
        return len(self.marks) > 1 and (POINT in self.digits or COMMA in self.digits)

    @property
    def is_code(self) -> bool:
        """As a postcode, a telephone number or a card's number is."""
        if not self.digits.isdigit():
            return False
        size, is_padded = len(self.digits), self.digits[0] == "0"
        return size > 15 or (size > 1 and is_padded) or (size > 8 and self.dress.before == "+")


@functools.lru_cache(maxsize=2000)
def _dress(before: str, after: str) -> Optional[Dress]:
    first, last = before.lstrip("'"), re.sub(r"[.,]-+|^\.$|\*+$", "", after)
    if (of_what := _OF_WHAT.search(last)) and not units.named(last):
        bare = _dress(before, last[: of_what.start()])
        per = (of_what[2] or "").lower()
        # 5/a is a house, and 5 kg/a a rate.
        if bare is None or (per and not bare.unit and not units.named(per)):
            return None
        return bare._replace(after=after, per=units.named(per) or per)
    is_bracketed = first.count("(") == last.count(")") == 1
    if is_bracketed:
        first, last = first.replace("(", ""), last.replace(")", "")
    signs = first.count("-") + last.count("-") + is_bracketed
    first, last = first.strip("-+ "), last.strip("- ")
    currency = units.named(first) if first else ""
    if signs > 1 or currency is None or (currency and not units.is_money(currency)):
        return None
    sign = -1 if signs else 1
    if not last:
        return Dress(before, after, sign, currency)
    word, _, rest = re.sub(r"(?=[$€£¥])", " ", last).strip().partition(" ")
    scales = _SCALES | ({"m": 6, "b": 9} if currency or rest else {})
    power, last = (scales[word], rest.strip()) if word in scales else (0, last)
    # A capital alone, as in seat 12G, is no unit.
    is_letter = len(last) == 1 and last.isupper() and last != "L"
    unit = units.named(last) or units.named(last.rstrip(".")) if last else ""
    if unit is None or is_letter or (unit and currency and not units.agree(unit, currency)):
        return None
    return Dress(before, after, sign * 10**power, unit or currency)


def numeral(cell: str) -> Optional[Numeral]:
    if cell.endswith("–"):  # as in 1947–
        return None
    cell = _FOOTNOTE.sub("", cell) if cell.endswith(("]", "†", "‡")) else cell
    found = _PARTS.fullmatch((cell if cell.isascii() else cell.translate(_PLAINER)).strip())
    if found is None or (dress := _dress(found["before"], found["after"])) is None:
        return None
    digits = found["digits"]
    marks = tuple(mark for mark, pattern in _BY_MARK.items() if pattern.fullmatch(digits))
    is_decade = dress.after == "s" and digits.endswith("0") and len(digits) in (2, 4)
    return Numeral(digits, dress, marks, found["power"] or "") if marks and not is_decade else None


class Span(NamedTuple):
    """An amount in several parts, such as 1:30:00, 1h 30m or 5'11"."""

    amount: Fraction
    unit: str


def span(cell: str) -> Optional[Span]:
    text = cell.strip()
    if found := _CLOCK.fullmatch(text):
        sign, days, first, second, third = found.groups()
        size = (
            24 * int(days or 0) + int(first) + Fraction(second) / 60 + Fraction(third or 0) / 3600
        )
        return Span(-size if sign else size, "hour" if third or days else units.CLOCK)
    if found := _ISO_SPAN.fullmatch(text):
        days, hours, minutes, seconds = (Fraction(each or 0) for each in found.groups())
        return Span(1440 * days + 60 * hours + minutes + seconds / 60, "minute")
    if found := _FEET.fullmatch(text):
        return Span(Fraction(12 * int(found[1]) + int(found[2])), "inch")
    parts = _SPAN.findall(text)
    if len(parts) < 2 or _SPAN.sub("", text):
        return None
    names = [{"m": "minute", "d": "day"}.get(name) or units.named(name) for _, name in parts]
    sizes = [
        name and units.converted(Fraction(part[0]), name, "minute")
        for part, name in zip(parts, names, strict=True)
    ]
    known = [each for each in sizes if isinstance(each, Fraction)]
    return Span(sum(known, Fraction()), "minute") if len(known) == len(parts) else None


def is_numeric(cell: str) -> bool:
    return numeral(cell) is not None or span(cell) is not None
