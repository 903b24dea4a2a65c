"""Writes what stands in a part of the world as a scene."""

import itertools
import json
import string
from collections import Counter

from game_api.body import Position
from game_api.work.containers import CONTAINERS
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import Client
from npcbot.minecraft.rcon import Rcon
from npcbot.scenes.scene import MOST_BLOCKS, Spot

_MARKS = "#" + string.ascii_letters + string.digits + "+=%&*@$~^<>/!?_" + "".join(map(chr, range(0xC0, 0x250)))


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
    common = [
        block for block, _ in Counter(each["block"] for each in seen).most_common() if block not in ("air", "cave_air")
    ]
    if not 0 < len(common) <= len(_MARKS):
        raise Problem("There is only air there." if not common else f"A scene can have {len(_MARKS)} kinds of block.")
    marks = dict(zip(common, _MARKS, strict=False))
    lines = [
        "legend:",
        *(f"  {json.dumps(mark, ensure_ascii=False)}: {block}" for block, mark in marks.items()),
        "layers:",
    ]
    for start in range(0, len(seen), width):
        lines += ["  - |"] if start % (width * length) == 0 else []
        lines.append("    " + "".join(marks.get(each["block"], ".") for each in seen[start : start + width]))
    signs, chests = [], []
    for spot, each in zip(spots, seen, strict=True):
        if any(each["lines"]):
            signs.append({"at": spot, "lines": each["lines"][:4]})
        elif rcon and each["block"].partition("[")[0] in CONTAINERS:
            items = await rcon.contents_of(*map(int, corner.offset(*spot)))
            chests += [{"at": spot, "items": items}] if items else []
    for key, entries in (("chests", chests), ("signs", signs)):
        lines += [f"{key}:", *(f"  - {json.dumps(entry, ensure_ascii=False)}" for entry in entries)] if entries else []
    return "\n".join(lines) + "\n"
