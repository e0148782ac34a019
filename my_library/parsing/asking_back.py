"""Turns a parser's doubt into a question that one key or click can answer."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.common.records import JsonDict
from my_library.errors import InputError
from my_library.languages import Candidate
from my_library.languages.workbench import Slip, Workbench
from my_library.parsing.confidence.rater import quoted
from my_library.parsing.decoding import Parse, Parsed
from my_library.parsing.offers import MOST_CHOICES, distinct

# Parses the question in other words. It also tells whether that would be declined.
Reparse = Callable[[str], tuple[Parsed, bool]]


class Choice(NamedTuple):
    label: str
    parse: Parse
    result: JsonDict
    definition: Optional[Mapping[str, str]] = None
    respelt: Optional[tuple[int, int, str]] = None  # where the question was changed, and to what
    left_out: Sequence[str] = ()  # the question's words that it doesn't use


class Clarification(NamedTuple):
    question: str
    choices: Sequence[Choice]
    reason: Optional[str] = None  # for declining, if it is truer than the rater's
    subject: Optional[str] = None  # the words that each choice takes in its own way


def _among(bench: Workbench, parsed: Parsed, first: Sequence[Parse] = ()) -> Clarification:
    others = (each for each in parsed.beam if each is not parsed.chosen)
    offered = distinct([*first, parsed.chosen, *others], parsed.runs.of)
    if not offered:
        return Clarification("", [])
    question, labels, definitions, subject = bench.worded([each.candidate for each in offered])
    return Clarification(
        question,
        [
            Choice(label, parse, parsed.runs.of(parse), definition)
            for parse, label, definition in zip(
                offered, labels, definitions or [None] * len(labels), strict=True
            )
        ],
        subject=subject,
    )


def _respelt(bench: Workbench, text: str, slip: Slip, reparse: Reparse) -> list[Choice]:
    place = re.search(r"(?<!\w)" + r"\s+".join(map(re.escape, slip.words.split())), text)
    if place is None:
        return []
    choices: list[Choice] = []
    for name in slip.nearest:
        try:
            parsed, is_declined = reparse(text[: place.start()] + name + text[place.end() :])
        except InputError:
            continue
        own = _among(bench, parsed).choices
        links = [each.parse.candidate.explanation().get("links", ()) for each in own]
        own = [
            e for e, used in zip(own, links, strict=True) if any(u["words"] in name for u in used)
        ]
        if not is_declined or len(slip.nearest) > 1:
            own = [each._replace(label=name) for each in own[:1]]
        else:
            own = [each._replace(label=f"{name}: {each.label}") for each in own]
        # An ordinary word is only taken for a slip if mending it settles the question.
        if slip.is_name or not is_declined:
            respelt = (place.start(), place.end(), name)
            choices += [each._replace(respelt=respelt, definition=None) for each in own]
    return choices


def _of_slip(
    bench: Workbench, parsed: Parsed, text: str, slip: Slip, reparse: Reparse
) -> Clarification:
    reason = f'"{slip.words}" is an unknown name'
    if not slip.nearest:
        using = [
            e
            for e in parsed.beam
            if slip.words not in e.candidate.explanation().get("unused_words", ())
        ]
        return _among(bench, parsed._replace(beam=using))._replace(reason=reason)
    choices = _respelt(bench, text, slip, reparse)
    if not slip.is_name and not choices:
        return _among(bench, parsed)
    names = list(dict.fromkeys(each.respelt[2] for each in choices if each.respelt))
    if not slip.is_name and distinct([parsed.chosen], parsed.runs.of):
        first = Choice(
            f'no value: leave "{slip.words}" out', parsed.chosen, parsed.runs.of(parsed.chosen)
        )
        choices = [*choices[: MOST_CHOICES - 1], first]
    reason += f", close to {' and '.join(names or slip.nearest)}"
    return Clarification(f"Do you mean {' or '.join(names)}?", choices[:MOST_CHOICES], reason)


def guided(bench: Workbench, parsed: Parsed) -> Optional[Clarification]:
    """Where a saved pair speaks against the parser's answer, the person decides between them."""
    found = None if parsed.evidence.is_taught else bench.guided(parsed.chosen.candidate)
    if found is None:
        return None
    other = Parse(found[0], parsed.chosen.log_probability)
    if distinct([parsed.chosen, other], parsed.runs.of)[-1:] != [other]:
        return None
    return _among(bench, parsed, [other])._replace(reason=found[1])


def _left_out(bench: Workbench, choice: Choice, doubted: Sequence[str]) -> list[str]:
    """Those of the doubted words that become nothing in this reading either."""
    placed = {each["words"].lower() for each in bench.words(choice.parse.candidate, {})}
    return [e for e in doubted if not any(e.lower() in p or p in e.lower() for p in placed)]


def _with_omissions(
    bench: Workbench, asking: Clarification, record: Mapping[str, Any]
) -> Clarification:
    """Whoever picks a reading must know if it answers only a part of their question."""
    listed = [*record.get("unplaced_words", ()), *record.get("unused_words", ())]
    doubted = [e for e in dict.fromkeys(listed) if e.lower() != (asking.subject or "").lower()]
    choices = [
        each if each.respelt else each._replace(left_out=_left_out(bench, each, doubted))
        for each in asking.choices
    ]
    by_all = [word for word in doubted if choices and all(word in e.left_out for e in choices)]
    for place, each in enumerate(choices):
        if own := [word for word in each.left_out if word not in by_all and word not in each.label]:
            choices[place] = each._replace(label=f"{each.label}, leaving out {quoted(own)}")
    start = f"No choice uses {quoted(by_all)}. " if by_all else ""
    return asking._replace(question=start + asking.question, choices=choices)


def clarification(
    bench: Workbench, parsed: Parsed, record: Mapping[str, Any], reparse: Reparse
) -> Clarification:
    slip = bench.slip(parsed.chosen.candidate, record) if record["abstained"] else None
    asking = (
        _of_slip(bench, parsed, record["question"], slip, reparse)
        if slip
        else _among(bench, parsed)
    )
    return _with_omissions(bench, asking, record)


def words_of(bench: Workbench, choice: Choice, fields: JsonDict, typed: str) -> list[JsonDict]:
    """With their places in the question as it was typed, even if the choice mends a slip in it."""
    candidate: Candidate = choice.parse.candidate
    words = bench.words(candidate, fields)
    if choice.respelt is None:
        return words
    start, end, name = choice.respelt
    shift = end - start - len(name)
    for word in words:
        if word["start"] >= start + len(name):
            word |= {"start": word["start"] + shift, "end": word["end"] + shift}
        elif word["end"] > start:
            word |= {"start": min(word["start"], start), "end": max(word["end"] + shift, end)}
            word |= {"words": typed[word["start"] : word["end"]], "guessed": True}
    return words
