"""Turns the folders of results into the tables and plots of the results page."""

import itertools
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from my_library.common import confidence_scores
from my_library.reporting import confidence_charts
from my_library.reporting.charts import chart
from my_library.reporting.outcomes import SHAPE_SCORES
from my_library.reporting.rows import PLOTS, ROWS, Row
from my_library.reporting.runs import read_json

_START = "<!-- `allennlp reproduce` writes what follows, down to the next comment. -->\n"
_END = "<!-- End of what it writes. -->\n"


def _cell(row: Row, result: dict[str, Any], name: str) -> str:
    parts = []
    if name in result:
        low, high = result["intervals"][name]
        parts.append(f"**{result[name]:.3f}** ({low:.3f}–{high:.3f})")
    if name in row.published:
        parts.append(f"published {row.published[name]:.3f}")
    return "<br>".join(parts)


def _is_shortened(result: dict[str, Any]) -> bool:
    return result["schedule"]["epochs"] != result["schedule"]["full_epochs"]


def _how(result: dict[str, Any]) -> list[str]:
    if not result:
        return ["not run", "", ""]
    hardware = "{processor}, threads: {threads}, {precision}".format(**result["hardware"])
    template = "**{epochs} of {full_epochs}**" if _is_shortened(result) else "{epochs}"
    epochs = template.format(**result["schedule"])
    if "patience" in result["schedule"]:
        epochs += ", until {patience} brought no gain".format(**result["schedule"])
    return [epochs, f"{result['training_minutes']:.0f} min on {hardware}", f"`{result['command']}`"]


def _table(rows: Iterable[list[str]]) -> str:
    header, *body = rows
    return "".join(f"| {' | '.join(cells)} |\n" for cells in [header, ["---"] * len(header), *body])


def _group(title: str, rows: list[Row], results: dict[str, dict[str, Any]]) -> str:
    if not any(row.result in results for row in rows):
        return f"### {title}\n\nNot run: {', '.join(f'`{row.name}`' for row in rows)}.\n"
    measured = dict.fromkeys(
        name for row in rows for name in results.get(row.result, {}).get("intervals", ())
    )
    names = [*rows[0].measured_on.scores, *(n for n in SHAPE_SCORES if n in measured)]
    names = names if rows[0].benchmark else list(measured)
    cells = [["Row", *(f"`{name}`" for name in names), "Epochs", "Training", "Command"]]
    for row in rows:
        result = results.get(row.result, {})
        cells.append(
            [f"`{row.name}`", *(_cell(row, result, name) for name in names), *_how(result)]
        )
    return f"### {title}\n\n{_table(cells)}"


def _confidence(rated: dict[str, dict[str, Any]]) -> str:
    names = confidence_scores.NAMES
    cells = [["Row", *(f"`{name}`" for name in names), "Examples calibrated on"]]
    for row, found in rated.items():
        cells.append([f"`{row}`", *(f"{found[n]:.3f}" for n in names), str(found["examples"])])
    return f"### Confidence\n\n{_table(cells)}"


def _plots(rows: dict[str, Row], results: dict[str, dict[str, Any]]) -> dict[str, str]:
    def label(name: str) -> str:
        return f"{name} *" if _is_shortened(results[name]) else name

    def numbered(key: str, names: Iterable[str]) -> dict[str, list[tuple[int, float]]]:
        chosen = {name: results[name][key] for name in names if results[name][key]}
        return {label(name): list(enumerate(values, 1)) for name, values in chosen.items()}

    against = {
        label(name): [(row.published[score], results[name][score])]
        for name, row in rows.items()
        for score in ("strict", "full_f1")
        if name in results and score in row.published
    }
    plots: dict[str, tuple[str, str, Any]] = {
        "published": ("Measured against published: strict, or full F1", "published", against)
    }
    for plot, title in PLOTS.items():
        names = [name for name in results if rows[name].plot == plot]
        plots[plot] = (f"{title}: training loss", "epoch", numbered("training_losses", names))
    layers = numbered("layer_weights", results)
    plots["layers"] = ("Learned weights of the encoder's layers", "layer", layers)
    return {
        name: chart(*plot, diagonal=name == "published", logarithmic=name in PLOTS)
        for name, plot in plots.items()
        if plot[2]
    }


def render(results_folder: Path, page: Path) -> dict[Path, str]:
    """The page, with its own prose kept, and its plots."""
    found = {
        path.parent.name: read_json(path) for path in sorted(results_folder.glob("*/metrics.json"))
    }
    own = {
        name: Row(name, each["config"])
        for name, each in found.items()
        if "schedule" in each and name not in ROWS
    }
    # A user's page needn't list all of ours as not run.
    rows = (ROWS if found.keys() & ROWS.keys() or not own else {}) | own
    results = {name: found[name] for name in rows if name in found}
    groups = itertools.groupby(rows.values(), lambda row: row.group)
    sections = [_group(title, list(members), results) for title, members in groups]
    plots = _plots(rows, results)
    if rated := {
        name: each["confidence"] for name, each in results.items() if "confidence" in each
    }:
        sections.append(_confidence(rated))
        plots |= confidence_charts.charts(rated)
    images = "".join(f"![{name.replace('_', ' ')}](images/{name}.svg)\n" for name in plots)
    old = page.read_text(encoding="utf-8") if page.exists() else "# Results\n\n"
    before, after = old.partition(_START)[0], old.partition(_END)[2]
    sections.append(f"### Plots\n\nA star marks a shortened run.\n\n{images}")
    text = "\n".join([before + _START, *sections, _END + after])
    return {page: text, **{page.parent / f"images/{name}.svg": svg for name, svg in plots.items()}}
