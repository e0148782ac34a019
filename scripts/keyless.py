"""Copies of databases that declare no keys, under several ways of naming, and their true keys."""

import json
import random
import re
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from my_library.data.sources import locate
from my_library.sql.database.discovery import Found, discover
from my_library.sql.database.keys import declared_keys
from my_library.sql.engines import Engine, Table, open_engine
from my_library.sql.engines.base import in_quotes
from my_library.sql.schema import Key, Schema, name_words, plural, singular

Names = dict[str, tuple[str, dict[str, str]]]  # each table's new name, and its columns'


class Truth(NamedTuple):
    declared: set[Key]
    # Also what follows from two declared keys, and what a gold query joins. Each is both ways.
    borne_out: set[Key]


def path_of(database: str, pairs: str) -> Path:
    return locate(database) if ":" in database else locate(pairs).parent / database


def queries_by_database(pairs: str) -> dict[Path, list[str]]:
    queries = defaultdict(list)
    for record in map(json.loads, locate(pairs).read_text("utf-8").splitlines()):
        queries[record["database"]].append(record["query"])
    return {path_of(name, pairs): each for name, each in queries.items()}


def _joined(schema: Schema, query: str) -> Iterable[Key]:
    aliases = {
        (alias or table).lower(): schema.table(table) or ""
        for table, alias in re.findall(
            r"(?i)(?:from|join)\s+(\w+)(?:\s+(?:as\s+)?(?!on\b|join\b|left\b|where\b)(\w+))?", query
        )
    }
    for a, x, b, y in re.findall(r"(\w+)\.(\w+)\s*=\s*(\w+)\.(\w+)", query):
        ends = [schema.column(aliases.get(t.lower(), ""), c) for t, c in ((a, x), (b, y))]
        if all(ends):
            yield ends[0].token, ends[1].token


def without_inference(engine: Engine) -> Found:
    """It needs no weights, so they can be fitted when the signs have changed."""
    columns = (f"{table.name}.{field.name}" for table in engine.tables() for field in table.fields)
    return discover(engine, given=[(each, None) for each in columns])


def truth_of(path: Path, queries: Sequence[str]) -> Truth:
    found = without_inference(open_engine(str(path)))
    tables = list(found.tables.values())
    declared = {pair for parts in declared_keys(tables, found.schema) for pair in parts}
    more = declared | {(a, d) for a, b in declared for c, d in declared if b == c}
    more |= {pair for query in set(queries) for pair in _joined(found.schema, query)}
    return Truth(declared, more | {pair[::-1] for pair in more})


def own_names(tables: Sequence[Table], _: random.Random) -> Names:
    return {t.name: (t.name, {f.name: f.name for f in t.fields}) for t in tables}


def plain_ids(tables: Sequence[Table], _: random.Random) -> Names:
    """As web frameworks have them: `customers.id`."""
    names = {}
    for table in tables:
        columns = {f.name: name_words(f.name).replace(" ", "_") for f in table.fields}
        key = [f.name for f in table.fields if f.is_in_key]
        is_referring = any(key[0] in each.columns for each in table.keys) if key else False
        if len(key) == 1 and columns[key[0]].endswith("id") and not is_referring:
            columns[key[0]] = "id"
        names[table.name] = plural(name_words(table.name)).replace(" ", "_"), columns
    return names


def _shortened(word: str, draw: random.Random) -> str:
    bare = word[:1] + re.sub("[aeiou]", "", word[1:])
    return draw.choice([word, word[:4], word[:4], word[:3], bare[:4]]) if len(word) > 4 else word


def cryptic(tables: Sequence[Table], draw: random.Random) -> Names:
    """As old systems have them: `tbCustomer.tbCustId`, `orders.o_custkey` or `tbtxcustid`."""
    short: dict[str, str] = {}
    schema_prefix = draw.choice(["", "", "tb", "xq", "app", "dim"])
    ending = draw.choice(["id", "id", "key", "no"])
    join: Callable[[list[str]], str] = draw.choice(
        ["_".join, "".join, lambda words: words[0] + "".join(map(str.title, words[1:]))]
    )
    style = draw.choice(["none", "initials", "short", "short"])

    def shortened(name: str) -> list[str]:
        words = [ending if each == "id" else singular(each) for each in name_words(name).split()]
        return [short.setdefault(each, _shortened(each, draw)) for each in words]

    names = {}
    for table in tables:
        own, first = shortened(table.name), [schema_prefix] if schema_prefix else []
        initials = ["".join(each[:1] for each in own)]
        prefix = {"none": [], "initials": initials, "short": initials if own[1:] else own}[style]
        start = [*first, *prefix] if prefix else []
        columns = {}
        for field in table.fields:
            words = shortened(field.name)
            is_repeated = style == "short" and words[: len(own)] == own and words != own
            columns[field.name] = join([*start, *(words[len(own) :] if is_repeated else words)])
        names[table.name] = join([*first, *name_words(table.name).split()]), columns
    return names


NAMINGS = {"own names": own_names, "plain ids": plain_ids, "cryptic": cryptic}


def _distinct(names: Mapping[str, str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for old, new in names.items():
        while new.lower() in map(str.lower, found.values()):
            new += "x"
        found[old] = new
    return found


def copy(
    path: Path, target: Path, naming: str = "own names", primary_keys: bool = True, seed: int = 0
) -> dict[str, str]:
    """Writes the database with no foreign keys. Gives each new `table.column` its old name."""
    tables = open_engine(str(path)).tables()
    names = NAMINGS[naming](tables, random.Random(f"{path.stem} {seed}"))
    table_names, old_names = _distinct({old: new for old, (new, _) in names.items()}), {}
    with closing(sqlite3.connect(target, uri=True)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("ATTACH ? AS original", [f"{path.resolve().as_uri()}?mode=ro"])
        for table in tables:
            name, columns = table_names[table.name], _distinct(names[table.name][1])
            parts = [f"{in_quotes(columns[f.name])} {f.declared}" for f in table.fields]
            key = [in_quotes(columns[f.name]) for f in table.fields if f.is_in_key]
            if key and primary_keys:
                parts.append(f"PRIMARY KEY ({', '.join(key)})")
            connection.execute(f"CREATE TABLE main.{in_quotes(name)} ({', '.join(parts)})")
            source = f"original.{in_quotes(table.name)}"
            connection.execute(f"INSERT INTO main.{in_quotes(name)} SELECT * FROM {source}")
            old_names |= {f"{name}.{new}": f"{table.name}.{old}" for old, new in columns.items()}
        connection.commit()
    return old_names


def scores(results: Iterable[tuple[set[Key], Truth]]) -> dict[str, float]:
    """A key that is found the other way round joins alike, and counts as found."""
    inferred = declared = found = right = borne_out = 0
    for keys, truth in results:
        either_way = keys | {key[::-1] for key in keys}
        inferred, declared = inferred + len(keys), declared + len(truth.declared)
        found += len(truth.declared & either_way)
        right += sum(key in truth.declared or key[::-1] in truth.declared for key in keys)
        borne_out += len(keys & truth.borne_out)
    return {
        "declared": declared,
        "inferred": inferred,
        "recall": round(found / max(declared, 1), 3),
        "precision": round(right / max(inferred, 1), 3),
        "precision_with_joined": round(borne_out / max(inferred, 1), 3),
    }
