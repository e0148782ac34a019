"""Gathers what a parser's confidence rests on, from its beam and its language."""

import logging
import math
from collections.abc import Sequence
from typing import Any, NamedTuple, Optional

from my_library.confidence.calibration import Calibration, check_min_accuracy
from my_library.confidence.experience import Reading
from my_library.confidence.parsing import Candidate, Evidence, pooled
from my_library.inference.search import Hypothesis
from my_library.io.assets import is_loading
from my_library.languages import Language, Question

logger = logging.getLogger(__name__)
# A hypothesis that is this much less likely than the chosen one isn't worth running.
_NEGLIGIBLE = math.log(1e-4)


class Parse(NamedTuple):
    hypothesis: Hypothesis
    units: list[str]  # what the decoder wrote
    tokens: list[str]  # the same, with any pieces joined
    preference: float
    query: str
    coverage: float = 0.0


def threshold_for(calibration: Optional[Calibration], min_accuracy: Optional[float]) -> float:
    check_min_accuracy(min_accuracy)
    if calibration is None and min_accuracy is not None and is_loading():
        logger.warning("this model has no calibration, so it never abstains: train it again")
    return calibration.threshold(min_accuracy) if calibration else 0.0


def read(language: Language, asked: Question, tokens: Sequence[str], shape: str) -> Reading:
    return Reading(asked.text, *language.without_values(asked, tokens), shape)


def gather(language: Language, asked: Question, beam: Sequence[Parse], chosen: Parse) -> Evidence:
    def score(parse: Parse) -> float:
        return parse.hypothesis.log_probability - parse.hypothesis.log_allowed

    def run(parse: Parse) -> dict[str, Any]:
        cut_off = {"error": "the query was cut off"}
        return cut_off if parse.hypothesis.truncated else language.run(parse.query)

    def answer(parse: Parse, result: dict[str, Any]) -> Any:
        return result["answer"] if "answer" in result else language.canonical(parse.query)

    result = run(chosen)
    if "error" in result:
        return Evidence(read(language, asked, chosen.tokens, ""), result, 0.0, 0.0)
    candidates = []
    for each in beam:
        found = run(each) if score(each) - score(chosen) > _NEGLIGIBLE else None
        if found is None or "error" not in found:
            is_same = found is not None and answer(each, found) == answer(chosen, result)
            lead = each.preference + each.coverage - chosen.preference - chosen.coverage
            candidates.append(Candidate(score(each), lead, is_same))
    return Evidence(
        read(language, asked, chosen.tokens, language.shape(chosen.query)),
        result | language.explain(chosen.query, asked),
        pooled(candidates, sum(math.exp(score(each)) for each in beam)),
        -chosen.hypothesis.log_allowed - chosen.preference,
    )
