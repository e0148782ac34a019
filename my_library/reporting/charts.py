"""Small SVG charts. The same numbers always give the same text, so a test can check a page."""

import itertools
import math
from collections.abc import Mapping, Sequence
from html import escape

Points = Sequence[Sequence[float]]

_COLOURS = ("#2456b3", "#d9661f", "#2a8c4a", "#b3245e", "#6f4bb8", "#8a6d1a", "#178c99", "#555")
_DASHES = ("none", "6 3", "2 2", "8 2 2 2")
_CORNERS = (12, 3, 4, 5)  # a dot can't show dashes, so it has a shape
_LEFT, _RIGHT, _TOP, _BOTTOM = 55, 375, 35, 235


def _ticks(values: Sequence[float]) -> list[float]:
    low, high = min(values), max(values)
    rough = (high - low or abs(high) or 1) / 5
    step = next(s for m in (1, 2, 5, 10) if (s := m * 10 ** math.floor(math.log10(rough))) >= rough)
    first = math.floor(low / step)
    return [index * step for index in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _powers_of_ten(values: Sequence[float]) -> list[float]:
    first, last = math.floor(math.log10(min(values))), math.ceil(math.log10(max(values)))
    return [10.0**power for power in range(first, max(last, first + 1) + 1)]


def _text(x: float, y: float, content: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(content)}</text>'


def _line(points: Points, colour: str, dashes: str = "none", width: float = 1) -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return (
        f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-dasharray="{dashes}"/>'
    )


def _dot(x: float, y: float, colour: str, corners: int) -> str:
    angles = [2 * math.pi * corner / corners for corner in range(corners)]
    outline = " ".join(f"{x + 5 * math.sin(a):.1f},{y - 5 * math.cos(a):.1f}" for a in angles)
    # Hollow, so that one dot doesn't hide another.
    return f'<polygon points="{outline}" fill="none" stroke="{colour}" stroke-width="2"/>'


def chart(
    title: str,
    x_name: str,
    series: Mapping[str, Points],
    diagonal: bool = False,
    logarithmic: bool = False,
) -> str:
    """A line for each series, or a dot if it has one point. `diagonal` marks where y equals x."""
    if logarithmic:
        series = {name: [p for p in points if min(p) > 0] for name, points in series.items()}
    xs, ys = zip(*(point for points in series.values() for point in points), strict=True)
    ticks = _powers_of_ten if logarithmic else _ticks
    x_ticks, y_ticks = (ticks(xs + ys if diagonal else values) for values in (xs, ys))

    def share(value: float, axis: list[float]) -> float:
        low, at, high = (math.log(v) if logarithmic else v for v in (axis[0], value, axis[-1]))
        return (at - low) / (high - low)

    def place(x: float, y: float) -> tuple[float, float]:
        across, up = share(x, x_ticks), share(y, y_ticks)
        return _LEFT + across * (_RIGHT - _LEFT), _BOTTOM - up * (_BOTTOM - _TOP)

    middle = (_LEFT + _RIGHT) / 2
    parts = [_text(middle, 18, title), _text(middle, _BOTTOM + 36, x_name)]
    for tick in y_ticks:
        y = place(x_ticks[0], tick)[1]
        parts += [
            _line([(_LEFT, y), (_RIGHT, y)], "#ddd"),
            _text(_LEFT - 8, y + 4, f"{tick:g}", "end"),
        ]
    parts += [_text(place(tick, y_ticks[0])[0], _BOTTOM + 18, f"{tick:g}") for tick in x_ticks]
    if diagonal:
        parts.append(_line([(_LEFT, _BOTTOM), (_RIGHT, _TOP)], "#999", "4 4"))
    styles = itertools.cycle(itertools.product(zip(_DASHES, _CORNERS, strict=True), _COLOURS))
    for index, (name, points) in enumerate(series.items()):
        (dashes, corners), colour = next(styles)
        placed, y = [place(*point) for point in points], _TOP + 16 * index
        if len(placed) == 1:
            parts += [_dot(*placed[0], colour, corners), _dot(401, y, colour, corners)]
        else:
            key = [(390, y), (412, y)]
            parts += [_line(placed, colour, dashes, 1.5), _line(key, colour, dashes, 2)]
        parts.append(_text(418, y + 4, name, "start"))
    height = max(_BOTTOM + 45, _TOP + 16 * len(series))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="580" height="{height}" role="img" '
        f'font-family="sans-serif" font-size="12" style="background: white">\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )
