"""Compares an export with the model that it was made from."""

import math
from typing import Any, Optional

from my_library.common.records import JsonDict, Task
from my_library.data.pairs import FileOptions
from my_library.errors import UserError
from my_library.gapping.formats import read_sentences
from my_library.gapping.outputs import annotation_in
from my_library.gapping.scores import score_annotations
from my_library.gapping.tagger import Tagger

# Of other lengths than the traced batch, and more of them: a size may have been fixed by mistake.
_TRIALS = ("a b", "which is the first of all those that are not in it ?", "он здесь , а мы — там")


class Check:
    """It runs the original at once, since exporting changes it."""

    def __init__(self, original: Any, data: Optional[str], options: FileOptions) -> None:
        self._is_tagger = isinstance(original, Tagger)
        self._language = original if self._is_tagger else original.language
        self._examples: list[Any] = []
        if data and self._is_tagger:
            self._examples = read_sentences(data, require_labels=True, encoding=options.encoding)
        elif data:
            self._examples = self._language.files.read_pairs(data, options)
        self._expected = self._trials(original)
        self._before = self._scores(original)

    def _predict(self, model: Task, texts: Any) -> list[JsonDict]:
        return model.predict_each({model.input_name: text} for text in texts)

    def _trials(self, model: Task) -> list[float]:
        results = self._predict(model, _TRIALS)
        return [each["probability" if self._is_tagger else "log_probability"] for each in results]

    def _scores(self, model: Task) -> dict[str, float]:
        if not self._examples:
            return {}
        texts, gold = zip(*self._examples, strict=True)
        results = self._predict(model, texts)
        if self._is_tagger:
            return score_annotations(gold, list(map(annotation_in, results)))
        return self._language.scorer.score(gold, [each["query"] for each in results])

    def compare(self, exported: Task, precision: str) -> dict[str, Any]:
        try:
            found = self._trials(exported)
        except Exception as error:  # onnxruntime's errors have no base class of their own
            raise UserError(f"a part of this model doesn't run in ONNX: {error}") from error
        pairs = zip(self._expected, found, strict=True)
        is_same = all(math.isclose(*pair, rel_tol=1e-2, abs_tol=1e-2) for pair in pairs)
        if precision == "float32" and not is_same:
            raise UserError(
                "a part of this model gives other results in ONNX, so it isn't exported"
            )
        after = self._scores(exported)
        lost = {name: round(score - after[name], 4) for name, score in self._before.items()}
        return {"archive": self._before, "export": after, "lost": lost} if after else {}
