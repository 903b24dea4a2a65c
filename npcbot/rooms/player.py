"""The terminal's player in a challenge, where a line that begins with a slash is a move."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from npcbot.companion.companion import Companion
from npcbot.companion.turn import Turn
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import NARRATOR, Heard
from npcbot.minecraft.rcon import Rcon
from npcbot.rooms.attempt import Attempt
from npcbot.scenes.moves import NotDone, TypedMoves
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
        self._current_attempt, self._commands = current_attempt, commands or {}
        self.spectator = Spectator(rcon, self.client.name)
        self._narration: list[str] = []

    @property
    def attempt(self) -> Attempt | None:
        return self._current_attempt()

    def narrate(self, text: str) -> None:
        for line in filter(None, text.splitlines()):
            self._narration.append(line)
            self._show(Heard(NARRATOR, line))

    async def type(self, line: str) -> bool:
        await self.spectator.join_in()
        if not line.lstrip().startswith("/"):
            return await super().type(line)
        await self._move(line.strip())
        return False

    async def take_turn(self, line: str) -> Turn:
        await self.spectator.join_in()
        is_a_move = line.lstrip().startswith("/")
        turn = await (self._move(line.strip()) if is_a_move else super().take_turn(line))
        if self.attempt:
            await self.attempt.settle()
        return turn

    async def views(self) -> dict[str, Any]:
        narration, self._narration = self._narration, []
        escaped = bool(self.attempt and self.attempt.outcome == "success")
        return {**await super().views(), "escaped": escaped, "narration": narration}

    async def _move(self, line: str) -> Turn:
        turn, companion = Turn(line, self.client.name), self._companion
        if command := self._commands.get(line.lower()):
            await command()
            return turn
        spots = self.attempt.spots if self.attempt else {}
        hands = TypedMoves(MineflayerBody(self.client), companion.game.names, spots, companion.client.name)
        try:
            self.narrate(await hands.make(line))
        except NotDone as failure:
            turn.outcome, turn.error = "failed", str(failure)
            self.narrate(str(failure))
        return turn
