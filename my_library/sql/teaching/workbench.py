"""What people need round a database's answers: what it holds, examples, downloads and teaching."""

import csv
import itertools
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from typing import IO, Any

from my_library.data.writing import as_spreadsheet_text
from my_library.errors import InputError
from my_library.languages import Pair
from my_library.sql.engines.base import plain
from my_library.sql.form import tree as t
from my_library.sql.form.tree import node
from my_library.sql.schema import DATE, NUMBER, TEXT, TIME, name_words, plural, singular
from my_library.sql.values.kinds import NUMERAL

_VALUES_SHOWN, _LONGEST_VALUE = 4, 40
_ROWS_FOR_EXAMPLES = 200_000
_DOWNLOAD_TIMES_LONGER = 60  # than a question may take


def _as_cell(cell: Any) -> Any:
    is_text = isinstance(cell, str) and not NUMERAL.fullmatch(cell)
    return as_spreadsheet_text(cell) if is_text else cell


class SqlWorkbench:
    def __init__(self, language: Any) -> None:
        self._language = language
        self.can_teach = bool(language.examples)

    def overview(self) -> dict[str, Any]:
        source = self._language.current_source()

        def values(token: str) -> list[Any]:
            cells = (cell for cell, _ in source.found.samples[token].most_common(_VALUES_SHOWN))
            return [each[:_LONGEST_VALUE] if isinstance(each, str) else each for each in cells]

        tables = [
            {
                "name": table,
                "columns": [
                    {"name": c.name, "kind": c.kind, "values": values(c.token)} for c in own
                ],
            }
            for table, own in source.found.schema.tables.items()
        ]
        terms = [
            {"name": c.name, "sql": c.formula} for c in source.live.columns.values() if c.formula
        ]
        return {"tables": tables, "keys": source.live.keys, "terms": terms}

    def _of_table(self, table: str) -> Iterator[tuple[str, list[t.Node]]]:
        source, things = self._language.source, plural(name_words(table))
        joined = {token for key in source.live.keys for token in key}
        columns = [
            c for c in source.found.schema.tables[table] if not c.is_key and c.token not in joined
        ]
        count = node(t.ITEM, node(t.COUNT, f"{table}.*"))
        for column in [c for c in columns if c.kind == TEXT and c.is_category][:1]:
            clauses = [node(t.ITEM, column.token), count, node(t.GROUP, column.token)]
            yield f"How many {things} are there for each {name_words(column.name)}?", clauses
        for column in [c for c in columns if c.kind in (DATE, TIME)][:1]:
            year = node(t.YEAR_OF, column.token)
            yield (
                f"Show the number of {things} per year.",
                [node(t.ITEM, year), count, node(t.GROUP, year)],
            )
        for column in [
            c for c in columns if c.kind == NUMBER and not c.name.lower().endswith("id")
        ][:1]:
            question = f"What is the average {name_words(column.name)} of {things}?"
            yield question, [node(t.ITEM, node(t.AVG, column.token))]
        for child, parent in source.live.keys_of[table]:
            other = source.live.columns[parent].table
            name = source.live.column(other, "name")
            if other != table and name and child.startswith(f"{table}."):
                order = node(t.DESCENDING, count.children[0])
                clauses = [
                    node(t.ITEM, name.token),
                    node(t.GROUP, parent),
                    order,
                    node(t.LIMIT, "1"),
                ]
                yield f"Which {singular(name_words(other))} has the most {things}?", clauses
        yield f"How many {things} are there?", [count]

    def examples(self) -> Iterator[Pair]:
        source = self._language.current_source()
        small = (
            n for n, each in source.found.tables.items() if (each.size or 0) < _ROWS_FOR_EXAMPLES
        )
        tables = sorted(
            set(small) & source.live.tables.keys(), key=lambda n: (-len(source.live.keys_of[n]), n)
        )
        # Each table starts at another kind of question.
        drafts = [list(self._of_table(table)) for table in tables[:3]]
        turns = itertools.zip_longest(
            *(each[2 * i :] + each[: 2 * i] for i, each in enumerate(drafts))
        )
        for question, clauses in filter(None, itertools.chain(*turns)):
            yield Pair(
                question,
                self._language.candidate_of(
                    t.query(clauses), self._language.question(question)
                ).query,
            )

    def write_csv(self, target: str, file: IO[str]) -> None:
        if refusal := self._language.runner.refusal(target):
            raise InputError(refusal)
        seconds = _DOWNLOAD_TIMES_LONGER * self._language.limits.seconds
        # By way of a file, so that a slow reader doesn't hold the database, or get half an answer.
        with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as spool:
            with closing(self._language.engine.stream(target, seconds)) as rows:
                csv.writer(spool).writerows([_as_cell(plain(cell)) for cell in row] for row in rows)
            spool.seek(0)
            shutil.copyfileobj(spool, file)

    def teach(self, pair: Pair) -> None:
        from my_library.data.appending import save_pair

        language = self._language
        if "error" in (result := language.run(pair.target)):
            raise InputError(result["error"])
        pair = language.files.read_pair(pair.question, pair.target)
        save_pair(language.examples, *pair)
        language.memory.add(pair)
