"""Until someone types, the terminal's player only looks on. Else it would pick up what is thrown to a real player."""

from npcbot.minecraft.rcon import Rcon


class Spectator:
    def __init__(self, rcon: Rcon, name: str) -> None:
        self._rcon, self._name = rcon, name
        self._has_typed = self._stands_back = False

    async def stand_back(self) -> None:
        if not self._has_typed:
            self._stands_back = True
            await self._rcon.run(f"gamemode spectator {self._name}")

    async def join_in(self) -> None:
        was_back, self._stands_back, self._has_typed = self._stands_back, False, True
        if was_back:
            await self._rcon.run(f"gamemode adventure {self._name}")
