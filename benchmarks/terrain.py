"""Plays on terrain that Minecraft generated, and in the valley, with a scripted model. The server judges.

`pickaxe` has the NPC make an iron pickaxe from nothing and come back. `follow` has it follow a player who walks at
least 200 blocks. In a save that walk crosses water. The starting points are drawn at random from the dry land.

Usage: python benchmarks/terrain.py pickaxe --world FOLDER --at-once 5
       python benchmarks/terrain.py pickaxe --at-once 5                    (valleys)
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import math
import random
import statistics
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from evening_visit import Spot, Visit, visit

from game_api.body import Obstacle
from npcbot.minecraft.client import joined

SPREAD = 88
"""How far from the spawn point a start may be, along each axis."""
WALK, LEG = 200, 110
SEA_LEVEL, HIGHEST = 62, 130
OPEN = ("air", "short_grass", "oak_leaves", "birch_leaves", "spruce_leaves")


async def ground_at(run: Visit, x: int, z: int) -> Spot | None:
    """Where one would stand, if the top block is grass or sand with room above it."""
    for y in range(HIGHEST, SEA_LEVEL - 1, -1):
        if await run.has((x, y, z), "air") or any([await run.has((x, y, z), block) for block in OPEN[1:]]):
            continue
        is_ground = await run.has((x, y, z), "grass_block") or await run.has((x, y, z), "sand")
        has_room = await run.has((x, y + 2, z), "air") and await run.has((x, y + 1, z), "air")
        return (x, y + 1, z) if is_ground and has_room else None
    return None


def spots_near(centre: list[float], chance: random.Random) -> Iterator[tuple[int, int]]:
    while True:
        yield int(centre[0]) + chance.randint(-SPREAD, SPREAD), int(centre[2]) + chance.randint(-SPREAD, SPREAD)


async def has_water_between(run: Visit, one: Spot, other: Spot) -> bool:
    shares = (step / 40 for step in range(40))
    line = (
        (round(one[0] + (other[0] - one[0]) * at), SEA_LEVEL, round(one[2] + (other[2] - one[2]) * at)) for at in shares
    )
    return sum([await run.has(spot, "water") for spot in line]) >= 6


async def watch(run: Visit, record: dict[str, Any]) -> None:
    """Keeps the NPC's lowest health, and how far it has walked and swum."""
    last = await run.server.position_of("Robin")
    while True:
        await asyncio.sleep(0.5)
        record["lowest_health"] = min(record["lowest_health"], await run.server.data("entity Robin", "Health"))
        x, y, z = here = await run.server.position_of("Robin")
        moved = math.dist(last[::2], here[::2])
        record["walked"] += moved
        record["swum"] += moved if await run.has((math.floor(x), math.floor(y - 0.4), math.floor(z)), "water") else 0
        last = here


async def is_with(run: Visit, name: str) -> bool:
    return math.dist(await run.server.position_of("Robin"), await run.server.position_of(name)) < 6


async def pickaxe(run: Visit, *_: object) -> tuple[bool, str]:
    told = await run.order("make an iron pickaxe and come back", 'craft("iron_pickaxe")\ncome()')
    return told.is_done and told.npc_gained["iron_pickaxe"] == 1 and await is_with(run, "Player"), told.chat


async def follow(run: Visit, start: Spot, spots: Iterator[tuple[int, int]], crosses_water: bool) -> tuple[bool, str]:
    """The leader is a second client, which walks at full speed and never waits."""
    async with joined(run.address, "Walker", npc=False) as walker:
        await run.server.run(f"tp Walker {start[0]} {start[1]} {start[2]}")
        await asyncio.sleep(1)
        told = await run.order("follow Walker", 'follow("Walker")')
        here, walked = start, 0.0
        while walked < WALK:
            goal = await ground_at(run, *next(spots))
            if (
                not goal
                or math.dist(here, goal) < LEG
                or (crosses_water and not await has_water_between(run, here, goal))
            ):
                continue
            # It sees only 32 blocks ahead.
            for _ in range(8):
                with suppress(Obstacle):
                    await walker.call("walk_over", to=goal, range=2)
                    break
            x, y, z = map(math.floor, await run.server.position_of("Walker"))
            walked, here = walked + math.dist(here[::2], (x, z)), (x, y, z)
        for _ in range(30):
            if await is_with(run, "Walker"):
                return True, told.chat
            await asyncio.sleep(1)
        return False, f"Robin is at {await run.server.position_of('Robin')}, and the player at {here}."


async def attempt(task: str, number: int, save: Path | None) -> dict[str, Any]:
    async with visit(str(number), save) as run:
        spawn = await run.server.position_of("Robin")
        spots = spots_near(spawn, random.Random(number))
        start = None if save else (0, 64, 0)
        while not start:
            start = await ground_at(run, *next(spots))
        for name in ("Robin", "Player"):
            await run.server.run(f"tp {name} {start[0]} {start[1]} {start[2]}")
        await asyncio.sleep(3)
        record: dict[str, Any] = {"run": number, "start": start, "lowest_health": 20, "walked": 0, "swum": 0}
        watching, started = asyncio.create_task(watch(run, record)), time.monotonic()
        try:
            is_done, chat = await (pickaxe if task == "pickaxe" else follow)(run, start, spots, bool(save))
        except TimeoutError:
            is_done, chat = False, "It took too long."
        watching.cancel()
    record |= {"walked": round(record["walked"]), "swum": round(record["swum"])}
    record |= {"ok": is_done and record["lowest_health"] > 0, "seconds": round(time.monotonic() - started)}
    print(json.dumps({**record, "chat": chat}), flush=True)
    return record


async def run_all(options: argparse.Namespace) -> None:
    places = asyncio.Semaphore(options.at_once)

    async def one(number: int) -> dict[str, Any]:
        async with places:
            return await attempt(options.task, number, options.world)

    results = await asyncio.gather(*map(one, options.runs))
    times = [each["seconds"] for each in results if each["ok"]]
    deaths = sum(each["lowest_health"] <= 0 for each in results)
    median = statistics.median(times) if times else None
    print(json.dumps({"passed": len(times), "of": len(results), "deaths": deaths, "median_seconds": median}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=["pickaxe", "follow"])
    parser.add_argument("--world", type=Path, help="a save; without it, each run has a valley of its own")
    parser.add_argument("--runs", type=int, nargs="+", default=range(1, 11), help="each number gives another start")
    parser.add_argument("--at-once", type=int, default=1, help="worlds to run side by side")
    asyncio.run(run_all(parser.parse_args()))


if __name__ == "__main__":
    main()
