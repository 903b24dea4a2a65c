"""Blocks as earlier versions of the game numbered and named them, in today's names."""

import json
from functools import cache
from typing import Any

from game_api.knowledge.block_states import BlockState
from npcbot.design.importing.building import Building, Tags, moved
from npcbot.minecraft import node

# Data versions. The first stands for a file of numbered blocks, which are read into the names of 1.13.
NUMBERED, V1_13, V1_14 = -1, 1451, 1901
_RENAMED = {
    "grass": "short_grass",
    "grass_path": "dirt_path",
    "sign": "oak_sign",
    "wall_sign": "oak_wall_sign",
    "iron_chain": "chain",
}
_COLOURS = "white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black"
# How 1.12 spelt the kinds of a block.
_KINDS = {
    "silver": "light_gray",
    "smooth_granite": "polished_granite",
    "smooth_diorite": "polished_diorite",
    "smooth_andesite": "polished_andesite",
    "smooth_sandstone": "cut_sandstone",
    "smooth_red_sandstone": "cut_red_sandstone",
    "mossy_stonebrick": "mossy",
    "cracked_stonebrick": "cracked",
    "chiseled_stonebrick": "chiseled",
    "lines_x": "pillar",
    "lines_y": "pillar",
    "lines_z": "pillar",
    "houstonia": "azure_bluet",
    "syringa": "lilac",
    "paeonia": "peony",
    "double_rose": "rose_bush",
    "double_fern": "large_fern",
    "double_grass": "tall_grass",
    "tall_grass": "grass",
}


def _table(name: str) -> Any:
    return json.loads((node.game_data_folder() / "pc" / name).read_bytes())


@cache
def ids() -> dict[str, int]:
    """By the names of 1.12."""
    return {block["name"]: block["id"] for block in _table("1.12/blocks.json")}


@cache
def _variants() -> dict[int, dict[int, BlockState]]:
    variants: dict[int, dict[int, BlockState]] = {}
    for key, text in _table("common/legacy.json")["blocks"].items():
        number, data = map(int, key.split(":"))
        block = BlockState.parse(text)
        # The numbers held neither a stair's corner nor a trapdoor's power, and the table makes some up.
        made_up = ["shape"] if block.name.endswith("_stairs") else ["powered"] if "trapdoor" in block.name else []
        variants.setdefault(number, {})[data] = block.without(*made_up)
    return variants


def numbered(number: int, data: int) -> BlockState | None:
    """Editors write data that the game never does, such as 0 for a torch. That is the block's plain form."""
    if not (variants := _variants().get(number)):
        return None
    plain = variants[max(variants) if "torch" in variants[min(variants)].name else min(variants)]
    return variants.get(data, plain)


def up_to_date(building: Building) -> None:
    version = building.data_version
    today = {block: _today(block, version) for block in set(building.blocks.values())}
    building.blocks = {spot: today[block] for spot, block in building.blocks.items()}
    if version is None or version >= V1_13:
        return
    for spot, block in list(building.blocks.items()):
        if block.name == "red_bed":
            building.blocks[spot] = _dyed(block, building.block_data.get(spot, {}))
        upper = building.blocks.get(above := moved(spot, (0, 1, 0)))
        if block.states.get("half") == "lower" and upper and upper.is_second_half:
            # The top of a door held only its hinge, and the top of a plant not even its kind.
            whole = block.changed(hinge=upper.states["hinge"]) if "hinge" in upper.states else block
            building.blocks |= {spot: whole, above: whole.changed(half="upper")}


def _dyed(bed: BlockState, data: Tags) -> BlockState:
    colour = data.get("color")
    return bed._replace(name=f"{_COLOURS.split()[colour % 16]}_bed") if isinstance(colour, int) else bed


def _today(block: BlockState, version: int | None) -> BlockState:
    has_a_kind = block.states.keys() & {"variant", "color"}
    if block.name in ids() and (has_a_kind or (version is not None and NUMBERED < version < V1_13)):
        block = _from_1_12(block)
    name, states = _RENAMED.get(block.name, block.name), block.states
    if name == "stone_slab" and version is not None and version < V1_14:
        name = "smooth_stone_slab"
    if name == "cauldron" and states.pop("level", "0") != "0":
        name, states = "water_cauldron", block.states
    if name.endswith("_wall"):
        sides = {"true": "low", "false": "none"}
        states = {key: value if key in ("up", "waterlogged") else sides.get(value, value) for key, value in block.pairs}
    return BlockState.of(name, states)


def _from_1_12(block: BlockState) -> BlockState:
    """There, one name such as `wool` stood for many blocks, and a state told which."""
    states = block.states
    kind = states.get("variant") or states.get("color") or states.get("type", "")
    variants = list(_variants().get(ids()[block.name], {0: block}).values())
    if block.name.endswith("torch"):
        kind = "wall" if states.get("facing", "up") != "up" else variants[-1].name
    fitting = [each for each in variants if kind and _KINDS.get(kind, kind) in each.name]
    chosen = min(fitting, key=lambda each: len(each.name), default=variants[0])
    if chosen.name.endswith("_slab"):
        return chosen.changed(type=states.get("half", "double"))
    return chosen.changed(**{key: value for key, value in states.items() if key != "type"})
