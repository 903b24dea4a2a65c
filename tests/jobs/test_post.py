from tests.stage import eventually


def at(room, x, y, z):
    return f"[{room.at(x, y, z).replace(' ', ', ')}]"


async def reaches(room, x, z):
    async def is_there():
        return await room.distance("Robin", (x, 0, z)) < 1

    await eventually(is_there, 30)


async def test_it_greets_whoever_comes_once_and_declines_their_orders(room, keeper, customer):
    await keeper.start("post: {range: 4}\ngreeting: Halt! I am {name}.")
    steve = await customer("Steve", 0, 12)
    await keeper.job.catch_up()
    assert steve.hears() == ""
    for z in (3, 12, 3):
        await room.move("Steve", 0, 0, z)
        await keeper.job.catch_up()
    assert steve.hears() == "Halt! I am Robin."
    assert "I take no orders" in await steve.orders("follow()")
    assert (steve.turn.outcome, steve.turn.calls) == ("declined", [])
    assert "I take no orders" in await steve.says("Robin, this is your post")
    assert await steve.orders('chat("Fine day.")') == "Fine day."


async def test_it_goes_back_when_it_is_moved_or_killed(room, keeper):
    await keeper.start(f"post: {{at: {at(room, 2, 0, 2)}, range: 3}}", rcon=False)
    await room.move("Robin", -10, 0, -10)
    await reaches(room, 2, 2)
    await keeper.stop()
    await keeper.start()
    await room.run("kill Robin")
    await eventually(lambda: keeper.companion.body.pockets([]))
    await keeper.job.catch_up()
    await reaches(room, 2, 2)


async def test_it_follows_its_routine_and_its_shop_keeps_its_hours(room, keeper, customer):
    await keeper.start(f"""
spots:
  bed: {room.at(8, 0, 0)}
post:
  routine: [{{time: "6:00"}}, {{time: 7pm, at: bed, says: Good night., closed: true}}]
shop: {{sells: {{bread: 1}}}}
""")
    steve = await customer("Steve", 0, 12)
    await room.run("time set midnight")
    await steve.until_told("Good night.")
    await reaches(room, 8, 0)
    assert "I'm closed until 6:00." in await steve.says("Robin, 1 bread please")
    await room.run("time set noon")
    await reaches(room, 0, 0)


async def test_it_stays_where_its_owner_put_it_over_a_restart(room, keeper, customer):
    await keeper.start(f"post: {{at: {at(room, 0, 0, 0)}, orders_from: olive}}")
    olive = await customer("Olive", -8, 4)
    assert "This is my post" in await olive.says("Robin, this is your post")
    await room.move("Olive", 12, 0, 12)
    await reaches(room, -8, 4)
    await room.move("Robin", 8, 0, 8)
    await keeper.stop()
    await keeper.start()
    await reaches(room, -8, 4)
