import copy
import datetime
import functools
import json
import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Optional

from my_library.data import assets
from my_library.data.lines import read_lines
from my_library.data.writing import write_whole_text
from my_library.errors import InputError, UserError
from my_library.languages.base import Flag, Grammar, Language, Pair, Question, Tree
from my_library.languages.registry import register
from my_library.sql.database.connection import Database, remember
from my_library.sql.database.definitions import Definitions, read_definitions
from my_library.sql.database.source import Given, Source
from my_library.sql.decoding import constants, named_terms, pointers
from my_library.sql.decoding.grammar import SqlGrammar, Vocabulary, standard_tokens
from my_library.sql.decoding.pointing import SqlPointing
from my_library.sql.decoding.ranking import doubts
from my_library.sql.engines import Engine, Limits
from my_library.sql.explaining import fields
from my_library.sql.form import joins, slots
from my_library.sql.form import tree as t
from my_library.sql.form.to_sql import write_query
from my_library.sql.passes import choices
from my_library.sql.passes.corrections import Corrections
from my_library.sql.question import english
from my_library.sql.question.linking import NAME, PLAIN, VALUE, Mention, tidy
from my_library.sql.schema import name_words, plural
from my_library.sql.teaching import answers, spans
from my_library.sql.teaching.files import SqlFiles, SqlScorer
from my_library.sql.teaching.memory import Memory
from my_library.sql.teaching.workbench import SqlWorkbench

_TERM_LEFT_OUT = 6.0  # what that costs a query, in log-probability


class _Written(NamedTuple):
    """What is known of a query that we wrote, so that it needn't be parsed again."""

    tree: t.Node  # with slots for the mentions
    mentions: Sequence[Mention]
    notes: Sequence[str] = ()
    fault: Optional[str] = None


def _without_twice(tree: t.Node) -> t.Node:
    """A decoder may write a condition twice."""
    if tree.head != t.QUERY:
        return tree
    clauses = enumerate(tree.children)
    return t.query([c for i, c in clauses if c.head == t.ITEM or c not in tree.children[:i]])


@register("sql")
class Sql(Language):
    """SELECT queries over a database.

    # Parameters

    database : `str`, optional
        A file, a folder of files, a PostgreSQL address or a corpus name. A model doesn't keep it.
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
    """

    is_one_of_many = False
    settings_at_prediction = ("synonyms", "locale", "max_seconds", "max_rows", "corrections")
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
    ) -> None:
        super().__init__(folder)
        try:
            day = datetime.date.fromisoformat(str(today)) if today else None
        except ValueError:
            raise UserError(f"today must be a date such as 2024-03-31, not {today}") from None
        self.max_seconds, self.limits = max_seconds, Limits(max_seconds, max_rows)
        given = Given(synonyms or {}, self._definitions(definitions), locale, day)
        self._link_values, self._corrects = link_values, corrections
        self.pointing: Optional[SqlPointing] = SqlPointing(self) if points else None
        self._others: dict[str, Sql] = {}
        self._database = Database(database, given, self.limits)
        self._written: dict[str, _Written] = {}
        if path := self._asset("schema.json"):
            self._database.keep_schema(path, assets.is_trained(folder), points)
        self.current_source()  # so that a fault is told at once
        self._shapes = json.loads(self._kept("shapes.json") or "[]")
        self.memory: Memory = Memory(self)
        self.examples = examples
        if examples and os.path.exists(examples) and os.path.getsize(examples):
            for pair in self.files.read_pairs(examples, run=self.executes):
                self.memory.add(pair)

    def _definitions(self, given: Optional[str]) -> Definitions:
        """A model keeps those that it was trained with, or what they hide would show again."""
        kept = self._asset("definitions.toml")
        if kept and given and not assets.is_trained(self.folder):
            write_whole_text(kept, "".join(f"{line.text}\n" for line in read_lines(given)))
        return read_definitions(given or (str(kept) if kept and kept.exists() else None))

    def on(self, database: str) -> "Sql":
        """The same language on another database."""
        if database not in self._others:
            other = self._others[database] = copy.copy(self)
            given = Given(today=self._database.given.today)
            other._database, other._written = Database(database, given, self.limits), {}
            other.folder, other._others, other.is_one_of_many = None, {}, True
            other.pointing = self.pointing and SqlPointing(other)
            other.memory = Memory(other)
        return self._others[database]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_written": {}}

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
        return SqlWorkbench(self) if self.executes else None

    # Trees

    def parse(self, target: str) -> t.Node:
        from my_library.sql.form.from_sql import read_query  # sqlglot is slow to import

        return read_query(
            self.source.schema, self.engine.portable(target) if self.executes else target
        )

    def slotted(self, target: str, mentions: Sequence[Mention]) -> t.Node:
        source = self.source

        def is_plain(leaf: t.Node) -> bool:
            found = joins.reference(source.live, leaf.head)
            return bool(found and found.column and source.profile.has_plain_dates(found.column))

        return slots.with_slots(source.schema, self.parse(target), mentions, is_plain)

    def analyse(self, pair: Pair) -> tuple[Sequence[Mention], t.Node]:
        mentions = self.question(pair.question).links
        return mentions, self.slotted(pair.target, mentions)

    def tree_from(self, tokens: Sequence[str], question: Question) -> t.Node:
        own = pointers.own_tokens(self.source.schema, tokens) if self.pointing else tokens
        tree = slots.from_tokens(constants.with_cells(self.source, own), len(question.links))
        if not self.pointing:
            return tree
        tree = t.rewrite(tree, _without_twice)
        if not self.source.terms:
            return tree
        return named_terms.with_conditions(self.source, question.text, tree)

    def sql(self, filled: t.Node) -> str:
        text = write_query(self.source.schema, filled)
        return self.engine.native(text) if self.executes else text

    # Tokens

    def question(self, text: str) -> Question:
        source = self.current_source()
        # A sample is read when it is checked, and again when it becomes an instance.
        kept, key = (
            source.caches.setdefault("questions", {}),
            (text, source.version, datetime.date.today()),
        )
        return kept.get(key) or remember(
            kept, key, source.linker.question(text, source.cells, self._link_values)
        )

    def tokens(self, target: str, question: Question) -> list[str]:
        if not self.prepares(target):
            return []
        tokens = slots.to_tokens(self.slotted(target, question.links))
        tokens = constants.without_cells(self.source, tokens)
        return pointers.of_tokens(self.source.schema, tokens) if self.pointing else tokens

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        tree = self.tree_from(tokens, question)
        return self.sql(slots.fill(self.source.schema, tree, question.links))

    def write(self, tokens: Sequence[str], question: Question) -> str:
        return self.written(self.tree_from(tokens, question), question)

    def written(self, tree: t.Node, question: Question, as_taught: bool = False) -> str:
        source, mentions, fault = self.source, question.links, None
        corrections = Corrections(source)
        if self._corrects and self.executes and not as_taught:
            tree = choices.settled(source, tree, mentions)
            filled = slots.fill(source.schema, *choices.with_literal_patterns(tree, mentions))
            try:
                query = self.engine.native(corrections.sql(filled))
            except InputError as error:
                query, fault = write_query(source.schema, filled), str(error)
        else:
            query = self.sql(slots.fill(source.schema, tree, mentions))
        remember(self._written, query, _Written(tree, mentions, corrections.notes, fault))
        remember(self._written, (query, question.text), self._written[query])
        return query

    def as_meant(self, pair: Pair) -> str:
        """A query of our own without its corrections, which would fit no other value.

        Any other is as it was written, and so is one whose corrections change its rows.
        """
        known = self._written.get((pair.target, pair.question))  # type: ignore[call-overload]
        plain = known and self.sql(slots.fill(self.source.schema, *known[:2]))
        return plain if plain and self.same_answer(pair.target, plain) else pair.target

    def reserved_tokens(self) -> Sequence[str]:
        return pointers.KEYWORDS if self.pointing else standard_tokens(self.source.schema)

    def grammar(self, vocabulary: Collection[str]) -> Callable[[Question], Grammar]:
        if self.pointing:
            return functools.partial(pointers.PointingGrammar, sorted(vocabulary))
        source = self.source
        if not source.schema.columns:
            raise UserError('SQL needs a database: add -o \'{"database": "FILE"}\'')
        return functools.partial(SqlGrammar, Vocabulary(source.schema, vocabulary))

    def preference(self, tokens: Sequence[str], question: Question) -> float:
        if self.pointing:
            # Its other signs have weights that are learnt, but no corpus defines terms.
            if not self.source.terms:
                return 0.0
            tree = self.tree_from(tokens, question)
            return -_TERM_LEFT_OUT * named_terms.left_out(self.source, question.text, tree)
        namings = self.source.linker.namings(tidy(question.text), question.links)
        return -doubts(
            self.source.schema, self.tree_from(tokens, question), question.links, namings
        )

    def without_values(
        self, question: Question, tokens: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        plain = (
            m for i, m in enumerate(question.links) if m.kind == PLAIN and t.slot(i) not in tokens
        )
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
            return self.sql(self.parse(target))
        except InputError:
            return target

    def shape(self, target: str) -> str:
        return "" if self.pointing else super().shape(target)

    def display(self, target: str) -> str:
        from my_library.sql.syntax import formatted

        return formatted(target) if not self.executes or self.engine.dialect == "sqlite" else target

    def error_kind(self, gold: str, predicted: str) -> str:
        try:
            return answers.error_kind(self.source.schema, self.parse(gold), self.parse(predicted))
        except InputError:
            return "Malformed"

    # Execution

    @property
    def executes(self) -> bool:
        return self._database.address is not None

    def check(self) -> None:
        if self.executes:
            self.engine.version()

    def prepares(self, target: str) -> bool:
        return not self.executes or self.engine.prepares(target)

    def refusal(self, target: str) -> Optional[str]:
        """Why a query isn't to be run."""
        if target in self._written and self._written[target].fault:
            return self._written[target].fault
        if self.source.hidden:
            from my_library.sql.database.hiding import hidden_in

            return hidden_in(self.source, target)
        return None

    def run(self, target: str) -> dict[str, Any]:
        return self.run_within(target, self.limits.seconds)

    def run_within(self, target: str, seconds: float) -> dict[str, Any]:
        if not self.executes:
            return {}
        found = self._database.rows(target, seconds, self.refusal)
        if isinstance(found, str):
            return {"error": found}
        result: dict[str, Any] = {
            "answer": list(map(list, found.rows)),
            "columns": list(found.columns),
        }
        unknown = [f"{column.token} = {t.string(text)}" for column, text in self._unknown(target)]
        return (
            result
            | ({"more_rows": True} if found.more else {})
            | ({"unknown_names": unknown} if unknown else {})
        )

    def choose(self, beam: Sequence[str]) -> str:
        """The best query stays even if it fails, since the next one answers another question.

        Only one that could never run gives way. So does an answer that only repeats one row, to a
        query that has it once, unless a training pair has its shape.
        """
        is_stale = self.executes and self._database.missing_columns()
        sound = (
            each for each in beam if is_stale or (not self.refusal(each) and self.prepares(each))
        )
        first = next(sound, beam[0])
        distinct = first.replace("SELECT ", "SELECT DISTINCT ", 1)
        if distinct in beam and self.executes and self.shape(first) not in self._shapes:
            rows = self.run_within(first, self.limits.seconds / 10).get("answer", [])
            return distinct if len(rows) > 1 and rows.count(rows[0]) == len(rows) else first
        return first

    def _unknown(self, target: str) -> list[Any]:
        try:
            known = self._written.get(target)
            tree = slots.fill(self.source.schema, *known[:2]) if known else self.parse(target)
        except InputError:
            return []
        return fields.unknown_values(self.source, tree)

    def notes(self, target: str) -> dict[str, Any]:
        missing = [
            {"name": text, "nearest": fields.nearest_cells(self.source, column, text)}
            for column, text in (self._unknown(target) if self.executes else ())
        ]
        return {"missing": missing} if missing else {}

    def about(self) -> dict[str, Any]:
        things = ", ".join(
            plural(name_words(table)) for table in list(self.source.schema.tables)[:30]
        )
        about = {"description": f"Ask about the database's {things}.", "examples": []}
        return about | self._database.about

    def explain(self, target: str, question: Question) -> dict[str, Any]:
        known = self._written.get((target, question.text))  # type: ignore[call-overload]
        try:
            tree, mentions, notes, _ = known or _Written(
                self.slotted(target, question.links), question.links
            )
        except InputError:
            return {}
        found = fields.explanation(self.source.schema, tree, mentions)
        rows = self._database.recent_rows(target)
        # A sum over no rows is one row of NULL.
        is_total = any(t.AGGREGATE.search(each.head) for each in t.walk(tree))
        if rows == () or (rows and len(rows) == 1 and is_total and set(rows[0]) == {None}):
            found, notes = found | {"answer": []}, [*notes, "No rows matched"]
        return found | ({"notes": list(notes)} if notes else {})

    def same_answer(self, gold: str, predicted: str) -> bool:
        from my_library.sql.syntax import is_ordered

        expected, found = (
            self._database.rows(each, self.limits.seconds, self.refusal)
            for each in (gold, predicted)
        )
        if isinstance(expected, str) or isinstance(found, str):
            return False
        return answers.same_rows(expected, found, is_ordered(self.engine.portable(gold)))

    # Samples

    def tree(self, target: str, question: Question) -> Optional[tuple[Sequence[str], Tree]]:
        mentions = question.links
        try:
            query = self.slotted(target, mentions)
        except InputError:
            return None
        return spans.words_of(mentions), spans.tree_of(self.source.schema, query, mentions)

    def from_tree(self, words: Sequence[str], tree: Tree) -> Optional[Pair]:
        question = self.question(" ".join(words))
        if (query := spans.query_of(tree, question.links)) is None:
            return None
        target = self.sql(slots.fill(self.source.schema, query, question.links))
        return Pair(question.text, target) if self.prepares(target) else None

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
