"""The two plots of how far confidences can be trusted."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from my_library.common.confidence_scores import Judged, accuracy_by_coverage, reliability
from my_library.reporting.charts import Points, chart

Curves = Mapping[str, Points]


def curves_of(judged: Sequence[Judged]) -> dict[str, Points]:
    by_coverage = accuracy_by_coverage(judged)
    curves = {
        "reliability": [point[:2] for point in reliability(judged)],
        "accuracy_by_coverage": by_coverage[:: -max(len(judged) // 40, 1)][::-1],
    }
    return {name: [[round(x, 4), round(y, 4)] for x, y in each] for name, each in curves.items()}


def charts(curves: Mapping[str, Curves]) -> dict[str, str]:
    """`curves` has each model's `curves_of`."""
    titles = {
        "reliability": ("Accuracy at each confidence", "confidence"),
        "accuracy_by_coverage": ("Accuracy of the surest answers", "share answered"),
    }
    return {
        plot: chart(*title, {n: c[plot] for n, c in curves.items()}, diagonal=plot == "reliability")
        for plot, title in titles.items()
    }


def write(folder: Path, name: str, judged: Sequence[Judged]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for plot, svg in charts({name: curves_of(judged)}).items():
        (folder / f"{plot}.svg").write_text(svg, encoding="utf-8")
