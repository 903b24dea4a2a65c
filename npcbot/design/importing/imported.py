"""What an import gives."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Change:
    """Blocks of one kind that are not in the result as they were in the file."""

    block: str
    count: int
    becomes: str | None
    """None if they are left out."""
    why: str


@dataclass(frozen=True)
class Imported:
    kind: Literal["blueprint", "scene", "seed"]
    text: str
    summary: str
    notes: list[str]
    """All else that was cut or left out."""
    changes: list[Change] = field(default_factory=list)
    materials: dict[str, int] = field(default_factory=dict)
