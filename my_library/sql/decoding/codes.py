"""The words for a column's codes: of sexes, countries, or a country's states."""

import functools
from collections.abc import Collection

from my_library.sql.values.folding import key_of

_SEXES = {"m": "male", "f": "female"}
_FEDERATIONS = ("US", "CA", "AU", "BR", "IN", "MX", "DE")
# With fewer, the codes of almost any column are some country's.
_FEWEST, _LEAST_SHARE = 3, 0.75


@functools.cache
def _schemes() -> list[dict[str, str]]:
    import pycountry  # slow to read, and most databases have no such codes

    schemes = [
        {each.code[3:]: each.name for each in pycountry.subdivisions.get(country_code=code)}
        for code in _FEDERATIONS
    ]
    names = {each: getattr(each, "common_name", each.name) for each in pycountry.countries}
    schemes += [{each.alpha_2: name for each, name in names.items()} | {"UK": "United Kingdom"}]
    schemes += [{each.alpha_3: name for each, name in names.items()}]
    return [{code.lower(): key_of(name) for code, name in each.items()} for each in schemes]


def spelt_out(cells: Collection[str]) -> dict[str, str]:
    """By each code's key. It is empty if the cells aren't such codes."""
    keys = {*map(key_of, cells)} - {""}
    if keys <= {*_SEXES, "x", "u", "o"}:
        return _SEXES
    codes = [each for each in cells if each.isupper() and 1 < len(each.strip()) < 4]
    if len(codes) < max(_FEWEST, _LEAST_SHARE * len(keys)):
        # As USA and UK are, among France and Spain.
        is_among_countries = codes and len(keys & set(countries())) >= max(2, len(keys) / 2)
        return _schemes()[-2] | _schemes()[-1] if is_among_countries else {}
    best = max(_schemes(), key=lambda scheme: len(keys & scheme.keys()))
    return best if len(keys & best.keys()) >= _LEAST_SHARE * len(keys) else {}


@functools.cache
def countries() -> list[str]:
    return sorted(_schemes()[-1].values())
