"""Gives each call its turn with the NPC."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext

from game_api.abilities.move import stop
from game_api.ability import Ability
from npcbot.companion.tool_call import ToolCall
from npcbot.companion.turn import Turn
from npcbot.mcp_server.game import Game
from npcbot.mcp_server.speaker import speaker_among
from npcbot.session.settings import Settings


class Calls:
    """A player's new order replaces their last. A program that sends two at once wants both, so its calls queue."""

    def __init__(self, game: Game, settings: Settings) -> None:
        self._game, self._settings = game, settings
        self._acting, self._telling = asyncio.Lock(), asyncio.Lock()

    async def make(self, ability: Ability, code: str, on_said: Callable[[str], None]) -> Turn:
        """Raises Problem or Obstacle if there is no world to make it in."""
        # The turn dates from now, so that a later `stop` ends it even while it waits.
        turn = Turn(code)
        async with self._queue_for(ability):
            companion = await self._game.ready()
            roster = await companion.client.roster()
            turn.speaker = speaker_among(roster, companion.group, self._settings)
            await companion.take_call(turn, ToolCall(code, self._settings.player_name, on_said), roster)
        return turn

    def _queue_for(self, ability: Ability) -> AbstractAsyncContextManager[None]:
        """Standing orders hold nothing up, and have a limit of their own."""
        if ability.function is stop or ability.stands:
            return nullcontext()
        return self._acting if ability.acts else self._telling
