"""An annotation's gaps, each with all that could be put into it."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.russian.agreement import Agreement, agreement
from my_library.gapping.russian.commas import needs_comma
from my_library.gapping.russian.forms import without_initial_capital
from my_library.gapping.russian.morphology import likeliest_class
from my_library.gapping.russian.setting import Setting
from my_library.gapping.russian.shapes import likeness, shape_of
from my_library.gapping.russian.shared_nouns import SharedNoun, shared_nouns
from my_library.gapping.russian.verb_group import verb_group, without_infinitive
from my_library.gapping.words import Word, as_read, split_words, without_markup

DASHES = "-‐‑‒–—―−"
NEW_CLAUSE = re.compile(r"[,;:.!?]|\b(?:и|а|но|или)\b")
# A hyphen inside a word is no dash, unless it is all that stands before the gap.
_DASH = re.compile(rf"\s*(?:(?<!\w)[{DASHES}]+|[{DASHES}]+(?!\w))\s*")
_HYPHEN = re.compile(r"\w*(?<=\w)-\w")
_DASH_AT_END = re.compile(rf"\s*[{DASHES}]+\s*$")
_OPENING_MARKS = re.compile(r"(?:[«„“\u200b]|(?<![\w.!?])[\"'(])*\Z")
# "Ничем" and "никем" need no negated verb: "кончилось ничем".
_NEGATIVE = re.compile(
    r"(?i)(?:(?:почти|вообще|совсем|вовсе|уже|пока|ещ[её]) )*"
    r"ни(?:кто|кого|кому|что|чего|чему|когда|где|куда|сколько|как\w*)?\b(?!-)"
)
_NEGATIONS = {"не", "нет", "нельзя"}
_OBJECTS = ("direct", "accusative", "oblique")
_MOST_BEFORE, _MOST_AFTER, _MOST_SHARED = 3, 8, 3


class Extent(NamedTuple):
    """What is put back besides the verb group."""

    before: Sequence[Word] = ()
    after: Sequence[Word] = ()
    shared: Sequence[Word] = ()  # the start of the second correlate, as "право" of "право на отвод"


class Gap(NamedTuple):
    text: str
    unmarked: str  # the text, with its markup blanked
    words: Sequence[Word]
    offset: int  # as it is annotated
    place: int  # for the words, before any quote or mark that opens the next phrase
    dash: Optional[Span]  # with the spaces round it
    group: Sequence[Word]
    correlates: Sequence[Optional[Span]]
    remnants: Sequence[Optional[Span]]
    pairs: Sequence[tuple[str, str]]  # each correlate and its remnant, as they read
    agreement: Agreement
    extents: Sequence[Extent]
    negation: int  # 1 if its clause needs a "не" that the verb lacks, and -1 for the reverse
    is_one_of_several: bool
    lead: Optional[SharedNoun] = None  # what goes before the first remnant
    with_leads: Sequence["Gap"] = ()  # the same gap, with each lead that it could have

    @property
    def comma(self) -> str:
        """Any that must follow the words, as the dash stood for it too."""
        correlate = self.correlates[-1]
        before = as_read(self.unmarked[: correlate.start]) if correlate else ""
        return "," if needs_comma(self.pairs[-1][1], before.endswith(",")) else ""

    @property
    def lead_text(self) -> str:
        return _lead_text(self.unmarked, self.lead) if self.lead else ""

    @property
    def lead_place(self) -> int:
        return _before_marks(self.unmarked, self.clause.start)

    @property
    def clause(self) -> Span:
        return _extent_of([*self.remnants, Span(self.place, self.place)])

    @property
    def full_clause(self) -> Span:
        """The one that has the verb."""
        return _extent_of([*self.correlates, *(Span(*word[1:]) for word in self.group)])


def _lead_text(text: str, lead: SharedNoun) -> str:
    return without_initial_capital(as_read(text[lead.words[0].start : lead.words[-1].end]))


def _before_marks(text: str, offset: int) -> int:
    marks = _OPENING_MARKS.search(text, max(offset - 400, 0), offset)
    return marks.start() if marks else offset


def _extent_of(spans: Sequence[Optional[Span]]) -> Span:
    return Span(min(e.start for e in spans if e), max(e.end for e in spans if e))


def _last_before(spans: tuple[Span, ...], offset: int) -> Optional[Span]:
    return max((span for span in spans if span.start <= offset), default=None)


def _clause_before(text: str, offset: int) -> Span:
    start = max((each.end() for each in NEW_CLAUSE.finditer(text, 0, offset)), default=0)
    return Span(start, offset)


def _remnants(text: str, annotation: Annotation, offset: int) -> list[Optional[Span]]:
    first, second = (_last_before(annotation[role], offset) for role in ("R1", "R2"))
    if first is None:
        first = _clause_before(text, offset)
    elif second and first.end <= offset and not NEW_CLAUSE.search(text, first.end, offset):
        # The words between the two belong to the clause, and one may be its subject.
        first = Span(first.start, offset)
    return [first, second]


def _dash(text: str, annotation: Annotation, place: int) -> Optional[Span]:
    remnant = _last_before(annotation["R1"], place - 1) if annotation["R2"] else None
    if remnant is None:
        found = _DASH_AT_END.search(text, 0, place)
    else:
        end = min(remnant.end, place)
        found = _DASH.search(text[end:place])
        if found is None or NEW_CLAUSE.search(text, end + found.end(), place):
            return None
        return Span(end + found.start(), end + found.end())
    return found and Span(*found.span())


def _rest_of_clause(
    text: str, words: Sequence[Word], verb: Span, taken: Sequence[Span]
) -> list[list[str]]:
    """Each stretch of words in the verb's clause that lies outside `taken`."""

    def is_free(offset: int) -> bool:
        return not any(start <= offset < end for start, end in taken)

    breaks = [each.start() for each in NEW_CLAUSE.finditer(text) if is_free(each.start())]
    start = max((each for each in breaks if each < verb.start), default=-1)
    end = min((each for each in breaks if each >= verb.end), default=len(text))
    inside = (word for word in words if start < word.start < end)
    stretches = itertools.groupby(inside, lambda word: is_free(word.start))
    return [[word.form for word in stretch] for free, stretch in stretches if free]


def _phrase(text: str, span: Optional[Span]) -> str:
    """With any quote that opens it."""
    if span is None:
        return ""
    quote = text[span.start - 1 : span.start] if text[: span.start].endswith(("«", "„")) else ""
    return as_read(quote + text[slice(*span)]).lstrip(f" {DASHES}").rstrip(f" {DASHES}«„“")


def _up_to_a_stop(text: str, words: Sequence[Word]) -> list[Word]:
    def goes_on(word: Word) -> bool:
        is_hyphen = word.form == "-" and text[word.start - 1].isalnum()
        return word.form[0].isalnum() or is_hyphen or word.form in "«»"

    found = list(itertools.takewhile(goes_on, words))
    forms = [word.form for word in found]
    return found if forms.count("«") == forms.count("»") else []


def _is_whole(text: str, words: Sequence[Word], following: str) -> bool:
    """Whether they can stand before that phrase with nothing cut short, and nothing dangling."""
    last = likeliest_class(words[-1].form) if words else ""
    dangles = last == "CONJ" or (last == "PREP" and bool(shape_of(following).preposition))
    is_cut = bool(words) and _HYPHEN.match(text, words[-1].start, words[-1].end + 2)
    return _up_to_a_stop(text, words) == words and not (dangles or is_cut)


def _extents(
    text: str,
    words: Sequence[Word],
    group: Sequence[Word],
    correlates: Sequence[Span],
    last_remnant: str,
) -> Iterator[Extent]:
    """Any words that stand between the verb and its correlates may be omitted with it."""
    start = max((each.end for each in correlates if each.end <= group[0].start), default=None)
    following = min((each for each in correlates if each.start >= group[-1].end), default=None)
    end = following.start if following else group[-1].start
    free = [
        word
        for word in words
        if word not in group and not any(a <= word.start < b for a, b in correlates)
    ]
    earlier = [word for word in free if start is not None and start <= word.start < group[0].start]
    before = _up_to_a_stop(text, earlier[::-1])[::-1]
    # Another verb is a clause of its own, unless it is in the group.
    while any(likeliest_class(word.form) == "VERB" for word in before) or (
        before and before[0].form == "и"
    ):
        before.pop(0)
    cuts = [
        cut
        for cut in range(max(len(before) - _MOST_BEFORE, 0), len(before))
        if cut == 0 or before[cut - 1].end < before[cut].start
    ]
    between = [word for word in free if group[0].start < word.start < end]
    if between and between[-1].form == "," and needs_comma(last_remnant, is_set_off=True):
        between.pop()
    after = between if _is_whole(text, between, last_remnant) else []
    endings = [Extent()]
    if 0 < len(after) <= _MOST_AFTER:
        endings.append(Extent(after=after))
    if following and following == max(correlates) and after == between:
        inside = _up_to_a_stop(
            text, [w for w in words if following.start <= w.start < following.end]
        )
        rests = [as_read(text[word.start : following.end]) for word in inside[: _MOST_SHARED + 1]]
        alike = [
            likeness(rest, last_remnant) == "alike"
            and shape_of(rest).preposition == shape_of(last_remnant).preposition
            for rest in rests
        ]
        if True in alike[1:] and not alike[0] and shape_of(rests[0]).kind in _OBJECTS:
            shared = inside[: alike.index(True)]
            if _is_whole(text, shared, last_remnant):
                endings.append(Extent(after=after, shared=shared))
    for opening, ending in itertools.product([[], *(before[cut:] for cut in cuts)], endings):
        yield ending._replace(before=opening)


def _negation(group: Sequence[Word], pairs: Sequence[tuple[str, str]]) -> int:
    """As in "опаздывает часто, а она — никогда", and "не съел ничего, а она — яблоко"."""
    forms = {word.form.lower() for word in group}
    old, new = (any(_NEGATIVE.match(pair[side]) for pair in pairs) for side in (0, 1))
    if old and not new:
        return -1 if "не" in forms else 0
    forms.update(word for _, remnant in pairs for word in remnant.lower().split())
    return 1 if new and not old and not forms & _NEGATIONS else 0


def _gap(
    text: str,
    plain: str,
    words: Sequence[Word],
    annotation: Annotation,
    offset: int,
    lead: Optional[SharedNoun] = None,
) -> Gap:
    verb, *correlates = (
        _last_before(annotation[role], offset) or next(iter(annotation[role]), None)
        for role in ("cV", "cR1", "cR2")
    )
    assert verb is not None
    remnants = _remnants(plain, annotation, offset)
    place = _before_marks(plain, offset)
    dash = _dash(plain, annotation, place)
    correlates = [
        without_infinitive(words, old, new) if old and new else old
        for old, new in zip(correlates, remnants, strict=True)
    ]
    if lead and correlates[0]:
        correlates[0] = Span(min(lead.words[0].start, correlates[0].start), correlates[0].end)
    spans = [(old, new) for old, new in zip(correlates, remnants, strict=True) if new]
    if dash and spans[0][1].start >= offset:
        # The words before the dash have no role, but may be the subject.
        spans.insert(0, (None, _clause_before(plain, place)))
    pairs = [(_phrase(plain, old), _phrase(plain, new)) for old, new in spans]
    if lead:
        pairs[0] = pairs[0][0], f"{_lead_text(plain, lead)} {pairs[0][1]}"
    marked = [each for each in correlates if each]
    group = verb_group(words, verb, marked)
    taken = [each for each in (*marked, *remnants) if each] + [Span(*word[1:]) for word in group]
    setting = Setting(
        [word.form for word in group],
        _rest_of_clause(plain, words, verb, taken),
        [bool(old and old > verb) for old, _ in spans],
    )
    return Gap(
        text,
        plain,
        words,
        offset,
        place,
        dash,
        group,
        [old for old, _ in spans],
        [new for _, new in spans],
        pairs,
        agreement(sum(word.end <= verb.start for word in group), pairs, setting),
        list(_extents(plain, words, group, marked, pairs[-1][1])) if group else [],
        _negation(group, pairs),
        len(annotation["V"]) > len(annotation["cV"]),
        lead,
    )


def _leads(gap: Gap) -> Iterable[SharedNoun]:
    correlate, remnant = gap.correlates[0], gap.remnants[0]
    if not (correlate and remnant and correlate.end <= remnant.start < gap.place):
        return ()
    start = max((word.end for word in gap.group if word.end <= correlate.start), default=0)
    words = [word for word in gap.words if start <= word.start < correlate.end]
    return shared_nouns(words, correlate, gap.pairs[0][1])


def gaps_in(text: str, annotation: Annotation) -> list[Gap]:
    if not annotation.has_gap or not annotation["cV"]:
        return []
    plain, words = without_markup(text), split_words(text)
    gaps = []
    for offset, _ in annotation["V"]:
        gap = _gap(text, plain, words, annotation, offset)
        with_leads = [_gap(text, plain, words, annotation, offset, each) for each in _leads(gap)]
        gaps.append(gap._replace(with_leads=with_leads))
    return gaps
