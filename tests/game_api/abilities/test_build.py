import pytest

from tests.stage import eventually

HOUSE = ((-2, 0, 7), (2, 2, 11))
NONE = "No blocks were filled"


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
    assert "The bridge is finished" in await player.orders(f'build("bridge")\ngo_to("{room.at(0, 0, 16)}")')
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


async def test_a_house_on_rough_ground_is_fit_to_move_into(room, player):
    await room.meadow()
    await room.fill((-16, 0, 10), (16, 0, 16), "dirt")
    await room.set((0, -1, 8), "air")
    await room.give("Robin", oak_planks=64, oak_stairs=30, oak_door=1, glass=3, red_bed=1, torch=1, chest=1)
    await room.give("Robin", furnace=1, crafting_table=1, diamond_shovel=1, oak_log=8)
    await room.move("Steve", 0, 0, 4)
    heard = await player.orders(
        'build("house", "oak planks", extras="windows, a bed, light, chest, furnace and table")'
    )
    assert heard.startswith("On it! The house will be 5 by 5 and 3 high.") and "I'll use oak planks" in heard
    assert "with windows, a bed, torches, a chest, a furnace and a crafting table." in heard
    counts = {"glass": 3, "torch": 1, "chest": 1, "furnace": 1}
    assert {block: await room.blocks(block) for block in counts} == counts
    assert "I'm there" in await player.orders('go_to("the house")')
    x, y, z = map(round, await room.position_of("Robin"))
    assert await room.has((x, y - 1, z), "oak_planks")
    assert await room.blocks("air", (x, y + 3, z), (x, y + 5, z)) < 3
    assert "Here I am." in await player.orders("come()")
    assert await room.run(f"fill {room.at(-15, 0, 0)} {room.at(15, 2, 15)} air replace oak_door[open=true]") == NONE


async def test_an_extra_that_cannot_be_had_is_named_and_its_gap_walled_up(room, player):
    await room.fill((-16, 0, -16), (16, 2, -16), "bedrock")
    await room.give("Robin", cobblestone=75, oak_door=1)
    heard = await player.orders('build("house", "cobblestone", extras="windows", roof="flat")')
    assert "but I left out the windows." in heard and "sand" in heard
    assert await room.blocks("air", *HOUSE) == 27
    assert await room.blocks("cobblestone", (-2, 3, 7), (2, 3, 11)) == 25


@pytest.mark.parametrize(
    ("at", "one", "other"),
    [
        ("behind the chest", (-3, 0, 10), (3, 0, 14)),
        ("left of chest", (2, 0, 5), (6, 0, 11)),
        ("in front of me", (-1, 0, -3), (1, 0, 2)),
        ("-9 0 -9", (-10, 0, -10), (-8, 0, -8)),
    ],
)
async def test_it_builds_where_it_was_asked_to(room, player, at, one, other):
    await room.run("gamemode creative Robin")
    await room.move("Robin", 5, 0, -5)
    await room.move("Steve", 0, 0, -4)
    await room.set((0, 0, 8), "chest")
    await player.orders(f'build("floor", "bricks", 3, at="{room.at(-9, 0, -9) if at[0] == "-" else at}")')
    assert await room.blocks("bricks", one, other) == 9


async def test_a_fence_goes_round_a_house_and_a_path_leads_to_it(room, player):
    await room.meadow()
    await room.run("gamemode creative Robin")
    await player.orders('build("house", width=3, roof="flat")')
    await player.begins('build("fence", at="around the house")')
    await eventually(lambda: "Steve, you're standing where a block must go." in player.hears(), 60)
    await room.move("Steve", 0, 0, -6)
    await eventually(lambda: "The fence is finished" in player.hears())
    assert await room.blocks("oak_fence") == 31
    assert "The path is finished" in await player.orders('build("path", "gravel", at="house")')
    assert await room.blocks("gravel", (0, -1, -5), (0, -1, 3)) >= 6


async def test_stairs_can_be_climbed(room, player):
    await room.run("gamemode creative Robin")
    await player.orders(f'build("staircase", height=3)\ngo_to("{room.at(0, 3, 9)}")')
    assert await room.has((0, 2, 9), "cobblestone_stairs[facing=south]")
    assert (await room.position_of("Robin"))[1] >= 2


async def test_a_house_is_made_bigger_round_its_furniture_and_then_put_back(room, player):
    await room.meadow()
    await room.run("gamemode creative Robin")
    await player.orders('build("house", "stone bricks", extras="chest", roof="flat")')
    await room.run(f"item replace block {room.at(-1, 0, 10)} container.0 with diamond 3")
    assert "The house is now 7 by 7 and 3 high" in await player.orders('rebuild("house")')
    assert await room.blocks("air", (-3, 0, 7), (3, 2, 13)) == 5 * 5 * 3 - 1
    assert await room.blocks("stone_bricks", (-2, -1, 8), (2, -1, 12)) == 25
    assert "leaves no room" in await player.orders('rebuild("house", 3, 3)')
    await player.orders("undo()")
    assert await room.blocks("air", *HOUSE) == 26
    assert await room.blocks("air", (-16, -1, -16), (16, -1, 16)) == 0
    assert "The house is gone. I left a chest, with things inside." in await player.orders('destroy("the cabin")')
    assert await room.contents_of((-1, 0, 10)) == {"diamond": 3}
    assert await room.blocks("stone_bricks") == 1
    assert "haven't made a house" in await player.orders('destroy("house")')


async def test_a_tower_changes_its_height_and_material(room, player):
    await room.run("gamemode creative Robin")
    await player.orders('build("tower", height=4)')
    assert "now 3 by 3 and 5 high, in bricks" in await player.orders('rebuild("tower", height=5, material="bricks")')
    assert (await room.blocks("cobblestone"), await room.blocks("bricks")) == (0, 34)
