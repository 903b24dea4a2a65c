import asyncio

from tests.stage import eventually


async def test_it_leads_the_way_and_waits_for_a_player_who_lags(room, player):
    await room.move("Robin", -12, 0, -14)
    await room.move("Steve", -14, 0, -14)
    await room.set((14, 0, 14), "chest")
    await player.begins('lead("chest")')

    async def has_set_off():
        return await room.distance("Robin", "Steve") > 3

    await eventually(has_set_off)
    await asyncio.sleep(5)
    assert 8 < await room.distance("Robin", "Steve") < 15
    for step in (-4, 4, 11):
        await room.move("Steve", step, 0, step)
        await asyncio.sleep(2)
    await eventually(lambda: "Here we are" in player.hears())
    assert await room.distance("Robin", (14, 0, 14)) < 4


async def test_it_explores_and_says_what_it_found(room, player):
    await room.summon("cow", (14, 0, 3), "{NoAI:1b}")
    heard = await player.orders('explore("east")')
    assert "blocks east, to" in heard and "a cow (" in heard
    assert (await room.position_of("Robin"))[0] > 8
