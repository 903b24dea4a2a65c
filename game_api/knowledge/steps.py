"""What a plan starts from, and the steps that it is made of."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game_api.body import Items, Position
from game_api.knowledge.recipes import Recipe
from game_api.knowledge.sources import Deposit, Prey


@dataclass(frozen=True)
class Situation:
    inventory: Items = field(default_factory=dict)
    blocks: Mapping[str, float] = field(default_factory=dict)
    """Wild blocks in sight, with the effort of getting to one."""
    mobs: Mapping[str, float] = field(default_factory=dict)
    """Mobs that may be hunted, with their distance. "woolly sheep" are those with white wool on them."""
    stations: frozenset[str] = frozenset()
    """Which of crafting_table and furnace stand within walking distance."""
    chests: Mapping[Position, Items] = field(default_factory=dict)


@dataclass(frozen=True)
class Gather:
    item: str
    count: int
    source: Deposit | Prey


@dataclass(frozen=True)
class Take:
    item: str
    count: int
    chest: Position


@dataclass(frozen=True)
class Craft:
    item: str
    count: int
    recipe: Recipe
    uses: Items


@dataclass(frozen=True)
class Smelt:
    item: str
    count: int
    uses: Items
    fuel: Items


@dataclass(frozen=True)
class SetUp:
    """Place a crafting table or a furnace."""

    item: str
    count: int = 1


@dataclass(frozen=True)
class Lack:
    """An item that can't be had. `source` is where it would come from, if that is known but not in sight."""

    item: str
    count: int
    source: Deposit | Prey | None = None


Step = Gather | Take | Craft | Smelt | SetUp | Lack

WOOLLY = "woolly sheep"


def quarry(item: str, source: Prey) -> str:
    """The key in `Situation.mobs` under which a source of this item stands."""
    return WOOLLY if item.endswith("_wool") else source.mob
