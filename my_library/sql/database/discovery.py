"""Reads a database's schema, and a sample of its cells."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.errors import InputError
from my_library.sql.database.keys import GivenKey, find_keys
from my_library.sql.engines import Engine, Table, values_in
from my_library.sql.schema import FLAG, NUMBER, TEXT, Column, Key, Schema
from my_library.sql.values import kinds
from my_library.sql.values.names import may_be_key
from my_library.sql.values.remarks import ColumnSettings

_SAMPLE_ROWS, _ROWS_IN_ALL = 2000, 20_000

Samples = Mapping[str, Counter[Any]]  # some of each column's cells, with how often each occurs


class Found(NamedTuple):
    schema: Schema
    samples: Samples
    tables: Mapping[str, Table]
    inferred_keys: frozenset[Key] = frozenset()


def _alike(schema: Schema, samples: Samples) -> Iterator[Key]:
    """Columns of text that share half of their values."""
    holders = defaultdict(list)
    for token in (token for token, column in schema.columns.items() if column.kind == TEXT):
        for value in samples[token]:
            holders[value].append(token)
    groups = Counter(tuple(tokens[:40]) for tokens in holders.values() if len(tokens) > 1)
    shared: Counter[Key] = Counter()
    for tokens, count in groups.items():
        shared.update(
            {(a, b): count for place, a in enumerate(tokens) for b in tokens[place + 1 :]}
        )
    for (a, b), count in shared.items():
        fewer, more = sorted(len(samples[each]) / 2 for each in (a, b))
        if (
            count > more
            or count > max(fewer, 4)
            or schema.columns[a].name == schema.columns[b].name
        ):
            yield a, b


def _domains(schema: Schema, keys: Sequence[Key], samples: Samples) -> dict[str, str]:
    """Columns are of a sort if a key joins them, or their values are alike."""
    groups = {token: [token] for token in schema.columns}
    for a, b in [*keys, *_alike(schema, samples)]:
        if groups[a] is not groups[b]:
            smaller, larger = sorted((groups[a], groups[b]), key=len)
            larger += smaller
            groups.update(dict.fromkeys(smaller, larger))
    parents = {parent for _, parent in keys}
    names = {
        id(group): max(sorted(group), key=lambda token: (token in parents, len(samples[token])))
        for group in {id(each): each for each in groups.values()}.values()
    }
    return {token: names[id(group)] for token, group in groups.items()}


def _sample_size(tables: int) -> int:
    return min(max(_ROWS_IN_ALL // max(tables, 1), 50), _SAMPLE_ROWS)


def _first_rows(engine: Engine, table: Table, names: list[str], size: int) -> Optional[list[Any]]:
    try:
        return engine.head(table, names, size, 1)
    except InputError:
        return None  # a view that is slow, or fails on some row


def _cells(rows: list[Any], place: int) -> Counter[Any]:
    cells = values_in(row[place] for row in rows)
    return Counter(cell for cell in cells if not isinstance(cell, bytes | None))


def resampled(engine: Engine, found: Found) -> Found:
    """With the cells that its tables have now, so that none that was deleted is shown."""
    samples: dict[str, Any] = {}
    size = _sample_size(len(found.tables))
    for name, columns in found.schema.tables.items():
        rows = _first_rows(engine, found.tables[name], [each.name for each in columns], size) or []
        samples |= {column.token: _cells(rows, place) for place, column in enumerate(columns)}
    return found._replace(samples=samples)


def discover(
    engine: Engine,
    hidden: Collection[str] = (),
    given: Sequence[GivenKey] = (),
    settings: Optional[Mapping[str, ColumnSettings]] = None,
) -> Found:
    """`hidden` are tables and columns to leave out, and `given` are keys to add."""
    tables = [table for table in engine.tables() if table.name not in hidden]
    size = _sample_size(len(tables))
    columns, samples, whole = [], {}, dict[str, int]()
    shown = [(t, [f for f in t.fields if f"{t.name}.{f.name}" not in hidden]) for t in tables]
    engine.read_ahead([(table, [each.name for each in fields]) for table, fields in shown], size)
    for table, fields in shown:
        rows = _first_rows(engine, table, [each.name for each in fields], size)
        whole |= {table.name: len(rows)} if rows is not None and len(rows) < size else {}
        rows = rows or []
        has_one_key = sum(each.is_in_key for each in table.fields) == 1
        for place, field in enumerate(fields):
            cells = _cells(rows, place)
            own = (settings or {}).get(f"{table.name}.{field.name}", ColumnSettings())
            kind, form = kinds.kind_of(field.name, field.declared, cells, own)
            # As in a sheet, a first column that is called an id and never repeats is the key.
            is_id = not engine.has_keys and field is table.fields[0] and may_be_key(field.name)
            is_unique = table.name in whole and len(cells) == len(rows) > 0
            column = Column(
                table.name,
                field.name,
                kind,
                is_key=(has_one_key and field.is_in_key) or (is_id and is_unique),
                is_category=len(cells) <= min(len(rows) / 2, 30),
                never_null=field.never_null,
                is_collated=field.is_collated,
                form=form,
                truth=kinds.truth_of(kind, cells),
            )
            columns.append(column)
            samples[column.token] = cells
    schema = Schema(columns)
    wide, inferred = find_keys(engine, tables, schema, samples, whole, given)
    pairs = [pair for parts in wide for pair in parts]
    domains, joined = _domains(schema, pairs, samples), {token for pair in pairs for token in pair}
    columns = [
        column._replace(kind=NUMBER, truth=())
        if column.kind == FLAG and (column.is_key or column.token in joined)
        else column
        for column in columns
    ]
    schema = Schema(
        [column._replace(domain=domains[column.token]) for column in columns],
        list(dict.fromkeys(parts[0] for parts in wide)),
        {parts[0]: parts[1:] for parts in wide if parts[1:]},
    )
    # A catalog's guess at a small table's size can be many times too high.
    counted = (t._replace(size=t.size and whole.get(t.name, t.size)) for t in tables)
    return Found(schema, samples, {table.name: table for table in counted}, inferred)
