"""A Java Edition save as the embedded world's land."""

import itertools
import math
from contextlib import asynccontextmanager

import pytest

from npcbot.machine.problem import Problem
from npcbot.minecraft import rcon
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import joined
from npcbot.minecraft.saved_game import saved_game_at
from tests.saves import chunk, write_regions, write_save
from tests.stage import raw_client, strict_world

INSTRUMENTS = "harp basedrum snare hat bass flute bell guitar chime xylophone bit banjo pling".split()


@asynccontextmanager
async def opened(folder, kept=False):
    save = saved_game_at(folder)
    async with (
        strict_world(saved_game=save, name=save.name if kept else None, view_distance=2) as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
    ):
        console.world = world
        yield console


async def arrival(console):
    async with joined(console.world.address, "Steve", npc=False):
        return await console.position_of("Steve")


async def test_its_land_is_there_with_an_edge_and_stand_ins_that_are_counted(tmp_path, capsys):
    blocks = {
        (1, 64, 2): "oak_stairs[facing=west,half=top]",
        (2, 64, 2): "leaf_litter[segment_amount=2]",
        (3, 64, 2): "leaf_litter",
        (4, 64, 2): "waxed_copper_lantern[hanging=true]",
        (5, 64, 2): "somemod:machine",
    }
    chunks = {(-33, 2): chunk(blocks), (-32, 2): chunk(Status="minecraft:features")}
    async with opened(write_save(tmp_path / "My World", chunks)) as console:
        for x, block in enumerate(("oak_stairs[facing=west,half=top]", "air", "air", "lantern", "cobblestone"), 1):
            assert await console.passes(f"block {-33 * 16 + x} 64 34 {block}")
        assert await console.passes("block -512 64 34 barrier") and await console.passes("block 0 64 0 barrier")
        async with joined(console.world.address, "Robin") as robin:
            status = await MineflayerBody(robin).status()
    assert (status.position.y, status.biome) == (64, "cherry_grove")
    assert "lacks 4 of the blocks, of 3 kinds. They are replaced: leaf_litter by air" in capsys.readouterr().err


async def test_a_section_with_hundreds_of_kinds_of_block_arrives_whole(tmp_path):
    kinds = [f"note_block[note={note},instrument={each}]" for note in range(25) for each in INSTRUMENTS]
    blocks = dict(zip(itertools.product(range(16), (70, 71), range(16)), kinds, strict=False))
    async with opened(write_save(tmp_path, {(0, 0): chunk(blocks), (1, 0): chunk()})) as console:
        assert await console.passes("block 9 70 11 " + blocks[9, 70, 11])
        async with joined(console.world.address, "Robin") as robin:
            assert len(await MineflayerBody(robin).blocks(["note_block"], 400)) == len(kinds)


@pytest.mark.parametrize(
    ("level", "layout", "method", "where"),
    [
        ({"SpawnX": 20, "SpawnY": 64, "SpawnZ": 3}, "region", 2, (20.5, 64, 3.5)),
        ({"spawn": {"pos": [21, 64, 5]}}, "dimensions/minecraft/overworld/region", 1, (21.5, 64, 5.5)),
        ({"Player": {"Dimension": "minecraft:overworld", "Pos": [30.2, 64.0, 9.9]}}, "region", 3, (30.5, 64, 9.5)),
        ({"SpawnX": 3, "SpawnY": 64, "SpawnZ": 3}, "region", 2, (24.5, 64, 8.5)),
        (None, "region", 2, (24.5, 64, 8.5)),
    ],
)
async def test_players_arrive_where_the_save_says_and_never_on_lava(tmp_path, level, layout, method, where):
    async with opened(
        write_save(tmp_path, {(0, 0): chunk(top="lava"), (1, 0): chunk()}, level, layout, method)
    ) as console:
        assert math.dist(await arrival(console), where) < 0.1


async def test_changes_are_kept_at_home_and_chests_signs_and_animals_are_taken_over_once(tmp_path, home):
    chest = {"x": 1, "y": 64, "z": 1, "Items": [{"Slot": 3, "id": "minecraft:diamond", "count": 5}]}
    sign = {"x": 2, "y": 64, "z": 1, "front_text": {"messages": ['{"text":"Old"}', "new", '""', ""]}}
    land = chunk({(1, 64, 1): "chest", (2, 64, 1): "oak_sign"}, block_entities=[chest, sign])
    save = write_save(tmp_path / "save", {(0, 0): land})
    cow = {"id": "minecraft:cow", "Pos": [4.5, 64.0, 4.5], "CustomName": "Daisy"}
    write_regions(save / "entities", {(0, 0): {"Entities": [cow]}})
    before = {path: path.is_file() and path.read_bytes() for path in save.rglob("*")}
    async with opened(save, kept=True) as console:
        assert await console.contents_of(1, 64, 1) == {"diamond": 5}
        assert "Old" in str(await raw_client(console.world, keep=["map_chunk"]))
        await console.run("item replace block 1 64 1 container.3 with air")
        await console.run("setblock 5 63 5 gold_block")
    async with opened(save, kept=True) as console:
        assert await console.contents_of(1, 64, 1) == {}
        assert await console.passes("block 5 63 5 gold_block")
        assert await console.run("execute if entity @e[type=cow]") == "Test passed, count: 1"
    assert {path: path.is_file() and path.read_bytes() for path in save.rglob("*")} == before
    assert len(list(home.glob("worlds/save-*/world.json"))) == 1


async def test_a_damaged_region_is_named_and_the_rest_is_played(tmp_path, capsys):
    save = write_save(tmp_path, {(0, 0): chunk(), (-1, 0): chunk()}, {"SpawnX": 3, "SpawnY": 64, "SpawnZ": 3})
    (file := save / "region/r.-1.0.mca").write_bytes(file.read_bytes()[:8200])
    (save / "region/r.0.-1.mca").touch()
    async with opened(save) as console:
        assert await console.passes("block -1 64 0 barrier")
    told = capsys.readouterr().err
    assert "r.-1.0.mca is damaged: it has been cut short" in told and "r.0.-1" not in told


def scrambled(folder):
    file = write_save(folder) / "region/r.0.0.mca"
    file.write_bytes(file.read_bytes()[:8200].ljust(12288, b"x"))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda folder: (folder / "db").mkdir(), "Bedrock Edition"),
        (lambda folder: None, "no region files"),
        (lambda folder: [write_save(folder / name) for name in "ab"], "several saves. Choose one: a, b"),
        (lambda folder: [(folder / "region").mkdir(), (folder / "region/r.0.0.mcr").touch()], "McRegion"),
        (lambda folder: write_save(folder, {(0, 0): {"DataVersion": 2586, "Level": {}}}), "before Minecraft 1.18"),
        (lambda folder: write_save(folder, level={"DataVersion": 2730}), "before Minecraft 1.18"),
        (lambda folder: write_save(folder, method=4), "LZ4"),
        (lambda folder: write_save(folder, {(0, 0): chunk(Status="noise")}), "no finished chunk"),
        (scrambled, r"r\.0\.0\.mca is damaged"),
    ],
)
async def test_a_save_that_cannot_be_played_is_refused_with_its_cause(tmp_path, make, cause):
    make(tmp_path)
    with pytest.raises(Problem, match=cause):
        async with opened(tmp_path):
            pass


def test_a_save_is_found_from_what_people_point_at(tmp_path):
    save = write_save(tmp_path / "server" / "world", level={})
    assert {saved_game_at(each).folder for each in (save, save / "region", save / "level.dat", save.parent)} == {save}
