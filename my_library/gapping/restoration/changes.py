"""Puts a sentence's omitted verbs back."""

import itertools
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Optional

from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.corpora.parts import capitalised
from my_library.gapping.restoration.gaps import NEW_CLAUSE, gaps_in
from my_library.gapping.restoration.insertions import uses_yo
from my_library.gapping.restoration.judging.judge import Filling, Judge
from my_library.gapping.russian.forms import without_initial_capital

_DICTIONARY = Judge()
# A reading that is less likely than this, beside the best one, isn't worth the judge's time.
_LEAST_ODDS = 0.15
_LEAST_DOUBT = 0.01


class Change(NamedTuple):
    """The old text from `start` to `end` becomes `text`."""

    start: int
    end: int
    text: str
    filling: Filling
    inserted: Sequence[Span]  # the new words, in `text`


class Restoration(NamedTuple):
    text: str
    inserted: list[Span]  # in the new text
    changes: list[Change]
    left_alone: list[Filling]


def _key(filling: Filling) -> tuple[int, str]:
    gap = filling.gap
    return gap.dash.start if gap.dash else gap.place, filling.words


def _fillings(text: str, annotation: Annotation, judge: Judge, has_yo: bool) -> list[Filling]:
    gaps = gaps_in(text, annotation)
    fillings = [judge.fill(gap, has_yo) for gap in gaps]
    for place, (gap, following) in enumerate(itertools.pairwise(gaps)):
        if not NEW_CLAUSE.search(text, gap.offset, following.offset):
            doubt = "the clause has another gap"
            fillings[place] = fillings[place]._replace(confidence=0.0, doubt=doubt)
    return fillings


def likely_of(readings: Sequence[tuple[Annotation, float]]) -> list[tuple[Annotation, float]]:
    return [each for each in readings if each[1] >= _LEAST_ODDS * readings[0][1]]


def _support(fillings: Sequence[Filling]) -> float:
    """What a reading's chance is multiplied by, in Bayes' rule: 1 plus the odds of its filling."""
    return 1 / max(1 - min((each.confidence for each in fillings), default=0), _LEAST_DOUBT)


def best_fillings(
    text: str,
    readings: Sequence[tuple[Annotation, float]],
    judge: Judge = _DICTIONARY,
    has_yo: Optional[bool] = None,
) -> list[Filling]:
    """Those of the best of some readings, likeliest first. Readings that agree add up."""
    has_yo = uses_yo(text) if has_yo is None else has_yo
    likely = likely_of(readings)
    found = [_fillings(text, annotation, judge, has_yo) for annotation, _ in likely]
    # The dictionary's confidences aren't fitted, and so can't overrule the tagger.
    weights = [
        chance * (_support(fillings) if judge.model else 1)
        for fillings, (_, chance) in zip(found, likely, strict=True)
    ]
    total = sum(weights) or 1
    pooled: dict[tuple, float] = defaultdict(float)
    for fillings, weight in zip(found, weights, strict=True):
        for each in fillings:
            pooled[_key(each)] += each.confidence * weight / total
    best = max(found, key=lambda some: sum(pooled[_key(e)] for e in some) / (len(some) or 1))
    return [
        each._replace(
            confidence=min(pooled[_key(each)], 1.0),
            doubt=each.doubt
            if pooled[_key(each)] >= each.confidence**2
            else "it is unsure which words the gap takes",
        )
        for each in best
    ]


def _with_lead(change: Change) -> Change:
    """The shared noun and the verb make one change, since neither is right without the other."""
    gap = change.filling.gap
    lead, remnant = gap.lead_text, gap.text[gap.lead_place : change.start]
    if gap.text[: gap.lead_place].rstrip().endswith("."):
        lead, remnant = capitalised(lead), without_initial_capital(remnant)
    opening = f"{lead} {remnant}"
    moved = [Span(start + len(opening), end + len(opening)) for start, end in change.inserted]
    return change._replace(
        start=gap.lead_place, text=opening + change.text, inserted=[Span(0, len(lead)), *moved]
    )


def change_for(filling: Filling) -> Optional[Change]:
    """It takes the dash's place. A wrapped text keeps its line break."""
    gap = filling.gap
    if filling.wording is None:
        return None
    start, opening, words = gap.place, "", filling.wording.text
    if gap.dash:
        start, breaks = gap.dash.start, re.findall(r"[\r\n]\s*", gap.text[slice(*gap.dash)])
        opening = ("".join(breaks) or " ") + gap.text[gap.dash.end : gap.place]
    if (gap.text[:start] + opening)[-1:].strip():
        opening += " "
    inserted = [Span(len(opening), len(opening + words))]
    change = Change(start, gap.place, f"{opening}{words}{gap.comma} ", filling, inserted)
    return _with_lead(change) if gap.lead else change


def applied(text: str, fillings: Sequence[Filling], threshold: float) -> Restoration:
    restored, position = "", 0
    inserted, changes, left_alone = [], [], []
    for filling in fillings:
        change = change_for(filling) if filling.confidence >= threshold else None
        if change is None or change.start < position:
            left_alone.append(filling)
            continue
        restored += text[position : change.start]
        inserted += [Span(len(restored) + a, len(restored) + b) for a, b in change.inserted]
        restored += change.text
        changes.append(change)
        position = change.end
    return Restoration(restored + text[position:], inserted, changes, left_alone)


def restoration(text: str, annotation: Annotation, judge: Judge = _DICTIONARY) -> Restoration:
    return applied(text, best_fillings(text, [(annotation, 1.0)], judge), judge.threshold)


def restore(text: str, annotation: Annotation) -> str:
    """The text with the omitted words in each gap, in place of the dash, agreeing with its subject.

    It goes by the dictionary alone. Where that leaves a doubt, the gap is left as it is.
    """
    return restoration(text, annotation).text
