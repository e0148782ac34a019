"""Splits words into a pretrained model's pieces, and remembers which pieces each word has."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Optional

from my_library.errors import UserError


class Markers(NamedTuple):
    """A tokenizer's ids for the start of a text, its end, and what it can't spell."""

    start: Optional[int]
    end: Optional[int]
    unknown: Optional[int]


class Pieces(NamedTuple):
    texts: list[str]
    ids: list[Optional[int]]
    word_spans: list[tuple[int, int]]  # each word's first piece, and the one after its last


class Input(NamedTuple):
    """What an encoder is given for a text."""

    pieces: Pieces
    marks: list[Optional[str]]  # for each piece
    positions: list[int]  # the piece of each thing that can be copied, or of each word
    metadata: dict[str, Any]


class PieceSplitter:
    """With no `tokenizers.Tokenizer`, each word is its own piece, and no markers are added."""

    def __init__(
        self, tokenizer: Any = None, markers: Sequence[Optional[int]] = (), name: str = ""
    ) -> None:
        self.tokenizer = tokenizer
        self.markers = Markers(*markers or (None, None, None))
        self._name = name
        self._spellings: dict[str, list[str]] = {}
        if tokenizer is not None:
            tokenizer.no_truncation()
            tokenizer.no_padding()

    def split(self, words: Sequence[str], glued: Optional[Sequence[bool]] = None) -> Pieces:
        """`glued` says of each word whether it follows the one before without a space."""
        if self.tokenizer is None:
            return Pieces(list(words), [None] * len(words), [(i, i + 1) for i in range(len(words))])
        if None in (self.markers.start, self.markers.end):
            raise UserError(
                f"can't use the pretrained model {self._name}: its tokenizer has no [CLS] "
                "and [SEP] markers, so it is not an encoder of BERT's family"
            )
        ids, spans = [self.markers.start], []
        for word_ids in self._piece_ids(words, glued or [False] * len(words)):
            spans.append((len(ids), len(ids) + len(word_ids)))
            ids += word_ids
        ids.append(self.markers.end)
        return Pieces(list(map(self.tokenizer.id_to_token, ids)), ids, spans)

    def _piece_ids(self, words: Sequence[str], glued: Sequence[bool]) -> list[list[Optional[int]]]:
        # The text is tokenized whole, as in pretraining: some tokenizers encode its spaces.
        text, word_at = "", []
        for index, word in enumerate(words):
            spaced = word if glued[index] or index == 0 else f" {word}"
            text += spaced
            word_at += [index] * len(spaced)
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        ids: list[list[Optional[int]]] = [[] for _ in words]
        for piece_id, (start, end) in zip(encoding.ids, encoding.offsets, strict=True):
            covered = list(dict.fromkeys(word_at[start:end] or word_at[start : start + 1]))
            if len(covered) == 1:
                ids[covered[0]].append(piece_id)
                continue
            # One piece for several words, such as `),`: each needs its own to carry a label.
            for index in covered:
                part = "".join(text[at] for at in range(start, end) if word_at[at] == index)
                ids[index].append(self.tokenizer.token_to_id(part.strip()))
        unknown = self.markers.unknown
        return [[unknown if i is None else i for i in word_ids] or [unknown] for word_ids in ids]

    def spell(self, word: str) -> list[str]:
        """Cuts a word where the tokenizer does, but keeps its case, so the cut can be undone."""
        if self.tokenizer is None:
            return [word]
        if word not in self._spellings:
            offsets = self.tokenizer.encode(word, add_special_tokens=False).offsets
            cuts = sorted({0, len(word), *(start for start, _ in offsets)})
            self._spellings[word] = [word[a:b] for a, b in itertools.pairwise(cuts)]
        return self._spellings[word]

    @property
    def separator(self) -> Optional[str]:
        """The model's own marker between two texts."""
        return None if self.markers.end is None else self.tokenizer.id_to_token(self.markers.end)


def windows(length: int, max_length: int) -> Iterator[tuple[list[int], slice]]:
    """Reads a text between two markers in windows that overlap by half.

    Gives the places of each window's pieces, markers included, and which of its vectors to keep.
    """
    inner = length - 2
    width = min(max_length - 2, inner)
    starts = [*range(0, inner - width, max(width // 2, 1)), inner - width]
    # Neighbours hand over in the middle of their overlap. The ends keep their markers.
    bounds = [-1, *((a + b + width) // 2 for a, b in itertools.pairwise(starts)), inner + 1]
    for start, (first, last) in zip(starts, itertools.pairwise(bounds), strict=True):
        places = [0, *range(start + 1, start + width + 1), length - 1]
        yield places, slice(first - start + 1, last - start + 1)
