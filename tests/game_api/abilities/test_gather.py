from tests.stage import eventually


async def test_it_fells_logs_and_reports_what_the_server_shows(room, player):
    await room.tree(5, 0, "birch")
    await room.give("Robin", iron_axe=1)
    heard = await player.orders('mine("wood", 3)')
    assert await room.inventory_of("Robin") == {"iron_axe": 1, "birch_log": 3}
    assert heard == "On it! I'll gather 3 birch logs. I got 3 birch logs."


async def test_a_shortfall_is_reported_with_what_was_got(room, player):
    await room.give("Robin", iron_pickaxe=1)
    await room.fill((3, 0, 0), (4, 0, 0), "coal_ore")
    heard = await player.orders('mine("coal", 5)\nchat("Five coal!")')
    assert (await room.inventory_of("Robin"))["coal"] == 2
    assert "I only got 2 coal" in heard
    assert "Five" not in heard


async def test_it_crafts_a_pickaxe_from_a_standing_tree(room, player, model):
    await room.tree(5, 0)
    heard = await player.orders('craft("wooden pickaxe")')
    assert await room.inventory_of("Robin") == {"wooden_pickaxe": 1, "oak_planks": 3, "stick": 2}
    assert heard.endswith("I made a wooden pickaxe.")
    assert len(model.requests) == 1


async def test_it_crafts_from_mixed_planks_at_a_table_that_is_there(room, player):
    await room.set((6, 0, 0), "crafting_table")
    await room.give("Robin", oak_planks=5, birch_planks=3)
    await player.orders('craft("chest")')
    assert await room.inventory_of("Robin") == {"chest": 1}


async def test_a_sword_it_cannot_make_is_not_claimed(room, player):
    heard = await player.orders('craft("iron_sword")\nchat("Done!")')
    assert await room.inventory_of("Robin") == {}
    assert "iron sword" in heard
    assert "Done!" not in heard
    assert player.turn.outcome == "failed"


async def test_it_leaves_buildings_alone(room, player):
    await room.give("Robin", iron_axe=1, iron_pickaxe=1)
    await room.fill((4, 0, 0), (4, 3, 0), "oak_log")
    await room.fill((-4, 0, 0), (-4, 1, 0), "stone")
    await room.set((-4, 2, 0), "oak_planks")
    assert "can't find any trees" in await player.orders('mine("log")')
    assert "can't find any stone" in await player.orders('mine("stone")')
    assert await room.inventory_of("Robin") == {"iron_axe": 1, "iron_pickaxe": 1}


async def test_in_adventure_mode_it_says_why_it_cannot_mine(room, player):
    await room.tree(3, 0)
    await room.run("gamemode adventure Robin")
    assert "adventure mode" in await player.orders('mine("log")')


async def test_it_tunnels_to_buried_ore_smelts_it_and_climbs_back(room, player):
    await room.fill((-12, -10, -12), (12, -1, 2), "stone")
    await room.set((5, -7, -6), "iron_ore")
    await room.give("Robin", diamond_pickaxe=1, coal=1)
    await room.set((-2, 0, 3), "crafting_table")
    assert "I smelted an iron ingot." in await player.orders('smelt("iron")\ncome()')
    assert (await room.inventory_of("Robin"))["iron_ingot"] == 1
    assert await room.distance("Robin", "Steve") < 3.5
    assert "does nothing with sticks" in await player.orders('smelt("stick")')


async def test_get_uses_a_chest_that_it_was_shown_and_no_other(room, player):
    await room.chest((-12, 0, -12), name_tag=2)
    assert "don't know a way to get" in await player.orders('get("name_tag")')
    assert "been shown" in await player.orders('take("name_tag")')
    await player.orders("look_in()")
    assert "I got a name tag." in await player.orders('get("name_tag")')
    assert await room.contents_of((-12, 0, -12)) == {"name_tag": 1}


async def test_it_plans_again_when_its_tree_is_taken_away(room, player):
    await room.tree(8, 0)
    await room.tree(-12, 0, "birch")
    await room.give("Robin", diamond_axe=1)
    await player.begins('craft("stick")')
    await room.fill((7, 0, -1), (9, 5, 1), "air")
    await eventually(lambda: "I made 4 sticks." in player.hears(), 40)
    assert "birch_planks" in await room.inventory_of("Robin")


async def test_a_pickaxe_that_wears_out_is_replaced(room, player):
    await room.fill((3, 0, -2), (3, 1, 1), "stone")
    await room.set((-2, 0, 0), "crafting_table")
    await room.run("give Robin stone_pickaxe[damage=127]")
    await room.give("Robin", stick=2, oak_planks=3)
    await player.orders('mine("stone", 5)')
    assert player.turn.outcome == "done"
    assert (await room.inventory_of("Robin"))["cobblestone"] == 5


async def test_with_a_full_inventory_it_drops_or_stores_what_is_worthless(room, player):
    await room.fill((6, 0, -6), (7, 0, -6), "coal_ore")
    await room.set((6, 0, -9), "iron_ore")
    await room.give("Robin", iron_pickaxe=1, diamond=64, gravel=34 * 64)
    heard = await player.orders('mine("coal", 2)')
    assert "My inventory is full, so I'll drop 320 gravel." in heard and heard.endswith("I got 2 coal.")
    await room.run("kill @e[type=item]")
    await room.give("Robin", iron_sword=4)
    await room.run("kill @e[type=item]")
    await room.chest((2, 0, 4))
    assert "so I'll put 320 gravel in a chest." in await player.orders('mine("iron")')
    assert await room.contents_of((2, 0, 4)) == {"gravel": 320}
    assert (await room.inventory_of("Robin"))["diamond"] == 64


async def test_it_makes_a_whole_set(room, player):
    await room.give("Robin", iron_ingot=24, cobblestone=6, stick=9, crafting_table=1)
    heard = await player.orders('craft("iron armour")')
    assert heard.startswith("On it! I'll make an iron chestplate, a pair of iron leggings, an iron helmet and a pair")
    assert len(player.turn.chat) == 2
    assert {f"iron_{piece}" for piece in ("helmet", "chestplate", "leggings", "boots")} <= {
        *await room.inventory_of("Robin")
    }
