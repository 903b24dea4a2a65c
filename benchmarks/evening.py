"""Plays a survival evening in fresh valleys, with a scripted model, and judges every order on the server.

The NPC starts with nothing. Crops would take an hour, so while the player waits for the wheat, and only then, the
world's `randomTickSpeed` is raised.

Usage: python benchmarks/evening.py --seeds 1 2 3 4 5 --at-once 5
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import itertools
import json
import math
import re
import sys
import time
from collections import Counter

from evening_visit import Spot, Visit, visit

SPAWN: Spot = (0, 64, 0)
STARTER_CHEST: Spot = (-3, 64, -3)
IRON_TOOLS = Counter(f"iron_{tool}" for tool in ("sword", "pickaxe", "axe", "shovel", "hoe"))
CHOPS_FOR_S = 25


def players_shed() -> dict[Spot, str]:
    """It is made of what the NPC will be gathering: logs, cobblestone, wool and iron ore."""
    blocks: dict[Spot, str] = {}
    for x, y, z in itertools.product(range(5, 10), range(64, 68), range(-10, -5)):
        sides = (x in (5, 9)) + (z in (-10, -6))
        if y == 67 or sides:
            blocks[x, y, z] = "oak_log" if sides == 2 else "cobblestone" if y == 64 else "oak_planks"
    return blocks | {(4, 64, -8): "iron_ore", (4, 64, -7): "dirt", (7, 65, -6): "white_wool", (10, 64, -8): "sand"}


def logs(items: Counter[str]) -> int:
    return sum(count for name, count in items.items() if name.endswith("_log"))


async def distance(evening: Visit, to: Spot | None = None) -> float:
    """From the NPC to a spot, or else to the player."""
    return math.dist(await evening.server.position_of("Robin"), to or await evening.server.position_of("Player"))


async def come(evening: Visit, said: str) -> None:
    evening.judge(await evening.order(said, "come()"), await distance(evening) < 4)


async def start_out(evening: Visit) -> None:
    told = await evening.order("what can you see from here?", "look_around()")
    evening.judge(told, "chest" in told.chat and await evening.has(STARTER_CHEST, "chest"))
    told = await evening.order("what should we do first?", "suggest()")
    evening.judge(told, "wooden pickaxe" in told.chat and not await evening.carried_by("Player"))
    told = await evening.order("take some bread for yourself", 'take("bread", 3)')
    evening.judge(told, told.npc_gained["bread"] == 3)
    told = await evening.order("make yourself stone tools", 'craft("stone_tools")')
    evening.judge(told, sum(name.startswith("stone_") for name in told.npc_gained) == 5)

    before = logs(await evening.carried_by("Robin"))
    told = await evening.order("chop trees until I tell you", 'while keep_going():\n    mine("log", 4)')
    await asyncio.sleep(CHOPS_FOR_S)
    evening.judge(told, (chopped := logs(await evening.carried_by("Robin"))) > before)
    told = await evening.order("how long until dark?", "tell_time()")
    await asyncio.sleep(CHOPS_FOR_S)
    evening.judge(told, logs(await evening.carried_by("Robin")) > chopped)
    told = await evening.order("stop")
    total = sum(int(count) if count.isdigit() else 1 for count in re.findall(r"(\d+|an?) \w+ logs?", told.chat))
    evening.judge(told, total == logs(await evening.carried_by("Robin")) - before)
    await come(evening, "come back")


async def make_a_home(evening: Visit) -> Spot:
    told = await evening.order("cut the long grass round here", 'clear("grass", 9)')
    evening.judge(told, not await evening.find("short_grass", (0, 64, 2), 5))
    told = await evening.order(
        "build us a house with a bed, light, a chest and a furnace",
        'build("house", "oak_planks", extras="bed, torches, chest, furnace")',
    )
    house = x, y, z = told.spots[-1] if told.spots else SPAWN
    beds = await evening.find("white_bed", house, 1)
    fittings = [await evening.find(block, house, 2) for block in ("torch", "chest", "furnace", "oak_door")]
    is_roofed = len(await evening.find("air", (x, y + 4, z), 0, 1)) < 3
    has_floor = len(await evening.find("oak_planks", (x, y - 1, z), 1)) == 9
    evening.judge(told, len(beds) == 2 and all(fittings) and is_roofed and has_floor)
    await come(evening, "come out here")
    told = await evening.order("go inside", 'go_to("house")')
    evening.judge(told, await distance(evening, house) < 2.5 and await evening.find("oak_door[open=false]", house, 2))
    told = await evening.order("light up the garden", "light_up(10)")
    evening.judge(told, len(await evening.find("torch", SPAWN, 10)) > len(fittings[0]))

    told = await evening.order("dig a pit next to the house", 'dig(2, 2, 1, at="left of house")')
    evening.judge(told, len(pit := await evening.find("air", (x, y - 1, z), 12)) >= 4)
    told = await evening.order("no, fill that in again", 'fill("hole")')
    evening.judge(told, len(await evening.find("air", (x, y - 1, z), 12)) == len(pit) - 4)
    return house


async def sow(evening: Visit) -> list[Spot]:
    told = await evening.order("start a wheat farm", 'farm("wheat", 3)')
    field = await evening.find("wheat", told.spots[-1], 7) if told.spots else []
    evening.judge(told, len(field) == 9)
    await come(evening, "come here")
    return field


async def go_for_iron(evening: Visit) -> None:
    await evening.stand(SPAWN, yaw=90)
    told = await evening.order("dig stairs down to the iron", "stairs_down()")
    bottom = told.spots[-1] if told.spots else SPAWN
    evening.judge(told, bottom[1] <= 56 and await distance(evening, bottom) < 2 and "iron ore" in told.chat)
    told = await evening.order("tunnel on a bit", 'tunnel("forward", 4)')
    evening.judge(told, await distance(evening, bottom) > 3)
    told = await evening.order("mine enough iron for a set of tools", 'mine("iron_ore", 11)')
    evening.judge(told, told.npc_gained["raw_iron"] >= 11)
    told = await evening.order("come back up", "surface()")
    evening.judge(told, (await evening.server.position_of("Robin"))[1] >= 62)
    await come(evening, "over here")
    told = await evening.order("smelt all that", 'smelt("everything")')
    evening.judge(told, told.npc_gained["iron_ingot"] >= 11)
    told = await evening.order("make a set of iron tools", 'craft("iron_tools")')
    evening.judge(told, told.npc_gained >= IRON_TOOLS)
    told = await evening.order("hand them over", 'give("iron_tools")')
    evening.judge(told, told.player_gained == IRON_TOOLS)


async def reap(evening: Visit, field: list[Spot]) -> None:
    await evening.server.run("gamerule randomTickSpeed 1500")
    for _ in range(60):
        if not all([await evening.has(at, "wheat[age=7]") for at in field]):
            await asyncio.sleep(1)
    await evening.server.run("gamerule randomTickSpeed 3")
    told = await evening.order("the wheat is ripe", 'harvest("wheat")')
    evening.judge(told, told.npc_gained["wheat"] == 9 and all([await evening.has(at, "wheat") for at in field]))
    told = await evening.order("bake two loaves", 'craft("bread", 2)')
    evening.judge(told, told.npc_gained["bread"] == 2)
    told = await evening.order("one is for me", 'give("bread")')
    evening.judge(told, told.player_gained == Counter(bread=1))
    cows = await evening.count("type=cow")
    told = await evening.order("breed the cows", 'breed("cow")')
    evening.judge(told, await evening.count("type=cow") == cows + 1)


async def turn_in(evening: Visit, house: Spot) -> None:
    await come(evening, "come home")
    await evening.stand(house)
    await come(evening, "come in")
    carried = await evening.carried_by("Robin")
    chests = [STARTER_CHEST, *await evening.find("chest", house, 2)]

    async def stored() -> Counter[str]:
        return sum([Counter(await evening.server.contents_of(*at)) for at in chests], Counter())

    before = await stored()
    told = await evening.order("put all the rest away", 'put("everything")')
    evening.judge(told, not await evening.carried_by("Robin") and await stored() - before >= carried)


async def play(valley: str) -> bool:
    async with visit(valley) as evening:
        shed = players_shed()
        for (x, y, z), block in shed.items():
            await evening.server.run(f"setblock {x} {y} {z} {block}")
        await evening.stand(SPAWN)
        started = time.monotonic()
        await start_out(evening)
        house = await make_a_home(evening)
        field = await sow(evening)
        await go_for_iron(evening)
        await reap(evening, field)
        await turn_in(evening, house)
        minutes = round((time.monotonic() - started) / 60, 1)
        lost = [at for at, block in shed.items() if not await evening.has(at, block)]
    passed = {"orders": len(evening.verdicts), "passed": sum(evening.verdicts)}
    print(json.dumps({"valley": valley, **passed, "players_blocks_lost": lost, "minutes": minutes}), flush=True)
    return all(evening.verdicts) and not lost


async def play_all(valleys: list[str], at_once: int) -> bool:
    places = asyncio.Semaphore(at_once)

    async def one(valley: str) -> bool:
        async with places:
            return await play(valley)

    results = await asyncio.gather(*map(one, valleys))
    print(json.dumps({"valleys_passed": sum(results), "of": len(results)}))
    return all(results)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seeds", nargs="+", default=["1", "2", "3", "4", "5"], help="the valleys' random seeds")
    parser.add_argument("--at-once", type=int, default=1, help="valleys to play side by side")
    options = parser.parse_args()
    sys.exit(not asyncio.run(play_all(options.seeds, options.at_once)))
