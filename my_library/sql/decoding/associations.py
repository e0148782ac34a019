"""What the lexicon, and a sample of the cells, add to the graph of a parser that has a lexicon."""

import functools
from collections.abc import Sequence

import numpy as np

from my_library.common.lexicon import Lexicon, stems_of
from my_library.sql.database.source import Source
from my_library.sql.question import english
from my_library.sql.schema import TEXT

ASKS_FOR_NAME, ASKS_FOR_WORD, ASKS_MOST, ASKS_FOR_CELL, IN_CELLS = range(MEASURES := 5)
_COLUMN_TRAITS = 4
TRAITS = MEASURES + 1 + _COLUMN_TRAITS
_CELLS_COMPARED, _CELLS_SEARCHED = 8, 300


class Associations:
    """`texts` are a schema's names in words. Each word of theirs is once among the `words`."""

    def __init__(
        self, source: Source, lexicon: Lexicon, texts: Sequence[str], words: Sequence[str]
    ) -> None:
        self._source, self._lexicon = source, lexicon
        self._of_names, self._of_words = lexicon.vectors(texts), lexicon.vectors(words)
        self.are_known = np.asarray(self._of_names.any(1))
        self._cells = functools.cache(self._read_cells)
        self.traits = functools.cache(self._traits)

    def knows(self, phrases: Sequence[str]) -> np.ndarray:
        return np.asarray(self._lexicon.vectors(phrases).any(1))

    def compare(self, phrases: Sequence[str], words_of_names: np.ndarray) -> np.ndarray:
        """(phrases, names, measures), with those measures that need no cells."""
        found = np.zeros((len(phrases), len(self._of_names), MEASURES), np.float32)
        found[:, :, ASKS_FOR_NAME] = self._lexicon.likeness(phrases, self._of_names)
        of_words = self._lexicon.likeness(phrases, self._of_words)
        found[:, :, ASKS_FOR_WORD] = of_words[:, words_of_names].max(2)
        return found

    def _read_cells(self, token: str) -> tuple[np.ndarray, set[str]]:
        column = self._source.schema.columns.get(token)
        sample = self._source.found.samples.get(token) if column and column.kind == TEXT else None
        cells = (
            [str(cell)[:80] for cell, _ in sample.most_common(_CELLS_SEARCHED)] if sample else []
        )
        categories = cells[:_CELLS_COMPARED] if column and column.is_category else []
        words = set(" ".join(cells).lower().split())
        return self._lexicon.vectors(["", *categories]), words

    def add_cells(self, links: np.ndarray, phrases: Sequence[str], tokens: Sequence[str]) -> None:
        """Fills in the other measures, for the few names that the graph has."""
        asked = self._lexicon.vectors(phrases)
        spellings = [
            set() if each in english.COMMON_WORDS else {each, *stems_of(each)[:1]}
            for each in map(str.lower, phrases)
        ]
        for place, (categories, words) in enumerate(map(self._cells, tokens)):
            links[:, place, ASKS_FOR_CELL] = (asked @ categories.T).max(1)
            links[:, place, IN_CELLS] = [not words.isdisjoint(each) for each in spellings]
        asks = links[:, :, :ASKS_MOST].mean(2)
        links[:, :, ASKS_MOST] = np.exp(8 * (asks - asks.max(1, keepdims=True).clip(min=0.45)))

    def _traits(self, token: str) -> list[float]:
        """Whether a column's values repeat, are all different, are ever missing and are ever 0."""
        samples, schema = self._source.found.samples, self._source.schema
        if not (cells := samples.get(token)) or token not in schema.columns:
            return [0.0] * _COLUMN_TRAITS
        others = (samples.get(each.token) for each in schema.tables[schema.columns[token].table])
        rows, filled = max(each.total() for each in others if each), cells.total()
        return [1 - len(cells) / filled, len(cells) == filled, filled < rows, 0 in cells]
