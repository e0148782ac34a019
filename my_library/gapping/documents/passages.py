"""Cuts running text into what the model reads at once, keeping every character and offset."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Optional

import razdel

from my_library.gapping.russian.forms import without_initial_capital
from my_library.gapping.russian.morphology import likeliest_class, readings
from my_library.gapping.russian.subjects import analyse
from my_library.gapping.words import split_words

_LIST_ITEM = re.compile(r"\s*(?:[•*#]+|\d{1,3}\)|[-–—]+(?=\s+[А-ЯЁ]))\s")
_FIRST_WORD = re.compile(r"\W*(\w)\S*")
_OPENING = re.compile(r"\s*([А-ЯЁ][а-яё]*),? +[а-яё\d]")
_INNER_DASH = re.compile(r"[А-ЯЁ].*?\s[-–—]+\s+(\S.*)", re.DOTALL)
_PREDICATES = ("VERB", "PRTS", "ADJS", "PRED")
_MOST_WORDS_OF_REMNANTS = 10
# A wrapped line, with the next word, is at least this share of the width.
_FULL_LINE = 0.7
# These two keep memory flat on text with no paragraphs, and on text with no full stops.
_LONGEST_BLOCK = 10_000
_LONGEST_PASSAGE = 2_000


class Passage(NamedTuple):
    """A sentence, with any that follow it and may take their verb from it."""

    start: int  # of `text`, in the document
    before: str  # the white space since the last passage
    text: str
    as_one_sentence: str  # of the same length, with commas for its inner full stops
    has_yo: Optional[bool] = None  # whether its document writes ё, if that is known


def _follows_no_full_stop(line: str, previous: str) -> bool:
    """It opens with a capital that no name explains, as a line of a chat or of notes does."""
    opening, last = _OPENING.match(line), previous.rsplit(maxsplit=1)[-1]
    if not opening or not last[-1].isalnum() or likeliest_class(last) in ("PREP", "CONJ"):
        return False
    # The wrapped end of a title is seldom in the nominative: "указ\nПрезидента".
    tag = readings(opening[1].lower())[0].tag
    may_open = tag.POS == "NPRO" or tag.case in (None, "nomn", "accs")
    return may_open and without_initial_capital(opening[1]).islower()


def _opens_paragraph(line: str, previous: str, width: int) -> bool:
    if not previous.strip() or not line.strip() or _LIST_ITEM.match(line):
        return True
    if _follows_no_full_stop(line, previous):
        return True
    word = _FIRST_WORD.match(line)
    # A heading ends where the next word would have fitted.
    return bool(
        word
        and word[1].isupper()
        and len(previous) + len(word[0]) < _FULL_LINE * max(width, len(line))
        and previous.rstrip()[-1] not in ".,;-–—"
    )


def _cut(block: str) -> list[str]:
    """Its sentences, each with the white space that precedes it. What is left over comes last."""
    parts, position = [], 0
    for sentence in razdel.sentenize(block):
        while position < sentence.stop:
            end = min(sentence.stop, position + _LONGEST_PASSAGE)
            if end < sentence.stop:
                end = max(block.rfind(" ", position + 1, end), 0) or end
            parts.append(block[position:end])
            position = end
    return [*parts, block[position:]]


def _sentences(lines: Iterable[str]) -> Iterator[tuple[str, bool]]:
    """Each with the white space before it, and whether it is its paragraph's last."""
    block, previous, width = "", "", 0
    for line in lines:
        if _opens_paragraph(line, previous, width) and block.strip():
            *sentences, block = _cut(block)
            yield from ((each, i == len(sentences)) for i, each in enumerate(sentences, start=1))
        for start in range(0, len(line), _LONGEST_BLOCK):
            block += line[start : start + _LONGEST_BLOCK]
            if len(block) > _LONGEST_BLOCK:
                *parts, block = _cut(block)
                if len(block) > _LONGEST_PASSAGE:
                    parts, block = [*parts, block], ""
                else:
                    block = parts.pop() + block  # the last sentence may go on
                yield from ((each, False) for each in parts)
        previous, width = line, len(previous)
    yield from ((each, False) for each in _cut(block) if each)


def _has_predicate(sentence: str) -> bool:
    return any(likeliest_class(word.form) in _PREDICATES for word in split_words(sentence))


def _may_be_remnants(sentence: str) -> bool:
    """Most long sentences with a dash and no verb are definitions."""
    dash = _INNER_DASH.match(sentence)
    return (
        dash is not None
        and len(sentence.split()) <= _MOST_WORDS_OF_REMNANTS
        and not analyse(dash[1]).surely_nominative
        and not _has_predicate(sentence)
    )


def _goes_on(passage: Passage, before: str, sentence: str) -> bool:
    return (
        passage.text.endswith(".")
        and len(passage.text + before + sentence) <= _LONGEST_PASSAGE
        and _may_be_remnants(sentence)
        and _has_predicate(passage.text)
    )


def split_document(lines: Iterable[str]) -> Iterator[Passage]:
    """Streams a text's passages, given its lines with their line breaks.

    `before + text` of them all is the document. A passage's text may be empty.
    """
    passage, position, is_last = None, 0, True
    for spaced, ends_paragraph in _sentences(lines):
        sentence = spaced.lstrip()
        before = spaced[: len(spaced) - len(sentence)]
        if passage and not is_last and _goes_on(passage, before, sentence):
            joined = f"{passage.as_one_sentence[:-1]},{before}{without_initial_capital(sentence)}"
            passage = passage._replace(text=passage.text + spaced, as_one_sentence=joined)
        else:
            yield from [passage] if passage else []
            passage = Passage(position + len(before), before, sentence, sentence)
        position, is_last = position + len(spaced), ends_paragraph
    yield from [passage] if passage else []


def split_lines(lines: Iterable[str]) -> Iterator[Passage]:
    """Likewise, for a text with one sentence to a line."""
    position, before = 0, ""
    for line in lines:
        text = line.strip()
        indent, _, ending = line.partition(text) if text else (line, "", "")
        yield Passage(position + len(indent), before + indent, text, text)
        position, before = position + len(line), ending
    yield from [Passage(position, before, "", "")] if before else []
