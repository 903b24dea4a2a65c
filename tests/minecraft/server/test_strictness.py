"""What makes the world no easier than the game."""

import asyncio

import pytest

from npcbot.minecraft import rcon
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined
from tests.stage import eventually, raw_client, strict_world


async def test_sand_falls_when_its_support_goes_and_breaks_on_a_torch(room):
    await room.set((0, 3, 0), "stone")
    await room.fill((0, 4, 0), (0, 5, 0), "sand")
    await room.set((3, 0, 0), "torch")
    await room.set((3, 4, 0), "gravel")
    await asyncio.sleep(0.3)
    assert await room.has((0, 5, 0), "sand")
    await room.set((0, 3, 0), "air")
    await eventually(lambda: room.has((0, 1, 0), "sand"))
    assert await room.has((0, 0, 0), "sand") and await room.has((0, 4, 0), "air")
    await eventually(lambda: room.count("type=item"))
    assert await room.has((3, 0, 0), "torch")


async def test_water_flows_seven_blocks_and_dries_up_without_its_source(room):
    await room.set((0, 0, 0), "water")
    await eventually(lambda: room.has((7, 0, 0), "water[level=7]"))
    await asyncio.sleep(0.5)
    assert await room.has((8, 0, 0), "air") and await room.has((-3, 0, 4), "water[level=7]")
    await room.set((0, 0, 0), "air")
    await eventually(lambda: room.has((1, 0, 0), "air"))


async def test_water_runs_to_the_nearest_drop_and_two_sources_make_a_third(room):
    await room.meadow()
    await room.set((3, -1, 0), "air")
    await room.set((0, 0, 0), "water")
    await eventually(lambda: room.has((3, -1, 0), "water[level=8]"))
    assert await room.has((-1, 0, 0), "air")
    await room.fill((-8, -1, 8), (-6, -1, 8), "water")
    await room.set((-7, -1, 8), "air")
    await eventually(lambda: room.has((-7, -1, 8), "water[level=0]"))


async def test_lava_flows_three_blocks_and_water_turns_it_to_stone(room):
    await room.set((0, 0, 0), "lava")
    await eventually(lambda: room.has((3, 0, 0), "lava[level=6]"))
    await room.set((0, 1, 0), "water")
    await eventually(lambda: room.has((1, 0, 0), "cobblestone"))
    assert await room.has((0, 0, 0), "obsidian") and not await room.has((4, 0, 0), "lava")


async def test_a_block_does_not_keep_the_delay_of_the_one_that_it_replaced(room):
    await room.set((0, 0, 0), "lava")
    await room.set((0, 0, 0), "fire")
    await room.set((9, 0, 0), "lava")
    await eventually(lambda: room.has((10, 0, 0), "lava"))
    assert await room.has((0, 0, 0), "fire")


async def is_hurt(room, name="Steve"):
    return await room.rcon.data(f"entity {name}", "Health") < 20


async def test_a_player_burns_until_put_out_and_drowns_with_no_air(room, enter):
    await room.set((0, 0, 0), "fire")
    await enter("Steve", 0, 0, npc=False)
    await eventually(lambda: is_hurt(room))
    await room.move("Steve", 5, 0, 0)
    assert await room.rcon.data("entity Steve", "Fire") > 0
    await room.fill((4, 0, -1), (6, 3, 1), "glass")
    await room.fill((5, 0, 0), (5, 2, 0), "water")
    await room.run("effect give Steve instant_health 1 5")
    await asyncio.sleep(1)
    assert await room.rcon.data("entity Steve", "Fire") <= 0
    await eventually(lambda: is_hurt(room), 40)
    assert await room.rcon.data("entity Steve", "Air") <= 0


async def test_a_skeleton_shoots_from_afar(room, enter):
    await enter("Steve", 0, 0, npc=False)
    await room.summon("skeleton", (9, 0, 0))
    await eventually(lambda: is_hurt(room))
    assert await room.distance("Steve", "@e[type=skeleton,limit=1]") > 5


@pytest.mark.parametrize("griefing", ["true", "false"])
async def test_a_creeper_leaves_a_crater_unless_the_rule_forbids(room, enter, griefing):
    await room.meadow()
    await room.run(f"gamerule mobGriefing {griefing}")
    await enter("Steve", 0, 0, npc=False)
    await room.summon("creeper", (3, 0, 0))
    await eventually(lambda: is_hurt(room))
    await room.run("gamerule mobGriefing true")
    assert (await room.blocks("grass_block", (0, -1, -3), (6, -1, 3)) < 45) == (griefing == "true")


async def test_moves_into_and_through_a_wall_are_sent_back(valley, console):
    await console.run("fill 2 64 0 2 65 0 stone")
    steps = [(1.5, 0.5), (1.9, 0.5), (3.5, 0.5), (1.7, 0.5), (1.5, 1.5)]
    moves = [("position", {"x": x, "y": 64, "z": z, "flags": {"onGround": True}}) for x, z in steps]
    seen = await raw_client(valley, "Mole", send=moves, keep=["position"])
    await console.run("fill 2 64 0 2 65 0 air")
    assert [each["fields"]["x"] for each in seen if each["name"] == "position"][1:] == [1.5] * 2


async def test_a_block_s_changes_in_one_tick_are_sent_as_one_and_before_the_acknowledgement(valley):
    dig = {"status": 0, "location": {"x": 1, "y": 64, "z": -1}, "face": 1}
    async with rcon.connected(valley.rcon_address, valley.rcon_password) as console:
        await console.run("setblock 1 64 -1 short_grass")
        await asyncio.sleep(0.2)
    names = [each["name"] for each in await raw_client(valley, "Digger", send=[("block_dig", dig)])]
    assert names.count("block_change") == 1
    assert names.index("block_change") < names.index("acknowledge_player_digging")


async def test_every_section_has_sky_light_and_a_lantern_lights_the_next_column(valley, console):
    await console.run("setblock -1 200 3 lantern")
    columns = [each["fields"] for each in await raw_client(valley, "Moth", keep=["map_chunk"]) if "fields" in each]
    await console.run("setblock -1 200 3 air")
    column = next(each for each in columns if (each["x"], each["z"]) == (0, 0))
    assert len(column["skyLight"]) == 26
    row = column["blockLight"][-2][(200 % 16) * 128 + 3 * 8 :][:2]
    assert [row[0] & 15, row[0] >> 4, row[1] & 15] == [14, 13, 12]


async def test_after_a_restart_water_flows_on_and_what_is_preserved_stays(home):
    async with strict_world(name="kept") as world, rcon.connected(world.rcon_address, world.rcon_password) as console:
        await console.run("preserve 0 100 0 4 104 4")
        for command in ("setblock 1 100 1 sand", "setblock 4 100 4 water", "setblock 9 64 9 water"):
            await console.run(command)
    async with (
        strict_world(name="kept") as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
        joined(world.address, "Robin") as robin,
    ):
        await console.run("setblock 2 100 1 stone")
        await eventually(lambda: console.passes("block 12 64 9 water"))
        assert await console.passes("block 1 100 1 sand") and await console.passes("block 4 99 4 air")
        assert (await MineflayerBody(robin).status()).health == 20
