"""Finds safe ground on the lab's server, for the tasks that have no room."""

import asyncio
import itertools
import math

from game_api.body import Position
from npcbot.machine.problem import Problem
from npcbot.minecraft.rcon import Rcon
from npcbot.rooms.attempt import APART
from npcbot.scenes.staging import LOADING_TRIES

REACH = 6
_NO_GROUND = (
    *("air", "cave_air", "water", "lava", "fire", "soul_fire", "magma_block", "campfire", "soul_campfire", "cactus"),
    *("powder_snow", "sweet_berry_bush", "wither_rose", "pointed_dripstone", "vine", "cobweb", "nether_portal"),
)


async def safe_start_near(rcon: Rcon, near: Position) -> Position:
    """The nearest place where the NPC and the participant can both stand. Raises Problem."""
    area = f"{near.x - REACH} {near.z - REACH} {near.x + REACH + APART} {near.z + REACH}"
    is_ours = (await rcon.run(f"forceload add {area}")).startswith("Marked")
    try:
        for _ in range(LOADING_TRIES):
            if "not loaded" not in await rcon.run(f"execute if block {near} air"):
                break
            await asyncio.sleep(0.2)
        for offset in sorted(itertools.product(range(-REACH, REACH + 1), repeat=3), key=lambda at: math.hypot(*at)):
            feet = near.offset(*offset)
            if await _can_stand(rcon, feet) and await _can_stand(rcon, feet.offset(APART, 0, 0)):
                return feet
    finally:
        if is_ours:
            await rcon.run(f"forceload remove {area}")
    raise Problem(
        f"There is no safe ground within {REACH} blocks of {near} for the tasks that have no room. "
        "Choose where they begin with --start X Y Z."
    )


async def _can_stand(rcon: Rcon, feet: Position) -> bool:
    if not (await rcon.passes(f"block {feet} air") and await rcon.passes(f"block {feet.offset(0, 1, 0)} air")):
        return False
    for block in _NO_GROUND:
        if await rcon.passes(f"block {feet.offset(0, -1, 0)} {block}"):
            return False
    return True
