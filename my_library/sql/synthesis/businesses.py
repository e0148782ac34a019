"""Makes a small database for an invented business, with its names in one of many styles."""

import datetime
import random
import re
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple, Optional

from my_library.sql.engines.base import in_quotes
from my_library.sql.schema import plural
from my_library.sql.synthesis import english
from my_library.sql.synthesis.english import Phrasing

_FILE = tomllib.loads(Path(__file__).with_name("businesses.toml").read_text("utf-8"))
_POOLS = {name: text.replace("\n", "").split("/") for name, text in _FILE["pools"].items()}
BUSINESSES: dict[str, dict[str, str]] = _FILE["businesses"]


def shortened(words: str, generator: random.Random) -> str:
    """As people who name columns do."""

    def short(word: str) -> str:
        if word in english.SHORT_FORMS and generator.random() < 0.8:
            return english.SHORT_FORMS[word]
        consonants = word[0] + re.sub(r"[aeiou]|(.)(?=\1)", "", word[1:])
        return (
            generator.choice([word, word[:3], word[:4], consonants[:4], consonants])
            if len(word) > 4
            else word
        )

    parts = words.split()
    if len(parts) > 2 and generator.random() < 0.25:
        return "".join(part[0] for part in parts)
    return generator.choice([" ", " ", " ", ""]).join(map(short, parts))


class _Column(NamedTuple):
    names: list[str]
    kind: str
    arguments: str
    parent: Optional[str] = None


def _columns(specification: str, generator: random.Random) -> list[_Column]:
    columns = []
    for part in map(str.strip, specification.split(";")):
        if part.startswith("?") and generator.random() < 0.45:
            continue
        names, _, kind = (each.strip() for each in part.lstrip("?").partition(":"))
        if names == "@person":
            is_split = generator.random() < 0.45
            parts = [(["first name", "forename"], "first"), (["last name", "surname"], "last")]
            columns += [
                _Column(n, k, "")
                for n, k in (parts if is_split else [(["name", "full name"], "person")])
            ]
        elif names.startswith(">"):
            parent, _, role = names[1:].partition("=")
            columns.append(_Column(role.split("|") if role else [], "key", kind, parent))
        else:
            first, _, rest = kind.partition(" ")
            is_known = first in (
                "int",
                "money",
                "real",
                "date",
                "later",
                "flag",
                "email",
                "code",
                "company",
                "thing",
                "person",
                *_POOLS,
            )
            columns.append(
                _Column(names.split("|"), first, rest)
                if is_known
                else _Column(names.split("|"), "one of", kind)
            )
    return columns


def _cell(column: _Column, row: int, sizes: dict[str, int], generator: random.Random) -> Any:
    kind, pick = column.kind, generator.choice
    if kind == "key":
        return generator.randint(1, sizes[column.parent or ""])
    if kind in ("int", "money", "real"):
        low, high = map(int, column.arguments.split())
        return (
            generator.randint(low, high)
            if kind == "int"
            else round(generator.uniform(low, high), 2)
        )
    if kind in ("date", "later"):
        day = str(datetime.date(2020, 1, 1) + datetime.timedelta(generator.randrange(1800)))
        return None if kind == "later" and generator.random() < 0.2 else day
    if kind in ("person", "company", "thing"):
        pools = {
            "person": ("first", "last"),
            "company": ("last", "firm"),
            "thing": ("adjective", "noun"),
        }[kind]
        return " ".join(pick(_POOLS[each]) for each in pools)
    if kind == "email":
        return (
            None
            if generator.random() < 0.15
            else f"{pick(_POOLS['first']).lower()}{row}@example.org"
        )
    if kind == "code":
        return f"{pick('ABKMPX')}{pick('CDLRT')}-{generator.randint(100, 999)}"
    if kind == "flag":
        return generator.randint(0, 1)
    options = (
        _POOLS[kind][:: 4 if kind in ("city", "country") else 1]
        if kind in _POOLS
        else column.arguments.split("/")
    )
    return options[row % len(options)] if row < len(options) else pick(options)


class _Style:
    """One way to write a schema's names."""

    def __init__(self, generator: random.Random) -> None:
        self._generator = generator
        self._case = generator.choice(["snake", "snake", "snake", "camel", "upper"])
        self._shortens = generator.choice([0, 0, 0, 0.3, 0.8])
        self.is_plural, self.has_long_ids, self.has_long_names = (
            generator.random() < p for p in (0.6, 0.5, 0.25)
        )

    def choose(self, names: list[str]) -> list[str]:
        """The same, with the schema's own first."""
        own = names[0] if self._generator.random() < 0.6 else self._generator.choice(names)
        return list(dict.fromkeys([own, *names]))

    def write(self, words: str, taken: Any = ()) -> str:
        short = (
            shortened(words, self._generator)
            if self._generator.random() < self._shortens
            else words
        )
        parts = (
            words
            if short.replace(" ", "") in {re.sub("_", "", e.lower()) for e in taken}
            else short
        ).split()
        text = "".join(map(str.title, parts)) if self._case == "camel" else "_".join(parts)
        return text.upper() if self._case == "upper" else text


def make(business: str, seed: int, path: Path) -> Phrasing:
    generator = random.Random(f"{business} {seed}")
    style, phrasing = _Style(generator), Phrasing({}, {}, {}, {})
    names: Any = phrasing.names
    tables: dict[str, tuple[str, str, list[str]]] = {}  # each one's name, its key's, and its words
    sizes: dict[str, int] = {}
    with closing(sqlite3.connect(path)) as connection, connection:
        for heading, specification in BUSINESSES[business].items():
            thing, words = heading.split("|")[0], style.choose(heading.split("|"))
            table = style.write(
                plural(words[0]) if style.is_plural else words[0], [e[0] for e in tables.values()]
            )
            key = style.write(f"{words[0]} id" if style.has_long_ids else "id")
            tables[thing], columns = (table, key, words), _columns(specification, generator)
            is_list = len(columns) < 3 and columns[0].kind == "one of"
            sizes[thing] = len(columns[0].arguments.split("/")) if is_list else 70
            names[f"{table}.*"], names[f"{table}.{key}"] = words, ["id"]
            fields = {key: "INTEGER PRIMARY KEY"}
            for column in columns:
                own = style.choose(column.names or tables[column.parent or ""][2][:1])
                text = own[0]
                if column.parent:
                    text += "" if text.endswith((" by", " to")) else " id"
                elif column.kind == "flag" and generator.random() < 0.5:
                    text = f"is {text}"
                elif style.has_long_names and text in ("name", "status", "type", "date", "title"):
                    text = f"{words[0]} {text}"
                token = f"{table}.{(name := style.write(text, fields))}"
                names[token] = (
                    [each for each in own if not each.endswith((" by", " to"))]
                    or tables[column.parent or ""][2]
                    if column.parent
                    else own
                )
                parent = tables.get(column.parent or "")
                fields[name] = (
                    f"INTEGER REFERENCES {in_quotes(parent[0])} ({in_quotes(parent[1])})"
                    if parent
                    else ""
                )
                if column.arguments and column.kind in ("key", "date", "later"):
                    verbs: Any = (
                        phrasing.events
                        if column.kind != "key"
                        else phrasing.undergoes
                        if column.arguments[0] == "~"
                        else phrasing.does
                    )
                    verbs[token] = column.arguments.lstrip("~").split("/")
            listed = ", ".join(f"{in_quotes(name)} {kind}" for name, kind in fields.items())
            connection.execute(f"CREATE TABLE {in_quotes(table)} ({listed})")
            rows = (
                [row + 1, *(_cell(c, row, sizes, generator) for c in columns)]
                for row in range(sizes[thing])
            )
            connection.executemany(
                f"INSERT INTO {in_quotes(table)} VALUES ({', '.join('?' * len(fields))})", rows
            )
    return phrasing
