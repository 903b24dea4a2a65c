import asyncio

import pytest

from tests.stage import eventually


async def test_it_comes_round_a_wall_without_digging_through(room, player):
    await room.give("Robin", diamond_pickaxe=1, dirt=20)
    await room.fill((-6, 0, 5), (6, 2, 5), "dirt")
    await room.move("Steve", 0, 0, 10)
    heard = await player.orders("come()")
    assert await room.distance("Robin", "Steve") < 3.5
    assert heard == "Coming! Here I am."
    assert await room.inventory_of("Robin") == {"diamond_pickaxe": 1, "dirt": 20}


async def test_walled_in_it_says_so_and_leaves_the_wall_alone(room, player):
    await room.give("Robin", diamond_shovel=1)
    await room.fill((-2, 0, -2), (2, 2, 2), "dirt")
    await room.fill((-1, 0, -1), (1, 2, 1), "air")
    await room.move("Steve", 0, 0, 3)
    heard = await player.orders('come()\nchat("Made it!")')
    assert heard == "I can't find a way there."
    assert await room.inventory_of("Robin") == {"diamond_shovel": 1}


async def test_it_follows_until_told_to_stop_and_stop_needs_no_model(room, player, model):
    await player.orders("follow()")
    await room.move("Steve", 12, 0, 12)

    async def caught_up():
        return await room.distance("Robin", "Steve") < 5

    await eventually(caught_up)
    assert await player.says("STOP!") == "Stopped."
    assert len(model.requests) == 1
    await room.move("Steve", -12, 0, -12)
    await asyncio.sleep(1.5)
    assert await room.distance("Robin", "Steve") > 25


async def test_a_player_out_of_range_is_told_where_it_is(room, player):
    await room.run("gamemode creative Steve")
    await room.move("Steve", 600, 0, 0)
    for code in ("come()", "follow()", "guard()", 'remember_place("far")', "keep_off()", "dig()"):
        assert "I can't see you, Steve" in await player.orders(code)
    assert await player.orders("tell_position()") == f"I'm at {room.at(0, 0, 0)}."


async def test_it_moves_by_the_compass_and_from_where_it_faces(room, player):
    assert await player.orders('move("west", 5)') == "I moved 5 blocks west."
    assert await room.distance("Robin", (-5, 0, 0)) < 1
    await player.orders('move("right", 4)')
    assert await room.distance("Robin", (-5, 0, -4)) < 1.2
    assert await player.orders('move("up", 3)') == "I can't go up from here."


async def test_it_goes_to_coordinates_blocks_and_what_the_player_looks_at(room, player):
    await player.orders(f'go_to("{room.at(7, 0, -3)}")')
    assert await room.distance("Robin", (7, 0, -3)) < 2.5
    await room.set((-7, 0, 0), "furnace")
    await player.orders('go_to("oven")')
    assert await room.distance("Robin", (-7, 0, 0)) < 3.5
    await room.set((0, 1, 12), "gold_block")
    await player.orders('go_to("that")')
    assert await room.distance("Robin", (0, 0, 12)) < 3.5
    assert "won't go more than" in await player.orders('go_to("90000 64 0")')


async def test_it_jumps_unless_the_ceiling_is_in_the_way(room, player, model):
    model.answers("for _ in range(2):\n    jump()")
    order = asyncio.create_task(player.says("hop"))

    async def airborne():
        return (await room.position_of("Robin"))[1] > 0.5

    await eventually(airborne)
    assert await order == "Hop!"
    await room.set((0, 2, 0), "stone")
    assert "Hop" not in await player.orders("jump()")


async def test_it_looks_at_things_that_are_there(room, player):
    await room.move("Steve", 5, 0, 0)
    await player.orders('look_at("Steve")')
    yaw, _ = await room.rcon.data("entity Robin", "Rotation")
    assert abs(yaw % 360 - 270) < 5
    assert await player.orders('look_at("cactus")') == "I can't see any cactuses from here."


async def test_it_waits_within_limits(player):
    assert await player.orders("wait(0.5)") == "Done."
    assert player.turn.total_s >= 0.5
    assert "from 0 to 120" in await player.orders("wait(9999)")


async def test_it_swims_across_water_and_goes_round_lava(room, player):
    await room.fill((-16, -4, 2), (16, -1, 8), "bedrock")
    await room.fill((-16, -3, 3), (16, -1, 6), "water")
    await room.fill((-5, -2, 9), (5, -1, 9), "bedrock")
    await room.fill((-4, -1, 9), (4, -1, 9), "lava")
    await room.move("Steve", 0, 0, 14)
    assert "Here I am." in await player.orders("come()")
    assert await room.rcon.data("entity Robin", "Health") == 20


async def test_it_does_not_jump_off_a_height(room, player):
    await room.fill((0, 0, 0), (0, 7, 0), "stone")
    await room.move("Robin", 0, 8, 0)
    assert "can't find a way" in await player.orders("come()")
    assert (await room.position_of("Robin"))[1] == 8


async def test_held_in_place_it_soon_says_that_it_is_stuck(room, player):
    async def hold_back():
        while True:
            await room.move("Robin", 0, 0, 0)

    await room.move("Steve", 0, 0, 14)
    holding = asyncio.create_task(hold_back())
    try:
        assert "I'm stuck" in await player.orders("come()", seconds=40)
    finally:
        holding.cancel()


async def test_out_of_sight_after_an_errand_it_walks_back(room, player):
    await room.fill((17, -1, -1), (110, -1, 1), "bedrock")
    await room.move("Robin", 108, 0, 0)
    assert (await player.orders("come()")).endswith("Here I am.")
    assert await room.distance("Robin", "Steve") < 3.5
    await room.fill((17, -1, -1), (110, -1, 1), "air")


async def test_it_follows_another_player_or_a_mob(room, player, newcomer):
    async def is_near(where):
        return await room.distance("Robin", where) < 5

    await newcomer("Alex", -12, -12)
    assert await player.orders('follow("Alex")') == "I'm following Alex."
    await eventually(lambda: is_near("Alex"))
    await room.summon("pig", (12, 0, -12), "{NoAI:1b}")
    assert await player.orders('follow("the pig")') == "I'm following the pig."
    await eventually(lambda: is_near((12, 0, -12)))


@pytest.mark.parametrize("is_open", ["false", "true"])
async def test_a_door_and_a_gate_are_left_as_they_were_found(room, player, is_open):
    await room.fill((-16, 0, -4), (16, 2, -4), "oak_planks")
    for y, half in enumerate(("lower", "upper")):
        await room.set((0, y, -4), f"oak_door[facing=north,half={half},open={is_open}]")
    await room.fill((-16, 0, -9), (16, 0, -9), "oak_fence")
    await room.set((3, 0, -9), f"oak_fence_gate[facing=north,open={is_open}]")
    for code in (f'go_to("{room.at(0, 0, -13)}")', "come()"):
        await player.orders(code)
        assert player.turn.outcome == "done"
        assert await room.has((0, 0, -4), f"oak_door[open={is_open}]")
        assert await room.has((3, 0, -9), f"oak_fence_gate[open={is_open}]")
