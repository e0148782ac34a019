"""Holds a beam of hypotheses to a language's grammar."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from my_library.languages import Grammar

_MAX_KEPT_MASKS = 2000


class Masks:
    """The ids that each set of tokens bars. Grammars hand out the same sets again and again."""

    def __init__(self, ids: Mapping[str, int], tokens: Mapping[int, str], end_id: int) -> None:
        self.ids, self.tokens, self._end_id = ids, tokens, end_id
        # Each set is kept with its mask, or its id could go to another.
        self._kept: dict[tuple[int, int], tuple[Collection[str], np.ndarray, list[str]]] = {}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_kept": {}}

    def of(self, allowed: Collection[str], copyable: Sequence[str], size: int) -> np.ndarray:
        if (kept := self._kept.get((id(allowed), size))) is None:
            if len(self._kept) >= _MAX_KEPT_MASKS:
                self._kept.clear()
            barred = np.ones(size, bool)
            barred[[self.ids[t] for t in allowed if t in self.ids] if allowed else self._end_id] = 0
            others = [token for token in allowed if token not in self.ids]
            kept = self._kept[id(allowed), size] = allowed, barred, others
        _, barred, others = kept
        places = {token: place for place, token in reversed(list(enumerate(copyable)))}
        if others and (copied := [places[token] for token in others if token in places]):
            barred = barred.copy()
            barred[len(self.ids) :][copied] = False
        return barred


class GrammarConstraint:
    def __init__(
        self,
        grammars: Sequence[Grammar],
        copyables: Sequence[Sequence[str]],
        masks: Masks,
        max_steps: int,
    ) -> None:
        self._masks = masks
        self._steps_left = max_steps
        self._started = False
        self._barred: dict[tuple[int, int], tuple[Collection[str], np.ndarray]] = {}
        # A hypothesis that has ended, or has left the grammar at no probability, has no state.
        self._hypotheses: list[tuple[Grammar, Sequence[str], Any]] = [
            (grammar, copyable, grammar.start)
            for grammar, copyable in zip(grammars, copyables, strict=True)
        ]

    def barred(self, last_ids: np.ndarray, size: int) -> np.ndarray:
        rows, tokens, left = [], self._masks.tokens, self._steps_left
        for index, token_id in enumerate(last_ids.ravel().tolist()):
            grammar, copyable, state = self._hypotheses[index]
            if self._started and state is not None:
                token = tokens.get(token_id) or "".join(copyable[token_id - len(tokens) :][:1])
                state = grammar.advance(state, token, left + 1)
                self._hypotheses[index] = grammar, copyable, state
            allowed = () if state is None else grammar.allowed(state, left)
            if (key := (id(allowed), id(copyable))) not in self._barred:
                self._barred[key] = allowed, self._masks.of(allowed, copyable, size)
            rows.append(self._barred[key][1])
        self._started, self._steps_left = True, left - 1
        return np.concatenate(rows).reshape(*last_ids.shape, size)

    def keep_hypotheses(self, rows: np.ndarray) -> None:
        self._hypotheses = [self._hypotheses[row] for row in rows.tolist()]
