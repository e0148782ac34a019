"""Shows a parser's record to a person at a terminal."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tabulate import tabulate

from my_library.common.records import JsonDict

_MOST_ROWS, _MOST_CHARACTERS, _MOST_TABLES = 50, 60, 12
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """A cell's control characters could drive the terminal, and so become spaces."""
    return _CONTROLS.sub(" ", text)


def _text(cell: Any) -> str:
    text = harmless("" if cell is None else str(cell))
    return text if len(text) <= _MOST_CHARACTERS else f"{text[: _MOST_CHARACTERS - 1]}…"


def _writer(cells: Sequence[Any]) -> Callable[[Any], str]:
    """All of a column's numbers get as many decimals: two for money or an average."""
    floats = [each for each in cells if isinstance(each, float)]
    exact = (
        n for n in (0, 2, 3, 4) if all(math.isclose(e, round(e, n), rel_tol=1e-11) for e in floats)
    )
    decimals = next(exact, 2)

    def write(cell: Any) -> str:
        if not floats or not isinstance(cell, int | float):
            return _text(cell)
        is_tiny = abs(cell) < 1 and not math.isclose(cell, round(cell, decimals), rel_tol=0.005)
        return f"{cell:.3g}" if is_tiny else f"{cell:.{decimals}f}"

    return write


def _rows(record: JsonDict) -> Iterator[str]:
    rows, columns = record["answer"], record["columns"]
    if not rows:
        yield "No rows matched."
        return
    by_column = list(zip(*rows, strict=True))
    sides = ["left" if any(isinstance(e, str) for e in each) else "right" for each in by_column]
    cells = list(zip(*(map(_writer(each), each[:_MOST_ROWS]) for each in by_column), strict=True))
    table = tabulate(cells, list(map(_text, columns)), disable_numparse=True, colalign=sides)
    yield from table.splitlines()
    if len(rows) > _MOST_ROWS or record.get("more_rows"):
        count = f"{'over ' if record.get('more_rows') else ''}{len(rows):,}"
        yield f"These are the first {len(cells)} of {count} rows. --output-format csv gives all."


def _word(word: JsonDict) -> str:
    if word["became"] in ("unused", "unknown"):
        return (
            f"{word['words']} ({'NOT USED' if word['became'] == 'unused' else 'NOT IN THE DATA'})"
        )
    name, value = word.get("name"), word.get("value")
    meaning = f"{name}: {value}" if name and value is not None else name or value
    if word["became"] in ("table", "term"):
        meaning = word["became"] if name == word["words"] else f"{word['became']} {name}"
    return f"{word['words']} ({'GUESSED: ' if word.get('guessed') else ''}{meaning})"


def _fields(*fields: tuple[str, Any]) -> Iterator[str]:
    return (f"{name + ':':12}{text}" for name, text in fields if text)


def choices(record: JsonDict) -> Iterator[str]:
    yield record["clarification"]
    for number, each in enumerate(record["choices"], 1):
        is_shown = not record["abstained"] and each["query"] == record["query"]
        yield f"  {number}. {each['label']}{' (shown)' if is_shown else ''}"
        if each["reading"] != each["label"]:
            yield f"     {each['reading']}"


def _lines(record: JsonDict, tables: list[str]) -> Iterator[str]:
    understood = [
        ("Kept", "kept" in record and ("; ".join(record["kept"]) or "the kind of question")),
        ("Words", ", ".join(map(_word, record.get("words", ())))),
    ]
    if record["abstained"] or "error" in record:
        is_close = record.get("choices") and not record.get("unplaced_words")
        start = "I'm not sure" if is_close else "I don't know"
        yield f"{start}: {record.get('error') or record['reason']}."
        if record.get("unplaced_words"):
            more = ", and more" if len(tables) > _MOST_TABLES else ""
            yield f"The database has {', '.join(tables[:_MOST_TABLES])}{more}."
        yield from _fields(*understood)
        if record.get("choices"):
            yield from ("", *choices(record))
        return
    yield from _rows(record)
    yield ""
    guessed = (each for each in record.get("links", ()) if "guessed" in each)
    notes = [f"{each['words']!r} was taken for {each['value']!r}" for each in guessed]
    notes += [each for each in record.get("notes", ()) if each != "No rows matched"]
    confidence = None if record.get("chosen") else f"{min(record['confidence'], 0.99):.0%}"
    yield from _fields(("Reading", record.get("reading")), *understood)
    yield from _fields(*(("Note", each) for each in notes))
    yield from _fields(("SQL", record["query"]), ("Confidence", confidence))


def shown(record: JsonDict, tables: list[str]) -> str:
    return "\n".join(map(harmless, _lines(record, tables)))
