"""Placing and clearing many blocks: getting the stock, reporting progress, and counting what the world then shows."""

from collections import Counter
from collections.abc import Sequence

from game_api.body import Items, Placement, Position
from game_api.npc import Npc
from game_api.work.progress import reporting
from game_api.work.run_plan import PlanRunner

# From the ground it reaches this high above its feet.
REACH_UP = 4
SCAFFOLD = "dirt"


def scaffold_for(positions: Sequence[Position]) -> int:
    heights = [position.y for position in positions]
    tall = int(max(heights) - min(heights))
    return tall + 1 if tall > REACH_UP else 0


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
                await PlanRunner(npc, item, frozenset([item]), missing).run()


async def standing(npc: Npc, placements: Sequence[Placement]) -> list[Placement]:
    spots = await npc.body.inspect([each.at for each in placements])
    return [each for each, spot in zip(placements, spots, strict=True) if _is(spot.name, each.item)]


def _is(block: str, item: str) -> bool:
    return block.replace("wall_torch", "torch").replace("wall_sign", "sign") == item.removesuffix("_bucket")


async def place_all(npc: Npc, placements: Sequence[Placement]) -> int:
    """Returns how many stand afterwards."""

    async def progress() -> None:
        npc.remark("progress_blocks", done=len(await standing(npc, placements)), count=len(placements))

    async with reporting(progress):
        # A second round gets the spots where someone or something was standing.
        for _ in range(2):
            await npc.body.place_all(sorted(placements, key=lambda each: each.at.y))
            if (done := len(await standing(npc, placements))) == len(placements):
                break
    return done


async def clear_all(npc: Npc, positions: Sequence[Position], *, pit: bool = False) -> int:
    """Returns how many are empty afterwards."""

    async def cleared() -> int:
        return sum(spot.name.endswith("air") or spot.name == "water" for spot in await npc.body.inspect(positions))

    async def progress() -> None:
        npc.remark("progress_blocks", done=await cleared(), count=len(positions))

    async with reporting(progress):
        await npc.body.clear_all(sorted(positions, key=lambda position: -position.y), pit=pit)
    return await cleared()
