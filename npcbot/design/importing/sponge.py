"""Sponge schematics, versions 1 to 3, which WorldEdit saves as .schem."""

from collections.abc import Iterator
from typing import Any

from pydantic import AliasChoices, Field

from game_api.knowledge.block_states import BlockState
from npcbot.design.importing.building import Building, Part, Tags, check_size, laid_out
from npcbot.design.importing.refusals import Refused, damaged

NEWEST = 3
_LONGEST_NUMBER_BITS = 28


class _Header(Part):
    version: int = 2
    data_version: int | None = None
    width: int
    height: int
    length: int
    entities: list[Any] = Field(default_factory=list)


class _BlockEntity(Part, extra="allow"):
    pos: tuple[int, int, int]
    data: dict[str, Any] = Field(default_factory=dict)


class _Blocks(Part):
    palette: dict[str, int]
    data: bytes = Field(validation_alias=AliasChoices("BlockData", "Data"))
    block_entities: list[_BlockEntity] = Field(
        default_factory=list, validation_alias=AliasChoices("BlockEntities", "TileEntities")
    )


def read_sponge(root: Tags) -> Building:
    header = _Header.model_validate(root)
    if header.version > NEWEST:
        raise Refused(f"is a Sponge schematic of version {header.version}, and npcbot reads versions 1 to {NEWEST}.")
    # The sizes are unsigned, and NBT's numbers are not.
    check_size(size := (header.width & 0xFFFF, header.height & 0xFFFF, header.length & 0xFFFF))
    saved = _Blocks.model_validate(root.get("Blocks", root))
    palette = {number: BlockState.parse(text) for text, number in saved.palette.items()}
    return Building(
        f"Sponge schematic {header.version}",
        size,
        laid_out(size, _varints(saved.data), palette),
        header.data_version,
        {each.pos: {**(each.model_extra or {}), **each.data} for each in saved.block_entities},
        len(header.entities),
    )


def _varints(data: bytes) -> Iterator[int]:
    """Seven bits to a byte, the lowest first. The eighth says that more follow."""
    number = shift = 0
    for byte in data:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            yield number
            number = shift = 0
        elif shift > _LONGEST_NUMBER_BITS:
            raise damaged("a block's number is too long")
