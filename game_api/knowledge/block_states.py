"""A block with its states, as in oak_stairs[facing=east], and what it takes to place one by hand."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game_api.knowledge.farming import CROPS
from game_api.knowledge.game_data import GameData

COMPASS = ("north", "east", "south", "west")
_CHOSEN_BY_PLACING = frozenset(["facing", "half", "axis", "face", "hanging", "hinge", "rotation"])
_ITEMS = {
    "water": "water_bucket",
    "redstone_wire": "redstone",
    "tripwire": "string",
    "cocoa": "cocoa_beans",
    "sweet_berry_bush": "sweet_berries",
    **{crop.block: crop.seed for crop in CROPS},
}


class BlockState(NamedTuple):
    name: str
    pairs: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, name: str, states: Mapping[str, str]) -> "BlockState":
        return cls(name, tuple(sorted(states.items())))

    @classmethod
    def parse(cls, text: str) -> "BlockState":
        name, _, brackets = text.partition("[")
        return cls.of(name.strip().removeprefix("minecraft:"), states_in(brackets))

    @property
    def states(self) -> dict[str, str]:
        return dict(self.pairs)

    def changed(self, **states: str) -> "BlockState":
        return self.of(self.name, self.states | states)

    def without(self, *keys: str) -> "BlockState":
        return BlockState(self.name, tuple(pair for pair in self.pairs if pair[0] not in keys))

    @property
    def is_second_half(self) -> bool:
        """The top of a door or a tall plant, or the head of a bed. It appears when the first half is placed."""
        return ("half", "upper") in self.pairs or ("part", "head") in self.pairs

    def as_placed(self) -> "BlockState":
        """With only the states that a player decides, by how they place it and by opening it."""
        chosen = set(_CHOSEN_BY_PLACING)
        if self.name.endswith("_slab"):
            chosen.add("type")
        if re.search("(?<!^iron)_(door|trapdoor|fence_gate)$", self.name):
            chosen.add("open")
        return self.without(*(self.states.keys() - chosen))

    def turned(self, quarters: int) -> "BlockState":
        """Clockwise, as seen from above."""
        states = self.states
        if states.get("facing") in COMPASS:
            states["facing"] = COMPASS[(COMPASS.index(states["facing"]) + quarters) % 4]
        if "axis" in states and quarters % 2:
            states["axis"] = {"x": "z", "z": "x"}.get(states["axis"], "y")
        if "rotation" in states:
            states["rotation"] = str((int(states["rotation"]) + 4 * quarters) % 16)
        return self.of(self.name, states)

    def __str__(self) -> str:
        return f"{self.name}[{','.join(map('='.join, self.pairs))}]" if self.pairs else self.name


def states_in(brackets: str) -> dict[str, str]:
    pairs = (pair.partition("=") for pair in brackets.strip("[] ").split(",") if pair.strip())
    return {key.strip(): value.strip() for key, _, value in pairs}


def item_for(block: str, data: GameData) -> str | None:
    """What is held to place it: a wall torch is a torch. None if no item places it."""
    item = _ITEMS.get(block) or re.sub("wall_(?=(torch|sign|hanging_sign|banner|head|skull|fan)$)", "", block)
    return item if item in data.items else None


def items_used(blocks: Iterable[tuple[str, str]]) -> Counter[str]:
    """From pairs of an item and the block that it is to become. The most plentiful comes first."""
    used: Counter[str] = Counter()
    for item, block in blocks:
        used[item] += 2 if "type=double" in block else 1
    return Counter(dict(used.most_common()))
