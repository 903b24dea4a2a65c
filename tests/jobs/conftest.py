"""A character with a job in the bare room. It is called Robin, and can be stopped and started again."""

import asyncio
from contextlib import AsyncExitStack, suppress

import pytest

from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.jobs import report, worker
from npcbot.jobs.workplace import Workplace
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined
from npcbot.session.loading import game_at
from tests.in_world import Player
from tests.stage import eventually


class Keeper:
    def __init__(self, room, journal, new_mind, file):
        self.room, self.journal, self._new_mind, self._file = room, journal, new_mind, file
        self.turns, self._running = [], AsyncExitStack()

    async def start(self, job=None, rcon=True):
        """With a job, it begins in the middle of the room with empty pockets. Without, it is started again."""
        self.client = await self._running.enter_async_context(joined(self.room.address, "Robin"))
        if job:
            self._file.write_text(f"extends: robin\n{job}")
            for command in ("gamemode survival Robin", "clear Robin", "effect clear Robin"):
                await self.room.run(command)
            await self.room.move("Robin", 0, 0, 0)
        workplace = Workplace(self.journal, "room", self.room.rcon if rcon else None)
        group = CompanionGroup(self.journal, "room", on_turn=self.turns.append, workplace=workplace)
        self.companion = Companion(self.client, await self._new_mind(str(self._file)), game_at(), group)
        self._tasks = [asyncio.create_task(each) for each in (self.companion.run(), self.client.stay())]
        self._running.push_async_callback(self._end)
        self.job, self.books = self.companion.job, self.companion.job.books
        await self.job.catch_up()
        return self

    async def _end(self):
        for task in self._tasks:
            task.cancel()
        ends = await asyncio.gather(*self._tasks, return_exceptions=True)
        assert not [each for each in ends if isinstance(each, Exception)]

    async def stop(self):
        await self._running.aclose()

    def troubles(self):
        return [each["text"] for each in report.entries(self.journal, None, only_trouble=True)]


class Customer(Player):
    async def throws(self, **items):
        """To Robin, and returns once they have left the hand."""
        self.hears()
        self.heard.clear()
        body = MineflayerBody(self.client)
        robin = next(each for each in await body.creatures() if each.name == "Robin")
        before = (await body.status()).inventory
        self.throwing = asyncio.create_task(body.hand_over(robin, items))

        async def has_thrown():
            now = (await body.status()).inventory
            return all(now.get(item, 0) <= before[item] - count for item, count in items.items())

        await eventually(has_thrown)

    async def until_told(self, words):
        with suppress(TimeoutError):
            await eventually(lambda: words in self.hears(), 40)
        assert words in self.hears()


@pytest.fixture
async def keeper(room, journal, new_mind, tmp_path, monkeypatch):
    monkeypatch.setattr(worker, "WAITS_FOR_THE_REST_S", 5)
    started = Keeper(room, journal, new_mind, tmp_path / "keeper.yaml")
    yield started
    await started.stop()
    print(*(f"{each.at} {each.player} {each.data}" for each in journal.events("job")), sep="\n")  # shown on a failure
    await room.run("effect clear Robin")


@pytest.fixture
async def customer(enter, keeper, room, model):
    come = []

    async def join(name, x, z, **carried):
        come.append(Customer(await enter(name, x, z, npc=False), keeper, model))
        await room.give(name, **carried)
        await keeper.client.call("notice_player", name=name)
        return come[-1]

    yield join
    for each in come:
        if throwing := getattr(each, "throwing", None):
            throwing.cancel()
            await asyncio.gather(throwing, return_exceptions=True)
