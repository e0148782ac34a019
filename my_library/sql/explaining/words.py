"""Tells what each of a question's words became: a table, a column, a value or nothing."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.languages import Question, turns
from my_library.sql.database.source import Source
from my_library.sql.form import joins, operators, slots
from my_library.sql.form import tree as t
from my_library.sql.question import english
from my_library.sql.question.english import stem
from my_library.sql.question.linking import GUESS, NAME, PLAIN, Mention, tidy
from my_library.sql.question.periods import Period
from my_library.sql.schema import DATE, TEXT, TIME
from my_library.sql.values.folding import key_of

TABLE, COLUMN, TERM, VALUE, UNUSED, UNKNOWN = (
    "table",
    "column",
    "term",
    "value",
    "unused",
    "unknown",
)
TIMES = " * "
# How like a name a word must be, by the encoder, to be taken for what the name was guessed from.
_ANY_LIKENESS, _SOME_LIKENESS = 0.05, 0.35
_ADVERBS = {"daily": "day", "annual": "year", "annually": "year"}
# These ask for an operation, and so are never what a column was guessed from.
_OPERATIONS = """average avg mean sum count number amount highest lowest largest smallest biggest
greatest maximum minimum max min fewest bottom first last different distinct unique percentage
percent share median growth change running cumulative moving rank ratio year years month months
week weeks day days quarter hour sorted ordered ascending descending tell display want need know
just only instead same now also again"""


class Word(NamedTuple):
    start: int  # in the question as `tidy` gives it
    end: int
    became: str
    name: Optional[str] = None  # a table, or a `table.column`
    value: Optional[str] = None
    guessed: bool = False


def _values(source: Source, tree: t.Node, mentions: Sequence[Mention]) -> Iterator[Word]:
    for index, context in slots.uses(source.schema, tree):
        mention, column = mentions[index], context.column
        literal = slots.literal_for(source.schema, mention, context)
        value, period = t.unquoted(literal) or literal, Period.of(mention.date or "")
        if column and column.kind in (DATE, TIME) and period and "/" in value:
            value = f"{period.start} to {period.last}"
        is_guess = mention.kind == GUESS
        yield Word(mention.start, mention.end, VALUE, column and column.token, value, is_guess)


def _written(source: Source, tree: t.Node) -> list[str]:
    """The tokens of the tables and columns that the query itself names."""
    found = filter(None, (joins.reference(source.schema, each.head) for each in t.walk(tree)))
    tokens = (
        each.column.token if each.column else f"{joins.table_of(source.schema, each.source)}.*"
        for each in found
    )
    return list(dict.fromkeys(tokens))


def _implied(source: Source, tree: t.Node, written: Sequence[str]) -> list[str]:
    """The tables that it reads, the keys that join them, and the tables that its keys stand for."""
    schema, tables, keys = source.schema, [], []
    for query in (each for each in t.walk(tree) if each.head == t.QUERY):
        plan = joins.plan(schema, query)
        tables += [joins.table_of(schema, each) for each in (*plan.sources, *plan.left_joins)]
        keys += [side.head for each in plan.conditions for side in each.children]
    tables += [schema.columns[parent].table for child, parent in schema.keys if child in written]
    return [f"{table}.*" for table in tables] + [each for each in keys if each in schema.columns]


def _naming(source: Source, start: int, end: int, token: str, guessed: bool = False) -> Word:
    if (column := source.schema.columns.get(token)) is None:
        return Word(start, end, TABLE, token.removesuffix(".*"), guessed=guessed)
    if column.formula:
        return Word(start, end, TERM, column.name, guessed=guessed)
    return Word(start, end, COLUMN, token, guessed=guessed)


def _stems(text: str) -> list[str]:
    return [stem(word) for word in key_of(text).split()]


def is_content(word: str) -> bool:
    return word.lower() not in english.COMMON_WORDS and word.lower() not in _OPERATIONS.split()


class _Words:
    """Each step takes only words that no earlier one has taken."""

    def __init__(self, source: Source, question: Question) -> None:
        self._source, self._question, self._text = source, question, tidy(question.text)
        self._spoken = [each for each in question.links if each.kind != GUESS]
        self.found: list[Word] = []

    def add(self, word: Word) -> None:
        if word.start < word.end and self._is_free(word.start, word.end):
            self.found.append(word)

    def _is_free(self, start: int, end: int) -> bool:
        return not any(each.start < end and start < each.end for each in self.found)

    def _names(self, token: str) -> list[list[str]]:
        return [_stems(name) for name in self._source.linker.names.get(token, ())]

    def add_whole_names(self, tokens: Sequence[str], even_common: bool = False) -> None:
        tables_first = sorted(tokens, key=lambda token: not token.endswith(".*"))
        named = {tuple(name): token for token in tables_first[::-1] for name in self._names(token)}
        for size in (4, 3, 2, 1):
            for first, last in zip(self._spoken, self._spoken[size - 1 :], strict=False):
                token = named.get(tuple(_stems(self._text[first.start : last.end])))
                if token and (size > 1 or even_common or is_content(first.text)):
                    self.add(_naming(self._source, first.start, last.end, token))

    def add_parts_of_names(self, tokens: Sequence[str]) -> None:
        for each in (each for each in self._spoken if is_content(each.text)):
            own = set(_stems(each.text))
            holders = (token for token in tokens if any(own <= set(n) for n in self._names(token)))
            if own and (token := next(holders, None)):
                self.add(_naming(self._source, each.start, each.end, token))

    def add_periods(self, tree: t.Node) -> None:
        """As "month" and "monthly" stand for the month of a date."""
        for part in (each for each in t.walk(tree) if operators.of(each.head).name):
            name, column = operators.of(part.head).name.split()[-1], part.children[-1].head
            for each in self._spoken if column in self._source.schema.columns else ():
                if stem(_ADVERBS.get(each.text.lower(), each.text)) == stem(name):
                    self.add(Word(each.start, each.end, COLUMN, column))

    def add_guesses(self, tokens: Sequence[str], least: float = _ANY_LIKENESS) -> None:
        """For each name that no word spells, the word that is most like it."""
        context, links = self._question.context, self._question.links
        taken, columns = {each.name for each in self.found}, self._source.schema.columns
        names = list(getattr(context, "names", ()))
        known = (each for each in dict.fromkeys(tokens) if each in names)
        unspelt = [e for e in known if _naming(self._source, 0, 0, e).name not in taken]
        # A key or a name is how any thing is shown, and needs no word of its own.
        labels = {e for e in unspelt if e in columns and (columns[e].is_key or "name" in e.lower())}

        def likeness_of(place: int, token: str) -> float:
            """The name is already chosen, so either measure may tell which word it came from."""
            at = place, names.index(token)
            return float(max(context.likeness[at], context.plain_likeness[at]))

        pairs = [
            (likeness_of(place, token), each.start, each.end, token)
            for place, each in enumerate(links[: len(context.likeness)] if unspelt else ())
            if each.kind == PLAIN and is_content(each.text)
            for token in unspelt
        ]
        for likeness, start, end, token in sorted(pairs, key=lambda e: (e[3] in labels, -e[0])):
            is_like = likeness > (_SOME_LIKENESS if token in labels else least)
            if is_like and token not in taken and self._is_free(start, end):
                taken.add(token)
                self.add(_naming(self._source, start, end, token, guessed=True))

    def add_unused(self, texts: Collection[str]) -> None:
        for text in texts:
            for match in re.finditer(rf"(?i)(?<!\w){re.escape(text)}(?!\w)", self._text):
                kinds = {each.kind for each in self._spoken if each.start == match.start()}
                self.add(Word(*match.span(), UNKNOWN if NAME in kinds else UNUSED))


def _with_product(word: Word, tree: t.Node, words: Sequence[Word]) -> Word:
    """One word, such as "revenue", may stand for both of two columns that are multiplied."""
    others = {each.name for each in words if each != word}
    for each in t.walk(tree) if word.guessed and word.became == COLUMN else ():
        names = [child.head for child in each.children if not child.children]
        if (
            each.head == t.TIMES
            and len(names) == 2
            and word.name in names
            and not others & {*names}
        ):
            return word._replace(name=TIMES.join(names))
    return word


def words_of(
    source: Source,
    question: Question,
    tree: t.Node,
    unused: Collection[str] = (),
    unknown: Collection[str] = (),
) -> list[Word]:
    """`unused` are words that the query is known to leave out, and `unknown` values that the data
    lacks. A word that only frames the question, such as "which", isn't listed."""
    words, written = _Words(source, question), _written(source, tree)
    for each in _values(source, tree, question.links):
        column = source.schema.columns.get(each.name or "")
        is_unknown = each.value in unknown and column is not None and column.kind == TEXT
        words.add(Word(each.start, each.end, UNKNOWN) if is_unknown else each)
    names = written + _implied(source, tree, written)
    words.add_whole_names(names)
    words.add_parts_of_names(names)
    words.add_periods(tree)
    words.add_unused(unused)
    words.add_guesses(written)
    words.add_guesses([each for each in names if each.endswith(".*")], _SOME_LIKENESS)
    # In "total revenue", a column called `total` is more likely a guess at the revenue.
    guessed = {each.name for each in words.found if each.guessed}
    words.add_whole_names([each for each in names if each not in guessed], even_common=True)
    return sorted(_with_product(each, tree, words.found) for each in words.found)


def as_fields(words: Sequence[Word], question: str) -> list[dict[str, object]]:
    """With their places in the question as it was typed, which may have had more spaces.

    Of a follow-up, the words of the questions before it are left out.
    """
    first = turns.start_as_typed(question)
    text, places, at = tidy(question), [], 0
    for letter in text:
        base = unicodedata.normalize("NFD", letter)[0]
        fits = (i for i in range(at, len(question)) if question[i] in (letter, base))
        at = at if letter == " " else next(fits, at)
        places.append(at)
        at += letter != " "
    fields = []
    for each in words:
        start, end = places[each.start], places[each.end - 1] + 1
        while end < len(question) and unicodedata.combining(question[end]):
            end += 1
        own = {name: value for name, value in each._asdict().items() if value not in (None, False)}
        if start >= first:
            own |= {"start": start - first, "end": end - first}
            fields.append({"words": question[start:end], **own})
    return fields
