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
    young: bool = False
    """Whether it is a baby animal, or a crop that is not ripe."""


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
    uses_left: int | None
    """Of the tool in its hand."""
    time: int
    """In ticks since six in the morning."""
    raining: bool
    biome: str
    sleeping: bool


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
    block: str = ""
    """What it must turn out as, such as oak_stairs[facing=east,half=top]. The body works out where to click."""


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

    async def visible(self, names: Collection[str], limit: int = 1, radius: int = SIGHT) -> list[Thing]:
        """Like `blocks`, but only those that nothing hides from its eyes."""

    async def crops(self, names: Collection[str], limit: int, radius: int) -> list[Thing]:
        """Like `blocks`, with `young` judged."""

    async def dropped(self) -> list[Thing]:
        """Items on the ground, nearest first, each by the item's name."""

    async def gear_of(self, player: str) -> Collection[str]:
        """What it has seen a player hold or wear."""

    async def dark_spots(self, around: Position, radius: int) -> list[Position]:
        """Where torches must stand for no floor within the radius to be dark."""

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

    async def surface(self) -> bool:
        """Walk or cut stairs up to open ground. Returns False if it is there already."""

    async def cut_step(self, feet: Position, cut: Sequence[Position]) -> None:
        """Break these blocks, topmost first, and step into `feet`."""

    async def follow(self, leader: Thing, left_behind: Callable[[Position], None]) -> None:
        """Goes on until it is cancelled or fails. Calls `left_behind` when it has long found no way."""

    async def jump(self) -> None: ...

    async def gesture(self, kind: str) -> None: ...

    async def look_at(self, position: Position) -> None: ...

    async def harvest(self, block: Position) -> None:
        """Get to a block, break it with the best tool, and pick up what falls."""

    async def craft(self, grid: Grid, result: str, count: int, table: Position | None) -> None:
        """Lay out one recipe once."""

    async def smelt(self, furnace: Position, item: str, count: int, fuel: Items) -> None:
        """Load a furnace, wait, and take what it made."""

    async def stoke(self, furnace: Position, items: Items, fuel: Items) -> tuple[Items, Items]:
        """Take what a furnace has made and add to it, without waiting. Returns its input and its fuel afterwards."""

    async def fish(self, water: Position) -> None:
        """Cast once from the bank, and pick up the catch."""

    async def apply(self, block: Position, item: str) -> None:
        """Use an item on the top of a block, as to till or to sow."""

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

    async def drop(self, items: Items, clear_of: Position | None = None) -> None:
        """Throw items where nobody stands."""

    async def rummage(self, container: Position, take: Items | None = None, put: Items | None = None) -> Items:
        """Move what can be moved, and return what the container then holds."""

    async def mobs(self) -> list[Thing]:
        """Nearest first, with `spared` and `woolly` judged."""

    async def inspect(self, positions: Sequence[Position]) -> list[BlockInfo]: ...

    async def states_at(self, positions: Sequence[Position]) -> list[Mapping[str, str]]:
        """Each block's states, such as its facing."""

    async def keep_off(self, zones: Sequence[Position], radius: int) -> None:
        """Nothing near these counts as wild from now on."""

    async def spare_steps(self, steps: Sequence[Position]) -> None:
        """From now on it digs up none of the floors under these."""

    async def reserve(self, corners: tuple[Position, Position] | None) -> None:
        """From now on it gathers nothing in this box, and sets down no table or furnace there. None lifts that."""

    async def confine(self, breakable: Collection[Position] | None) -> None:
        """From now on it breaks only these, which count as wild, and places nothing. None lifts that."""

    async def conjure(self, item: str, count: int) -> None:
        """Take items from the creative inventory."""

    async def place_all(self, placements: Sequence[Placement]) -> None:
        """Place as many as it can, on a pillar of dirt where they are high."""

    async def clear_all(self, positions: Sequence[Position], *, pit: bool = False) -> None:
        """Break as many as it can. For a pit it may cut steps in and out."""

    async def pick_up(self, around: Position) -> None: ...

    async def pick_up_these(self, items: Sequence[Thing]) -> None: ...

    async def activate(self, block: Position) -> Mapping[str, str]:
        """Click a block, and return its new state."""

    async def sleep_in(self, bed: Position) -> None: ...

    async def read_sign(self, sign: Position) -> str: ...

    async def read_book(self) -> str | None: ...

    async def guard(self, player: str) -> None:
        """Goes on until it is cancelled or fails."""
