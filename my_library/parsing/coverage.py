"""Ranks a beam by how well each query accounts for the words of its question."""

from collections.abc import Iterable, Sequence

from my_library.data import assets
from my_library.languages.alignment import Aligner
from my_library.languages.base import Language, Question

_FILE, _FORMAT_VERSION = "alignment.json", 1
# The most that a query can lose against the best, in log-odds: the alignment's model is crude.
_MAX_LOSS = 20.0


class Coverage:
    def __init__(self, language: Language, weight: float) -> None:
        self._language = language
        self._weight = weight
        folder = language.folder if weight else None
        self._aligner = assets.read_json(folder, _FILE, _FORMAT_VERSION, Aligner.from_json)

    def learn(self, examples: Iterable[tuple[str, Question]], keep: bool) -> None:
        """From training targets and their questions."""
        trees = (self._language.tree(*each) for each in examples) if self._weight else ()
        if found := list(filter(None, trees)):
            fields = Aligner.learn(found).as_json()
            self._aligner = Aligner.from_json(fields)
            if keep and self._language.folder:
                assets.write_json(self._language.folder, _FILE, _FORMAT_VERSION, fields)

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
