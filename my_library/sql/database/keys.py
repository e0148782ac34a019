"""A database's keys: those that its user gives, those that it declares, and those inferred."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.sql.engines import Engine, Table
from my_library.sql.schema import Column, Key, Schema, name_words, singular

_ID_WORDS = ("id", "code", "name", "no", "number", "key")

Samples = Mapping[str, Counter[Any]]
GivenKey = tuple[str, Optional[str]]  # a column, and the one that it refers to, if any


class Keys(NamedTuple):
    wide: list[list[Key]]  # each with all of its pairs of columns
    inferred: frozenset[Key]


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


def find_keys(
    engine: Engine,
    tables: Sequence[Table],
    schema: Schema,
    samples: Samples,
    whole: Collection[str],
    given: Sequence[GivenKey] = (),
) -> Keys:
    """`whole` are the tables whose sample has every row."""
    keyless = {child for child, parent in given if parent is None}
    wide = [
        [(child, parent)] for child, parent in given if parent and {child, parent} <= {*samples}
    ]
    wide += (parts for parts in _declared_keys(tables, schema) if parts[0][0] not in keyless)
    taken = keyless | {child for parts in wide for child, _ in parts}
    inferred = []
    for key in _named_keys(schema, samples, whole):
        if key[0] not in taken and [key[::-1]] not in wide:
            wide.append([key])
            inferred.append(key)
    return Keys(wide, frozenset(inferred))
