"""Frees slots of a full inventory, at the cost of what is worth least."""

import math
import re
from collections import Counter
from collections.abc import Collection
from contextlib import suppress

from game_api.body import SIGHT, Items, Obstacle, Position
from game_api.knowledge.amounts import amounts
from game_api.npc import Npc
from game_api.work import containers

SLOTS_WANTED = 5
FURTHEST_CHEST = 200
# The least useful first.
_WORTHLESS = [
    re.compile(kinds)
    for kinds in (
        "rotten_flesh|poisonous_potato|spider_eye|dead_bush|lily_pad|(short_|tall_)?grass|fern|vine|.*_leaves",
        "granite|diorite|andesite|tuff|calcite|netherrack|basalt|gravel",
        "(coarse_|rooted_)?dirt|grass_block|mud|(red_)?sand",
        "cobbled_deepslate|cobblestone|stone|wheat_seeds|.*_sapling|poppy|dandelion",
    )
]


def worthless(npc: Npc, inventory: Items, keep: Collection[str]) -> Counter[str]:
    """Enough to free a few slots."""
    chosen: Counter[str] = Counter()
    slots = SLOTS_WANTED
    for name in (name for kinds in _WORTHLESS for name in inventory if kinds.fullmatch(name) and name not in keep):
        stack = npc.game.data.items[name]
        chosen[name] = min(inventory[name], slots * stack)
        slots -= math.ceil(chosen[name] / stack)
    return +chosen


async def put_away(npc: Npc, items: Items) -> Counter[str]:
    """Stores what it can in chests that it may use, and returns that."""
    with suppress(Obstacle):
        return await containers.store(npc, await containers.usable(npc), items)
    return Counter()


async def make_room(npc: Npc, keep: Collection[str], work_at: Position | None = None) -> None:
    """It says what it will get rid of, and stores that if it can. Fails if it carries nothing worthless."""
    if not (junk := worthless(npc, await npc.inventory(), keep)):
        raise npc.cannot("full_of_valuables")
    if await containers.usable(npc):
        npc.remark("storing_junk", items=amounts(junk))
        junk -= await put_away(npc, junk)
    if not (await npc.body.status()).free_slots and junk:
        npc.remark("dropping_junk", items=amounts(junk))
        await npc.body.drop(junk, clear_of=work_at)
    if not (await npc.body.status()).free_slots:
        raise npc.cannot("full")


async def store_haul(npc: Npc, haul: Collection[str]) -> bool:
    """Stores what a long job has brought in, with what is worthless, and goes back. Returns whether any fitted."""
    start, inventory = (await npc.body.status()).position, await npc.inventory()
    stacks = npc.game.data.items
    # If that is too little, it also stores whatever else it has more than a stack of.
    items = worthless(npc, inventory, ()) | Counter({name: inventory.get(name, 0) for name in haul if stacks[name] > 1})
    if sum(count / stacks[name] for name, count in items.items()) < SLOTS_WANTED:
        items |= Counter({name: count - stacks[name] for name, count in inventory.items() if stacks[name] > 1})
    known = [at for at in npc.activity.chests if at.distance_to(start) < FURTHEST_CHEST]
    with suppress(Obstacle):
        if known and not await containers.usable(npc):
            await npc.body.walk_near(min(known, key=start.distance_to), SIGHT / 4)
    if stored := await put_away(npc, items):
        npc.remark("standing_stored", items=amounts(stored))
    with suppress(Obstacle):
        await npc.body.walk_near(start, 1.5)
    return bool(stored)


async def has_room_for(npc: Npc, item: str) -> bool:
    status = await npc.body.status()
    return bool(status.free_slots or status.inventory.get(item, 0) % npc.game.data.items[item])
