"""One HTML page for some runs. Whatever comes from a run or its data is escaped."""

import difflib
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from my_library.confidence.scores import Judged, summarise
from my_library.reporting import confidence_charts, uncertainty
from my_library.reporting.charts import chart
from my_library.reporting.outcomes import OTHER_SPELLING, Outcome, Outcomes
from my_library.reporting.runs import Run

_MEANINGS = tomllib.loads(Path(__file__).with_name("scores.toml").read_text("utf-8"))
_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Report</title>
<style>
body { max-width: 72rem; margin: 1rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; }
h2, p, dd { overflow-wrap: anywhere; }
svg { max-width: 100%; height: auto; }
small { display: block; color: #555; }
table { border-collapse: collapse; margin: 0.5rem 0; }
th, td { padding: 0.2rem 0.8rem 0.2rem 0; text-align: left; vertical-align: top; }
tr { border-bottom: 1px solid #ddd; }
th { overflow-wrap: anywhere; }
tbody th { font-weight: 400; }
summary { cursor: pointer; font-weight: 600; }
dl { display: grid; grid-template-columns: 5rem minmax(0, 1fr); margin: 0.6rem 0; }
dt { color: #666; }
dd { margin: 0; }
del { background: #c3ecc9; text-decoration: none; }
ins { background: #ffd0d0; }
</style>
<h1>Report</h1>
"""
_GAPPING_KEY = (
    "<p>cV is the verb, and V the place where it is left out. R1 and R2 are the phrases round that "
    "place, and cR1 and cR2 their counterparts beside the verb.</p>"
)


class Scored(NamedTuple):
    run: Run
    data: str
    is_sample: bool
    outcomes: Outcomes
    judged: Sequence[Judged] = ()


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A row starts with the name of a score, which is explained there."""
    body = "".join(
        f"<tr><th scope=row>{escape(name)}<small>{_MEANINGS.get(name, '')}</small></th>"
        + "".join(f"<td>{escape(cell)}</td>" for cell in cells)
        + "</tr>"
        for name, *cells in rows
    )
    head = "".join(f"<th scope=col>{escape(cell)}</th>" for cell in header)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _words(text: str) -> list[str]:
    return re.findall(r"\w+|\s+|.", text)


def _difference(outcome: Outcome) -> str:
    gold, predicted = _words(outcome.gold), _words(outcome.predicted)
    sides: tuple[list[str], list[str]] = [], []
    for change, a, b, c, d in difflib.SequenceMatcher(None, gold, predicted, False).get_opcodes():
        for side, words, tag in ((sides[0], gold[a:b], "del"), (sides[1], predicted[c:d], "ins")):
            text = escape("".join(words))
            side.append(f"<{tag}>{text}</{tag}>" if words and change != "equal" else text)
    terms = {
        "Question": escape(outcome.text),
        "Expected": "".join(sides[0]),
        "Predicted": "".join(sides[1]),
    }
    return "<dl>" + "".join(f"<dt>{k}</dt><dd>{v}</dd>" for k, v in terms.items() if v) + "</dl>"


def _confidence(judged: Sequence[Judged]) -> list[str]:
    if not judged:
        return []
    scores = [(name, f"{value:.3f}") for name, value in summarise(judged).items()]
    return [
        "<h3>Confidence</h3>",
        "<p>A confidence is the model's own estimate of the chance that it is right. Where that "
        "can be trusted, the first plot follows its dashed line.</p>",
        _table(("Score", "Value"), scores),
        *confidence_charts.charts({"model": confidence_charts.curves_of(judged)}).values(),
    ]


def _errors(outcomes: Outcomes, is_parser: bool) -> list[str]:
    by_kind = defaultdict(list)
    for outcome in outcomes.examples:
        if outcome.error:
            by_kind[outcome.error].append(_difference(outcome))

    def folded(kind: str, found: list[str]) -> str:
        return f"<details><summary>{escape(kind)}: {len(found)}</summary>{''.join(found)}</details>"

    harmless = by_kind.pop(OTHER_SPELLING, [])
    parts = [
        f"<h3>Wrong answers: {sum(map(len, by_kind.values()))}</h3>",
        "<p><del>Green</del> was expected and is missing. <ins>Red and underlined</ins> was "
        "predicted and wasn't expected.</p>",
        *[_GAPPING_KEY] * (not is_parser),
        *(folded(*each) for each in sorted(by_kind.items(), key=lambda pair: -len(pair[1]))),
    ]
    if harmless:
        parts += [
            f"<h3>Right answers from another query: {len(harmless)}</h3>",
            "<p>These count against <code>strict</code>, and not against <code>execution</code>. "
            "Most are other spellings of the query. A few may be right by chance.</p>",
            folded(OTHER_SPELLING, harmless),
        ]
    return parts


def _section(scored: Scored) -> str:
    run, data, is_sample, outcomes, judged = scored
    intervals = uncertainty.intervals(outcomes)
    scores = [
        (name, f"{value:.3f}", "{:.3f}–{:.3f}".format(*intervals[name]))
        for name, value in uncertainty.scores(outcomes).items()
    ]
    curves = run.curves()
    losses = {name: curves.pop(name) for name in list(curves) if name.endswith("_loss")}
    warning = " This is the sample corpus, so these scores are no benchmark." if is_sample else ""
    return "\n".join(
        [
            f"<h2>{escape(str(run.folder))}</h2>",
            f"<p>On the {len(outcomes.examples)} examples of {escape(data)}.{warning} Scores go "
            "from 0 to 1. An interval shows how far one could move on other such examples.</p>",
            _table(("Score", "Value", "95% interval"), scores),
            *_confidence(judged),
            *_errors(outcomes, run.is_parser),
            "<h3>Training</h3>",
            "<p>An epoch is one pass over the training data. The loss should fall, and any scores "
            "on the validation data should rise.</p>",
            *(chart(title, "epoch", s) for title, s in (("Loss", losses), ("Scores", curves)) if s),
        ]
    )


def _comparison(first: Scored, second: Scored) -> str:
    if (first.run.task, first.data) != (second.run.task, second.data):
        return "<p>The runs were scored on different data. To compare them, give --data.</p>"
    one, other = (uncertainty.scores(each.outcomes) for each in (first, second))
    rows = [
        (name, f"{one[name]:.3f}", f"{other[name]:.3f}", f"{p:.4f}")
        for name, p in uncertainty.p_values(first.outcomes, second.outcomes).items()
    ]
    return (
        "<h2>Comparison</h2><p>p is how often chance alone would give so large a difference, by a "
        "two-sided paired permutation test over the examples. It says nothing of how much either "
        "run would vary with its seed.</p>"
        + _table(("Score", str(first.run.folder), str(second.run.folder), "p"), rows)
    )


def render(runs: Sequence[Scored]) -> str:
    comparison = [_comparison(*runs)] if len(runs) == 2 else []
    return "\n".join([_HEAD, *comparison, *map(_section, runs), "</html>\n"])
