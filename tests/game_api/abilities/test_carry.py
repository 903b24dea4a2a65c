import asyncio

from tests.stage import eventually


async def test_what_it_hands_over_ends_up_with_the_player(room, player):
    await room.give("Robin", oak_log=2, birch_log=3)
    await room.move("Steve", 1, 0, 0)
    assert await player.orders('give("logs", 4)') == "Here you go: 3 birch logs and an oak log."
    assert await room.inventory_of("Steve") == {"birch_log": 3, "oak_log": 1}
    assert await room.inventory_of("Robin") == {"oak_log": 1}


async def test_it_does_not_give_what_it_lacks(room, player):
    await room.give("Robin", stick=2)
    assert await player.orders('give("stick", 3)') == "I only have 2 sticks."
    assert await player.orders('give("dimond")') == "I don't have any diamonds."
    assert await room.inventory_of("Robin") == {"stick": 2}


async def test_a_gift_that_is_not_picked_up_is_not_called_given(room, player):
    await room.give("Steve", dirt=36 * 64)
    await room.give("Robin", apple=1)
    assert "you haven't picked it all up" in await player.orders('give("apple")')


async def test_it_holds_and_wears_things(room, player):
    await room.give("Robin", dirt=640, wooden_sword=1, iron_sword=1, iron_helmet=1)
    assert (
        await player.orders('equip("sword")\nequip("helmet")')
        == "I'm holding the iron sword. I'm wearing the iron helmet."
    )
    assert (await room.rcon.data("entity Robin", "SelectedItem"))["id"] == "minecraft:iron_sword"
    assert await player.orders('equip("axe")') == "I don't have any axes."


async def test_it_eats_only_when_hungry(room, player):
    await room.give("Robin", bread=2)
    assert await player.orders("eat()") == "I'm not hungry."
    await room.run("effect give Robin hunger 60 255")

    async def peckish():
        return await room.rcon.data("entity Robin", "foodLevel") < 20

    await eventually(peckish)
    await room.run("effect clear Robin")
    await asyncio.sleep(0.2)
    assert await player.orders("eat()") == "I ate 1 bread."
    assert await room.inventory_of("Robin") == {"bread": 1}


async def test_count_reads_the_inventory(room, player):
    await room.give("Robin", oak_planks=5, birch_planks=70)
    assert await player.orders("""chat(f'{count("planks")}, {count("stick")}')""") == "75, 0"
