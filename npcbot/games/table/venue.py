"""A table in Minecraft: the host hears chat and passes events on, and a staged world gets seats, bodies and night."""

import asyncio
import math
import time
from contextlib import AsyncExitStack, suppress

from game_api.body import Obstacle
from npcbot.games.table.events import TableEvent
from npcbot.games.table.lobby import Lobby
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft.client import Client, Disconnected, Heard, joined
from npcbot.scenes.scene import Spot
from npcbot.scenes.staging import Stage

LOOK_EVERY_S = 0.5
REJOIN_EVERY_S = 15
LAST_WORDS_S = 10
TIMES = ("day", "noon", "night", "midnight")


class Venue:
    def __init__(self, lobby: Lobby, host: Client, stage: Stage | None, stack: AsyncExitStack) -> None:
        """Without a stage nothing is built and nobody is moved, and the host speaks as a player does."""
        self.lobby, self.host, self.stage, self._stack = lobby, host, stage, stack
        self.online: dict[str, str] = {}
        """The people in the world: each one's login by their name on the roster."""
        self.bodies: dict[str, Client] = {}
        """By login."""
        self._outbox: asyncio.Queue[TableEvent | tuple[str, str]] = asyncio.Queue()
        self._looking = asyncio.Lock()
        self._match_at = math.inf
        host.after_rejoining(self._take_stock)
        host.subscribe("player_left", lambda left: self._on_leaving(left["name"]))
        lobby.record.listeners.append(self._outbox.put_nowait)

    async def run(self) -> None:
        await first_of(self._listen(self.host), self._deliver_each(), self._watch())

    async def flush(self) -> None:
        await self._outbox.join()

    async def see_people_out(self) -> None:
        """Gives them time to read how it ended."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_WORDS_S):
                while self.stage and self.online:
                    await asyncio.sleep(LOOK_EVERY_S)

    async def open(self) -> None:
        if self.stage:
            await self.stage.station(self.host.name, self.stage.scene.spawns["onlookers"])
            await self.stage.rcon.run(f"gamemode spectator {self.host.name}")
        await self.look()

    async def take_places(self) -> None:
        """Once the seats are dealt, and again when a game is resumed."""
        await self.match_bodies()
        times = [event.details["time"] for event in self.lobby.record.events if "time" in event.details]
        await self._set_time(times[-1] if times else "day")
        for login in (*self.online.values(), *self.bodies):
            await self.place(login)

    @property
    def wanted_bodies(self) -> set[str]:
        return set(self.lobby.stand_ins.values()) if self.stage else set()

    async def match_bodies(self) -> None:
        for login in self.bodies.keys() - self.wanted_bodies:
            with suppress(Obstacle, Problem):
                await self.bodies[login].call("leave")
        for login in sorted(self.wanted_bodies):
            await self.embody(login)

    async def embody(self, login: str) -> None:
        """A seat can do without a body, if its name is in use or the server refuses it."""
        async with self._looking:
            if login not in self.bodies and login.lower() not in map(str.lower, self.online):
                with suppress(Disconnected):
                    joining = joined(self.host.address, login, npc=False)
                    self.bodies[login] = await self._stack.enter_async_context(joining)
                    await self.place(login)

    def seat_of(self, login: str) -> str | None:
        if login in self.bodies:
            return next((seat for seat, own in self.lobby.stand_ins.items() if own == login), None)
        return self.lobby.seat_of(self.lobby.person(login, "world"))

    def login_of(self, seat: str) -> str | None:
        """If the seat's person is in the world now."""
        who = self.lobby.seating.get(seat)
        return self.online.get(who.name) if who and who.door == "world" else None

    async def place(self, login: str) -> None:
        if not self.stage:
            return
        spawns, table = self.stage.scene.spawns, self.lobby.table
        spot, seat = spawns["onlookers"], self.seat_of(login)
        # Where a numbered seat sat, or when it stepped out, would show whose it is.
        if seat and table and not self.lobby.game.numbered:
            ring = [at for name, at in spawns.items() if name.startswith("seat" if seat in table.playing else "out")]
            spot = ring[table.seats.index(seat) * len(ring) // len(table.seats)] if ring else spot
        await self.stage.rcon.run(f"gamemode adventure {login}")
        await self.stage.station(login, spot, _facing(spot, self.stage.scene.size))

    def tell(self, login: str, lines: list[str]) -> None:
        for line in lines:
            self._outbox.put_nowait((login, line))

    async def look(self) -> None:
        async with self._looking:
            lobby, roster = self.lobby, await self.host.roster()
            logins = [name for name, is_bot in roster.items() if not is_bot and name not in self.bodies]
            now = {lobby.roster.name_of(login): login for login in logins}
            for name in self.online.keys() - now.keys():
                self._on_leaving(name)
            for name in now.keys() - self.online.keys():
                self.online[name] = now[name]
                await self.on_arrival(now[name])

    async def _take_stock(self) -> None:
        """Anyone may have left, or taken another's name, while the host was away. So all are let in anew."""
        for login in [*self.online.values(), *(name for name, body in self.bodies.items() if not body.is_connected)]:
            self._on_leaving(login)

    def _on_leaving(self, login: str) -> None:
        person = self.lobby.person(login, "world")
        if self.bodies.pop(login, None):
            self._match_at = time.monotonic()
        self.online.pop(person.name, None)
        self.lobby.leave(person)

    async def on_arrival(self, login: str) -> None:
        await self.place(login)
        self.tell(login, self.lobby.arrive(self.lobby.person(login, "world")))

    async def deliver(self, event: TableEvent) -> None:
        body = self.bodies.get(self.lobby.stand_ins.get(event.seat or "", ""))
        if event.visible_to is not None:
            unaware = (seat for seat in event.visible_to if seat != event.seat or not event.details.get("aloud"))
            for login in filter(None, map(self.login_of, unaware)):
                await self._say(login, event.line, "yellow" if event.kind == "ask" else "light_purple")
        elif event.kind == "speech" and body:
            try:
                await body.say(event.text)
            except (Obstacle, Problem):
                await self._say(None, event.line, "white")
        elif not event.details.get("aloud"):
            await self._say(None, event.line, "white" if event.kind == "speech" else "gold")
        await self._set_time(event.details.get("time", ""))
        theirs = body.name if body else self.login_of(event.seat or "")
        if event.kind == "out" and theirs and not self.lobby.game.numbered:
            await self.place(theirs)

    async def _say(self, login: str | None, text: str, colour: str) -> None:
        if self.stage:
            await self.stage.rcon.tell(login or "@a", text, colour)
        else:
            with suppress(Obstacle):  # they are told what they missed when the host is back
                await self.host.say(text, login)

    async def _set_time(self, hour: str) -> None:
        if self.stage and hour in TIMES:
            await self.stage.rcon.run(f"time set {hour}")

    async def _deliver_each(self) -> None:
        while True:
            item = await self._outbox.get()
            await (self.deliver(item) if isinstance(item, TableEvent) else self._say(*item, "yellow"))
            self._outbox.task_done()

    async def _listen(self, client: Client) -> None:
        while True:
            heard = await client.heard.get()
            await self.look()
            person = self.lobby.person(heard.speaker, "world")
            if person.name in self.online:
                self.tell(heard.speaker, self.lobby.hear(person, heard.text, aloud=not heard.whisper))

    async def _watch(self) -> None:
        while True:
            await self.look()
            if time.monotonic() >= self._match_at:
                await self.match_bodies()
                self._match_at = time.monotonic() + REJOIN_EVERY_S if self.wanted_bodies - {*self.bodies} else math.inf
            for body in self.bodies.values():
                while not body.heard.empty():
                    self.on_heard_by(body, body.heard.get_nowait())
            await asyncio.sleep(LOOK_EVERY_S)

    def on_heard_by(self, body: Client, heard: Heard) -> None:
        """The host hears open chat, and a body's own ears matter to no game of turns."""


def _facing(spot: Spot, size: Spot) -> float:
    """The yaw towards the scene's middle."""
    return math.degrees(math.atan2(spot[0] - size[0] // 2, size[2] // 2 - spot[2]))
