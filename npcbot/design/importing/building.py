"""A building as its file has it, whichever the format."""

import itertools
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_pascal

from game_api.knowledge.block_states import BlockState
from npcbot.design.importing.refusals import Refused, damaged
from npcbot.scenes.scene import MOST_BLOCKS, Spot

LARGEST_BOX = 8 * MOST_BLOCKS
"""A box up to this size is read, since the building may fit once the air round it is cut off."""
EMPTY = frozenset(["air", "cave_air", "void_air", "structure_void"])

Tags = Mapping[str, Any]


class Part(BaseModel):
    """A part of an NBT file. Tools add keys of their own, which are ignored."""

    model_config = ConfigDict(alias_generator=to_pascal, coerce_numbers_to_str=True)


class PaletteEntry(Part):
    name: str
    properties: dict[str, str] = Field(default_factory=dict)

    @property
    def block(self) -> BlockState:
        return BlockState.of(self.name.removeprefix("minecraft:"), self.properties)


@dataclass
class Building:
    format: str
    size: Spot
    blocks: dict[Spot, BlockState]
    """All but the air."""
    data_version: int | None = None
    """The game's own number for the version that saved it."""
    block_data: dict[Spot, Tags] = field(default_factory=dict)
    """What blocks such as chests and signs hold."""
    entities: int = 0


def check_size(size: Spot, most: int = LARGEST_BOX) -> None:
    width, height, length = size
    if min(size) < 0:
        raise damaged(f"its size is given as {width} by {height} by {length}")
    if math.prod(size) > most:
        raise Refused(
            f"is too large: at {width} wide, {height} high and {length} long it takes {math.prod(size):,} blocks, "
            f"and the limit is {MOST_BLOCKS:,}. Save a smaller part of it."
        )
    if not all(size):
        raise Refused("has no blocks in it.")


def laid_out(size: Spot, numbers: Iterable[int], palette: Mapping[int, BlockState]) -> dict[Spot, BlockState]:
    """From a number for each block of the box: along each row, row by row, and from the lowest layer up."""
    width, height, length = size
    listed = list(itertools.islice(numbers, math.prod(size) + 1))
    if len(listed) != math.prod(size):
        raise damaged(f"it lists too {'few' if len(listed) < math.prod(size) else 'many'} blocks for its size")
    if unnamed := set(listed) - palette.keys():
        raise damaged(f"block number {min(unnamed)} is not in its palette")
    spots = itertools.product(range(height), range(length), range(width))
    blocks = zip(spots, map(palette.__getitem__, listed), strict=True)
    return {(x, y, z): block for (y, z, x), block in blocks if block.name not in EMPTY}


def by_position(entries: Iterable[Tags]) -> dict[Spot, Tags]:
    """Block data that gives its place as x, y and z."""
    placed = (each for each in entries if all(isinstance(each.get(axis), int) for axis in "xyz"))
    return {(each["x"], each["y"], each["z"]): each for each in placed}


def moved(spot: Spot, by: Spot, times: int = 1) -> Spot:
    return spot[0] + by[0] * times, spot[1] + by[1] * times, spot[2] + by[2] * times


def box_round(spots: Iterable[Spot]) -> tuple[Spot, Spot]:
    """Its lowest corner, and its size."""
    xs, ys, zs = zip(*spots, strict=True)
    low = min(xs), min(ys), min(zs)
    return low, moved((max(xs) + 1, max(ys) + 1, max(zs) + 1), low, -1)
