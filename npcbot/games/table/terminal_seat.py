"""The terminal at a table. It looks on until a line is typed, and that takes a seat."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable

from npcbot.games.table.events import TableEvent
from npcbot.games.table.lobby import Lobby

_JOINS = re.compile(r"\s*(join|this is)\b", re.IGNORECASE)


class TerminalSeat:
    def __init__(self, lobby: Lobby, name: str, show: Callable[[str], None], directs: bool = False) -> None:
        self.lobby, self._show = lobby, show
        self._directs = directs
        seated = (each for each in lobby.people if each.door == "terminal")
        self.person = next(seated, lobby.person(name, "terminal"))
        lobby.record.listeners.append(self._see)
        if self.person in lobby.people:
            self._tell(lobby.arrive(self.person))

    def type(self, line: str) -> None:
        self._tell(self.lobby.hear(self.person, line))

    async def read(self, lines: AsyncIterator[str], paced: bool) -> None:
        """Returns at the end of input, unless the game goes on without it. Paced, each line waits its turn."""
        lobby = self.lobby
        async for line in lines:
            joins = _JOINS.match(line)
            if line.strip() and not joins and not line.startswith("/") and not lobby.is_closed:
                self._tell(lobby.join(self.person))
                if not paced and line.strip().lower() not in ("start", "leave"):
                    continue
            if paced and not joins:
                await lobby.turn_of(self.person, line)
            self.type(line)
        if paced and lobby.people != [self.person] and not lobby.record.ending:
            await asyncio.Event().wait()
        if paced and self.person in lobby.people:
            await lobby.turn_of(self.person, "")

    def _see(self, event: TableEvent) -> None:
        """With no people at the table there is nobody to keep a secret from. A director with no part sees whispers."""
        if event.is_seen_by(self.lobby.seat_of(self.person)):
            self._show(event.line)
        elif not self.lobby.wanted or (
            self._directs and self.person not in self.lobby.people and event.kind == "whisper"
        ):
            seen_by = ", ".join(event.visible_to or ())
            self._show(f"    [to {seen_by}] {event.line}" if seen_by else f"    {event.line}")

    def _tell(self, lines: list[str]) -> None:
        for line in lines:
            self._show(line)
