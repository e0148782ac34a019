"""One HTML page for some runs. Whatever comes from a run or its data is escaped."""

import difflib
import re
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from itertools import starmap, zip_longest
from pathlib import Path
from typing import Any, Optional

import jinja2

from my_library.common.confidence_scores import Judged, reliability
from my_library.data import corpora
from my_library.data.corpora.benchmarks import GAPPING_TASK
from my_library.reporting import confidence_charts, uncertainty
from my_library.reporting.charts import chart
from my_library.reporting.outcomes import OTHER_SPELLING, Outcome
from my_library.reporting.scoring import Scored

_MEANINGS = tomllib.loads(Path(__file__).with_name("scores.toml").read_text("utf-8"))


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
    judged, curves = scored.judged, dict(scored.curves)
    losses = {name: curves.pop(name) for name in list(curves) if name.endswith("_loss")}
    examples = list(
        starmap(_example, zip_longest(scored.outcomes.examples, judged, scored.reasons))
    )
    by_kind = defaultdict(list)
    for each in (each for each in examples if each["error"]):
        by_kind[each["error"]].append(each)
    rated = {"model": confidence_charts.curves_of(judged)} if judged else {}
    return {
        "name": scored.name,
        "is_parser": scored.task != GAPPING_TASK,
        "data": scored.data,
        "is_sample": corpora.describe(scored.data)["source"] == "sample",
        "size": len(examples),
        "scores": [
            (name, f"{value:.3f}", "{:.3f}–{:.3f}".format(*interval))
            for name, (value, interval) in scored.scores.items()
        ],
        "confidence": [(name, f"{value:.3f}") for name, value in scored.confidence.items()],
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
    if (first.task, first.data) != (second.task, second.data):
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
