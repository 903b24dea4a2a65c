"""Getting items by mining, crafting and smelting."""

from game_api.ability import ability
from game_api.knowledge.amounts import amounts, plural
from game_api.knowledge.names import EVERYTHING
from game_api.knowledge.recipes import Recipe
from game_api.knowledge.sources import Deposit, Smelting
from game_api.knowledge.steps import Craft, Smelt
from game_api.npc import Npc
from game_api.parameters import Count, Item
from game_api.work.run_plan import PlanRunner

PHRASES = {
    "smelted": "I smelted {items}.",
    "not_smeltable": "A furnace does nothing with {what}.",
}


async def fetch(npc: Npc, name: str, goal: frozenset[str], count: int, only: type | None) -> None:
    if name == EVERYTHING:
        raise npc.cannot("too_vague")
    runner = PlanRunner(npc, name, goal, count, only)
    gained = await runner.run()
    phrase = (
        "crafted" if isinstance(runner.step, Craft) else "smelted" if isinstance(runner.step, Smelt) else "gathered"
    )
    npc.report(phrase, items=amounts(gained))


@ability(acts=True, help="mine")
async def mine(npc: Npc, block: Item, count: Count = 1) -> None:
    """Break wild blocks until it has this many more of what they drop. It makes the tool first if it needs one."""
    names = npc.game.names
    await fetch(npc, block, names.yield_of(block) or names.items(block), count, Deposit)


@ability(acts=True, help="craft", or_else="build")
async def craft(npc: Npc, item: Item, count: Count = 1) -> None:
    """Make this many more of an item, first gathering and making whatever that takes."""
    await fetch(npc, item, npc.game.names.items(item), count, Recipe)


@ability(acts=True, help="smelt")
async def smelt(npc: Npc, item: Item, count: Count = 1) -> None:
    """Smelt or cook. The item may be what goes in or what comes out. It makes a furnace and finds fuel."""
    named = npc.game.names.items(item) | npc.game.names.yield_of(item)
    ways = [(name, way) for name, ways in npc.game.sources.items() for way in ways if isinstance(way, Smelting)]
    products = {name for name, _ in ways if name in named} or {name for name, way in ways if way.inputs & named}
    if not products:
        raise npc.cannot("not_smeltable", what=plural(item))
    await fetch(npc, npc.game.names.label(products), frozenset(products), count, Smelting)


@ability(acts=True, help="fetch things")
async def get(npc: Npc, item: Item, count: Count = 1) -> None:
    """Get this many more of an item by whichever way works: a known chest, mining, hunting, crafting or smelting."""
    names = npc.game.names
    # Stone can be smelted back from cobblestone, but whoever asks for stone or ore means what mining gives.
    goal = (names.yield_of(item) if item == "stone" or item.endswith("ore") else None) or names.items(item)
    await fetch(npc, item, goal, count, None)
