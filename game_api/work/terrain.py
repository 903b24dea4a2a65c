"""The blocks round a site, looked up once each while a place is being chosen."""

import itertools
from collections.abc import Iterable, Sequence

from game_api.body import BlockInfo, Placement, Position
from game_api.knowledge.game_data import GROUND, NATURAL
from game_api.npc import Npc
from game_api.works import Work

SIDEWAYS = [(1, 0), (0, 1), (-1, 0), (0, -1)]
LIQUIDS = ("water", "lava")
# Ground this near to anything built is not wild.
CLEARANCE = 2


class Terrain:
    def __init__(self, npc: Npc) -> None:
        self._body = npc.body
        self._known: dict[Position, BlockInfo] = {}

    async def at(self, positions: Iterable[Position]) -> list[BlockInfo]:
        wanted = list(positions)
        if new := list(dict.fromkeys(each for each in wanted if each not in self._known)):
            self._known.update(zip(new, await self._body.inspect(new), strict=True))
        return [self._known[each] for each in wanted]

    async def block(self, position: Position) -> BlockInfo:
        return (await self.at([position]))[0]

    async def surfaces(self, near: Sequence[Position], reach: int = 3) -> list[Position | None]:
        """For each column, where someone would stand who is within `reach` of the height given. Not in a tree."""
        await self.at(each.offset(0, up, 0) for each in near for up in range(-reach - 1, reach + 2))

        def is_surface(feet: Position) -> bool:
            floor, *space = (self._known[feet.offset(0, up, 0)] for up in (-1, 0, 1))
            return floor.solid and not floor.name.endswith(("_leaves", "_log")) and not any(s.solid for s in space)

        rises = sorted(range(-reach, reach + 1), key=abs)
        return [next(filter(is_surface, (each.offset(0, up, 0) for up in rises)), None) for each in near]

    async def overlook(self, work: Work, level: float, low: Position, high: Position, own: Sequence[Placement]) -> None:
        """From now on the box looks as it would without a building that stands at `level`, but for `own` furniture."""
        region = box(low.offset(*[-CLEARANCE] * 3), high.offset(*[CLEARANCE] * 3))
        await self.at(region)
        for each in work.blocks:
            for at in (each.at, *([each.at.offset(0, 1, 0)] if each.item.endswith("_door") else [])):
                if (await self.block(at)).name == each.item:
                    self._known[at] = BlockInfo("dirt", True, True) if at.y < level else BlockInfo("air", False, False)
        others = [at for at in region if not NATURAL.search(name := self._known[at].name) or name in LIQUIDS]
        others = [at for at in others if not any(at.distance_to(each.at) <= 1 for each in own)]
        for at in box(low, high):
            is_clear = all(max(abs(a - b) for a, b in zip(at, other, strict=True)) > CLEARANCE for other in others)
            if is_clear and GROUND.search(self._known[at].name):
                self._known[at] = self._known[at]._replace(wild=True)


def box(low: Position, high: Position) -> list[Position]:
    spans = (range(int(start), int(end) + 1) for start, end in zip(low, high, strict=True))
    return [Position(*each) for each in itertools.product(*spans)]


def beside(position: Position) -> list[Position]:
    return [position.offset(x, 0, z) for x, z in SIDEWAYS]
