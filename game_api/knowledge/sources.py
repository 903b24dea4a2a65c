"""Every way of coming by an item."""

import re
from collections import defaultdict
from dataclasses import dataclass

from game_api.knowledge import smelting
from game_api.knowledge.game_data import WILD, GameData
from game_api.knowledge.recipes import Options, Recipe

# Mobs that are hunted. Others drop things too, but are someone's friend or too much for a companion.
_QUARRY = {"cow", "pig", "chicken", "sheep", "rabbit", "zombie", "skeleton", "spider", "slime", "squid"}
# minecraft-data's loot tables lose the odds of these.
_SOMETIMES = [("gravel", "flint", 0.1), ("(short_)?grass", "wheat_seeds", 0.125), ("(.*)_leaves", r"\1_sapling", 0.05)]
_SHEARS = frozenset(["shears"])


@dataclass(frozen=True)
class Deposit:
    """Breaking a wild block."""

    block: str
    tools: Options
    chance: float = 1.0


@dataclass(frozen=True)
class Prey:
    """Killing a mob, or with shears shearing it."""

    mob: str
    tools: Options = frozenset()


@dataclass(frozen=True)
class Smelting:
    inputs: Options


Source = Recipe | Smelting | Deposit | Prey


def sources_of(data: GameData) -> dict[str, list[Source]]:
    sources: dict[str, list[Source]] = defaultdict(list)
    for name, block in data.blocks.items():
        if not WILD.search(name):
            continue
        for drop in block.drops:
            sources[drop].append(Deposit(name, block.tools))
        for pattern, item, chance in _SOMETIMES:
            if found := re.fullmatch(pattern, name):
                sources[found.expand(item)].append(Deposit(name, block.tools, chance))
        if name.endswith("_leaves") or name in ("vine", "short_grass", "fern"):
            sources[name].append(Deposit(name, _SHEARS))
    for mob in sorted(_QUARRY):
        for drop in data.mob_drops.get(mob, ()):
            sources[drop].append(Prey(mob))
    sources["white_wool"] += [Prey("sheep", _SHEARS), Prey("sheep")]
    for product, inputs in smelting.inputs_for(data.items).items():
        sources[product].append(Smelting(inputs))
    for product, recipes in data.recipes.items():
        sources[product] += recipes
    return {item: ways for item, ways in sources.items() if item in data.items}
