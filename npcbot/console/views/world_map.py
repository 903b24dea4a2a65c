"""The world from above, by what one client sees of it."""

import hashlib
import io
import re
import time
from contextlib import suppress
from typing import Any

from PIL import Image

from game_api.body import Obstacle
from npcbot.console.live import Run
from npcbot.machine.problem import Problem
from npcbot.minecraft import node
from npcbot.minecraft.client import Client

FRESH_S = 2
RADIUS, GRID = 24, 8
VOID = (28, 36, 44)
_COLOURS = {
    "water|ice$": (64, 118, 214),
    "lava|fire|torch|lantern|glowstone": (245, 160, 50),
    "leaves|cactus": (48, 106, 44),
    "grass|moss|fern": (110, 164, 74),
    "poppy|tulip|red_|brick": (178, 72, 62),
    "dandelion|hay|wheat|gold|yellow": (222, 196, 74),
    "sand|birch": (219, 205, 158),
    "chest|barrel|crafting|door|sign|bed$": (204, 140, 56),
    "dark_oak|spruce|_log": (100, 74, 44),
    "planks|oak|bookshelf|fence": (170, 136, 84),
    "dirt|path|farmland|mud|podzol": (140, 104, 70),
    "snow|white|quartz|iron|daisy|glass": (230, 234, 236),
    "deepslate|black|obsidian|coal": (66, 66, 72),
}
STONE = (132, 134, 138)


class Map:
    def __init__(self) -> None:
        self.picture = b""
        self._frame: dict[str, Any] = {}
        self._drawn: tuple[Client | None, float] = None, 0.0

    async def of(self, run: Run) -> dict[str, Any] | None:
        """`everyone` is placed in blocks from the picture's top left, which is its north-west corner."""
        if not (map_client := run.map_client):
            return None
        with suppress(Obstacle, Problem):  # it is leaving
            own = {"name": map_client.name, "position": (await map_client.call("status"))["position"], "player": True}
            if self._drawn[0] is not map_client or time.monotonic() - self._drawn[1] > FRESH_S:
                await self._draw(map_client, run, own["position"])
            frame, npcs = self._frame, _npcs_in(run)
            seen = [*reversed(await map_client.call("creatures")), *([] if run.hosted else [own])]
            everyone = [
                {
                    "name": each["name"],
                    "kind": "npc" if each["name"] in npcs else "player" if each["player"] else "mob",
                    "x": round(each["position"][0] - frame["x"], 1),
                    "z": round(each["position"][2] - frame["z"], 1),
                }
                for each in seen
            ]
            return {
                **frame,
                "everyone": [e for e in everyone if 0 <= min(e["x"], e["z"]) <= max(e["x"], e["z"]) <= frame["size"]],
            }
        return None

    async def _draw(self, map_client: Client, run: Run, position: list[float]) -> None:
        stage = run.detective.director.stage if run.detective else run.hosted.venue.stage if run.hosted else None
        x, z, radius = GRID * round(position[0] / GRID), GRID * round(position[2] / GRID), RADIUS
        if stage:
            width, _, length = stage.scene.size
            x, z, radius = stage.origin[0] + width // 2, stage.origin[2] + length // 2, max(width, length) // 2 + 2
        elif any(each.activity.is_confined for each in run.companions):
            radius = RADIUS * 2 // 3
        rows = await map_client.call("overview", x=x - radius, z=z - radius, size=2 * radius)
        self.picture, self._drawn = _png(rows), (map_client, time.monotonic())
        version = hashlib.sha256(self.picture).hexdigest()[:12]
        self._frame = {"x": x - radius, "z": z - radius, "size": 2 * radius, "version": version}


async def viewer_path(run: Run) -> tuple[int, str]:
    """The port and the secret path of the 3D view, which is started when first asked for."""
    if not (modules := node.viewer_modules()):
        raise Problem("The 3D view is not installed. Run `npcbot console --install-3d` once.")
    if not run.map_client:
        raise Problem("No world is open.")
    opened = await run.map_client.call("open_viewer", modules=str(modules))
    return opened["port"], opened["path"]


def _npcs_in(run: Run) -> set[str]:
    actors = run.detective.director.actors.values() if run.detective else ()
    return {each.client.name for each in run.companions} | {each.client.name for each in actors}


def _png(rows: list[list[list[Any] | None]]) -> bytes:
    """As on the game's own maps, a block is lighter if it is higher than the one to its north."""
    colours: dict[str, tuple[int, int, int]] = {}
    pixels = bytearray()
    for row, north in zip(rows, [rows[0], *rows], strict=False):
        for top, before in zip(row, north, strict=True):
            if top and top[0] not in colours:
                colours[top[0]] = next((rgb for names, rgb in _COLOURS.items() if re.search(names, top[0])), STONE)
            light = 1 + 0.13 * max(-1, min(1, top[1] - before[1])) if top and before else 1
            pixels += bytes(min(255, int(value * light)) for value in (colours[top[0]] if top else VOID))
    Image.frombytes("RGB", (len(rows), len(rows)), bytes(pixels)).save(png := io.BytesIO(), "PNG")
    return png.getvalue()
