"""The body in country that was not made for it."""

import asyncio

import pytest

from tests.stage import eventually


async def health(room):
    return await room.rcon.data("entity Robin", "Health")


async def test_it_cuts_steps_out_of_a_ravine(room, player):
    await room.meadow()
    await room.fill((-16, -7, -2), (16, -1, 2), "air")
    await room.give("Robin", iron_pickaxe=1)
    await room.move("Robin", 0, -7, 0)
    await room.move("Steve", 0, 0, 10)
    assert (await player.orders("come()")).endswith("Here I am.")
    assert await room.distance("Robin", "Steve") < 3.5


async def test_it_climbs_out_of_a_river_with_high_banks(room, player):
    await room.meadow()
    await room.fill((-15, -3, -3), (15, -1, 3), "air")
    await room.fill((-15, -6, -3), (15, -4, 3), "water")
    await room.give("Robin", iron_pickaxe=1, iron_shovel=1)
    await room.move("Robin", 0, -4, 0)
    await room.move("Steve", 0, 0, 11)
    assert (await player.orders("come()")).endswith("Here I am.")
    assert await health(room) == 20


async def test_with_the_player_in_the_same_cave_it_does_not_climb_to_the_surface(room, player):
    await room.meadow()
    await room.fill((-6, -9, 0), (6, -8, 0), "air")
    await room.fill((0, -9, 0), (0, -8, 0), "stone")
    await room.give("Robin", iron_pickaxe=1)
    await room.move("Robin", -5, -9, 0)
    await room.move("Steve", 5, -9, 0)
    assert "can't find a way" in await player.orders("come()")
    assert await room.inventory_of("Robin") == {"iron_pickaxe": 1}


async def test_trapped_it_says_where(room, player):
    await room.meadow()
    await room.fill((-1, -7, -1), (1, -1, 1), "stone_bricks")
    await room.fill((0, -6, 0), (0, -1, 0), "air")
    await room.move("Robin", 0, -6, 0)
    assert f"I'm stuck at {room.at(0, -6, 0)}" in await player.orders("come()")


async def test_it_bridges_a_gap_if_it_has_blocks(room, player):
    await room.fill((-16, -1, 3), (16, -1, 6), "air")
    await room.move("Steve", 0, 0, 12)
    assert "can't find a way" in await player.orders("come()")
    await room.give("Robin", cobblestone=10)
    heard = await player.orders("come()")
    assert "bridge" in heard and heard.endswith("Here I am.")
    assert await room.inventory_of("Robin") == {"cobblestone": 6}


async def test_it_digs_down_through_deep_sand_unhurt(room, player):
    await room.meadow()
    await room.fill((-16, -4, -16), (16, -1, 16), "sand")
    await room.set((0, -8, -5), "coal_ore")
    await room.give("Robin", iron_pickaxe=1, iron_shovel=1)
    heard = await player.orders('mine("coal", 1)')
    assert (await room.inventory_of("Robin")).get("coal") == 1 and await health(room) == 20, heard


async def test_it_leaves_ore_over_lava_and_takes_ore_under_gravel_from_the_side(room, player):
    await room.meadow()
    await room.set((2, -2, 0), "lava")
    await room.set((2, -1, 0), "coal_ore")
    await room.set((0, 2, 0), "coal_ore")
    await room.fill((0, 3, 0), (0, 5, 0), "gravel")
    await room.give("Robin", iron_pickaxe=1)
    await player.orders('mine("coal", 1)')
    await asyncio.sleep(1.5)
    assert await room.has((2, -1, 0), "coal_ore") and await room.has((0, 2, 0), "gravel")
    assert await health(room) == 20


async def test_a_tall_tree_is_felled_whole(room, player):
    await room.meadow()
    await room.fill((4, 9, -1), (6, 13, 1), "spruce_leaves[distance=1]")
    await room.fill((5, 0, 0), (5, 12, 0), "spruce_log")
    await room.give("Robin", iron_axe=1)
    assert "13 spruce logs" in await player.orders('mine("log", 2)')
    assert await room.blocks("spruce_log") == 0
    assert (await room.position_of("Robin"))[1] == 0


@pytest.mark.parametrize(
    "plant", ["mangrove_roots", "big_dripleaf", "amethyst_cluster", "sculk_vein", "nether_sprouts"]
)
async def test_wild_things_beside_a_tree_do_not_make_it_a_building(room, player, plant):
    await room.meadow()
    await room.tree(4, 0)
    await room.set((5, 0, 0), plant)
    await player.orders('mine("log", 1)')
    assert (await room.inventory_of("Robin"))["oak_log"] == 1


async def test_under_a_roof_of_rock_it_swims_out_for_air(room, player):
    await room.meadow()
    await room.fill((-6, -5, -1), (0, -3, 1), "water")
    await room.fill((0, -2, 0), (0, -1, 0), "water")
    await room.move("Robin", -5, -5, 0)

    async def is_up():
        return (await room.position_of("Robin"))[1] > -1.9

    await eventually(is_up, 30)
    assert await health(room) == 20


async def test_it_gets_out_of_lava_and_into_water(room, player):
    await room.meadow()
    await room.set((0, -1, -8), "lava")
    await room.fill((4, -1, -9), (5, -1, -8), "water")
    await room.move("Robin", 0, -1, -8)
    await eventually(lambda: "Hot!" in player.hears())

    async def is_out():
        return await room.rcon.data("entity Robin", "Fire") <= 0

    await eventually(is_out, 10)
    assert await room.distance("Robin", (4, -1, -8)) < 3


async def test_buried_it_digs_itself_out(room, player):
    await room.fill((0, 3, 0), (0, 5, 0), "sand")
    await eventually(lambda: "buried" in player.hears())
    await eventually(lambda: room.has((0, 1, 0), "air"))
    assert await health(room) > 8


async def test_it_ignores_a_creeper_behind_rock(room, player):
    await room.fill((1, 0, -4), (5, 3, 0), "stone")
    await room.fill((3, 0, -2), (3, 1, -2), "air")
    await room.summon("creeper", (3, 0, -2))
    await asyncio.sleep(3)
    assert player.hears() == "" and await room.distance("Robin", (0, 0, 0)) < 0.5


async def test_badly_hurt_it_backs_off_and_does_not_fight(room, player):
    await room.run("gamemode creative Steve")
    await player.says("stop")  # or it would come after the player
    await room.move("Robin", 12, 17, 12)

    async def has_fallen():
        return await health(room) <= 8

    await eventually(has_fallen)
    await room.summon("zombie", (14, 0, 14), "{NoAI:1b}")
    await eventually(lambda: "backing off" in player.hears())

    async def is_clear():
        return await room.distance("Robin", (14, 0, 14)) > 15

    await eventually(is_clear)
    assert await room.rcon.data("entity @e[type=zombie,limit=1]", "Health") == 20


async def test_a_double_chest_counts_once(room, player, npc):
    await room.set((2, 0, 4), "chest[facing=north,type=left]")
    await room.set((3, 0, 4), "chest[facing=north,type=right]")
    for x in (2, 3):
        await room.run(f"item replace block {room.at(x, 0, 4)} container.0 with bread 10")
    heard = await player.orders('take("bread", 64)')
    assert await room.inventory_of("Robin") == {"bread": 20}, heard
    await room.give("Robin", dirt=64 * 30)
    await player.orders('put("dirt", 1920)')
    assert [(await room.contents_of((x, 0, 4)))["dirt"] for x in (3, 2)] == [27 * 64, 3 * 64]
    assert len(await npc.body.blocks(["chest"], 5)) == 1
