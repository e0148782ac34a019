"""What a column's name says of its cells, where they could be read in several ways."""

import functools
import re
from typing import NamedTuple

from my_library.sql.schema import name_words
from my_library.sql.values import units


def _having(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words.split())})(?:e?s)?\b")


_MONEY = (
    "amount amt price cost fee salary wage pay revenue sale income profit budget balance spend "
    "spent expense payment turnover tax value total subtotal debit credit rent gdp funding "
    "betrag preis umsatz montant prix importe precio importo prezzo bedrag valor сумма цена"
)
_MEASURE = (
    "quantity qty count sum score point rate ratio share weight height length width distance "
    "volume area population age unit stock discount duration hour minute view vote raised"
)
_IS_MONEY, _IS_MEASURE = _having(_MONEY), _having(f"{_MONEY} {_MEASURE}")
_IS_CODE = re.compile(
    r"\b(id|code|no|nr|num|number|key|sku|ref|reference|zip|postcode|plz|(tele)?phone|tel|mobile|fax"
    r"|isbn|ean|upc|iban|ip|account|ticket|invoice|order|room|model|version|ver|release|section)$"
)
_IS_VERSION = re.compile(r"\b(version|ver|release|section|clause|chapter|firmware)( no| number)?$")
# "Sold at" may be a price, "sales to date" a sum, and a "timestamp" a count of seconds.
_IS_A_DATE = re.compile(
    r"(?<!\bto )\b(date|datetime|dob|birthday|birthdate|datum|fecha|дата)$"
    r"|^day$|^date (of |(\w+ed|paid|sold|sent|due)$)|\b(created|updated|modified|deleted) (at|on)$"
)
_IS_ABOUT_TIME = _having("date day time timestamp ts dt epoch unix when")
_IS_AN_EVENT = re.compile(r"(\bat|\bon|ed)( ms| utc)?$")
_IS_PAST = re.compile(r"birth|\b(dob|born|geboren|naissance|founded|built|died|death|hired?)\b")
_IS_FUTURE = re.compile(r"expir|matur|\b(due|until|end|ends|retire\w*|renewal)\b")
_IS_LENGTH_OF_TIME = _having(
    "duration length elapsed runtime spent taken worked wait lap pace delay hours minutes dauer"
)
_IS_CURRENCY = re.compile(r"(currency|ccy|währung|devise|moneda)( code| id)?")

# Each of these spellings is a unit only beside such a word: `temp_min` is not in minutes.
_NEEDS = {
    "min": _IS_LENGTH_OF_TIME,
    "s": _IS_LENGTH_OF_TIME,
    "h": _IS_LENGTH_OF_TIME,
    "m": _having("height length width depth distance altitude elevation"),
    "mi": _having("length distance range"),
    "g": _having("weight mass fat protein sugar"),
    "l": _having("volume capacity"),
    "pound": _having("weight mass"),
}
_PARTS_OF_DATES = ("year", "yr", "month", "week", "wk", "day", "hour", "hr", "minute", "second")
_SCALES = {
    10**3: r"thousands?|'?000'?s?|k",
    10**6: "millions?|mn|mil|mio|mm?",
    10**9: "billions?|bn|b",
}


def is_money(name: str) -> bool:
    return bool(_IS_MONEY.search(name_words(name)))


def is_measure(name: str) -> bool:
    return bool(_IS_MEASURE.search(name_words(name))) and not is_code(name)


def is_code(name: str) -> bool:
    return bool(_IS_CODE.search(name_words(name))) or name.endswith("#")


def may_be_key(name: str) -> bool:
    return bool(re.search(r"(?i)(id|code|no|number|key|sku)$", name))


def may_be_scaled(name: str) -> bool:
    """Whether a title's "in thousands" goes for it."""
    is_rate = re.search(r"\b(per|price|rate|share|eps|margin)\b", name_words(name))
    return not is_rate and (is_money(name) or bool(re.search(r"(19|20)\d\d|(?i:q[1-4])", name)))


def is_label(name: str) -> bool:
    return bool(re.search(r"(name|title|address|street)\b", name_words(name)))


def is_age(name: str) -> bool:
    return "age" in name_words(name).split()


def is_version(name: str) -> bool:
    return bool(_IS_VERSION.search(name_words(name)))


def is_currency(name: str) -> bool:
    return bool(_IS_CURRENCY.fullmatch(name_words(name)))


def is_length_of_time(name: str) -> bool:
    return bool(_IS_LENGTH_OF_TIME.search(name_words(name)))


def is_a_date(name: str) -> bool:
    """Whether it can mean nothing else."""
    return bool(_IS_A_DATE.search(name_words(name)))


def is_about_time(name: str) -> bool:
    words = name_words(name)
    is_amount = _IS_MEASURE.search(words) or _IS_LENGTH_OF_TIME.search(words)
    is_stamp = re.search(r"\b(time|timestamp|ts|epoch|unix)$", words) and "total" not in words
    return is_a_date(name) or bool(is_stamp or (_IS_ABOUT_TIME.search(words) and not is_amount))


def may_be_an_event(name: str) -> bool:
    """As "shipped" and "sold at" may. "Amount raised" is none."""
    words = name_words(name)
    return bool(_IS_AN_EVENT.search(words)) and not _IS_MEASURE.search(words)


def latest_year(name: str, this_year: int) -> int:
    """The latest that a year of two digits can stand for. Nobody was born in 2055."""
    words = name_words(name)
    return this_year + (0 if _IS_PAST.search(words) else 42 if _IS_FUTURE.search(words) else 15)


class Measure(NamedTuple):
    unit: str = ""
    scale: int = 1  # 1000, if the cells count thousands


def measure_in(text: str) -> Measure:
    """Of words that say nothing else, such as "kg", "$000" or "in millions of EUR"."""
    text = re.sub(r"^in | of\b", "", text.strip(" ([]).").lower()).strip()
    if unit := units.named(text.upper()):
        return Measure(unit)
    for scale, pattern in _SCALES.items():
        found = re.fullmatch(rf"(.*?)[ ,]*(?:{pattern})|(?:{pattern}) ?(.*)", text)
        rest = (found[1] or found[2] or "").upper() if found else None
        if rest == "" or (rest and (unit := units.named(rest)) and units.is_money(unit)):
            return Measure(unit or "", scale)
    return Measure()


def scale_in(title: str) -> Measure:
    """As in "Sales (in thousands of dollars)" and "All figures in $m"."""
    for part in re.findall(r"\(([^),;]+)", title) + re.findall(r"(?i)\bin ([^),;]+)", title):
        if (found := measure_in(part)).scale > 1:
            return found
    return Measure()


@functools.lru_cache(maxsize=10_000)
def measure_of(name: str) -> Measure:
    """As in `Milliseconds`, `weight_kg`, "Discount %" and "Revenue ($m)"."""
    words = name_words(name).split()
    if bracketed := re.search(r"[(\[]([^)\]]+)[)\]]\s*$", name):
        is_millions = bracketed[1].lower() in ("m", "mm") and is_money(name)
        found = Measure("", 10**6) if is_millions else measure_in(bracketed[1])
        if found != Measure():
            return found
    if sign := re.search("[%$€£¥₹]", name):
        scaled = measure_in(name[sign.start() :])
        return scaled if scaled.unit else Measure(units.named(sign[0]) or "")
    # What follows "per" is what it is divided by.
    if "per" in words and words[-2:] != ["per", "cent"]:
        words = words[: words.index("per")]
    elif "/" in name:
        return Measure()
    endings = [" ".join(words[start:]) for start in range(max(len(words) - 3, 0), len(words))]
    firsts = [each for each in words[:-1] if each.endswith("s") or each in ("pct", "percent")]
    for text in endings + [each for each in firsts[:1] if len(each) > 2]:
        if text in _PARTS_OF_DATES or text in ("try", "rub", "cad", "ha", "cl", "yard", "foot"):
            continue
        if text in ("k", "m", "mm") and is_money(name):
            return Measure("", 10**3 if text == "k" else 10**6)
        if text in _NEEDS and not _NEEDS[text].search(" ".join(words)):
            continue
        if text not in ("k", "b") and (found := measure_in(text)) != Measure():
            return found
    return Measure()
