"""From a resolved target to the thing in the world that it means."""

from game_api.body import Position, Thing
from game_api.details import YOU
from game_api.knowledge.amounts import plural, spoken
from game_api.knowledge.shapes import work_names
from game_api.npc import Npc
from game_api.parameters import ME, THAT, coordinates
from game_api.works import Work

FURTHEST = 1000
PLACE = "place"
"""The name of a thing that is only a position."""


async def sightings(npc: Npc, target: str, limit: int = 1, radius: int = 64) -> list[Thing]:
    """Blocks or creatures of the target's kind, nearest first."""
    mobs = npc.game.names.mobs(target)
    if mobs or target in await npc.body.players():
        here = (await npc.body.status()).position
        creatures = await npc.body.creatures()
        kind = [each for each in creatures if (each.name == target if each.player else each.name in mobs)]
        return [each for each in kind if each.position.distance_to(here) <= radius][:limit]
    return await npc.body.blocks(npc.game.names.blocks(target), limit, radius)


async def works_here(npc: Npc) -> list[Work]:
    """Those in this dimension, the latest first."""
    dimension = (await npc.body.status()).dimension
    return [work for work in reversed(npc.activity.works) if work.dimension == dimension]


async def work_named(npc: Npc, target: str) -> Work | None:
    """The one of that name that the speaker is looking at, or else the latest. A remembered place comes first."""
    name = None if npc.memory.place(target) else work_names(npc.shapes).get(target)
    works = [work for work in await works_here(npc) if work.name == name] if name else []
    seen = await npc.body.gaze_of(npc.speaker) if len(works) > 1 else None
    return next((work for work in works if seen and seen.position in work.positions), next(iter(works), None))


async def block_at(npc: Npc, thing: Thing) -> Thing:
    """Coordinates mean the block that is there."""
    if thing.name != PLACE:
        return thing
    at = thing.position.block()
    return Thing((await npc.body.inspect([at]))[0].name, at)


async def someone(npc: Npc, who: str) -> Thing:
    """The speaker, for whom it walks back if they are out of sight, or another player, or a mob."""
    if who in (ME, npc.speaker):
        npc.refuse_if_alone()
        return await npc.seek_speaker()
    return await (locate(npc, who) if who == THAT or npc.game.names.mobs(who) else npc.player(who))


async def locate(npc: Npc, target: str) -> Thing:
    if point := coordinates(target):
        height = point[1] if len(point) == 3 else (await npc.body.status()).position.y
        return Thing(PLACE, Position(point[0], height, point[-1]))
    if place := npc.memory.place(target):
        if place[1] != (await npc.body.status()).dimension:
            raise npc.cannot("other_dimension", name=target)
        return Thing(PLACE, place[0])
    if target == YOU:
        status = await npc.body.status()
        return Thing(YOU, status.position, player=True, yaw=status.yaw)
    if target == ME or target in await npc.body.players():
        return await npc.player(None if target == ME else target)
    if target == THAT:
        await npc.player()
        if seen := await npc.body.gaze_of(npc.speaker):
            return seen
        raise npc.cannot("nothing_in_view")
    if work := await work_named(npc, target):
        return Thing(PLACE, work.spot.offset(0.5, 0, 0.5))
    if found := await sightings(npc, target):
        return found[0]
    if target in work_names(npc.shapes) and not npc.game.names.is_thing(target):
        raise npc.cannot("no_such_work", what=spoken(target))
    raise npc.cannot("not_in_sight", what=plural(target))
