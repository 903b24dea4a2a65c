"""Carries out a plan one step at a time, planning again after each, until the inventory shows the result."""

import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from game_api.body import Items, Obstacle, Position
from game_api.knowledge.amounts import amount, amounts, listed, plural
from game_api.knowledge.farming import FISH, crops_among
from game_api.knowledge.planner import plan
from game_api.knowledge.recipes import Options
from game_api.knowledge.sources import Deposit, Prey
from game_api.knowledge.steps import Craft, Gather, Lack, SetUp, Smelt, Step, Take, quarry
from game_api.npc import Cannot, Npc, among, gain
from game_api.work import surroundings
from game_api.work.exploring import Explorer, sought
from game_api.work.make_room import has_room_for, make_room
from game_api.work.progress import reporting

MOST_SETBACKS = 6
MOST_STEPS = 150
MOST_MISSES = 4
_RETRIED = {"no_path", "stuck", "lost", "no_tool", "shut", "in_use", "not_smelted"}


class PlanRunner:
    def __init__(
        self,
        npc: Npc,
        label: str,
        goal: Options,
        count: int,
        only: type | None = None,
        keep: Collection[str] = (),
        is_a_part: bool = False,
    ) -> None:
        """`keep` is what it must not get rid of to make room, besides what the plan itself needs.

        With `is_a_part` it serves a larger job that the player has been told of, and tells only of a slow plan.
        """
        self.npc, self.label, self.goal, self.count, self.only = npc, label, goal, count, only
        self._keep = {*keep, *goal}
        self._before: Items = {}
        self._given_up: set[Position] = set()
        self._exhausted: set[str] = set()
        self._setback: Obstacle | None = None
        self.step: Step | None = None
        self._had = 0
        self._explorer = Explorer(npc)
        self._is_a_part = is_a_part

    async def run(self) -> Items:
        """Returns what was gained. Fails with what was gained so far, and why it got no further."""
        if not self.goal:
            raise self.npc.cannot("unobtainable", goal=plural(self.label))
        status = await self.npc.body.status()
        self._before = status.inventory
        try:
            if status.creative:
                await self.npc.body.conjure(min(self.goal, key=lambda name: ("oak" not in name, name)), self.count)
            async with reporting(self._report_progress):
                await self._work()
        except (Cannot, Obstacle) as failure:
            if gained := await self._gained():
                raise self.npc.cannot("partly", items=amounts(gained), reason=self.npc.explain(failure)) from None
            raise
        return await self._gained()

    async def _gained(self) -> Items:
        return among(gain(self._before, await self.npc.inventory()), self.goal)

    async def _work(self) -> None:
        setbacks = 0
        for _ in range(MOST_STEPS):
            if (missing := self.count - sum((await self._gained()).values())) <= 0:
                return
            steps = await self._plan(missing)
            # What no search could turn up is named first.
            if lacks := sorted((step for step in steps if isinstance(step, Lack)), key=Explorer.could_find):
                if not self._setback and await self._explorer.search(lacks[0]):
                    self._exhausted.clear()
                    continue
                raise self._setback or self._refusal(lacks[0])
            if self.step is None:
                self._tell_plan(steps)
            self.step, self.npc.activity.plan = steps[0], describe(self.npc, steps)
            self._keep.update(item for step in steps for item in _items_of(step))
            try:
                await self._do(self.step)
                self._setback = self._setback if isinstance(self.step, Gather) else None
            except Obstacle as obstacle:
                setbacks += 1
                if obstacle.code not in _RETRIED or setbacks >= MOST_SETBACKS:
                    raise
                self._setback = obstacle
        raise self.npc.cannot("not_getting_anywhere")

    def _tell_plan(self, steps: Sequence[Step]) -> None:
        if self.npc.rounds and len(steps) == 1:
            return
        if self._is_a_part:
            if any(isinstance(step, Gather | Smelt) for step in steps):
                self.npc.remark("plan_next", steps=describe(self.npc, steps))
        elif len(steps) > 1 or not isinstance(steps[0], Craft):
            self.npc.remark("plan", steps=describe(self.npc, steps))

    async def _plan(self, count: int) -> list[Step]:
        # Surveying the land takes a moment, and is not needed for what can be made from the stock alone.
        for survey in (False, True):
            now = await surroundings.situation(self.npc, self._given_up, survey=survey)
            now = replace(
                now,
                blocks={name: effort for name, effort in now.blocks.items() if name not in self._exhausted},
                mobs={name: effort for name, effort in now.mobs.items() if name not in self._exhausted},
            )
            steps = plan(self.npc.game, now, self.goal, count, only=self.only)
            if not any(isinstance(step, Lack) for step in steps):
                break
        return steps

    def _refusal(self, lack: Lack) -> Cannot:
        goal = (
            amount(self.count, self.label) if self.count == 1 and plural(self.label)[-1] == "s" else plural(self.label)
        )
        if lack.source:
            return self.npc.cannot("lack_source", goal=goal, source=sought(lack.source))
        if crops_among(frozenset([lack.item])) or lack.item in FISH:
            return self.npc.cannot("lack_fish" if lack.item in FISH else "lack_crop", item=plural(lack.item))
        return self.npc.cannot(
            "unobtainable" if lack.item in self.goal else "lack_item", goal=goal, item=plural(lack.item)
        )

    async def _have(self, item: str) -> int:
        return (await self.npc.inventory()).get(item, 0)

    async def _see_to_room(self, item: str, work_at: Position | None = None) -> None:
        if not await has_room_for(self.npc, item):
            await make_room(self.npc, self._keep, work_at)

    async def _do(self, step: Step) -> None:
        self._had = await self._have(step.item)
        if not isinstance(step, SetUp | Gather):
            await self._see_to_room(step.item)
        match step:
            case Gather(source=Deposit() as deposit):
                await self._mine(step, deposit)
            case Gather(source=Prey() as prey):
                await self._hunt(step, prey)
            case SetUp():
                await self.npc.body.set_down(step.item)
            case Take() | Craft() | Smelt():
                await self._visit(step)

    async def _mine(self, step: Gather, deposit: Deposit) -> None:
        misses = 0
        while (have := await self._have(step.item)) < self._had + step.count:
            if deposit.tools and not deposit.tools & (await self.npc.body.status()).inventory.keys():
                return  # it wore out, and the next plan makes another
            block = await self.npc.body.gatherable([deposit.block], self._given_up)
            if not block or misses >= MOST_MISSES / deposit.chance:
                self._exhausted.add(deposit.block)
                return
            await self._see_to_room(step.item, block.position)
            try:
                await self.npc.body.harvest(block.position)
            except Obstacle as obstacle:
                if obstacle.code not in ("no_path", "stuck"):
                    raise
                self._given_up.add(block.position)
                self._setback = obstacle
                misses += math.ceil(1 / deposit.chance) - 1
            misses = 0 if await self._have(step.item) > have else misses + 1

    async def _hunt(self, step: Gather, prey: Prey) -> None:
        woolly = quarry(step.item, prey) != prey.mob
        misses = 0
        while (have := await self._have(step.item)) < self._had + step.count:
            if misses >= MOST_MISSES:
                self._exhausted.add(quarry(step.item, prey))
                return
            herd = await surroundings.fair_game(self.npc)
            if not (mob := next((each for each in herd if each.name == prey.mob and each.woolly >= woolly), None)):
                return
            await self._see_to_room(step.item, mob.position)
            await (self.npc.body.use_on(mob, min(prey.tools)) if prey.tools else self.npc.body.strike(mob))
            misses = 0 if await self._have(step.item) > have else misses + 1

    async def _visit(self, step: Take | Craft | Smelt) -> None:
        """A step at a chest, table or furnace. One that can't be used is left out of the next plan."""
        where = step.chest if isinstance(step, Take) else None
        if isinstance(step, Smelt) or (isinstance(step, Craft) and step.recipe.needs_table):
            name = "furnace" if isinstance(step, Smelt) else "crafting_table"
            if not (found := await surroundings.station(self.npc, name, self._given_up)):
                return
            where = found.position
        try:
            if isinstance(step, Take):
                left = await self.npc.body.rummage(step.chest, take={step.item: step.count})
                self.npc.activity.note_chest(step.chest, left)
            elif isinstance(step, Craft):
                await self._craft(step, where)
            elif where:
                item, count = next(iter(step.uses.items()))
                await self.npc.body.smelt(where, item, min(count, 64), step.fuel)
        except Obstacle as obstacle:
            if where and obstacle.code != "not_smelted":
                self._given_up.add(where)
            raise

    async def _craft(self, step: Craft, table: Position | None) -> None:
        pool = Counter(step.uses)

        def draw(options: Options) -> str | None:
            name = next((name for name in +pool if name in options), None)
            pool.subtract([name] if name else [])
            return name

        for done in range(1, step.count // step.recipe.count + 1):
            grid = [[draw(square) for square in row] for row in step.recipe.rows]
            await self.npc.body.craft(grid, step.item, step.recipe.count, table)
            if await self._have(step.item) < self._had + done * step.recipe.count:
                raise self.npc.cannot("not_crafted", item=plural(step.item))

    async def _report_progress(self) -> None:
        if self._explorer.seeking:
            self.npc.remark("progress_exploring", what=self._explorer.seeking)
        elif isinstance(step := self.step, Gather):
            done = min(step.count, max(0, await self._have(step.item) - self._had))
            self.npc.remark("progress_count", done=done, count=step.count, what=plural(step.item))
        elif step:
            self.npc.remark("progress", step=describe(self.npc, [step]))


def _items_of(step: Step) -> list[str]:
    """What a step gives and uses."""
    uses = step.uses if isinstance(step, Craft | Smelt) else {}
    return [step.item, *uses, *(step.fuel if isinstance(step, Smelt) else ())]


def describe(npc: Npc, steps: Sequence[Step]) -> str:
    """A plan in a line. Small steps are left out of a long one."""
    brief = len(steps) > 6
    shown = [s for s in steps[:-1] if not isinstance(s, SetUp) and not (brief and s.item.endswith(("planks", "stick")))]
    parts = []
    for kind, run in groupby([*shown, steps[-1]], type):
        totals: Counter[str] = Counter()
        for step in run:
            totals["planks" if step.item.endswith("_planks") else step.item] += step.count
        key = {Gather: "step_gather", Take: "step_take", Smelt: "step_smelt", SetUp: "step_set_up"}.get(kind)
        parts.append(npc.words(key or "step_craft", items=amounts(totals)))
    return ", ".join(parts[:-1]) + ", then " + parts[-1] if len(parts) > 1 else listed(parts)
