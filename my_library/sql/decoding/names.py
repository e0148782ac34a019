"""A schema's names, ready to be compared with the words of many questions."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Optional

import numpy as np
from rapidfuzz.distance import OSA

from my_library.common.word_vectors import WordVectors, unit
from my_library.sql.database.source import Source
from my_library.sql.decoding.associations import Associations
from my_library.sql.question import english
from my_library.sql.question.english import stem
from my_library.sql.schema import (
    DATE,
    DIGITS,
    FLAG,
    NUMBER,
    TEXT,
    TIME,
    Column,
    name_words,
    singular,
)
from my_library.sql.values import units

_KINDS = (NUMBER, FLAG, DATE, TIME, TEXT, DIGITS)
TRAITS = len(_KINDS) + 9
# The measures of how alike a word and a name are.
WHOLE_NAME, A_WORD, SHORTENED, MEANING, HAS_CELL, LIKE_CELLS, IN_RANGE, IN_CONTEXT, IS_BEST = range(
    9
)
MEASURES = 9
_NEGATING = ("un", "in", "non", "dis")
_FAR = 20  # an amount so many times the largest in a column is about something else
_WORDS_IN_A_NAME, _CELLS_READ, _MOST_WORDS_KEPT = 6, 5, 5000


def _shortens(short: str, word: str) -> float:
    """As `qty` does quantity, or as `custname` has "name" in it, or as a slip of the keyboard."""
    if len(word) > 3 and len(short) > len(word) and stem(word) in short:
        return 0.75
    if len(short) > 3 and word.endswith(short) and word[: -len(short)] in _NEGATING:
        return 1.0
    if len(short) < 2 or short[0] != word[0]:
        return 0.0
    if min(len(short), len(word)) > 4 and (short[:5] == word[:5] or OSA.distance(short, word) < 2):
        return 1.0
    letters = iter(word)
    return min(len(short) / 4, 1.0) if all(letter in letters for letter in short) else 0.0


def own_name(source: Source, token: str) -> str:
    column = source.schema.columns.get(token)
    if column is None:
        return name_words(token[:-2].rpartition(".")[2])
    words = name_words(column.name)
    # "Active customer" is asked for as if customers had a column called "active".
    thing = re.escape(singular(name_words(column.table)))
    return re.sub(rf" {thing}e?s?$", "", words) if column.formula and column.truth else words


class SchemaNames:
    """Tables come first. A token has a row for its own name, and one for each synonym."""

    def __init__(self, source: Source, vectors: WordVectors, renamed: Mapping[str, str]) -> None:
        schema, self._vectors = source.schema, vectors
        self.tokens = [*(f"{table}.*" for table in schema.tables), *schema.columns]
        self.place = {token: place for place, token in enumerate(self.tokens)}
        self.columns: list[Optional[Column]] = [schema.columns.get(each) for each in self.tokens]
        self.table_count = len(schema.tables)
        self.table_of = np.array(
            [self.place[f"{c.table}.*"] if c else i for i, c in enumerate(self.columns)]
        )
        self.keys = [
            (self.place[a], self.place[b]) for key in schema.keys for a, b in schema.parts(key)
        ]
        rows = [
            (renamed.get(each) or own_name(source, each), i) for i, each in enumerate(self.tokens)
        ]
        rows += [
            (name.lower(), self.place[each])
            for each, names in source.linker.synonyms.items()
            for name in names
        ]
        self.texts, self.token_of = (
            [name for name, _ in rows],
            np.array([place for _, place in rows]),
        )
        split = [text.split()[:_WORDS_IN_A_NAME] or ["?"] for text in self.texts]
        self._all_words = sorted({word for words in split for word in words})
        index = {word: place for place, word in enumerate(self._all_words)}
        # (rows, words), where a short name repeats its words
        self._words = np.array(
            [[index[w] for w in (ws * _WORDS_IN_A_NAME)[:_WORDS_IN_A_NAME]] for ws in split]
        )
        self._stems = np.array(list(map(stem, self._all_words)))
        self._word_vectors = np.array(list(map(vectors.static, self._all_words)))
        self._name_vectors = unit(self._word_vectors[self._words].mean(1))
        self._whole: dict[str, list[int]] = defaultdict(list)
        for row, words in enumerate(split):
            for key in {"".join(map(stem, words)), "".join(words), singular("".join(words))}:
                self._whole[key].append(row)
        self._of_word: dict[str, np.ndarray] = {}
        self.associations = vectors.lexicon and Associations(
            source, vectors.lexicon, self.texts, self._all_words
        )
        self._samples = source.found.samples
        self._units = {
            place: own
            for place, column in enumerate(self.columns)
            if column and column.kind in (NUMBER, DIGITS)
            if (own := source.stored.stated_unit(column))
        }
        self._ranges: dict[int, tuple[float, float]] = {}
        self._children, self._parents = ({key[end] for key in self.keys} for end in (0, 1))
        self._of_cells: dict[int, np.ndarray] = {}
        self.is_label = np.array(self._labels(source))
        self.traits = np.array(
            list(map(self._traits, range(len(self.tokens)), self.is_label)), np.float16
        )

    def _labels(self, source: Source) -> list[bool]:
        """Whether each is its table's first column of text, which most often names a row."""
        firsts = {
            next((c for c in each if c.kind == TEXT and not c.is_key), None)
            for each in source.schema.tables.values()
        }
        return [column is not None and column in firsts for column in self.columns]

    def _traits(self, place: int, is_label: bool) -> list[bool]:
        column = self.columns[place]
        if column is None:
            return [True] + [False] * (TRAITS - 1)
        kind, (low, high) = FLAG if column.truth else column.kind, self.range_of(place)
        # Amounts that are kept as text are compared as numbers all the same.
        is_amount = kind == DIGITS and not any(
            re.match(r"0\d|\d{7}", str(cell)) for cell in self._samples.get(column.token, ())
        )
        kind = NUMBER if is_amount else kind
        is_empty = not self._samples.get(column.token) and not column.formula
        roles = [column.is_key, place in self._children, place in self._parents, column.is_category]
        return [
            False,
            *(kind == each for each in _KINDS),
            *roles,
            is_label,
            1500 < low <= high < 2200,
            is_empty,
            0 <= low <= high <= 1,
        ]

    def measured_in(self, word: str, number: Optional[str]) -> list[int]:
        """If no column is in this unit, those that could hold so much of it in another."""
        asked = units.named(word)
        if asked is None or any(units.agree(asked, own) for own in self._units.values()):
            return []

        def could_hold(place: int, own: str) -> bool:
            amount = units.converted(Fraction(number or 1), asked, own)
            low, high = self.range_of(place)
            return amount is not None and not (number and 0 < _FAR * high < amount and low <= high)

        return [place for place, own in self._units.items() if could_hold(place, own)]

    def range_of(self, place: int) -> tuple[float, float]:
        column = self.columns[place]
        if column is None or column.kind not in (NUMBER, DIGITS):
            return 1, 0
        if place not in self._ranges:
            cells = self._samples.get(column.token, ())
            numbers = [
                float(c)
                for c in cells
                if not isinstance(c, str) or re.fullmatch(r"-?\d+(\.\d+)?", c)
            ]
            self._ranges[place] = min(numbers, default=1), max(numbers, default=0)
        return self._ranges[place]

    def of_cells(self, place: int) -> np.ndarray:
        """One vector for what a column of text holds, which tells more than a cryptic name."""
        if place not in self._of_cells:
            column = self.columns[place]
            cells = self._samples.get(column.token) if column and column.kind == TEXT else None
            texts = [
                cell[:40]
                for cell, _ in (cells.most_common(_CELLS_READ) if cells else ())
                if isinstance(cell, str)
            ]
            found = list(map(self._vectors.static, texts)) or [0 * self._name_vectors[0]]
            self._of_cells[place] = unit(np.mean(found, 0))
        return self._of_cells[place]

    def _word(self, word: str) -> np.ndarray:
        """Against each word of the names: (measures, words), from `A_WORD` to `MEANING`."""
        if word not in self._of_word:
            if len(self._of_word) * len(self._all_words) > 200 * _MOST_WORDS_KEPT:
                self._of_word.clear()
            is_same = self._stems == stem(word)
            shortened = [_shortens(each, word) for each in self._all_words] * ~is_same
            found = np.stack([is_same, shortened, self._word_vectors @ self._vectors.static(word)])
            self._of_word[word] = found.astype(np.float32) * (
                0.3 if word in english.COMMON_WORDS else 1
            )
        return self._of_word[word]

    def compare(self, phrases: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """The measures of names alone, (phrases, rows, measures), and each row's share said."""
        found = np.zeros((len(phrases), len(self.texts), MEASURES), np.float32)
        said, columns = np.zeros(len(self._all_words), np.float32), self._words.T
        words = [re.findall(r"[^\W\d_]+|\d+", phrase.lower())[:4] for phrase in phrases]
        for place, some in enumerate(words):
            for word in some:
                each = self._word(word)
                own = found[place, :, A_WORD : MEANING + 1]
                np.maximum(own, each[:, columns].max(1).T, out=own)
                np.maximum(said, each.max(0), out=said)
            if some and some[0] not in english.COMMON_WORDS:
                whole = self._name_vectors @ self._vectors.static(" ".join(some))
                found[place, :, MEANING] = (found[place, :, MEANING] + whole) / 2
            for end in range(place + 1, min(place + 4, len(words)) + 1):
                run = [word for each in words[place:end] for word in each]
                if some and words[end - 1]:
                    for key in ("".join(map(stem, run)), "".join(run)):
                        found[place:end, self._whole.get(key, []), WHOLE_NAME] = 1
                    # As "date of birth" is `dob`.
                    initials = "".join(word[0] for word in run) if len(run) > 1 else ""
                    found[place:end, self._whole.get(initials, []), SHORTENED] = min(
                        len(run) / 3, 1
                    )
        if self.associations:
            found = np.concatenate([found, self.associations.compare(phrases, self._words)], 2)
        return found, said[self._words].mean(1)
