"""A limit on what one run of a command may spend at a service."""

from dataclasses import dataclass
from functools import cache


@dataclass
class Budget:
    limit: int
    spent: int = 0
    """Requests that are under way count at their dearest, so that several at once can't pass the limit."""


@cache
def budget_at(base_url: str, limit: int) -> Budget:
    """The same for all who use that service: every companion, condition and tool."""
    return Budget(limit)
