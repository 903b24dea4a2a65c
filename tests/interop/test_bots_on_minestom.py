"""Real bots on a server that shares no code with them. Each test has its own part of the flat world."""

import asyncio

import pytest

from game_api.body import Obstacle, Placement, Position
from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.minecraft.body import MineflayerBody
from npcbot.session.loading import game_at
from tests.stage import eventually


async def test_it_joins_and_carries_out_an_order_from_chat(minestom, arrive, mind, model, journal):
    robin, steve = await arrive("Robin"), await arrive("Steve", 9, 0, npc=False)
    assert robin.version == minestom.version
    companion = asyncio.create_task(Companion(robin, mind, game_at(robin.version), CompanionGroup(journal)).run())
    try:
        model.answers("come()")
        await steve.say("Robin, over here please")
        async with asyncio.timeout(30):
            while (await steve.heard.get()).text != "Here I am.":
                pass
    finally:
        companion.cancel()
        await asyncio.wait([companion])
    assert abs((await minestom.position_of("Robin"))[0] - 9.5) < 3
    assert await steve.roster() == {"Robin": True}


async def test_sixty_signed_lines_and_whispers_go_both_ways(arrive):
    robin, steve = await arrive("Robin"), await arrive("Steve", npc=False)
    for number in range(60):
        is_whisper = number % 3 == 1
        for speaker, listener in ((robin, steve), (steve, robin)):
            # This server has no limit on chat, so the client's own is passed by.
            await speaker.call("say", line=f"line {number} ünï", to=listener.name if is_whisper else None)
            heard = await asyncio.wait_for(listener.heard.get(), 5)
            assert (heard.speaker, heard.text, heard.whisper) == (speaker.name, f"line {number} ünï", is_whisper)
    assert robin.is_connected and steve.is_connected


async def test_it_walks_and_climbs_steps_and_is_never_sent_back(minestom, arrive):
    body = MineflayerBody(await arrive("Robin", 0, 20))
    for x in range(5, 12):
        for y in range(64, 64 + min(x - 4, 3)):
            for z in (19, 20, 21):
                await minestom.run(f"set stone {x} {y} {z}")
    await body.walk_near(Position(10.5, 67, 20.5), 1)
    await asyncio.sleep(0.3)
    assert (await minestom.position_of("Robin"))[1] == 67
    assert await minestom.run("seen sent_back") == "0"


async def test_it_digs_with_an_enchanted_tool_at_that_tool_s_speed(minestom, arrive):
    body = MineflayerBody(await arrive("Robin", 0, 30))
    await minestom.run("give_enchanted Robin diamond_pickaxe efficiency 5")
    await minestom.run("set obsidian 2 64 30")
    await asyncio.sleep(0.3)
    await body.harvest(Position(2, 64, 30))
    assert await minestom.run("is air 2 64 30") == "true"
    # It takes 2.25 s, and 9.4 s with a plain pickaxe.
    assert 2000 < int(await minestom.run("seen dig_ms")) < 6000


async def test_it_does_not_spoil_an_ore_with_silk_touch(minestom, arrive):
    body = MineflayerBody(await arrive("Robin", 0, 35))
    await minestom.run("give_enchanted Robin diamond_pickaxe silk_touch 1")
    await minestom.run("set coal_ore 2 64 35")
    await asyncio.sleep(0.3)
    with pytest.raises(Obstacle, match="silk_touch"):
        await body.harvest(Position(2, 64, 35))
    await minestom.run("give Robin wooden_pickaxe 1")
    await asyncio.sleep(0.3)
    await body.harvest(Position(2, 64, 35))
    assert (await minestom.run("is air 2 64 35"), (await body.status()).held) == ("true", "wooden_pickaxe")


async def test_it_places_blocks(minestom, arrive):
    body = MineflayerBody(await arrive("Robin", 0, 40))
    await minestom.run("give Robin oak_planks 5")
    await asyncio.sleep(0.3)
    await body.place_all([Placement(Position(3, y, 40), "oak_planks") for y in (64, 65, 66)])
    assert [await minestom.run(f"is oak_planks 3 {y} 40") for y in (64, 65, 66)] == ["true"] * 3
    assert await minestom.run("items Robin") == "oak_planks=2"


async def test_it_takes_from_a_chest_and_puts_into_it(minestom, arrive):
    body = MineflayerBody(await arrive("Robin", 0, 50))
    for command in ("set chest 3 64 50", "stock bread 10", "give Robin coal 7"):
        await minestom.run(command)
    await asyncio.sleep(0.3)
    assert await body.rummage(Position(3, 64, 50), take={"bread": 4}, put={"coal": 5}) == {"bread": 6, "coal": 5}
    assert await minestom.run("items chest") == "bread=6 coal=5"
    assert await minestom.run("items Robin") == "bread=4 coal=2"


async def test_it_leaves_a_bed(minestom, arrive):
    body = MineflayerBody(await arrive("Robin", 0, 60))
    await minestom.run("lay_down Robin")

    async def is_asleep():
        return (await body.status()).sleeping

    await eventually(is_asleep)
    await body.jump()
    assert await minestom.run("seen left_bed") == "true"


async def test_kicked_it_comes_back(minestom, arrive):
    robin, steve = await arrive("Robin"), await arrive("Steve", npc=False)
    staying = asyncio.create_task(robin.stay())
    try:
        await minestom.run("kick Robin")
        await eventually(lambda: not robin.is_connected)
        await robin.say("I'm back")
        assert (await asyncio.wait_for(steve.heard.get(), 5)).text == "I'm back"
    finally:
        staying.cancel()
        await asyncio.wait([staying])
