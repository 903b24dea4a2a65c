"""Farmland, crops, saplings and light, by the game's rules."""

import asyncio

import pytest

from game_api.body import Position
from npcbot.minecraft import rcon
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined
from tests.stage import ORIGIN, eventually, strict_world


@pytest.fixture
async def farmer(room, enter):
    """In a meadow where every block gets a random tick several times a second."""
    body = MineflayerBody(await enter("Farmer", 0, 0, npc=False))
    await room.meadow()
    await room.run("gamerule randomTickSpeed 4096")
    yield body
    await room.run("gamerule randomTickSpeed 3")


async def test_farmland_stays_wet_within_four_blocks_of_water_and_dries_to_dirt_beyond(room, farmer):
    await room.set((2, -1, 5), "water")
    await room.fill((6, -1, 5), (7, -1, 5), "farmland")
    await eventually(lambda: room.has((7, -1, 5), "dirt"))
    await eventually(lambda: room.has((6, -1, 5), "farmland[moisture=7]"))


async def test_a_hoe_tills_only_soil_that_has_air_above_it(room, farmer):
    await room.set((3, -1, 0), "water")
    await room.set((0, -1, 2), "sand")
    await room.set((1, 0, 2), "torch")
    await room.give("Farmer", stone_hoe=1)
    await asyncio.sleep(0.3)
    for x in (0, 1, 2):
        await farmer.apply(Position(*ORIGIN).offset(x, -1, 2), "stone_hoe")
    assert [await room.has((x, -1, 2), "farmland") for x in (0, 1, 2)] == [False, False, True]


async def test_a_crop_ripens_in_daylight_or_by_a_torch_but_not_in_the_dark(room, farmer):
    for x in (-8, 8):
        await room.fill((x - 1, -1, 7), (x + 1, 2, 10), "stone")
        await room.fill((x, 0, 8), (x, 1, 9), "air")
    await room.set((8, 0, 9), "torch")
    for x in (-8, 0, 8):
        await room.set((x + 2, -1, 8), "water")
        await room.run("gamerule randomTickSpeed 0")
        await room.set((x, -1, 8), "farmland")
        await room.set((x, 0, 8), "wheat")
    await room.run("gamerule randomTickSpeed 4096")
    for x in (0, 8):
        await eventually(lambda x=x: room.has((x, 0, 8), "wheat[age=7]"), 40)
    assert await room.has((-8, 0, 8), "wheat[age=0]")


async def test_a_sapling_grows_into_a_tree_that_may_be_felled(room, farmer):
    await room.set((6, 0, 6), "birch_sapling")
    await eventually(lambda: room.has((6, 3, 6), "birch_log"))
    assert await eventually(lambda: farmer.gatherable(["birch_log"]))


async def test_crops_and_young_animals_go_on_growing_after_a_restart(home):
    async with (
        strict_world(name="farm") as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
    ):
        for command in ("setblock 2 63 2 farmland", "setblock 2 64 2 carrots"):
            await console.run(command)
        await console.run('summon cow 3 64 5 {Age:-24000,Tags:["calf"]}')
    async with (
        strict_world(name="farm") as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
        joined(world.address, "Farmer", npc=False),
    ):
        await console.run("gamerule randomTickSpeed 4096")
        await eventually(lambda: console.passes("block 2 64 2 carrots[age=7]"), 60)
        assert -24000 < await console.data("entity @e[tag=calf,limit=1]", "Age") < 0


async def test_no_monster_spawns_where_torches_shine():
    async with (
        strict_world(spawn_monsters=True) as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
        joined(world.address, "Watcher", npc=False),
    ):
        await console.run("fill -22 54 -22 22 69 22 stone")
        await console.run("fill -22 70 -22 22 80 22 air")
        await console.run("tp Watcher 0 70 0")
        for x in range(-20, 21, 10):
            for z in range(-20, 21, 10):
                await console.run(f"setblock {x} 70 {z} torch")
        await console.run("time set midnight")
        # It tries to spawn one every ten seconds.
        await asyncio.sleep(11)
        assert not await console.passes("entity @e[type=zombie]")
        await console.run("fill -22 70 -22 22 70 22 air")
        await eventually(lambda: console.passes("entity @e[type=zombie]"), 30)
