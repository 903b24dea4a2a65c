"""Finds the journal's turns that went wrong, or that the player had to put right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from npcbot.games.intrigue.model_player import REPLY
from npcbot.journal.store import Event, Journal

SOON_S = 60
_CORRECTS = re.compile(
    r"\W*(\w+, )?(no+\b(?! (problem|worries))|nope|not (that|there|like)|wrong|that'?s (not|wrong)|"
    r"i (said|meant|asked|told)|i didn'?t (say|ask|mean)|why did you|undo)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class BadTurn:
    id: int
    at: str
    npc: str
    player: str
    said: str
    code: str
    why: str


def bad_turns(journal: Journal) -> Iterator[BadTurn]:
    """Newest first. One that has been coached is left out."""
    coached = {event.data["turn"] for event in journal.events("coached")}
    following: dict[tuple[str, str | None], Event] = {}
    for event in journal.latest("turn"):
        talk = event.run, event.player
        why = _why(event, following.get(talk))
        following[talk] = event
        if why and event.id not in coached:
            turn = event.data
            yield BadTurn(event.id, event.at, turn["npc"], event.player or "", turn["said"], turn["code"], why)


def intrigue_replies(journal: Journal) -> Iterator[BadTurn]:
    """All that an intrigue's AI answered, newest first, since only its author can tell which were wrong."""
    coached = {event.data["turn"] for event in journal.events("coached")}
    for event in journal.latest(REPLY):
        if event.id not in coached:
            reply = event.data
            why = f"to {reply['listener']}" + (", an emergency line" if reply["source"] == "emergency" else "")
            yield BadTurn(event.id, event.at, reply["npc"], reply["speaker"], reply["said"], reply["says"], why)


def _why(event: Event, following: Event | None) -> str | None:
    turn = event.data
    if turn.get("rule") == "tool":  # a program's call has no line to learn from
        return None
    if following and _CORRECTS.match(following.data["said"]):
        waited = datetime.fromisoformat(following.at) - datetime.fromisoformat(event.at)
        if waited.total_seconds() - (following.data["total_s"] or 0) < SOON_S:
            return f'corrected: "{following.data["said"]}"'
    if turn.get("claims"):
        return f'claimed work: "{turn["claims"][0]}"'
    if turn["outcome"] in ("failed", "rejected"):
        return f"{turn['outcome']}: {turn['error']}"
    return {"declined": "declined", "interrupted": "stopped"}.get(turn["outcome"])
