import asyncio
import math

import pytest


async def yaw_seen_by(player):
    return next(each["yaw"] for each in await player.client.call("creatures") if each["name"] == "Robin")


@pytest.mark.parametrize(("direction", "x"), [("left", 3), ("right", -3), ("around", 0)])
async def test_it_turns_where_it_stands(room, player, direction, x):
    await room.move("Steve", 8, 0, 8)
    assert f"I turned {direction}." in await player.orders(f'turn("{direction}")\nmove("forward", 3)')
    assert await room.distance("Robin", (x, 0, 0 if x else -3)) < 1


async def test_a_spin_is_seen_and_ends_facing_the_player(player):
    ordering, seen = asyncio.create_task(player.orders('gesture("twirl")')), set()
    while not ordering.done():
        seen.add(round(await yaw_seen_by(player) / (math.pi / 2)) % 4)
        await asyncio.sleep(0.05)
    assert (ordering.result(), seen) == ("Round I go!", {0, 1, 2, 3})
    assert round(await yaw_seen_by(player) / (math.pi / 2)) % 4 == 2


async def test_each_gesture_is_made(player):
    await player.orders('for kind in ["wave", "nod", "crouch"]:\n    gesture(kind)')
    assert (player.turn.outcome, len(player.turn.chat)) == ("done", 3)
