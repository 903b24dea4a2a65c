"""The terminal's player in a challenge, where every line that begins with a slash is a move."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from npcbot.companion.companion import Companion
from npcbot.companion.turn import Turn
from npcbot.minecraft.rcon import Rcon
from npcbot.rooms.attempt import Attempt
from npcbot.session.player_moves import PlayerMoves
from npcbot.session.spectator import Spectator
from npcbot.session.terminal_player import TerminalConnection, TerminalPlayer


class RoomPlayer(TerminalPlayer):
    def __init__(
        self,
        connection: TerminalConnection,
        companion: Companion,
        rcon: Rcon,
        current_attempt: Callable[[], Attempt | None],
        commands: Mapping[str, Callable[[], Awaitable[object]]] | None = None,
    ) -> None:
        super().__init__(connection, companion, rcon)
        self._current_attempt, self.commands = current_attempt, commands or {}
        self.spectator = Spectator(rcon, self.client.name)
        self.moves = PlayerMoves(
            self.client,
            companion.game,
            lambda: self.attempt.spots if self.attempt else {},
            lambda: companion.client.name,
            spots_are_secret=True,
        )

    @property
    def attempt(self) -> Attempt | None:
        return self._current_attempt()

    def is_a_move(self, line: str) -> bool:
        return line.lstrip().startswith("/")

    async def type(self, line: str) -> bool:
        await self.spectator.join_in()
        return await super().type(line)

    async def take_turn(self, line: str) -> Turn:
        turn = await super().take_turn(line)
        if self.attempt:
            await self.attempt.settle()
        return turn

    async def views(self) -> dict[str, Any]:
        return {**await super().views(), "escaped": bool(self.attempt and self.attempt.outcome == "success")}

    async def move(self, line: str, from_a_page: bool = False) -> None:
        await self.spectator.join_in()
        if command := self.commands.get(line.strip().lower()):
            await command()
            return
        await super().move(line, from_a_page)
        if self.commands and line.strip().lower() == "/help":
            self.narrate(f"In a room there are also {' and '.join(self.commands)}.")
