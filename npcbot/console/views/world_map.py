"""The world from above, by what one client sees of it. The page draws it."""

import asyncio
import hashlib
import io
import json
import math
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from PIL import Image, ImageColor

from game_api.body import Obstacle, Position
from game_api.knowledge.amounts import spoken
from game_api.works import corners_of
from npcbot.console.live import Run
from npcbot.console.views.map_colours import look_of
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import Client

SIZE, GRID = 80, 8
FRESH_S = 0.4
"""The ground is looked at again no sooner than this, and only if something has changed."""
ACROSS = {"room": 14, "world": 32}
"""How many blocks the page shows until it is zoomed."""
OWN_LEVEL = 6
WORKS_SHOWN = 40
VOID = "#1c242c"
Seen = Mapping[str, Any]


class Map:
    def __init__(self, is_the_players: bool) -> None:
        """The player's own follows them, and in a room has only what they have seen. The other is for onlookers."""
        self._is_the_players = is_the_players
        self._terrain: dict[str, Any] = {}
        self._drawn_for: tuple[object, ...] = ()
        self._drawn_at = 0.0
        self._drawing = asyncio.Lock()

    async def of(self, run: Run, version_held: str = "") -> dict[str, Any] | None:
        """`terrain` is left out if the page holds it already. Positions are the world's own x and z."""
        client = run.mover.moves.client if self._is_the_players and run.mover else run.map_client
        if not client or not client.is_connected:
            return None
        with suppress(Obstacle, Problem):  # it is leaving
            here = await client.call("whereabouts")
            centre, across = self._framing(run, here)
            await self._draw(client, run, here, centre)
            pointed = run.mover.moves.noticed.pointed_at if self._is_the_players and run.mover else None
            return {
                "centre": centre,
                "across": across,
                "marks": [*self._landmarks(run), *await self._creatures(run, here)],
                "pointed": pointed
                and {"entity": pointed.entity, "x": pointed.position.x + 0.5, "z": pointed.position.z + 0.5},
                "terrain": None if self._terrain["version"] == version_held else self._terrain,
            }
        return None

    async def outline(self, run: Run) -> dict[str, Any] | None:
        """For programs. `everyone` is placed in blocks from the top left of `picture`, its north-west corner."""
        if not (seen := await self.of(run)):
            return None
        frame = {key: self._terrain[key] for key in ("x", "z", "size", "version")}
        everyone = [
            {
                "name": m["name"],
                "kind": m["kind"],
                "x": round(m["x"] - frame["x"], 1),
                "z": round(m["z"] - frame["z"], 1),
            }
            for m in seen["marks"]
            if m["kind"] in ("npc", "player", "mob")
        ]
        return {**frame, "everyone": [e for e in everyone if 0 <= min(e["x"], e["z"]) <= max(e["x"], e["z"]) <= SIZE]}

    def picture(self) -> bytes:
        """Of the last that was asked for, as a PNG with a pixel for each block."""
        if not self._terrain:
            return b""
        colours = [ImageColor.getrgb(each) for each in (*(kind["colour"] for kind in self._terrain["kinds"]), VOID)]
        tops = zip(self._terrain["things"], self._terrain["ground"], strict=True)
        pixels = bytes(value for thing, ground in tops for value in colours[ground if thing < 0 else thing])
        Image.frombytes("RGB", (SIZE, SIZE), pixels).save(png := io.BytesIO(), "PNG")
        return png.getvalue()

    def _scene(self, run: Run) -> str | None:
        """Names the room that the player is exploring. It is empty outside a room, and None for onlookers."""
        if not self._is_the_players:
            return None
        return str(run.attempt.staged_at) if run.attempt and run.attempt.room else ""

    def _framing(self, run: Run, here: Seen) -> tuple[tuple[float, float], int]:
        if run.hosted and (stage := run.hosted.venue.stage):
            width, _, length = stage.scene.size
            return (stage.origin[0] + width / 2, stage.origin[2] + length / 2), max(width, length) + 4
        x, _, z = here["position"]
        return (x, z), ACROSS["room" if run.attempt and run.attempt.room else "world"]

    async def _draw(self, client: Client, run: Run, here: Seen, centre: tuple[float, float]) -> None:
        x, z = (GRID * round(each / GRID) - SIZE // 2 for each in centre)
        scene, feet = self._scene(run), Position(*here["position"]).block()
        level = feet.y if here["is_roofed"] else ("outdoors", feet.y // GRID)
        wanted = (client, scene, x, z, here["changes"], feet if scene else level)
        async with self._drawing:
            is_recent = time.monotonic() - self._drawn_at < FRESH_S and wanted[:2] == self._drawn_for[:2]
            if wanted == self._drawn_for or is_recent:
                return
            seen = await client.call("overview", x=x, z=z, size=SIZE, scene=scene)
            version = hashlib.sha256(json.dumps([x, z, seen]).encode()).hexdigest()[:12]
            looks = ((name, *look_of(name)) for name in seen.pop("names"))
            kinds = [{"name": spoken(name), "legend": legend, "colour": colour} for name, legend, colour in looks]
            self._terrain = {**seen, "kinds": kinds, "x": x, "z": z, "size": SIZE, "version": version}
            self._drawn_for, self._drawn_at = wanted, time.monotonic()

    async def _creatures(self, run: Run, here: Seen) -> list[dict[str, Any]]:
        """A player's name shows through walls, as in the game. A companion is marked however far off it is."""
        npcs = {each.client.name: each.client.name for each in run.companions}
        if run.detective:
            npcs |= {login: name for name, login in run.detective.moves.logins.items()}
        seen = [each for each in reversed(here["others"]) if each["player"] or self._shows_a_mob(here, each)]
        names = {each["name"] for each in (here, *seen) if each["player"]}
        for client in (each.client for each in run.companions if each.client.name not in names):
            seen += (
                [{**await client.call("status"), "name": client.name, "player": True}] if client.is_connected else []
            )

        def mark(each: Seen) -> dict[str, Any]:
            name, (x, _, z) = each["name"], each["position"]
            kind = "you" if each is here and self._is_the_players else "npc" if name in npcs else "player"
            return {
                "id": f"player {name}" if each["player"] else f"mob {each['entity']}",
                "kind": kind if each["player"] else "mob",
                "name": npcs.get(name, name) if each["player"] else spoken(name),
                "entity": each.get("entity"),
                "x": round(x, 2),
                "z": round(z, 2),
                "yaw": round(each["yaw"], 2),
            }

        return [mark(each) for each in (*seen, *([] if run.hosted else [here]))]

    def _shows_a_mob(self, here: Seen, mob: Seen) -> bool:
        """Not one in a cave below, on the hill above, or in a part of a room that has not been seen."""
        terrain, (x, y, z) = self._terrain, mob["position"]
        column, row = math.floor(x) - terrain["x"], math.floor(z) - terrain["z"]
        if not (0 <= column < SIZE and 0 <= row < SIZE) or terrain["ground"][index := row * SIZE + column] < 0:
            return False
        return bool(min(abs(y - here["position"][1]), abs(y - terrain["heights"][index])) <= OWN_LEVEL)

    def _landmarks(self, run: Run) -> Iterator[dict[str, Any]]:
        for work in (work for each in run.companions for work in each.activity.works[-WORKS_SHOWN:]):
            if work.name and work.positions and work.dimension.endswith("overworld"):
                low, high = corners_of(work.positions)
                box = {"x": low.x, "z": low.z, "width": high.x - low.x + 1, "length": high.z - low.z + 1}
                yield {"id": f"work {work.id}", "kind": "work", "name": spoken(work.name), **box}
                for door in (each.at for each in work.blocks if each.item.endswith("_door")):
                    yield {"id": f"door {door}", "kind": "door", "name": "door", "x": door.x + 0.5, "z": door.z + 0.5}
        for name, at in run.mover.moves.known_spots.items() if run.mover else ():
            yield {"id": f"place {name}", "kind": "place", "name": spoken(name), "x": at.x + 0.5, "z": at.z + 0.5}
