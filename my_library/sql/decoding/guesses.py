"""Cells that some words may stand for: misspelt, in part, or in other words."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from my_library.common.word_vectors import WordVectors
from my_library.sql.database.source import Source
from my_library.sql.decoding.codes import countries, spelt_out
from my_library.sql.question import english
from my_library.sql.question.english import stem
from my_library.sql.question.linking import GUESS, NAME, PLAIN, Link, Mention
from my_library.sql.schema import TEXT, singular
from my_library.sql.values.folding import key_of

# What a guess goes by. Only meaning is unsafe: red is as near to blue as to crimson.
BASES = SPELLING, PART, WORD_FORM, MEANING = (
    "spelling",
    "part of the value",
    "another form of the word",
    "meaning",
)
_MOST_GUESSES, _MOST_WORDS, _MOST_CATEGORIES = 8, 4, 3000
_LIKE_MEANING = 0.5
_IS_ADJECTIVE = re.compile(r"(an|ish|ch|ese|i|ic|ss|ek|ot)s?$")
_WORD = re.compile(r"(?<![\w'’])\w+")
_CAPITALS = re.compile(r"\b[A-Z](?:[&.]?[A-Z]){1,4}\b")


def _guess(
    text: str, start: int, end: int, basis: str, cells: Sequence[tuple[str, str]]
) -> Mention:
    links = {column: Link(start, end, cell) for column, cell in cells}
    return Mention(GUESS, start, end, text[start:end], links, basis=basis)


def _alone(matches: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Those that have no rival in their column."""
    rivals = Counter(column for column, _ in {(column, key_of(cell)) for column, cell in matches})
    return [match for match in matches if rivals[match[0]] == 1]


def _misspelt(source: Source, text: str, mentions: Sequence[Mention]) -> Iterator[Mention]:
    for place, first in enumerate(mentions):
        for size in range(min(_MOST_WORDS, len(mentions) - place), 0, -1):
            run = mentions[place : place + size]
            words = text[first.start : run[-1].end]
            is_new = [
                m.kind == NAME or (m.kind == PLAIN and not source.linker.is_ordinary(m.text))
                for m in run
            ]
            has_edges = all(m.text.lower() not in english.COMMON_WORDS for m in (first, run[-1]))
            key, is_name = key_of(words), first.kind == NAME
            if not any(is_new) or not has_edges or len(key) < 5 - is_name:
                continue
            if _CAPITALS.fullmatch(words):  # CSAT is no misspelling of Chat
                continue
            near = source.cells.near(key, 1 if len(key) < 10 else 2)
            digits = re.findall(r"\d+", key)
            close = [match for slips, match in near if slips == near[0][0]]
            # Room 102 is no misspelling of room 103.
            same = [m for m in _alone(close) if re.findall(r"\d+", m[1]) == digits]
            if same and near[0][0]:
                yield _guess(text, first.start, run[-1].end, SPELLING, same)


def _in_part(source: Source, text: str, mentions: Sequence[Mention]) -> Iterator[Mention]:
    """As "JFK" is of JFK Airport. The longest runs of words come first."""
    free = [each for each in mentions if each.kind in (PLAIN, NAME)]
    words = [w for m in free for w in _WORD.finditer(text, m.start, m.end)]
    taken: set[int] = set()
    for size in (3, 2, 1):
        for place in range(len(words) - size + 1):
            start, end = words[place].start(), words[place + size - 1].end()
            key, own = key_of(text[start:end]), set(range(place, place + size))
            edges = (key_of(words[i][0]) for i in (place, place + size - 1))
            if (
                own & taken
                or any(e in english.NOT_NAMES for e in edges)
                or source.linker.is_ordinary(key)
            ):
                continue
            is_capital = text[start].isupper() and start > 0
            if len(key) < (2 if is_capital else 3):
                continue
            within = source.cells.containing(key) or source.cells.containing(singular(key))
            # A plain word is in many a long text by chance.
            within = [m for m in within if is_capital or size > 1 or m[1].count(" ") < 4]
            if alone := _alone(within):
                taken |= own
                yield _guess(text, start, end, PART, alone)


def _initials(words: str) -> str:
    return "".join(each[0] for each in words.split() if each not in ("of", "the", "and", "for"))


def _by_initials(
    source: Source, text: str, mentions: Sequence[Mention], vectors: WordVectors
) -> Iterator[Mention]:
    """As "US" is of United States."""
    for mention in (each for each in mentions if each.kind in (PLAIN, NAME)):
        for word in _CAPITALS.finditer(text, mention.start, mention.end):
            letters = re.sub("[^a-z]", "", word[0].lower())
            cells = _categories(source, vectors)[0]
            matches = [
                (c, cell)
                for c, cell, words in cells
                if letters in (_initials(words), _initials(words)[:-1] or None)
            ]
            if alone := _alone(matches):
                yield _guess(text, *word.span(), PART, alone)


def _categories(
    source: Source, vectors: WordVectors
) -> tuple[list[tuple[str, str, str]], np.ndarray]:
    """The cells of columns that have few: each one's column, itself and its words."""
    key = ("categories", id(vectors))
    if key not in source.caches:
        found = []
        for column in source.schema.columns.values():
            cells = [c for c in source.found.samples.get(column.token, ()) if isinstance(c, str)]
            if column.kind != TEXT or column.truth:
                continue
            codes = spelt_out(cells)
            if column.is_category or len(cells) <= 30 or codes:
                named = zip(cells, map(key_of, cells), strict=True)
                found += [
                    (column.token, c, codes.get(k, k)) for c, k in named if k and k.count(" ") < 3
                ]
        found = found[:_MOST_CATEGORIES]
        source.caches[key] = found, np.array([vectors.static(words) for *_, words in found])
    return source.caches[key]


def _is_a_form_of(word: str, cell: str) -> bool:
    """As "cancellations" is of cancelled, and "French" of France."""
    shared = len(os.path.commonprefix([word, cell]))
    return stem(word) == stem(cell) or (shared >= 2 and bool(_IS_ADJECTIVE.search(word)))


def _has_its_root(word: str, cell: str) -> bool:
    """As "deferrals" has of deferred, and "biochem" of Biochemistry."""
    if len(word) < 5 or word[:4] != cell[:4] or " " in cell:
        return False
    shared = len(os.path.commonprefix([singular(word), cell]))
    return stem(word) == stem(cell) or shared >= max(5, min(len(singular(word)), len(cell)) - 2)


def _country_of(word: str, vectors: WordVectors) -> str:
    """Among them all, since "Austrian" is also near Australia."""
    return max(countries(), key=lambda name: float(vectors.static(name) @ vectors.static(word)))


def _with_lexicon(
    likeness: np.ndarray, source: Source, word: str, vectors: WordVectors
) -> np.ndarray:
    """It knows that "churned" is cancelled, and that a nurse is no doctor."""
    assert vectors.lexicon is not None
    if (key := ("categories in the lexicon", id(vectors))) not in source.caches:
        source.caches[key] = vectors.lexicon.vectors(
            [e[2] for e in _categories(source, vectors)[0]]
        )
    asks = source.caches[key] @ vectors.lexicon.vector(word)
    return np.where(asks != 0, 0.6 * asks + 0.4 * likeness, likeness)


def _reworded(
    source: Source, text: str, mentions: Sequence[Mention], vectors: WordVectors
) -> Iterator[Mention]:
    cells, of_cells = _categories(source, vectors)
    places = (
        {words for *_, words in cells} & set(countries())
        if any(_IS_ADJECTIVE.search(m.text) for m in mentions)
        else set()
    )
    found = []
    for mention in mentions if cells else ():
        word = key_of(mention.text)
        if mention.kind not in (PLAIN, NAME) or word in english.NOT_NAMES:
            continue
        if forms := _alone([(c, cell) for c, cell, words in cells if _has_its_root(word, words)]):
            found.append((-3.0, _guess(text, mention.start, mention.end, WORD_FORM, forms)))
            continue
        if source.linker.is_ordinary(word) and word not in english.SEXES:
            continue
        likeness = of_cells @ vectors.static(english.SEXES.get(word, word))
        if vectors.lexicon and word not in english.SEXES:
            likeness = _with_lexicon(likeness, source, word, vectors)
        best = cells[int(likeness.argmax())][2]
        is_form = best == english.SEXES.get(word) or _is_a_form_of(word, best)
        if _IS_ADJECTIVE.search(word) and likeness.max() > 0.3 and places:
            country = _country_of(word, vectors)
            if (
                country in places
                and vectors.static(country) @ vectors.static(word) > _LIKE_MEANING - 0.1
            ):
                best, is_form = country, True
            elif best in places:
                is_form = False
        if likeness.max() > _LIKE_MEANING - (0.1 if is_form else 0) and (
            is_form or mention.kind == PLAIN
        ):
            matches = [(column, cell) for column, cell, words in cells if words == best]
            guess = _guess(
                text, mention.start, mention.end, WORD_FORM if is_form else MEANING, matches
            )
            found.append((-is_form - likeness.max(), guess))
    return (guess for _, guess in sorted(found, key=lambda each: each[0])[:4])


def guesses(
    source: Source, text: str, mentions: Sequence[Mention], vectors: WordVectors
) -> list[Mention]:
    found: list[Mention] = []
    guessed = [
        *_reworded(source, text, mentions, vectors),
        *_misspelt(source, text, mentions),
        *_in_part(source, text, mentions),
        *_by_initials(source, text, mentions, vectors),
    ]
    for guess in guessed:
        cells = {
            (column, link.cell)
            for column, link in guess.links.items()
            if column in source.schema.columns
        }
        earlier = [e for e in found if {(c, link.cell) for c, link in e.links.items()} & cells]
        if guess.basis in (SPELLING, PART) and [e.basis for e in earlier] == [MEANING]:
            found.remove(earlier.pop())
        if len(cells) == len(guess.links) and not earlier:
            found.append(guess)
    return sorted(found, key=lambda each: each.basis == MEANING)[:_MOST_GUESSES]
