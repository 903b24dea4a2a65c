"""What an intrigue adds to a table's world: scripts as books, the board, and an AI that behaves as a player does."""

import asyncio
import random
import textwrap
from collections.abc import Iterator
from contextlib import AsyncExitStack, suppress

from game_api.abilities.move import EYES
from game_api.body import Obstacle
from npcbot.games.intrigue.board import show_posts
from npcbot.games.intrigue.lobby import IntrigueLobby
from npcbot.games.table.events import TableEvent
from npcbot.games.table.venue import Venue
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import Client, Heard
from npcbot.minecraft.rcon import LONGEST_COMMAND
from npcbot.minecraft.syntax import Syntax
from npcbot.scenes.scene import Place
from npcbot.scenes.staging import Stage

PAGE_LETTERS = 200
FIDGETS_EVERY_S = (6, 25)


def books_of(script: str, title: str, syntax: Syntax) -> Iterator[str]:
    """As many as it takes for each to be given by one command."""
    pages: list[str] = []
    for page in textwrap.wrap(script, PAGE_LETTERS):
        if pages and len(syntax.book(title, "Host", [*pages, page]).encode()) > LONGEST_COMMAND - 30:
            yield syntax.book(title, "Host", pages)
            pages = []
        pages.append(page)
    yield syntax.book(title, "Host", pages)


class IntrigueVenue(Venue):
    lobby: IntrigueLobby

    def __init__(self, lobby: IntrigueLobby, host: Client, stage: Stage | None, stack: AsyncExitStack) -> None:
        super().__init__(lobby, host, stage, stack)
        self._login = lobby.story.file.ai.login

    async def run(self) -> None:
        await first_of(super().run(), self._fidget())

    @property
    def wanted_bodies(self) -> set[str]:
        return super().wanted_bodies | {self._login}

    async def open(self) -> None:
        await super().open()
        await self.embody(self._login)
        if self._login not in self.bodies:
            raise Problem(
                f"The AI could not join as {self._login}. Let that name in, or give the story another `login`."
            )
        await self._show_the_board()

    async def on_arrival(self, login: str) -> None:
        await super().on_arrival(login)
        if seat := self.seat_of(login):
            await self._hand_over_script(seat)

    async def deliver(self, event: TableEvent) -> None:
        await super().deliver(event)
        if event.kind == "post":
            await self._show_the_board()
        elif event.kind == "role" and event.seat:
            await self._hand_over_script(event.seat)
        elif event.kind == "cast" and self.lobby.table:
            await self.match_bodies()

    def on_heard_by(self, body: Client, heard: Heard) -> None:
        """A player may whisper to a bot as to anyone. An echo from the host would show that it is one."""
        speaker, listener = self.seat_of(heard.speaker), self.seat_of(body.name)
        if heard.whisper and self.lobby.table and speaker and listener and heard.speaker not in self.bodies:
            self.lobby.table.say(speaker, heard.text, listener, aloud=True)

    async def _hand_over_script(self, seat: str) -> None:
        if self.stage and (login := self.login_of(seat)):
            await self.stage.rcon.run(f"clear {login} written_book")
            for book in books_of(self.lobby.rules.script_for(seat), seat, await self.stage.rcon.syntax()):
                await self.stage.rcon.run(f"give {login} {book}")

    async def _show_the_board(self) -> None:
        if self.stage and isinstance(self.stage.scene, Place):
            posts = [event.details["post"] for event in self.lobby.record.events if event.kind == "post"]
            await show_posts(self.stage, self.stage.scene, posts)

    async def _fidget(self) -> None:
        """It looks at people, and now and then wanders over to one."""
        while True:
            await asyncio.sleep(random.uniform(*FIDGETS_EVERY_S))
            if not self.stage or self._login not in self.bodies:
                continue
            body = MineflayerBody(self.bodies[self._login])
            with suppress(Obstacle, Problem, TimeoutError):
                await body.confine([])
                if people := [each for each in await body.creatures() if each.name in self.online.values()]:
                    where = random.choice(people).position
                    if random.random() < 0.3:
                        await asyncio.wait_for(body.walk_near(where, 3), FIDGETS_EVERY_S[0])
                    await body.look_at(where.offset(0, EYES, 0))
