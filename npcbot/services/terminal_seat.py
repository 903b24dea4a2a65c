"""The terminal at a table. It looks on until a line is typed, and that takes a seat."""

import asyncio
from collections.abc import AsyncIterator, Callable

from npcbot.games.table.events import Event
from npcbot.games.table.lobby import Lobby


class TerminalSeat:
    def __init__(self, lobby: Lobby, name: str, show: Callable[[str], None]) -> None:
        self.lobby, self._show = lobby, show
        seated = (each for each in lobby.people if each.door == "terminal")
        self.person = next(seated, lobby.person(name, "terminal"))
        lobby.record.listeners.append(self._see)
        if self.person in lobby.people:
            self._tell(lobby.arrive(self.person))

    def type(self, line: str) -> None:
        self._tell(self.lobby.hear(self.person, line))

    async def read(self, lines: AsyncIterator[str], paced: bool) -> None:
        """Returns at the end of input, unless the game has no need of the terminal.

        Paced, each line waits until the seat is asked something.
        """
        lobby = self.lobby
        while True:
            line = await anext(lines, None)
            is_first = self.person not in lobby.people
            if line is not None and is_first and line.strip() and not lobby.seating:
                self._tell(
                    lobby.hear(self.person, line) if line.lower().startswith("join") else lobby.join(self.person)
                )
                if not paced or line.lower().startswith("join"):
                    continue
            if paced and self.person in lobby.people and (line or "").strip().lower() != "start":
                await self._turn()
            if line is None:
                break
            self.type(line)
        if lobby.people != [self.person] and paced:
            await asyncio.Event().wait()

    async def _turn(self) -> None:
        await self.lobby.seated.wait()
        seat = self.lobby.seat_of(self.person)
        assert self.lobby.table and seat
        await self.lobby.table.people[seat].asked.wait()

    def _see(self, event: Event) -> None:
        """With no people at the table there is nobody to keep a secret from."""
        if event.is_seen_by(self.lobby.seat_of(self.person)):
            self._show(event.line)
        elif not self.lobby.wanted:
            seen_by = ", ".join(event.visible_to or ())
            self._show(f"    [to {seen_by}] {event.line}" if seen_by else f"    {event.line}")

    def _tell(self, lines: list[str]) -> None:
        for line in lines:
            self._show(line)
