"""What a reading calls a table, a column and the row that a key refers to."""

import re

from my_library.sql.schema import DATE, TIME, Column, Schema, name_words, plural, singular

_TOPICS = {
    *("data", "info", "staff", "stock", "inventory", "history", "payroll", "people"),
    *("sheet", "log", "export", "extract", "tracker", "register", "diary", "tape", "media"),
}
# Only those that mean one thing wherever they are met.
_SPELT_OUT = {
    "amt": "amount",
    "cd": "code",
    "cnt": "count",
    "dob": "date of birth",
    "dt": "date",
    "mgr": "manager",
    "nm": "name",
    "prc": "price",
    "qty": "quantity",
    "typ": "type",
}
_LONGEST_PREFIX, _FEWEST_WITH_PREFIX = 4, 3


def _table_words(table: str) -> str:
    return re.sub(r"^(?:tbl|t|v|vw|dim|fact) ", "", name_words(table.rpartition(".")[2]))


def thing(table: str) -> str:
    return singular(_table_words(table))


def things(schema: Schema, table: str) -> str:
    """A table such as `hr`, `sales_2024` or `Time Off` is named for its topic, not for its rows."""
    words = _table_words(table)
    last = words.split()[-1]
    has_keys = schema.keys_of[table] or any(each.is_key for each in schema.tables[table])
    is_title = " " in table and singular(words) == words and not has_keys
    is_topic = not re.search("[aeiouy]", last) or len(last) < 3 or last in _TOPICS
    return f"{words} rows" if is_topic or is_title else plural(words)


def _prefix(schema: Schema, table: str) -> str:
    """The `prv` that starts each of `prvCode`, `prvName` and `prvArea`."""
    names = [name_words(each.name).split() for each in schema.tables[table] if not each.formula]
    firsts = {words[0] if len(words) > 1 else "" for words in names}
    is_shared = len(firsts) == 1 and len(names) >= _FEWEST_WITH_PREFIX
    return f"{first} " if is_shared and len(first := min(firsts)) <= _LONGEST_PREFIX else ""


def _plain_words(column: Column, prefix: str) -> str:
    if " " in column.name:  # a person wrote it, and its signs matter: "Spend ($)", "Green %"
        said = " ".join(column.name.lower().split())
    else:
        parts = name_words(column.name).removeprefix(prefix).split()
        said = " ".join(_SPELT_OUT.get(each, each) for each in parts)
    if column.kind in (DATE, TIME):
        return re.sub(r" (?:at|on|ts)$", " time" if column.kind == TIME else " date", said)
    return said


def column_words(schema: Schema, column: Column) -> str:
    """No two columns of a table get the same words."""
    prefix = _prefix(schema, column.table)
    said = _plain_words(column, prefix)
    others = (each for each in schema.tables[column.table] if each != column)
    return column.name if any(_plain_words(each, prefix) == said for each in others) else said


def role(schema: Schema, key: Column) -> str:
    """`boss_id` refers to a "boss", and `from_id` to a "from city"."""
    said = re.sub(r" (?:id|no|num|key|code|ref|fk)$", "", column_words(schema, key))
    parents = (parent for child, parent in schema.keys_of[key.table] if child == key.token)
    if said in ("from", "to") and (parent := next(parents, None)):
        return f"{said} {thing(schema.columns[parent].table)}"
    return said
