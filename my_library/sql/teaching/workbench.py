"""What people need round a database's answers: what it holds, what was understood, and teaching."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import IO, Any, Optional

from my_library.errors import InputError
from my_library.languages import Pair, Question, turns
from my_library.languages.workbench import Fields, Slip, Sort, Wording
from my_library.sql.candidate import SqlCandidate
from my_library.sql.database.running import as_fields
from my_library.sql.database.source import Source
from my_library.sql.engines import Cancellation, Engine
from my_library.sql.explaining import choices, words
from my_library.sql.explaining.amounts import amounts_in
from my_library.sql.explaining.reading import in_words
from my_library.sql.explaining.slips import slip_in
from my_library.sql.question.linking import tidy
from my_library.sql.teaching import completion, rewording, rows
from my_library.sql.teaching.memory import TO_CORRECT, Memory
from my_library.sql.teaching.opened import Opened
from my_library.sql.teaching.starters import starters
from my_library.sql.teaching.vocabulary import Vocabulary

_VALUES_SHOWN, _LONGEST_VALUE = 4, 40


class SqlWorkbench:
    def __init__(self, language: Opened, memory: Memory) -> None:
        self._language, self._memory = language, memory

    @property
    def can_teach(self) -> bool:
        return self._memory.saved.path is not None

    @property
    def _source(self) -> Source:
        return self._language.targets.source

    @property
    def _engine(self) -> Engine:
        return self._language.targets.runner.database.engine

    def overview(self) -> Fields:
        source = self._language.current_source()

        def values(token: str) -> list[Any]:
            cells = (cell for cell, _ in source.found.samples[token].most_common(_VALUES_SHOWN))
            return [each[:_LONGEST_VALUE] if isinstance(each, str) else each for each in cells]

        tables = [
            {
                "name": table,
                "notes": source.stored.told(table),
                "columns": [
                    {"name": c.name, "kind": c.kind, "values": values(c.token)} for c in own
                ],
            }
            for table, own in source.found.schema.tables.items()
        ]
        terms = [
            {"name": c.name, "sql": c.formula} for c in source.live.columns.values() if c.formula
        ]
        keys = {"keys": source.live.keys, "inferred_keys": sorted(source.found.inferred_keys)}
        return {"tables": tables, **keys, "terms": terms, "dialect": self._engine.dialect}

    def examples(self) -> Iterator[Pair]:
        language = self._language
        for question, tree in starters(language.current_source()):
            yield Pair(question, language.candidate_of(tree, language.question(question)).query)

    def completions(self, text: str, column: Optional[str]) -> list[Fields]:
        found = completion.completions(self._language.current_source(), text, column)
        return [each._asdict() for each in found]

    def find_values(self, text: str, column: Optional[str]) -> list[Fields]:
        return completion.find_values(self._language.current_source(), text, column)

    def words(self, reading: SqlCandidate, record: Mapping[str, Any]) -> list[Fields]:
        if reading.tree is None:
            return []
        unused = [*record.get("unused_words", ()), *record.get("unplaced_words", ())]
        unknown = [text for _, text in reading.unknown_values]
        found = words.words_of(self._source, reading.question, reading.tree, unused, unknown)
        return words.as_fields(found, reading.question.text)

    def amounts(self, reading: SqlCandidate, columns: Sequence[str]) -> list[Optional[bool]]:
        shown = reading.written.context.shown or reading.tree
        found = amounts_in(self._source.live, shown) if shown else []
        return found if len(found) == len(columns) else [None] * len(columns)

    def slip(self, reading: SqlCandidate, record: Mapping[str, Any]) -> Optional[Slip]:
        if reading.tree is None:
            return None
        left = [*record.get("unused_words", ()), *record.get("unplaced_words", ())]
        start = turns.start_of_last(tidy(reading.question.text))
        return slip_in(
            self._source, reading.tree, reading.mentions, reading.unknown_values, left, start
        )

    def guided(self, reading: SqlCandidate) -> Optional[tuple[SqlCandidate, str]]:
        source, question = self._source, reading.question
        for meaning, saved in self._memory.meanings(question) if reading.tree else ():
            tree = reading.tree and rewording.with_meaning(source, question, reading.tree, meaning)
            if tree:
                said = in_words(source.schema, meaning.tree)
                reason = f'the saved question "{saved}" takes "{meaning.word}" to mean: {said}'
                return self._language.candidate_of(tree, question), reason
            break  # the latest pair agrees with the reading
        return None

    def worded(self, readings: Sequence[SqlCandidate]) -> Wording:
        trees = [each.tree for each in readings if each.tree]
        if len(trees) < len(readings):
            return Wording(choices.WHICH, [each.reading or each.query for each in readings])
        return choices.worded(self._source, readings[0].question, trees)

    def refusal(self, target: str) -> Optional[str]:
        self._language.current_source()
        return self._language.targets.runner.refusal(target)

    def run_own(self, target: str, question: str) -> Fields:
        from my_library.sql.teaching import own_queries  # sqlglot is slow to import

        language = self._language
        language.current_source()
        asked = language.question(question) if question else Question("", (), ())
        candidate = language.candidate_of(target, asked)
        if "error" in (result := candidate.run()):
            raise InputError(result["error"])
        if candidate.tree and not own_queries.is_whole(candidate.tree):
            result |= candidate.explanation() | {"answer": result["answer"]}
        result["amounts"] = self.amounts(candidate, result["columns"])
        return result | {"warnings": own_queries.warnings(language.targets, candidate)}

    def sorted_rows(self, target: str, sort: Sort) -> Fields:
        if refusal := self.refusal(target):
            raise InputError(refusal)
        limits = self._language.targets.runner.limits
        return as_fields(rows.sorted_rows(self._engine, target, sort, limits))

    def write_csv(self, target: str, file: IO[str], sort: Optional[Sort] = None) -> None:
        rows.write_csv(self._engine, target, sort, self._language.targets.runner.limits, file)

    def cancellation(self) -> Cancellation:
        return Cancellation()

    def _as_saved(self, question: str, reading: SqlCandidate) -> str:
        """The parser's own query goes without its corrections, which suit only today's data and
        these values, so long as it then gives the rows that the user saw."""
        if "error" in (result := reading.run()):
            raise InputError(result["error"])
        if reading.plain_query != reading.query:
            plain = Pair(question, f"{reading.plain_query} {TO_CORRECT}")
            with self._memory.saved.trying(plain):
                again = self._memory.recall(self._language.question(question))
            if again and again.run() == result:
                return plain.target
        return reading.query.strip().replace("\r\n", "\n")

    @contextmanager
    def saving(self, question: str, reading: SqlCandidate) -> Iterator[None]:
        question = " ".join(question.split())
        pair = Pair(question, self._as_saved(question, reading))
        with self._memory.saved.trying(pair):
            yield
        self._memory.saved.save(pair)

    def forget(self, question: str) -> None:
        self._memory.saved.remove(question)

    @property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._memory.saved.file, self._language.redefine)

    def define(self, words: str, meaning: str) -> None:
        self._vocabulary.define(self._language.current_source(), words, meaning)

    def undefine(self, words: str) -> None:
        self._vocabulary.undefine(self._language.current_source(), words)

    def taught(self) -> dict[str, list[dict[str, str]]]:
        """Without what was taught about something that is hidden now, as it may quote a cell."""
        source, runner = self._language.current_source(), self._language.targets.runner
        names = {each.rpartition(".")[2].lower() for each in source.hidden}

        def is_shown(query: str) -> bool:
            # To parse thousands of queries would take seconds.
            return not (any(name in query.lower() for name in names) and runner.refusal(query))

        saved = (each for each in self._memory.saved if is_shown(each.query))
        return {
            "pairs": [{"question": each.question, "query": each.query} for each in saved],
            "definitions": [e for e in self._vocabulary.listed() if not source.hides(e["meaning"])],
        }
