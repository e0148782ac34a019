"""Puts a sentence's omitted verbs back."""

import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Optional

from my_library.gapping._agreement import agree
from my_library.gapping._doubts import doubt_about
from my_library.gapping._morphology import is_only, readings
from my_library.gapping._negation import lacks_negation
from my_library.gapping._setting import Setting
from my_library.gapping._verb_group import verb_group, without_infinitive
from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.words import Word, split_words

__all__ = ["restore"]

DASHES = "-‐‑‒–—―−"
# A hyphen inside a word is no dash, unless it is all that stands before the gap.
_DASH = re.compile(rf"\s*(?:(?<!\w)[{DASHES}]+|[{DASHES}]+(?!\w))\s*")
_DASH_AT_END = re.compile(rf"\s*[{DASHES}]+\s*$")
_SPACED_DASH = re.compile(rf"\s[{DASHES}]+\s")
_NEW_CLAUSE = re.compile(r"[,;:.!?]|\b(?:и|а|но|или)\b")
_NEW_STATEMENT = re.compile(r";|[.!?]\s+[А-ЯЁ]")
_NEW_LINE = re.compile(r"\n\s*[А-ЯЁ]")


class Restoration(NamedTuple):
    text: str
    inserted: list[Span]  # in the new text
    left_alone: list[tuple[int, str]]  # each gap that wasn't filled, in the old text, and why


class _Clause(NamedTuple):
    """One that has its verb."""

    verb: Span
    correlates: Sequence[Optional[Span]]


class _Filling(NamedTuple):
    offset: int
    words: list[tuple[Optional[int], str]]  # where any word that it copies starts, and its form
    text: str
    doubt: Optional[str]  # any reason not to put it in


class _Gap(NamedTuple):
    offset: int
    remnants: Sequence[Optional[Span]]

    @property
    def start(self) -> int:
        """Of its first remnant."""
        return min((each.start for each in self.remnants if each), default=self.offset)


def _last_before(spans: tuple[Span, ...], offset: int) -> Optional[Span]:
    return max((span for span in spans if span.start <= offset), default=None)


def _clause_before(text: str, offset: int) -> Span:
    start = max((each.end() for each in _NEW_CLAUSE.finditer(text, 0, offset)), default=0)
    return Span(start, offset)


def _precedes_its_dash(text: str, offset: int) -> bool:
    """The gap opens a clause whose dash comes later."""
    end = _NEW_CLAUSE.search(text, offset)
    dash = _SPACED_DASH.search(text, offset, end.start() if end else len(text))
    return bool(dash) and not text[slice(*_clause_before(text, offset))].strip()


def _gaps(text: str, annotation: Annotation) -> Iterator[_Gap]:
    for offset, _ in annotation["V"]:
        first, second = (_last_before(annotation[role], offset) for role in ("R1", "R2"))
        if first and second and first.end <= offset:
            # The words between the two belong to the clause, and one may be its subject.
            is_between = not _NEW_CLAUSE.search(text, first.end, offset)
            first = Span(first.start, offset) if is_between else first
        elif first is None:
            first = _clause_before(text, offset)
        yield _Gap(offset, (first, second))


def _finite_verbs(words: Sequence[Word], start: int, end: int) -> list[Span]:
    """Those that can be nothing else."""
    inside = (word for word in words if start <= word.start < end and is_only(word.form, ("VERB",)))
    return [Span(word.start, word.end) for word in inside if readings(word.form)[0].is_known]


def _with_own_verb(text: str, words: Sequence[Word], gap: _Gap) -> Optional[_Clause]:
    first, second = gap.remnants
    if not (first and second) or _NEW_CLAUSE.search(text, first.start, gap.offset):
        return None
    # A title or a relative clause may have a verb in it.
    is_plain = not re.search('[«"“(]|котор', text[first.start : gap.offset])
    verbs = _finite_verbs(words, first.start, gap.offset) if is_plain else []
    return _Clause(verbs[0], (Span(first.start, verbs[0].start), second)) if verbs else None


def _nearer_clause(text: str, words: Sequence[Word], clause: _Clause, gap: _Gap) -> list[_Clause]:
    """A verb doesn't reach across a later statement that has its own."""
    start = gap.start
    breaks = [each.start() + 1 for each in _NEW_STATEMENT.finditer(text, clause.verb.end, start)]
    verbs = _finite_verbs(words, breaks[-1], start) if breaks else []
    ends = (_NEW_CLAUSE.search(text, verb.end, start) for verb in verbs)
    return [
        _Clause(verb, (Span(breaks[-1], verb.start), Span(verb.end, end.start() if end else start)))
        for verb, end in zip(verbs, ends, strict=True)
    ]


def _skips_a_line(text: str, words: Sequence[Word], verb: Span, gap: _Gap) -> bool:
    """One with a capital and a verb, which may be a sentence without a full stop before it."""
    line = _NEW_LINE.search(text, verb.end, gap.start)
    return bool(line and _finite_verbs(words, line.start(), gap.start))


def _rest_of_clause(
    text: str, words: Sequence[Word], verb: Span, taken: Sequence[Span]
) -> list[list[str]]:
    """Each stretch of words in the verb's clause that lies outside `taken`."""

    def is_free(offset: int) -> bool:
        return not any(start <= offset < end for start, end in taken)

    breaks = [each.start() for each in _NEW_CLAUSE.finditer(text) if is_free(each.start())]
    start = max((each for each in breaks if each < verb.start), default=-1)
    end = min((each for each in breaks if each >= verb.end), default=len(text))
    inside = (word for word in words if start < word.start < end)
    stretches = itertools.groupby(inside, lambda word: is_free(word.start))
    return [[word.form for word in stretch] for free, stretch in stretches if free]


def _predicate(text: str, words: Sequence[Word], clause: _Clause, gap: _Gap) -> _Filling:
    def phrase(span: Optional[Span]) -> str:
        return text[slice(*span)].strip(f" \t\r\n{DASHES}") if span else ""

    spans = [
        (without_infinitive(words, old, new) if old and new else old, new)
        for old, new in zip(clause.correlates, gap.remnants, strict=True)
    ]
    pairs = [(phrase(old), phrase(new)) for old, new in spans if new]
    group = verb_group(words, clause.verb, [old for old, _ in spans if old])
    follows = [bool(old and old > clause.verb) for old, new in spans if new]
    has_dash = bool(_DASH_AT_END.search(text, 0, gap.offset))
    if has_dash and gap.start >= gap.offset:
        # The words before the dash have no role, but may be the subject.
        pairs.insert(0, ("", phrase(_clause_before(text, gap.offset))))
        follows.insert(0, False)
    taken = [each for span in spans for each in span if each]
    taken += [Span(word.start, word.end) for word in group]
    rest = _rest_of_clause(text, words, clause.verb, taken)
    setting = Setting([word.form for word in group], rest, follows)
    doubt = doubt_about(setting.group, pairs, has_dash)
    restored = ""
    forms: list[tuple[Optional[int], str]] = []
    needs_negation = lacks_negation(setting.group, pairs)
    for before, word in zip([None, *group], group, strict=False):
        form = agree(word.form, pairs, setting)
        if form is None:
            doubt = doubt or "the verb's form for the new subject is unclear"
        if form is None or form == word.form:
            form = text[word.start : word.end]
        elif "ё" not in text:
            form = form.replace("ё", "е")
        if before is None and (not form.isupper() or len(form) == 1):
            form = form[:1].lower() + form[1:]
        restored += " " * bool(before and before.end < word.start)
        if needs_negation and form not in ("бы", "б", "себя"):
            restored, needs_negation = f"{restored}не ", False
            forms.append((None, "не"))
        restored += form
        forms.append((word.start, form))
    return _Filling(gap.offset, forms, restored, doubt)


def _fillings(text: str, annotation: Annotation) -> Iterator[_Filling]:
    if not annotation.has_gap or not annotation["cV"]:
        return
    words, gaps = split_words(text), list(_gaps(text, annotation))
    later: Optional[_Clause] = None
    for gap, following in zip(gaps, [*gaps[1:], None], strict=False):
        verb, *correlates = (
            _last_before(annotation[role], gap.offset) or next(iter(annotation[role]), None)
            for role in ("cV", "cR1", "cR2")
        )
        assert verb is not None
        clause = later if later and later.verb > verb else _Clause(verb, correlates)
        nearer = _nearer_clause(text, words, clause, gap)
        clause = nearer[0] if nearer else clause
        filling = _predicate(text, words, clause, gap)
        doubt = filling.doubt
        if own := _with_own_verb(text, words, gap):
            later, doubt = own, "the clause has a verb of its own"
        elif len(nearer) > 1 or _skips_a_line(text, words, clause.verb, gap):
            doubt = "it is unclear which verb is omitted"
        elif following and not _NEW_CLAUSE.search(text, gap.offset, following.offset):
            doubt = "the clause has another gap"
        elif _precedes_its_dash(text, gap.offset):
            doubt = "the clause's dash is elsewhere"
        yield filling._replace(doubt=doubt)


def _spacing(dash: re.Match) -> str:
    """What stands for a dash and the spaces round it. A wrapped text keeps its line break."""
    return "".join(re.findall(r"[\r\n]\s*", dash[0])) or " "


def restore(text: str, annotation: Annotation) -> str:
    """The text with the verb group in each gap, in place of the dash, agreeing with its subject.

    Where the verb or its form is in doubt, the gap is left as it is.
    """
    return restoration(text, annotation).text


def restoration(text: str, annotation: Annotation, despite_doubts: bool = False) -> Restoration:
    restored, from_the_end, left_alone = text, [], []
    for gap, _, verb, doubt in reversed(list(_fillings(text, annotation))):
        if doubt and not despite_doubts:
            left_alone.append((gap, doubt))
            continue
        remnant = _last_before(annotation["R1"], gap - 1) if annotation["R2"] else None
        if remnant is None:
            before = _DASH_AT_END.sub(_spacing, restored[:gap])
        else:
            end = min(remnant.end, gap)
            before = restored[:end] + _DASH.sub(_spacing, restored[end:gap], count=1)
        space, after = " " if before[-1:].strip() else "", f" {restored[gap:]}"
        restored = before + space + verb + after
        from_the_end.append((len(verb + after), len(after)))
    inserted = [Span(len(restored) - a, len(restored) - b) for a, b in reversed(from_the_end)]
    return Restoration(restored, inserted, left_alone[::-1])
