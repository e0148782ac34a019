"""Small SVG charts. The same numbers always give the same text, so a test can check a page."""

import io
import itertools
import re
from collections.abc import Mapping, Sequence

import matplotlib
import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

Points = Sequence[Sequence[float]]

_STYLE = {"svg.fonttype": "none", "svg.hashsalt": "chart", "font.size": 9, "text.parse_math": False}
_LINES = ("-", "--", ":", "-.", (0, (5, 1, 1, 1, 1, 1)))
_LINES_AND_DOTS = tuple(zip(itertools.cycle(_LINES), "o^sDvP*<>"))


def draw(
    title: str,
    x_name: str,
    series: Mapping[str, Points],
    diagonal: bool = False,
    logarithmic: bool = False,
) -> Figure:
    """A line for each series, or a dot if it has one point. `diagonal` marks where y equals x."""
    figure = Figure(figsize=(4.6, 3))
    axes = figure.subplots()
    axes.set(title=title, xlabel=x_name)
    axes.grid(color="#ddd")
    looks = itertools.cycle(itertools.product(_LINES_AND_DOTS, matplotlib.color_sequences["tab10"]))
    for (name, points), ((line, dot), colour) in zip(series.items(), looks, strict=False):
        look = {"marker": dot, "fillstyle": "none", "ls": ""} if len(points) == 1 else {"ls": line}
        axes.plot(*zip(*points, strict=True), color=colour, label=name, **look)  # type: ignore[arg-type]
    if diagonal:
        axes.axline((0.5, 0.5), slope=1, color="#999", ls="--", lw=1)
    elif logarithmic:
        axes.set(xscale="log", yscale="log")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter("{x:g}")
            axis.set_minor_formatter("")
    elif all(x == int(x) for points in series.values() for x, _ in points):
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return figure


def chart(
    title: str,
    x_name: str,
    series: Mapping[str, Points],
    diagonal: bool = False,
    logarithmic: bool = False,
) -> str:
    """`draw`, as an SVG element."""
    text = io.StringIO()
    metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    # Without the user's own matplotlibrc.
    with matplotlib.style.context(_STYLE, after_reset=True):
        figure = draw(title, x_name, series, diagonal, logarithmic)
        figure.savefig(text, format="svg", bbox_inches="tight", metadata=metadata)
    svg = text.getvalue()[text.getvalue().index("<svg") :]
    # The last digits of a coordinate differ between processors.
    return re.sub(r"<[^>]+>", lambda tag: re.sub(r"(\.\d\d)\d+", r"\1", tag[0]), svg)
