"""Questions and queries with their values taken out, so that parts of several can be joined."""

import datetime
import random
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Optional

from my_library.errors import InputError
from my_library.sql.database.source import Source
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.form.tree import Node
from my_library.sql.question.linking import NAME, VALUE, Link, Mention
from my_library.sql.question.periods import Period
from my_library.sql.question.quantities import number_text
from my_library.sql.schema import DATE, NUMBER, TIME, Column, plural, quoted
from my_library.sql.synthesis import english
from my_library.sql.values.folding import MAX_CHARACTERS, key_of

MARKER = re.compile(r"<(\d+)>")
_VALUES_PER_COLUMN = 500
_UNKNOWN_SHARE, _MISSPELT_SHARE = 0.05, 0.05
_SMALL_NUMBERS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
# How often each is drawn. What stands before the _ is no part of the period.
_PERIODS = {
    "(in|in|in|during|for|in the year)_%Y": 10,
    "(in|in|during|for)_(%B|%B|%b) %Y": 5,
    "(in|in|during)_%Y-%m": 0.3,
    "(in|during)_%B": 1,
    "(in|during)_Q{q} %Y": 1,
    "in the_(first|second|third|last) quarter of %Y": 0.7,
    "on_(%Y-%m-%d|%d %B %Y|%B %d, %Y)": 2,
    "_(last|last|this) (year|year|month|month|week|quarter)": 5,
    "(in|over|during) the_(last|past) {n} (days|days|months|weeks)": 1.5,
    "_(yesterday|today)": 0.6,
}


class Draft(NamedTuple):
    """The text has a marker, and the tree a slot, for each of the `Values` that it uses."""

    text: str
    tree: Node


def slots_in(tree: Node) -> list[int]:
    return [index for each in t.walk(tree) if (index := t.slot_index(each.head)) is not None]


class Values:
    """Numbers the values of all drafts, and draws new ones from the database."""

    def __init__(self, source: Source) -> None:
        self._source, self._schema = source, source.schema
        self._aliases = source.linker.aliases
        self._cells: dict[str, list] = {}
        self._repeats: dict[tuple[Column, Column], bool] = {}
        self.may_guess = False  # only a parser that points can mend a slip
        self.mentions: list[Mention] = []

    def add(self, mention: Mention) -> str:
        self.mentions.append(mention)
        return t.slot(len(self.mentions) - 1)

    def draft(self, text: str, mentions: Sequence[Mention], tree: Node) -> Draft:
        contexts = self.contexts(tree)
        marks = {}
        for index in sorted(contexts, reverse=True):
            mention = mentions[index]
            linked = slots.linked_column(self._schema, mention, contexts[index])
            start, end = mention.links[linked][:2] if linked else mention[1:3]
            marks[t.slot(index)] = self.add(mention._replace(text=text[start:end]))
            text = text[:start] + marks[t.slot(index)] + text[end:]
        return Draft(text, t.rewrite(tree, lambda n: n._replace(head=marks.get(n.head, n.head))))

    def contexts(self, tree: Node) -> dict[int, Optional[Column]]:
        """The column that each slot is first compared with."""
        found: dict[int, Optional[Column]] = {}

        def note(value: Node, context: slots.Context) -> Node:
            for index in slots_in(value):
                found.setdefault(index, context.column)
            return value

        slots.map_values(self._schema, tree, note)
        return found

    def cells(self, column: Column) -> list:
        if column.token not in self._cells:
            cells = self._source.found.samples.get(column.token, ())
            self._cells[column.token] = [
                cell
                for cell in cells
                if isinstance(cell, str) != (column.kind == NUMBER) or column.form
                if 0 < len(str(cell)) <= MAX_CHARACTERS // 2
                and not re.search("[<‹{}]|^inf", str(cell))
            ][:_VALUES_PER_COLUMN]
        return self._cells[column.token]

    def has_nulls(self, column: Column) -> bool:
        return self._source.profile.may_be_null(column)

    def repeats(self, label: Column, column: Column) -> bool:
        """Whether a name has several rows, which always agree on the column."""
        if (label, column) not in self._repeats:
            rows = f"SELECT 1 FROM {quoted(label.table)} GROUP BY {quoted(label.name)} HAVING"
            tests = ("COUNT(*) > 2", f"COUNT(DISTINCT {quoted(column.name)}) > 1")
            self._repeats[label, column] = False
            with suppress(InputError):
                read = self._source.engine.read  # type: ignore[union-attr]
                is_many, differ = (read(f"{rows} {each} LIMIT 1") for each in tests)
                self._repeats[label, column] = bool(is_many and not differ)
        return self._repeats[label, column]

    def count(self, generator: random.Random) -> str:
        """A slot for a small number, in digits or in words."""
        number = generator.choice([2, 3, 3, 4, 5, 5, 5, 6, 7, 8, 10, 10, 12, 15, 20])
        words = _SMALL_NUMBERS[number] if number <= 10 and generator.random() < 0.4 else str(number)
        is_english = self._source.given.locale.startswith("en")
        return self.add(Mention("", 0, 0, words if is_english else str(number), {}, str(number)))

    def period(self, column: Column, generator: random.Random) -> tuple[str, str]:
        """A slot for a period, and the words that go before it to say "during"."""
        cell = str(generator.choice(self.cells(column) or [""]))[:10]
        day = datetime.date(
            generator.randint(2015, 2025), generator.randint(1, 12), generator.randint(1, 28)
        )
        day = (
            datetime.date.fromisoformat(cell)
            if len(cell) == 10 and Period.of(cell) and cell > "1600"
            else day
        )
        form = english.weighted(_PERIODS, generator)
        parts = {
            "q": str((day.month + 2) // 3),
            "n": str(generator.choice([2, 3, 6, 7, 14, 30, 60, 90])),
        }
        before, _, text = english.said([day.strftime(form)], generator, **parts).rpartition("_")
        date = next(
            (each for each in self._source.linker.quantities.find(f"{before} {text}") if each.date),
            None,
        )
        if date is None or not self._source.given.locale.startswith("en"):
            return self.number(day.year), "in"
        return self.add(Mention("", 0, 0, text.strip(), {}, date.number, date.date)), before

    def number(self, number: object) -> str:
        text = number_text(number)
        return self.add(Mention("", 0, 0, text, {}, text, text if Period.of(text) else None))

    def new(self, column: Column, generator: random.Random, like: str = "") -> Optional[str]:
        """A slot for one of the column's values. `like` is a date to have the precision of."""
        if not self.cells(column):
            return None
        cell = generator.choice(self.cells(column))
        if column.kind == NUMBER:
            is_year = isinstance(cell, int) and 1500 < cell < 2100
            is_exact = is_year or column.is_key or column.domain != column.token
            # Some amounts look like years.
            rounded = 2000 if generator.random() < 0.04 else f"{cell:.2g}"
            return self.number(cell if is_exact else rounded)
        if column.kind in (DATE, TIME):
            date = str(cell)[: len(like) or generator.choice([4, 7, 10])]
            if not Period.of(date) or column.form:
                return self.number(generator.randint(2015, 2025))
            return self.add(Mention("", 0, 0, date, {}, None, date))
        if generator.random() < _UNKNOWN_SHARE:
            # The parser must ask for a name that the database lacks, or it couldn't be reported.
            other = generator.choice(self.cells(column))
            name = (cell[: len(cell) // 2 + 1] + other[len(other) // 2 :].lower() + "n").strip()
            name = name if " " in name or generator.random() < 0.6 else name.lower()
            return self.add(Mention(NAME, 0, 0, name))
        if (aliases := self._aliases.get((column.token, cell))) and generator.random() < 0.7:
            link = Link(0, 0, cell)
            return self.add(Mention(VALUE, 0, 0, generator.choice(aliases), {column.token: link}))
        text = cell.lower() if generator.random() < 0.25 and len(cell) > 2 else cell
        if cell in ("M", "F") and self.may_guess:
            text = "male" if cell == "M" else "female"
        elif (
            self.may_guess
            and len(cell) > 7
            and text != cell.lower()
            and generator.random() < _MISSPELT_SHARE
        ):
            place = generator.randrange(2, len(text) - 1)
            text = text[:place] + text[place + 1 :]
        return self.add(Mention(VALUE, 0, 0, text, {column.token: Link(0, 0, cell)}))

    def fragment(self, column: Column, generator: random.Random) -> Optional[str]:
        """A slot for part of a value, to search for."""
        words = re.findall(r"[^\W\d]{3,}", str(generator.choice(self.cells(column) or [""])))
        if not words:
            return None
        word = generator.choice(words)
        part = generator.choice([word, word[:3], word[-3:], word[0].upper()])
        return self.add(Mention(NAME, 0, 0, part))

    def swapped(self, draft: Draft, generator: random.Random) -> Draft:
        """The same with other values of the same columns."""
        in_patterns = {
            index for n in t.walk(draft.tree) if n.head[0] == "'" for index in slots_in(n)
        }
        marks = {}
        for index, column in self.contexts(draft.tree).items():
            old, new = self.mentions[index], None
            if column is None or (old.number and index in in_patterns):
                is_count = (old.number or "").isdigit() and not old.date and old.text[0] != "0"
                is_small = is_count and int(old.number or 0) < 13
                new = self.count(generator) if is_small else None
            elif index in in_patterns:
                new = self.fragment(column, generator)
            elif column.kind in (DATE, TIME):
                new = self.new(
                    column, generator, (old.date or "") if generator.random() < 0.6 else ""
                )
            elif old.number and not old.links:
                new = self.new(column, generator) if column.kind == NUMBER else None
            else:
                new = self._in_the_form_of(old, self.new(column, generator))
            marks[t.slot(index)] = new or t.slot(index)
        return Draft(
            MARKER.sub(lambda match: marks.get(match[0], match[0]), draft.text),
            t.rewrite(draft.tree, lambda n: n._replace(head=marks.get(n.head, n.head))),
        )

    def _in_the_form_of(self, old: Mention, new: Optional[str]) -> Optional[str]:
        """A plural stays one. Another word for a cell, such as a synonym, is kept."""
        cells = {key_of(link.cell) for link in old.links.values()}
        if new is None or not cells or key_of(old.text) in cells:
            return new
        if key_of(old.text) not in map(plural, cells) or not self.mentions[-1].links:
            return None
        self.mentions[-1] = self.mentions[-1]._replace(text=plural(self.mentions[-1].text.lower()))
        return new

    def finish(self, draft: Draft) -> tuple[str, Node]:
        text = MARKER.sub(lambda match: self.mentions[int(match[1])].text, draft.text)
        return " ".join(text.split()), slots.fill(self._schema, draft.tree, self.mentions)
