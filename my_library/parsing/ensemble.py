"""Pools the beams of several parsers of one language."""

import math
from collections import defaultdict
from collections.abc import Sequence

from my_library.common.calibration import verdict
from my_library.common.records import JsonDict, Prepared
from my_library.parsing.decoding import Parse, Parsed
from my_library.parsing.parser import Parser


class Ensemble(Parser):
    """The first parser executes the queries."""

    def __init__(self, first: Parser, *others: Parser) -> None:
        super().__init__(first.language, first.backend, first.decoding)
        self._parsers = (first, *others)

    def run(self, batch: Sequence[Prepared]) -> list[JsonDict]:
        inputs, votes = [{"question": each.metadata["question"]} for each in batch], []
        with self.lock:
            for parser in self._parsers:
                own = list(map(parser.prepare, inputs))
                votes.append(parser.parse(parser.backend.encode(own), own))
            return list(map(self._pool, batch, *votes))

    def _pool(self, prepared: Prepared, *votes: Parsed) -> JsonDict:
        totals: dict[tuple[bool, str], float] = defaultdict(float)
        candidates = {parse.query: parse.candidate for vote in votes[::-1] for parse in vote.beam}
        for each in (parse for vote in votes for parse in vote.beam):
            probability = math.exp(max(each.log_probability, -700))
            totals[each.truncated, each.query] += probability / len(votes)
        beam = [
            Parse(candidates[query], math.log(totals[truncated, query]), truncated)
            for truncated, query in sorted(totals, key=lambda key: (key[0], -totals[key]))
        ]
        chosen, runs = self.decoding.choose(beam, self.language), votes[0].runs
        ratings = [p.decoding.rate(v.evidence) for p, v in zip(self._parsers, votes, strict=True)]
        agreeing = [r for r, v in zip(ratings, votes, strict=True) if runs.agree(v.chosen, chosen)]
        declined: JsonDict = next((each for each in agreeing if each["abstained"]), {})
        rating = verdict(
            sum(each["confidence"] for each in agreeing) / len(votes),
            all(each["calibrated"] for each in ratings),
            self.decoding.threshold,
            declined.get("reason", "the parsers disagree"),
        )
        if rating["abstained"]:
            rating["similar_questions"] = declined.get("similar_questions", [])
        result = runs.of(chosen) | chosen.candidate.explanation()
        evidence = votes[0].evidence._replace(result=result)
        return self.record(Parsed(beam, chosen, evidence, runs), rating, prepared.metadata)
