"""Holds a beam of hypotheses to a language's grammar."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy
import torch
from torch import Tensor

from my_library.languages import Grammar


class _Question:
    def __init__(
        self, grammar: Grammar, copyable: Sequence[str], known: Mapping[str, int], end_id: int
    ) -> None:
        self.grammar = grammar
        self._known = known
        self._end_id = end_id
        self._copyable = copyable
        self._ids: dict[int, tuple[Collection[str], list[int]]] = {}

    def ids(self, tokens: Collection[str]) -> list[int]:
        # The grammar hands out the same few objects again and again. Each is kept, for its id.
        if id(tokens) not in self._ids:
            known = self._known
            ids = [
                known[token] if token in known else len(known) + self._copyable.index(token)
                for token in tokens
                if token in known or token in self._copyable
            ]
            self._ids[id(tokens)] = tokens, ids if tokens else [self._end_id]
        return self._ids[id(tokens)][1]

    def token(self, token_id: int, tokens: Mapping[int, str]) -> str:
        extra = self._copyable[token_id - len(tokens) :][:1] if token_id >= len(tokens) else []
        return tokens.get(token_id) or "".join(extra)


class GrammarConstraint:
    def __init__(
        self,
        grammars: Sequence[Grammar],
        copyables: Sequence[Sequence[str]],
        known: Mapping[str, int],
        end_id: int,
        max_steps: int,
    ) -> None:
        self._tokens = {index: token for token, index in known.items()}
        self._end_id = end_id
        self._steps_left = max_steps
        self._started = False
        # A hypothesis that has ended, or has left the grammar at no probability, has no state.
        self._hypotheses: list[tuple[_Question, Any]] = [
            (_Question(grammar, copyable, known, end_id), grammar.start)
            for grammar, copyable in zip(grammars, copyables, strict=True)
        ]

    def barred(self, last_ids: Tensor, size: int) -> Tensor:
        if self._started:
            self._hypotheses = [
                (question, None if state is None else self._advance(question, state, token_id))
                for (question, state), token_id in zip(
                    self._hypotheses, last_ids.flatten().tolist(), strict=True
                )
            ]
            self._steps_left -= 1
        self._started = True
        barred = numpy.ones((len(self._hypotheses), size), dtype=bool)
        for row, (question, state) in zip(barred, self._hypotheses, strict=True):
            tokens = () if state is None else question.grammar.allowed(state, self._steps_left)
            row[question.ids(tokens)] = False
        return torch.from_numpy(barred).view(*last_ids.shape, size).to(last_ids.device)

    def _advance(self, question: _Question, state: Any, token_id: int) -> Any:
        token = question.token(token_id, self._tokens)
        return question.grammar.advance(state, token, self._steps_left)

    def keep_hypotheses(self, rows: Tensor) -> None:
        self._hypotheses = [self._hypotheses[row] for row in rows.tolist()]
