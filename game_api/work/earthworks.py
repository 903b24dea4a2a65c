"""Works out what levelling some ground takes, and how far a hole reaches."""

from collections.abc import Sequence

from game_api.body import BlockInfo, Position
from game_api.knowledge import shapes
from game_api.knowledge.game_data import GROUND
from game_api.npc import Npc
from game_api.parameters import THAT
from game_api.work import landmarks
from game_api.work.targets import locate
from game_api.work.terrain import Terrain, beside
from game_api.works import Work

HIGHEST = 8
DEEPEST_DIP = 4
LOOKS_AHEAD = 8
WIDEST_HOLE = 18


async def levelling(npc: Npc, feet: Sequence[Position]) -> tuple[dict[Position, BlockInfo], list[Position], int]:
    """What to cut and what to fill for someone to stand at each of these, and how many of them can't be had."""
    if npc.activity.is_kept_off(feet):
        raise npc.cannot("kept_off")
    terrain = Terrain(npc)
    await terrain.at(at.offset(0, up, 0) for at in feet for up in range(-DEEPEST_DIP - 1, HIGHEST + 1))
    cut: dict[Position, BlockInfo] = {}
    dips: list[Position] = []
    left = 0
    for at in feet:
        above = [at.offset(0, up, 0) for up in range(HIGHEST + 1)]
        spots = dict(zip(above, await terrain.at(above), strict=True))
        hump = {each: spot for each, spot in spots.items() if not spot.free and not spot.name.endswith("_leaves")}
        below = [at.offset(0, -down, 0) for down in range(1, DEEPEST_DIP + 2)]
        ground = await terrain.at(below)
        depth = next((down for down, spot in enumerate(ground) if not _is_open(spot)), None)
        is_earth = all(spot.wild and GROUND.search(spot.name) for spot in hump.values())
        if not is_earth or above[-1] in hump or depth is None or not ground[depth].solid:
            left += 1
        else:
            cut |= hump
            dips += below[:depth]
    return cut, dips, left


def _is_open(spot: BlockInfo) -> bool:
    return spot.free or spot.name == "water"


def borders(work: Work, block: Position) -> bool:
    """Whether the block is a wall or the floor of a hole that it dug."""
    return not work.blocks and any(each.at.distance_to(block) <= 1 for each in work.removed)


async def hole_by(npc: Npc, target: str, most: int) -> list[Position]:
    """The open blocks below the speaker's feet that join the target, or the nearest such in front of them."""
    speaker, terrain = await landmarks.speaker_stance(npc), Terrain(npc)
    level = speaker.feet.y
    if shapes.work_names(npc.shapes).get(target) == shapes.HOLE:
        starts = [speaker.at(x, -1, z) for x in range(-4, 5) for z in range(-2, LOOKS_AHEAD + 1)]
        starts.sort(key=speaker.at(0, -1, 2).distance_to)
    else:
        at = (await locate(npc, target)).position.block()
        starts = [at, at.offset(0, 1, 0), *beside(at), *([] if target == THAT else [at.offset(0, -1, 0)])]
    open_starts = [at for at, spot in zip(starts, await terrain.at(starts), strict=True) if _is_open(spot)]
    hole = dict.fromkeys([at for at in open_starts if at.y < level][:1])
    if not hole:
        raise npc.cannot("no_hole")
    first, edge = next(iter(hole)), list(hole)
    while edge:
        around = {each for at in edge for each in (*beside(at), at.offset(0, 1, 0), at.offset(0, -1, 0))}
        new = sorted(at for at in around if at.y < level and at not in hole)
        edge = [at for at, spot in zip(new, await terrain.at(new), strict=True) if _is_open(spot)]
        hole |= dict.fromkeys(edge)
        if len(hole) > most or any(at.distance_to(first) > WIDEST_HOLE for at in edge):
            raise npc.cannot("hole_too_big", most=most)
    if npc.activity.is_kept_off(hole):
        raise npc.cannot("kept_off")
    return list(hole)
