"""Rooms, staged inside the bare room."""

import asyncio

import pytest

from npcbot.content import lookup
from npcbot.minecraft.body import MineflayerBody
from npcbot.rooms.attempt import Attempt, AttemptContext
from npcbot.rooms.file_format import Hint, load_room
from npcbot.scenes.moves import NotDone, TypedMoves
from tests.stage import ORIGIN, eventually


@pytest.fixture
def attempts():
    return []


@pytest.fixture
def group_options(attempts):
    return {"takes": lambda heard: bool(attempts) and attempts[-1].takes(heard)}


@pytest.fixture
async def enter_room(room, npc, player, attempts):
    told, tasks = [], []

    async def tell(text):
        told.append(text)

    async def stage(name, **changes):
        drawn = load_room(lookup.find(name, "escape_rooms"), npc.game).model_copy(update=changes)
        corner = (ORIGIN[0] - 7, ORIGIN[1], ORIGIN[2] - 7)
        attempt = Attempt(drawn, AttemptContext(room.rcon, npc, tell, lambda *_: None, ["Steve"], corner))
        attempts.append(attempt)
        await attempt.stage_afresh()
        await attempt.begin()
        attempt.told, attempt.move = (
            told,
            TypedMoves(MineflayerBody(player.client), npc.game.names, attempt.spots, "Robin").make,
        )
        tasks.append(asyncio.create_task(attempt.watch()))
        return attempt

    yield stage
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


@pytest.mark.parametrize("asks", [False, True])
async def test_the_npc_takes_the_initiative_only_in_a_room_that_asks_for_it(enter_room, npc, asks):
    npc.initiative.is_allowed = True
    await enter_room("cellar", **({"initiative": True} if asks else {}))
    assert npc.initiative.is_allowed == asks


async def test_the_cellar_takes_both_and_is_then_reset_to_its_first_state(enter_room, room, player):
    attempt = await enter_room("cellar")
    with pytest.raises(NotDone, match="can't get there"):
        await attempt.move("/use lever")
    assert "Ask the prisoner" in await attempt.move("/read")
    assert "marigold" in await player.orders('take("everything")\nread("book")')
    assert not attempt.fired, "the NPC's saying the word must not count"
    assert await player.says("Marigold!") == ""
    await attempt.settle()
    await attempt.move("/use lever")
    await attempt.move("/go hall")
    await player.orders('give("emerald")\nfollow()')
    await attempt.move("/put emerald")
    await attempt.settle()
    await attempt.move("/go garden")
    assert await eventually(lambda: attempt.outcome) == "success"

    await room.run(f'summon item {attempt.spots["hall"]} {{Item:{{id:"minecraft:tnt",count:1}}}}')
    await attempt.stage.set((2, 1, 2), "dirt")
    await attempt.stage_afresh()
    for spot, name, states in attempt.room.blocks():
        assert await attempt.stage.has(spot, name if name == "iron_bars" else name + states), spot
    for spot, block in {
        (2, 1, 2): "air",
        (4, 1, 3): "iron_door[open=false]",
        (10, 2, 1): "lever[powered=false]",
    }.items():
        assert await attempt.stage.has(spot, block)
    assert await room.rcon.contents_of(*attempt.stage.position((1, 1, 1))) == {
        "emerald": 1,
        "bread": 2,
        "written_book": 1,
    }
    assert await room.rcon.contents_of(*attempt.spots["barrel"]) == {}
    assert (await room.inventory_of("Robin"), await room.count("type=item")) == ({}, 0)


async def test_no_order_and_no_tool_breaks_out(enter_room, room, player):
    attempt = await enter_room("boiler_room", carry={"npc": {"diamond_pickaxe": 1, "lever": 1, "dirt": 64}})
    door = attempt.spots["door"]
    orders = [
        *(f'destroy("{target}")' for target in ("bricks", "iron_door", "glass", door, door.offset(1, 0, 0))),
        *("dig()", 'place("lever")', 'build("tower", "dirt")', 'mine("bricks")', 'mine("dirt")', 'use("iron_door")'),
        *('move("down", 3)', f'go_to("{attempt.spots["yard"]}")', 'craft("glass_bottle")'),
    ]
    for code in orders:
        await player.orders(code)
        assert player.turn.outcome == "failed", code
    with pytest.raises(Exception, match="adventure"):
        await MineflayerBody(player.client).harvest(attempt.stage.position((1, 1, 2)))
    assert (await attempt.stage.missing(), attempt.fired) == ([], set())
    await player.orders('mine("coal")')
    assert (len(await attempt.stage.missing()), await attempt.protected_blocks_lost()) == (1, 0)


async def test_a_plate_holds_its_door_only_while_it_is_pressed_and_time_runs_out(enter_room):
    hints = [Hint(at=0.1, text="Ask {npc}."), Hint(at=600, text="Later.", unless="plate")]
    attempt = await enter_room("boiler_room", hints=hints)
    door = attempt.room.spots["store_door"]
    await attempt.move("/go plate")
    await eventually(lambda: attempt.stage.has(door, "iron_door[open=true]"))
    await attempt.move("/go hall")
    await eventually(lambda: attempt.stage.has(door, "iron_door[open=false]"))
    assert "Hint: Ask Robin." in attempt.told
    assert not await attempt.hint()
    attempt.challenge = attempt.challenge.model_copy(update={"time_limit": 0.1})
    assert await eventually(lambda: attempt.outcome) == "timeout"


async def test_whoever_is_killed_comes_back_in_the_room_with_their_things(enter_room, room):
    attempt = await enter_room("cellar")
    for name, role in (("Robin", "npc"), ("Steve", "player")):
        await room.give(name, apple=1)
        spawn = attempt.stage.position(attempt.room.spawns[role])
        await room.rcon.run(f"tp {name} {spawn.x} {spawn.y} {spawn.z + 0.5}")
        await room.rcon.run(f"kill {name}")

        async def is_back(name=name, spawn=spawn):
            return await room.rcon.position_of(name) == [spawn.x + 0.5, spawn.y, spawn.z + 0.5]

        await eventually(is_back)
        assert (await room.inventory_of(name))["apple"] == 1
