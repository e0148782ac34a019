"""Builds what the checker reads: a question's words, a reading's words, and their traits."""

import re
from collections.abc import Collection

import numpy as np

from my_library.languages import Question, turns
from my_library.languages.base import Comparison
from my_library.sql.question import english, linking

_KINDS = (linking.VALUE, linking.NUMBER, linking.DATE, linking.NAME)
_MOST_WORDS, _MEASURES = 60, 3
TRAITS = len(_KINDS) + 6 + _MEASURES
_READ_WORD = re.compile(r"(?<!\w)'[^']*'|[\w.]*\w|[,;()]")
# They are a fifth of a reading, and tell nothing.
_UNREAD = ("the", "rows", "values")


def comparison(
    question: Question, reading: str, used: Collection[int], implied: np.ndarray
) -> Comparison:
    """`used` are the mentions that the query has as values, and `implied` marks its names."""
    context, text = question.context, linking.tidy(question.text)
    spans = [question.links[index] for index in used]
    spoken = [i for i, e in enumerate(question.links) if e.kind != linking.GUESS][-_MOST_WORDS:]
    asked = [question.links[index] for index in spoken]
    words = [each.strip("'").lower() or "?" for each in _READ_WORD.findall(reading)]
    read = [each for each in words if each not in _UNREAD][:_MOST_WORDS] or ["?"]
    size, width = len(asked), context.word_vectors.shape[1] // 2

    own, theirs = ([english.stem(e) for e in some] for some in ([m.text for m in asked], read))
    links = np.zeros((size, len(read), _MEASURES), np.float16)
    links[:, :, 0] = np.array(own)[:, None] == np.array(theirs)
    links[:, :, 1] = np.array([e[:3] for e in own])[:, None] == np.array([e[:3] for e in theirs])
    static = np.array(list(map(context.vectors.static, read)))
    links[:, :, 2] = context.word_vectors[spoken, :width].astype(np.float32) @ static.T

    traits = np.zeros((size + len(read), TRAITS), np.float16)
    traits[:size, : len(_KINDS) + 3] = [
        [
            *(each.kind == kind for kind in _KINDS),
            any(span.start < each.end and each.start < span.end for span in spans),
            turns.turns_back(text, each.start) > 0,
            any(m.kind == linking.GUESS and m.start == each.start for m in question.links),
        ]
        for each in asked
    ]
    # A word that is more like some other name than any of the query's may have meant that one.
    likeness = context.plain_likeness[spoken]
    best, best_used = likeness.max(1), (likeness * implied).max(1)
    traits[:size, -_MEASURES - 3 : -_MEASURES] = np.stack([best, best_used, best - best_used], 1)
    traits[:, -_MEASURES:] = np.concatenate([links.max(1), links.max(0)])
    earlier = sum(each.start < turns.start_of_last(text) for each in asked)
    return Comparison([e.text for e in asked], earlier, read, traits, context.texts, implied)
