"""Turns a gapping model's scores into annotations, with their probabilities and a confidence."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Optional

import numpy as np

from my_library.common.calibration import check_min_accuracy, sigmoid, threshold_for, verdict
from my_library.common.paths import FORBIDDEN, Chain, ScoredPath
from my_library.data.assets import is_trained
from my_library.errors import UserError
from my_library.gapping.annotation import Annotation
from my_library.gapping.restoration.judging.judge import Judge
from my_library.gapping.tagging import tags as labelling
from my_library.gapping.tagging.confidence import Evidence, TagRater, chance_of_tags
from my_library.gapping.tagging.first_pass import FEWEST, FirstPass
from my_library.gapping.tagging.orders import build_order_automaton

_SURE, _SURE_LOG_ODDS = 0.9, 50


class TaggingSettings(NamedTuple):
    on_pieces: bool
    constrain_decoding: bool
    tagger_gate_weight: float
    threshold: float
    top_k: int
    min_accuracy: Optional[float]
    first_pass: Optional[bool] = None  # by default, for running text alone
    gap_first: bool = False
    min_confidence: Optional[float] = None
    several_verbs: bool = False


class Decision(NamedTuple):
    probability: float  # of a gap
    annotation: Annotation
    # The best annotations on the assumption that there is a gap, each with its probability.
    readings: list[tuple[Annotation, float]]
    evidence: Evidence


def doubt_of(probability: float, reading: Optional[float]) -> str:
    """Given the chance of a gap, and of its spans if it has one."""
    has_rivals = reading is not None and (reading < probability or probability > _SURE)
    return f"it is unsure {'which words the gap takes' if has_rivals else 'if there is a gap'}"


class Tagging:
    def __init__(
        self, settings: TaggingSettings, folder: Optional[str], judge: Optional[Judge] = None
    ) -> None:
        self.settings = settings
        self.labels = labelling.PIECE_LABELS if settings.on_pieces else labelling.WORD_LABELS
        self.orders = build_order_automaton(
            settings.on_pieces, settings.gap_first, settings.several_verbs
        )
        self.tags_of_states = [self.labels.index(label) for label in self.orders.labels]
        size = len(self.tags_of_states)
        self._transitions = np.full((size, size), FORBIDDEN, np.float32)
        self._transitions[tuple(zip(*self.orders.transitions, strict=True))] = 0
        self._start, self._end = np.full((2, size), FORBIDDEN, np.float32)
        self._start[self.orders.initial] = self._end[self.orders.final_with_gap] = 0
        self.rater = TagRater.load(folder)
        check_min_accuracy(settings.min_accuracy, is_trained(folder) and not self.rater)
        if not 0 <= (settings.min_confidence or 0) <= 1:
            raise UserError(
                f"the minimum confidence must be from 0 to 1, not {settings.min_confidence}"
            )
        self.judge = judge or Judge.load(folder)
        self._first_pass = None if settings.first_pass is False else FirstPass.load(folder)
        if settings.first_pass and self._first_pass is None and is_trained(folder):
            raise UserError(
                "this model has no first pass: train it again, with calibration and at least "
                f"{FEWEST} sentences of each class"
            )

    @property
    def threshold(self) -> float:
        """The confidence below which a gap is left alone."""
        given = self.settings.min_confidence
        return self.judge.threshold if given is None else given

    def tags(self, sentence: Mapping[str, Any], annotation: Annotation) -> list[int]:
        labels = labelling.label_words(sentence["words"], annotation)
        if self.settings.on_pieces:
            labels = labelling.spread_over_pieces(labels, sentence["word_spans"])
        return [self.labels.index(label) for label in labels]

    def decode(
        self, chain: Chain, gap_logits: np.ndarray, metadata: Sequence[dict[str, Any]]
    ) -> list[Decision]:
        settings = self.settings
        gapless = [self.tags(each, Annotation(False)) for each in metadata]
        log_gapless = np.array([chain.score(row, tags) for row, tags in enumerate(gapless)])
        if settings.constrain_decoding:
            chain = self._with_a_gap(chain, gapless)
        log_totals = chain.log_totals()
        log_odds = log_totals - log_gapless
        if not settings.constrain_decoding:
            # The total has the reading with no gap in it.
            log_odds = np.log(np.expm1(log_odds.clip(math.exp(-_SURE_LOG_ODDS), _SURE_LOG_ODDS)))
        gates = gap_logits + settings.tagger_gate_weight * (log_odds - gap_logits)

        rows = (metadata, chain.best_paths(settings.top_k), log_totals.tolist(), gates.tolist())
        return [
            self.skipped(sentence) or self._decide(gate, self._readings(sentence, paths, total))
            for sentence, paths, total, gate in zip(*rows, strict=True)
        ]

    def _decide(self, gate: float, readings: list[tuple[Annotation, float]]) -> Decision:
        probability = self.rater.probability(gate) if self.rater else sigmoid(gate)
        # A text can be too short to hold any complete annotation.
        has_gap = bool(readings) and probability > self.settings.threshold
        reading = readings[0][1] if has_gap else None
        return Decision(
            probability if readings else 0.0,
            readings[0][0] if has_gap else Annotation(False),
            readings,
            Evidence(gate if readings else -_SURE_LOG_ODDS, reading),
        )

    def skipped(self, sentence: dict[str, Any]) -> Optional[Decision]:
        """What `decode` gives for a sentence that the first pass rules out."""
        if self._first_pass is None or not (self.settings.first_pass or sentence.get("is_running")):
            return None
        if "ruled_out" not in sentence:
            sentence["ruled_out"] = self._first_pass.rules_out(
                sentence["words"], self.settings.gap_first
            )
        if (log_odds := sentence["ruled_out"]) is None:
            return None
        return Decision(sigmoid(log_odds), Annotation(False), [], Evidence(log_odds, None))

    def _with_a_gap(self, chain: Chain, gapless: Sequence[list[int]]) -> Chain:
        """A chain over the automaton's states, whose paths are the complete annotations."""
        tags = self.tags_of_states
        emissions = chain.emissions[:, :, tags]
        if self.settings.on_pieces:
            # `X` goes on a word's later pieces and nowhere else, so that no vote can break a span.
            continuation = self.labels.index(labelling.CONTINUATION)
            for row, own in zip(emissions, gapless, strict=True):
                wrong = np.equal(own, continuation)[:, None] != np.equal(tags, continuation)
                row[: len(own)][wrong] = FORBIDDEN
        return Chain(
            emissions,
            chain.mask,
            chain.transitions[tags][:, tags] + self._transitions,
            chain.start[tags] + self._start,
            chain.end[tags] + self._end,
        )

    def _readings(
        self, sentence: Mapping[str, Any], paths: list[ScoredPath], log_total: float
    ) -> list[tuple[Annotation, float]]:
        state_labels = self.orders.labels if self.settings.constrain_decoding else self.labels
        readings: list[tuple[Annotation, float]] = []
        for states, score in paths:
            labels = [state_labels[state] for state in states]
            if self.settings.on_pieces:
                labels = labelling.vote(labels, sentence["word_spans"])
            annotation = labelling.annotate(sentence["words"], labels)
            if all(annotation != earlier for earlier, _ in readings):
                readings.append((annotation, math.exp(min(score - log_total, 0))))
        return readings

    def rate(self, evidence: Evidence) -> dict[str, Any]:
        if self.rater is None:
            return verdict(chance_of_tags(evidence, sigmoid(evidence.gate)), False, 0.0, "")
        threshold = threshold_for(self.rater.calibration, self.settings.min_accuracy)
        doubt = doubt_of(self.rater.probability(evidence.gate), evidence.reading)
        return self.rater.rate(evidence, threshold, doubt)
