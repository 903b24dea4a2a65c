import pytest

from tests.stage import eventually


@pytest.fixture
async def pond(room, player):
    await room.meadow()
    await room.fill((0, -1, 10), (1, -1, 11), "water")


async def test_it_tills_and_sows_by_water_with_a_hoe_that_it_makes(room, player, pond):
    await room.give("Robin", wheat_seeds=9, oak_planks=12)
    assert "I sowed 9 plots of wheat" in await player.orders('farm("wheat", 3)')
    assert await room.blocks("wheat", (-4, 0, 6), (5, 0, 15)) == 9
    assert "wooden_hoe" in await room.inventory_of("Robin")


async def test_it_cuts_a_field_into_a_sandy_bank_and_says_when_seed_runs_out(room, player, pond):
    await room.fill((-6, -2, 6), (7, -1, 16), "sand")
    await room.fill((0, -1, 10), (1, -1, 11), "air")
    await room.fill((0, -2, 10), (1, -2, 11), "water")
    await room.give("Robin", carrot=3, iron_hoe=1, iron_shovel=1, dirt=8)
    heard = await player.orders('farm("carrots", 2)')
    assert "I only sowed 3 plots of carrots" in heard and "I ran out of carrots." in heard
    assert await room.blocks("carrots", (-6, -1, 6), (7, -1, 16)) == 3


async def test_with_no_water_it_says_so_in_one_line_and_loses_nothing(room, player):
    await room.meadow()
    await room.give("Robin", wheat_seeds=9, oak_planks=12)
    assert "I need soil with water beside it" in await player.orders('farm("wheat")')
    assert len(player.turn.chat) == 1
    assert await room.inventory_of("Robin") == {"wheat_seeds": 9, "oak_planks": 12}
    assert "I can farm wheat, carrots" in await player.orders('farm("diamond")')


async def test_a_bucket_of_water_will_do(room, player):
    await room.meadow()
    await room.give("Robin", potato=4, iron_hoe=1, water_bucket=1)
    assert "I sowed 4 plots of potatoes" in await player.orders('farm("potato")')
    assert await room.blocks("potatoes") == 4


async def test_it_harvests_only_what_is_ripe_and_sows_it_again(room, player, pond):
    await room.fill((2, -1, 9), (4, -1, 9), "farmland")
    await room.fill((2, 0, 9), (4, 0, 9), "wheat[age=3]")
    await room.give("Robin", wheat_seeds=2)
    assert "nothing is ripe" in await player.orders("harvest()")
    await room.fill((2, 0, 9), (3, 0, 9), "wheat[age=7]")
    assert "sowed it all again" in await player.orders('harvest("wheat")')
    assert (await room.inventory_of("Robin"))["wheat"] == 2
    assert all(
        [await room.has((x, 0, 9), "wheat") and not await room.has((x, 0, 9), "wheat[age=7]") for x in (2, 3, 4)]
    )


@pytest.mark.parametrize("level", [0, -1])
async def test_it_does_not_trample_a_field(room, player, level):
    await room.meadow()
    await room.fill((3, level, 5), (7, 0, 7), "air")
    await room.fill((3, level - 1, 5), (6, level - 1, 7), "farmland[moisture=7]")
    await room.fill((3, level, 5), (6, level, 7), "wheat[age=7]")
    await room.give("Robin", wheat_seeds=5)
    assert "sowed it all again" in await player.orders("harvest()\ncome()")
    assert await room.blocks("wheat") == 12


async def test_to_farm_saplings_is_to_plant_one(room, player):
    await room.meadow()
    await room.give("Robin", birch_sapling=1)
    assert "I placed a birch sapling" in await player.orders('farm("saplings")')


async def test_bone_meal_ripens_a_crop(room, player, pond):
    await room.set((2, -1, 9), "farmland")
    await room.set((2, 0, 9), "wheat")
    await room.give("Robin", bone_meal=8)
    assert "1 of 1 are ripe" in await player.orders('use("bone meal")')
    assert await room.has((2, 0, 9), "wheat[age=7]")
    assert 4 <= (await room.inventory_of("Robin"))["bone_meal"] <= 6


async def test_a_standing_order_waits_for_the_crop(room, player, pond):
    await room.set((2, -1, 9), "farmland")
    await room.set((2, 0, 9), "carrots")
    assert "I'll keep an eye on it." in await player.orders("while keep_going():\n    harvest()")
    await room.set((2, 0, 9), "carrots[age=7]")
    await eventually(lambda: "I harvested" in player.hears())
    assert "In all I got" in await player.says("stop")
