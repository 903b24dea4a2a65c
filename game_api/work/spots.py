"""Where single blocks go when the player says where: on, in, round or beside something."""

import math
from collections.abc import Sequence

from game_api import details
from game_api.body import Placement, Position
from game_api.npc import Npc
from game_api.parameters import THAT, coordinates
from game_api.work.build_sites import where_players_stand
from game_api.work.landmarks import Landmark
from game_api.work.terrain import Terrain, beside, box
from game_api.works import HEADINGS, Stance

REACH = 4
LARGEST_ROOM = 200


async def spots_by(npc: Npc, mark: Landmark, item: str, count: int, *, apart: int, faces: bool) -> list[Placement]:
    """Spots on the floor, at least `apart` from each other. None blocks a door, unless it is the very spot named."""
    terrain, taken = Terrain(npc), await where_players_stand(npc)
    is_exact = mark.relation == details.ON or (not mark.relation and (mark.name == THAT or coordinates(mark.name)))
    named = await _very_spots(terrain, mark) if is_exact else []
    others = await (_inside if mark.relation == details.IN else _outside)(terrain, mark)
    if mark.relation == details.AROUND:
        others = [*others[:: max(1, len(others) // count)], *others]

    async def is_usable(at: Position) -> bool:
        by_a_door = any(spot.name.endswith(("_door", "_gate")) for spot in await terrain.at(beside(at)))
        is_clear = (await terrain.block(at)).free and at not in taken and not npc.activity.is_kept_off([at])
        return is_clear and (at in named or (not by_a_door and (await terrain.block(at.offset(0, -1, 0))).solid))

    found: list[Placement] = []
    for at in [*named, *([] if mark.relation == details.ON else others)]:
        if len(found) == count or not await is_usable(at) or any(at.distance_to(each.at) < apart for each in found):
            continue
        for stance in (Stance(at, mark.middle.heading).turned(turn) for turn in range(4)):
            head = stance.at(0, 0, 1)
            if not item.endswith("_bed") or await is_usable(head):
                taken |= {at, head} if item.endswith("_bed") else {at}
                found.append(Placement(at, item, HEADINGS[stance.heading][0] if faces else None))
                break
    if len(found) < count:
        raise npc.cannot("no_spot")
    return found


async def _very_spots(terrain: Terrain, mark: Landmark) -> list[Position]:
    if mark.work:
        tops = [each.at.offset(0, 1, 0) for each in mark.work.blocks]
        return sorted(tops, key=lambda at: (-at.y, at.distance_to(mark.middle.feet)))
    at = mark.middle.feet if len(coordinates(mark.name) or "") == 2 else mark.low
    return [at.offset(0, 1, 0) if (await terrain.block(at)).solid else at]


async def _inside(terrain: Terrain, mark: Landmark) -> list[Position]:
    """The floor that can be walked to without passing a door, along the walls first."""
    floor = [mark.work.spot if mark.work else mark.middle.feet]
    walls = {}
    for at in floor:
        around = dict(zip(beside(at), await terrain.at(beside(at)), strict=True))
        walls[at] = sum(spot.solid for spot in around.values())
        if len(floor) < LARGEST_ROOM:
            floor += [each for each, spot in around.items() if not spot.solid and each not in floor]
    return sorted(floor, key=lambda at: (at.distance_to(floor[0]) > 2 * REACH, -walls[at]))


async def _outside(terrain: Terrain, mark: Landmark) -> list[Position]:
    level = mark.middle.feet.y
    columns = box(
        mark.low.offset(-REACH, 0, -REACH)._replace(y=level), mark.high.offset(REACH, 0, REACH)._replace(y=level)
    )
    left, right, near, far = mark.extent
    ranked = []
    for at in filter(None, await terrain.surfaces(columns, reach=2)):
        x, z = mark.middle.right_and_ahead(at)
        beyond = {details.LEFT: left - x, details.RIGHT: x - right, details.IN_FRONT: near - z, details.BEHIND: z - far}
        gap = max(beyond.values())
        if gap > 0 and beyond.get(mark.relation, gap) == gap and (mark.relation != details.AROUND or gap == 1):
            ranked.append((_rank(mark, at, gap, (x, z)), at))
    return [at for _, at in sorted(ranked)]


def _rank(mark: Landmark, at: Position, gap: int, offset: Sequence[int]) -> tuple[float, ...]:
    if mark.relation == details.AROUND:
        return (math.atan2(*offset),)
    return gap + abs(at.y - mark.middle.feet.y), math.hypot(*offset), at.distance_to(mark.speaker.feet)
