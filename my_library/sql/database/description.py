"""What has been understood of a database, as a file of definitions to start from."""

import json
from collections.abc import Iterator

from my_library.sql.database.source import Source
from my_library.sql.schema import DATE, DIGITS, FLAG, NUMBER, TEXT, TIME, Column

_KINDS = {NUMBER: "numbers", DIGITS: "numbers kept as text", FLAG: "yes or no", TEXT: "text"}
_KINDS |= {DATE: "dates", TIME: "dates with times"}
_FORMS = {"%s": "Unix seconds", "%Q": "Unix milliseconds"}
_PARTS = {"%d": "DD", "%m": "MM", "%b": "Mon", "%Y": "YYYY", "%y": "YY"}


def _text(value: object) -> str:
    """JSON's strings and lists are TOML's too."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _about(source: Source, column: Column) -> str:
    form, is_guess = source.profile.date_form(column)
    form = _FORMS.get(form, form)
    for letter, part in _PARTS.items():
        form = form.replace(letter, part)
    cells = [cell for cell, _ in source.found.samples[column.token].most_common(3)]
    facts = [
        _KINDS[FLAG if column.truth else column.kind],
        f"stored as {form}" * bool(form),
        "by the locale, since no day is past 12" * is_guess,
        "the primary key" * column.is_key,
        f"such as {_text(cells)[1:-1][:60]}"
        * (column.kind == TEXT and column.is_category and bool(cells)),
    ]
    return ", ".join(filter(None, facts))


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
            "" if size is None else f"  # about {size:,} rows"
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


def description(source: Source) -> str:
    return "".join(f"{line}\n" for line in _lines(source))
