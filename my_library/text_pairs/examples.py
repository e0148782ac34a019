"""Questions with targets that are plain text to us, and the files that hold them."""

from typing import NamedTuple

from my_library._files import FilePath
from my_library._rows import open_rows
from my_library.errors import InputError
from my_library.text_pairs._tokens import question_words, target_tokens

__all__ = ["Pair", "read_pairs"]


class Pair(NamedTuple):
    question: str
    target: str


def read_pairs(name: FilePath) -> list[Pair]:
    """Reads a TSV, CSV or JSON-lines file. A bad row raises `InputError`."""
    layout, lines = open_rows(name, labelled=True)
    pairs = []
    for line in lines:
        with line.blamed():
            pair = Pair(*(" ".join(text.split()) for text in layout.pair(line.text)))
            target_tokens(pair.target, question_words(pair.question))
        pairs.append(pair)
    if not pairs:
        raise InputError(f"{name}: the file has no examples")
    return pairs
