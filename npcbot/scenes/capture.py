"""Writes what stands in a part of the world as a scene."""

import itertools

from game_api.body import Position
from game_api.work.containers import CONTAINERS
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import Client
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes.scene import MOST_BLOCKS, Spot
from npcbot.scenes.scene_text import scene_text


def box_of(one: Spot, other: Spot) -> tuple[Position, Spot]:
    """Its lowest corner, and its size."""
    x, y, z = (abs(a - b) + 1 for a, b in zip(one, other, strict=True))
    if x * y * z > MOST_BLOCKS:
        raise Problem(f"That is {x * y * z} blocks, and a scene may have {MOST_BLOCKS}.")
    return Position(*map(min, one, other)), (x, y, z)


async def captured(client: Client, rcon: Rcon | None, corner: Position, size: Spot) -> str:
    """As YAML. Without RCON the chests are empty."""
    width, height, length = size
    spots = [(x, y, z) for y, z, x in itertools.product(range(height), range(length), range(width))]
    seen = await client.call("describe", positions=[corner.offset(*spot) for spot in spots])
    if None in seen:
        raise Problem(
            "Part of that is out of the bot's sight. Choose a smaller box, or set `rcon` so that it can go there."
        )
    blocks = {spot: each["block"] for spot, each in zip(spots, seen, strict=True)}
    if not (blocks := {spot: block for spot, block in blocks.items() if block not in ("air", "cave_air")}):
        raise Problem("There is only air there.")
    signs, chests = [], []
    for spot, each in zip(spots, seen, strict=True):
        if any(each["lines"]):
            signs.append({"at": spot, "lines": each["lines"][:4]})
        elif rcon and each["block"].partition("[")[0] in CONTAINERS:
            items = await rcon.contents_of(*map(int, corner.offset(*spot)))
            chests += [{"at": spot, "items": items}] if items else []
    return scene_text(size, blocks, chests, signs)
