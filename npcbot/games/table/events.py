"""One thing that happened at a table, and who may know of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

NOBODY: tuple[str, ...] = ()
"""For the journal only."""


@dataclass(frozen=True)
class TableEvent:
    kind: str
    text: str
    seat: str | None = None
    visible_to: tuple[str, ...] | None = None
    """None is everyone."""
    phase: str = ""
    details: Mapping[str, Any] = field(default_factory=dict)
    """Seen by all who see the text, so they may tell no more than it does."""

    def is_seen_by(self, seat: str | None) -> bool:
        """None is an onlooker."""
        return self.visible_to is None or seat in self.visible_to

    @property
    def line(self) -> str:
        """As it stands in chat."""
        if self.kind == "whisper":
            return f"{self.seat} whispers to {self.details['to']}: {self.text}"
        if self.kind == "speech":
            return f"<{self.seat}> {self.text}" if self.visible_to is None else f"{self.seat} whispers: {self.text}"
        return f"({self.seat}'s {self.kind}: {self.text})" if self.kind in ("thought", "note", "retry") else self.text

    def as_json(self) -> dict[str, Any]:
        seen_by = None if self.visible_to is None else list(self.visible_to)
        own = {"kind": self.kind, "seat": self.seat, "visible_to": seen_by, "phase": self.phase, "text": self.text}
        return {**own, **{key: value for key, value in self.details.items() if key not in own}}

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> "TableEvent":
        rest = dict(fields)
        seen_by = rest.pop("visible_to")
        kind, text, seat, phase = (rest.pop(key) for key in ("kind", "text", "seat", "phase"))
        return cls(kind, text, seat, None if seen_by is None else tuple(seen_by), phase, rest)
