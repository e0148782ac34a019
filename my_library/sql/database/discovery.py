"""Reads a database's schema, and infers the keys that it doesn't declare."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from my_library.errors import InputError
from my_library.sql.engines import Engine, Table
from my_library.sql.schema import FLAG, NUMBER, TEXT, Column, Key, Schema, name_words, singular
from my_library.sql.values import kinds

_SAMPLE_ROWS, _ROWS_IN_ALL = 2000, 20_000
_ID_WORDS = ("id", "code", "name", "no", "number", "key")

Samples = Mapping[str, Counter[Any]]  # some of each column's cells, with how often each occurs


class Found(NamedTuple):
    schema: Schema
    samples: Samples
    tables: Mapping[str, Table]


def _declared_keys(tables: Sequence[Table], schema: Schema) -> Iterator[list[Key]]:
    primary = {table.name: [f.name for f in table.fields if f.is_in_key] for table in tables}
    for table in tables:
        for other, columns, targets in table.keys:
            other = schema.table(other) or ""
            names = primary.get(other, ()) if None in targets else targets
            pairs = [
                (schema.column(table.name, child), schema.column(other, parent or ""))
                for child, parent in zip(columns, names, strict=False)
            ]
            parts = [(child.token, parent.token) for child, parent in pairs if child and parent]
            if len(parts) == len(columns):
                yield parts


def _is_unique(cells: Counter[Any]) -> bool:
    return max(cells.values(), default=1) == 1


def _named_keys(schema: Schema, samples: Samples, whole: Collection[str]) -> Iterator[Key]:
    """`visits.patient_id` refers to `patients.id`, or to `patients.patient_id`.

    `whole` are the tables whose sample has every row. Their values must bear a key out.
    """
    parents: dict[str, list[Column]] = defaultdict(list)
    for column in sorted(schema.columns.values(), key=lambda each: not each.is_key):
        thing = singular(name_words(column.table.rpartition(".")[2]))
        words = name_words(column.name).removeprefix(f"{thing} ")
        is_first = column == schema.tables[column.table][0]
        if words in _ID_WORDS or column.is_key:
            parents[f"{thing} {words}"].append(column)
            parents[thing.replace(" ", "") + words].append(column)
        if (words in _ID_WORDS or column.is_key) and _is_unique(samples[column.token]):
            parents[thing].append(column)
        if (
            (column.is_key or is_first)
            and words not in _ID_WORDS
            and _is_unique(samples[column.token])
        ):
            is_id = column.is_key or words.endswith(("id", "code", "no", "key", "sku"))
            parents[name_words(column.name)] += [column] * is_id

    def agree(child: Column, parent: Column, is_sure: bool) -> bool:
        own, theirs = ({str(cell) for cell in samples[each.token]} for each in (child, parent))
        if not own or not theirs or parent.table not in whole:
            return is_sure
        return len(own & theirs) >= (0.3 if is_sure else 0.9) * len(own)

    for column in schema.columns.values():
        parts = name_words(column.name).split()
        # `billing_address_id` may refer to `addresses.id`.
        for start in range(max(len(parts) - 1, 1)):
            is_sure = start == 0 and (len(parts) > 1 or parts[-1].endswith("id"))
            options = (
                p for p in parents.get(" ".join(parts[start:]), ()) if p.table != column.table
            )
            if parent := next((each for each in options if agree(column, each, is_sure)), None):
                yield column.token, parent.token
                break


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


def discover(engine: Engine, hidden: Collection[str] = (), given: Sequence[Key] = ()) -> Found:
    """`hidden` are tables and columns to leave out, and `given` are keys to add."""
    tables = [table for table in engine.tables() if table.name not in hidden]
    size = min(max(_ROWS_IN_ALL // max(len(tables), 1), 50), _SAMPLE_ROWS)
    columns, samples, whole = [], {}, set()
    for table in tables:
        fields = [each for each in table.fields if f"{table.name}.{each.name}" not in hidden]
        try:
            rows = engine.head(table, [each.name for each in fields], size, 1)
            whole |= {table.name} if len(rows) < size else set()
        except InputError:
            rows = []  # a view that is slow, or fails on some row
        has_one_key = sum(each.is_in_key for each in table.fields) == 1
        for place, field in enumerate(fields):
            cells = Counter(row[place] for row in rows if not isinstance(row[place], bytes | None))
            kind, form = kinds.kind_of(field.name, field.declared, cells)
            column = Column(
                table.name,
                field.name,
                kind,
                is_key=has_one_key and field.is_in_key,
                is_category=len(cells) <= min(len(rows) / 2, 30),
                never_null=field.never_null,
                is_collated=field.is_collated,
                form=form,
                truth=kinds.truth_of(kind, cells),
            )
            columns.append(column)
            samples[column.token] = cells
    schema = Schema(columns)
    wide = [[key] for key in given if set(key) <= samples.keys()]
    wide += _declared_keys(tables, schema)
    taken = {child for parts in wide for child, _ in parts}
    for key in _named_keys(schema, samples, whole):
        wide += [[key]] * (key[0] not in taken and [key[::-1]] not in wide)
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
    return Found(schema, samples, {table.name: table for table in tables})
