"""Where a building's extras go: windows in its walls, furniture along them, and torches."""

import itertools
from collections.abc import Collection, Iterator, Sequence

from game_api.knowledge.shapes import MATERIAL, Cell, Size

GLASS, TORCH, BED = "glass", "torch", "bed"
ITEMS = {
    "windows": GLASS,
    "bed": BED,
    "torches": TORCH,
    "chest": "chest",
    "furnace": "furnace",
    "table": "crafting_table",
}
"""What each extra is made of."""
TORCHES_APART = 6


def furnished(cells: Sequence[Cell], size: Size, extras: Collection[str]) -> list[Cell]:
    """A room's cells with those of the extras that fit. The way from the door to the back wall stays clear."""
    width, length, _ = size
    panes = set(_window_spots(width, length)) if "windows" in extras else set()
    walls = [cell._replace(block=GLASS) if cell[:3] in panes else cell for cell in cells]
    # Back to front along the right wall, and then along the left.
    free = [(x, z) for x in (width - 2, 1) if x != width // 2 for z in range(length - 2, 0, -1)]
    furniture = []
    if "bed" in extras and len(free) >= 2 and length >= 4:
        x = free[-1][0]
        furniture.append(Cell(x, 0, length - 3, BED, turn=0))
        free = [spot for spot in free if spot not in ((x, length - 3), (x, length - 2))]
    if "torches" in extras:
        # A torch is no obstacle, so in the smallest room it stands in the way from the door.
        furniture.append(Cell(*_at(free.pop() if free else (width // 2, length - 2)), TORCH))
    for extra in ("chest", "furnace", "table"):
        if extra in extras and free:
            x, z = free.pop(0)
            furniture.append(Cell(x, 0, z, ITEMS[extra], turn=1 if x > width // 2 else -1))
    for x, z in free if "torches" in extras else ():
        if all(abs(x - each.x) + abs(z - each.z) > TORCHES_APART for each in furniture if each.block == TORCH):
            furniture.append(Cell(x, 0, z, TORCH))
    return [*walls, *furniture]


def with_torches_on_top(cells: Sequence[Cell]) -> list[Cell]:
    """For a shape with no room in it."""
    taken = {cell[:3] for cell in cells}
    torches: list[Cell] = []
    for x, y, z, block, *_ in sorted(cells, key=lambda cell: -cell.y):
        is_apart = all(abs(x - each.x) + abs(z - each.z) >= TORCHES_APART for each in torches)
        if block == MATERIAL and (x, y + 1, z) not in taken and is_apart:
            torches.append(Cell(x, y + 1, z, TORCH))
    return [*cells, *torches]


def _at(spot: tuple[int, int]) -> tuple[int, int, int]:
    return spot[0], 0, spot[1]


def _window_spots(width: int, length: int) -> Iterator[tuple[int, int, int]]:
    def along(side: int) -> list[int]:
        return [at for at in range(1, side - 1) if (at - side // 2) % 3 == 0]

    yield from ((x, 1, z) for x, z in itertools.product((0, width - 1), along(length)))
    yield from ((x, 1, z) for x, z in itertools.product(along(width), (0, length - 1)) if (x, z) != (width // 2, 0))
