import asyncio
import math
from dataclasses import replace

import pytest

from npcbot.companion import initiative
from tests.stage import eventually


@pytest.fixture
def group_options(request, monkeypatch):
    monkeypatch.setattr(initiative, "PATIENCE_S", 1)
    monkeypatch.setattr(initiative, "LOOK_EVERY_S", 0.2)
    return {"initiative": getattr(request, "param", True)}


async def stage_all_that_it_might_remark_on(room):
    await room.run("time set 12100")
    await room.set((4, 0, 0), "diamond_ore")
    await room.summon("creeper", (0, 0, 13), "{NoAI:1b}")
    await room.run("item replace entity Robin weapon.mainhand with wooden_axe[damage=56]")


async def test_it_speaks_first_once_of_each_thing_that_the_world_shows(room, player):
    await room.set((-4, -1, 0), "bedrock")
    await room.set((-4, -2, 0), "diamond_ore")
    await asyncio.sleep(1)
    assert not player.hears()
    await stage_all_that_it_might_remark_on(room)
    await eventually(lambda: player.hears() and len(player.heard) == 4)
    await asyncio.sleep(1.5)
    player.hears()
    assert sorted(each.text for each in player.heard) == [
        f"I can see diamonds, at {room.at(4, 0, 0)}!",
        "My wooden axe is about to break.",
        "Steve, there's a creeper near you!",
        "The sun is going down. We should find shelter.",
    ]


async def test_it_looks_at_whoever_speaks_and_stays_near_unless_it_was_sent_somewhere(room, player, npc):
    await room.move("Steve", -5, 0, 0)
    await player.orders("tell_position()")

    async def faces_west():
        return math.isclose((await npc.body.status()).yaw % math.tau, math.pi / 2, abs_tol=0.1)

    async def is_near():
        return await room.distance("Robin", "Steve") < 4

    await eventually(faces_west)
    await room.move("Steve", -14, 0, -14)
    await eventually(is_near)
    await player.says("stop")
    await room.move("Steve", 14, 0, 14)
    await asyncio.sleep(2.5)
    assert await room.distance("Robin", "Steve") > 30


@pytest.mark.parametrize(("group_options", "setting"), [(False, "often"), (True, "off")], indirect=["group_options"])
async def test_it_is_off_outside_the_open_world_and_where_the_seed_says_so(room, player, mind, monkeypatch, setting):
    monkeypatch.setattr(mind.character, "seed", replace(mind.seed, initiative=setting))
    await player.orders("tell_position()")
    await room.move("Steve", 0, 0, 15)
    await stage_all_that_it_might_remark_on(room)
    await asyncio.sleep(2.5)
    assert player.hears() == player.turn.chat[0]
    assert await room.distance("Robin", (0, 0, 0)) < 0.5
