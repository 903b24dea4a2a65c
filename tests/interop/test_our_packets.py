"""Minestom's readers, in the place of Mojang's client, read what the embedded world writes."""

import asyncio
import json
import subprocess
from unittest import mock

import pytest

from game_api.body import Placement, Position
from npcbot.minecraft import node, rcon
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined
from npcbot.minecraft.world import VERSION, WorldSettings, embedded_world
from tests.interop.conftest import HERE, class_path
from tests.stage import raw_client

DRAWN_AS_ENTITIES = [
    *("chest", "trapped_chest", "ender_chest", "oak_sign", "oak_hanging_sign", "enchanting_table", "beacon", "conduit"),
    *("skeleton_skull", "red_banner", "shulker_box", "red_bed", "lectern", "bell", "campfire", "decorated_pot"),
]
STAGING = [
    "op Robin",
    "setblock 2 64 2 chest[type=left]",
    "setblock 3 64 2 chest[type=right]",
    "setblock 2 64 -2 furnace",
    "setblock 1 64 4 lantern",
    "setblock 4 64 4 oak_sign{front_text:{messages:['\"a\"','\"\"','\"\"','\"\"']}}",
    "setblock 5 70 5 sand",
    "setblock -6 64 6 water",
    "give Robin iron_pickaxe[damage=3]",
    "give Robin coal 4",
    "give Robin dirt 4",
    "give Robin written_book[written_book_content={title:'T',author:'A',pages:['\"one\"']}]",
    "summon sheep 6 64 -6 {CustomName:'\"Dolly\"'}",
    'tellraw Robin {"text":"hello","color":"gold"}',
    "say hello",
    "gamemode adventure Steve",
]


async def play_an_evening(world):
    async with (
        rcon.connected(world.rcon_address, world.rcon_password) as console,
        joined(world.address, "Robin") as robin,
    ):
        async with joined(world.address, "Steve", npc=False) as steve:
            for command in STAGING:
                await console.run(command)
            await robin.say("hello")
            await robin.say("psst", steve.name)
            body = MineflayerBody(robin)
            await body.rummage(Position(3, 64, 2), put={"coal": 2})
            await body.stoke(Position(2, 64, -2), {}, {"coal": 1})
            await body.place_all([Placement(Position(-2, 64, 0), "dirt")])
            await body.harvest(Position(2, 64, -2))
            for monster in ("skeleton", "creeper"):
                await console.run(f"summon {monster} 3 64 -3")
            await asyncio.sleep(5)
            await console.run("kill Steve")
            await asyncio.sleep(1)
            await console.run("kick Steve")
        await asyncio.sleep(0.3)


async def test_minestom_reads_every_packet_to_its_last_byte(tmp_path):
    recorded = tmp_path / "packets.txt"
    preload = {"NODE_OPTIONS": f"--require {json.dumps(str(HERE / 'record_packets.js'))}"}
    environment = {**node.environment(), **preload, "RECORDED_PACKETS": str(recorded)}
    with mock.patch.object(node, "environment", return_value=environment):
        starting = embedded_world(WorldSettings(port=0, view_distance=2))
        world = await starting.__aenter__()
    try:
        await play_an_evening(world)
    finally:
        await starting.__aexit__(None, None, None)
    read = subprocess.run(["java", "-cp", class_path(VERSION), "ReadPackets", recorded], capture_output=True, text=True)
    verdicts = {line[1:] for line in read.stdout.splitlines() if line.startswith("=")}
    print(*sorted(verdicts), sep="\n")
    assert [each for each in verdicts if "failed" in each] == []
    assert len(verdicts) >= 45


@pytest.mark.parametrize("minestom", [VERSION], indirect=True)
async def test_block_entities_have_the_numbers_that_minestom_gives_them(minestom):
    async with (
        embedded_world(WorldSettings(port=0, view_distance=2)) as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
    ):
        for x, block in enumerate(DRAWN_AS_ENTITIES):
            await console.run(f"setblock {x} 80 0 {block}")
        columns = [each["fields"] for each in await raw_client(world, keep=["map_chunk"]) if "fields" in each]
    listed = next(each for each in columns if (each["x"], each["z"]) == (0, 0))["blockEntities"]
    ours = {DRAWN_AS_ENTITIES[each["x"]]: str(each["type"]) for each in listed}
    assert ours == {block: await minestom.run(f"block_entity {block}") for block in DRAWN_AS_ENTITIES}
