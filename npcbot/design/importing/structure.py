"""The .nbt files that a structure block saves."""

from typing import Any

from pydantic import BaseModel, Field

from game_api.knowledge.block_states import BlockState
from npcbot.design.importing.building import EMPTY, Building, PaletteEntry, Tags, check_size
from npcbot.design.importing.refusals import damaged
from npcbot.scenes.scene import Spot


class _Block(BaseModel):
    pos: Spot
    state: int
    nbt: dict[str, Any] = Field(default_factory=dict)


class _File(BaseModel):
    data_version: int | None = Field(default=None, alias="DataVersion")
    size: Spot
    palette: list[PaletteEntry] = Field(default_factory=list)
    palettes: list[list[PaletteEntry]] = Field(default_factory=list)
    """The same building in different blocks, as a shipwreck is in each kind of wood. The first is used."""
    blocks: list[_Block]
    entities: list[Any] = Field(default_factory=list)


def read_structure(root: Tags) -> Building:
    saved = _File.model_validate(root)
    check_size(saved.size)
    palette = [entry.block for entry in saved.palette or next(iter(saved.palettes), [])]
    whole = Building("structure", saved.size, {}, saved.data_version, entities=len(saved.entities))
    for each in saved.blocks:
        if not 0 <= each.state < len(palette):
            raise damaged(f"block number {each.state} is not in its palette")
        if not all(0 <= value < size for value, size in zip(each.pos, saved.size, strict=True)):
            raise damaged(f"the block at {list(each.pos)} is outside its size")
        block = palette[each.state]
        if block.name == "jigsaw":
            # It joins the pieces of a village, and names the block that the game leaves in its place.
            block = BlockState.parse(str(each.nbt.get("final_state", "air")))
        if block.name not in EMPTY:
            whole.blocks[each.pos], whole.block_data[each.pos] = block, each.nbt
    return whole
