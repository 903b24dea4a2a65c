"""Lays out the report's charts, which templates/chart.html draws as SVG. Lengths are shares of the axis."""

import math
import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

# Okabe and Ito's colours, which stay apart for the colour-blind.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
ROW, GAP = 20, 10

Groups = Mapping[str, Mapping[str, Sequence[float]]]
"""The values of each series in each group."""
Label = Callable[[Sequence[float]], str]


@dataclass(frozen=True)
class ChartRow:
    y: int
    colour: str
    label: str
    average: float
    dots: Sequence[float]
    """With none, the row is a bar."""


@dataclass(frozen=True)
class Chart:
    rows: Sequence[ChartRow]
    groups: Sequence[tuple[float, str]]
    """Each one's middle, and its name."""
    ticks: Sequence[tuple[float, str]]
    height: int
    row_height: int = ROW


def colours_of(series: Sequence[str]) -> dict[str, str]:
    return dict(zip(series, cycle(COLOURS)))


def bars(groups: Groups, series: Sequence[str], label: Label, most: float = 0) -> Chart | None:
    """Each bar is the mean of its values. With `most` of 1 the axis is in per cent."""
    return _chart(groups, series, label, most, dots=False)


def dots(groups: Groups, series: Sequence[str], label: Label, most: float = 0) -> Chart | None:
    """A dot for each value, and a stroke at their median: with so few people, a bar would hide the spread."""
    return _chart(groups, series, label, most, dots=True)


def _chart(groups: Groups, series: Sequence[str], label: Label, most: float, dots: bool) -> Chart | None:
    every = [values for group in groups.values() for values in group.values() if values]
    if not every:
        return None
    top = most or _round_up(max(max(values) if dots else statistics.mean(values) for values in every))
    rows, names, y = [], [], 0
    for name, group in groups.items():
        shown = [(colour, group[each]) for each, colour in colours_of(series).items() if group.get(each)]
        names.append((y + len(shown) * ROW / 2, name))
        for colour, values in shown:
            average = statistics.median(values) if dots else statistics.mean(values)
            rows.append(ChartRow(y, colour, label(values), average / top, [each / top for each in values if dots]))
            y += ROW
        y += GAP
    ticks = [(share, f"{share:.0%}" if most == 1 else f"{top * share:g}") for share in (0, 0.25, 0.5, 0.75, 1)]
    return Chart(rows, names, ticks, y)


def _round_up(value: float) -> float:
    """To four whole steps of a round size."""
    power = 10 ** max(0, math.floor(math.log10(max(value, 4) / 4)))
    return float(4 * next(step * power for step in (1, 2, 3, 5, 10) if 4 * step * power >= value))
