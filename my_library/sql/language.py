import copy
import datetime
import functools
import json
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, Optional

from my_library.common.answers import holds
from my_library.data import assets
from my_library.data.lines import read_lines
from my_library.data.writing import write_whole_text
from my_library.errors import InputError, UserError
from my_library.languages import turns
from my_library.languages.base import Candidate, Flag, Grammar, Language, Pair, Question, Tree
from my_library.languages.registry import register
from my_library.sql.candidate import SqlCandidate
from my_library.sql.database.connection import Database
from my_library.sql.database.definitions import Definitions, read_definitions
from my_library.sql.database.running import Runner
from my_library.sql.database.source import Given, Source
from my_library.sql.decoding import pointers
from my_library.sql.decoding.grammar import SqlGrammar, Vocabulary, standard_tokens
from my_library.sql.decoding.pointing import SqlPointing
from my_library.sql.decoding.targets import Targets
from my_library.sql.engines import Engine, Limits
from my_library.sql.form import tree as t
from my_library.sql.question import english
from my_library.sql.question.linking import NAME, PLAIN, VALUE, tidy
from my_library.sql.schema import name_words, plural
from my_library.sql.teaching import answers, spans
from my_library.sql.teaching.files import SqlFiles, SqlScorer
from my_library.sql.teaching.memory import Memory
from my_library.sql.teaching.vocabulary import with_taught
from my_library.sql.teaching.workbench import SqlWorkbench

_NO_QUESTION = Question("", (), ())


@register("sql")
class Sql(Language):
    """SELECT queries over a database.

    # Parameters

    database : `str`, optional
        A file, a folder of files, a server's address or a corpus name. A model doesn't keep it.
    synonyms : `Dict[str, List[str]]`, optional
        Other words for a `table`, a `table.column` or a `table.column=value`.
    locale : `str`, optional (default = `"en"`)
        How questions write numbers and dates. With `"en-GB"`, 3/4/2023 is in April.
    max_seconds : `float`, optional (default = `5`)
        For all the queries of one question. Past it, the question gets an error.
    max_rows : `int`, optional (default = `10000`)
        An answer that has more is cut short, and says so.
    link_values : `bool`, optional (default = `True`)
        Whether a parser that doesn't point is told which columns hold the question's values.
    definitions : `str`, optional
        A TOML file of synonyms, terms, keys, default dates and what to hide.
    today : `str`, optional
        The date, such as 2024-03-31, from which "last month" is counted. By default, today's.
    examples : `str`, optional
        A file of pairs, whose questions get their queries at once, also with other values.
    corrections : `bool`, optional (default = `True`)
        Whether a parser's queries are put right for the way in which the data is stored.
    points : `bool`, optional (default = `False`)
        Whether the parser points at tables and columns, and so serves any database.
    encoding : `str`, optional
        That of the database, if it is CSV or TSV files. By default, it is recognised.
    """

    settings_at_prediction = (
        "synonyms",
        "locale",
        "max_seconds",
        "max_rows",
        "corrections",
        "encoding",
    )
    example = Pair("Which shops are in Oslo?", "SELECT name FROM shops WHERE city = 'Oslo'")
    techniques = ("value", "condition+value", "schema")
    flags = {
        "database": Flag(
            "a database, a spreadsheet or a folder of them, which is only ever read",
            at_prediction=True,
        ),
        "definitions": Flag("a TOML file of your own terms for the database", at_prediction=True),
        "examples": Flag("a file of questions with the SQL to use for them", at_prediction=True),
        "today": Flag('the date from which "last month" is counted', at_prediction=True),
    }

    def __init__(
        self,
        folder: Optional[str] = None,
        database: Optional[str] = None,
        synonyms: Optional[dict[str, list[str]]] = None,
        locale: str = "en",
        max_seconds: float = 5,
        max_rows: int = 10_000,
        link_values: bool = True,
        definitions: Optional[str] = None,
        today: Optional[str] = None,
        examples: Optional[str] = None,
        corrections: bool = True,
        points: bool = False,
        encoding: Optional[str] = None,
    ) -> None:
        super().__init__(folder)
        try:
            day = datetime.date.fromisoformat(str(today)) if today else None
        except ValueError:
            raise UserError(f"today must be a date such as 2024-03-31, not {today}") from None
        if not max_seconds > 0:
            raise UserError(f"max_seconds must be above 0, not {max_seconds}")
        self.max_seconds, self.limits = max_seconds, Limits(max_seconds, max_rows)
        defined = with_taught(self._definitions(definitions), examples)
        given = Given(synonyms or {}, defined, locale, day, encoding)
        manifest = assets.read_manifest(folder)
        self._skipped = tuple(manifest.get("skips_passes", ())) if corrections else None
        self._is_typed = manifest.get("has_types", True)
        self._reads_turns = manifest.get("reads_turns", True)
        self._link_values = link_values
        self._others: dict[str, Sql] = {}
        self._open(Database(database, given, self.limits), points)
        if path := self._asset("schema.json"):
            self._database.keep_schema(path, assets.is_trained(folder), points)
        self.current_source()  # so that a fault is told at once
        self._shapes = json.loads(self._kept("shapes.json") or "[]")
        self.memory: Memory = Memory(self, examples)

    def _definitions(self, given: Optional[str]) -> Definitions:
        """A model keeps those that it was trained with, or what they hide would show again."""
        kept = self._asset("definitions.toml")
        if kept and given and not assets.is_trained(self.folder):
            write_whole_text(kept, "".join(f"{line.text}\n" for line in read_lines(given)))
        return read_definitions(given or (str(kept) if kept and kept.exists() else None))

    def _open(self, database: Database, points: bool, is_one_of_many: bool = False) -> None:
        self._database, self.runner = database, Runner(database, self.limits)
        self.targets = Targets(self.runner, points)
        self.pointing: Optional[SqlPointing] = None
        if points:
            self.pointing = SqlPointing(
                self.targets, self._link_values, self._reads_turns, is_one_of_many
            )

    def on(self, database: str) -> "Sql":
        """The same language on another database."""
        if database not in self._others:
            other = self._others[database] = copy.copy(self)
            given = Given(today=self._database.given.today)
            other._open(Database(database, given, self.limits), self.targets.points, True)
            other.folder, other._others = None, {}
            other.memory = Memory(other)
        return self._others[database]

    def redefine(self, definitions: Definitions) -> None:
        """A definition that is faulty raises an error, and changes nothing."""
        database = copy.copy(self._database)
        database.given = database.given._replace(definitions=definitions)
        database.renewed()  # a copy has no source yet, and so reads one
        self._open(database, self.targets.points)

    def _asset(self, name: str) -> Optional[Path]:
        return Path(self.folder, assets.ASSETS_FOLDER, "sql", name) if self.folder else None

    def _kept(self, name: str) -> Optional[bytes]:
        path = self._asset(name)
        return path.read_bytes() if path and path.exists() else None

    @property
    def engine(self) -> Engine:
        return self._database.engine

    @property
    def source(self) -> Source:
        """As of the last question."""
        return self._database.source

    def current_source(self) -> Source:
        return self._database.renewed()

    @property
    def files(self) -> SqlFiles:
        return SqlFiles(self)

    @property
    def scorer(self) -> SqlScorer:
        return SqlScorer(self)

    @property
    def workbench(self) -> Optional[SqlWorkbench]:
        return SqlWorkbench(self, self.memory) if self.executes else None

    # Tokens

    def question(self, text: str) -> Question:
        return self.targets.question(text, self._link_values)

    def tokens(self, target: str, question: Question) -> list[str]:
        return self.targets.tokens(target, question.links)

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        return self.targets.sql(
            self.targets.tree(tokens, question.text, question.links), question.links
        )

    def candidate(self, tokens: Sequence[str], question: Question) -> SqlCandidate:
        tree = self.targets.tree(tokens, question.text, question.links)
        return SqlCandidate(self.targets, tree, question, tokens, self.passes_skipped)

    def candidate_of(
        self,
        target: str | t.Node,
        question: Question = _NO_QUESTION,
        corrects: bool = True,
        names: Sequence[str] = (),
    ) -> SqlCandidate:
        """SQL stays as it is. A tree has slots for the question's mentions."""
        is_corrected = corrects and not isinstance(target, str)
        return SqlCandidate(
            self.targets,
            target,
            question,
            (),
            self.passes_skipped if is_corrected else None,
            names,
        )

    @property
    def passes_skipped(self) -> Optional[Collection[str]]:
        return self._skipped if self.executes else None

    def reserved_tokens(self) -> Sequence[str]:
        return pointers.KEYWORDS if self.pointing else standard_tokens(self.source.schema)

    def grammar(self, vocabulary: Collection[str]) -> Callable[[Question], Grammar]:
        if self.pointing:
            return functools.partial(pointers.PointingGrammar, sorted(vocabulary), self._is_typed)
        source = self.source
        if not source.schema.columns:
            raise UserError('SQL needs a database: add -o \'{"database": "FILE"}\'')
        return functools.partial(SqlGrammar, Vocabulary(source.schema, vocabulary, self._is_typed))

    def preference(self, tokens: Sequence[str], question: Question) -> float:
        return self.candidate(tokens, question).preference

    def without_values(
        self, question: Question, tokens: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        start = turns.start_of_last(tidy(question.text))
        unused = (m for i, m in enumerate(question.links) if t.slot(i) not in tokens)
        plain = (each for each in unused if each.kind == PLAIN and each.start >= start)
        words = [word for mention in plain for word in mention.text.lower().split("-") if word]
        return words, [token for token in tokens if t.slot_index(token) is None]

    def is_about_data(self, question: str) -> bool:
        mentions, linker = self.question(question).links, self.source.linker
        words = (each.text.lower() for each in mentions if each.kind == PLAIN)
        is_named = any(linker.is_ordinary(w) and w not in english.NOT_NAMES for w in words)
        return is_named or any(each.kind == VALUE for each in mentions)

    def masked(self, question: str) -> str:
        text = tidy(question)
        for mention in reversed(self.question(question).links):
            if mention.kind in (VALUE, NAME) or (mention.is_value and len(mention.text) > 3):
                text = f"{text[: mention.start]}…{text[mention.end :]}"
        return text

    # Forms

    def canonical(self, target: str) -> str:
        try:
            return self.targets.sql(self.targets.parse(target))
        except InputError:
            return target

    def shape(self, target: str) -> str:
        return "" if self.pointing else super().shape(target)

    def display(self, target: str) -> str:
        from my_library.sql.syntax import formatted

        return formatted(target) if not self.executes or self.engine.dialect == "sqlite" else target

    def error_kind(self, gold: str, predicted: str) -> str:
        try:
            return answers.error_kind(
                self.source.schema, *map(self.targets.parse, (gold, predicted))
            )
        except InputError:
            return "Malformed"

    # Execution

    @property
    def executes(self) -> bool:
        return self.runner.executes

    def check(self) -> None:
        if self.executes:
            self.engine.version()

    def run(self, target: str) -> dict[str, Any]:
        return self.candidate_of(target).run()

    def explain(self, target: str, question: Question) -> dict[str, Any]:
        return self.candidate_of(target, question).explanation()

    def best_of(self, beam: Sequence[Candidate]) -> Candidate:
        """The best query stays even if it fails, since the next one answers another question.

        Only one that could never run gives way. So does an answer that only repeats one row, to a
        query that has it once, unless a training pair has its shape.
        """
        is_stale = self.executes and self._database.missing_columns()
        first = next((each for each in beam if is_stale or each.is_sound), beam[0])
        query = first.query.replace("SELECT ", "SELECT DISTINCT ", 1)
        distinct = next((each for each in beam if each.query == query), None)
        if distinct and self.executes and self.shape(first.query) not in self._shapes:
            rows = first.run(self.limits.seconds / 10).get("answer", [])
            return distinct if len(rows) > 1 and rows.count(rows[0]) == len(rows) else first
        return first

    def agree(self, first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
        return holds(first["answer"], second["answer"]) or holds(second["answer"], first["answer"])

    def about(self) -> dict[str, Any]:
        things = ", ".join(
            plural(name_words(table)) for table in list(self.source.schema.tables)[:30]
        )
        about = {"description": f"Ask about the database's {things}.", "examples": []}
        return about | self._database.about

    def same_answer(self, gold: str, predicted: str) -> bool:
        return SqlScorer(self).has_the_answer(gold, predicted)

    # Samples

    def tree(self, target: str, question: Question) -> Optional[tuple[Sequence[str], Tree]]:
        mentions = question.links
        try:
            query = self.targets.slotted(target, mentions)
        except InputError:
            return None
        return spans.words_of(mentions), spans.tree_of(self.source.schema, query, mentions)

    def from_tree(self, words: Sequence[str], tree: Tree) -> Optional[Pair]:
        question = self.question(" ".join(words))
        if (query := spans.query_of(tree, question.links)) is None:
            return None
        target = self.targets.sql(query, question.links)
        return Pair(question.text, target) if self.runner.prepares(target) else None

    def recombiner(self, pairs: Sequence[Pair]) -> Any:
        # Here, since asking needs none of it.
        from my_library.sql.synthesis.lessons import Lessons
        from my_library.sql.synthesis.recombination import SqlRecombiner

        if self.pointing:
            return Lessons(self, pairs)
        if kept := self._asset("shapes.json"):
            self._shapes = sorted({*self._shapes, *(self.shape(pair.target) for pair in pairs)})
            write_whole_text(kept, json.dumps(self._shapes))
        return SqlRecombiner(self, pairs)
