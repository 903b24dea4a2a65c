"""What a client is told of a call that has ended."""

import json
from collections.abc import Sequence

from mcp.types import CallToolResult, TextContent

from npcbot.companion.turn import Outcome, Turn

_STOPPED = "The call was stopped before it had finished."


def result_of(turn: Turn, chat: Sequence[str]) -> CallToolResult:
    if turn.outcome == "interrupted":
        return result("interrupted", chat, _STOPPED)
    if turn.claims:
        return result("declined", chat, f"This was left unsaid, because it claims work: {' '.join(turn.claims)}")
    return result(turn.outcome, chat, turn.error, turn.returned if turn.outcome == "done" else None)


def result(
    outcome: Outcome, chat: Sequence[str] = (), error: str | None = None, value: int | None = None
) -> CallToolResult:
    """The text has all that a model needs, since a client may show it nothing else."""
    lines = list(chat)
    fields: dict[str, object] = {"outcome": outcome, "chat": list(chat)}
    if error:
        fields["error"] = error
        lines += [] if error in chat else [error]
    if value is not None:
        fields["value"] = value
        lines.append(json.dumps(value))
    text = TextContent(text="\n".join(lines))
    return CallToolResult(content=[text], structured_content=fields, is_error=outcome != "done")
