"""Tunnels, and stairs into the ground. The whole way is looked at before a block is cut."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

from game_api.body import Placement, Position
from game_api.knowledge.amounts import spoken
from game_api.knowledge.game_data import GROUND
from game_api.npc import Cannot, Npc
from game_api.work import construction, materials
from game_api.work.build_sites import where_players_stand
from game_api.work.progress import reporting
from game_api.work.terrain import LIQUIDS, Terrain, beside
from game_api.works import Stance, Work

# Stairs turn after this many steps, so that they stay under land that it can see.
LONGEST_FLIGHT = 20
MOST_STEPS_TRIED = 1500
DROP = "drop_ahead"


@dataclass(frozen=True)
class Hindrance:
    at: Position
    key: str
    what: str = ""

    def refusal(self, npc: Npc) -> Cannot:
        return npc.cannot(self.key, what=spoken(self.what), position=self.at)


def cut_for(before: Position, feet: Position) -> list[Position]:
    """The space that a step takes, topmost first."""
    headroom = [feet.offset(0, 2, 0)] if feet.y < before.y else [before.offset(0, 2, 0)] if feet.y > before.y else []
    return [*headroom, feet.offset(0, 1, 0), feet]


class Surveyor:
    def __init__(self, npc: Npc, floors: set[Position], tools: set[str] | None) -> None:
        """`floors` must stay. `tools` are those that it has or would make, or None if it needs none."""
        self._npc, self._floors, self._tools = npc, floors, tools
        self.terrain = Terrain(npc)

    @classmethod
    async def of(cls, npc: Npc) -> "Surveyor":
        status = await npc.body.status()
        steps = [*await where_players_stand(npc), *(feet for work in npc.activity.works for feet in work.route)]
        tools = None if status.creative else {"stone_pickaxe", *status.inventory}
        return cls(npc, {feet.offset(0, -1, 0) for feet in steps}, tools)

    async def hindrance(self, before: Position, feet: Position) -> Hindrance | None:
        cells = cut_for(before, feet)
        *spots, floor = await self.terrain.at([*cells, feet.offset(0, -1, 0)])
        if self._npc.activity.is_kept_off(cells):
            return Hindrance(feet, "kept_off")
        for at, spot in zip(cells, spots, strict=True):
            if spot.solid and at in self._floors:
                return Hindrance(at, "would_undermine")
            if not spot.solid and (spot.free or spot.name.endswith("torch")):
                continue
            if not GROUND.search(spot.name) and not (spot.wild and spot.name.endswith("_leaves")):
                return Hindrance(at, "in_the_way", spot.name)
            if not spot.wild:
                around = await self.terrain.at([*beside(at), at.offset(0, 1, 0)])
                liquid = next((each.name for each in around if each.name in LIQUIDS), None)
                return Hindrance(at, "in_the_way", liquid) if liquid else Hindrance(at, "too_near_building")
            needed = self._npc.game.data.blocks[spot.name].tools
            if self._tools is not None and spot.name.endswith("_ore") and needed and not needed & self._tools:
                return Hindrance(at, "would_waste", spot.name)
        return None if floor.solid else Hindrance(feet, "in_the_way" if floor.name in LIQUIDS else DROP, floor.name)

    async def straight(self, start: Stance, blocks: int, rise: int = 0) -> tuple[list[Position], Hindrance | None]:
        """As much of the way as can be cut, and what stops the rest."""
        route = [start.at(0, rise * step, step) for step in range(blocks + 1)]
        await self.terrain.at(feet.offset(0, up, 0) for feet in route for up in range(-1, 3))
        for step, (before, feet) in enumerate(itertools.pairwise(route), 1):
            if hindrance := await self.hindrance(before, feet):
                return route[:step], hindrance
        return route, None

    async def downwards(self, starts: Sequence[Stance], to_y: float) -> list[Position] | Hindrance:
        """Stairs from the first start that has a way, turning where they must. Or else the deepest hindrance."""
        deepest: Hindrance | None = None
        seen: set[Stance] = set()
        # Depth first. Each entry is a route, the stance at its end, and the length of its last flight.
        stack = [([start.feet], start, 0) for start in reversed(starts) if start.feet.y > to_y]
        while stack and len(seen) < MOST_STEPS_TRIED:
            route, stance, flight = stack.pop()
            if stance in seen:
                continue
            seen.add(stance)
            step = stance.moved(0, -1, 1)
            if hindrance := await self.hindrance(stance.feet, step.feet):
                deepest = deepest if deepest and deepest.at.y <= hindrance.at.y else hindrance
            elif step.feet.y <= to_y:
                return [*route, step.feet]
            else:
                turns = [([*route, step.feet], step.turned(turn), 0) for turn in (-1, 1)]
                onward = [([*route, step.feet], step, flight + 1)]
                stack += [*turns, *onward] if flight < LONGEST_FLIGHT else [*onward, *turns]
        return deepest or Hindrance(starts[0].feet, "not_wild_ground")

    async def work(self, name: str, route: Sequence[Position]) -> Work:
        cells = list(dict.fromkeys(at for step in itertools.pairwise(route) for at in cut_for(*step)))
        spots = zip(cells, await self.terrain.at(cells), strict=True)
        removed = [Placement(at, materials.filler(self._npc, spot.name)) for at, spot in spots if spot.solid]
        return Work(name, (await self._npc.body.status()).dimension, route[0], removed=removed, route=[*route])


async def cut(npc: Npc, work: Work) -> None:
    """Cuts what is left of a passage, and ends at its far end."""
    steps = list(itertools.pairwise(work.route))

    async def solid_from(first: int) -> dict[Position, str]:
        cells = [at for step in steps[first:] for at in cut_for(*step)]
        return {at: spot.name for at, spot in zip(cells, await npc.body.inspect(cells), strict=True) if spot.solid}

    async def progress() -> None:
        npc.remark("progress_blocks", done=len(work.removed) - len(await solid_from(0)), count=len(work.removed))

    async with construction.on_site(npc, work):
        left = await solid_from(0)
        done = next((n for n, step in enumerate(steps) if left.keys() & cut_for(*step)), len(steps))
        while done < len(steps):
            await materials.get_pickaxes(npc, list((await solid_from(done)).values()))
            await npc.body.walk_near(steps[done][0].offset(0.5, 0, 0.5), 0.6)
            pickaxes = (await npc.carrying("pickaxe")).keys()
            npc.activity.note_work(work)
            async with npc.counting(), reporting(progress):
                # When a pickaxe wears out, it stops to see about another.
                while done < len(steps) and (await npc.carrying("pickaxe")).keys() >= pickaxes:
                    await npc.body.cut_step(steps[done][1], cut_for(*steps[done]))
                    done += 1
                await npc.body.pick_up(steps[done - 1][1])
    if left := await solid_from(0):
        raise npc.cannot("work_partly", done=len(work.removed) - len(left), count=len(work.removed))


async def fill_in(npc: Npc, work: Work, removed: Sequence[Placement]) -> None:
    """From the far end, or it would wall itself in."""
    await materials.stock_up(npc, await construction.needs_of(npc, [each for each in removed if each.item]))
    for index in range(len(work.route) - 1, 0, -1):
        cells = cut_for(work.route[index - 1], work.route[index])
        if not any(spot.free for spot in await npc.body.inspect(cells)):
            continue
        await npc.body.walk_near(work.route[max(0, index - 2)].offset(0.5, 0, 0.5), 0.6)
        await construction.refill(npc, [each for each in removed if each.at in cells])
