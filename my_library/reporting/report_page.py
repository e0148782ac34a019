"""One HTML page for some runs. Whatever comes from a run or its data is escaped."""

import difflib
import re
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from itertools import starmap, zip_longest
from pathlib import Path
from typing import Any, NamedTuple, Optional

import jinja2

from my_library.common.confidence_scores import Judged, reliability, summarise
from my_library.reporting import confidence_charts, uncertainty
from my_library.reporting.charts import chart
from my_library.reporting.outcomes import OTHER_SPELLING, Outcome, Outcomes
from my_library.reporting.runs import Run

_MEANINGS = tomllib.loads(Path(__file__).with_name("scores.toml").read_text("utf-8"))


class Scored(NamedTuple):
    run: Run
    data: str
    is_sample: bool
    outcomes: Outcomes
    judged: Sequence[Judged] = ()
    reasons: Sequence[Optional[str]] = ()  # why each example was declined


def _example(outcome: Outcome, judged: Optional[Judged], reason: Optional[str]) -> dict[str, Any]:
    """Each side is a list of texts, each with whether it differs from the other side."""
    gold, predicted = (re.findall(r"\w+|\s+|.", text) for text in outcome[1:3])
    changes = difflib.SequenceMatcher(None, gold, predicted, False).get_opcodes()
    return outcome._asdict() | {
        "gold": [("".join(gold[a:b]), kind != "equal") for kind, a, b, _, _ in changes if a < b],
        "predicted": [
            ("".join(predicted[c:d]), k != "equal") for k, _, _, c, d in changes if c < d
        ],
        "judged": judged,
        "reason": reason,
    }


def _section(scored: Scored) -> dict[str, Any]:
    run, data, is_sample, outcomes, judged, reasons = scored
    intervals, curves = uncertainty.intervals(outcomes), run.curves()
    losses = {name: curves.pop(name) for name in list(curves) if name.endswith("_loss")}
    examples = list(starmap(_example, zip_longest(outcomes.examples, judged, reasons)))
    by_kind = defaultdict(list)
    for each in (each for each in examples if each["error"]):
        by_kind[each["error"]].append(each)
    rated = {"model": confidence_charts.curves_of(judged)} if judged else {}
    return {
        "folder": run.folder,
        "is_parser": run.is_parser,
        "data": data,
        "is_sample": is_sample,
        "size": len(examples),
        "scores": [
            (name, f"{value:.3f}", "{:.3f}–{:.3f}".format(*intervals[name]))
            for name, value in uncertainty.scores(outcomes).items()
        ],
        "confidence": [(name, f"{value:.3f}") for name, value in summarise(judged).items()],
        "confidence_charts": confidence_charts.charts(rated).values() if rated else (),
        "bins": [(f"{a:.2f}", f"{b:.2f}", count) for a, b, count in reliability(judged)],
        "declined": [each for each in examples if each["reason"]],
        "harmless": by_kind.pop(OTHER_SPELLING, []),
        "errors": sorted(by_kind.items(), key=lambda pair: -len(pair[1])),
        "training_charts": [
            chart(t, "epoch", s) for t, s in (("Loss", losses), ("Scores", curves)) if s
        ],
    }


def _comparison(first: Scored, second: Scored) -> list[tuple[str, ...]]:
    if (first.run.task, first.data) != (second.run.task, second.data):
        return []
    one, other = (uncertainty.scores(each.outcomes) for each in (first, second))
    return [
        (name, f"{one[name]:.3f}", f"{other[name]:.3f}", f"{p:.4f}")
        for name, p in uncertainty.p_values(first.outcomes, second.outcomes).items()
    ]


def render(runs: Sequence[Scored]) -> str:
    source = Path(__file__).with_name("report.html").read_text("utf-8")
    return jinja2.Template(source, autoescape=True, trim_blocks=True).render(
        runs=list(map(_section, runs)),
        comparison=_comparison(*runs) if len(runs) == 2 else [],
        meanings=_MEANINGS,
        other_spelling=OTHER_SPELLING,
    )
