"""Rates a parser's answer.

Its confidence is the chance that the question can be answered at all, times the chance that this
answer is then right. Labelled examples can all be answered, so only the second is fitted to them.
"""

import dataclasses
import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from my_library.common import calibration
from my_library.common.calibration import Calibration, Observation, Weight, logit, sigmoid
from my_library.parsing.confidence.experience import Experience, Reading
from my_library.parsing.confidence.words import as_typed, content

PRIOR = {
    "always": Weight(2.0, 0.6),
    "share": Weight(0.55, 0.12),  # the log-odds of the hypotheses that give this answer
    "forced": Weight(-0.15, 0.12),  # the log-probability that the grammar and the ranking took away
    "unaccounted": Weight(-2.0, 0.5),
    "unasked": Weight(-0.7, 0.4),
    "distance": Weight(-0.6, 0.7),  # from the nearest training question
    "new_shape": Weight(-0.6, 0.5),
    "empty": Weight(-0.7, 0.5),
}
# The chance that a question can be answered, given each of these.
_NEW_WORD, _UNKNOWN_NAME, _UNUSED_VALUE, _ORDER, _NO_TOPIC = 0.25, 0.25, 0.3, 0.05, 0.1
# What a parser gains in log-odds from the rest of its training, and the held-out examples.
STILL_TO_LEARN = 0.4
_SUGGESTIONS = 3
TAUGHT = 0.99  # the confidence in what was taught word for word


class Rival(NamedTuple):
    """A hypothesis that isn't known to fail."""

    log_probability: float  # among the queries that the grammar allows
    preference: float
    has_the_answer: bool


class Evidence(NamedTuple):
    reading: Reading
    result: Mapping[str, Any]  # the fields that the language gave the chosen query
    share: float
    forced: float
    is_taught: bool = False  # the question was, with this query
    doubts: Mapping[
        str, float
    ] = {}  # the language's own, each with the most that the chance can be
    # For a parser that points.
    signs: Mapping[str, float] = {}
    loose: Sequence[str] = ()  # the words that the query doesn't account for
    unplaced: Mapping[str, float] = {}  # words that it found no name for, with the chance of that


def pooled(rivals: Sequence[Rival], in_beam: float) -> float:
    """The answer's share of all probability. `in_beam` is what the beam has, failures included."""
    weights = [math.exp(each.log_probability + each.preference) for each in rivals]
    total = sum(weights) + max(1 - in_beam, 1e-9)
    return sum(w for w, c in zip(weights, rivals, strict=True) if c.has_the_answer) / total


def quoted(words: Sequence[str]) -> str:
    return ", ".join(f'"{as_typed(word)}"' for word in words[:3]) + (", ..." if words[3:] else "")


@dataclasses.dataclass
class ParseRater:
    experience: Experience
    calibration: Calibration = dataclasses.field(default_factory=lambda: Calibration.fit([], PRIOR))

    def preference(self, signs: Mapping[str, float]) -> float:
        return 0.0

    def save(self, folder: str) -> None:
        experience = dataclasses.asdict(self.experience)
        calibration.save(
            folder, {"experience": experience, "calibration": self.calibration._asdict()}
        )

    def _signs(self, evidence: Evidence) -> dict[str, float]:
        reading, experience = evidence.reading, self.experience
        return {
            "always": 1.0,
            "share": logit(evidence.share, limit=9),
            "forced": min(evidence.forced, 10),
            "unaccounted": min(len(experience.unaccounted(reading)), 3),
            "unasked": min(len(experience.unasked(reading)), 3),
            "distance": 1 - max(experience.nearest(reading.words, 1).values(), default=0.5),
            "new_shape": float(not experience.has_shape(reading.shape)),
            "empty": float(evidence.result.get("answer") == []),
        }

    def _doubts(self, evidence: Evidence) -> dict[str, float]:
        """Each reason to think that it can't be answered, with the chance that it still can."""
        result, words = evidence.result, evidence.reading.words
        if "error" in result:
            return {result["error"]: 0.0}
        closeness = {word: self.experience.closest(word)[1] for word in content(words)}
        new = sorted((w for w in closeness if closeness[w] < 1), key=closeness.__getitem__)
        doubts = dict(evidence.doubts)
        if self.experience.is_order(words):
            doubts["this is an order, and the parser only answers questions"] = _ORDER
        if names := result.get("unknown_names"):
            doubts[f"the data has no {', '.join(names)}"] = _UNKNOWN_NAME
        if unused := result.get("unused_words"):
            doubts[f"the query doesn't use {quoted(unused)}"] = _UNUSED_VALUE
        if new:
            strangeness = sum(1 - closeness[word] for word in new)
            doubts[f"no training question has {quoted(new)}"] = _NEW_WORD**strangeness
        if not any(closeness.values()) and self._signs(evidence)["distance"] > 0.4:
            doubts["it is nothing like the training questions"] = _NO_TOPIC
        return doubts

    def fit(self, judged: Iterable[tuple[Evidence, bool]], is_trained: bool) -> None:
        observed = [
            Observation(self._signs(each), is_right, math.prod(self._doubts(each).values()))
            for each, is_right in judged
        ]
        self.calibration = Calibration.fit(observed, PRIOR)
        self.calibration.weights["always"] += 0 if is_trained else STILL_TO_LEARN

    def rate(self, evidence: Evidence, threshold: float) -> dict[str, Any]:
        doubts = self._doubts(evidence)
        if words := self.experience.unaccounted(evidence.reading):
            reason = f"the query doesn't account for {quoted(words)}"
        elif evidence.share < 0.9:
            reason = "other readings of the question give other answers"
        else:
            reason = "it is too unlike the training questions"
        chance = sigmoid(self.calibration.log_odds(self._signs(evidence)))
        # A definite doubt tells the user more than a low chance does.
        reason = next((each for each in doubts if doubts[each] < max(chance, 0.6)), reason)
        confidence = chance * math.prod(doubts.values())
        if confidence < threshold and not evidence.result.keys() & {"error", "unknown_names"}:
            confidence = max(confidence, TAUGHT * self.experience.was_taught(evidence.reading))
        fields = calibration.verdict(confidence, bool(self.calibration.held_out), threshold, reason)
        if fields["abstained"]:
            nearest = self.experience.nearest(evidence.reading.words, _SUGGESTIONS)
            fields["similar_questions"] = list(nearest)
        return fields
