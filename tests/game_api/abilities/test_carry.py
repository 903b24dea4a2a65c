import asyncio

import pytest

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


async def test_what_it_holds_or_wears_settles_a_loose_name(room, player):
    await room.give("Robin", cooked_beef=2, iron_helmet=1, iron_boots=1, fishing_rod=1)
    assert await player.orders('equip("armour")') == "I'm wearing the iron boots and iron helmet."
    await player.orders('give("beef", count("beef"))\ngive("helmet")\ngive("rod")')
    assert await room.inventory_of("Steve") == {"cooked_beef": 2, "iron_helmet": 1, "fishing_rod": 1}


@pytest.mark.parametrize("spot", [(1, 0), (0, 0), (1, 1)])
async def test_a_hand_over_works_in_a_small_room(room, player, spot):
    await room.fill((-1, 0, -1), (2, 2, 2), "oak_planks")
    await room.fill((0, 0, 0), (1, 1, 1), "air")
    await room.move("Robin", 0, 0, 0)
    await room.move("Steve", spot[0], 0, spot[1])
    await room.give("Robin", bread=3)
    assert await player.orders('give("bread", 2)') == "Here you go: 2 bread."
    assert await room.inventory_of("Steve") == {"bread": 2}


async def test_it_gives_stacks_and_sets_to_another_player(room, player, newcomer):
    await newcomer("Alex", -6, 0)
    await room.give("Robin", egg=40, stone_axe=2, stone_hoe=1)
    heard = await player.orders('give("egg", "2 stacks", to="alex")\ngive("stone tools", 1, "Alex")')
    assert heard.startswith("I gave Alex 32 eggs.")
    assert await room.inventory_of("Alex") == {"egg": 32, "stone_axe": 1, "stone_hoe": 1}
    assert await player.orders('give("egg", to="Herobrine")') == "I can't see Herobrine from here."


async def test_it_drops_things_clear_of_the_player_and_picks_up_one_kind(room, player):
    await room.give("Robin", dirt=5, apple=1)
    assert await player.orders('drop("dirt", 3)\ndrop("apple")') == "I dropped 3 dirt. I dropped an apple."
    await asyncio.sleep(2.5)
    assert (await room.inventory_of("Robin"), await room.inventory_of("Steve")) == ({"dirt": 2}, {})
    await room.summon("item", (-9, 0, -9), '{Item:{id:"minecraft:bone",count:2}}')
    await room.move("Robin", -9, 0, 9)
    assert await player.orders('pick_up("bones")') == "I picked up 2 bones."
    assert await room.inventory_of("Robin") == {"dirt": 2, "bone": 2}
    await player.orders("pick_up()")
    assert await room.inventory_of("Robin") == {"dirt": 5, "apple": 1, "bone": 2}
    assert await player.orders("pick_up()") == "I can't see any items lying about."


async def test_it_picks_up_from_a_chest_what_it_has_seen_there(room, player):
    await room.chest((2, 0, 2), emerald=1)
    assert await player.orders('pick_up("emerald")') == "I can't see any emeralds lying about."
    assert (await player.orders('look_in()\npick_up("emerald")')).endswith("I took an emerald.")
