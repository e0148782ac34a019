"""Ranks a beam by how well each query accounts for the words of its question."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Optional

from my_library.io.assets import ASSETS_FOLDER
from my_library.io.writing import write_whole_text
from my_library.languages.base import Language, Question
from my_library.recombination.alignment import Aligner

__all__: list[str] = []

# The most that a query can lose against the best, in log-odds: the alignment's model is crude.
_MAX_LOSS = 20.0


class Coverage:
    def __init__(self, language: Language, weight: float) -> None:
        self._language = language
        self._weight = weight
        folder = language.folder
        self._path = Path(folder, ASSETS_FOLDER, "alignment.json") if folder else None
        self._aligner: Optional[Aligner] = None
        if weight and self._path and self._path.exists():
            self._aligner = Aligner.from_json(json.loads(self._path.read_bytes()))

    def learn(self, examples: Iterable[tuple[str, Question]], keep: bool) -> None:
        """From training targets and their questions."""
        trees = (self._language.tree(*each) for each in examples) if self._weight else ()
        if found := list(filter(None, trees)):
            fields = Aligner.learn(found).as_json()
            self._aligner = Aligner.from_json(fields)
            if keep and self._path:
                write_whole_text(self._path, json.dumps(fields, ensure_ascii=False))

    def of(self, targets: Sequence[str], question: Question) -> list[float]:
        """What to add to each target's log-probability: 0 for the best, and less for the rest."""
        parsed = {t: self._language.tree(t, question) for t in targets} if self._aligner else {}
        trees = {target: each[1] for target, each in parsed.items() if each}
        if self._aligner is None or not trees:
            return [0.0] * len(targets)
        words = next(filter(None, parsed.values()))[0]
        odds = dict(zip(trees, self._aligner.log_odds(words, trees.values()), strict=True))
        best = max(odds.values())
        return [
            -self._weight * min(best - odds.get(t, best - _MAX_LOSS), _MAX_LOSS) for t in targets
        ]
