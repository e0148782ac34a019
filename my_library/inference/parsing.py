"""Turns a decoder's beam into queries, with their answers and a confidence."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Optional

from my_library.confidence.calibration import verdict
from my_library.confidence.experience import Reading
from my_library.confidence.parsing import Evidence, ParseRater
from my_library.errors import UserError
from my_library.inference import _rating
from my_library.inference.constraint import GrammarConstraint, Masks
from my_library.inference.inputs import join_pieces
from my_library.inference.search import Hypothesis
from my_library.languages import Language, Question
from my_library.languages.coverage import Coverage

# Each query with its log-probability, and whether it was cut off.
Beam = Sequence[tuple[str, float, bool]]


class Parsed(NamedTuple):
    beam: Beam
    chosen: _rating.Parse
    evidence: Evidence


def _rank(parse: _rating.Parse) -> tuple[bool, float]:
    score = parse.hypothesis.log_probability + parse.preference + parse.coverage
    return parse.hypothesis.truncated, -score


class Parsing:
    """`ids` and `tokens` are the decoder's vocabulary, each way."""

    def __init__(
        self,
        language: Language,
        ids: Mapping[str, int],
        tokens: Mapping[int, str],
        end_id: int,
        max_steps: int,
        constrain_decoding: bool,
        coverage_weight: float,
        min_accuracy: Optional[float],
        beam_margin: Optional[float],
    ) -> None:
        if beam_margin is not None and not beam_margin >= 0:
            raise UserError(f"the beam's margin can't be {beam_margin}: it must be 0 or more")
        self.beam_margin = beam_margin
        self.language = language
        self.coverage = Coverage(language, coverage_weight)
        self._masks = Masks(ids, tokens, end_id)
        self._max_steps = max_steps
        self._grammar_for = language.grammar(set(ids)) if constrain_decoding else None
        self._min_accuracy = min_accuracy
        self.rater: Optional[ParseRater] = None
        self.threshold = 0.0

    def use(self, rater: Optional[ParseRater]) -> None:
        self.rater = rater
        calibration = rater.calibration if rater else None
        self.threshold = _rating.threshold_for(calibration, self._min_accuracy)

    def constraint(self, metadata: Sequence[Mapping[str, Any]]) -> Optional[GrammarConstraint]:
        if self._grammar_for is None:
            return None
        grammars = [self._grammar_for(each["asked"]) for each in metadata]
        copyables = [each["copyable"] for each in metadata]
        return GrammarConstraint(grammars, copyables, self._masks, self._max_steps)

    def read(self, found: Sequence[Hypothesis], metadata: Mapping[str, Any]) -> Parsed:
        parses = [self._parse(each, metadata) for each in found]
        covered = self.coverage.of([each.query for each in parses], metadata["asked"])
        parses = [each._replace(coverage=c) for each, c in zip(parses, covered, strict=True)]
        parses.sort(key=_rank)
        beam = [(p.query, p.hypothesis.log_probability, p.hypothesis.truncated) for p in parses]
        query = self.choose(beam)
        chosen = next(each for each in parses if each.query == query)
        evidence = _rating.gather(self.language, metadata["asked"], parses, chosen)
        return Parsed(beam, chosen, evidence)

    def _parse(self, hypothesis: Hypothesis, metadata: Mapping[str, Any]) -> _rating.Parse:
        known, copyable, asked = self._masks.tokens, metadata["copyable"], metadata["asked"]
        units = [known[i] if i < len(known) else copyable[i - len(known)] for i in hypothesis.ids]
        tokens = join_pieces(units) if metadata["in_pieces"] else units
        preference = self.language.preference(tokens, asked)
        query = self.language.spell(tokens, asked)
        return _rating.Parse(hypothesis, units, tokens, preference, query)

    def choose(self, beam: Beam) -> str:
        finished = [query for query, _, truncated in beam if not truncated]
        return self.language.choose(finished) if finished else beam[0][0]

    def describe(self, beam: Beam) -> list[dict[str, Any]]:
        """Each query with its answer or its error. One that was cut off isn't run."""
        cut_off = {"truncated": True, "error": f"the query was cut off at {self._max_steps} tokens"}
        return [
            {
                "query": query,
                "log_probability": score,
                **(cut_off if truncated else self.language.run(query)),
            }
            for query, score, truncated in beam
        ]

    def rate(self, evidence: Evidence) -> dict[str, Any]:
        if self.rater is None:
            return verdict(evidence.share, False, 0.0, "")
        return self.rater.rate(evidence, self.threshold)

    def reading_of(self, gold: str, asked: Question) -> Optional[Reading]:
        """What a training pair shows the confidence."""
        tokens = self.language.tokens(gold, asked)
        shape = self.language.shape(gold) if tokens else ""
        return _rating.read(self.language, asked, tokens, shape) if tokens else None
