"""The record of one line and all that came of it."""

import time
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from game_api.ability import Call

Outcome = Literal["done", "declined", "failed", "rejected", "interrupted", "ignored"]


@dataclass
class Turn:
    said: str
    speaker: str = "Player"
    whisper: bool = False
    arrived: float = field(default_factory=time.perf_counter)
    code: str = ""
    calls: list[Call] = field(default_factory=list)
    chat: list[str] = field(default_factory=list)
    outcome: Outcome = "done"
    error: str | None = None
    context_reset: bool = False
    source: Literal["model", "shortcut"] = "shortcut"
    """Whether the model was asked."""
    claims: list[str] = field(default_factory=list)
    """Sentences that claimed work which was not done, and so were never said."""
    invented: bool = False
    """Whether the model wrote a function that the API lacks. It never ran."""
    replies: list[str] = field(default_factory=list)
    """The model's own text, one for each request."""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    model_s: float = 0.0
    first_action_s: float | None = None
    total_s: float | None = None

    @property
    def private_to(self) -> str | None:
        return self.speaker if self.whisper else None

    def elapsed(self) -> float:
        return round(time.perf_counter() - self.arrived, 3)

    def note(self, call: Call) -> None:
        self.calls.append(call)
        if self.first_action_s is None:
            self.first_action_s = self.elapsed()

    def record(self) -> dict[str, Any]:
        fields = asdict(self)
        del fields["arrived"], fields["speaker"]
        return fields
