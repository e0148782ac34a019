"""One HTML page for some runs. Whatever comes from a run or its data is escaped."""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from my_library.reporting import uncertainty
from my_library.reporting.charts import chart
from my_library.reporting.outcomes import Outcome, Outcomes
from my_library.reporting.runs import Run

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Report</title>
<style>
body { max-width: 72rem; margin: 1rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; }
table { border-collapse: collapse; margin: 0.5rem 0; }
th, td { padding: 0.2rem 1.2rem 0.2rem 0; text-align: left; border-bottom: 1px solid #ddd; }
summary { cursor: pointer; font-weight: 600; }
dl { display: grid; grid-template-columns: 6rem 1fr; margin: 0.6rem 0; overflow-wrap: anywhere; }
dt { color: #666; }
dd { margin: 0; }
del { background: #c3ecc9; text-decoration: none; }
ins { background: #ffd0d0; }
</style>
<h1>Report</h1>
"""


class Scored(NamedTuple):
    run: Run
    data: str
    is_sample: bool
    outcomes: Outcomes


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = ["".join(f"<th>{escape(cell)}</th>" for cell in header)]
    lines += ["".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows]
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _difference(outcome: Outcome) -> str:
    gold, predicted = outcome.gold.split(), outcome.predicted.split()
    sides: tuple[list[str], list[str]] = [], []
    for change, a, b, c, d in difflib.SequenceMatcher(None, gold, predicted, False).get_opcodes():
        for side, words, tag in ((sides[0], gold[a:b], "del"), (sides[1], predicted[c:d], "ins")):
            text = escape(" ".join(words))
            side.append(f"<{tag}>{text}</{tag}>" if words and change != "equal" else text)
    terms = {
        "Question": escape(outcome.text),
        "Gold": " ".join(sides[0]),
        "Predicted": " ".join(sides[1]),
    }
    return "<dl>" + "".join(f"<dt>{k}</dt><dd>{v}</dd>" for k, v in terms.items() if v) + "</dl>"


def _section(scored: Scored) -> str:
    run, data, is_sample, outcomes = scored
    intervals = uncertainty.intervals(outcomes)
    scores = [
        (name, f"{value:.3f}", "{:.3f}–{:.3f}".format(*intervals[name]))
        for name, value in uncertainty.scores(outcomes).items()
    ]
    curves = run.curves()
    losses = {name: curves.pop(name) for name in list(curves) if name.endswith("_loss")}
    by_kind = defaultdict(list)
    for outcome in outcomes.examples:
        if outcome.error:
            by_kind[outcome.error].append(_difference(outcome))
    warning = " This is the sample corpus, so these scores are no benchmark." if is_sample else ""
    return "\n".join(
        [
            f"<h2>{escape(str(run.folder))}</h2>",
            f"<p>On the {len(outcomes.examples)} examples of {escape(data)}.{warning}</p>",
            _table(("Score", "Value", "95% interval"), scores),
            *(chart(title, "epoch", s) for title, s in (("Loss", losses), ("Scores", curves)) if s),
            f"<h3>Errors: {sum(map(len, by_kind.values()))}</h3>",
            *(
                f"<details><summary>{kind}: {len(found)}</summary>{''.join(found)}</details>"
                for kind, found in sorted(by_kind.items(), key=lambda pair: -len(pair[1]))
            ),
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
        "<h2>Comparison</h2><p>A two-sided paired permutation test over the examples. It says "
        "nothing of how much either run would vary with its seed.</p>"
        + _table(("Score", str(first.run.folder), str(second.run.folder), "p"), rows)
    )


def render(runs: Sequence[Scored]) -> str:
    comparison = [_comparison(*runs)] if len(runs) == 2 else []
    return "\n".join([_HEAD, *comparison, *map(_section, runs), "</html>\n"])
