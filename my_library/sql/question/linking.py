"""Links a question's words to a database's tables, columns and cells."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple, Optional, Protocol

import regex

from my_library.errors import InputError
from my_library.languages.base import Question
from my_library.languages.words import WORD, check_length, compile_words, visible
from my_library.sql.question import english
from my_library.sql.question.quantities import Quantities
from my_library.sql.schema import DIGITS, Column, Schema, name_words, singular, slot
from my_library.sql.values.folding import MAX_CHARACTERS, key_of
from my_library.sql.values.units import named as unit_named

VALUE, NUMBER, DATE, NAME, PLAIN = "value", "number", "date", "name", "word"
# A cell that some words may stand for, though they don't spell it. It overlaps other mentions.
GUESS = "guess"
_UNIT = r"\w+(?:['’ʼ.@-]\w+)*(?:[+#]+|-(?!\w))?"
_QUOTED = regex.compile(r"""(?<!\w)(?:"([^"]+)"|“([^”]+)”|['‘](.+?)['’](?!\w))""")
_POSSESSIVE = re.compile(r"['’]s$")
_MAX_VALUE_WORDS = 16
_MAX_HINTS = 3


class Cells(Protocol):
    def find(self, keys: Collection[str]) -> Mapping[str, list[tuple[str, str]]]:
        """For each key that is stored, the columns that have it, each with its cell."""

    def look_up(self, names: Sequence[str]) -> bool:
        """Asks the database itself for those that the index lacks. Is any of them there?"""


class Link(NamedTuple):
    start: int
    end: int
    cell: str


class Mention(NamedTuple):
    """Words that a query can use as a value. A `NAME` looks like one, and is in no column."""

    kind: str
    start: int
    end: int
    text: str
    links: Mapping[str, Link] = {}  # by column
    number: Optional[str] = None
    date: Optional[str] = None
    fits_any_text: bool = False  # so that a name of the wrong kind can be asked for, and declined
    basis: str = ""  # for a guess, what it goes by
    unit: Optional[str] = None  # a number's, by its name in `units.UNITS`
    half_day: str = ""  # "a" or "p", for an hour that is followed by am or pm

    @property
    def is_value(self) -> bool:
        return self.kind not in (PLAIN, GUESS)


class Naming(NamedTuple):
    """Words that stand for a table, as `table.*`, or for columns."""

    start: int
    end: int
    tokens: tuple[str, ...]


def may_be_a_unit(before: Mention, word: Mention) -> bool:
    """By its place, as in "5 minutes", "in minutes" and "how many minutes"."""
    return word.kind == PLAIN and bool(before.unit or before.text.lower() in ("in", "many"))


def tidy(question: str) -> str:
    """The text that mentions are places in."""
    return " ".join(visible(unicodedata.normalize("NFC", question)).split())


@functools.lru_cache(maxsize=50_000)
def _stem(words: str) -> str:
    return " ".join(map(singular, key_of(words).split()))


def _overlap(a: tuple[int, int], b: tuple[int, int]) -> bool:
    return a[0] < b[1] and b[0] < a[1]


def _may_be_inflected(words: str) -> bool:
    """As "sedans" and "SUVs" may, and a name may not."""
    return words.islower() or words[:-1].isupper() and words.endswith("s")


def _units(text: str) -> list[tuple[int, int]]:
    """Words, with what a name or an address may have inside one. A possessive's 's is left out."""
    found = compile_words(_UNIT).finditer(text)
    return [(each.start(), each.start() + len(_POSSESSIVE.sub("", each[0]))) for each in found]


class Linker:
    def __init__(
        self, schema: Schema, synonyms: Mapping[str, Sequence[str]], quantities: Quantities
    ) -> None:
        self._schema = schema
        self.quantities = quantities
        self.names: dict[str, list[str]] = {}  # what each table and column can be called
        self.aliases: dict[tuple[str, str], list[str]] = {}  # the same for cells
        for table, columns in schema.tables.items():
            thing = singular(name_words(table.rpartition(".")[2]))
            self.names[f"{table}.*"] = [thing]
            for column in columns:
                words = name_words(column.name)
                short = re.sub(rf"^(?:{re.escape(thing)}|is|has) ", "", words)
                self.names[column.token] = list(dict.fromkeys([short, words]))
        known = {token: len(names) for token, names in self.names.items()}
        for name, words_for_it in synonyms.items():
            self._add_synonyms(name, words_for_it)
        self.synonyms = {token: names[known[token] :] for token, names in self.names.items()}
        self.has_synonyms = bool(synonyms)
        self._named: dict[str, dict[str, None]] = {}
        for token, names in self.names.items():
            for name in names:
                self._named.setdefault(_stem(name), {})[token] = None
        self._schema_words = {word for name in self._named for word in name.split()}
        self._aliased: dict[str, list[tuple[str, str]]] = {}
        for cell, names in self.aliases.items():
            for name in names:
                self._aliased.setdefault(_stem(name), []).append(cell)

    def _add_synonyms(self, name: str, synonyms: Sequence[str]) -> None:
        column, is_cell, cell = (part.strip() for part in name.partition("="))
        if is_cell:
            self.aliases[column, cell] = list(synonyms)
        else:
            self.names[column if column in self.names else f"{column}.*"] += synonyms

    def namings(self, text: str, mentions: Sequence[Mention]) -> list[Naming]:
        words = [each for each in mentions if each.kind == PLAIN]
        found: list[Naming] = []
        for place, first in enumerate(words):
            for last in reversed(words[place : place + 4]):
                tokens = self._named.get(_stem(text[first.start : last.end]))
                if tokens and (not found or found[-1].end <= first.start):
                    found.append(Naming(first.start, last.end, tuple(tokens)))
        return found

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        words = [each.span() for each in compile_words(r"\w+(?:[+#]+|-(?!\w))?").finditer(text)]
        # Neither half of O'Brien is a name, but Brien's has one.
        inside = {each.start() for each in re.finditer(r"(?<=\w)['’](?!s\b)\w", text)}
        for place, (start, _) in enumerate(words):
            for _, end in words[place : place + _MAX_VALUE_WORDS]:
                if start - 1 not in inside and end not in inside and end - start <= MAX_CHARACTERS:
                    yield start, end

    def _linked(self, text: str, cells: Cells) -> list[Mention]:
        """Each span that is a cell, the longest first."""
        keys = {span: key_of(text[slice(*span)]) for span in self._spans(text)}
        forms = {span: english.base_forms(key) for span, key in keys.items() if key.count(" ") < 4}
        found = cells.find({*keys.values(), *itertools.chain(*forms.values())})
        mentions = []
        for (start, end), key in keys.items():
            if key not in found and (start, end) not in forms and _stem(key) not in self._aliased:
                continue
            words, stem = text[start:end], _stem(key)
            matches = found.get(key, [])
            if len(key) == 1 and key.isascii() or set(key.split()) <= english.COMMON_WORDS:
                matches = [m for m in matches if start and m[1] == words and not words.islower()]
            elif not matches and _may_be_inflected(words) and stem not in self._named:
                matches = [
                    match
                    for form in forms.get((start, end), ())
                    for match in found.get(form, ())
                    if self._is_common_noun(match[0])
                ]
            matches = [m for m in matches if m[0] in self._schema.columns]
            matches += self._aliased.get(stem, [])
            # Of a column's cells with the same key, the one spelt as it was asked comes last.
            matches.sort(key=lambda m: (m[1] == words, m[1].casefold() == words.casefold()))
            if matches:
                links = {column: Link(start, end, cell) for column, cell in matches}
                mentions.append(Mention(VALUE, start, end, words, links))
        return sorted(mentions, key=lambda each: each.start - each.end)

    def _is_common_noun(self, token: str) -> bool:
        """Whether a cell may be asked for in the plural: Williams is not William."""
        column = self._schema.columns[token]
        return not re.search(r"(first|last|sur|given|full) ?name", name_words(column.name))

    def is_ordinary(self, words: str) -> bool:
        """Whether they are all common ones, or the schema's own."""
        return all(
            w in english.NOT_NAMES or _stem(w) in self._schema_words for w in key_of(words).split()
        )

    def _is_name_like(self, text: str, start: int, end: int) -> bool:
        word = text[start:end]
        key = _stem(word)
        if (
            "@" in word
            or "_" in word.strip("_")
            and key not in self._named
            or (re.search(r"\d", word) and re.search(r"^[^\W\d]", word))
        ):
            return True
        starts_sentence = re.search(r"(^|[?!]|\w{4}\.)[\s\"'“‘(]*$", text[:start])
        is_ordinary = key in self._schema_words or key_of(word) in english.NOT_NAMES
        # As in "10 MB", "in GB" and "USD 200".
        is_by_a_number = re.search(r"(\d|\bin) $", text[:start]) or re.match(r" \d", text[end:])
        is_ordinary |= bool(is_by_a_number and not word.istitle() and unit_named(word))
        return word[0].isupper() and not starts_sentence and not is_ordinary

    def _is_full_name(self, start: int, end: int, known: Sequence[Mention]) -> bool:
        """Whether the span is a first name and a last one, which a table keeps apart."""
        firsts, lasts = (
            [m for m in known if m.links and m[i] == at] for i, at in ((1, start), (2, end))
        )
        return any(
            a != b and self._schema.columns[a].table == self._schema.columns[b].table
            for first, last in itertools.product(firsts, lasts)
            if first.end + 1 == last.start
            for a, b in itertools.product(first.links, last.links)
            if "name" in a.lower() and "name" in b.lower()
        )

    def _names(self, text: str, known: Sequence[Mention]) -> Iterator[Mention]:
        """What is quoted or capitalised, and isn't all linked. New Leeds must not become Leeds."""

        def is_known(start: int, end: int) -> bool:
            return any(each.start <= start and end <= each.end for each in known)

        for match in _QUOTED.finditer(text):
            start, end = match.span(match.lastindex)
            is_cell = any(key_of(each.text) == key_of(text[start:end]) for each in known)
            if not is_cell and not self._is_full_name(start, end, known):
                yield Mention(NAME, start, end, text[start:end])
        units = _units(text)
        if sum(text[start].islower() for start, _ in units) * 4 < len(units) - 1:
            return  # capitals say nothing in a title
        runs: list[list[tuple[int, int]]] = []
        for start, end in units:
            if self._is_name_like(text, start, end):
                gap = text[runs[-1][-1][1] : start] if runs else ""
                if gap.strip() in english.NAME_PARTICLES and gap:
                    runs[-1].append((start, end))
                else:
                    runs.append([(start, end)])
        for run in runs:
            if not all(is_known(*unit) for unit in run):
                touched = [m for m in known if m.links and any(_overlap(m[1:3], u) for u in run)]
                start = min([run[0][0], *(each.start for each in touched)])
                end = max([run[-1][1], *(each.end for each in touched)])
                yield Mention(NAME, start, end, text[start:end])

    def _with_inner_links(self, text: str, outer: Mention, linked: Sequence[Mention]) -> Mention:
        """ "The Ohio river" may be a cell, and still mean the river named Ohio."""
        links = dict(outer.links)
        for inner in linked:
            if outer.start <= inner.start and inner.end <= outer.end:
                rest = _stem(f"{text[outer.start : inner.start]} {text[inner.end : outer.end]}")
                if set(rest.split()) <= self._schema_words | english.NOT_NAMES:
                    links = {**inner.links, **links}
        return outer._replace(links=links)

    def mentions(self, text: str, cells: Cells) -> list[Mention]:
        """They cover every word, in order, and don't overlap."""
        found = self._mentions(text, cells)
        is_behind = cells.look_up([each.text for each in found if each.kind == NAME])
        if not (found := self._mentions(text, cells) if is_behind else found):
            raise InputError("the question has no words")
        return found

    def _mentions(self, text: str, cells: Cells) -> list[Mention]:
        linked = self._linked(text, cells)
        quantities = []
        for each in self.quantities.find(text):
            words = text[each.start : each.end]
            same = next((m.links for m in linked if m[1:3] == each[:2]), {})
            kind = VALUE if same and not words[-1].isdigit() else DATE if each.date else NUMBER
            mention = Mention(kind, *each[:2], words, same, each.number, each.date, unit=each.unit)
            half = re.match(r"(?i)(?::00)? ?([ap])\.?m\b", text[each.end :])
            quantities.append(mention._replace(half_day=half[1].lower()) if half else mention)
        # A cell such as "3+" may be asked for as a number too.
        numbers = {(m.start, m.end + 1): m.number for m in quantities if text[m.end :][:1] == "+"}
        values = [
            self._with_inner_links(text, each, linked)._replace(number=numbers.get(each[1:3]))
            for each in linked
        ]
        known = sorted(quantities + values, key=lambda each: each.start - each.end)
        words_alone = (Mention(PLAIN, *span, text[slice(*span)]) for span in _units(text))
        chosen: list[Mention] = []
        for mention in itertools.chain(self._names(text, known), known, words_alone):
            if not any(_overlap(mention[1:3], other[1:3]) for other in chosen):
                chosen.append(mention)
        return [self._narrowed(text, each) for each in sorted(chosen, key=lambda each: each.start)]

    def _narrowed(self, text: str, mention: Mention) -> Mention:
        """In "the Ohio river" and "the river called Ohio", Ohio is no state."""
        columns = [self._schema.columns[token] for token in mention.links]
        for column in columns if len({each.domain for each in columns}) > 1 else ():
            link, thing = mention.links[column.token], re.escape(self.names[f"{column.table}.*"][0])
            before = rf"\b{thing}(?: of| named| called|\w*(?: are| is)? (?:named|called))? $"
            is_said = re.search(before, text[: link.start], re.I) or re.match(
                rf" {thing}\b", text[link.end :], re.I
            )
            if is_said and self.names[column.token][0] in ("name", "title"):
                kept = (each.token for each in columns if each.domain == column.domain)
                return mention._replace(links={token: mention.links[token] for token in kept})
        return mention

    def _hints(self, mention: Mention) -> Iterator[tuple[list[str], list[str]]]:
        """For each sort of thing that it may be, words for that, and the columns that have it."""
        domains: dict[str, list[Column]] = {}
        for column in self._schema.in_order(mention.links):
            if column.kind != DIGITS or not mention.number:
                domains.setdefault(column.domain, []).append(column)
        for domain, columns in itertools.islice(domains.items(), _MAX_HINTS):
            main = next((each for each in columns if each.token == domain), columns[0])
            words = f"{self.names[f'{main.table}.*'][0]} {self.names[main.token][0]}".split()
            yield words, [each.token for each in columns]

    def question(self, asked: str, cells: Cells, hints: bool = True) -> Question:
        """The encoder reads each value followed by the names of the columns that hold it."""
        text = tidy(asked)
        pattern = compile_words(WORD)
        check_length(pattern.findall(text))
        mentions = self.mentions(text, cells)
        namings = self.namings(text, mentions)
        words: list[str] = []
        marks: list[str] = []
        copyable: list[tuple[str, int]] = []

        def add(more: Sequence[str], mark: str) -> None:
            words.extend(more)
            marks.extend([mark] * len(more))

        position = 0
        for index, mention in enumerate(mentions):
            add(pattern.findall(text[position : mention.start]), PLAIN)
            position, mark = mention.end, mention.kind
            naming = next((n for n in namings if n.start <= mention.start < n.end), None)
            if naming:
                mark = "table" if any(t.endswith(".*") for t in naming.tokens) else "column"
                if naming.start == mention.start:
                    copyable += [(token, len(words)) for token in naming.tokens]
            copyable.append((slot(index), len(words)))
            # However a number or a date is written, the encoder reads it in one form.
            is_date = mention.date and not mention.number
            is_number = mention.kind == NUMBER or (mention.kind == DATE and mention.number)
            shown = "date" if is_date else mention.number if is_number else None
            add(pattern.findall(shown or mention.text) or [mention.text], mark)
            for hint, columns in self._hints(mention) if hints else ():
                add([":", *hint], "hint")
                copyable += [(token, len(words) - 1) for token in columns]
        add(pattern.findall(text[position:]), PLAIN)
        private = frozenset(i for i, mark in enumerate(marks) if mark in (VALUE, NAME))
        return Question(
            asked, tuple(words), tuple(copyable), tuple(marks), tuple(mentions), None, private
        )
