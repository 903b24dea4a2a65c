import gzip
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from npcbot.content.document import Document, Mistakes
from npcbot.design.check import check_file
from npcbot.design.importing.import_file import import_file, save
from npcbot.machine.problem import Problem
from npcbot.scenes.blueprints import Blueprint, load_blueprint
from npcbot.scenes.scene import Place
from tests.building_files import WRITERS, Ints, Short, litematic, mcedit, nbt, region, sponge, structure

BLOCKS = [
    "stone",
    "oak_log[axis=x]",
    "oak_stairs[facing=east,half=top]",
    "oak_stairs[facing=north,half=bottom]",
    "birch_slab[type=double]",
    "wall_torch[facing=west]",
    *(f"{colour}_wool" for colour in ("red", "blue", "lime", "pink")),
]
SMALL = (2, 2, 1), {(0, 0, 0): "stone", (1, 1, 0): "oak_stairs[facing=east,half=top]"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("buildings")


def imported(folder, raw, as_scene=False):
    (folder / "in.schem").write_bytes(raw)
    result = import_file(folder / "in.schem", "out", as_scene)
    save(result, folder / "out.yaml")
    return result, Document(folder / "out.yaml").read_as(Place if as_scene else Blueprint)


def drawn(scene):
    return {spot: name + states for spot, name, states in scene.blocks()}


def in_a_row(*blocks):
    return (len(blocks), 1, 1), {(x, 0, 0): block for x, block in enumerate(blocks)}


def changes(result):
    return {(each.block, each.count, each.becomes) for each in result.changes}


@st.composite
def buildings(draw):
    size = tuple(draw(st.integers(1, 5)) for _ in range(3))
    spots = st.tuples(*(st.integers(0, side - 1) for side in size))
    return size, draw(st.dictionaries(spots, st.sampled_from(BLOCKS), min_size=1, max_size=40))


@given(building=buildings(), writer=st.sampled_from(sorted(WRITERS)))
def test_every_format_gives_back_the_blocks_that_were_saved(folder, building, writer):
    result, blueprint = imported(folder, WRITERS[writer](*building))
    assert (blueprint.size, drawn(blueprint), result.changes) == (*building, [])


@pytest.mark.parametrize("writer", ["sponge 3", "litematic"])
async def test_a_building_may_have_hundreds_of_kinds_of_block(folder, game, writer):
    kinds = [name for name, block in game.data.blocks.items() if name in game.data.items and "half" not in block.states]
    kinds = [name for name in kinds if game.data.blocks[name].solid and not name.endswith(("_bed", "_block", "jigsaw"))]
    size, blocks = in_a_row(*kinds)
    assert len(kinds) > 500
    assert drawn(imported(folder, WRITERS[writer](size, blocks))[1]) == blocks
    assert (await check_file(str(folder / "out.yaml"))).mistakes == []


def test_regions_keep_their_places_and_air_covers_nothing(folder):
    one = region((2, 1, 1), {(0, 0, 0): "stone", (1, 0, 0): "dirt"}, (-4, 0, 0))
    other = region((-3, -2, 1), {(2, 1, 0): "glass"}, (-1, 1, 0))
    _, blueprint = imported(folder, litematic(one, other))
    assert drawn(blueprint) == {(0, 0, 0): "stone", (1, 0, 0): "dirt", (3, 1, 0): "glass"}


def test_numbered_blocks_get_their_names_and_the_halves_of_a_door_agree(folder):
    lower, upper = [(64, 1), (53, 6), (44, 8), (175, 4), (50, 0)], [(64, 9), (26, 3), (26, 11), (175, 10), (253, 0)]
    beds = [{"x": x, "y": 1, "z": 0, "color": 11} for x in (1, 2)]
    result, blueprint = imported(folder, mcedit((5, 2, 1), lower + upper, TileEntities=beds))
    door = "oak_door[facing=south,half={},hinge=right,open=false,powered=false]"
    assert list(drawn(blueprint).values()) == [
        door.format("lower"),
        "oak_stairs[facing=south,half=top]",
        "smooth_stone_slab[type=top]",
        "rose_bush[half=lower]",
        "torch",
        door.format("upper"),
        "blue_bed[facing=east,occupied=false,part=foot]",
        "blue_bed[facing=east,occupied=false,part=head]",
        "rose_bush[half=upper]",
        "cobblestone",
    ]
    assert changes(result) == {("block_253", 1, "cobblestone")}


def test_a_file_of_a_modded_game_is_read_by_its_own_numbers(folder):
    names = {"minecraft:glass": Short(1), "tinkers:seared_stairs": Short(257)}
    result, blueprint = imported(folder, mcedit((2, 1, 1), [(1, 0), (1, 0)], AddBlocks=b"\1", SchematicaMapping=names))
    assert list(drawn(blueprint).values()) == ["glass", "cobblestone_stairs"]
    assert changes(result) == {("tinkers:seared_stairs", 1, "cobblestone_stairs")}


@pytest.mark.parametrize(
    ("version", "old", "new"),
    [
        (1343, "grass[snowy=false]", "grass_block[snowy=false]"),
        (1343, "planks[variant=oak]", "oak_planks"),
        (1343, "log2[axis=z,variant=dark_oak]", "dark_oak_log[axis=z]"),
        (1343, "wool[color=silver]", "light_gray_wool"),
        (1343, "stone[variant=smooth_granite]", "polished_granite"),
        (1343, "stone_slab[half=top,variant=stone]", "smooth_stone_slab[type=top]"),
        (1343, "double_wooden_slab[variant=birch]", "birch_slab[type=double]"),
        (1343, "stone_stairs[facing=west,half=top]", "cobblestone_stairs[facing=west,half=top]"),
        (1343, "torch[facing=north]", "wall_torch[facing=north]"),
        (1343, "torch[facing=up]", "torch"),
        (1631, "wall_sign[facing=east]", "oak_wall_sign[facing=east]"),
        (2230, "cobblestone_wall[east=true,up=true]", "cobblestone_wall[east=low,up=true]"),
        (2586, "grass_path", "dirt_path"),
        (2586, "grass", "short_grass"),
        (2586, "stone_slab[type=top]", "stone_slab[type=top]"),
        (4556, "iron_chain[axis=x]", "chain[axis=x]"),
    ],
)
def test_a_block_that_was_renamed_is_no_change(folder, version, old, new):
    result, blueprint = imported(folder, structure(*in_a_row(old), data_version=version))
    assert (drawn(blueprint), result.changes) == ({(0, 0, 0): new}, [])


def test_all_that_a_blueprint_loses_is_reported(folder):
    row = ["create:cogwheel", "mod:ash_stairs[facing=west]", "potted_fern", "fire", "fire", "command_block"]
    row += ["composter[level=5]", "oak_door[half=upper]", "oak_fence[north_east=true]", "water[level=3]", "water"]
    result, blueprint = imported(folder, sponge(*in_a_row(*row), Entities=[{"Id": "minecraft:pig"}]))
    kept = ["cobblestone", "cobblestone_stairs[facing=west]", "flower_pot", "composter", "oak_fence"]
    assert list(drawn(blueprint).values()) == kept
    assert changes(result) == {
        ("create:cogwheel", 1, "cobblestone"),
        ("mod:ash_stairs", 1, "cobblestone_stairs"),
        ("potted_fern", 1, "flower_pot"),
        ("fire", 2, None),
        ("command_block", 1, None),
        ("composter", 1, "composter"),
        ("oak_door", 1, None),
        ("water", 1, None),
    }
    assert "Left out an entity" in result.notes[0]


def test_water_is_kept_only_where_it_is_held_in(folder):
    basin = {(x, 0, z): "water" if (x, z) in ((1, 1), (2, 1)) else "stone" for x in range(4) for z in range(3)}
    assert imported(folder, sponge((4, 1, 3), basin))[0].materials == {"stone": 10, "water_bucket": 2}
    del basin[3, 0, 1]
    assert changes(imported(folder, sponge((4, 1, 3), basin))[0]) == {("water", 2, None)}


def test_a_jigsaw_becomes_the_block_that_it_names(folder):
    data = {(0, 0, 0): {"final_state": "minecraft:oak_planks"}}
    _, blueprint = imported(folder, structure(*in_a_row("jigsaw", "structure_void"), data=data))
    assert drawn(blueprint) == {(0, 0, 0): "oak_planks"}


async def test_a_scene_keeps_what_cannot_be_placed_and_what_chests_and_signs_hold(folder):
    items = [{"id": "minecraft:bread", "count": 3}, {"id": "mod:gem", "Count": 1}]
    texts = {"messages": ['{"text":"Keep ","extra":["out"]}', '"#1: \\"no\\""', '""', '""']}
    held = [{"Pos": Ints((0, 0, 0)), "Data": {"Items": items}}, {"Pos": Ints((1, 0, 0)), "Data": {"front_text": texts}}]
    raw = sponge(*in_a_row("chest", "oak_sign", "potted_fern"), version=3, BlockEntities=held)
    result, scene = imported(folder, raw, as_scene=True)
    assert (scene.chests[0].items, scene.signs[0].lines[:2]) == ({"bread": 3}, ["Keep out", '#1: "no"'])
    assert (drawn(scene)[2, 0, 0], result.notes) == ("potted_fern", ["Left out things that were in a container."])
    assert (await check_file(str(folder / "out.yaml"))).summary == "a scene"
    assert "Left out the text of a sign." in imported(folder, raw)[0].notes


def test_air_is_cut_off_a_box_that_is_too_large_and_does_not_lift_a_building(folder, game):
    result, blueprint = imported(folder, structure((40, 40, 40), {(9, 9, 9): "stone", (10, 9, 9): "dirt"}))
    assert blueprint.size == (2, 1, 1) and "Cut off the air" in result.notes[0]
    imported(folder, structure((4, 4, 4), {(1, 2, 1): "stone"}))
    assert [cell[1:4] for cell in load_blueprint(folder / "out.yaml", game).cells(0, 0, 0)] == [(0, 0, "stone")]


def test_an_exact_blueprints_mistakes_are_told_by_line(tmp_path, game):
    (path := tmp_path / "hut.yaml").write_text("exact: true\nlegend:\n  F: fire\n  L: oak_log[axis=w]\nlayers: [FL]\n")
    with pytest.raises(Mistakes, match=r":3: `fire` is not an item.*\n.*:4: `axis` of `oak_log` is `w`"):
        load_blueprint(path, game)


REFUSALS = {
    "is empty": lambda: b"",
    "neither a building nor a character card": lambda: b"hello",
    "a zip archive": lambda: b"PK\3\4...",
    "a web page": lambda: b"\n<!DOCTYPE html>",
    "Bedrock Edition": lambda: b"\x0a\0\0\3\x0e\0format_version\1\0\0\0",
    "a gzip archive with no building": lambda: gzip.compress(b"hello"),
    "an NBT file with no building": lambda: nbt({"Data": {"LevelName": "home"}}),
    "damaged: it ends too early": lambda: sponge(*SMALL)[:-20],
    "damaged: it can't be unpacked": lambda: sponge(*SMALL)[:-8] + bytes(8),
    "damaged: its tags are nested too deeply": lambda: gzip.compress(b"\x0a\0\0" * 5000),
    "damaged: `Length` is missing": lambda: nbt({"Width": 1, "Height": 1}),
    "damaged: it lists too few blocks": lambda: sponge(*SMALL, BlockData=b"\0"),
    "damaged: block number 9 is not in its palette": lambda: sponge(*SMALL, BlockData=b"\0\0\0\x09"),
    "is outside its size": lambda: structure((1, 1, 1), {(0, 0, 4): "stone"}),
    "version 4": lambda: sponge(*SMALL, version=4),
    "no blocks in it": lambda: sponge((2, 2, 2), {}),
    "32 MB when unpacked": lambda: gzip.compress(b"\x0a" + bytes(33_000_000), 1),
    "far more entries": lambda: gzip.compress(b"\x0a\0\0\x09\0\0\x01" + struct.pack(">i", 2**30) + bytes(2_000_000), 1),
    "too large: at 30000 wide": lambda: sponge(*SMALL, Width=Short(30000), Height=Short(30000)),
    "it takes 64,000 blocks, and the limit is 32,768": lambda: structure(
        (40, 40, 40), {(0, 0, 0): "stone", (39, 39, 39): "stone"}
    ),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_its_cause(folder, cause):
    with pytest.raises(Problem, match=cause):
        imported(folder, REFUSALS[cause]())


SAMPLES = [
    gzip.decompress(raw) for raw in (*(write(*SMALL) for write in WRITERS.values()), mcedit((1, 1, 1), [(1, 0)]))
]


@settings(max_examples=500)
@given(sample=st.sampled_from(SAMPLES), edits=st.dictionaries(st.integers(3, 500), st.integers(0, 255), max_size=3))
def test_a_damaged_file_is_refused_or_gives_a_sound_blueprint(folder, game, sample, edits):
    damaged = bytearray(sample)
    for index, byte in edits.items():
        damaged[index % len(sample)] = byte
    try:
        imported(folder, gzip.compress(damaged))
    except Problem as refusal:
        assert str(refusal).startswith(f"{folder / 'in.schem'} ")
    else:
        assert list(load_blueprint(folder / "out.yaml", game).cells(0, 0, 0))
