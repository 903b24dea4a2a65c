import asyncio

from tests.stage import eventually


async def none_left(room, kind):
    async def gone():
        return not await room.count(f"type={kind}")

    await eventually(gone, 40)


async def test_it_kills_a_cow_and_takes_what_it_drops(room, player):
    await room.give("Robin", iron_sword=1)
    await room.run(f"summon cow {room.at(5, 0, 0)} {{NoAI:1b}}")
    assert "I killed the cow and got" in await player.orders('attack("cow")')
    assert "beef" in await room.inventory_of("Robin")
    assert await player.orders('attack("cow")') == "I can't see any cows from here."


async def test_it_spares_named_and_penned_animals_and_players(room, player):
    await room.run(f"""summon pig {room.at(4, 0, 0)} {{NoAI:1b,CustomName:'"Percy"'}}""")
    await room.fill((-8, 0, -8), (-4, 0, -4), "oak_fence")
    await room.fill((-7, 0, -7), (-5, 0, -5), "air")
    await room.run(f"summon cow {room.at(-6, 0, -6)} {{NoAI:1b}}")
    for animal in ("pig", "cow"):
        assert "looks like someone's" in await player.orders(f'attack("{animal}")')
    assert await player.orders('attack("Steve")') == "I don't attack players."
    assert "can't find any cows" in await player.orders('get("beef")')


async def test_it_defends_itself_and_then_goes_on_with_its_order(room, player, model):
    await room.give("Robin", diamond_sword=1)
    await room.run("gamemode creative Steve")
    await room.run(f"summon zombie {room.at(-7, 0, 0)} {{PersistenceRequired:1b}}")
    heard = await player.orders('move("west", 13)')
    assert "A zombie!" in heard
    assert await room.count("type=zombie") == 0
    assert player.turn.outcome == "done"
    assert len(model.requests) == 1


async def test_shot_at_it_goes_for_the_skeleton(room, player):
    await room.give("Robin", diamond_sword=1)
    await room.run("gamemode creative Steve")
    await room.summon("skeleton", (-9, 0, 0), "{PersistenceRequired:1b}")
    await none_left(room, "skeleton")
    assert "A skeleton!" in player.hears()


async def test_it_guards_a_player(room, player):
    await room.give("Robin", diamond_sword=1)
    assert await player.orders("guard()") == "I've got your back."
    await room.run(f"summon zombie {room.at(0, 0, 12)} {{NoAI:1b}}")
    await none_left(room, "zombie")
    await room.run("gamemode creative Steve")
    await room.move("Steve", 600, 0, 0)
    await eventually(lambda: "I can't see you" in player.hears())


async def test_it_keeps_clear_of_a_creeper(room, player):
    await room.run(f"summon creeper {room.at(2, 0, -1)} {{NoAI:1b}}")

    async def clear():
        return await room.distance("Robin", (2, 0, -1)) > 9

    await eventually(clear)
    assert "Creeper!" in player.hears()


async def test_it_eats_unasked_when_hungry(room, player):
    await room.run("effect give Robin hunger 60 255")

    async def hungry():
        return await room.rcon.data("entity Robin", "foodLevel") <= 14

    await eventually(hungry)
    await room.run("effect clear Robin")
    await room.give("Robin", cooked_beef=1)

    async def eaten():
        return await room.rcon.data("entity Robin", "foodLevel") > 14

    await eventually(eaten)


async def test_after_dying_it_goes_back_for_its_things(room, player, npc):
    await room.give("Robin", diamond=3)
    await room.move("Robin", 8, 0, -8)
    died = npc.client._handlers["died"]
    deaths = []
    npc.client.subscribe("died", deaths.append)
    await room.run("kill Robin")
    await eventually(lambda: deaths)
    # The room is far from the world's spawn point, so it is brought back to the room's edge.
    await asyncio.sleep(2.5)
    await room.move("Robin", -8, 0, 8)
    died(deaths[0])
    await eventually(lambda: len(player.heard) == 2 if player.hears() else None)
    assert player.hears().endswith("I got back 3 diamonds.")
    assert await room.inventory_of("Robin") == {"diamond": 3}


async def bed(room, x, z):
    await room.set((x, 0, z), "red_bed[part=foot,facing=south]")
    await room.set((x, 0, z + 1), "red_bed[part=head,facing=south]")


async def sleep_through(room, player):
    await room.run("time set 14000")
    await asyncio.sleep(0.3)
    await player.client.call("sleep_in", at=list(map(int, room.at(2, 0, 5).split())))

    async def morning():
        return int((await room.run("time query daytime")).split()[-1]) < 12000

    await eventually(morning, 30)


async def test_it_takes_a_spare_bed_when_a_player_sleeps(room, player):
    await bed(room, 2, 4)
    await bed(room, -5, 0)
    assert await player.orders('use("bed")') == "I can't sleep there now."
    await sleep_through(room, player)
    assert "step out" not in player.hears()


async def test_with_no_bed_it_steps_out_and_comes_back(room, player):
    await bed(room, 2, 4)
    await sleep_through(room, player)

    async def back():
        return "Robin" in await player.client.roster()

    await eventually(back)
    await asyncio.sleep(1)
    assert await player.orders("jump()") == "Hop!"
