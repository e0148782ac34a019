"""Reads the definitions' [columns] and [sheets], which settle how cells and sheets are read."""

import re
from collections.abc import Mapping
from typing import Any

from my_library.data.lines import codec_of
from my_library.errors import InputError, UserError
from my_library.sql.values import dates, names
from my_library.sql.values.remarks import ColumnSettings, SheetSettings

COLUMN_KEYS, SHEET_KEYS = ("type", "form", "decimal", "unit"), SheetSettings._fields
COUNTED_FORMS = {"Unix seconds": dates.UNIX, "Unix milliseconds": dates.UNIX_MILLISECONDS}
COUNTED_FORMS |= {"Excel days": dates.SERIAL, "YYYYMMDD": dates.PACKED}
_CHOICES = {"type": ("text", "number", "date"), "decimal": (".", ",")}


def _form(text: str) -> str:
    if counted := {name.lower(): form for name, form in COUNTED_FORMS.items()}.get(text.lower()):
        return counted
    order = "".join(each[0] for each in re.findall(r"d+|mon|m+|y+", text.lower().split(" h")[0]))
    if order not in ("dmy", "mdy", "ymd"):
        raise InputError(f'form takes one such as "DD/MM/YYYY", or {", ".join(COUNTED_FORMS)}')
    return order


def column_settings(fields: Mapping[str, Any]) -> ColumnSettings:
    for key, value in fields.items():
        if not isinstance(value, str):
            raise InputError(f"{key} takes text in quotes")
        if value not in _CHOICES.get(key, [value]):
            raise InputError(f"{key} takes " + " or ".join(f'"{e}"' for e in _CHOICES[key]))
    measure = names.measure_in(fields.get("unit", ""))
    if "unit" in fields and measure == names.Measure():
        examples = '"kg", "seconds", "EUR", "percent", "fraction" or "thousand USD"'
        raise InputError(f"{fields['unit']!r} is no unit that is known. Some are {examples}")
    form = _form(fields["form"]) if "form" in fields else ""
    kind = fields.get("type") or ("date" if form else "number" if "decimal" in fields else "")
    return ColumnSettings(kind, form, fields.get("decimal", ""), *measure)


def _range(text: Any) -> tuple[int, int, int, int]:
    found = re.fullmatch(r"([A-Z]{1,3})(\d*):([A-Z]{1,3})(\d*)", str(text).upper().replace("$", ""))
    if found:
        left, right = (
            sum((ord(c) - 64) * 26**power for power, c in enumerate(reversed(found[group])))
            for group in (1, 3)
        )
        top, bottom = int(found[2] or 1), int(found[4] or 10**10)
        if left <= right and top <= bottom:
            return top, bottom, left, right
    raise InputError('range takes one such as "A3:F200" or "A3:F"')


def sheet_settings(fields: Mapping[str, Any]) -> SheetSettings:
    def is_row(value: Any) -> bool:
        return type(value) is int and value >= 0

    own = dict(fields)
    if not is_row(own.get("header", 0)):
        raise InputError("header takes the number of a row, or 0 for none")
    for key in own.keys() & {"keep", "skip"}:
        if not isinstance(own[key], list) or not all(map(is_row, own[key])):
            raise InputError(f"{key} takes a list of rows, such as [14, 15]")
        own[key] = tuple(own[key])
    if not re.fullmatch(r'[^\w"\r\n]', str(own.get("separator", ","))):
        raise InputError('separator takes one character, such as ";"')
    try:
        codec_of(b"", str(own.get("encoding", "utf-8")))
    except UserError as error:
        raise InputError(str(error)) from None
    if "range" in own:
        own["range"] = _range(own["range"])
    return SheetSettings(**own)
