"""One game in the journal: how it was set up, its events, its replies and its state at each phase's start."""

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from npcbot.games.table.events import TableEvent
from npcbot.journal.store import Journal

SCOPES = "games/"


class Record:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.events: list[TableEvent] = []
        self.times: list[float] = []
        """Of each event, in seconds since 1970."""
        self.listeners: list[Callable[[TableEvent], None]] = []
        self.phase = ""
        self.replies = {each.data["key"]: each.data["answer"] for each in journal.events("table_reply")}
        self._keys: set[str | None] = set()
        for each in journal.events("table_event"):
            self.events.append(TableEvent.from_json(each.data["event"]))
            self.times.append(datetime.fromisoformat(each.at).timestamp())
            self._keys.add(each.data["key"])

    @property
    def name(self) -> str:
        return (self.journal.scope or "").removeprefix(SCOPES)

    @property
    def ending(self) -> TableEvent | None:
        return next((event for event in reversed(self.events) if event.kind == "end"), None)

    def add(self, event: TableEvent, key: str | None = None, player: str | None = None) -> None:
        """An event with a key happens once, however often its phase is played again."""
        if key is not None and key in self._keys:
            return
        event = replace(event, phase=self.phase)
        self._keys.add(key)
        self.journal.record("table_event", {"key": key, "event": event.as_json()}, player)
        self.events.append(event)
        self.times.append(time.time())
        for listener in self.listeners:
            listener(event)

    def seen_by(self, seat: str | None) -> list[TableEvent]:
        return [event for event in self.events if event.is_seen_by(seat)]

    def keep_reply(self, key: str, answer: Mapping[str, Any], player: str | None) -> None:
        self.replies[key] = answer
        self.journal.record("table_reply", {"key": key, "answer": answer}, player)

    def save(self, what: str, data: Mapping[str, Any]) -> None:
        self.journal.record(f"table_{what}", data)

    def saved(self, what: str) -> dict[str, Any] | None:
        """The last that was."""
        return next((each.data for each in self.journal.latest(f"table_{what}")), None)


def games_in(journal: Journal) -> Iterator[Record]:
    """Newest first."""
    return (Record(journal.within(scope)) for scope in reversed(journal.scopes()) if scope.startswith(SCOPES))
