"""Walking, following, stopping and looking."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from typing import Annotated

from game_api.ability import ability
from game_api.body import Obstacle, Position, Thing
from game_api.details import Who
from game_api.knowledge.amounts import amount, spoken
from game_api.npc import Npc
from game_api.parameters import ME, Number, OneOf, Place, coordinates
from game_api.work.targets import FURTHEST, PLACE, locate, someone

LONG_WALK = 8
EYES = 1.6

_COMPASS = ["north", "northwest", "west", "southwest", "south", "southeast", "east", "northeast"]
_TURNS = {"forward": 0.0, "left": math.pi / 2, "back": math.pi, "right": -math.pi / 2}
DIRECTIONS = {
    "forward": "forwards ahead straight front",
    "back": "backward backwards behind",
    "left": "",
    "right": "",
    "away": "off aside",
    "up": "upward upwards",
    "down": "downward downwards",
    **{point: f"{point[:5]}-{point[5:]} {point[:5]}_{point[5:]}" if point[5:] else "" for point in _COMPASS},
}
Direction = Annotated[str, OneOf(DIRECTIONS)]

PHRASES = {
    "came": "Here I am.",
    "following": "Right behind you.",
    "stopped": "Stopped.",
    "moved": "I moved {distance} {direction}.",
    "no_way": "I can't go {direction} from here.",
    "jumped": "Hop!",
    "looking": "I'm looking.",
    "following_other": "I'm following {who}.",
    "not_followable": "I can only follow a player or a mob.",
    "waiting": "I'll wait.",
    "doing_follow": "following {player}",
}


@ability(acts=True, help="come", in_mysteries=True, verb="come to you")
async def come(npc: Npc) -> None:
    """Walk to the player."""
    npc.refuse_if_alone()
    player = await npc.seek_speaker()
    if player.position.distance_to((await npc.body.status()).position) > LONG_WALK:
        npc.remark("coming")
    await npc.body.walk_to(player)
    await npc.body.look_at((await npc.player()).position.offset(0, EYES, 0))
    npc.report("came")


@ability(acts=True, help="follow you", lasts=True)
async def follow(npc: Npc, who: Who = ME) -> None:
    """Keep following the player, another player or a mob, until the next order."""
    leader = await someone(npc, who)
    if leader.entity is None:
        raise npc.cannot("not_followable")

    def left_behind(position: Position) -> None:
        npc.remark("left_behind", position=position)

    keep_with(npc, leader, "doing_follow", lambda: npc.body.follow(leader, left_behind))
    npc.report("following" if leader.name == npc.speaker else "following_other", who=_called(leader))


def _called(creature: Thing) -> str:
    return creature.name if creature.player else f"the {spoken(creature.name)}"


def keep_with(npc: Npc, leader: Thing, doing: str, job: Callable[[], Awaitable[None]]) -> None:
    """Has `job` go on once the script has ended. It ends quietly if the speaker logs off."""

    async def keep_on() -> None:
        try:
            await job()
        except Obstacle:
            if npc.speaker in await npc.body.players():
                if leader.player:
                    await npc.player(leader.name)
                raise

    npc.standing = npc.words(doing, player=_called(leader)), keep_on


@ability(acts=True, required=True, stays=True, lasts=True)
async def stop(npc: Npc) -> None:
    """Stop whatever is going on."""
    npc.standing = None
    npc.activity.cancel([order for order in npc.activity.standing_orders if order.player == npc.speaker])
    npc.report("stopped")


@ability(acts=True, stays=True)
async def move(npc: Npc, direction: Direction = "forward", blocks: Annotated[int, Number(1, 200)] = 3) -> None:
    """Walk some blocks: forward, back, left or right as it faces, away from the player, up, down or by the compass."""
    start = await npc.body.status()
    if blocks > LONG_WALK:
        npc.remark("going")
    try:
        if direction in ("up", "down"):
            await npc.body.walk_to_height(start.position.y + (blocks if direction == "up" else -blocks))
        else:
            yaw = await yaw_towards(npc, direction, start.position, start.yaw)
            goal = start.position.offset(-math.sin(yaw) * blocks, 0, -math.cos(yaw) * blocks)
            await npc.body.walk_near(goal, 0.75 if blocks <= LONG_WALK else 1.5, any_height=True)
            await npc.body.look_at((await npc.body.status()).position.offset(-math.sin(yaw), EYES, -math.cos(yaw)))
    except Obstacle as obstacle:
        if obstacle.code != "no_path":
            raise
        raise npc.cannot("no_way", direction=direction) from None
    end = (await npc.body.status()).position
    across = math.hypot(end.x - start.position.x, end.z - start.position.z)
    moved = abs(end.y - start.position.y) if direction in ("up", "down") else across
    npc.report("moved", distance=amount(round(moved), "block"), direction=direction)


async def yaw_towards(npc: Npc, direction: str, here: Position, facing: float) -> float:
    if direction == "away":
        player = (await npc.player()).position
        return math.atan2(player.x - here.x, player.z - here.z)
    return facing + _TURNS[direction] if direction in _TURNS else _COMPASS.index(direction) * math.pi / 4


@ability(acts=True, in_mysteries=True)
async def jump(npc: Npc) -> None:
    """Jump once."""
    await npc.body.jump()
    npc.report("jumped")


@ability(acts=True, incidental=True, in_mysteries=True, only_looks=True)
async def look_at(npc: Npc, target: Place = "me") -> None:
    """Turn to face something."""
    thing = await locate(npc, target)
    block = thing.entity is None
    await npc.body.look_at(thing.position.offset(0.5, 0.5, 0.5) if block else thing.position.offset(0, EYES, 0))
    npc.report("looking")


@ability(acts=True, help="go places", or_else="move", in_mysteries=True, stays=True)
async def go_to(npc: Npc, target: Place) -> None:
    """Walk to a block, a mob, a player, a thing that it built, coordinates such as "10 64 -3", or "that"."""
    thing = await destination(npc, target)
    if thing.position.distance_to((await npc.body.status()).position) > LONG_WALK:
        npc.remark("going")
    await walk_to(npc, thing, target)
    npc.report("arrived", position=(await npc.body.status()).position)


async def destination(npc: Npc, target: str) -> Thing:
    thing = await locate(npc, target)
    if (distance := thing.position.distance_to((await npc.body.status()).position)) > FURTHEST:
        raise npc.cannot("too_far", distance=round(distance), most=FURTHEST)
    return thing


async def walk_to(npc: Npc, thing: Thing, target: str) -> None:
    if thing.name == PLACE:
        await npc.body.walk_near(thing.position, 1.5, any_height=len(coordinates(target) or "") == 2)
    elif thing.name.endswith("_pressure_plate"):
        await npc.body.walk_near(thing.position.offset(0.5, 0, 0.5), 0.1)
    else:
        await npc.body.walk_to(thing)


@ability(acts=True, in_mysteries=True, stays=True, lasts=True)
async def wait(npc: Npc, seconds: Annotated[float, Number(0, 120, whole=False)] = 1) -> None:
    """Do nothing for a while."""
    if seconds > 3:
        npc.remark("waiting")
    await asyncio.sleep(seconds)
