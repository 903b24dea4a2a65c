import asyncio

import pytest

from npcbot.companion import standing_order
from tests.stage import eventually

KEEP_DIGGING = 'while keep_going():\n    mine("sand", 1)'


@pytest.fixture
async def beach(room, player):
    await room.fill((-12, 0, -12), (-4, 0, -4), "sand")
    await room.give("Robin", diamond_shovel=1)

    async def has(count):
        return (await room.inventory_of("Robin")).get("sand", 0) >= count

    return lambda count: eventually(lambda: has(count), 40)


async def test_it_keeps_at_a_job_through_a_question_and_an_errand_and_ends_with_its_total(room, player, beach):
    assert 'until you say "stop"' in await player.orders(KEEP_DIGGING)
    await beach(2)
    assert 'working on "do it"' in await player.orders("tell_status()")
    assert "Here I am." in await player.orders("come()")
    await beach((await room.inventory_of("Robin"))["sand"] + 2)
    assert player.hears().endswith("Here I am.")
    heard = await player.says("stop")
    total = (await room.inventory_of("Robin"))["sand"]
    assert heard == f"Stopped. In all I got {total} sand."
    await asyncio.sleep(1.5)
    assert (await room.inventory_of("Robin"))["sand"] == total
    assert 'working on "do it" again' in await player.orders("resume()")
    await beach(total + 1)


async def test_it_runs_past_the_limits_that_still_hold_for_other_scripts(room, player, npc, mind, beach, monkeypatch):
    monkeypatch.setattr(mind.sandbox, "limits", mind.sandbox.limits.model_copy(update={"calls": 3, "turn_seconds": 5}))
    monkeypatch.setattr(standing_order, "FIRST_REPORT_S", 4)
    await player.orders(KEEP_DIGGING)
    await beach(7)
    assert 1 <= player.hears().count("Still at it. So far I've got") <= 2
    assert len(player.heard) <= 6
    await player.says("stop")
    assert "too long" in await player.orders('for _ in range(5):\n    count("sand")')
    assert "too long" in await player.orders('while keep_going():\n    while count("sand"):\n        wait(0)')
    assert not npc.activity.every_order


async def test_it_cannot_spin(player, npc, model):
    model.answers(only_talks := 'while keep_going():\n    chat("Still here.")')
    assert "round and round" in await player.orders(only_talks)
    await player.orders('while keep_going():\n    if count("diamond"):\n        give("diamond")')
    await asyncio.sleep(3)
    assert len(player.turn.calls) <= 10


async def test_with_a_full_inventory_it_stores_its_haul_or_says_that_it_cannot(room, player, beach):
    await room.give("Robin", sand=62, iron_sword=34)
    await player.orders(KEEP_DIGGING)
    await eventually(lambda: "In all I got 2 sand." in player.hears(), 30)
    assert "My inventory is full" in player.hears() and "no chest" in player.hears()
    await room.chest((2, 0, 2))
    await player.orders("resume()")
    await eventually(lambda: "so I put 64 sand in a chest" in player.hears(), 30)
    await beach(1)
    assert await room.contents_of((2, 0, 2)) == {"sand": 64}


async def test_it_comes_at_nightfall_from_whatever_it_was_doing(room, player, npc, beach):
    await room.move("Steve", 10, 0, 10)
    assert await player.orders('wait_until("dark")\ncome()') == "I'll watch for night."
    await player.orders(KEEP_DIGGING)
    await beach(1)
    await room.run("time set 13000")
    await eventually(lambda: "Here I am." in player.hears())
    assert "In all I got" in player.hears()
    await eventually(lambda: not npc.activity.every_order)


async def test_resume_goes_on_from_where_a_script_had_got_to(room, player, beach):
    assert "no unfinished order" in await player.orders("resume()")
    await room.give("Robin", apple=2)
    await player.begins('give("apple")\nmine("sand", 6)\nchat("All done.")')
    await beach(2)
    await player.says("stop")
    assert (await player.orders("resume()")).endswith("All done.")
    carried = await room.inventory_of("Robin")
    assert carried["apple"] == 1 and carried["sand"] in (6, 7)
    assert "no unfinished order" in await player.orders("resume()")


async def test_resume_takes_up_following(room, player):
    await player.orders("follow()")
    await player.orders("jump()")
    assert await player.orders("resume()") == "I'm following Steve again."
    await room.move("Steve", 12, 0, 12)

    async def is_near():
        return await room.distance("Robin", "Steve") < 5

    await eventually(is_near)
