"""The terminal's player in a mystery, who walks up to whoever they call by name."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from game_api.body import Obstacle, Thing
from npcbot.games.mystery.director import Exchange, MysteryDirector
from npcbot.games.mystery.hearing import called_in
from npcbot.minecraft import chat_text
from npcbot.minecraft.client import NARRATOR, Client, Heard
from npcbot.scenes.moves import NotDone
from npcbot.session.player_moves import PlayerMoves, is_seen_on_the_map
from npcbot.session.spectator import Spectator
from npcbot.session.terminal_player import DELIVERY_S

WALK_S = 30
NOT_HEARD = "Nobody heard that. A connection may have been lost just then. Please say it again."


class Detective:
    def __init__(self, client: Client, director: MysteryDirector, show: Callable[[Heard], None]) -> None:
        self.client, self.director, self._show = client, director, show
        self._turn = asyncio.Lock()
        stage, story = director.stage, director.case.story
        self.moves = PlayerMoves(client, stage.game, lambda: stage.positions(story.place.spots), logins=story.logins)
        self.spectator = Spectator(director.stage.rcon, client.name)
        self._partner: str | None = None
        self._reported = len(director.case.found)

    async def listen(self) -> None:
        """To other detectives."""
        while True:
            self._show(await self.client.heard.get())

    async def take_turn(self, line: str) -> Exchange:
        """`discovered` is all that has been found since the last turn."""
        async with self._turn:  # the terminal and the console are the same player
            return await self._take_turn(line)

    async def move(self, line: str, from_a_page: bool = False) -> str:
        """Returns what it finds. Raises NotDone."""
        await self.spectator.join_in()
        self._partner = None
        found = await self.moves.make(line, from_a_page)
        for each in [] if from_a_page and is_seen_on_the_map(line) else found.splitlines():
            self._show(Heard(NARRATOR, each))
        return found

    async def _take_turn(self, line: str) -> Exchange:
        await self.spectator.join_in()
        text, exchange = chat_text.clean(line), Exchange(line, self.client.name)
        if text.startswith("/"):
            self._partner = None
            await self._typed_move(text, exchange)
        elif fault := chat_text.too_long(text):
            exchange.error = fault
            self._show(Heard(NARRATOR, fault))
        elif text:
            # The one last spoken to may have led the way somewhere.
            self._partner = called_in(self.director.case.story, text)[0] or self._partner
            if self._partner:
                await self._walk_up_to(self._partner)
            exchange = await self._ask(text)
        await self.director.look()
        found = self.director.case.found
        exchange.said, exchange.discovered, self._reported = line, found[self._reported :], len(found)
        return exchange

    async def _ask(self, text: str) -> Exchange:
        """A line is lost if the speaker or the listeners are thrown out of the world just then."""
        expected = self.director.expect_a_line(self.client.name)
        with suppress(Obstacle):  # it may have gone out all the same
            await self.client.say(text)
        try:
            await asyncio.wait_for(expected.arrived.wait(), DELIVERY_S)
        except TimeoutError:
            self._show(Heard(NARRATOR, NOT_HEARD))
            return Exchange(text, self.client.name, error=NOT_HEARD)
        return await expected.answered.get()

    async def _walk_up_to(self, name: str) -> None:
        """If there is no way, the name is still heard from here."""
        actor = self.director.actors[name]
        await actor.stand_still()
        self.moves.stop()
        seen = next((each for each in await self.moves.body.creatures() if each.name == actor.client.name), None)
        with suppress(Obstacle, TimeoutError):
            async with asyncio.timeout(WALK_S):
                await self.moves.body.walk_to(seen or Thing(name, await actor.where()))

    async def _typed_move(self, line: str, exchange: Exchange) -> None:
        word = line.lower().removeprefix("/")
        if word in ("notebook", "hint", "help") or word.startswith("accuse"):
            vars(exchange).update(vars(await self._ask(line[1:])))
            if word != "help":
                return
        try:
            exchange.chat += (await self.move(line)).splitlines()
        except NotDone as failure:
            exchange.error = str(failure)
            self._show(Heard(NARRATOR, exchange.error))
