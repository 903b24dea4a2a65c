"""What a game gives the table."""

import json
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from npcbot.games.table.wording import PHRASES
from npcbot.models.prompt import Message

if TYPE_CHECKING:
    from npcbot.games.table.table import Table

NAMES = tuple("Ada Bram Cleo Dov Edie Finn Greta Hugo Iris Jude Kit Lena Milo Nell Otto Pia".split())


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str
    rules: str
    """In a few sentences, for people and models alike."""
    players: int
    state: type[BaseModel]
    """All that must outlast a phase. Every field needs a default."""
    play: Callable[["Table", Any], Awaitable[str | None]]
    """Is given the table and the state, and returns the winner, or None for a draw."""
    examples: Sequence[tuple[str, Mapping[str, object]]] = ()
    """Each is what a seat was asked, and a good reply's fields."""
    personas: Sequence[str] = ()
    names: Sequence[str] = NAMES
    """For model seats."""
    numbered: bool = False
    """Whether seats go by numbers, so that nobody knows whose they are."""
    may_choose_itself: bool = False
    """Whether a model seat is offered its own name."""
    speak_seconds: float = 120
    vote_seconds: float = 60
    wording: Mapping[str, str] = field(default_factory=dict)
    scene: Path | None = None

    def words(self, key: str, /, **values: object) -> str:
        return (self.wording.get(key) or PHRASES[key]).format(**values)

    @property
    def opening(self) -> list[Message]:
        messages = [Message("system", " ".join(self.rules.split()))]
        for asked, reply in self.examples:
            messages += [Message("user", asked.strip()), Message("assistant", json.dumps(reply, ensure_ascii=False))]
        return messages
