"""Litematica's .litematic files, which hold one or more regions."""

import math
import struct
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from npcbot.design.importing import building
from npcbot.design.importing.building import Building, PaletteEntry, Part, Tags, check_size, moved
from npcbot.design.importing.refusals import Refused, damaged
from npcbot.scenes.scene import Spot


class _Vector(BaseModel):
    x: int
    y: int
    z: int


class _Region(Part):
    position: _Vector
    size: _Vector
    """Negative where the region runs from its position towards the lower coordinates."""
    block_state_palette: list[PaletteEntry]
    block_states: Any
    tile_entities: list[dict[str, Any]] = Field(default_factory=list)
    entities: list[Any] = Field(default_factory=list)

    @property
    def extent(self) -> Spot:
        return abs(self.size.x), abs(self.size.y), abs(self.size.z)

    @property
    def low(self) -> Spot:
        at, size = self.position, self.size
        return at.x + min(0, size.x + 1), at.y + min(0, size.y + 1), at.z + min(0, size.z + 1)

    @property
    def high(self) -> Spot:
        return moved(moved(self.low, self.extent), (-1, -1, -1))


class _File(Part):
    minecraft_data_version: int | None = None
    regions: dict[str, _Region]


def read_litematica(root: Tags) -> Building:
    saved = _File.model_validate(root)
    if not (regions := [region for region in saved.regions.values() if all(region.extent)]):
        raise Refused("has no blocks in it.")
    origin, size = building.box_round(corner for region in regions for corner in (region.low, region.high))
    check_size(size)
    if (volume := sum(math.prod(region.extent) for region in regions)) > building.LARGEST_BOX:
        raise Refused(f"is too large: its regions overlap, and together take {volume:,} blocks. Save it as one region.")
    whole = Building("Litematica schematic", size, {}, saved.minecraft_data_version)
    for region in regions:
        corner = moved(region.low, origin, -1)
        palette = dict(enumerate(entry.block for entry in region.block_state_palette))
        blocks = building.laid_out(region.extent, _numbers(region), palette)
        whole.blocks |= {moved(spot, corner): block for spot, block in blocks.items()}
        data = building.by_position(region.tile_entities)
        whole.block_data |= {moved(spot, corner): tags for spot, tags in data.items()}
        whole.entities += len(region.entities)
    return whole


def _numbers(region: _Region) -> Iterator[int]:
    """They are packed end to end into 64-bit words, so that one may begin in a word and end in the next."""
    bits, count = max(2, (len(region.block_state_palette) - 1).bit_length()), math.prod(region.extent)
    try:
        words = region.block_states[: math.ceil(count * bits / 64)]
        data = struct.pack(f"<{len(words)}q", *words)
    except (TypeError, KeyError, struct.error):
        raise damaged("`BlockStates` is not an array of numbers") from None
    for start in range(0, min(count, len(data) * 8 // bits) * bits, bits):
        around = int.from_bytes(data[start // 8 : start // 8 + 4], "little")
        yield around >> start % 8 & (1 << bits) - 1
