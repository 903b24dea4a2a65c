async def test_it_tells_what_is_in_sight_and_nothing_buried(room, player):
    await room.meadow()
    await room.summon("zombie", (14, 0, 14), "{NoAI:1b}")
    for x in (5, 6):
        await room.summon("cow", (x, 0, 0), "{NoAI:1b}")
    await room.set((-4, 0, 0), "coal_ore")
    await room.set((0, -6, 0), "diamond_ore")
    heard = await player.orders("look_around()")
    assert heard.startswith("I can see a zombie (20 blocks south-east), 2 cows (5 blocks east)")
    assert "coal ore (" in heard and "diamond" not in heard


async def test_it_names_what_the_player_looks_at(room, player):
    await room.fill((0, 0, 7), (0, 2, 7), "mossy_cobblestone")
    assert await player.orders("identify()") == f"That's mossy cobblestone, at {room.at(0, 1, 7)}."
    await room.summon("cow", (4, 0, 4), "{NoAI:1b}")
    await room.move("Steve", 0, 0, 4, yaw=-90, pitch=10)
    assert (await player.orders('identify("that")')).startswith("That's a cow")


async def test_it_knows_the_time_and_the_biome(room, player):
    code = 'tell_time()\nif is_night():\n    chat("Brr.")'
    await room.run("time set 6000")
    assert await player.orders(code) == "It's midday, 12:00. Night falls in about 5 minutes."
    await room.run("time set 18500")
    assert await player.orders(code) == "It's night, 0:30. Day breaks in about 4 minutes. Brr."
    assert await player.orders("tell_biome()") == "The biome here is plains."


async def test_it_lists_named_places_and_its_buildings(room, player):
    assert "no places yet" in await player.orders("tell_places()")
    await room.run("gamemode creative Robin")
    await player.orders('remember_place("camp")\nbuild("wall", width=2, height=1)')
    heard = await player.orders("tell_places()")
    assert heard.startswith("I know camp (") and "and the wall (" in heard


async def test_its_suggestion_follows_what_the_player_has(room, player):
    assert "wooden pickaxe" in await player.orders("suggest()")
    await room.run("item replace entity Steve weapon.mainhand with stone_pickaxe")
    assert "iron is next" in await player.orders("suggest()")
    await room.run("time set 14000")
    assert "under a roof" in await player.orders("suggest()")
