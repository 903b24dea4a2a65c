"""The world and the NPC in it. They start while the client is already being answered."""

import asyncio

from npcbot.companion.companion import Companion
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem, in_words
from npcbot.play.runner import PlayTerminal, play
from npcbot.session.settings import Settings


class Game:
    def __init__(self, settings: Settings) -> None:
        # As for the terminal's player, `orders_from` does not shut the user out.
        orders_from = None if settings.orders_from is None else [*settings.orders_from, settings.player_name]
        self._settings = settings.model_copy(update={"companions": [], "orders_from": orders_from, "shortcuts": True})
        self.companion: Companion | None = None
        """None until it has joined, and whenever the world is gone."""
        self._trouble = ""
        self._has_settled, self._is_wanted = asyncio.Event(), asyncio.Event()

    async def run(self) -> None:
        """Until it is cancelled. After a failure it starts again for the next call, since the cause may be gone."""
        terminal = PlayTerminal(lambda _: None, lambda _: asyncio.sleep(0), interactive=False, program=self._offer)
        while True:
            try:
                await play(self._settings, terminal)
            except (Problem, OSError) as error:
                self._trouble = in_words(error)
                notice(self._trouble)
            self._is_wanted.clear()
            self._has_settled.set()
            self._has_settled = asyncio.Event()
            await self._is_wanted.wait()

    async def ready(self) -> Companion:
        """Raises Problem if the start fails."""
        if not self.companion:
            self._is_wanted.set()
            await self._has_settled.wait()
        if not self.companion:
            raise Problem(f"The NPC could not be started. {self._trouble}".strip())
        return self.companion

    async def _offer(self, companion: Companion) -> None:
        self.companion, self._trouble = companion, ""
        self._has_settled.set()
        self._has_settled = asyncio.Event()
        try:
            await asyncio.Event().wait()
        finally:
            self.companion = None
