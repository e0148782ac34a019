"""Takes further names for columns from the comments that a database has on them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from my_library.sql.engines import Table
from my_library.sql.schema import name_words

_MOST_WORDS = 8
# What follows these explains the column, or lists its values, and no longer names it.
_END_OF_NAME = re.compile(r"[.!?](?:\s|$)|[,;:(\[\n]|\s[-–—]+\s")
_ARTICLE = re.compile(r"^(?:the|an?|whether)\s+")


def _name_in(comment: str) -> str:
    name = _ARTICLE.sub("", " ".join(_END_OF_NAME.split(comment.strip())[0].lower().split()))
    is_name = "=" not in name and any(map(str.isalpha, name)) and len(name.split()) <= _MOST_WORDS
    return name if is_name else ""


def names_in_comments(tables: Iterable[Table], known: Collection[str]) -> dict[str, list[str]]:
    """For the `known` columns. A comment that several of a table's columns share names none."""
    found = {}
    for table in tables:
        names = {field.name: _name_in(field.comment) for field in table.fields}
        counts = Counter(names.values())
        for column, name in names.items():
            token = f"{table.name}.{column}"
            if token in known and name not in ("", name_words(column)) and counts[name] == 1:
                found[token] = [name]
    return found
