"""Getting items by mining, crafting and smelting."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from game_api.ability import ability
from game_api.body import Obstacle
from game_api.knowledge.amounts import amount, amounts, listed, plural
from game_api.knowledge.names import EVERYTHING
from game_api.knowledge.planner import plan
from game_api.knowledge.recipes import Recipe
from game_api.knowledge.sources import Deposit, Smelting
from game_api.knowledge.steps import Craft, Lack, Smelt
from game_api.npc import Cannot, Npc, among
from game_api.parameters import Count, Item
from game_api.work import containers, furnaces, surroundings
from game_api.work.run_plan import PlanRunner

PHRASES = {
    "smelted": "I smelted {items}.",
    "nothing_to_smelt": "I have no ore or raw food to smelt.",
    "not_smeltable": "A furnace does nothing with {what}.",
}


async def fetch(npc: Npc, name: str, goal: frozenset[str], count: int, only: type | None) -> None:
    if name == EVERYTHING:
        raise npc.cannot("too_vague")
    pieces = npc.game.names.sets.get(name)
    await _fetch_all(
        npc, [(each, frozenset([each]), count) for each in pieces] if pieces else [(name, goal, count)], only
    )


async def _fetch_all(npc: Npc, wants: Sequence[tuple[str, frozenset[str], int]], only: type | None) -> None:
    """Each want is a name, the items that it stands for, and how many. What it got before an interruption counts."""
    wanted = frozenset(item for _, goal, _ in wants for item in goal)
    step, earlier = None, npc.progress.gained
    if wants[1:]:
        items = listed(amount(count, name) for name, _, count in wants)
        npc.remark("plan", steps=npc.words("step_smelt" if only is Smelting else "step_craft", items=items))
    async with npc.counting(wanted):
        for name, goal, count in wants:
            if (missing := count - sum(among(earlier, goal).values())) <= 0:
                continue
            runner = PlanRunner(npc, name, goal, missing, only, keep=wanted, is_a_part=len(wants) > 1)
            try:
                await runner.run()
            except (Cannot, Obstacle) as failure:
                if done := {item: got for item, got in npc.progress.gained.items() if item not in goal}:
                    raise npc.cannot("partly", items=amounts(done), reason=npc.explain(failure)) from None
                raise
            step = runner.step
    phrase = "crafted" if isinstance(step, Craft) else "smelted" if isinstance(step, Smelt) else "gathered"
    # A standing order gives its own totals.
    if not npc.rounds:
        npc.report(phrase, items=amounts(npc.progress.gained))


@ability(acts=True, help="mine")
async def mine(npc: Npc, block: Item, count: Count = 1) -> None:
    """Break wild blocks until it has this many more of what they drop. It makes the tool first if it needs one."""
    names = npc.game.names
    await fetch(npc, block, names.yield_of(block) or names.items(block), count, Deposit)


@ability(acts=True, help="craft", or_else="build")
async def craft(npc: Npc, item: Item, count: Count = 1) -> None:
    """Make this many more of an item, or of a set such as "iron_armor", first getting whatever that takes."""
    await fetch(npc, item, npc.game.names.items(item), count, Recipe)


@ability(acts=True, help="smelt")
async def smelt(npc: Npc, item: Item, count: Count = 1) -> None:
    """Smelt or cook what is named, or "everything" raw that it has. It makes a furnace and finds fuel."""
    if item == EVERYTHING:
        await _smelt_all(npc)
        return
    named = npc.game.names.items(item) | npc.game.names.yield_of(item)
    ways = [(name, way) for name, ways in npc.game.sources.items() for way in ways if isinstance(way, Smelting)]
    products = {name for name, _ in ways if name in named} or {name for name, way in ways if way.inputs & named}
    if not products:
        raise npc.cannot("not_smeltable", what=plural(item))
    await fetch(npc, npc.game.names.label(products), frozenset(products), count, Smelting)


async def _smelt_all(npc: Npc) -> None:
    made = Counter(npc.progress.gained)
    inventory = await npc.inventory()
    for raw, product in furnaces.products(npc, inventory).items():
        made[product] += inventory[raw]
    if not made:
        raise npc.nothing_to_do("nothing_to_smelt")
    await _fetch_all(npc, [(product, frozenset([product]), count) for product, count in made.items()], Smelting)


@ability(acts=True, help="fetch things")
async def get(npc: Npc, item: Item, count: Count = 1) -> None:
    """Get this many more of an item by whichever way works: a known chest, mining, hunting, crafting or smelting."""
    names = npc.game.names
    # Stone can be smelted back from cobblestone, but whoever asks for stone or ore means what mining gives.
    goal = (names.yield_of(item) if item == "stone" or item.endswith("ore") else None) or names.items(item)
    if goal and item != EVERYTHING and not npc.activity.is_confined:
        await _look_in_chests(npc, goal, count)
    await fetch(npc, item, goal, count, None)


async def _look_in_chests(npc: Npc, goal: frozenset[str], count: int) -> None:
    """For what can't be had in any other way, it opens the chests that it may use."""

    async def is_lacking() -> bool:
        return any(isinstance(step, Lack) for step in plan(npc.game, await surroundings.situation(npc), goal, count))

    if (chests := await containers.usable(npc)) and await is_lacking():
        with suppress(Obstacle):
            async for _ in containers.opened(npc, chests):
                if not await is_lacking():
                    break
