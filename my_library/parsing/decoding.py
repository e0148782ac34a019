"""From a decoder's steps to queries: search under the grammar, spell, rank, run and rate."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Optional

import numpy as np

from my_library.common.calibration import check_min_accuracy, threshold_for, verdict
from my_library.data.assets import is_trained
from my_library.errors import UserError
from my_library.languages import Language, Question
from my_library.parsing.confidence.experience import Reading
from my_library.parsing.confidence.rater import Candidate, Evidence, ParseRater, pooled
from my_library.parsing.constraint import GrammarConstraint, Masks
from my_library.parsing.coverage import Coverage
from my_library.parsing.inputs import join_pieces
from my_library.parsing.runs import Runs
from my_library.parsing.search import Steps, search

# A hypothesis that is this much less likely than the chosen one isn't worth running.
_NEGLIGIBLE = math.log(1e-4)


class SearchSettings(NamedTuple):
    start_id: int
    end_id: int
    beam_size: int
    max_steps: int
    constrain_decoding: bool
    coverage_weight: float
    min_accuracy: Optional[float]
    beam_margin: Optional[float]


class Parse(NamedTuple):
    query: str
    log_probability: float
    truncated: bool = False
    ids: Sequence[int] = ()
    units: Sequence[str] = ()  # what the decoder wrote
    tokens: Sequence[str] = ()  # the same, with any pieces joined
    log_allowed: float = 0.0
    preference: float = 0.0
    coverage: float = 0.0


class Parsed(NamedTuple):
    beam: Sequence[Parse]
    chosen: Parse
    evidence: Evidence
    runs: Runs


def _rank(parse: Parse) -> tuple[bool, float]:
    return parse.truncated, -(parse.log_probability + parse.preference + parse.coverage)


class Decoding:
    """`tokens` is the decoder's vocabulary. The language's folder has what training kept."""

    def __init__(self, language: Language, tokens: Sequence[str], settings: SearchSettings) -> None:
        if not (settings.beam_margin or 0) >= 0:
            raise UserError(
                f"the beam's margin can't be {settings.beam_margin}: it must be 0 or more"
            )
        self.language, self.tokens, self.settings = language, tokens, settings
        self.coverage = Coverage(language, settings.coverage_weight)
        ids = {token: index for index, token in enumerate(tokens)}
        self._masks = Masks(ids, dict(enumerate(tokens)), settings.end_id)
        self._grammar_for = language.grammar(set(ids)) if settings.constrain_decoding else None
        self.rater = ParseRater.load(language)
        check_min_accuracy(settings.min_accuracy, is_trained(language.folder) and not self.rater)

    @property
    def threshold(self) -> float:
        return threshold_for(
            self.rater.calibration if self.rater else None, self.settings.min_accuracy
        )

    def search(self, steps: Steps, metadata: Sequence[Mapping[str, Any]]) -> list[list[Parse]]:
        """Each question's beam, in the decoder's order."""
        settings, constraint = self.settings, None
        if self._grammar_for is not None:
            grammars = [self._grammar_for(each["asked"]) for each in metadata]
            copyables = [each["copyable"] for each in metadata]
            constraint = GrammarConstraint(grammars, copyables, self._masks, settings.max_steps)
        beams = search(
            steps,
            np.full(len(metadata), settings.start_id, np.int64),
            settings.end_id,
            settings.beam_size,
            settings.max_steps,
            constraint,
            settings.beam_margin,
        )
        return [
            [self._parse(question, *each) for each in beam]
            for beam, question in zip(beams, metadata, strict=True)
        ]

    def _parse(
        self, metadata: Mapping[str, Any], ids: list[int], score: float, cut: bool, allowed: float
    ) -> Parse:
        known, copyable, asked = self.tokens, metadata["copyable"], metadata["asked"]
        units = [known[i] if i < len(known) else copyable[i - len(known)] for i in ids]
        tokens = join_pieces(units) if metadata["in_pieces"] else units
        query = self.language.spell(tokens, asked)
        preference = self.language.preference(tokens, asked)
        return Parse(query, score, cut, ids, units, tokens, allowed, preference)

    def decide(self, found: Sequence[Parse], asked: Question) -> Parsed:
        covered = self.coverage.of([each.query for each in found], asked)
        beam = [each._replace(coverage=c) for each, c in zip(found, covered, strict=True)]
        beam.sort(key=_rank)
        runs = Runs(self.language, self.settings.max_steps)
        chosen = self.choose(beam)
        return Parsed(beam, chosen, self._evidence(asked, beam, chosen, runs), runs)

    def choose(self, beam: Sequence[Parse]) -> Parse:
        finished = [each.query for each in beam if not each.truncated]
        query = self.language.choose(finished) if finished else beam[0].query
        return next(each for each in beam if each.query == query)

    def _evidence(
        self, asked: Question, beam: Sequence[Parse], chosen: Parse, runs: Runs
    ) -> Evidence:
        def score(parse: Parse) -> float:
            return parse.log_probability - parse.log_allowed

        result = runs.of(chosen)
        if "error" in result:
            return Evidence(self._reading(asked, chosen.tokens, ""), result, 0.0, 0.0)
        candidates = []
        for each in beam:
            is_run = score(each) - score(chosen) > _NEGLIGIBLE
            if not (is_run and runs.is_unsound(each)):
                lead = each.preference + each.coverage - chosen.preference - chosen.coverage
                is_same = is_run and runs.agree(each, chosen)
                candidates.append(Candidate(score(each), lead, is_same))
        return Evidence(
            self._reading(asked, chosen.tokens, self.language.shape(chosen.query)),
            result | self.language.explain(chosen.query, asked),
            pooled(candidates, sum(math.exp(score(each)) for each in beam)),
            -chosen.log_allowed - chosen.preference,
        )

    def rate(self, evidence: Evidence) -> dict[str, Any]:
        if self.rater is None:
            return verdict(evidence.share, False, 0.0, "")
        return self.rater.rate(evidence, self.threshold)

    def _reading(self, asked: Question, tokens: Sequence[str], shape: str) -> Reading:
        return Reading(asked.text, *self.language.without_values(asked, tokens), shape)

    def reading_of(self, gold: str, asked: Question) -> Optional[Reading]:
        """What a training pair shows the confidence."""
        tokens = self.language.tokens(gold, asked)
        return self._reading(asked, tokens, self.language.shape(gold)) if tokens else None
