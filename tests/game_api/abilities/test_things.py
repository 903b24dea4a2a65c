SIGN = """oak_sign{front_text:{messages:['"Mind"','"the gap"','""','""']}}"""
BOOK = """written_book[written_book_content={title:"Log",author:"Ada",pages:['"Day one."','"Day two."']}]"""


async def doorway(room, door):
    await room.fill((-16, 0, 2), (16, 2, 2), "stone_bricks")
    await room.set((2, 0, 2), f"{door}[half=lower,facing=south]")
    await room.set((2, 1, 2), f"{door}[half=upper,facing=south]")
    await room.move("Steve", 0, 0, 8)


async def test_it_opens_a_door_and_a_gate_on_its_way(room, player):
    await doorway(room, "oak_door")
    await room.fill((-16, 0, 5), (16, 0, 5), "oak_fence")
    await room.set((-3, 0, 5), "oak_fence_gate[facing=south]")
    await room.move("Steve", 0, 0, 11)
    assert "Here I am." in await player.orders("come()")
    assert (await room.position_of("Robin"))[2] > 5


async def test_an_iron_door_opens_only_by_its_lever(room, player):
    await doorway(room, "iron_door")
    await room.set((1, 1, 1), "lever[face=wall,facing=north]")
    assert "needs a lever" in await player.orders('use("door")')
    assert "can't find a way" in await player.orders("come()")
    assert await player.orders('use("lever")') == "I worked the lever."
    assert await room.has((2, 0, 2), "iron_door[open=true]")
    assert "Here I am." in await player.orders("come()")


async def test_a_plate_holds_a_door_open_and_a_button_springs_back(room, player):
    await doorway(room, "iron_door")
    await room.set((2, 0, 1), "stone_pressure_plate")
    await player.orders('use("pressure plate")\nwait(0.3)')
    assert await room.has((2, 1, 2), "iron_door[open=true]")
    await room.set((-3, 1, 1), "stone_button[face=wall,facing=north]")
    assert "I worked the stone button." in await player.orders('move("west", 4)\nuse("button")\nwait(2)')
    assert await room.has((-3, 1, 1), "stone_button[powered=false]")
    assert await room.has((2, 1, 2), "iron_door[open=false]")


async def test_it_shears_a_sheep_once(room, player):
    await room.run(f"summon sheep {room.at(4, 0, 0)} {{NoAI:1b}}")
    await room.give("Robin", shears=1)
    assert "white wool" in await player.orders('use("sheep")')
    assert (await room.inventory_of("Robin"))["white_wool"] >= 1
    assert "can't see any sheep with" in await player.orders('use("sheep")')


async def test_it_reads_signs_and_books(room, player):
    assert await player.orders('read("sign")') == "I can't see any signs from here."
    assert await player.orders('read("book")') == "I don't have any written books."
    await room.set((3, 0, 0), SIGN)
    await room.run(f"give Robin {BOOK}")
    assert await player.orders('read("sign")') == 'It says: "Mind the gap"'
    assert await player.orders('read("book")') == 'It says: "Day one. Day two."'


async def test_it_places_in_front_of_the_speaker_and_makes_what_it_lacks(room, player):
    await room.give("Robin", oak_log=1)
    assert "I placed a crafting table" in await player.orders('place("workbench")')
    assert await room.has((0, 0, 7), "crafting_table")
    assert await player.orders('place("stick")') == "I can't place sticks."
    assert "diamond block" in await player.orders('place("diamond block")')
    assert player.turn.outcome == "failed"


async def test_it_breaks_what_is_pointed_out_and_not_a_strangers_block(room, player):
    await room.set((0, 1, 8), "glass")
    await room.set((-12, 0, -12), "white_wool")
    assert await player.orders('destroy("that")') == "I broke the glass."
    assert await room.has((0, 1, 8), "air")
    assert "may be someone's" in await player.orders('destroy("wool")')
    assert await room.has((-12, 0, -12), "white_wool")


async def test_it_places_on_top_of_a_block_that_a_click_would_open(room, player):
    await room.set((0, -1, 7), "crafting_table")
    await room.give("Robin", dirt=1)
    await player.orders('place("dirt")')
    assert await room.has((0, 0, 7), "dirt")


async def test_it_places_things_where_it_was_asked_to(room, player):
    await room.run("gamemode creative Robin")
    await room.set((8, 0, 4), "stone_bricks")
    await player.orders('place("torch", 1, at="on the stone bricks")\nplace("lantern", 4, "around stone bricks")')
    assert await room.has((8, 1, 4), "torch")
    assert await room.blocks("lantern", (7, 0, 3), (9, 0, 5)) == 4
    await player.orders(f'place("furnace", at="{room.at(-5, 0, -5)}")')
    assert await room.has((-5, 0, -5), "furnace")
    await player.orders(
        'build("house", roof="flat")\nplace("bed", at="in the house")\nplace("chest", 2, "inside house")'
    )
    assert await room.blocks("air", (-1, 0, 8), (1, 0, 10)) == 5
    assert await room.has((0, 0, 8), "air")
