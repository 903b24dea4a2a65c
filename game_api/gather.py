"""Gather."""

from game_api.ability import ability
from game_api.errand import Errand
from game_api.knowledge.amounts import amounts
from game_api.knowledge.names import EVERYTHING
from game_api.knowledge.recipes import Recipe
from game_api.knowledge.sources import Deposit
from game_api.npc import Npc
from game_api.parameters import Count, Item


async def fetch(npc: Npc, name: str, goal: frozenset[str], count: int, only: type | None, phrase: str) -> None:
    if name == EVERYTHING:
        raise npc.cannot("too_vague")
    npc.report(phrase, items=amounts(await Errand(npc, name, goal, count, only).run()))


@ability(acts=True, help="mine")
async def mine(npc: Npc, block: Item, count: Count = 1) -> None:
    """Break wild blocks until it has this many more of what they drop. It makes the tool first if it needs one."""
    names = npc.game.names
    await fetch(npc, block, names.yield_of(block) or names.items(block), count, Deposit, "gathered")


@ability(acts=True, help="craft")
async def craft(npc: Npc, item: Item, count: Count = 1) -> None:
    """Make this many more of an item, first gathering and making whatever that takes."""
    goal = npc.game.names.items(item)
    craftable = bool(goal & npc.game.data.recipes.keys())
    # An ingot has a recipe, but from a block of ingots: that is not what anyone means.
    only = None if all(name.endswith("_ingot") for name in goal) else Recipe
    await fetch(npc, item, goal, count, only, "crafted" if craftable else "gathered")
