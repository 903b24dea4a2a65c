"""Chooses the plots of a field: soil that water keeps moist, with as little digging as may be."""

import math
from dataclasses import dataclass

from game_api.body import Position
from game_api.knowledge.game_data import GROUND
from game_api.npc import Npc
from game_api.work.build_sites import where_players_stand
from game_api.work.terrain import Terrain

SOIL = ("dirt", "grass_block", "farmland")
# Water moistens farmland on its own level within this many blocks.
MOISTENS = 4
MOST_WATER_SEEN = 700
MOST_PLOTS_JUDGED = 450


@dataclass(frozen=True)
class Plot:
    soil: Position
    dig: tuple[Position, ...]
    """The bank above it, and the soil itself if that is sand or stone and must make way for dirt."""

    @property
    def bank(self) -> bool:
        return self.soil.offset(0, 1, 0) in self.dig


async def plots_near(npc: Npc, middle: Position, within: int, count: int) -> list[Plot]:
    """Up to `count`, close together."""
    here = (await npc.body.status()).position
    found = await npc.body.blocks(["water"], MOST_WATER_SEEN, math.ceil(within + MOISTENS + here.distance_to(middle)))
    water = {each.position for each in found}
    reach = range(-MOISTENS, MOISTENS + 1)
    tops = [at for at in water if at.offset(0, 1, 0) not in water]
    moist = {at.offset(x, 0, z) for at in tops for x in reach for z in reach} - water
    near = sorted((at for at in moist if at.distance_to(middle) <= within), key=middle.distance_to)
    plots = await _workable(npc, near[:MOST_PLOTS_JUDGED])

    def field_round(centre: Plot) -> tuple[float, list[Plot]]:
        def trouble(plot: Plot) -> float:
            across = max(abs(a - b) for a, b in zip(plot.soil, centre.soil, strict=True))
            return across + plot.soil.distance_to(centre.soil) / 10 + 1.5 * len(plot.dig)

        chosen = sorted(plots, key=trouble)[:count]
        return sum(map(trouble, chosen)) / len(chosen) + centre.soil.distance_to(middle) / 4, chosen

    _, chosen = min(map(field_round, plots), key=lambda field: field[0], default=(0, []))
    return chosen


async def _workable(npc: Npc, soils: list[Position]) -> list[Plot]:
    terrain, people = Terrain(npc), await where_players_stand(npc)
    await terrain.at(at.offset(0, up, 0) for at in soils for up in range(4))
    plots = []
    for at in soils:
        soil, above, *sky = await terrain.at(at.offset(0, up, 0) for up in range(4))
        has_bank = above.solid and above.wild and GROUND.search(above.name)
        is_open = (above.free or has_bank) and all(spot.free for spot in sky)
        is_taken = npc.activity.is_kept_off([at]) or {at.offset(0, 1, 0), at.offset(0, 2, 0)} & people
        if is_open and not is_taken and (soil.name in SOIL or (soil.solid and soil.wild and GROUND.search(soil.name))):
            bank = [at.offset(0, 1, 0)] if has_bank else []
            plots.append(Plot(at, (*bank, *([] if soil.name in SOIL else [at]))))
    return plots
