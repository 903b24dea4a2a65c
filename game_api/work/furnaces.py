"""Tending a furnace without waiting by it."""

import math
import re
from collections.abc import Collection

from game_api.body import Items, Position
from game_api.knowledge.names import STACK
from game_api.knowledge.sources import Smelting
from game_api.npc import Npc
from game_api.work.run_plan import PlanRunner

# Logs, sand and cobblestone can be smelted too, but nobody means those by "everything".
_RAW = re.compile("raw_(iron|gold|copper)|.*_ore|beef|porkchop|chicken|mutton|rabbit|cod|salmon|potato")
_FETCHED_FUEL = 4


def products(npc: Npc, items: Collection[str]) -> dict[str, str]:
    """What each ore and raw food among these becomes."""
    ways = ((name, way) for name, ways in npc.game.sources.items() for way in ways if isinstance(way, Smelting))
    return {raw: product for product, way in ways for raw in way.inputs if raw in items and _RAW.fullmatch(raw)}


async def tend(npc: Npc, furnace: Position) -> Items:
    """Takes what is done, and adds what is raw and the fuel that it takes. Returns what it added."""
    async with npc.counting():
        loaded, burning = await npc.body.stoke(furnace, {}, {})
    inventory = await npc.inventory()
    raw = next((name for name in (loaded or products(npc, inventory)) if name in inventory), None)
    items = {raw: min(inventory[raw], STACK - loaded.get(raw, 0))} if raw else {}
    waiting = sum(loaded.values()) + sum(items.values())
    if waiting and not burning and not _fuel_for(npc, inventory, waiting, {}):
        await PlanRunner(npc, "log", npc.game.names.items("log"), _FETCHED_FUEL).run()
    fuel = _fuel_for(npc, await npc.inventory(), waiting, burning)
    added = {name: count for name, count in (*items.items(), *fuel.items()) if count > 0}
    if added:
        await npc.body.stoke(
            furnace, *({name: added[name] for name in part if name in added} for part in (items, fuel))
        )
    return added


def _fuel_for(npc: Npc, inventory: Items, waiting: int, burning: Items) -> Items:
    """More of the fuel that is in it, or else the longest-burning that it carries."""
    for options, burns in sorted(npc.game.fuels, key=lambda fuel: -fuel[1]):
        for name in sorted(options.intersection(burning or inventory, inventory)):
            return {name: min(inventory[name], min(math.ceil(waiting / burns), STACK) - burning.get(name, 0))}
    return {}
