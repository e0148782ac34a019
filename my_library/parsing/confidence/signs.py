"""Ranks and rates the answers of a parser that points, by signs whose weights are all learnt.

They are fitted on databases that the parser never saw, with questions that have no answer among
the rest. A parser that is taught starts from those weights.
"""

import dataclasses
import itertools
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from my_library.common import calibration, conditional_logit
from my_library.common.calibration import Calibration, Observation, Weight, logit, sigmoid
from my_library.parsing.confidence.experience import Experience, command_in
from my_library.parsing.confidence.rater import Evidence, quoted
from my_library.parsing.confidence.words import content, stem

# For a parser that starts from no other. The shipped one's is fitted, and kept with it.
_THRESHOLD = 0.75
# How far the examples of one database may move what many databases have shown.
_SPREAD, _SPREAD_WHEN_TAUGHT = 1.0, 0.12
# The most that the chance can be, given each of these.
_ORDER, _UNKNOWN_NAME, _GUESSED_MEANING, _UNUSED_VALUE = 0.05, 0.3, 0.5, 0.6
# A word that is asked of this many databases belongs to questions, and not to a topic.
_MANY_DATABASES = 6
_ROWS_COMPARED = 30


class Choice(NamedTuple):
    """One of a beam's hypotheses, for fitting."""

    log_probability: float
    signs: Mapping[str, float]
    is_right: bool


@dataclasses.dataclass
class SignRater:
    experience: Experience = dataclasses.field(default_factory=Experience)
    calibration: Calibration = Calibration({"always": 0.0, "share": 1.0}, (), _THRESHOLD)
    ranking: dict[str, float] = dataclasses.field(default_factory=dict)

    def save(self, folder: str) -> None:
        fields = {"experience": {"known": self.experience.known}, "ranking": self.ranking}
        calibration.save(folder, fields | {"calibration": self.calibration._asdict()})

    def learn_words(self, questions: Iterable[tuple[object, Sequence[str]]]) -> None:
        """Each question comes with its database. All the words of a user's own become known."""
        databases = defaultdict(set)
        for database, words in questions:
            for word in filter(None, [*map(stem, words), command_in(words)]):
                databases[word].add(database)
        known = {
            w for w, found in databases.items() if None in found or len(found) >= _MANY_DATABASES
        }
        self.experience = Experience(sorted(known.union(self.experience.known)))

    def preference(self, signs: Mapping[str, float]) -> float:
        return sum(weight * signs.get(name, 0) for name, weight in self.ranking.items())

    def _spread(self) -> float:
        return _SPREAD_WHEN_TAUGHT if self.calibration.held_out else _SPREAD

    def fit_ranking(self, beams: Sequence[Sequence[Choice]]) -> None:
        """So that the right hypotheses of each beam together are as probable as can be."""
        choices = [
            conditional_logit.Choice(
                [each.signs for each in beam],
                [each.is_right for each in beam],
                [each.log_probability for each in beam],
            )
            for beam in beams
            if len({each.is_right for each in beam}) == 2
        ]
        if choices:
            prior = {name: self.ranking.get(name, 0.0) for name in choices[0].candidates[0]}
            self.ranking = conditional_logit.fit(choices, prior, self._spread(), 0.5)

    def _loose(self, evidence: Evidence) -> list[str]:
        return [each for each in content(evidence.loose) if not self.experience.knows(each)]

    def _signs(self, evidence: Evidence) -> dict[str, float]:
        answer = evidence.result.get("answer")
        first_rows = (answer or ())[:_ROWS_COMPARED]
        return {
            **{name: min(value, 4) for name, value in evidence.signs.items()},
            "always": 1.0,
            "share": logit(evidence.share, limit=7),
            "forced": min(evidence.forced, 5),
            "unplaced": logit(sum(evidence.unplaced.values()), limit=7) + 7,
            "mostly_unplaced": sum(evidence.unplaced.values()),
            "loose_words": min(len(self._loose(evidence)), 3),
            "empty": float(answer in ([], [[0]], [[None]])),
            "repeated_rows": float(any(a == b for a, b in itertools.combinations(first_rows, 2))),
        }

    def _doubts(self, evidence: Evidence) -> dict[str, float]:
        """Each thing that is known to be amiss, with the most that the chance can then be."""
        result, doubts = evidence.result, dict(evidence.doubts)
        if "error" in result:
            return {result["error"]: 0.0}
        if self.experience.is_order(evidence.reading.words):
            doubts["this is an order, and the parser only answers questions"] = _ORDER
        if names := result.get("unknown_names"):
            doubts[f"the data has no {', '.join(names)}"] = _UNKNOWN_NAME
        for link in result.get("links", ()):
            if link.get("guessed") == "meaning" and not self.experience.knows(
                link["words"].lower()
            ):
                doubts[f"{quoted([link['words']])} may not mean {link['value']!r}"] = (
                    _GUESSED_MEANING
                )
        if any(evidence.signs.get(f"unused_{kind}") for kind in ("names", "dates", "numbers")):
            doubts[f"the query doesn't use {quoted(result.get('unused_words', []))}"] = (
                _UNUSED_VALUE
            )
        return doubts

    def fit(self, judged: Sequence[tuple[Evidence, bool]]) -> None:
        # What is known to be amiss is declined whatever the weights, and needn't sway them.
        kept = [(each, right) for each, right in judged if not self._doubts(each)]
        observed = [Observation(self._signs(each), is_right) for each, is_right in kept]
        if observed:
            old, spread = self.calibration, self._spread()
            prior = {name: Weight(old.weights.get(name, 0.0), spread) for name in observed[0].signs}
            prior["always"] = Weight(old.weights["always"], 4 * spread)
            weights, held_out, _ = Calibration.fit(observed, prior)
            held_out = [*old.held_out, *([round(chance, 4), right] for chance, right in held_out)]
            self.calibration = Calibration(weights, held_out, old.default)

    def rate(self, evidence: Evidence, threshold: float) -> dict[str, Any]:
        doubts = self._doubts(evidence)
        chance = sigmoid(self.calibration.log_odds(defaultdict(float, self._signs(evidence))))
        ranked = sorted(evidence.unplaced.items(), key=lambda each: -each[1])
        unplaced = [words for words, share in ranked if share > 0.2 and words] or self._loose(
            evidence
        )
        is_first = sum(evidence.unplaced.values()) > 0.5 and "error" not in evidence.result
        if unplaced and (is_first or not doubts) and min(doubts.values(), default=1) > _ORDER:
            reason = f"nothing in the database was found for {quoted(unplaced)}"
        elif doubts:
            reason, unplaced = min(doubts, key=doubts.__getitem__), []
        elif unused := evidence.result.get("unused_words"):
            reason = f"the query doesn't use {quoted(unused)}"
        elif evidence.share < 0.9:
            reason = "other readings of the question give other answers"
        else:
            reason = "the query doesn't fit the question's words well"
        confidence = min([chance, *doubts.values()])
        fields = calibration.verdict(confidence, bool(self.calibration.held_out), threshold, reason)
        return fields | ({"unplaced_words": unplaced} if fields["abstained"] and unplaced else {})
