"""One person's moves, from the terminal and the console alike. A new move takes the place of one that is under way."""

import asyncio
from collections.abc import Callable, Mapping

from game_api.body import Position
from game_api.knowledge.game import GameKnowledge
from npcbot.minecraft.body import MineflayerBody, Surroundings
from npcbot.minecraft.client import Client
from npcbot.scenes.move_line import read_move
from npcbot.scenes.moves import Noticed, TypedMoves

_SEEN_ON_THE_MAP = ("go", "stand", "point")


def is_seen_on_the_map(line: str) -> bool:
    """A page's chat need not tell of these."""
    return bool((move := read_move(line)) and move.verb in _SEEN_ON_THE_MAP)


class PlayerMoves:
    def __init__(
        self,
        client: Client,
        game: GameKnowledge,
        spots: Callable[[], Mapping[str, Position]],
        npc: Callable[[], str] = str,
        logins: Mapping[str, str] | None = None,
        *,
        spots_are_secret: bool = False,
    ) -> None:
        """With `spots_are_secret`, a page knows a spot only once the player has seen it."""
        self.client, self.game, self._npc, self.logins = client, game, npc, logins or {}
        self.body = MineflayerBody(client)
        self.noticed = Noticed()
        self._spots, self._spots_are_secret = spots, spots_are_secret
        self._seen: set[str] = set()
        self._under_way: asyncio.Task[str] | None = None

    @property
    def npc(self) -> str:
        """Who is given things if nobody is named. With none, it is the nearest."""
        return self._npc()

    @property
    def known_spots(self) -> dict[str, Position]:
        return {name: at for name, at in self._spots().items() if name in self._seen or not self._spots_are_secret}

    async def surroundings(self) -> Surroundings:
        around = await self.body.surroundings(self._spots() if self._spots_are_secret else {})
        self._seen.update(around.spots)
        return around

    async def make(self, line: str, from_a_page: bool = False) -> str:
        """Returns what the player finds, or nothing if the move was cut short. Raises NotDone."""
        spots = self.known_spots if from_a_page else self._spots()
        moves = TypedMoves(self.body, self.game.names, spots, self.npc, self.logins, self.noticed)
        self.stop()
        self._under_way = making = asyncio.create_task(moves.make(line))
        try:
            await asyncio.wait([making])
        finally:
            making.cancel()
        return "" if making.cancelled() else making.result()

    def stop(self) -> None:
        if self._under_way:
            self._under_way.cancel()

    def start_over(self) -> None:
        """For a scene that is staged anew."""
        self.stop()
        self.noticed, self._seen = Noticed(), set()
