"""What a model is given for a Russian sentence."""

import itertools

from my_library.common.pieces import Input, PieceSplitter
from my_library.data.lines import MAX_LINE_LENGTH
from my_library.errors import InputError
from my_library.gapping.words import Word, split_words

# From here on come arrows, emoji and private-use characters.
_FIRST_PICTOGRAPH = "\u2190"


def _is_glued(before: Word, word: Word) -> bool:
    # BERT would make one unknown piece of a pictograph and the word that it touches.
    return before.end == word.start and max(before.form[-1], word.form[0]) < _FIRST_PICTOGRAPH


def read_sentence(text: str, splitter: PieceSplitter) -> Input:
    if len(text) > MAX_LINE_LENGTH:
        raise InputError(f"the text is over the limit of {MAX_LINE_LENGTH:,} characters")
    words = split_words(text)
    if not words:
        raise InputError("the text is empty")
    glued = [False, *itertools.starmap(_is_glued, itertools.pairwise(words))]
    pieces = splitter.split([word.form for word in words], glued)
    metadata = {"text": text, "words": words, "word_spans": pieces.word_spans}
    starts = [start for start, _ in pieces.word_spans]
    return Input(pieces, [None] * len(pieces.texts), starts, metadata)
