import asyncio

import pytest

from tests.stage import eventually


@pytest.fixture(autouse=True)
async def meadow(room, player):
    await room.meadow()
    await room.give("Robin", diamond_shovel=1, diamond_pickaxe=1)


async def test_a_tunnel_is_two_high_and_can_be_filled_in_again(room, player):
    await room.fill((1, 0, -3), (12, 3, 2), "stone")
    assert "I dug a tunnel 5 blocks east" in await player.orders('tunnel("east", 5)')
    assert await room.blocks("air", (1, 0, -3), (12, 3, 2)) == 10
    assert await room.distance("Robin", (5, 0, 0)) < 1
    assert "I filled it in" in await player.orders('fill("tunnel")\ncome()')
    assert await room.blocks("air", (1, 0, -3), (12, 3, 2)) == 0


@pytest.mark.parametrize(("block", "why"), [("bedrock", "bedrock is in"), ("water", "water is in"), ("chest", "built")])
async def test_what_is_in_the_way_is_named_in_one_line_and_nothing_is_dug(room, player, block, why):
    await room.fill((1, 0, -3), (12, 3, 2), "stone")
    await room.set((6, 0, 0), block)
    assert why in await player.orders('tunnel("east", 8)')
    assert len(player.turn.chat) == 1
    assert await room.blocks("air", (1, 0, -3), (12, 3, 2)) == 0


async def test_stairs_reach_the_iron_and_can_be_walked_up(room, player):
    await room.set((9, -7, 0), "iron_ore")
    heard = await player.orders("stairs_down()")
    assert "The stairs go 7 blocks down" in heard and "the nearest iron ore is" in heard
    assert (await room.position_of("Robin"))[1] == -7
    dug = await room.blocks("air", (-16, -11, -16), (16, -1, 16))
    assert "back on the surface" in await player.orders("surface()")
    assert (await room.position_of("Robin"))[1] == 0
    assert await room.blocks("air", (-16, -11, -16), (16, -1, 16)) == dug
    assert "already" in await player.orders("surface()")


async def test_stairs_turn_aside_from_a_cave_and_stop_short_of_nothing(room, player):
    await room.fill((-16, -6, 3), (16, -3, 5), "air")
    y = int(room.at(0, -5, 0).split()[1])
    assert f"Stairs 5 blocks down, to y {y}" in await player.orders(f"stairs_down({y})")
    assert (await room.position_of("Robin"))[1] == -5
    assert "bedrock is in the way" in await player.orders("stairs_down(blocks=20)")
    assert len(player.turn.chat) == 1


async def test_it_cuts_its_way_up_from_a_sealed_cave(room, player):
    await room.fill((5, -6, 5), (5, -5, 5), "air")
    await room.move("Robin", 5, -6, 5)
    assert "back on the surface" in await player.orders("surface()")
    assert (await room.position_of("Robin"))[1] == 0


async def test_a_stopped_tunnel_goes_on_to_its_first_length(room, player):
    await room.fill((1, 0, -3), (14, 3, 2), "stone")
    await player.begins('tunnel("east", 9)')
    await eventually(lambda: room.has((2, 0, 0), "air"))
    await player.orders("come()")
    await asyncio.sleep(0.5)
    assert not await room.has((9, 0, 0), "air")
    assert "I dug a tunnel 9 blocks east" in await player.orders("resume()")
    assert await room.blocks("air", (1, 0, -3), (14, 3, 2)) == 18
