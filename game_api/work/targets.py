"""From a resolved target to the thing in the world that it means."""

from game_api.body import Position, Thing
from game_api.knowledge.amounts import plural
from game_api.npc import Npc
from game_api.parameters import ME, THAT, coordinates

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


async def locate(npc: Npc, target: str) -> Thing:
    if point := coordinates(target):
        height = point[1] if len(point) == 3 else (await npc.body.status()).position.y
        return Thing(PLACE, Position(point[0], height, point[-1]))
    if place := npc.memory.place(target):
        if place[1] != (await npc.body.status()).dimension:
            raise npc.cannot("other_dimension", name=target)
        return Thing(PLACE, place[0])
    if target == ME or target in await npc.body.players():
        return await npc.player(None if target == ME else target)
    if target == THAT:
        await npc.player()
        if seen := await npc.body.gaze_of(npc.speaker):
            return seen
        raise npc.cannot("nothing_in_view")
    if found := await sightings(npc, target):
        return found[0]
    raise npc.cannot("not_in_sight", what=plural(target))
