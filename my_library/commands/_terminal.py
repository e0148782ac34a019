"""Shows a parser's record to a person at a terminal."""

import re
from collections.abc import Iterator
from typing import Any

from tabulate import tabulate

from my_library.common.records import JsonDict

_MOST_ROWS, _MOST_CHARACTERS, _MOST_TABLES = 50, 60, 12
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def _cell(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.4g}" if 0 < abs(cell) < 1 else f"{cell:.2f}"
    text = _CONTROLS.sub(" ", "" if cell is None else str(cell))
    return text if len(text) <= _MOST_CHARACTERS else f"{text[: _MOST_CHARACTERS - 1]}…"


def _rows(record: JsonDict) -> Iterator[str]:
    rows, columns = record["answer"], record["columns"]
    if not rows:
        yield "No rows matched."
        return
    are_numbers = (not any(isinstance(row[i], str) for row in rows) for i in range(len(columns)))
    sides = ["right" if each else "left" for each in are_numbers]
    cells = [list(map(_cell, row)) for row in rows[:_MOST_ROWS]]
    table = tabulate(cells, list(map(_cell, columns)), disable_numparse=True, colalign=sides)
    yield from table.splitlines()
    if len(rows) > _MOST_ROWS or record.get("more_rows"):
        count = f"{'over ' * record.get('more_rows', False)}{len(rows):,}"
        yield f"These are the first {len(cells)} of {count} rows. --output-format csv gives all."


def _lines(record: JsonDict, tables: list[str]) -> Iterator[str]:
    if record["abstained"] or "error" in record:
        yield f"I don't know: {record.get('error') or record['reason']}."
        for each in record.get("missing", ()):
            if each["nearest"]:
                yield f"The nearest to {each['name']!r}: {', '.join(each['nearest'])}"
        if record.get("unplaced_words"):
            more = ", and more" * (len(tables) > _MOST_TABLES)
            yield f"The database has {', '.join(tables[:_MOST_TABLES])}{more}."
        return
    yield from _rows(record)
    yield ""
    guessed = (each for each in record.get("links", ()) if "guessed" in each)
    notes = [f"{each['words']!r} was taken for {each['value']!r}" for each in guessed]
    notes += [each for each in record.get("notes", ()) if each != "No rows matched"]
    fields = [("Reading", record.get("reading")), *(("Note", each) for each in notes)]
    fields += [("SQL", record["query"]), ("Confidence", f"{min(record['confidence'], 0.99):.0%}")]
    yield from (f"{name + ':':12}{text}" for name, text in fields if text)


def shown(record: JsonDict, tables: list[str]) -> str:
    """A cell's control characters could drive the terminal, and so become spaces."""
    return "\n".join(_CONTROLS.sub(" ", line) for line in _lines(record, tables))
