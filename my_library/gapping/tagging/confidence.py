"""Calibrates the chance that a text has what a tagger looks for, and that its tags are right."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Optional

from my_library.common import calibration
from my_library.common.calibration import Calibration, Observation, Weight, logit, sigmoid

# With no constant term, the decision at one half stays as it was.
_GATE_PRIOR = {"log_odds": Weight(1.0, 0.3)}
_PRIOR = {"always": Weight(0.0, 1.0), "log_odds": Weight(1.0, 0.3), "found": Weight(0.0, 1.0)}


class Evidence(NamedTuple):
    gate: float  # the log-odds that the text has it
    reading: Optional[float]  # if it was found, the probability of its tags, given that it is there


def chance_of_tags(evidence: Evidence, probability: float) -> float:
    return 1 - probability if evidence.reading is None else probability * evidence.reading


class TagRater(NamedTuple):
    gate: Calibration
    calibration: Calibration

    @classmethod
    def fit(cls, examples: Sequence[tuple[Evidence, bool, bool]]) -> "TagRater":
        """With each one's evidence: whether the text has it, and whether the tags were right."""
        gates = [Observation({"log_odds": e.gate}, has_it) for e, has_it, _ in examples]
        rater = cls(Calibration.fit(gates, _GATE_PRIOR), Calibration({}))
        tags = [Observation(rater._signs(evidence), is_right) for evidence, _, is_right in examples]
        return rater._replace(calibration=Calibration.fit(tags, _PRIOR))

    @classmethod
    def load(cls, folder: Optional[str]) -> Optional["TagRater"]:
        return calibration.load(folder, lambda f: cls(*(Calibration(**f[n]) for n in cls._fields)))

    def save(self, folder: str) -> None:
        gate = self.gate._replace(held_out=())._asdict()
        calibration.save(folder, {"gate": gate, "calibration": self.calibration._asdict()})

    def probability(self, gate: float) -> float:
        return sigmoid(max(self.gate.weights["log_odds"], 0.01) * gate)

    def _signs(self, evidence: Evidence) -> dict[str, float]:
        log_odds = logit(chance_of_tags(evidence, self.probability(evidence.gate)), limit=12)
        return {"always": 1.0, "log_odds": log_odds, "found": float(evidence.reading is not None)}

    def rate(self, evidence: Evidence, threshold: float, reason: str) -> dict[str, Any]:
        confidence = sigmoid(self.calibration.log_odds(self._signs(evidence)))
        return calibration.verdict(confidence, bool(self.calibration.held_out), threshold, reason)
