"""Keeping a post: standing at it, following the routine, greeting whoever comes, and going back."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress

from game_api.abilities.move import EYES
from game_api.body import Obstacle, Position, Status, Thing
from game_api.npc import Npc
from npcbot.jobs.books import Books
from npcbot.jobs.file_format import JobDescription, Shift
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes.scene import Spot

AT_ITS_PLACE = 0.9
STAYS_WITH_A_CUSTOMER_S, TRIES_AGAIN_S = 12, 20
# From further away it is teleported, if there is RCON.
LONGEST_WALK = 48
GREETS_AGAIN_S = 180
# The embedded world forgets a spawn point when its player leaves.
SETS_ITS_SPAWN_EVERY_S = 30


def _middle(spot: Spot) -> Position:
    return Position(*spot).offset(0.5, 0, 0.5)


class PostKeeping:
    def __init__(
        self,
        npc: Callable[[], Npc],
        job: Callable[[], JobDescription],
        books: Books,
        rcon: Rcon | None,
        greet: Callable[[str], None],
    ) -> None:
        self._npc, self._job, self._books, self._rcon, self._greet = npc, job, books, rcon, greet
        self.status: Status | None = None
        """As it last looked."""
        self.walk: asyncio.Task[None] | None = None
        self._shift: Shift | None = None
        self._engaged_at = self._failed_at = self._spawn_set_at = -math.inf
        self._is_stranded = False
        self._seen_near: dict[str, float] = {}

    @property
    def shift(self) -> Shift | None:
        return self._job().post.shift_at(self.status.time) if self.status else None

    def put_at(self, spot: Spot, by: str | None) -> None:
        self._books.enter("was posted", by, post=spot, instead_of=self._written_place())
        self._engaged_at = self._failed_at = -math.inf

    def stand_still(self) -> None:
        """For a customer."""
        self._engaged_at = time.monotonic()
        if self.walk and self.status and self._is_within_range(self.status):
            self.walk.cancel()

    def leave_the_body(self) -> None:
        self._engaged_at = time.monotonic()
        if self.walk:
            self.walk.cancel()

    async def take_its_place(self) -> None:
        self.status = status = await self._npc().body.status()
        self._shift = self.shift
        if status.position.distance_to(place := self._place(status)) > self._job().post.range:
            await self._teleport(place)

    async def look_round(self, is_busy: bool) -> None:
        npc = self._npc()
        self.status = status = await npc.body.status()
        if (shift := self.shift) != self._shift:
            self._shift = shift
            people = (each for each in await npc.body.creatures() if each.player)
            if (
                shift
                and shift.says
                and any(each.position.distance_to(status.position) < LONGEST_WALK for each in people)
            ):
                npc.voice(shift.says)
        place, now = self._place(status), time.monotonic()
        if self._rcon and now - self._spawn_set_at > SETS_ITS_SPAWN_EVERY_S and self._is_within_range(status):
            self._spawn_set_at = now
            await self._rcon.run(f"spawnpoint {npc.speaker} {place.block()}")
        if npc.activity.every_order or status.sleeping or is_busy:
            self._engaged_at = self._engaged_at if self.walk and not self.walk.done() else now
        elif status.position.distance_to(place) > AT_ITS_PLACE and now - self._failed_at > TRIES_AGAIN_S:
            has_company = self._is_within_range(status) and now - self._engaged_at < STAYS_WITH_A_CUSTOMER_S
            if not has_company:
                self.walk = asyncio.create_task(self._go_back(npc, status, place))
        await self._greet_newcomers(npc, status)

    def _written_place(self) -> Spot | None:
        job = self._job()
        return job.spot(job.post.at) if job.post.at else None

    def _place(self, status: Status) -> Position:
        """Where it was put holds until the seed is given another place. With neither, it is where it first stood."""
        written, put = self._written_place(), self._books.post
        if (shift := self.shift) and shift.at:
            return _middle(self._job().spot(shift.at))
        if put and put[1] == written:
            return _middle(put[0])
        if written:
            return _middle(written)
        x, y, z = map(math.floor, status.position.offset(0, 0.1, 0))
        self.put_at((x, y, z), None)
        return _middle((x, y, z))

    def _is_within_range(self, status: Status) -> bool:
        is_near = status.position.distance_to(self._place(status)) <= self._job().post.range
        return is_near and status.dimension.endswith("overworld")

    async def _go_back(self, npc: Npc, status: Status, place: Position) -> None:
        is_elsewhere = not status.dimension.endswith("overworld")
        with suppress(Problem):  # whoever watches the connection reports its loss
            async with npc.activity.turn(npc.speaker, npc.words("doing_post"), standing=True):
                is_far = is_elsewhere or status.position.distance_to(place) > LONGEST_WALK
                is_back = is_far and await self._teleport(place)
                with suppress(Obstacle):
                    if not is_back and not is_elsewhere:
                        await npc.body.walk_near(place, 0.3)
                        is_back = (await npc.body.status()).position.distance_to(place) <= AT_ITS_PLACE
                if not is_back and not await self._teleport(place):
                    self._failed_at = time.monotonic()
                    if not self._is_stranded and status.position.distance_to(place) > 2:
                        notice(
                            f"{npc.speaker} can't get to its post at {place}. Check that there is room to stand there."
                        )
                    self._is_stranded = True

    async def _teleport(self, place: Position) -> bool:
        """Not into a block. Where nothing is loaded, that can't be told."""
        if not self._rcon or await self._rcon.run(f"execute if block {place.offset(0, 1, 0)} air") == "Test failed":
            return False
        await self._rcon.run(f"tp {self._npc().speaker} {place.x} {place.y} {place.z}")
        await asyncio.sleep(0.3)
        return True

    async def _greet_newcomers(self, npc: Npc, status: Status) -> None:
        now, reach = time.monotonic(), self._job().post.range
        self._seen_near = {name: at for name, at in self._seen_near.items() if now - at < GREETS_AGAIN_S}
        near = [
            it for it in await npc.body.creatures() if it.player and it.position.distance_to(status.position) <= reach
        ]
        for each in near:
            if each.name not in self._seen_near and not npc.activity.every_order:
                self._greet(each.name)
                await self._face(npc, each)
            self._seen_near[each.name] = now

    def has_met(self, player: str) -> None:
        """Someone who has spoken first needs no greeting."""
        self._seen_near[player] = time.monotonic()

    async def _face(self, npc: Npc, player: Thing) -> None:
        await npc.body.look_at(player.position.offset(0, EYES, 0))
