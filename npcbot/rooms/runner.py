"""`play --room`: stages a room, brings the players in, and stages it again when they ask."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from npcbot.companion.companion import Companion
from npcbot.content import lookup
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import Heard
from npcbot.minecraft.rcon import Rcon
from npcbot.rooms.attempt import LOOK_EVERY_S, Attempt, AttemptContext
from npcbot.rooms.file_format import FOLDER, Room, load_room
from npcbot.rooms.player import RoomPlayer
from npcbot.scenes.move_line import HELP
from npcbot.scenes.staging import Stage
from npcbot.scenes.visitor import Visitor
from npcbot.session.loading import game_at
from npcbot.session.settings import Settings
from npcbot.session.terminal_player import TerminalConnection


def room_file(name: str) -> Path:
    path = lookup.find(name, FOLDER)
    if "tasks" in lookup.top_level_of(path):
        raise Problem(f"{path} is a study, not a room. Run it with `study run`.")
    return path


def refuse_without_rcon(settings: Settings) -> None:
    if settings.lan:
        raise Problem(
            "A room is staged over RCON, which a world that is opened to LAN does not have. "
            "Leave out --lan to play it in the embedded world, or use a dedicated server with RCON."
        )
    if settings.server and not settings.rcon:
        raise Problem(
            f"A room is staged over RCON, and none is set for {settings.server}. Set enable-rcon=true and "
            "rcon.password in its server.properties, and give the password under `rcon:` in npcbot.yaml."
        )


async def preflight(path: Path, rcon: Rcon, version: str, settings: Settings, confirm: Callable[[str], None]) -> None:
    """For an outside server. `confirm` raises Problem unless the user agrees."""
    game = game_at(version)
    stage = Stage(load_room(path, game, version), rcon, game, settings.stage_at)
    await stage.load()
    try:
        if not await stage.is_in_the_clear():
            low, high = stage.corners
            confirm(
                f"There are blocks between {low} and {high} on {settings.server}, and the room would overwrite them. "
                "`stage_at` in npcbot.yaml chooses another place."
            )
    except Problem:
        await stage.unload()
        raise


async def ask_before_emptying(rcon: Rcon, names: list[str], confirm: Callable[[str], None]) -> None:
    if laden := [name for name in names if await rcon.inventory_of(name)]:
        confirm(f"The room would empty the inventory of {' and '.join(laden)}.")


class RoomGame:
    def __init__(
        self, room: Room, companion: Companion, terminal: TerminalConnection | None, rcon: Rcon, settings: Settings
    ) -> None:
        self._room, self._rcon = room, rcon
        self._is_outside = bool(settings.server)
        self._context = AttemptContext(
            rcon, companion, self._tell, self._note, origin=settings.stage_at, is_outside=self._is_outside
        )
        self._visitors: dict[str, Visitor] = {}
        self._asking_in: set[str] = set()
        self._restart_asked = False
        self.attempt = Attempt(room, self._context)
        commands = {"/restart": self.restart, "/hint": self._hint}
        self.player = RoomPlayer(terminal, companion, rcon, lambda: self.attempt, commands) if terminal else None

    async def open(self) -> None:
        await self._remember(self._context.companion.client.name)
        if self.player:
            await self._remember(self.player.client.name)
            self._context.people.append(self.player.client.name)
        await self.restart()
        if self.player:
            notice(f"Here you move by {HELP}. There are also /hint and /restart.")
        if self._is_outside:
            await self._tell_to("@a", 'An escape room is open. Say "join room" to play: that empties your inventory.')

    async def restart(self) -> None:
        if self.attempt.clock.seconds:
            self.attempt.end("restarted")
        self.attempt = attempt = Attempt(self._room, self._context)
        if self.player:
            self.player.moves.stop()
        await attempt.stage_afresh()
        if self.player:
            # Until now the player stood where the last attempt ended, and saw what is there.
            self.player.moves.start_over()
            await self.player.spectator.stand_back()
        self._context.companion.mind.reset()
        await attempt.begin()

    async def watch(self) -> None:
        while True:
            await self._admit()
            if self._restart_asked:
                self._restart_asked = False
                await self.restart()
            await self.attempt.look()
            await asyncio.sleep(LOOK_EVERY_S)

    async def close(self) -> None:
        """On an outside server, puts everyone back as they were, and takes the room down."""
        if self._is_outside and (stage := self.attempt.stage):
            with suppress(Problem):
                for name, visitor in self._visitors.items():
                    await visitor.put_back(name, self._rcon)
                await stage.take_down()

    async def _hint(self) -> None:
        if not await self.attempt.hint(by="player") and self.player:
            self.player.narrate("There is no hint left.")

    async def _admit(self) -> None:
        """In our own world, everyone who joins."""
        context, group = self._context, self._context.companion.group
        for name in await self._rcon.online():
            if (
                name not in context.people
                and group.is_person(name)
                and (name in self._asking_in or not self._is_outside)
            ):
                await self._remember(name)
                context.people.append(name)
                await self.attempt.seat(name)
                await self._tell_to(name, f'{self.attempt.briefing}\nSay "restart room" to begin again.')

    async def _remember(self, name: str) -> None:
        self._visitors[name] = await Visitor.called(name, self._rcon)

    def takes(self, heard: Heard) -> bool:
        """Whether a line is for the room, and so not for the NPC."""
        words = heard.text.lower().strip(" .!")
        if words == "join room":
            self._asking_in.add(heard.speaker)
        elif words == "restart room" and heard.speaker in self._context.people:
            self._restart_asked = True
        else:
            return self.attempt.takes(heard)
        return True

    async def _tell(self, text: str) -> None:
        if self.player:
            self.player.narrate(text)
        for name in self._context.people:
            await self._tell_to(name, text)

    async def _tell_to(self, name: str, text: str) -> None:
        await self._rcon.tell(name, text)

    def _note(self, event: str, data: Mapping[str, Any]) -> None:
        self._context.companion.group.journal.log("room", {"room": self._room.title, "event": event, **data})
