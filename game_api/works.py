"""What the NPC has built, dug or sown. It can be undone, named as a target, and remembered over a restart."""

import math
import uuid
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game_api.body import Placement, Position
from game_api.knowledge.shapes import Cell, Size

HEADINGS = [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)]


@dataclass(frozen=True)
class Stance:
    """A block to stand in and a way to face, from which cells are laid out."""

    feet: Position
    heading: int

    @classmethod
    def of(cls, position: Position, yaw: float) -> "Stance":
        x, y, z = position
        # Farmland and paths are a little lower than a whole block.
        return cls(Position(math.floor(x), math.ceil(y - 0.05), math.floor(z)), round(-yaw / (math.pi / 2)) % 4)

    def at(self, right: int, up: int, ahead: int) -> Position:
        _, dx, dz = HEADINGS[self.heading]
        return self.feet.offset(dx * ahead - dz * right, up, dz * ahead + dx * right)

    def moved(self, right: int, up: int, ahead: int) -> "Stance":
        return Stance(self.at(right, up, ahead), self.heading)

    def turned(self, quarters: int) -> "Stance":
        return Stance(self.feet, (self.heading + quarters) % 4)

    def right_and_ahead(self, position: Position) -> tuple[int, int]:
        _, dx, dz = HEADINGS[self.heading]
        east, south = position.x - self.feet.x, position.z - self.feet.z
        return round(dx * south - dz * east), round(dx * east + dz * south)

    def lay_out(self, cells: Sequence[Cell], middle: int | None = None) -> list[Placement]:
        """The cells whose x is `middle`, by default those halfway across, are straight ahead."""
        middle = middle_of(cells) if middle is None else middle
        return [
            Placement(
                self.at(cell.x - middle, cell.y, cell.z),
                cell.block,
                None if cell.turn is None else HEADINGS[(self.heading + cell.turn) % 4][0],
                str(cell.state.turned(self.heading)) if cell.state else "",
            )
            for cell in cells
        ]


@dataclass(frozen=True)
class Design:
    """How a building was asked for, so that it can be built again with a change."""

    size: Size
    material: str
    extras: str
    roof: str
    site: Stance
    follows_land: bool = False
    """Whether it goes up and down with the ground, as a path does."""


@dataclass(frozen=True)
class Work:
    name: str
    """A shape's, or "hole", "tunnel" or "farm". Empty for what is no one thing, such as some torches."""
    dimension: str
    spot: Position
    """Where to stand to be at it."""
    blocks: list[Placement] = field(default_factory=list)
    """What it put there."""
    removed: list[Placement] = field(default_factory=list)
    """Where it took ground away, and what would go back in."""
    route: list[Position] = field(default_factory=list)
    """The steps of a tunnel or of stairs into the ground, from the entrance."""
    design: Design | None = None
    earlier: "Work | None" = None
    """What it was before it was last rebuilt."""
    id: str = field(default_factory=lambda: uuid.uuid4().hex)

    @property
    def positions(self) -> list[Position]:
        return [each.at for each in (*self.blocks, *self.removed)]


def middle_of(cells: Sequence[Cell]) -> int:
    return (min(cell.x for cell in cells) + max(cell.x for cell in cells)) // 2


def corners_of(positions: Iterable[Position]) -> tuple[Position, Position]:
    axes = list(zip(*positions, strict=True))
    return Position(*map(min, axes)), Position(*map(max, axes))
