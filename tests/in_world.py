"""The NPC and a second real client in the bare room, on the embedded server or on an outside one."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import joined
from npcbot.scenes.blueprints import all_shapes
from npcbot.session.loading import game_at
from tests.stage import Room, assert_well_formed, eventually, outside_server, strict_world

# What was just staged reaches clients on the next tick.
NEXT_TICK_S = 0.15


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """So that `-m in_world` picks the tests that can run against an outside server."""
    for item in items:
        if "server" in item.fixturenames:
            item.add_marker("in_world")


class Player:
    def __init__(self, client, npc, model):
        self.client, self.name, self._model = client, client.name, model
        self.turns = npc.turns
        self.heard = []

    def hears(self):
        while not self.client.heard.empty():
            self.heard.append(self.client.heard.get_nowait())
        return " ".join(each.text for each in self.heard if each.speaker == "Robin")

    async def says(self, line, whisper=False, seconds=120):
        """Waits for the turn to end, and returns what the NPC said meanwhile. `self.turn` is then that turn."""
        await asyncio.sleep(NEXT_TICK_S)
        self.hears()
        self.heard.clear()
        before = len(self.turns)
        sent = await self.client.say(line, "Robin" if whisper else None)
        self.turn = await eventually(
            lambda: next((t for t in self.turns[before:] if (t.speaker, t.said) == (self.name, sent[0])), None), seconds
        )
        await eventually(lambda: all(line in self.hears() for line in self.turn.chat))
        return self.hears()

    async def orders(self, code, seconds=120):
        """Has the model answer with this code."""
        self._model.answers(code)
        return await self.says("Robin, do it", seconds=seconds)

    async def begins(self, code):
        """Like `orders`, but returns once the NPC has first spoken."""
        self._model.answers(code)
        await asyncio.sleep(NEXT_TICK_S)
        await self.client.say("Robin, get started")
        await eventually(self.hears)


@pytest.fixture(scope="session")
async def server():
    async with AsyncExitStack() as stack:
        if outside := outside_server():
            address = Address.parse(outside[0])
            console = rcon.connected(Address(address.host, int(outside[1])), outside[2])
        else:
            world = await stack.enter_async_context(strict_world())
            address, console = world.address, rcon.connected(world.rcon_address, world.rcon_password)
        yield Room(address, await stack.enter_async_context(console))


@pytest.fixture
async def room(server):
    await server.reset()
    yield server
    assert_well_formed(folders.log_file("malformed-packets"))


@pytest.fixture
async def enter(room):
    """Joins a client and stands it in the room, healthy and empty-handed."""
    async with AsyncExitStack() as stack:

        async def join(name, x, z, **options):
            client = await stack.enter_async_context(joined(room.address, name, **options))
            for command in ("gamemode survival {}", "clear {}", "effect clear {}", "effect give {} instant_health 1 5"):
                await room.run(command.format(name))
            await room.run(f"effect give {name} saturation 1 30")
            await room.move(name, x, 0, z)
            return client

        yield join


@pytest.fixture
def journal(tmp_path):
    with store.opened(tmp_path / "journal.sqlite") as opened:
        yield opened


@pytest.fixture
def joining():
    """A test may override this with options for the NPC's client."""
    return {}


@pytest.fixture
def group_options():
    """A test may override this with options for the NPC's CompanionGroup."""
    return {}


@pytest.fixture
def before_turn():
    """A test may override this with the Companion's hook."""


@pytest.fixture
async def mind(new_mind):
    return await new_mind()


@pytest.fixture
async def npc(enter, mind, journal, joining, group_options, before_turn):
    client, turns = await enter("Robin", 0, 0, **joining), []
    group = CompanionGroup(journal, shapes=all_shapes(game_at()), on_turn=turns.append, **group_options)
    companion = Companion(client, mind, game_at(client.version), group, before_turn)
    companion.turns = turns
    listening = asyncio.create_task(companion.run())
    yield companion
    listening.cancel()
    await asyncio.wait([listening])


@pytest.fixture
async def newcomer(enter, npc, model):
    async def join(name, x, z, **options):
        player = Player(await enter(name, x, z, **{"npc": False, **options}), npc, model)

        async def is_seen():
            return any(creature.name == name for creature in await npc.body.creatures())

        await eventually(is_seen)
        return player

    return join


@pytest.fixture
async def player(newcomer):
    return await newcomer("Steve", 0, 4)
