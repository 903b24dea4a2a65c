"""MCEdit's .schematic files, which number their blocks as the game did until 1.12."""

import math
from typing import Any

from pydantic import Field

from game_api.knowledge.block_states import BlockState
from npcbot.design.importing import old_blocks
from npcbot.design.importing.building import Building, Part, Tags, by_position, check_size, laid_out
from npcbot.design.importing.refusals import Refused, damaged


class _File(Part):
    materials: str = "Alpha"
    width: int
    height: int
    length: int
    blocks: bytes
    data: bytes
    add_blocks: bytes = b""
    """Four more bits for each block's id."""
    schematica_mapping: dict[str, int] = Field(default_factory=dict)
    block_ids: dict[int, str] = Field(default_factory=dict, alias="BlockIDs")
    tile_entities: list[dict[str, Any]] = Field(default_factory=list)
    entities: list[Any] = Field(default_factory=list)


def read_mcedit(root: Tags) -> Building:
    saved = _File.model_validate(root)
    if saved.materials != "Alpha":
        raise Refused(f"is from the {saved.materials[:20]} edition, and npcbot reads only Java Edition's blocks.")
    check_size(size := (saved.width & 0xFFFF, saved.height & 0xFFFF, saved.length & 0xFFFF))
    if not len(saved.blocks) == len(saved.data) == math.prod(size):
        raise damaged("it lists the wrong number of blocks for its size")
    numbers = [_id_at(saved, index) << 4 | data & 15 for index, data in enumerate(saved.data)]
    names = saved.block_ids | {number: name for name, number in saved.schematica_mapping.items()}
    palette = {number: _block(number >> 4, number & 15, names) for number in set(numbers)}
    return Building(
        "MCEdit schematic",
        size,
        laid_out(size, numbers, palette),
        old_blocks.NUMBERED,
        by_position(saved.tile_entities),
        len(saved.entities),
    )


def _id_at(saved: _File, index: int) -> int:
    pair = saved.add_blocks[index // 2] if index // 2 < len(saved.add_blocks) else 0
    # Schematica puts the first of two blocks in the high half of a byte, and WorldEdit in the low half.
    is_high = index % 2 == (0 if saved.schematica_mapping else 1)
    return (pair >> 4 if is_high else pair & 15) << 8 | saved.blocks[index]


def _block(number: int, data: int, names: dict[int, str]) -> BlockState:
    """A file's own names go first, since a game with mods numbers its blocks in its own way."""
    name = names.get(number, "").removeprefix("minecraft:")
    usual = old_blocks.ids().get(name) if name else number
    block = None if usual is None else old_blocks.numbered(usual, data)
    return block or BlockState(name or f"block_{number}")
