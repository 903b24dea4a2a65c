"""What abilities need of a body, and the values that it reports."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

Items = Mapping[str, int]
Grid = Sequence[Sequence[str | None]]

SIGHT = 64
"""How far, in blocks, a body looks for things."""


class Position(NamedTuple):
    x: float
    y: float
    z: float

    def offset(self, x: float, y: float, z: float) -> "Position":
        return Position(self.x + x, self.y + y, self.z + z)

    def distance_to(self, other: "Position") -> float:
        return math.dist(self, other)

    def block(self) -> "Position":
        return Position(*map(math.floor, self))

    def __str__(self) -> str:
        return " ".join(str(math.floor(value)) for value in self)


@dataclass(frozen=True)
class Thing:
    """A block or a creature that the body can see."""

    name: str
    position: Position
    entity: int | None = None
    player: bool = False
    yaw: float = 0.0
    """In radians: 0 is north, and it grows towards the west."""
    spared: bool = False
    """Whether it is someone's: named, tamed or penned. The young are spared too."""
    woolly: bool = False
    """Whether it is a sheep with white wool on it."""


@dataclass(frozen=True)
class Status:
    position: Position
    yaw: float
    health: float
    food: int
    held: str | None
    inventory: Items
    """Everything, including what is worn."""
    worn: Sequence[str]
    free_slots: int
    creative: bool
    dimension: str


class BlockInfo(NamedTuple):
    """What is at a position."""

    name: str
    solid: bool
    wild: bool

    @property
    def free(self) -> bool:
        """Whether something may be built here: only air, or a wild plant, is in the way."""
        return self.name.endswith("air") or (self.wild and not self.solid)


@dataclass(frozen=True)
class Placement:
    at: Position
    item: str
    facing: str | None = None
    """The compass point that the placer looks towards, where that matters."""


class Obstacle(Exception):
    """Why a body could not do something. `code` names a line of the phrasebook."""

    def __init__(self, code: str, detail: str = "") -> None:
        super().__init__(code, detail)
        self.code, self.detail = code, detail


class Body(Protocol):
    """Jobs raise Obstacle when they fail, and stop when they are cancelled."""

    async def status(self) -> Status: ...

    async def players(self) -> Collection[str]:
        """Everyone else on the server, in sight or not."""

    async def creatures(self) -> list[Thing]:
        """Mobs and players in sight, nearest first."""

    async def blocks(self, names: Collection[str], limit: int = 1, radius: int = SIGHT) -> list[Thing]:
        """Nearest first."""

    async def gatherable(self, names: Collection[str], skip: Collection[Position] = ()) -> Thing | None:
        """The easiest wild block of these kinds to get at."""

    async def survey(self) -> Mapping[str, float]:
        """The kinds of wild block in sight, each with the effort, in blocks walked, of getting to one."""

    async def last_seen(self, player: str) -> Position | None:
        """Where a player who is online but out of sight last was."""

    async def gaze_of(self, player: str) -> Thing | None: ...

    async def walk_to(self, thing: Thing) -> None: ...

    async def walk_near(self, position: Position, within: float, *, any_height: bool = False) -> None: ...

    async def walk_to_height(self, y: float) -> None: ...

    async def follow(self, player: str, left_behind: Callable[[Position], None]) -> None:
        """Goes on until it is cancelled or fails. Calls `left_behind` when it has long found no way."""

    async def jump(self) -> None: ...

    async def look_at(self, position: Position) -> None: ...

    async def harvest(self, block: Position) -> None:
        """Get to a block, break it with the best tool, and pick up what falls."""

    async def craft(self, grid: Grid, result: str, count: int, table: Position | None) -> None:
        """Lay out one recipe once."""

    async def smelt(self, furnace: Position, item: str, count: int, fuel: Items) -> None:
        """Load a furnace, wait, and take what it made."""

    async def strike(self, creature: Thing) -> None:
        """Fight until it is dead, and pick up what it drops."""

    async def use_on(self, creature: Thing, item: str) -> None:
        """Use an item on a creature, and pick up what it drops."""

    async def set_down(self, item: str) -> Position:
        """Place a block on any free spot within reach."""

    async def equip(self, item: str) -> None: ...

    async def eat(self, item: str) -> None: ...

    async def hand_over(self, player: Thing, items: Items) -> int:
        """Walk up to a player and throw items. Returns how many they picked up."""

    async def rummage(self, container: Position, take: Items | None = None, put: Items | None = None) -> Items:
        """Move what can be moved, and return what the container then holds."""

    async def mobs(self) -> list[Thing]:
        """Nearest first, with `spared` and `woolly` judged."""

    async def inspect(self, positions: Sequence[Position]) -> list[BlockInfo]: ...

    async def keep_off(self, zones: Sequence[Position], radius: int) -> None:
        """Nothing near these counts as wild from now on."""

    async def confine(self, breakable: Collection[Position] | None) -> None:
        """From now on it breaks only these, which count as wild, and places nothing. None lifts that."""

    async def conjure(self, item: str, count: int) -> None:
        """Take items from the creative inventory."""

    async def place_all(self, placements: Sequence[Placement]) -> None:
        """Place as many as it can, on a pillar of dirt where they are high."""

    async def clear_all(self, positions: Sequence[Position], *, pit: bool = False) -> None:
        """Break as many as it can. For a pit it may cut steps in and out."""

    async def pick_up(self, around: Position) -> None: ...

    async def activate(self, block: Position) -> Mapping[str, str]:
        """Click a block, and return its new state."""

    async def sleep_in(self, bed: Position) -> None: ...

    async def read_sign(self, sign: Position) -> str: ...

    async def read_book(self) -> str | None: ...

    async def guard(self, player: str) -> None:
        """Goes on until it is cancelled or fails."""
