"""The record of one line and all that came of it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from game_api.ability import Call

Outcome = Literal["done", "declined", "failed", "rejected", "interrupted", "ignored"]
RuleName = Literal["job", "control", "confirmation", "taught", "shortcut", "parser", "model", "stock_answer", "tool"]
Author = Literal["model", "seed", "phrasebook"]


@dataclass
class Turn:
    said: str
    speaker: str = "Player"
    whisper: bool = False
    arrived: float = field(default_factory=time.perf_counter)
    code: str = ""
    calls: list[Call] = field(default_factory=list)
    chat: list[str] = field(default_factory=list)
    chat_by: list[Author] = field(default_factory=list)
    """For each line of `chat`, whose words they are."""
    outcome: Outcome = "done"
    error: str | None = None
    context_reset: bool = False
    source: Literal["model", "shortcut"] = "shortcut"
    """Whether the model was asked."""
    rule: RuleName | None = None
    """Which resolver of `decide` answered the line, or was trying to when it failed."""
    sureness: float | None = None
    """The chance that the default model, or the parser, gave its own script, from 0 to 1."""
    claims: list[str] = field(default_factory=list)
    """Sentences that claimed work which was not done, and so were never said."""
    invented: bool = False
    """Whether the model wrote a function that the API lacks. It never ran."""
    replies: list[str] = field(default_factory=list)
    """The model's own text, one for each request."""
    requests: list[dict[str, Any]] = field(default_factory=list)
    """In a study, each request but for the seed that begins it."""
    result: str | None = None
    """What the model was told came of it, once it has ended."""
    prompt_tokens: int | None = None
    reply_tokens: int | None = None
    context: tuple[int, int] | None = None
    """The tokens in use once it had ended, and the seed's limit."""
    model_s: float = 0.0
    first_action_s: float | None = None
    total_s: float | None = None

    own_words: dict[str, Author] = field(default_factory=dict)
    """What the script itself says."""
    returned: int | None = None
    """What its last call returned."""
    watchers: list[Callable[[tuple[str, Author] | None], None]] = field(default_factory=list)
    """Each is called before a call runs or a line is said, and is given that line and its author."""

    @property
    def private_to(self) -> str | None:
        return self.speaker if self.whisper else None

    @contextmanager
    def saying(self, text: str, line: str) -> Iterator[None]:
        """While one of a text's lines is being sent."""
        author = self.own_words.get(text, "phrasebook")
        for watcher in self.watchers:
            watcher((line, author))
        yield
        self.chat.append(line)
        self.chat_by.append(author)

    def elapsed(self) -> float:
        return round(time.perf_counter() - self.arrived, 3)

    def note(self, call: Call) -> None:
        self.calls.append(call)
        if self.first_action_s is None:
            self.first_action_s = self.elapsed()
        for watcher in self.watchers:
            watcher(None)

    def record(self) -> dict[str, Any]:
        fields = asdict(replace(self, watchers=[]))
        del fields["arrived"], fields["speaker"], fields["own_words"], fields["returned"], fields["watchers"]
        return fields
