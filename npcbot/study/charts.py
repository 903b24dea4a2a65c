"""Small charts as inline SVG. All text in them is escaped."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from html import escape

# Okabe and Ito's colours, which stay apart for the colour-blind.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
LEFT, PLOT, RIGHT, ROW, GAP, AXIS = 130, 300, 130, 20, 10, 22

Groups = Mapping[str, Mapping[str, Sequence[float]]]
"""The values of each series in each group."""


def legend(series: Sequence[str]) -> str:
    keys = (f'<span><i style="background:{_colour(series, name)}"></i>{escape(name)}</span>' for name in series)
    return f'<p class="legend">{"".join(keys)}</p>' if len(series) > 1 else ""


def bars(groups: Groups, series: Sequence[str], label: Callable[[Sequence[float]], str], most: float = 0) -> str:
    """Each bar is the mean of its values. With `most` of 1 the axis is in per cent."""
    return _chart(groups, series, label, most, dots=False)


def dots(groups: Groups, series: Sequence[str], label: Callable[[Sequence[float]], str], most: float = 0) -> str:
    """A dot for each value, and a stroke at their median: with so few people, a bar would hide the spread."""
    return _chart(groups, series, label, most, dots=True)


def _chart(
    groups: Groups, series: Sequence[str], label: Callable[[Sequence[float]], str], most: float, dots: bool
) -> str:
    every = [values for group in groups.values() for values in group.values() if values]
    if not every:
        return '<p class="none">Nothing to show yet.</p>'
    top = most or _round_up(max(max(values) if dots else statistics.mean(values) for values in every))
    shapes, y = [], 0.0
    for name, group in groups.items():
        rows = [(each, group[each]) for each in series if group.get(each)]
        shapes.append(
            f'<text x="{LEFT - 10}" y="{y + len(rows) * ROW / 2 + 4}" text-anchor="end">{escape(name[:20])}</text>'
        )
        for each, values in rows:
            colour, middle = _colour(series, each), y + ROW / 2
            if dots:
                shapes += [
                    f'<circle cx="{_x(value, top)}" cy="{middle}" r="4.5" fill="{colour}" opacity=".55"/>'
                    for value in values
                ]
                shapes.append(
                    f'<rect x="{_x(statistics.median(values), top) - 1}" y="{y + 1}" width="2" height="{ROW - 2}"/>'
                )
            else:
                width = _x(statistics.mean(values), top) - LEFT
                shapes.append(f'<rect x="{LEFT}" y="{y + 3}" width="{width}" height="{ROW - 6}" fill="{colour}"/>')
            shapes.append(f'<text class="value" x="{LEFT + PLOT + 14}" y="{middle + 4}">{escape(label(values))}</text>')
            y += ROW
        y += GAP
    grid = []
    for tick in (top * quarter / 4 for quarter in range(5)):
        shown = f"{tick:.0%}" if most == 1 else f"{tick:g}"
        grid.append(f'<line x1="{_x(tick, top)}" x2="{_x(tick, top)}" y2="{y}" stroke="#e2e2e2"/>')
        grid.append(f'<text class="value" x="{_x(tick, top)}" y="{y + 14}" text-anchor="middle">{shown}</text>')
    return f'<svg role="img" viewBox="0 0 {LEFT + PLOT + RIGHT} {y + AXIS}">{"".join([*grid, *shapes])}</svg>'


def _x(value: float, top: float) -> float:
    return round(LEFT + PLOT * value / top, 1)


def _round_up(value: float) -> float:
    """To four whole steps of a round size."""
    power = 10 ** max(0, math.floor(math.log10(max(value, 4) / 4)))
    return float(4 * next(step * power for step in (1, 2, 3, 5, 10) if 4 * step * power >= value))


def _colour(series: Sequence[str], name: str) -> str:
    return COLOURS[series.index(name) % len(COLOURS)]
