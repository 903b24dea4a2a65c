"""Where in the world something is built or dug: in front of the speaker, facing as they face."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game_api.body import BlockInfo, Placement, Position
from game_api.knowledge.shapes import MATERIAL, Cell
from game_api.npc import Npc

_HEADINGS = [("north", 0, -1), ("east", 1, 0), ("south", 0, 1), ("west", -1, 0)]
# From the best place outwards: blocks further ahead, blocks to the right, and blocks up.
_SHIFTS = sorted(
    ((ahead, right, up) for ahead in range(0, 13, 2) for right in range(-8, 9, 4) for up in (0, 1, -1, 2)),
    key=lambda shift: shift[0] + 1.5 * abs(shift[1]) + abs(shift[2]),
)
GAP = 3


@dataclass(frozen=True)
class Stance:
    feet: Position
    heading: int

    @classmethod
    async def of_speaker(cls, npc: Npc) -> "Stance":
        player = await npc.seek_speaker()
        x, y, z = player.position
        return cls(Position(math.floor(x), math.ceil(y - 0.05), math.floor(z)), round(-player.yaw / (math.pi / 2)) % 4)

    def at(self, right: int, up: int, ahead: int) -> Position:
        _, dx, dz = _HEADINGS[self.heading]
        return self.feet.offset(dx * ahead - dz * right, up, dz * ahead + dx * right)

    def lay_out(self, cells: Sequence[Cell], ahead: int, right: int = 0, up: int = 0) -> list[Placement]:
        middle = (min(cell.x for cell in cells) + max(cell.x for cell in cells)) // 2
        return [
            Placement(
                self.at(cell.x - middle + right, cell.y + up, cell.z + ahead),
                cell.block,
                None if cell.turn is None else _HEADINGS[(self.heading + cell.turn) % 4][0],
            )
            for cell in cells
        ]


async def clear_ground(npc: Npc, stance: Stance, cells: Sequence[Cell]) -> list[Placement]:
    """The nearest place where nothing is in the way and the ground is about level. Dips get a foundation."""
    xs, zs = [cell.x for cell in cells], [cell.z for cell in cells]
    columns = [(x, z) for x in range(min(xs), max(xs) + 1) for z in range(min(zs), max(zs) + 1)]
    # The space inside counts too, or it would build round a tree, or someone's chest.
    space = [*cells, *(Cell(x, y, z) for x, z in columns for y in (0, 1))]
    for ahead, right, up in _SHIFTS:
        placed = stance.lay_out(cells, GAP + ahead, right, up)
        room = [each.at for each in stance.lay_out(space, GAP + ahead, right, up)]
        if npc.activity.is_kept_off(room) or not all(spot.free for spot in await npc.body.inspect(room)):
            continue
        base = [each for each, cell in zip(placed, cells, strict=True) if cell.y == 0]
        ground = await npc.body.inspect([each.at.offset(0, -1, 0) for each in base])
        dips = [each.at.offset(0, -1, 0) for each, spot in zip(base, ground, strict=True) if not spot.solid]
        under = await npc.body.inspect([dip.offset(0, -1, 0) for dip in dips])
        # Up or down a step it must be on the land, not on top of someone's table.
        on_land = up == 0 or all(spot.wild for spot in ground if spot.solid)
        if on_land and len(dips) <= len(base) / 2 and all(spot.solid for spot in under):
            return [*(Placement(dip, MATERIAL) for dip in dips), *placed]
    raise npc.cannot("no_site")


async def wild_ground(npc: Npc, stance: Stance, cells: Sequence[Cell]) -> dict[Position, BlockInfo]:
    """The solid blocks of the nearest place where all is wild, and nothing built or growing tall stands on top."""
    lid = [cell._replace(y=0) for cell in cells if cell.y == -1]
    refusal = ""
    for ahead, right, _ in (shift for shift in _SHIFTS if shift[0] <= 8 and shift[2] == 0):
        hole = [each.at for each in stance.lay_out(cells, GAP - 1 + ahead, right)]
        ground = {at: spot for at, spot in zip(hole, await npc.body.inspect(hole), strict=True) if spot.solid}
        above = await npc.body.inspect([each.at for each in stance.lay_out(lid, GAP - 1 + ahead, right)])
        if npc.activity.is_kept_off(hole):
            refusal = refusal or "kept_off"
        elif len(ground) * 2 > len(hole) and all(spot.wild for spot in ground.values()) and all(s.free for s in above):
            return ground
    raise npc.cannot(refusal or "not_wild_ground")


async def span(npc: Npc, stance: Stance, cells: Sequence[Cell]) -> list[Placement]:
    """A bridge starts at the brink, level with the ground. With no gap ahead it lies on the ground."""
    ahead = await npc.body.inspect([stance.at(0, -1, step) for step in range(1, 7)])
    brink = next((step for step, spot in enumerate(ahead, 1) if not spot.solid), None)
    if brink is None:
        return await clear_ground(npc, stance, cells)
    placed = stance.lay_out(cells, brink, up=-1)
    if npc.activity.is_kept_off([each.at for each in placed]):
        raise npc.cannot("kept_off")
    spots = await npc.body.inspect([each.at for each in placed])
    return [each for each, spot in zip(placed, spots, strict=True) if spot.free or spot.name == "water"]
