import pytest

from game_api.knowledge.farming import FISH
from tests.stage import eventually


async def test_it_makes_a_rod_and_catches_a_fish(room, player):
    await room.meadow()
    await room.fill((3, -2, 6), (9, -1, 12), "water")
    await room.give("Robin", string=2, stick=3, crafting_table=1)
    assert "I caught" in await player.orders("fish()", seconds=280)
    assert FISH & (await room.inventory_of("Robin")).keys()


async def test_with_no_rod_and_no_string_it_says_so_in_one_line(room, player):
    await room.give("Robin", stick=3)
    assert "can't see any water" in await player.orders("fish()")
    await room.meadow()
    await room.fill((3, -1, 6), (6, -1, 9), "water")
    assert await player.orders("fish(2)") == "I can't fish: I have no fishing rod, and no string to make one."
    assert await room.inventory_of("Robin") == {"stick": 3}


async def test_it_breeds_penned_cows_and_leaves_the_gate_shut(room, player):
    gate = await room.pen((4, 2), (10, 8))
    for x in (6, 8):
        await room.summon("cow", (x, 0, 6))
    await room.give("Robin", wheat=5)
    assert "The cows have had a baby" in await player.orders('breed("cow")\ncome()')
    assert await room.count("type=cow") == 3
    assert await room.inventory_of("Robin") == {"wheat": 3}
    assert await room.has(gate, "oak_fence_gate[open=false]")
    assert "won't eat" in await player.orders('breed("cows")')
    assert await room.inventory_of("Robin") == {"wheat": 3}


async def test_it_goes_to_a_pair_that_is_far_off(room, player):
    await room.move("Robin", -14, 0, -14)
    await room.pen((9, 9), (14, 14))
    for x in (11, 12):
        await room.summon("sheep", (x, 0, 12))
    await room.give("Robin", wheat=2)
    assert "The sheep have had a baby" in await player.orders('breed("sheep")')


async def test_if_one_animal_is_stuck_it_leads_the_other(room, player):
    await room.pen((-15, -15), (15, 15))
    await room.summon("pig", (-5, 0, 0), "{NoAI:1b}")
    await room.summon("pig", (12, 0, 0))
    await room.give("Robin", carrot=2)
    assert "The pigs have had a baby" in await player.orders('breed("pig")')


async def test_it_leads_one_animal_to_the_other(room, player):
    await room.pen((-15, -15), (15, 15))
    await room.summon("pig", (-11, 0, 0))
    await room.summon("pig", (11, 0, 0))
    await room.give("Robin", carrot=2)
    assert "The pigs have had a baby" in await player.orders('breed("pig")')


@pytest.mark.parametrize(
    ("cows", "code", "why"),
    [
        (1, 'breed("cow")', "It takes two grown cows, and I can see only one."),
        (2, 'breed("cow")', "I need wheat for cows, and I have too little."),
        (0, 'feed("zombie")', "I don't know what zombies eat."),
    ],
)
async def test_it_says_why_it_cannot_breed(room, player, cows, code, why):
    for x in range(cows):
        await room.summon("cow", (3 + x, 0, 3), "{NoAI:1b}")
    assert (await player.orders(code)).startswith(why)


async def test_it_feeds_each_animal_of_a_kind(room, player):
    for mob, x in (("sheep", 3), ("sheep", -3), ("cow", 5)):
        await room.summon(mob, (x, 0, 3), "{NoAI:1b}")
    await room.give("Robin", wheat=5)
    assert await player.orders('feed("sheep")') == "I fed 2 sheep."
    assert await room.inventory_of("Robin") == {"wheat": 3}


async def test_it_keeps_a_furnace_fed(room, player):
    await room.set((3, 0, 0), "furnace")
    await room.give("Robin", raw_iron=1, coal=2)
    assert "I put 1 raw iron and 1 coal in the furnace." in await player.orders(
        'while keep_going():\n    feed("furnace")'
    )
    await eventually(lambda: "out of the furnace" in player.hears(), 30)
    assert await player.says("stop") == "Stopped. In all I got an iron ingot."
