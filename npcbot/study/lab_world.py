"""`study run --server`: the lab's own server, from the first check to putting it back."""

import asyncio
import hashlib
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from game_api.body import Position
from npcbot.machine import folders
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import version_at
from npcbot.rooms.file_format import Room, load_room
from npcbot.scenes.staging import Stage
from npcbot.session.loading import game_at
from npcbot.session.settings import Settings
from npcbot.study import lab_warning
from npcbot.study.enrolment import alone_with
from npcbot.study.lab_changes import FOLDER, LabChanges, box_of
from npcbot.study.lab_start import safe_start_near
from npcbot.study.protocol import StudyProtocol

PUTTING_BACK_S = 30


class LabWorld:
    def __init__(
        self, address: Address, version: str, console: rcon.Rcon, name: str, protocol: StudyProtocol, settings: Settings
    ) -> None:
        self.address, self.version, self.rcon, self.settings, self._name = address, version, console, settings, name
        self.changes = LabChanges(console, folders.world(f"{FOLDER}/{name}.json"))
        self.start: Position | None = None
        """Where the tasks that have no room begin."""
        game = game_at(version)
        for path in protocol.rooms:
            load_room(path, game, version)  # an older game may lack one of its blocks
        rooms = [each for each in protocol.challenges.values() if isinstance(each, Room)]
        self._stages = [Stage(room, console, game, settings.stage_at) for room in rooms]
        self._needs_a_start = len(rooms) < len(protocol.challenges)

    def identity(self, salt: str) -> str:
        """Tells this world from others, without naming its host."""
        return f"sha256:{hashlib.sha256(f'{salt} {self._name}'.encode()).hexdigest()}"

    async def ask(self, names: Sequence[str], start: Position | None, confirm: Callable[[str], None]) -> None:
        """Changes nothing. `confirm` raises Problem unless the facilitator agrees."""
        if start and self._needs_a_start:
            self.start = await safe_start_near(self.rcon, start)
        where = f"at {self.start}" if self.start else "on safe ground where the NPC joins (--start chooses the place)"
        boxes = {box_of(stage): await self._is_taken(stage) for stage in self._stages}
        others = [name for name in await self.rcon.online() if name not in names]
        changed = lab_warning.changes(names, boxes, where if self._needs_a_start else None)
        notice(lab_warning.warning(f"{self.address} (Minecraft {self.version})", changed, others))
        confirm("The study would make these changes.")

    async def find_a_start(self, npc: str) -> None:
        """Unless there is one. After a kill the NPC may be in a room, so where it came from counts."""
        if self._needs_a_start and not self.start:
            was = self.changes.before.visitors.get(npc)
            position = was.position if was else await self.rcon.position_of(npc)
            self.start = await safe_start_near(self.rcon, Position(*position).block())
            notice(f"Tasks without a room begin at {self.start}.")

    async def send_back(self, name: str) -> None:
        async with self._while_it_answers():
            await self.changes.put_back(name)

    async def close(self, participant: str) -> None:
        async with self._while_it_answers():
            await self.changes.put_back(participant)
            away = " and ".join(self.changes.before.visitors)
            # Without the room they would come back in mid-air.
            await self.changes.put_the_world_back([] if away else self._stages)
            if away:
                notice(
                    f"{away} left the server before being put back, so any room is left standing. The next sitting "
                    f"with them puts that right. To do it yourself, see {self.changes.file}, and then delete it."
                )

    async def _is_taken(self, stage: Stage) -> bool:
        if box_of(stage) in self.changes.before.rooms:
            return False
        await stage.load()
        try:
            return not await stage.is_in_the_clear()
        finally:
            await stage.unload()

    @asynccontextmanager
    async def _while_it_answers(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(PUTTING_BACK_S):
                yield
        except (Problem, TimeoutError) as trouble:
            notice(
                f"Not everything on {self.address} was put back. {str(trouble) or 'It did not answer in time.'} "
                "The next sitting or dry run there finishes that."
            )


@asynccontextmanager
async def lab_world(server: str, protocol: StudyProtocol, settings: Settings) -> AsyncIterator[LabWorld]:
    address = Address.parse(server)
    if not settings.rcon:
        raise Problem(
            f"A study is staged and judged over RCON, and none is set for {server}. Set enable-rcon=true and "
            "rcon.password in its server.properties, and give the password under `rcon:` in npcbot.yaml."
        )
    version = await version_at(address)
    async with rcon.connected(Address(address.host, settings.rcon.port), settings.rcon.password) as console:
        seed = re.findall(r"Seed: \[(-?\d+)", re.sub("§.", "", await console.run("seed")))
        name = hashlib.sha256(f"{str(address).lower()} {seed}".encode()).hexdigest()[:16]
        with alone_with(f"{FOLDER}/{name}", f"The server {address}"):
            yield LabWorld(address, version, console, name, protocol, settings)
