"""What has been understood of a database, as a file of definitions to start from."""

import json
from collections.abc import Iterator, Sequence

from my_library.sql.database.definitions import Entry
from my_library.sql.database.source import Source
from my_library.sql.database.stored_forms import COUNTED_FORMS
from my_library.sql.schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME, Column
from my_library.sql.values import units
from my_library.sql.values.remarks import ColumnRemarks

_KINDS = {NUMBER: "numbers", DIGITS: "numbers kept as text", FLAG: "yes or no", TEXT: "text"}
_KINDS |= {DATE: "dates", TIME: "dates with times"}
_FORMS = {form: name for name, form in COUNTED_FORMS.items()}
_PARTS = {"%d": "DD", "%m": "MM", "%b": "Mon", "%Y": "YYYY", "%y": "YY", "%?": "??"}


def _text(value: object) -> str:
    """JSON's strings and lists are TOML's too."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _comment(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)


def _of_reading(source: Source, column: Column) -> list[str]:
    if column.kind in (DATE, TIME):
        remarks, form = source.stored.dates(column).remarks, column.form
        form = _FORMS.get(form, form)
        for letter, part in _PARTS.items():
            form = form.replace(letter, part)
        facts = [f"stored as {form}" if form else ""]
    elif column.kind in (NUMBER, DIGITS) and not column.is_key:
        remarks, (unit, scale) = (
            source.stored.numbers(column).remarks,
            source.stored.unit_of(column),
        )
        facts = [f"in {units.in_words(unit, scale)}" if unit or scale > 1 else ""]
    else:
        remarks = source.stored.of_table(column.table).columns.get(column.name, ColumnRemarks())
        facts = []
    note = "" if remarks.note.startswith("is read in") else remarks.note
    facts += [f"it {each}" for each in (note, remarks.doubt) if each]
    return [*facts, remarks.unread.text(column.name) if remarks.unread.number else ""]


def _about(source: Source, column: Column) -> str:
    cells = [cell for cell, _ in source.found.samples[column.token].most_common(3)]
    has_examples = column.kind == TEXT and column.is_category and cells
    facts = [
        _KINDS[FLAG if column.truth else column.kind],
        "the primary key" if column.is_key else "",
        f"such as {_text(cells)[1:-1][:60]}" if has_examples else "",
        *_of_reading(source, column),
    ]
    return _comment(", ".join(filter(None, facts)))


def _stored(entries: Sequence[Entry]) -> Iterator[str]:
    for name, (_, fields), _ in entries:
        pairs = ", ".join(f"{key} = {_text(value)}" for key, value in fields.items())
        yield f"{_text(name)} = {{ {pairs} }}"


def _of_sheets(source: Source) -> Iterator[str]:
    yield ""
    yield '# Where a table is in its sheet: sales = { header = 3, range = "A3:F200", keep = [14] }'
    yield "[sheets]"
    yield from _stored(source.given.definitions.sheets)
    for table in source.found.schema.tables:
        yield from (_comment(f"# {table}: {each}") for each in source.stored.of_table(table).told())


def _lines(source: Source) -> Iterator[str]:
    schema, given = source.found.schema, source.given.definitions
    yield "# Give this file to --definitions, once you have added your own words."
    yield ""
    yield '# Tables and columns that are never shown or read, as in ["staff", "customers.phone"].'
    yield f"hide = {_text(sorted(source.hidden))}"
    yield ""
    yield '# Other words for a table, a column or a value: "orders.status=late" = ["overdue"]'
    yield "[synonyms]"
    for table, columns in schema.tables.items():
        size = source.found.tables[table].size
        yield ""
        yield f"{_text(table)} = {_text(source.linker.synonyms.get(f'{table}.*', []))}" + (
            ""
            if size is None
            else f"  # {'' if source.stored.of_table(table).source else 'about '}{size:,} rows"
        )
        for column in columns:
            words = source.linker.synonyms.get(column.token, [])
            yield f"{_text(column.token)} = {_text(words)}  # {_about(source, column)}"
    for (token, cell), words in source.linker.aliases.items():
        yield f"{_text(f'{token}={cell}')} = {_text(words)}"
    for column in (each for each in source.schema.columns.values() if each.formula):
        if words := source.linker.synonyms[column.token]:
            yield f"{_text(column.name)} = {_text(words)}"
    yield ""
    yield '# Your own measures and conditions: revenue = "sum(items.quantity * items.price)"'
    yield "[terms]"
    yield from (f"{_text(name)} = {_text(formula)}" for name, formula, _ in given.terms)
    yield ""
    yield "# Each column that refers to another. If one refers to none, write false after its ="
    yield "[keys]"
    listed = set()
    for child, parent in schema.keys:
        if (child, parent) in schema.further_parts or child in listed:
            yield f"# also {_text(schema.parts((child, parent)))}"
        else:
            listed.add(child)
            is_inferred = (child, parent) in source.found.inferred_keys
            note = "  # inferred from names and values" if is_inferred else ""
            yield f"{_text(child)} = {_text(parent)}{note}"
    yield from (f"{_text(name)} = false" for name, parent, _ in given.keys if parent is None)
    yield ""
    yield "# Which of a table's dates a question means, when it names none."
    yield "[dates]"
    for table, columns in schema.tables.items():
        dates = [each for each in columns if each.kind in (DATE, TIME)]
        if table in source.default_dates:
            yield f"{_text(table)} = {_text(schema.columns[source.default_dates[table]].name)}"
        elif len(dates) > 1:
            yield f"# {_text(table)} = {_text(dates[0].name)}"
    yield ""
    yield '# The type, form, decimal or unit: "sales.day" = { form = "DD/MM/YYYY" }'
    yield "[columns]"
    yield from _stored(given.columns)
    if source.engine and source.engine.remarks():
        yield from _of_sheets(source)


def description(source: Source) -> str:
    return "".join(f"{line}\n" for line in _lines(source))
