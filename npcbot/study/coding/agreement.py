"""How far two coders agree."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Agreement:
    turns: int
    agreed: int
    percent_agreement: float | None
    kappa: float | None
    """Cohen's. None if chance alone would have them agree on every turn."""


def agreement_of(pairs: Sequence[tuple[Hashable, Hashable]]) -> Agreement:
    """Each pair is the two coders' labels for one turn."""
    turns, agreed = len(pairs), sum(first == second for first, second in pairs)
    firsts, seconds = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    by_chance = sum(count * seconds[label] for label, count in firsts.items())
    kappa = (agreed * turns - by_chance) / (turns**2 - by_chance) if by_chance < turns**2 else None
    return Agreement(turns, agreed, 100 * agreed / turns if turns else None, kappa)
