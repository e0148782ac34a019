"""A taught pair as a pattern for the same question with other values."""

import datetime
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, Optional

from my_library.errors import InputError
from my_library.languages import Question
from my_library.sql.database.source import Source
from my_library.sql.decoding.targets import Targets
from my_library.sql.form import tree as t
from my_library.sql.question.linking import Mention, tidy
from my_library.sql.question.quantities import Quantities, parse_locale
from my_library.sql.schema import quoted
from my_library.sql.teaching.generalising import generalised

_DATE = re.compile(r"(?<![\w.])((?:19|20)\d\d)(?:-(\d\d)(?:-(\d\d))?)?(?![\d.])")
_LONG_AGO = datetime.date(1961, 7, 12)


class StaleDates(InputError):
    """A pair's question counts from today, and its query from a day that can't be told."""


class Lesson(NamedTuple):
    mentions: Sequence[Mention]
    tree: Optional[t.Node]  # none for SQL that runs, and that we can't read
    fixed: Sequence[int]  # the mentions whose values can't change
    names: Sequence[str]  # that the query gives its columns, with a slot where one has a value


def _dated(source: Source, question: Question, today: datetime.date) -> list[Mention]:
    """The mentions as they were on that day."""
    found = Quantities(parse_locale(source.given.locale), today).find(tidy(question.text))
    dates = {(each.start, each.end): each.date for each in found if each.date}
    return [each._replace(date=dates.get(each[1:3], each.date)) for each in question.links]


def _days_of_writing(query: str) -> Iterator[datetime.date]:
    """If a query spells out a period such as last month, it was written near one of its ends."""
    for year, month, day in _DATE.findall(query):
        with suppress(ValueError):
            date = datetime.date(int(year), int(month or 1), int(day or 1))
            span = 1 if day else 31 if month else 366
            yield from (date + datetime.timedelta(days) for days in (0, span, -1))


def _as_when_written(targets: Targets, question: Question, query: str) -> Sequence[Mention]:
    """ "Last month" was another month when the pair was saved."""
    source, mentions = targets.source, question.links
    if not any(each.date for each in mentions) or not _DATE.search(query):
        return mentions
    earlier = zip(mentions, _dated(source, question, _LONG_AGO), strict=True)
    moving = [place for place, (now, then) in enumerate(earlier) if now.date != then.date]
    if not moving or re.search(r"(?i)\bnow\b|\bcurrent_(date|timestamp)\b", query):
        return mentions
    fitting = []
    for day in (None, *dict.fromkeys(_days_of_writing(query))):
        then = _dated(source, question, day) if day else mentions
        heads = {each.head for each in t.walk(targets.slotted(query, then))}
        if all(t.slot(place) in heads for place in moving):
            fitting.append((sum(bool(_DATE.search(each)) for each in heads), then))
    if fitting:
        # "From 1 February" is also "after January": the day is the one that explains most dates.
        return min(fitting, key=lambda each: each[0])[1]
    raise StaleDates(
        f'"{mentions[moving[0]].text}" moves with the calendar, and the query\'s dates would not'
    )


def _pattern(mention: Mention) -> str:
    words = r"[\W_]?".join(map(re.escape, mention.text.split()))
    return rf"(?i)(?<![^\W_]){words}(?![^\W_])"


def _names(targets: Targets, query: str, mentions: Sequence[Mention]) -> list[str]:
    from my_library.sql.syntax import parse  # sqlglot is slow to import

    engine = targets.source.engine
    names = [each.alias for each in parse(engine.portable(query) if engine else query).selects]
    for place, mention in enumerate(mentions):
        if mention.is_value:
            names = [re.sub(_pattern(mention), t.slot(place), each) for each in names]
    return names if any(names) else []


def names_for(names: Sequence[str], mentions: Sequence[Mention]) -> list[str]:
    """`sales_2023` becomes `sales_2024`."""

    def words(slot: re.Match[str]) -> str:
        return mentions[int(slot[1])].text if int(slot[1]) < len(mentions) else slot[0]

    return [name and quoted(re.sub(r"<(\d+)>", words, name)) for name in names]


def lesson_of(targets: Targets, question: Question, query: str) -> Lesson:
    try:
        mentions = _as_when_written(targets, question, query)
        tree = targets.slotted(query, mentions)
        names = _names(targets, query, mentions)
    except StaleDates:
        raise
    except InputError:
        values = [place for place, each in enumerate(question.links) if each.is_value]
        return Lesson(question.links, None, values, ())
    return Lesson(mentions, *generalised(targets.source.schema, tree, mentions), names)
