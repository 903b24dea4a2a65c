"""Longer ways: showing the player to a place, scouting, and getting back up from under the ground."""

import asyncio
import math
import time
from typing import Annotated

from game_api.abilities.move import DIRECTIONS, EYES, destination, walk_to, yaw_towards
from game_api.ability import ability
from game_api.body import Obstacle, Position
from game_api.knowledge.amounts import bearing, spoken
from game_api.npc import Npc
from game_api.parameters import OneOf, Place
from game_api.work.progress import reporting
from game_api.work.sights import sights

# It stops when the player is further behind than the first, and goes on when they are nearer than the second.
AHEAD, CAUGHT_UP = 10, 6
PATIENCE_S = 90
SCOUTS = (48, 28, 12)
Way = Annotated[
    str, OneOf({"": "any anywhere around"} | {k: v for k, v in DIRECTIONS.items() if k not in ("up", "down")})
]

PHRASES = {
    "leading": "Follow me.",
    "this_way": "This way! I'm waiting at {position}.",
    "led": "Here we are, at {position}.",
    "not_followed": "You aren't following, so I've stopped at {position}.",
    "scouting": "I'll go and have a look.",
    "progress_scouting": "Still exploring. I'm at {position}.",
    "explored": "I went {bearing}, to {position}, in {biome}. I can see {sights}.",
    "explored_empty": "I went {bearing}, to {position}, in {biome}. There's nothing of note here.",
    "surfaced": "I'm back on the surface, at {position}.",
    "on_surface": "I'm on the surface already.",
}


@ability(acts=True, help="lead the way", verb="lead you to")
async def lead(npc: Npc, target: Place) -> None:
    """Go ahead to a place, and wait whenever the player falls behind."""
    npc.refuse_if_alone()
    await npc.seek_speaker()
    goal = await destination(npc, target)
    npc.remark("leading")
    while True:
        await _wait_for_speaker(npc, goal.position)
        walking = asyncio.create_task(walk_to(npc, goal, target))
        try:
            while not walking.done() and await _lag(npc, goal.position) <= AHEAD:
                await asyncio.wait([walking], timeout=0.25)
            if walking.done():
                break
        finally:
            walking.cancel()
    walking.result()
    await _wait_for_speaker(npc, goal.position)
    npc.report("led", position=(await npc.body.status()).position)


async def _lag(npc: Npc, goal: Position) -> float:
    """How far behind the speaker is. One who has run ahead is not behind."""
    here, player = (await npc.body.status()).position, await npc.player_in_sight(npc.speaker)
    if not player:
        return math.inf
    return 0 if player.position.distance_to(goal) < here.distance_to(goal) else player.position.distance_to(here)


async def _wait_for_speaker(npc: Npc, goal: Position) -> None:
    async def call_out() -> None:
        npc.remark("this_way", position=(await npc.body.status()).position)

    since = time.monotonic()
    async with reporting(call_out):
        while await _lag(npc, goal) > CAUGHT_UP:
            if time.monotonic() - since > PATIENCE_S:
                raise npc.cannot("not_followed", position=(await npc.body.status()).position)
            if player := await npc.player_in_sight(npc.speaker):
                await npc.body.look_at(player.position.offset(0, EYES, 0))
            await asyncio.sleep(0.3)


@ability(acts=True, help="explore")
async def explore(npc: Npc, direction: Way = "") -> None:
    """Walk some 50 blocks, by default the way that the player faces, and say what is there."""
    start = await npc.body.status()
    player = await npc.player_in_sight(npc.speaker)
    facing = player.yaw if player and not direction else start.yaw
    yaw = await yaw_towards(npc, direction or "forward", start.position, facing)
    yaws = [yaw] if direction else [yaw + quarter * math.pi / 2 for quarter in range(4)]

    async def progress() -> None:
        npc.remark("progress_scouting", position=(await npc.body.status()).position)

    npc.remark("scouting")
    async with reporting(progress):
        for blocks, way in ((blocks, way) for blocks in SCOUTS for way in yaws):
            if await _gets_to(npc, start.position.offset(-math.sin(way) * blocks, 0, -math.cos(way) * blocks)):
                break
    end = await npc.body.status()
    if end.position.distance_to(start.position) < SCOUTS[-1] / 2:
        raise npc.cannot("no_way", direction=direction or "far")
    where = {"bearing": bearing(start.position, end.position), "position": end.position, "biome": spoken(end.biome)}
    seen = await sights(npc)
    npc.report("explored" if seen else "explored_empty", sights=seen, **where)


async def _gets_to(npc: Npc, goal: Position) -> bool:
    try:
        await npc.body.walk_near(goal, 3, any_height=True)
    except Obstacle as obstacle:
        if obstacle.code not in ("no_path", "stuck"):
            raise
        return False
    return True


@ability(acts=True, help="climb to the surface", verb="go up to the surface")
async def surface(npc: Npc) -> None:
    """Get up to open ground, cutting stairs if there is no way to walk."""
    has_moved = await npc.body.surface()
    npc.report("surfaced" if has_moved else "on_surface", position=(await npc.body.status()).position)
