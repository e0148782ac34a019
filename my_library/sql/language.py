import functools
import json
import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, Optional

from my_library.data import assets, sources
from my_library.data.pairs import FileOptions
from my_library.data.writing import write_whole_text
from my_library.errors import InputError, UserError
from my_library.languages import scores
from my_library.languages.base import Flag, Grammar, Language, Pair, Question, Tree
from my_library.languages.files import PairFiles
from my_library.languages.registry import register
from my_library.sql import _answers, _slots, _spans
from my_library.sql import _tree as t
from my_library.sql._cells import Cells, cells_of, nearest_cells
from my_library.sql._database import Database, Limits, Rows, open_database
from my_library.sql._grammar import SqlGrammar, Vocabulary, standard_tokens
from my_library.sql._linking import PLAIN, Linker, Mention, tidy
from my_library.sql._ranking import doubts
from my_library.sql._recombination import SqlRecombiner
from my_library.sql._schema import TEXT, Schema, name_words, plural, quoted, read_schema
from my_library.sql._writing import write_query

# As training data, this stands for pairs that are made from the schema alone.
SCHEMA_ALONE = "schema"
_SCHEMA_PAIRS = 100
# How long an answer is remembered, since a query may read the clock.
_FRESH_SECONDS = 5


# A hypothesis is run when the beam is ranked, when it is shown and when it is scored.
@functools.lru_cache(maxsize=300)
def _execute(database: Database, query: str, limits: Limits, *when: int) -> Rows | str:
    try:
        return database.execute(query, limits)
    except InputError as error:
        return str(error)


# A sample is read when it is checked, and again when it becomes an instance.
@functools.lru_cache(maxsize=2000)
def _read(linker: Linker, text: str, cells: Cells, hints: bool, version: int) -> Question:
    return linker.question(text, cells, hints)


class _Scorer(scores.Scorer):
    @property
    def names(self) -> tuple[str, ...]:
        return super().names + ("execution_with_rows",) * self.language.executes

    def count(
        self, gold: str, predicted: str, units: Optional[scores.Splitter] = None
    ) -> dict[str, float]:
        counts = super().count(gold, predicted, units)
        if self.language.executes:
            expected = self.language.run(gold)
            if "error" in expected:
                counts["execution"] = counts["strict"]
            # Any wrong query can give no rows.
            has_rows = float(bool(expected.get("answer")))
            counts["execution_with_rows"] = counts["execution"] * has_rows
            counts["execution_with_rows_examples"] = has_rows
        return counts


class _Files(PairFiles):
    def read_pair(self, question: str, target: str) -> Pair:
        self.language.tokens(target, self.language.question(question))
        return Pair(" ".join(question.split()), target.strip())

    def read_pairs(
        self, name: sources.FilePath, options: FileOptions = FileOptions(), run: bool = False
    ) -> list[Pair]:
        if str(name) == SCHEMA_ALONE:
            return self.language.recombiner([]).sample("schema", _SCHEMA_PAIRS)
        return super().read_pairs(name, options, run)

    def respelt(self, pair: Pair) -> Pair:
        return pair._replace(target=self.language.canonical(pair.target))


@register("sql")
class Sql(Language):
    """SELECT queries over an SQLite database.

    # Parameters

    database : `str`, optional
        A file, or a corpus name. Training needs it. An archive keeps its schema, and without it
        predicts queries but no answers.
    synonyms : `Dict[str, List[str]]`, optional
        Other words for a `table`, a `table.column` or a `table.column=value`.
    locale : `str`, optional (default = `"en"`)
        How questions write numbers and dates. With `"en-GB"`, 3/4/2023 is in April.
    max_seconds : `float`, optional (default = `5`)
    max_rows : `int`, optional (default = `10000`)
        A query that passes either limit gives an error.
    link_values : `bool`, optional (default = `True`)
        Whether the encoder is told which columns hold the question's values.
    """

    example = Pair("Which shops are in Oslo?", "SELECT name FROM shops WHERE city = 'Oslo'")
    techniques = ("value", "condition+value", "schema")
    flags = {"database": Flag("an SQLite file, which is only ever read", at_prediction=True)}

    def __init__(
        self,
        folder: Optional[str] = None,
        database: Optional[str] = None,
        synonyms: Optional[dict[str, list[str]]] = None,
        locale: str = "en",
        max_seconds: float = 5,
        max_rows: int = 10_000,
        link_values: bool = True,
    ) -> None:
        super().__init__(folder)
        self._path = sources.locate(database).absolute() if database else None
        self._about = sources.about(database) if database else {}
        self._limits = Limits(max_seconds, max_rows)
        self._has_own_pairs = True
        self._link_values = link_values
        self._schema = self._kept_schema()
        self._linker = Linker(self._schema, synonyms or {}, locale)
        kept = self._asset("values.json")
        self._known_values = json.loads(kept.read_bytes()) if kept and kept.exists() else {}
        # An archive's folder is deleted once its model has loaded.
        self._shapes = self._taught_shapes() if assets.is_trained(folder) else None

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_known_cells"}

    def _asset(self, name: str) -> Optional[Path]:
        return Path(self.folder, assets.ASSETS_FOLDER, "sql", name) if self.folder else None

    def _kept_schema(self) -> Schema:
        current = read_schema(self._database) if self._path else Schema()
        kept = self._asset("schema.json")
        if kept is None or not (self._path or kept.exists()):
            return current
        assets.keep(kept, current.save)
        schema = Schema.load(kept)
        missing = [
            c
            for c in schema.columns.values()
            if not current.column(current.table(c.table) or "", c.name)
        ]
        if self._path and missing:
            raise UserError(
                f"{self._path} has no {missing[0].token}, which the model was trained with"
            )
        return schema

    @property
    def _database(self) -> Database:
        if self._path is None:
            raise UserError("the sql language needs a database: give --database, or set database")
        return open_database(self._path)

    @functools.cached_property
    def _known_cells(self) -> Cells:
        cells = Cells(self._schema)
        for column, values in self._known_values.items():
            cells.add(column, values)
        return cells

    @property
    def _cells(self) -> Cells:
        return cells_of(self._database, self._schema) if self._path else self._known_cells

    def _tree(self, target: str) -> t.Node:
        from my_library.sql._reading import read_query  # sqlglot is slow to import

        return read_query(self._schema, target)

    def _analyse(self, pair: Pair) -> tuple[Sequence[Mention], t.Node]:
        question = self.question(pair.question)
        return question.links, self._slotted(pair.target, question)

    def _slotted(self, target: str, question: Question) -> t.Node:
        return _slots.with_slots(self._schema, self._tree(target), question.links)

    # Tokens

    def question(self, text: str) -> Question:
        version = self._database.version() if self._path else 0
        return _read(self._linker, text, self._cells, self._link_values, version)

    def tokens(self, target: str, question: Question) -> list[str]:
        if not self._prepares(target):
            return []
        return _slots.to_tokens(self._slotted(target, question))

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        tree = _slots.from_tokens(tokens, len(question.links))
        return write_query(self._schema, _slots.fill(self._schema, tree, question.links))

    def reserved_tokens(self) -> Sequence[str]:
        return standard_tokens(self._schema)

    def grammar(self, vocabulary: Collection[str]) -> Callable[[Question], Grammar]:
        if not self._schema.columns:
            raise UserError('SQL needs a database: add -o \'{"database": "FILE"}\'')
        return functools.partial(SqlGrammar, Vocabulary(self._schema, vocabulary))

    def preference(self, tokens: Sequence[str], question: Question) -> float:
        tree = _slots.from_tokens(tokens, len(question.links))
        namings = self._linker.namings(tidy(question.text), question.links)
        return -doubts(self._schema, tree, question.links, namings)

    def without_values(
        self, question: Question, tokens: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        plain = (
            m for i, m in enumerate(question.links) if m.kind == PLAIN and t.slot(i) not in tokens
        )
        words = [word for mention in plain for word in mention.text.lower().split("-") if word]
        return words, [token for token in tokens if t.slot_index(token) is None]

    def may_keep(self, question: str) -> bool:
        """Pairs that are made from the schema name cells, which an archive mustn't hold."""
        return self._has_own_pairs or all(m.kind == PLAIN for m in self.question(question).links)

    # Forms

    def canonical(self, target: str) -> str:
        try:
            return write_query(self._schema, self._tree(target))
        except InputError:
            return target

    def display(self, target: str) -> str:
        from my_library.sql._reading import formatted

        return formatted(target)

    def error_kind(self, gold: str, predicted: str) -> str:
        try:
            return _answers.error_kind(self._schema, self._tree(gold), self._tree(predicted))
        except InputError:
            return "Malformed"

    # Execution and scores

    @property
    def executes(self) -> bool:
        return self._path is not None

    def _prepares(self, target: str) -> bool:
        return self._path is None or self._database.prepares(target)

    def _rows(self, target: str) -> Rows | str:
        database = self._database
        try:
            when = database.version(), int(time.monotonic() / _FRESH_SECONDS)
        except InputError as error:
            return str(error)
        return _execute(database, target, self._limits, *when)

    def run(self, target: str) -> dict[str, Any]:
        if not self.executes:
            return {}
        found = self._rows(target)
        if isinstance(found, str):
            return {"error": found}
        result = {"answer": [list(row) for row in found.rows], "columns": list(found.columns)}
        unknown = [f"{column} = {t.string(text)}" for column, text in self._unknown_values(target)]
        return result | ({"unknown_names": unknown} if unknown else {})

    def choose(self, beam: Sequence[str]) -> str:
        """An answer that only repeats one row gives way to a query that has it once.

        It stands if a training pair has its shape: then that is how the user wants it.
        """
        first = super().choose(beam)
        rows = self.run(first).get("answer", [])
        if len(rows) > 1 and rows.count(rows[0]) == len(rows):
            distinct = first.replace("SELECT ", "SELECT DISTINCT ", 1)
            if distinct in beam and self.shape(first) not in (
                self._shapes or self._taught_shapes()
            ):
                return distinct
        return first

    def _taught_shapes(self) -> list[str]:
        kept = self._asset("shapes.json")
        return json.loads(kept.read_bytes()) if kept and kept.exists() else []

    def _values(self, target: str) -> list[tuple[str, str]]:
        """Each text that the query compares a column with, after that column."""
        try:
            tree = self._tree(target)
        except InputError:
            return []
        found = []

        def note(value: t.Node, context: _slots.Context) -> t.Node:
            text = t.unquoted(value.head)
            if text and "%" not in text and context.column and context.column.kind == TEXT:
                found.append((context.column.token, text))
            return value

        _slots.map_values(self._schema, tree, note)
        return list(dict.fromkeys(found))

    def _unknown_values(self, target: str) -> list[tuple[str, str]]:
        def is_known(token: str, text: str) -> bool:
            own, columns = self._schema.columns[token], self._schema.columns.values()
            return any(
                self._database.read(
                    f"SELECT 1 FROM {quoted(column.table)} "
                    f"WHERE {quoted(column.name)} = ? COLLATE NOCASE LIMIT 1",
                    [text],
                )
                for column in [own, *(c for c in columns if c.domain == own.domain and c != own)]
            )

        return [each for each in self._values(target) if not is_known(*each)]

    def notes(self, target: str) -> dict[str, Any]:
        missing = []
        for token, text in self._unknown_values(target) if self.executes else ():
            nearest = nearest_cells(self._database, self._schema.columns[token], text)
            missing.append({"name": text, "nearest": nearest})
        return {"missing": missing} if missing else {}

    def about(self) -> dict[str, Any]:
        things = ", ".join(plural(name_words(table)) for table in self._schema.tables)
        return {"description": f"Ask about the database's {things}."} | self._about

    def explain(self, target: str, question: Question) -> dict[str, Any]:
        try:
            tree = _slots.with_slots(self._schema, self._tree(target), question.links)
        except InputError:
            return {}
        links: dict[int, dict[str, Any]] = {}

        def note(value: t.Node, context: _slots.Context) -> t.Node:
            index = t.slot_index((value.children or [value])[0].head)
            if index is not None:
                mention = question.links[index]
                literal = _slots.literal_for(self._schema, mention, context)
                column = context.column.token if context.column else None
                link = {
                    "words": mention.text,
                    "column": column,
                    "value": t.unquoted(literal) or literal,
                }
                links.setdefault(index, link)
            return value

        _slots.map_values(self._schema, tree, note)
        unused = [m for i, m in enumerate(question.links) if i not in links and m.kind != PLAIN]
        result: dict[str, Any] = {"links": [links[index] for index in sorted(links)]}
        return result | ({"unused_words": [m.text for m in unused]} if unused else {})

    def same_answer(self, gold: str, predicted: str) -> bool:
        from my_library.sql._reading import is_ordered

        expected, found = self._rows(gold), self._rows(predicted)
        if isinstance(expected, str) or isinstance(found, str):
            return False
        return _answers.same_rows(expected, found, is_ordered(gold))

    @property
    def files(self) -> PairFiles:
        return _Files(self)

    @property
    def scorer(self) -> scores.Scorer:
        return _Scorer(self)

    def _recombiner(self, pairs: Sequence[Pair]) -> SqlRecombiner:
        sources = self._schema, self._database, self._linker, self._cells
        return SqlRecombiner(pairs, *sources, self._analyse, super().recombiner(pairs))

    def tree(self, target: str, question: Question) -> Optional[tuple[Sequence[str], Tree]]:
        mentions = question.links
        try:
            query = self._slotted(target, question)
        except InputError:
            return None
        return _spans.words_of(mentions), _spans.tree_of(self._schema, query, mentions)

    def from_tree(self, words: Sequence[str], tree: Tree) -> Optional[Pair]:
        question = self.question(" ".join(words))
        if (query := _spans.query_of(tree, question.links)) is None:
            return None
        target = write_query(self._schema, _slots.fill(self._schema, query, question.links))
        return Pair(question.text, target) if self._prepares(target) else None

    def recombiner(self, pairs: Sequence[Pair]) -> SqlRecombiner:
        pairs = [pair for pair in pairs if self._prepares(pair.target)]
        # Only here are pairs known to be for training, and so fit to be kept.
        if self._has_own_pairs and (kept := self._asset("values.json")):
            found = {value for pair in pairs for value in self._values(pair.target)}
            found |= {(c, text) for c, texts in self._known_values.items() for text in texts}
            values: dict[str, list[str]] = {}
            for column, text in sorted(found):
                values.setdefault(column, []).append(text)
            if values != self._known_values:
                write_whole_text(kept, json.dumps(values))
            shapes = sorted({*self._taught_shapes(), *(self.shape(pair.target) for pair in pairs)})
            write_whole_text(kept.with_name("shapes.json"), json.dumps(shapes))
        return self._recombiner(pairs)
