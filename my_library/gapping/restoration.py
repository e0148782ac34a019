"""Puts a sentence's omitted verbs back."""

import re
from typing import Optional

from my_library.gapping._agreement import agree
from my_library.gapping.annotation import ROLES, Annotation, Span
from my_library.gapping.words import split_words

__all__ = ["restore"]

_DASHES = "-‐‑‒–—―−"
# A hyphen inside a word is no dash, unless it is all that stands before the gap.
_DASH = re.compile(rf"\s*(?:(?<!\w)[{_DASHES}]+|[{_DASHES}]+(?!\w))\s*")
_DASH_AT_END = re.compile(rf"\s*[{_DASHES}]+\s*$")
_NEGATION_AT_END = re.compile(r"\bне\s+$", re.IGNORECASE)


def _last_before(spans: tuple[Span, ...], offset: int) -> Optional[Span]:
    return max((span for span in spans if span.start <= offset), default=None)


def _predicate(text: str, annotation: Annotation, gap: int) -> str:
    verb = _last_before(annotation["cV"], gap) or annotation["cV"][0]
    pairs = []
    for role in ("R1", "R2"):
        correlate, remnant = (_last_before(annotation[name], gap) for name in (f"c{role}", role))
        if correlate and remnant:
            pairs.append((text[slice(*correlate)], text[slice(*remnant)]))
    source = text[slice(*verb)]
    restored, position = "", 0
    for word in split_words(source):
        form = agree(word.form, pairs)
        if form == word.form:
            form = source[word.start : word.end]
        elif "ё" not in text:
            form = form.replace("ё", "е")
        restored += source[position : word.start] + form
        position = word.end
    if not restored.isupper() or len(restored) == 1:
        restored = restored[:1].lower() + restored[1:]
    # The corpus leaves "не" out of the verb's span, but it is omitted along with the verb.
    negation = _NEGATION_AT_END.search(text, 0, verb.start)
    spans = (span for role in ROLES for span in annotation[role])
    if negation and not any(start <= negation.start() < end for start, end in spans):
        restored = f"не {restored}"
    return restored


def restore(text: str, annotation: Annotation) -> str:
    """The text with the verb in each gap, in place of the dash, agreeing with its new subject.

    The verb keeps its form where the agreement is unclear.
    """
    return restore_with_spans(text, annotation)[0]


def restore_with_spans(text: str, annotation: Annotation) -> tuple[str, list[Span]]:
    """Also gives where each verb stands in the new text."""
    if not annotation.has_gap or not annotation["cV"]:
        return text, []
    restored, from_the_end = text, []
    for gap, _ in reversed(annotation["V"]):
        remnant = _last_before(annotation["R1"], gap - 1) if annotation["R2"] else None
        if remnant is None:
            before = _DASH_AT_END.sub(" ", restored[:gap])
        else:
            end = min(remnant.end, gap)
            before = restored[:end] + _DASH.sub(" ", restored[end:gap], count=1)
        space = " " if before[-1:].strip() else ""
        verb, after = _predicate(text, annotation, gap), f" {restored[gap:]}"
        restored = before + space + verb + after
        from_the_end.append((len(verb + after), len(after)))
    return restored, [Span(len(restored) - a, len(restored) - b) for a, b in reversed(from_the_end)]
