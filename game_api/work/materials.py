"""Getting what a job takes: the blocks to build with, and the tools to dig with."""

import math
from collections import Counter
from collections.abc import Sequence

from game_api.body import Items
from game_api.knowledge import shapes
from game_api.knowledge.amounts import plural
from game_api.knowledge.game_data import GROUND
from game_api.knowledge.planner import plan
from game_api.npc import Npc
from game_api.work import surroundings
from game_api.work.run_plan import PlanRunner

# A wooden one lasts for 59, and some go on cutting steps.
BLOCKS_A_PICKAXE = 40


async def stock_up(npc: Npc, needs: Items) -> None:
    """Gathers until all is in hand at once: making one part may use up another."""
    for _ in range(4):
        status = await npc.body.status()
        short = Counter(needs) - Counter(status.inventory)
        if status.creative or not short:
            return
        # The most plentiful comes last, as the others are often made from it.
        for item in sorted(short, key=lambda item: needs[item]):
            if (missing := needs[item] - (await npc.body.status()).inventory.get(item, 0)) > 0:
                await PlanRunner(npc, item, frozenset([item]), missing, keep=needs, is_a_part=True).run()


async def one_of(npc: Npc, name: str) -> str:
    """An item of a family, such as a hoe: one that it carries, or else the cheapest, which it gets."""
    item = await cheapest(npc, npc.game.names.items(name))
    await stock_up(npc, {item: 1})
    return item


async def get_pickaxes(npc: Npc, blocks: Sequence[str]) -> None:
    """Enough to break these blocks. It makes none better than stone."""
    hard = [tools for name in blocks if (tools := npc.game.data.blocks[name].tools) and "stone_pickaxe" in tools]
    if not hard or (await npc.body.status()).creative:
        return
    suitable = min(hard, key=len)
    held = {name: count for name, count in (await npc.carrying("pickaxe")).items() if name in suitable}
    if held.keys() - {"wooden_pickaxe"} or (held and len(hard) < 10):
        return
    # One that it holds may be nearly worn out, so it does not count.
    is_long = len(hard) > BLOCKS_A_PICKAXE and "stone" in await npc.body.survey()
    pickaxe = "stone_pickaxe" if is_long else await cheapest(npc, suitable)
    lasts = BLOCKS_A_PICKAXE * (1 if pickaxe == "wooden_pickaxe" else 3)
    await stock_up(npc, {pickaxe: held.get(pickaxe, 0) + math.ceil(len(hard) / lasts)})


def filler(npc: Npc, block: str) -> str:
    """What goes back in where ground was dug: what it dropped, if that can be placed. For a plant, nothing."""
    blocks = npc.game.data.blocks
    return next((drop for drop in blocks[block].drops if drop in blocks), "dirt") if GROUND.search(block) else ""


async def building_block(npc: Npc, name: str) -> str:
    """A block to build with, from a loose name: wood is planks, and diamond is its block."""
    data = npc.game.data
    status = await npc.body.status()
    if name == "stone" and not status.creative and name not in status.inventory:
        return "cobblestone"
    options = npc.game.names.placeable("planks" if name == "log" else name)
    if solid := frozenset(item for item in options if data.blocks[item].solid):
        return await cheapest(npc, solid)
    raise npc.cannot("not_a_material", what=plural(name))


async def cheapest(npc: Npc, options: frozenset[str]) -> str:
    status = await npc.body.status()
    if carried := options & status.inventory.keys():
        return max(sorted(carried), key=lambda item: status.inventory[item])
    if len(options) == 1 or status.creative:
        return min(options, key=lambda item: (not item.startswith(("oak_", "white_")), item))
    return plan(npc.game, await surroundings.situation(npc), options, 1)[-1].item


async def matching_part(npc: Npc, part: str, material: str) -> str:
    """The stairs, door, fence or gate that goes with a material. Any other part is already an item."""
    if part == shapes.MATERIAL:
        return material
    if part not in (shapes.STAIRS, shapes.DOOR, shapes.FENCE, shapes.GATE):
        return part
    items = npc.game.data.items
    stem = material.removesuffix("_planks").removesuffix("_log").removesuffix("_block").removesuffix("s")
    if material.endswith(f"_{part}"):
        return material
    for kin in (f"{stem}_{part}", f"{stem}_wall" if part == shapes.FENCE else ""):
        if kin in items and kin != "iron_door":
            return kin
    if part == shapes.STAIRS:
        return material
    return await cheapest(npc, frozenset(each for each in npc.game.names.items(part) if each != "iron_door"))
