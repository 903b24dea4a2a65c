"""95% confidence intervals."""

import math
import statistics
from collections.abc import Sequence
from functools import cache

LEVEL = 0.95
Interval = tuple[float, float]


def wilson_interval(successes: int, trials: int) -> Interval | None:
    """For a share of independent trials, without continuity correction. None with no trials."""
    if not trials:
        return None
    z = statistics.NormalDist().inv_cdf((1 + LEVEL) / 2)
    middle = (successes + z**2 / 2) / (trials + z**2)
    half = z * math.sqrt(successes * (trials - successes) / trials + z**2 / 4) / (trials + z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def t_interval(values: Sequence[float]) -> Interval | None:
    """For a mean. None unless two values differ: an interval of no width would claim certainty."""
    if len(values) < 2 or math.isclose(min(values), max(values)):
        return None
    half = _critical_t(len(values) - 1) * statistics.stdev(values) / math.sqrt(len(values))
    return statistics.fmean(values) - half, statistics.fmean(values) + half


@cache
def _critical_t(freedom: int) -> float:
    """Found by bisection on the angle whose tangent is t / sqrt(freedom)."""
    low, high = 0.0, math.pi / 2
    for _ in range(60):
        angle = (low + high) / 2
        low, high = (angle, high) if _chance_within(angle, freedom) < LEVEL else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _chance_within(angle: float, freedom: int) -> float:
    """The chance that Student's t is no further from 0. For whole degrees of freedom it is a finite series."""
    is_odd = freedom % 2
    term, total = math.cos(angle) if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * total) * 2 / math.pi if is_odd else math.sin(angle) * total
