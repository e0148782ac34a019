"""Builds what the checker reads: one graph of a question's words and a reading's words."""

import re
from collections.abc import Collection

import numpy as np

from my_library.common.word_vectors import Graph
from my_library.languages import Question, turns
from my_library.languages.base import Comparison
from my_library.sql.question import english, linking

_KINDS = (linking.PLAIN, linking.VALUE, linking.NUMBER, linking.DATE, linking.NAME)
_FARTHEST, _MOST_WORDS, _LAST_PLACE = 3, 60, 63
_ASKED_TO_READ, _READ_TO_ASKED, RELATIONS = range(4 * _FARTHEST + 2, 4 * _FARTHEST + 5)
TRAITS, MEASURES = len(_KINDS) + 11, 3
_READ_WORD = re.compile(r"(?<!\w)'[^']*'|[\w.]*\w|[,;()]")


def _near(count: int, first_kind: int) -> np.ndarray:
    places = np.arange(count)
    return (places[None] - places[:, None]).clip(-_FARTHEST, _FARTHEST) + _FARTHEST + first_kind


def comparison(
    question: Question, reading: str, used: Collection[int], implied: np.ndarray
) -> Comparison:
    """`used` are the mentions that the query has as values, and `implied` marks its names."""
    context, text = question.context, linking.tidy(question.text)
    spans = [question.links[index] for index in used]
    spoken = [i for i, each in enumerate(question.links) if each.kind != linking.GUESS]
    asked = [question.links[index] for index in spoken]
    read = [each.strip("'").lower() or "?" for each in _READ_WORD.findall(reading)[:_MOST_WORDS]]
    size, width = len(asked), context.word_vectors.shape[1] // 2

    vectors = np.zeros((size + len(read), 2 * width), np.float16)
    vectors[:size] = context.word_vectors[spoken]
    static = np.array(list(map(context.static, read)))
    vectors[size:, :width] = static
    own, theirs = ([english.stem(e) for e in some] for some in ([m.text for m in asked], read))
    links = np.zeros((size, len(read), MEASURES), np.float16)
    links[:, :, 0] = np.array(own)[:, None] == np.array(theirs)
    links[:, :, 1] = np.array([e[:3] for e in own])[:, None] == np.array([e[:3] for e in theirs])
    links[:, :, 2] = vectors[:size, :width].astype(np.float32) @ static.T

    likeness = context.likeness[spoken]
    traits = np.zeros((len(vectors), TRAITS), np.float16)
    traits[:size, : len(_KINDS) + 4] = [
        [
            *(each.kind == kind for kind in _KINDS),
            any(span.start < each.end and each.start < span.end for span in spans),
            turns.turns_back(text, each.start) > 0,
            each.text.lower() in english.COMMON_WORDS,
            any(m.kind == linking.GUESS and m.start == each.start for m in question.links),
        ]
        for each in asked
    ]
    # A word that is more like some other name than any of the query's may have meant that one.
    best, best_used = likeness.max(1), (likeness * implied).max(1)
    traits[:size, -7:-4] = np.stack([best, best_used, best - best_used], 1)
    traits[size:, -4] = 1
    traits[:, -MEASURES:] = np.concatenate([links.max(1), links.max(0)])

    relations = np.full((len(vectors),) * 2, _ASKED_TO_READ, np.uint8)
    relations[size:, :size] = _READ_TO_ASKED
    relations[:size, :size] = _near(size, 0)
    relations[size:, size:] = _near(len(read), 2 * _FARTHEST + 1)
    places = np.concatenate([np.arange(size), np.arange(len(read))]).clip(max=_LAST_PLACE - 1) + 1
    start = turns.start_of_last(text)
    words = {place: each.text for place, each in enumerate(asked) if each.start >= start}
    return Comparison(Graph(vectors, traits, places, relations, links), words)  # type: ignore[arg-type]
