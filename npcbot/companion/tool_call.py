"""An order that comes from another program as a ready-made script, and not from a player in words."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class ToolCall:
    code: str
    owner: str
    """The player whose places and notes it uses, whoever "me" is just now."""
    on_said: Callable[[str], None]
    """Is given each thing that the NPC says in answer, before the chat's rate limit holds it up."""
