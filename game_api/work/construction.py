"""Placing and clearing many blocks: getting the stock, reporting progress, and counting what the world then shows."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress

from game_api.body import Obstacle, Placement, Position
from game_api.knowledge import shapes
from game_api.knowledge.game_data import WILD
from game_api.npc import Npc
from game_api.work.containers import CONTAINERS
from game_api.work.materials import get_pickaxes, stock_up
from game_api.work.progress import reporting
from game_api.works import Work, corners_of

# From the ground it reaches this high above its feet.
REACH_UP = 4
SCAFFOLD = "dirt"
AT_THE_SITE = 12
STEPS_ASIDE_S = 10


def scaffold_for(positions: Sequence[Position]) -> Counter[str]:
    heights = [position.y for position in positions]
    tall = int(max(heights) - min(heights)) if heights else 0
    return Counter({SCAFFOLD: tall + 1} if tall > REACH_UP else {})


@asynccontextmanager
async def on_site(npc: Npc, work: Work) -> AsyncIterator[None]:
    """Meanwhile, gathering leaves no hole and no crafting table where the work is to be."""
    npc.progress.work = work
    low, high = corners_of([*work.positions, work.spot])
    await npc.body.reserve((low.offset(-1, -2, -1), high.offset(1, 1, 1)))
    try:
        yield
    finally:
        with suppress(Obstacle):
            await npc.body.reserve(None)


async def go_back_to(npc: Npc, positions: Sequence[Position]) -> None:
    """Gathering may have taken it far away, or underground."""
    here = (await npc.body.status()).position
    if (nearest := min(positions, key=here.distance_to, default=here)).distance_to(here) > AT_THE_SITE:
        await npc.body.walk_near(nearest, AT_THE_SITE * 0.6)


async def standing(npc: Npc, placements: Sequence[Placement]) -> list[Placement]:
    spots = await npc.body.inspect([each.at for each in placements])
    return [each for each, spot in zip(placements, spots, strict=True) if _is(spot.name, each)]


def _is(block: str, placement: Placement) -> bool:
    item = placement.item
    if placement.block and (block, item) != ("grass_block", "dirt"):
        # Grass dies under a block.
        return block == placement.block.partition("[")[0] or (block, item) == ("dirt", "grass_block")
    block = block.replace("wall_torch", "torch").replace("wall_sign", "sign")
    # Grass spreads onto dirt.
    return block == item.removesuffix("_bucket") or (block, item) == ("grass_block", "dirt")


async def missing(npc: Npc, placements: Sequence[Placement]) -> list[Placement]:
    there = set(await standing(npc, placements))
    return [each for each in placements if each not in there]


async def needs_of(npc: Npc, placements: Sequence[Placement]) -> Counter[str]:
    left = await missing(npc, placements)
    return Counter(each.item for each in left) + scaffold_for([each.at for each in placements if left])


async def put_up(npc: Npc, placements: Sequence[Placement]) -> None:
    """Gets and places those that are not there yet."""

    async def progress() -> None:
        npc.remark("progress_blocks", done=len(await standing(npc, placements)), count=len(placements))

    # A second round gets the spots where someone or something was standing.
    for is_second in (False, True):
        if not (left := await missing(npc, placements)):
            return
        if is_second:
            await ask_to_step_aside(npc, [each.at for each in left])
        await stock_up(npc, await needs_of(npc, placements))
        await go_back_to(npc, [each.at for each in placements])
        async with reporting(progress):
            await npc.body.place_all(sorted(placements, key=lambda each: each.at.y))
    if left := await missing(npc, placements):
        raise npc.cannot("work_partly", done=len(placements) - len(left), count=len(placements))


async def ask_to_step_aside(npc: Npc, positions: Sequence[Position]) -> None:
    async def in_the_way() -> list[str]:
        players = (each for each in await npc.body.creatures() if each.player)
        return [each.name for each in players if any(_overlaps(each.position, at) for at in positions)]

    if players := await in_the_way():
        npc.remark("step_aside", player=players[0])
        since = time.monotonic()
        while await in_the_way() and time.monotonic() - since < STEPS_ASIDE_S:
            await asyncio.sleep(0.3)


def _overlaps(feet: Position, block: Position) -> bool:
    return max(abs(feet.x - block.x - 0.5), abs(feet.z - block.z - 0.5)) < 0.8 and -1 < block.y - feet.y < 1.8


async def clear_away(npc: Npc, positions: Sequence[Position], *, pit: bool = False) -> None:
    """Breaks whatever is at these positions, first getting the pickaxe that it takes."""

    async def left() -> dict[Position, str]:
        spots = zip(positions, await npc.body.inspect(positions), strict=True)
        return {at: spot.name for at, spot in spots if not spot.name.endswith("air") and spot.name != "water"}

    async def progress() -> None:
        npc.remark("progress_blocks", done=len(positions) - len(await left()), count=len(positions))

    if not (blocks := await left()):
        return
    await get_pickaxes(npc, list(blocks.values()))
    await go_back_to(npc, positions)
    async with reporting(progress):
        await npc.body.clear_all(sorted(blocks, key=lambda position: -position.y), pit=pit)
    if blocks := await left():
        raise npc.cannot("work_partly", done=len(positions) - len(blocks), count=len(positions))


async def dig_out(npc: Npc, work: Work) -> None:
    """Takes away a work's ground. What someone has put there since the site was chosen stays."""
    built = {each.at for each in await standing(npc, work.blocks)}
    positions = [each.at for each in work.removed if each.at not in built]
    spots = await npc.body.inspect(positions)
    wild = [at for at, spot in zip(positions, spots, strict=True) if WILD.search(spot.name) or spot.free]
    await clear_away(npc, wild, pit=work.name == shapes.HOLE)


async def take_down(npc: Npc, placements: Sequence[Placement]) -> list[Placement]:
    """Only what still stands as it was put. Returns the containers that it left because they hold something."""
    own = await standing(npc, placements)
    holders = (each for each in own if each.item in (*CONTAINERS, "furnace"))
    left = [each for each in holders if await npc.body.rummage(each.at)]
    spared = {each.at.offset(0, -down, 0) for each in left for down in (0, 1)}
    positions = [each.at for each in own if each.at not in spared]
    await stock_up(npc, scaffold_for(positions))
    await put_up(npc, [Placement(each.at, SCAFFOLD) for each in own if each.item == shapes.WATER])
    await clear_away(npc, positions)
    return left


async def refill(npc: Npc, removed: Sequence[Placement]) -> None:
    """Puts ground back wherever nothing has taken its place."""
    spots = await npc.body.inspect([each.at for each in removed])
    holes = (each for each, spot in zip(removed, spots, strict=True) if spot.free or spot.name == "water")
    await put_up(npc, [each for each in holes if each.item])
