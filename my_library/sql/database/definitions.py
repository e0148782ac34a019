"""Reads the file in which users define their own words, keys and what is hidden."""

import functools
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from rapidfuzz import process

from my_library.data.lines import Line, read_lines
from my_library.errors import InputError
from my_library.sql.database import stored_forms

_SECTIONS = {"synonyms": list, "terms": str, "keys": str, "dates": str}
# Each of their entries has several settings.
_STORED = {
    "columns": (stored_forms.COLUMN_KEYS, stored_forms.column_settings),
    "sheets": (stored_forms.SHEET_KEYS, stored_forms.sheet_settings),
}


class Entry(NamedTuple):
    name: str
    value: Any
    line: Line  # to blame


class Definitions(NamedTuple):
    hide: Sequence[Entry] = ()
    synonyms: Sequence[Entry] = ()
    terms: Sequence[Entry] = ()
    keys: Sequence[Entry] = ()
    dates: Sequence[Entry] = ()
    columns: Sequence[Entry] = ()  # each value is its settings, and then those as they were written
    sheets: Sequence[Entry] = ()


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """TOML reads `visits.cost` as a table within a table, unless it is in quotes."""
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


def _stored(section: str, table: Mapping[str, Any], line_of: Callable[[str], Line]) -> list[Entry]:
    keys, read = _STORED[section]
    entries: dict[str, dict[str, Any]] = {}
    for path, value in _flattened(table):
        name, _, key = path.rpartition(".")
        if not name or key not in keys:
            cause = f"{path} is not understood. Each takes some of {', '.join(keys)}"
            raise line_of(name or key).error(f"{cause}, as in name = {{ {keys[0]} = ... }}")
        entries.setdefault(name, {})[key] = value
    found = []
    for name, fields in entries.items():
        with (line := line_of(name)).blamed():
            found.append(Entry(name, (read(fields), fields), line))
    return found


def read_definitions(path: Optional[str]) -> Definitions:
    if path is None:
        return Definitions()
    lines = list(read_lines(path))
    try:
        fields = tomllib.loads("\n".join(line.text for line in lines))
    except tomllib.TOMLDecodeError as error:
        cause, number = re.match(r"(.*?) \(at (?:line (\d+))?", str(error)).groups()  # type: ignore[union-attr]
        raise lines[int(number or 0) - 1].error(f"bad TOML: {cause}") from None

    def line_of(section: str, name: str = "") -> Line:
        texts = [re.sub(r"""["']|^\s*#.*""", "", line.text).strip() for line in lines]
        start = next(
            (i for i, text in enumerate(texts) if text.lstrip("[ ").startswith(section)), 0
        )
        rest = range(start, len(lines))
        starting = (i for i in rest if re.match(rf"{re.escape(name)}\s*(=|,|$)", texts[i]))
        return lines[
            next(starting, next((i for i in rest if name in texts[i]), start)) if name else start
        ]

    if unknown := sorted(fields.keys() - Definitions._fields):
        sections = ", ".join(f"[{name}]" for name in (*_SECTIONS, *_STORED))
        raise line_of(unknown[0]).error(f"{unknown[0]} is none of hide, {sections}")
    hidden = fields.pop("hide", [])
    if not isinstance(hidden, list) or not all(isinstance(each, str) for each in hidden):
        raise line_of("hide").error('hide takes a list, as in ["staff", "customers.phone"]')
    sections_read: dict[str, list[Entry]] = {}
    for section, table in fields.items():
        if not isinstance(table, dict):
            raise line_of(section).error(f"expected [{section}] on a line of its own")
        if section in _STORED:
            sections_read[section] = _stored(section, table, functools.partial(line_of, section))
            continue
        for name, value in _flattened(table):
            line, is_list = line_of(section, name), _SECTIONS[section] is list
            texts = value if is_list and isinstance(value, list) else [value]
            if name == "hide":
                raise line.error("hide must stand above the first [section]")
            if section == "keys" and value is False:
                sections_read.setdefault(section, []).append(Entry(name, None, line))
                continue
            if not all(isinstance(each, str) and each.strip() for each in texts):
                raise line.error(
                    f"{name} takes {'a list of words' if is_list else 'text'} in quotes"
                )
            sections_read.setdefault(section, []).append(
                Entry(name, texts if is_list else value, line)
            )
    return Definitions(
        [Entry(each, None, line_of("hide", each)) for each in hidden], **sections_read
    )


def resolved(name: str, known: Sequence[str]) -> str:
    """A table or a `table.column`, in the database's own spelling."""
    spellings = {each.lower(): each for each in known}
    if name.strip().lower() not in spellings:
        near = process.extractOne(name.lower(), list(spellings), score_cutoff=80)
        hint = f". Is it {spellings[near[0]]}?" if near else ""
        raise InputError(f"the database has no {name!r}{hint}")
    return spellings[name.strip().lower()]
