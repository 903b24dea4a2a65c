async def test_it_says_where_the_nearest_tree_is(room, player):
    await room.tree(10, 0)
    await room.set((2, 0, 0), "oak_log")
    heard = await player.orders('find("tree")')
    assert heard == f"The nearest oak tree is 10 blocks east of me, at {room.at(10, 0, 0)}."


async def test_it_finds_mobs_and_admits_when_there_are_none(room, player):
    await room.run(f"summon cow {room.at(0, 0, -9)} {{NoAI:1b}}")
    assert "cow is 9 blocks north" in await player.orders('find("cows")')
    assert await player.orders('find("sheep")') == "I can't see any sheep from here."


async def test_nearby_counts_what_is_there(room, player):
    await room.fill((3, 0, 0), (5, 0, 0), "hay_block")
    assert await player.orders("""chat(f'{nearby("hay bale")} and {nearby("pig")}')""") == "3 and 0"
