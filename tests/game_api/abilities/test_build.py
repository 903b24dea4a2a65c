import pytest


async def built(room, block="minecraft:air"):
    """How many blocks stand in the room, found by asking the server to replace its air and back."""
    box = f"{room.at(-15, 0, -15)} {room.at(15, 14, 15)}"
    answer = await room.run(f"fill {box} structure_void replace {block}")
    await room.run(f"fill {box} {block} replace structure_void")
    return 31 * 31 * 15 - int(answer.split()[2])


async def test_a_house_has_walls_a_door_and_a_roof_and_can_be_undone(room, player):
    await room.run("gamemode creative Robin")
    assert "The house is finished" in await player.orders('build("cabin", "birch planks")')
    assert await room.has((0, 0, 7), "birch_door[half=lower]")
    assert await room.has((2, 2, 11), "birch_planks")
    assert await room.has((3, 2, 9), "birch_stairs[facing=west,half=bottom]")
    assert await room.has((0, 4, 9), "birch_planks")
    assert await room.has((0, 1, 9), "air")
    assert (await player.orders("undo()")).endswith("Undone.")
    assert await built(room) == 0
    assert "haven't built" in await player.orders("undo()")


@pytest.mark.parametrize("shape", ["floor", "fence", "pyramid", "cube", "dome", "pool", "gazebo"])
async def test_each_shape_is_finished_and_leaves_it_free_to_come_back(room, player, npc, shape):
    await room.run("gamemode creative Robin")
    heard = await player.orders(f'build("{shape}", "sandstone")\ncome()')
    assert f"The {shape} is finished" in heard
    assert heard.endswith("Here I am.")
    assert await built(room) == len(npc.activity.works[0].blocks)


async def test_a_tall_tower_is_built_in_survival_and_its_scaffold_taken_down(room, player):
    await room.give("Robin", cobblestone=66, dirt=12, oak_door=1, iron_shovel=1)
    assert "The tower is finished" in await player.orders('build("tower", height=10)')
    assert await room.has((1, 9, 9), "cobblestone")
    assert await room.run(f"fill {room.at(-8, 0, 0)} {room.at(8, 14, 16)} air replace dirt") == "No blocks were filled"
    assert (await room.position_of("Robin"))[1] == 0


async def test_a_bridge_crosses_a_gap(room, player):
    await room.run("gamemode creative Robin")
    await room.fill((-16, -1, 6), (16, -1, 13), "air")
    assert "The bridge is finished" in await player.orders(f'build("bridge")\ngo_to("{room.at(0, 0, 15)}")')
    assert (await room.position_of("Robin"))[2] > 13


async def test_it_gathers_what_a_wall_lacks_and_builds_round_what_is_there(room, player):
    await room.tree(-5, 0)
    await room.give("Robin", diamond_axe=1)
    await room.set((0, 0, 7), "chest")
    assert "The wall is finished" in await player.orders('build("wall", "wood", 4, 1, 2)')
    assert await room.has((0, 0, 7), "chest")
    assert await room.has((0, 1, 9), "oak_planks")


async def test_it_says_why_it_cannot_build(player):
    assert "I can build these: house, wall" in await player.orders('build("submarine")')
    assert "height must be from 4 to 32" in await player.orders('build("tower", height=60)')
    assert "can't build with sticks" in await player.orders('build("wall", "stick")')
    assert "can't find any stone" in await player.orders('build("wall")')


async def test_it_digs_a_deep_hole_climbs_out_and_fills_it_in(room, player):
    await room.fill((-10, -7, 3), (10, -1, 16), "dirt")
    await room.give("Robin", diamond_shovel=1)
    assert "I dug a hole 3 by 3 and 5 deep." in await player.orders("dig(3, 3, 5)\ncome()")
    assert await room.has((0, -5, 7), "air")
    assert await room.distance("Robin", "Steve") < 3.5
    assert (await player.orders("undo()\ncome()")).endswith("Here I am.")
    assert await room.has((0, -5, 7), "dirt")
    assert await room.has((1, -1, 8), "dirt")


async def test_it_does_not_dig_up_a_floor(room, player):
    await room.fill((-3, -1, 5), (3, -1, 10), "oak_planks")
    assert "won't dig there" in await player.orders("dig()")
