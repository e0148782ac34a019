"""Reads and writes a language's files of questions and targets."""

import logging
from collections.abc import Iterable, Sequence
from typing import Any

from my_library.data.lines import Line
from my_library.data.pairs import FileOptions, PairLayout
from my_library.data.rows import open_rows
from my_library.data.sources import FilePath
from my_library.data.writing import as_spreadsheet_text
from my_library.errors import InputError
from my_library.languages.recombination import Pair, Posed
from my_library.languages.words import SEPARATOR

logger = logging.getLogger(__name__)


class PairFiles:
    def __init__(self, language: Any) -> None:
        self.language = language

    def layout(self, options: FileOptions, labelled: bool) -> PairLayout:
        return PairLayout(options=options, labelled=labelled)

    def open_rows(
        self, name: FilePath, options: FileOptions = FileOptions(), labelled: bool = False
    ) -> tuple[PairLayout, Iterable[Line]]:
        return open_rows(name, self.layout(options, labelled), options.encoding)

    def language_for(self, row: str) -> Any:
        """The one that reads and scores this row."""
        return self.language

    def posed(self, pair: Pair, row: str) -> Posed:
        """For a row that has a language of its own."""
        return Posed(*pair, self.language)

    def is_invented(self, name: FilePath) -> bool:
        """Whether the name stands for pairs that the language makes up."""
        return False

    def read_pair(self, question: str, target: str) -> Pair:
        """Checks a row of a file. `InputError` stops the command."""
        self.language.tokens(target, self.language.question(question))
        return Pair(" ".join(question.split()), target.strip())

    def read_pairs(
        self, name: FilePath, options: FileOptions = FileOptions(), run: bool = False
    ) -> list[Any]:
        """With `run`, targets that fail are listed as warnings."""
        layout, lines = self.open_rows(name, options, labelled=True)
        rows = []
        for line in lines:
            with line.blamed():
                language = self.language_for(line.text)
                files = self if language is self.language else language.files
                pair = files.read_pair(*layout.pair(line.text))
                rows.append((line, pair if files is self else files.posed(pair, line.text)))
        if not rows:
            raise InputError(f"{name}: the file has no examples")
        if run and not isinstance(rows[0][1], Posed):
            self.check_gold([(line, pair.target) for line, pair in rows])
        return [pair for _, pair in rows]

    def check_gold(self, rows: Sequence[tuple[Line, str]]) -> None:
        results = [(line, self.language.run(each)) for line, each in rows if SEPARATOR not in each]
        errors = [line.error(result["error"]) for line, result in results if "error" in result]
        if len(errors) == len(rows):
            raise InputError(f"{errors[0]}. No other query there runs either")
        for error in errors:
            logger.warning("%s (a gold query that doesn't run)", error)

    def format_pair(self, pair: Pair) -> str:
        """A tab-separated row."""
        cells = (" ".join(cell.replace("\t", " ").splitlines()) for cell in self.respelt(pair))
        return "\t".join(map(as_spreadsheet_text, cells))

    def respelt(self, pair: Pair) -> Pair:
        return pair
