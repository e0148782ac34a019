"""Reads files of SQL pairs, and scores queries."""

from typing import Any, Optional

from my_library.data.lines import parse_json_object
from my_library.data.pairs import FileOptions
from my_library.data.sources import FilePath
from my_library.languages import Pair, scores
from my_library.languages.files import PairFiles

# As training data, this stands for pairs that are made from the schema alone.
SCHEMA_ALONE = "schema"
_SCHEMA_PAIRS = 100
# Before names with commas between: their pairs, and harder questions made from them.
_TRIALS = "trials:"


class SqlFiles(PairFiles):
    def language_for(self, row: str) -> Any:
        """Where no database is given, a JSON object may name its own."""
        fields = None if self.language.executes else parse_json_object(row)
        name = (fields or {}).get("database")
        return self.language.on(name) if isinstance(name, str) else self.language

    def is_invented(self, name: FilePath) -> bool:
        return str(name) == SCHEMA_ALONE

    def read_pair(self, question: str, target: str) -> Pair:
        self.language.question(question)
        if self.language.prepares(target):
            self.language.parse(target)
        return Pair(" ".join(question.split()), target.strip())

    def read_pairs(
        self, name: FilePath, options: FileOptions = FileOptions(), run: bool = False
    ) -> list[Any]:
        if self.is_invented(name):
            samples = self.language.recombiner([]).sample("schema", _SCHEMA_PAIRS)
            return [Pair(*each[:2]) for each in samples]
        if str(name).startswith(_TRIALS):
            from my_library.sql.synthesis.lessons import trials

            names = str(name).removeprefix(_TRIALS).split(",")
            return trials(
                self.language, list(dict.fromkeys(p for n in names for p in self.read_pairs(n)))
            )
        return super().read_pairs(name, options, run)

    def respelt(self, pair: Pair) -> Pair:
        return Pair(pair.question, self.language.canonical(pair.target))


class SqlScorer(scores.Scorer):
    @property
    def names(self) -> tuple[str, ...]:
        return super().names + ("execution_with_rows",) * self.language.executes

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
            counts["execution_with_rows"] = counts["execution"] * has_rows
            counts["execution_with_rows_examples"] = has_rows
        return counts
