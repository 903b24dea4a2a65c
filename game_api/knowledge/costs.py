"""Rough costs, in seconds, by which the planner chooses among the ways to an item."""

import math
from collections.abc import Collection
from typing import Literal

from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.recipes import Options, Recipe
from game_api.knowledge.sources import Deposit, Prey, Smelting, Source
from game_api.knowledge.steps import Situation, quarry

Reach = Literal["stock", "sight", "anywhere"]
"""What a plan may draw on: what is carried and in known chests, also what is in sight, or also what is not."""

_UNSEEN = 1e4
_UNOBTAINABLE = 1e7
# These have recipes, but only from things that are themselves made of them.
_FARMED = {"wheat", "honey_bottle", "slime_ball", "dried_kelp", "bone_meal"}
_COMMONEST = ("oak_log", "stone", "iron_ore", "coal_ore", "gold_ore", "copper_ore", "diamond_ore", "sand", "poppy")


class Costs:
    def __init__(self, game: GameKnowledge, situation: Situation, reach: Reach, goal: Options) -> None:
        self._game, self._situation, self._reach = game, situation, reach
        stock = {*situation.inventory, *(item for items in situation.chests.values() for item in items)}
        self._costs = dict.fromkeys(() if reach == "anywhere" else stock, 0.01)
        items = _involved(game, goal)
        if reach == "anywhere":
            self._costs = {item: self.of_lacking(item) for item in items}
        changed = True
        while changed:
            changed = False
            for item in items:
                cost = min((self.of_source(item, source) for source in game.sources.get(item, ())), default=math.inf)
                if cost < self._costs.get(item, math.inf) * 0.999:
                    self._costs[item], changed = cost, True

    def of_any(self, options: Collection[str]) -> float:
        return min((self._costs.get(item, math.inf) for item in options), default=0.0)

    def of_lacking(self, item: str) -> float:
        """Doing without is dearest where there is a recipe, so that the missing raw material gets the blame."""
        return _UNOBTAINABLE * (1e4 if item in self._game.sources and item not in _FARMED else 1)

    def of_source(self, item: str, source: Source) -> float:
        match source:
            case Recipe():
                return 0.2 + sum(self.of_any(each) * n for each, n in source.ingredients.items()) / source.count
            case Smelting():
                return 20 + self.of_any(source.inputs)
            case Deposit():
                return self._of_trip(item, source) + 3 / source.chance + self.of_any(source.tools)
            case Prey():
                return self._of_trip(item, source) + (2 if source.tools else 15) + self.of_any(source.tools)

    def in_sight(self, item: str, source: Deposit | Prey) -> float | None:
        if isinstance(source, Deposit):
            return self._situation.blocks.get(source.block)
        return self._situation.mobs.get(quarry(item, source))

    def _of_trip(self, item: str, source: Deposit | Prey) -> float:
        effort = self.in_sight(item, source)
        if self._reach == "stock" or (effort is None and self._reach == "sight"):
            return math.inf
        if effort is None:
            return _UNSEEN * (1 if isinstance(source, Deposit) and source.block in _COMMONEST else 1.5)
        return effort / 4


def _involved(game: GameKnowledge, goal: Options) -> list[str]:
    """All that a plan for the goal might touch, roughly raw materials first."""
    fuels = [item for options, _ in game.fuels for item in sorted(options)]
    found = list(dict.fromkeys([*sorted(goal), "crafting_table", "furnace", *fuels]))
    seen = set(found)
    for item in found:
        for source in game.sources.get(item, ()):
            needs = (
                source.ingredients
                if isinstance(source, Recipe)
                else [source.inputs if isinstance(source, Smelting) else source.tools]
            )
            for options in needs:
                found += sorted(options - seen)
                seen |= options
    return found[::-1]
