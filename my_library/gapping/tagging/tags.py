"""Converts between annotations and begin/inside labels on words or word pieces."""

from collections import Counter
from collections.abc import Sequence

from my_library.gapping.annotation import ROLES, Annotation, Span
from my_library.gapping.words import Word

OUTSIDE = "O"
CONTINUATION = "X"
START = "[CLS]"
WORD_LABELS = (OUTSIDE, *(f"{prefix}-{role}" for role in ROLES for prefix in "BI"))
# The slides' 14 labels.
PIECE_LABELS = (*WORD_LABELS, CONTINUATION, START, "[PAD]")


def label_words(words: Sequence[Word], annotation: Annotation) -> list[str]:
    """A word belongs to the span that holds its middle, so a span that is off by one is mended."""
    labels = [OUTSIDE] * len(words)
    for role in ROLES if annotation.has_gap else ():
        for start, end in annotation[role]:
            held = [
                i for i, word in enumerate(words) if 2 * start <= word.start + word.end < 2 * end
            ]
            for index in held:
                labels[index] = f"{'B' if index == held[0] else 'I'}-{role}"
    return labels


def annotate(words: Sequence[Word], labels: Sequence[str]) -> Annotation:
    """The positive annotation that the words' labels spell. A stray `I-` opens a span."""
    roles: list[tuple[str, Span]] = []
    previous_role = ""
    for word, label in zip(words, labels, strict=True):
        prefix, _, role = label.partition("-")
        if prefix == "I" and role == previous_role:
            roles[-1] = role, Span(roles[-1][1].start, word.end)
        elif role:
            roles.append((role, Span(word.start, word.end)))
        previous_role = role
    return Annotation.from_roles(roles)


def spread_over_pieces(labels: Sequence[str], pieces: Sequence[tuple[int, int]]) -> list[str]:
    """Labels from `[CLS]` to the last word's last piece: `X` on all but a word's first piece."""
    piece_labels = [START] + [CONTINUATION] * (pieces[-1][1] - 1)
    for label, (first, _) in zip(labels, pieces, strict=True):
        piece_labels[first] = label
    return piece_labels


def vote(piece_labels: Sequence[str], pieces: Sequence[tuple[int, int]]) -> list[str]:
    """Each word's commonest label but `X`. The earlier piece wins a tie."""
    ballots = (
        Counter(label for label in piece_labels[start:end] if label in WORD_LABELS)
        for start, end in pieces
    )
    return [ballot.most_common(1)[0][0] if ballot else OUTSIDE for ballot in ballots]
