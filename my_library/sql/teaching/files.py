"""Reads files of SQL pairs, and scores queries."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Optional

from my_library.data.lines import parse_json_object
from my_library.data.pairs import FileOptions
from my_library.data.sources import FilePath
from my_library.errors import InputError
from my_library.languages import Pair, scores
from my_library.languages.files import PairFiles
from my_library.languages.recombination import Posed
from my_library.sql.passes import order, ties
from my_library.sql.passes.context import Context
from my_library.sql.teaching import answers

# As training data, this stands for pairs that are made from the schema alone.
SCHEMA_ALONE = "schema"
_SCHEMA_PAIRS = 100


class SqlFiles(PairFiles):
    def language_for(self, row: str) -> Any:
        """Where no database is given, a JSON object may name its own."""
        fields = None if self.language.executes else parse_json_object(row)
        name = (fields or {}).get("database")
        return self.language.on(name) if isinstance(name, str) else self.language

    def posed(self, pair: Pair, row: str) -> Posed:
        """Such a row may have the `history` before it, and say that it `changes_subject`."""
        fields, pointing = parse_json_object(row) or {}, self.language.pointing
        history = [Pair(each["question"], each["query"]) for each in fields.get("history", ())]
        text, view = (
            pointing.following(history, pair.question) if pointing else (pair.question, None)
        )
        if view and fields.get("changes_subject"):
            view = view._replace(changes_subject=True)
        return Posed(text, pair.target, self.language, view)

    def is_invented(self, name: FilePath) -> bool:
        return str(name) == SCHEMA_ALONE

    def read_pair(self, question: str, target: str) -> Pair:
        self.language.question(question)
        if self.language.runner.prepares(target):
            self.language.targets.parse(target)
        return Pair(" ".join(question.split()), target.strip())

    def read_pairs(
        self, name: FilePath, options: FileOptions = FileOptions(), run: bool = False
    ) -> list[Any]:
        if self.is_invented(name):
            samples = self.language.recombiner([]).sample("schema", _SCHEMA_PAIRS)
            return [Pair(*each[:2]) for each in samples]
        return super().read_pairs(name, options, run)

    def respelt(self, pair: Pair) -> Pair:
        return Pair(pair.question, self.language.canonical(pair.target))


class SqlScorer(scores.Scorer):
    @property
    def names(self) -> tuple[str, ...]:
        return super().names + (("execution_with_rows",) if self.language.executes else ())

    def _as_presented(self, gold: str) -> Iterator[str]:
        """The gold query as we would show it: with a ranking's figure, labels, and all that tie."""
        targets, source = self.language.targets, self.language.source
        with suppress(InputError):
            tree = targets.parse(gold)
            for skipped in ((), ("with_labels",)):
                shown = order.applied(order.PRESENTATION, tree, Context(source, ()), skipped)
                cut = ties.cut_of(source.schema, shown)
                for each in (
                    (shown, ties.with_all_that_tie(shown)) if cut and cut.count == 1 else (shown,)
                ):
                    if each != tree:
                        yield targets.sql(each)

    def has_the_answer(self, gold: str, predicted: str) -> bool:
        from my_library.sql.syntax import is_ordered  # sqlglot is slow to import

        runner = self.language.runner
        expected, found = runner.rows(gold), runner.rows(predicted)
        if isinstance(expected, str) or isinstance(found, str):
            return False
        ordered = is_ordered(self.language.engine.portable(gold))
        if answers.same_rows(expected, found, ordered):
            return True
        is_tie = len(expected.rows) == 1
        if len(found.rows) != len(expected.rows) and not is_tie:
            return False
        others = map(runner.rows, dict.fromkeys(self._as_presented(gold)))
        return any(
            not isinstance(each, str) and answers.same_rows(each, found, ordered and not is_tie)
            for each in others
        )

    def is_right(self, gold: str, predicted: str) -> bool:
        if self.language.executes and "answer" in (found := self.language.run(gold)):
            return (
                "more_rows" not in found
                and self.language.same_answer(gold, predicted)
                or gold == predicted
            )
        return super().is_right(gold, predicted)

    def count(
        self, gold: str, predicted: str, units: Optional[scores.Splitter] = None
    ) -> dict[str, float]:
        counts = super().count(gold, predicted, units)
        if self.language.executes:
            expected = self.language.run(gold)
            if "error" in expected or "more_rows" in expected:
                counts["execution"] = counts["strict"]
            # Any wrong query can give no rows.
            has_rows = float(bool(expected.get("answer")))
            counts["execution_with_rows"] = counts["execution"] if has_rows else 0.0
            counts["execution_with_rows_examples"] = has_rows
        return counts
