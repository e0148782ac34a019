"""Units of measure, as questions, cells and the names of columns write them."""

import re
from fractions import Fraction
from typing import NamedTuple, Optional

MONEY, SHARE, TIME = "money", "share", "time"
PERCENT, FRACTION, SECOND = "percent", "fraction", "second"


class Unit(NamedTuple):
    name: str
    measures: str
    size: Optional[Fraction]  # in the first unit of its sort. A currency has none.
    zero: Fraction = Fraction(0)  # where it starts, in that unit


# Each has its size, and its other spellings.
_TABLE = {
    TIME: {
        "second": "1 sec s",
        "microsecond": "1/1000000 µs usec micros",
        "millisecond": "1/1000 ms msec millis",
        "minute": "60 min",
        "hour": "3600 hr h",
        "day": "86400",
        "week": "604800 wk",
        "month": "2629800",
        "year": "31557600 yr",
    },
    "data": {
        "byte": "1",
        "kilobyte": "1000 kb",
        "megabyte": "1000000 mb",
        "gigabyte": "1000000000 gb",
        "terabyte": "1000000000000 tb",
        "kibibyte": "1024 kib",
        "mebibyte": "1048576 mib",
        "gibibyte": "1073741824 gib",
    },
    "length": {
        "metre": "1 meter m",
        "millimetre": "1/1000 millimeter mm",
        "centimetre": "1/100 centimeter cm",
        "kilometre": "1000 kilometer km",
        "inch": "0.0254 inches",
        "foot": "0.3048 feet ft",
        "yard": "0.9144 yd",
        "mile": "1609.344 mi",
    },
    "area": {
        "square metre": "1 square_meter sqm sq_m m2 m²",
        "square kilometre": "1000000 square_kilometer sq_km km2 km²",
        "square foot": "0.09290304 square_feet sqft sq_ft",
        "square mile": "2589988.110336 sq_mi",
        "acre": "4046.8564224",
        "hectare": "10000 ha",
    },
    "weight": {
        "gram": "1 g",
        "milligram": "1/1000 mg",
        "kilogram": "1000 kilo kg",
        "tonne": "1000000 metric_ton",
        "ounce": "28.349523125 oz",
        "lb": "453.59237",
    },
    "volume": {
        "litre": "1 liter l",
        "millilitre": "1/1000 milliliter ml",
        "centilitre": "1/100 cl",
    },
    "speed": {"km/h": "1 kph kmh km_h", "mph": "1.609344 miles_per_hour"},
    "energy": {"kWh": "1 kwh", "Wh": "1/1000 wh", "MWh": "1000 mwh"},
    "power": {"watt": "1", "kilowatt": "1000 kw", "megawatt": "1000000 mw"},
    "temperature": {
        "°C": "1 °c celsius degrees_celsius degrees_c degc",
        "°F": "5/9 °f fahrenheit degrees_fahrenheit degrees_f degf",
    },
    SHARE: {
        FRACTION: "1",
        PERCENT: "1/100 % pct per_cent percentage",
        "basis point": "1/10000 bps",
    },
}
_ZEROS = {"°F": Fraction(-160, 9)}
# A sign that several countries use is a currency of its own, which agrees with each of theirs.
_CURRENCIES = {
    "$": "dollar buck",
    "¥": "",
    "kr": "kr.",
    "USD": "us$ us_dollar",
    "CAD": "c$ ca$",
    "AUD": "a$ au$",
    "NZD": "nz$",
    "HKD": "hk$",
    "SGD": "s$",
    "BRL": "r$",
    "EUR": "€ euro",
    "GBP": "£ quid",
    "JPY": "yen 円",
    "CNY": "yuan rmb 元",
    "INR": "₹ rupee rs.",
    "RUB": "₽ rouble ruble руб руб.",
    "KRW": "₩",
    "PLN": "zł",
    "CZK": "kč",
    "TRY": "₺",
    "ILS": "₪",
    "NGN": "₦",
    "UAH": "₴",
    **dict.fromkeys(("CHF", "SEK", "NOK", "DKK", "MXN", "ZAR", "HUF", "AED", "THB", "IDR"), ""),
}
_SHARED_SIGNS = {
    "$": ("USD", "CAD", "AUD", "NZD", "HKD", "SGD", "MXN"),
    "¥": ("JPY", "CNY"),
    "kr": ("SEK", "NOK", "DKK"),
}
CENT = "cent"  # of whichever currency
UNITS = {CENT: Unit(CENT, MONEY, None)}
_SPELLINGS = {"cent": CENT, "pence": CENT, "¢": CENT}
for _measures, _units in _TABLE.items():
    for _name, _text in _units.items():
        _size, *_others = _text.split()
        UNITS[_name] = Unit(_name, _measures, Fraction(_size), _ZEROS.get(_name, Fraction(0)))
        for _each in (_name, *_others):
            _SPELLINGS[_each.replace("_", " ").lower()] = _name
for _name, _text in _CURRENCIES.items():
    UNITS[_name] = Unit(_name, MONEY, None)
    _SPELLINGS |= {each.replace("_", " ").lower(): _name for each in (_name, *_text.split())}
# That of a length of time such as 3:45, when nothing tells which it is.
CLOCK = "hours or minutes"
UNITS[CLOCK] = Unit(CLOCK, TIME, None)
# Of money or of weight, as the column has it.
POUND = "pound"
UNITS[POUND], _SPELLINGS[POUND] = Unit(POUND, "", None), POUND
_SPELLINGS |= {"kilometres per hour": "km/h", "kilometers per hour": "km/h"}

_ANY = "|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True)))
_AFTER = re.compile(rf"[- ]?({_ANY})(?![\w/])|[- ]?({_ANY})s(?![\w/])", re.I)
_MONEY = "|".join(re.escape(s) for s, name in _SPELLINGS.items() if name in _CURRENCIES)
_BEFORE = re.compile(rf"(?<!\w)({_MONEY}) ?$", re.I)
# As a code, it would be in capitals.
_ALSO_WORDS = ("try", "cad", "rub")


def named(text: str) -> Optional[str]:
    """The unit that is spelt so, such as "minute" for "Mins"."""
    spelling = " ".join(text.lower().split())
    if text.strip() in _ALSO_WORDS:
        return None
    is_plural = spelling.endswith("s") and len(spelling) > 2
    return _SPELLINGS.get(spelling) or (_SPELLINGS.get(spelling[:-1]) if is_plural else None)


def after(text: str, place: int) -> Optional[str]:
    """The unit that follows a number which ends here."""
    found = _AFTER.match(text, place)
    # The 30s are ages.
    is_decade = found and found[0] == "s" and text[place - 1] == "0"
    return named(found[1] or found[2]) if found and not is_decade else None


def before(text: str, place: int) -> Optional[str]:
    """The currency that stands before a number's first digit."""
    found = _BEFORE.search(text[max(place - 12, 0) : place])
    return named(found[1]) if found and not re.fullmatch("[a-z]{4,}", found[1]) else None


def is_money(name: str) -> bool:
    return name in UNITS and UNITS[name].measures == MONEY


def agree(a: str, b: str) -> bool:
    """Whether they may be one unit, as "$" and "USD" may."""
    return a == b or b in _SHARED_SIGNS.get(a, ()) or a in _SHARED_SIGNS.get(b, ())


def beside(name: str, other: str) -> str:
    """Which pound it is, given another unit that is used with it."""
    if name != POUND:
        return name
    return "lb" if other in UNITS and UNITS[other].measures == "weight" else "GBP"


def converted(number: Fraction, old: str, new: str) -> Optional[Fraction]:
    """Nothing, if the one can't be told in the other."""
    a, b = UNITS[beside(old, new)], UNITS[beside(new, old)]
    if agree(a.name, b.name):
        return number
    if a.measures == b.measures == MONEY and CENT in (old, new):
        return number * 100 if new == CENT else number / 100
    if a.measures != b.measures or a.size is None or b.size is None:
        return None
    return (number * a.size + a.zero - b.zero) / b.size


def in_words(name: str, scale: int = 1) -> str:
    """As in "the column is in minutes"."""
    irregular = {"foot": "feet", "square foot": "square feet", "inch": "inches"}
    irregular |= {PERCENT: PERCENT, FRACTION: "fractions of 1", CLOCK: CLOCK}
    words = irregular.get(name) or (
        f"{name}s" if re.fullmatch("[a-z ]{3,}", name) and name != "mph" else name
    )
    scales = {10**3: "thousands", 10**6: "millions", 10**9: "billions"}
    return " of ".join(filter(None, (scales.get(scale), words)))


def amount_in_words(number: str, name: str) -> str:
    is_singular = number == "1" and in_words(name) == f"{name}s"
    return f"{number} {name if is_singular else in_words(name)}".strip()
