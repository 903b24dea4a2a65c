"""A model seat's prompt. It is given only the events that the seat may see.

What all seats share comes first, and the seat's own last. So a model that keeps what it has read, as the embedded one
does, reads the game's opening once and each public line once, however many seats it plays.
"""

from collections.abc import Sequence

from npcbot.games.table.events import TableEvent
from npcbot.models.prompt import Message

DROPPED_AT_ONCE = 12
"""Old lines go in batches, since each change at the start has the rest read again."""
RECALLED = 4
UNTOLD = frozenset({"ask", "lobby", "aside", "whisper", "post"})
"""Whispers too, so that no one prompt holds what two others have said in confidence."""


def size(text: str) -> int:
    """In tokens, and seldom too few."""
    return len(text.encode()) // 3 + 3


def prompt_for(
    opening: Sequence[Message], seen: Sequence[TableEvent], who: str, asking: str, tokens: int, disguised: bool = False
) -> list[Message]:
    told = [event for event in seen if event.kind not in UNTOLD]
    room = tokens - sum(size(each.text) for each in opening) - size(who) - size(asking)
    own = [] if disguised else _own([event for event in told if event.visible_to is not None], room // 3)
    # A fixed share, so that where the public lines begin does not depend on the seat.
    public = _public([event for event in told if event.visible_to is None], min(room, tokens // 2) * 2 // 3)
    shared = Message("user", "\n".join(["A new game begins.", *public]))
    return [*opening, shared, Message("user", "\n".join([who, *own, asking]))]


def _line(event: TableEvent) -> str:
    whispered = "" if event.visible_to is None else " (in secret)"
    return f"{event.seat}{whispered}: {event.text}" if event.kind == "speech" else event.line


def _own(events: Sequence[TableEvent], room: int) -> list[str]:
    """The role and what the host has told the seat, and the last of its notes, choices and secret talk."""
    passing = [event for event in events if event.kind not in ("role", "news")]
    stale = {id(event) for event in passing[:-RECALLED]}
    stale |= {id(event) for event in passing if event.kind == "speech" and event.phase != events[-1].phase}
    kept = [event for event in events if id(event) not in stale]
    while sum(size(event.line) for event in kept) > room and (old := [e for e in kept if e.kind != "role"]):
        kept.remove(old[0])
    return [_line(event) for event in kept]


def _public(events: Sequence[TableEvent], room: int) -> list[str]:
    """Talk is forgotten before the host's news is."""
    sizes = [size(event.line) for event in events]
    order = sorted(range(len(events)), key=lambda at: at + (0 if events[at].kind == "speech" else 3 * DROPPED_AT_ONCE))
    over, dropped = sum(sizes) - room, 0
    while dropped < len(order) and over > 0:
        step = DROPPED_AT_ONCE if len(order) - dropped > 2 * DROPPED_AT_ONCE else DROPPED_AT_ONCE // 3
        over -= sum(sizes[at] for at in order[dropped : dropped + step])
        dropped += step
    return [_line(events[at]) for at in sorted(order[dropped:])]
