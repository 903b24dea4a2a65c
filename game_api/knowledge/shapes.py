"""The shapes that can be built, as cells seen from the builder: x to the right, y up, z ahead."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from game_api.knowledge.block_states import BlockState

MATERIAL, STAIRS, DOOR, FENCE, GATE, WATER = "material", "stairs", "door", "fence", "fence_gate", "water_bucket"
ROOF, ROOF_STAIRS, FLOOR = "roof", "roof_stairs", "floor"
HOLE, TUNNEL, FARM = "hole", "tunnel", "farm"


class Cell(NamedTuple):
    x: int
    y: int
    z: int
    block: str = MATERIAL
    """A part that depends on the material, or an item's name."""
    turn: int | None = None
    """Which way the placer faces, in quarter turns to the right from straight ahead."""
    state: BlockState | None = None
    """What it must turn out as, with north for straight ahead. Only an exact blueprint's cells have one."""


class Size(NamedTuple):
    width: int
    length: int
    height: int


@dataclass(frozen=True)
class Shape:
    cells: Callable[[int, int, int], Iterable[Cell]]
    usual: Size
    least: Size
    most: Size
    material: str = "planks"
    synonyms: str = ""
    square: bool = False
    """Whether a length that is not given follows the width."""
    has_room: bool = False
    """Whether it is four walls with a door in the middle of the front one, and so can be furnished."""
    is_exact: bool = False
    """Whether it is a blueprint that names every block and its states, and so takes no material."""


def area(width: int, length: int) -> Iterator[tuple[int, int]]:
    return itertools.product(range(width), range(length))


def ring(width: int, length: int) -> Iterator[tuple[int, int]]:
    return ((x, z) for x, z in area(width, length) if x in (0, width - 1) or z in (0, length - 1))


def _block(width: int, length: int, height: int) -> Iterator[Cell]:
    return (Cell(x, y, z) for y in range(height) for x, z in area(width, length))


def _walls_with_door(width: int, length: int, height: int, windows: Iterable[int]) -> Iterator[Cell]:
    door = width // 2
    gaps = {(door, 0, 0), (door, 1, 0)}
    for y in windows:
        gaps |= {(0, y, length // 2), (width - 1, y, length // 2), (door, y, length - 1)}
        gaps |= {(door, y, 0)} if y > 2 else set()
    yield from (Cell(x, y, z) for y in range(height) for x, z in ring(width, length) if (x, y, z) not in gaps)
    yield Cell(door, 0, 0, DOOR, turn=0)


def _house(width: int, length: int, height: int) -> Iterator[Cell]:
    yield from _floor_and_walls(width, length, height)
    for x in range(-1, width + 1):
        rise = height + min(x, width - 1 - x)
        yield from (Cell(x, y, z) for y in range(height, rise) for z in (0, length - 1))
        if 2 * x + 1 == width:
            yield from (Cell(x, rise - 1, z, ROOF) for z in range(1, length - 1))
        else:
            yield from (Cell(x, rise, z, ROOF_STAIRS, turn=1 if 2 * x < width else -1) for z in range(length))


def flat_roofed_house(width: int, length: int, height: int) -> Iterator[Cell]:
    yield from _floor_and_walls(width, length, height)
    yield from (Cell(x, height, z, ROOF) for x, z in area(width, length))


def _floor_and_walls(width: int, length: int, height: int) -> Iterator[Cell]:
    yield from _walls_with_door(width, length, height, windows=[])
    yield Cell(width // 2, -1, 0, FLOOR)
    yield from (Cell(x + 1, -1, z + 1, FLOOR) for x, z in area(width - 2, length - 2))


def enclosing_wall(width: int, length: int, height: int) -> Iterator[Cell]:
    return _walls_with_door(width, length, height, windows=[])


def _stairs(width: int, length: int, height: int) -> Iterator[Cell]:
    for x, z in area(width, height):
        yield from (Cell(x, y, z) for y in range(z))
        yield Cell(x, z, z, STAIRS, turn=0)


def _path(width: int, length: int, height: int) -> Iterator[Cell]:
    return (Cell(x, -1, z, FLOOR) for x, z in area(width, length))


def _tower(width: int, length: int, height: int) -> Iterator[Cell]:
    yield from _walls_with_door(width, length, height - 1, windows=range(3, height - 2, 3))
    yield from (Cell(x, height - 1, z) for x, z in ring(width, length) if (x + z) % 2 == 0)


def _fence(width: int, length: int, height: int) -> Iterator[Cell]:
    for x, z in ring(width, length):
        yield Cell(x, 0, z, GATE, turn=0) if (x, z) == (width // 2, 0) else Cell(x, 0, z, FENCE)


def _bridge(width: int, length: int, height: int) -> Iterator[Cell]:
    yield from _block(width, length, 1)
    if width >= 3:
        yield from (Cell(x, 1, z, FENCE) for z in range(length) for x in (0, width - 1))


def _pyramid(width: int, length: int, height: int) -> Iterator[Cell]:
    for y in range(height):
        yield from (Cell(x + y, y, z + y) for x, z in area(width - 2 * y, length - 2 * y))


def _dome(width: int, length: int, height: int) -> Iterator[Cell]:
    def inside(x: int, y: int, z: int) -> bool:
        return math.hypot((2 * x + 1 - width) / width, y / (height - 0.4), (2 * z + 1 - length) / length) <= 1

    # Thick enough at the steps that each block has a face to be placed against.
    outwards = [step for step in itertools.product((-1, 0, 1), (0, 1), (-1, 0, 1)) if sum(map(abs, step)) in (1, 2)]
    for x, y, z, *_ in _block(width, length, height):
        doorway = x == width // 2 and y < 2 and z < length / 2
        if inside(x, y, z) and not doorway and not all(inside(x + dx, y + dy, z + dz) for dx, dy, dz in outwards):
            yield Cell(x, y, z)


def _pool(width: int, length: int, height: int) -> Iterator[Cell]:
    yield from (Cell(x, 0, z) for x, z in ring(width, length))
    yield from (Cell(x + 1, 0, z + 1, WATER) for x, z in area(width - 2, length - 2))


STONE = "cobblestone"
_DWELLINGS = "cabin hut shelter home cottage shack"
SHAPES = {
    "house": Shape(_house, Size(5, 5, 3), Size(3, 3, 3), Size(13, 13, 6), "planks", _DWELLINGS, True, has_room=True),
    "wall": Shape(_block, Size(7, 1, 3), Size(1, 1, 1), Size(32, 32, 12), STONE, "barrier rampart"),
    "tower": Shape(
        _tower, Size(3, 3, 8), Size(3, 3, 4), Size(9, 9, 32), STONE, "turret watchtower lookout", True, has_room=True
    ),
    "floor": Shape(_block, Size(5, 5, 1), Size(1, 1, 1), Size(24, 24, 2), "planks", "platform deck square", True),
    "fence": Shape(_fence, Size(5, 5, 1), Size(3, 3, 1), Size(24, 24, 1), "planks", "pen paddock enclosure", True),
    "bridge": Shape(_bridge, Size(3, 9, 2), Size(1, 1, 1), Size(5, 48, 2), "planks", "walkway pier"),
    "pyramid": Shape(_pyramid, Size(7, 7, 4), Size(3, 3, 2), Size(15, 15, 8), STONE, "", True),
    "cube": Shape(_block, Size(3, 3, 3), Size(1, 1, 1), Size(7, 7, 7), STONE, "box block", True),
    "dome": Shape(_dome, Size(7, 7, 4), Size(5, 5, 3), Size(13, 13, 7), STONE, "igloo sphere hemisphere", True),
    "pool": Shape(_pool, Size(5, 5, 1), Size(3, 3, 1), Size(9, 9, 1), STONE, "pond swimming_pool basin", True),
    "stairs": Shape(_stairs, Size(1, 4, 4), Size(1, 2, 2), Size(5, 12, 12), STONE, "staircase stairway step ramp"),
    "path": Shape(_path, Size(1, 9, 1), Size(1, 1, 1), Size(5, 64, 1), STONE, "road pathway footpath trail lane"),
}
_GROWING = {"tower": ["height"], "wall": ["width", "height"], "bridge": ["length"], "stairs": ["height"]}
_DUG_OR_SOWN = {HOLE: "pit trench ditch moat crater", TUNNEL: "passage mineshaft", FARM: "field garden"}


def work_names(shapes: Mapping[str, Shape]) -> dict[str, str]:
    """For each word for something that it may have built or dug, the name under which it remembers that."""
    synonyms = _DUG_OR_SOWN | {name: shape.synonyms for name, shape in shapes.items()}
    return {word: name for name, words in synonyms.items() for word in words.split()} | {
        name: name for name in synonyms
    }


def blueprint_names(shapes: Mapping[str, Shape]) -> dict[str, str]:
    """For each word for an exact blueprint, its name."""
    return {word: name for word, name in work_names(shapes).items() if name in shapes and shapes[name].is_exact}


def sized(name: str, shape: Shape, width: int, length: int, height: int) -> Size:
    """Fills in what was left at 0 from what was given."""
    if name == "wall":
        # A wall's "length" runs across the speaker's view, like its width.
        width, length = max(width, length), min(width, length)
    if name == "stairs":
        length = height = height or length
    if name == "path" and not length and width > shape.most.width:
        width, length = 0, width
    if name == "cube":
        width = width or length or height
        height = height or width
    if name in ("pyramid", "dome"):
        width = width or length or max(0, 2 * height - 1)
        height = height or (min(width, length or width) + 1) // 2
    if shape.square:
        width, length = width or length, length or width
    return Size(*(given or usual for given, usual in zip((width, length, height), shape.usual, strict=True)))


def resized(name: str, shape: Shape, size: Size, asked: Size, by: int) -> Size:
    """What is not asked for stays. With nothing asked for, it grows `by` in the way that suits its shape."""
    if by and not any(asked):
        growing = _GROWING.get(name, ["width", "length"])
        asked = Size(*(now + by if side in growing else 0 for side, now in size._asdict().items()))
    if name in ("pyramid", "dome", "cube") and any(asked):
        return sized(name, shape, *asked)
    if name == "stairs":
        asked = Size(asked.width, asked.height or asked.length, asked.height or asked.length)
    if name == "wall" and not asked.width:
        asked = Size(asked.length, 0, asked.height)
    return Size(*(given or now for given, now in zip(asked, size, strict=True)))
