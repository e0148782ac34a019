"""Learnt vectors that bring a name near the words that ask for it, and keep it from its siblings.

A general encoder has a nurse as near to a doctor as a physician is, and "born" far from `dob`.
"""

import functools
import itertools
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Optional

import numpy as np
from safetensors.numpy import load_file, save
from snowballstemmer.english_stemmer import EnglishStemmer

from my_library.data.assets import ASSETS_FOLDER

# One that is read in another way would have another number.
FILE = Path(ASSETS_FOLDER, "lexicon_1.safetensors")
_MOST_KEPT = 50_000


@functools.lru_cache(_MOST_KEPT)
def _stem(word: str) -> str:
    return EnglishStemmer().stemWord(word)


def stems_of(text: str) -> list[str]:
    return list(map(_stem, re.findall(r"[^\W\d_]+", text.lower())))


def entries_of(text: str) -> list[str]:
    """Its words, and each two in a row."""
    stems = stems_of(text)
    return stems + list(map(" ".join, itertools.pairwise(stems)))


def write(path: Path, entries: Sequence[str], vectors: np.ndarray) -> None:
    """Only directions are compared, so the vectors are kept as bytes, with no scale."""
    steps = np.round(127 * vectors / np.quantile(abs(vectors), 0.9999)).clip(-127, 127)
    text = np.frombuffer("\n".join(entries).encode(), np.uint8)
    path.write_bytes(save({"entries": text, "vectors": steps.astype(np.int8)}))


class Lexicon:
    def __init__(self, path: Path) -> None:
        kept = load_file(path)
        entries = kept["entries"].tobytes().decode().split("\n")
        self._rows, self._vectors = dict(zip(entries, itertools.count())), kept["vectors"]
        self._of_text: dict[str, np.ndarray] = {}

    @classmethod
    def of(cls, folder: Optional[str | Path]) -> Optional["Lexicon"]:
        path = Path(folder or "", FILE)
        return cls(path) if folder and path.exists() else None

    def vector(self, text: str) -> np.ndarray:
        """Of length 1, or 0 if it knows none of the words."""
        if (found := self._of_text.get(text)) is None:
            if len(self._of_text) > _MOST_KEPT:
                self._of_text.clear()
            rows = [self._rows[each] for each in entries_of(text) if each in self._rows]
            total = self._vectors[rows].sum(0, dtype=np.float32)
            found = self._of_text[text] = total / max(float(np.linalg.norm(total)), 1.0)
        return found

    def vectors(self, texts: Sequence[str]) -> np.ndarray:
        return np.array(list(map(self.vector, texts))).reshape(len(texts), self._vectors.shape[1])

    def likeness(self, words: Sequence[str], names: np.ndarray) -> np.ndarray:
        """(words, names), from 0 to 1. Two words in a row may ask together, as "run out" does."""
        found = self.vectors(words) @ names.T
        for place, pair in enumerate(map(" ".join, itertools.pairwise(words))):
            if " " in (entry := " ".join(stems_of(pair))) and entry in self._rows:
                both = found[place : place + 2]
                np.maximum(both, names @ self.vector(pair), out=both)
        return found.clip(0, 1)
