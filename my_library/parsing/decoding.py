"""From a decoder's steps to queries: search under the grammar, spell, rank, run and rate."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple, Optional

import numpy as np

from my_library.common.calibration import check_min_accuracy, threshold_for, verdict
from my_library.data.assets import is_trained
from my_library.errors import UserError
from my_library.languages import Candidate, Language, Question
from my_library.parsing.checking import Checker, Verdict
from my_library.parsing.confidence import load_rater
from my_library.parsing.confidence.experience import Reading
from my_library.parsing.confidence.rater import TAUGHT, Evidence, Rival, pooled
from my_library.parsing.constraint import GrammarConstraint, Masks
from my_library.parsing.coverage import Coverage
from my_library.parsing.inputs import join_pieces
from my_library.parsing.runs import Runs
from my_library.parsing.search import Steps, search

# A hypothesis that is this much less likely than the chosen one isn't worth running.
_NEGLIGIBLE = math.log(1e-4)
_MOST_CHECKED, _CHECKED_MARGIN = 5, 4.5  # in log-probability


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
    candidate: Candidate
    log_probability: float
    truncated: bool = False
    ids: Sequence[int] = ()
    units: Sequence[str] = ()  # what the decoder wrote
    log_allowed: float = 0.0
    learnt_score: float = 0.0  # what the alignment and the signs add to its log-probability
    unplaced: Optional[str] = None  # if it gave up, the words that it found no name for
    verdict: Optional[Verdict] = None

    @property
    def query(self) -> str:
        return self.candidate.query

    @property
    def signs(self) -> Mapping[str, float]:
        own = self.candidate.fit.signs if self.candidate.fit else {}
        return {**own, **self.verdict.signs} if self.verdict else own

    @property
    def lead(self) -> float:
        """All that ranks it besides its probability."""
        return self.candidate.preference + self.learnt_score


class Parsed(NamedTuple):
    beam: Sequence[Parse]
    chosen: Parse
    evidence: Evidence
    runs: Runs
    found: Sequence[Parse] = ()  # as the search gave them


def _share(beam: Sequence[Parse], chosen: Parse, runs: Runs, spared: Collection[str] = ()) -> float:
    """Of all probability, for the chosen answer. A query that isn't run counts against it."""

    def score(parse: Parse) -> float:
        return parse.log_probability - parse.log_allowed

    rivals = []
    for each in beam:
        is_run = score(each) - score(chosen) > _NEGLIGIBLE and each.query not in spared
        if not (is_run and runs.is_unsound(each)):
            is_same = is_run and runs.agree(each, chosen)
            rivals.append(Rival(score(each), min(each.lead - chosen.lead, 50), is_same))
    return pooled(rivals, sum(math.exp(score(each)) for each in beam))


def _rank(parse: Parse) -> tuple[bool, float]:
    return parse.truncated, -(parse.log_probability + parse.lead)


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
        self.rater = load_rater(language.folder, language)
        self.checker = Checker.of(language.folder)
        check_min_accuracy(settings.min_accuracy, is_trained(language.folder) and not self.rater)

    @property
    def threshold(self) -> float:
        return threshold_for(
            self.rater.calibration if self.rater else None, self.settings.min_accuracy
        )

    def parse(
        self, steps: Callable[[], Steps], metadata: Sequence[Mapping[str, Any]]
    ) -> list[Parsed]:
        beams, pointing = self.search(steps(), metadata), self.language.pointing
        if pointing and any(all(each.unplaced is not None for each in beam) for beam in beams):
            # Even a question that is declined has a best query.
            insisting = [{**each, "asked": pointing.insisting(each["asked"])} for each in metadata]
            for beam, again in zip(beams, self.search(steps(), insisting), strict=True):
                if all(each.unplaced is not None for each in beam):
                    beam += again
        return list(map(self.decide, map(self._checked, beams, metadata), metadata))

    def _checked(self, beam: list[Parse], metadata: Mapping[str, Any]) -> list[Parse]:
        """Checking takes time, so only the likeliest are. The rest count as the worst of those."""
        if not self.checker:
            return beam
        ranked = sorted((each for each in beam if each.unplaced is None), key=_rank)
        likeliest = [
            each
            for each in ranked[:_MOST_CHECKED]
            if _rank(each)[1] - _rank(ranked[0])[1] < _CHECKED_MARGIN and each.candidate.comparison
        ]
        if not likeliest:
            return beam
        comparisons: list[Any] = [each.candidate.comparison for each in likeliest]
        verdicts = self.checker.verdicts(comparisons, metadata["asked"].context.vectors)
        own = {id(each): verdict for each, verdict in zip(likeliest, verdicts, strict=True)}
        worst = min(verdicts, key=lambda each: each.signs["checker_agrees"])._replace(
            unaccounted=()
        )
        return [each._replace(verdict=own.get(id(each), worst)) for each in beam]

    def starts_afresh(self, steps: Steps) -> bool:
        """Whether one question, read with those before it, doesn't build on them."""
        first = int(steps.step(np.array([[self.settings.start_id]])).argmax())
        pointing = self.language.pointing
        return bool(
            pointing and first < len(self.tokens) and pointing.starts_afresh(self.tokens[first])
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
        language = metadata.get("language", self.language)
        if language.pointing and (words := language.pointing.unplaced(tokens, asked)) is not None:
            return Parse(Candidate(language, "", asked), score, cut, unplaced=words)
        return Parse(language.candidate(tokens, asked), score, cut, ids, units, allowed)

    def decide(self, found: Sequence[Parse], metadata: Mapping[str, Any]) -> Parsed:
        language, asked = metadata.get("language", self.language), metadata["asked"]
        beam = [each for each in found if each.unplaced is None]
        covered = self.coverage.of([each.query for each in beam], asked)
        learnt = [self.rater.preference(each.signs) if self.rater else 0 for each in beam]
        beam = [
            e._replace(learnt_score=a + b) for e, a, b in zip(beam, covered, learnt, strict=True)
        ]
        beam.sort(key=_rank)
        runs = Runs(language, self.settings.max_steps)
        taught = language.memory.recall(asked) if language.memory else None
        if taught is None:
            chosen = self.choose(beam, language)
        else:
            chosen = next((each for each in beam if each.query == taught.query), Parse(taught, 0.0))
            beam = [chosen, *(each for each in beam if each is not chosen)]
        evidence = self._evidence(language, asked, beam, chosen, runs, taught is not None)
        if (fit := chosen.candidate.fit) and taught is None:
            unplaced: Counter[str] = Counter()
            for each in (each for each in found if each.unplaced is not None):
                unplaced[each.unplaced] += math.exp(each.log_probability)  # type: ignore[index, assignment]
            evidence = evidence._replace(
                signs=chosen.signs, loose=fit.loose_words, unplaced=unplaced
            )
            if chosen.verdict and chosen.verdict.unaccounted:
                unused = [*evidence.result.get("unused_words", ()), *chosen.verdict.unaccounted]
                result = {**evidence.result, "unused_words": list(dict.fromkeys(unused))}
                evidence = evidence._replace(result=result)
            if names := fit.mistaken_names:
                evidence = evidence._replace(result={"unknown_names": names, **evidence.result})
        return Parsed(beam, chosen, evidence, runs, found)

    def choose(self, beam: Sequence[Parse], language: Language) -> Parse:
        finished = [each.candidate for each in beam if not each.truncated]
        best = language.best_of(finished) if finished else beam[0].candidate
        return next(each for each in beam if each.candidate is best)

    def _evidence(
        self,
        language: Language,
        asked: Question,
        beam: Sequence[Parse],
        chosen: Parse,
        runs: Runs,
        is_taught: bool,
    ) -> Evidence:
        result = runs.of(chosen)
        if "error" in result:
            return Evidence(
                self._reading(language, asked, chosen.candidate.tokens, ""), result, 0.0, 0.0
            )
        costly = {each.query for each in beam if each.candidate.is_costly} - {chosen.query}
        evidence = Evidence(
            self._reading(language, asked, chosen.candidate.tokens, language.shape(chosen.query)),
            result | chosen.candidate.explanation(),
            1.0 if is_taught else _share(beam, chosen, runs, costly),
            -chosen.log_allowed - chosen.candidate.preference,
            is_taught,
            doubts=chosen.candidate.doubts,
        )
        # Running a rival can only raise the share, so a costly one waits until that is needed.
        if costly and not is_taught and self.rate(evidence)["abstained"]:
            return evidence._replace(share=_share(beam, chosen, runs))
        return evidence

    def rate(self, evidence: Evidence) -> dict[str, Any]:
        if evidence.is_taught and "unknown_names" not in evidence.result and not evidence.doubts:
            return verdict(TAUGHT, bool(self.rater and self.rater.calibration.held_out), 0.0, "")
        if self.rater is None:
            return verdict(evidence.share, False, 0.0, "")
        return self.rater.rate(evidence, self.threshold)

    def _reading(
        self, language: Language, asked: Question, tokens: Sequence[str], shape: str
    ) -> Reading:
        return Reading(asked.text, *language.without_values(asked, tokens), shape)

    def reading_of(self, gold: str, asked: Question) -> Optional[Reading]:
        """What a training pair shows the confidence."""
        tokens = self.language.tokens(gold, asked)
        return (
            self._reading(self.language, asked, tokens, self.language.shape(gold))
            if tokens
            else None
        )
