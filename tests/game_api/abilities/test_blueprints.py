"""Steve faces south, so each building is turned half round from its file."""

import pytest

from npcbot.design.importing.import_file import import_file, save
from npcbot.scenes.blueprints import load_blueprint
from tests.building_files import sponge

# Where each block is in the file, what it is there, and what it must be in the room if that differs.
PORCH = [
    ((0, 0, 0), "oak_log[axis=y]", None),
    ((0, 1, 0), "stone_bricks", None),
    ((0, 2, 0), "oak_slab[type=top]", None),
    ((1, 2, 0), "oak_log[axis=z]", None),
    ((1, 1, 0), "lantern[hanging=true]", None),
    ((2, 2, 0), "oak_stairs[facing=west,half=top]", "oak_stairs[facing=east,half=top]"),
    ((0, 1, 1), "wall_torch[facing=south]", "wall_torch[facing=north]"),
    ((0, 0, 1), "oak_trapdoor[facing=south,half=top,open=true]", "oak_trapdoor[facing=north,half=top,open=true]"),
    ((2, 0, 0), "furnace[facing=east]", "furnace[facing=west]"),
    ((3, 0, 0), "barrel[facing=up]", None),
    ((4, 0, 0), "birch_slab[type=double]", None),
    ((4, 1, 0), "oak_sign[rotation=3]", "oak_sign[rotation=11]"),
    (
        (2, 0, 2),
        "oak_door[facing=east,half=lower,hinge=right,open=true]",
        "oak_door[facing=west,hinge=right,open=true]",
    ),
    ((2, 1, 2), "oak_door[facing=east,half=upper,hinge=right,open=true]", "oak_door[facing=west,half=upper]"),
    ((2, 0, 1), "stone", None),  # against which the door would hang, if it were there first
    ((4, 0, 1), "oak_stairs[facing=north,half=bottom]", "oak_stairs[facing=south,shape=inner_right]"),
    ((4, 0, 2), "oak_stairs[facing=east,half=bottom]", "oak_stairs[facing=west,shape=straight]"),
]


@pytest.fixture
def learn(npc, game, tmp_path):
    def learn(name, size, blocks):
        (tmp_path / "file.schem").write_bytes(sponge(size, blocks))
        save(result := import_file(tmp_path / "file.schem", name), tmp_path / "file.yaml")
        npc.group.shapes[name] = load_blueprint(tmp_path / "file.yaml", game)
        return result

    return learn


async def test_every_block_stands_as_the_file_has_it_and_it_can_be_undone(room, player, learn):
    learn("porch", (5, 3, 3), {spot: block for spot, block, _ in PORCH})
    await room.run("gamemode creative Robin")
    await room.give("Robin", stick=34 * 64)  # which leaves it fewer slots than the porch has kinds of block
    assert "The porch is finished" in await player.orders('build("porch")')
    for (x, y, z), block, turned in PORCH:
        assert await room.has((2 - x, y, 9 - z), turned or block), block
    assert await room.blocks("dirt") == 0
    assert (await room.inventory_of("Robin"))["stick"] == 34 * 64
    assert "can't change the porch" in await player.orders('rebuild("porch")')
    assert (await player.orders("undo()")).endswith("Undone.")
    assert await room.blocks("air", (-2, 0, 7), (2, 2, 9)) == 45


async def test_it_says_what_it_needs_and_lacks_and_builds_once_it_has_that(room, player, learn):
    learn("plinth", (3, 1, 1), {(0, 0, 0): "sponge", (1, 0, 0): "oak_slab[type=double]", (2, 0, 0): "oak_planks"})
    takes = "To build the plinth you need 2 oak slabs, a sponge and an oak plank."
    assert await player.orders('tell_recipe("the plinth")') == takes
    assert await player.orders('answer("what does a plinth cost?")') == takes
    await room.give("Robin", oak_slab=2, oak_log=1)
    assert await player.orders('tell_missing("plinth")') == "For the plinth I still need a sponge and an oak plank."
    assert "For the plinth I need a sponge, and I don't know a way" in await player.orders('build("plinth")')
    assert "only build the plinth as it is drawn" in await player.orders('build("plinth", "stone")')
    assert await room.blocks("oak_slab") == 0
    await room.give("Robin", sponge=1)
    assert "The plinth is finished" in await player.orders('build("plinth")')
    assert await room.has((0, 0, 7), "oak_slab[type=double]")
    assert await room.inventory_of("Robin") == {"oak_planks": 3}


async def test_it_names_what_it_could_not_place_or_turn(room, player, learn):
    # The second of two doors always mirrors the first, and a torch can't stand on air.
    door = "oak_door[facing=north,half=lower,hinge={}]"
    learn("gateway", (3, 2, 1), {(0, 0, 0): door.format("right"), (1, 0, 0): door.format("left"), (2, 1, 0): "torch"})
    await room.run("gamemode creative Robin")
    heard = await player.orders('build("gateway")')
    assert heard.endswith("I couldn't place a torch. I couldn't set an oak door the right way round.")
    assert "finished" not in heard and await room.has((0, 0, 7), "oak_door[facing=south]")
