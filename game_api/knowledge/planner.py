"""Works out the steps from what is at hand to an item. Pure code: no model and no world."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

from game_api.body import Position
from game_api.knowledge.costs import Costs, Reach
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.recipes import Options, Recipe
from game_api.knowledge.sources import Deposit, Prey, Smelting, Source
from game_api.knowledge.steps import Craft, Gather, Lack, SetUp, Situation, Smelt, Step, Take

MOST_ATTEMPTS = 20_000


def plan(
    game: GameKnowledge, situation: Situation, goal: Options, count: int, *, only: type | None = None
) -> list[Step]:
    """Steps that add `count` of the goal's items to the inventory. Where there are none, some of the steps are Lack.

    With `only`, the goal itself comes from that kind of source if it can, and never from a chest. Asked to craft a
    diamond, whose one recipe takes a block of them, it mines one.
    """
    any_source = only and object
    tries: list[tuple[Reach, type | None]] = [("sight", only), ("sight", any_source), ("anywhere", any_source)]
    for reach, kind in dict.fromkeys(tries):
        planner = _Planner(game, situation, goal, reach)
        if planner.attempt(partial(planner.add, goal, count, frozenset(), reach, kind)):
            return _batched(planner.state.steps)
    return [Lack(min(goal), count)]


class _DeadEnd(Exception):
    pass


@dataclass
class _State:
    stock: Counter[str]
    chests: dict[Position, Counter[str]]
    stations: set[str]
    steps: list[Step] = field(default_factory=list)

    def copy(self) -> "_State":
        chests = {where: items.copy() for where, items in self.chests.items()}
        return _State(self.stock.copy(), chests, set(self.stations), list(self.steps))


class _Planner:
    """A depth-first search. `barred` holds what is being made further up, which ends cycles such as ingot and block."""

    def __init__(self, game: GameKnowledge, situation: Situation, goal: Options, reach: Reach) -> None:
        self.game = game
        self.costs = {each: Costs(game, situation, each, goal) for each in ("stock", reach)}
        chests = {where: Counter(items) for where, items in situation.chests.items()}
        self.state = _State(Counter(situation.inventory), chests, set(situation.stations))
        self.attempts = 0

    def attempt(self, work: Callable[[], object]) -> bool:
        self.attempts += 1
        before = self.state.copy()
        try:
            work()
        except _DeadEnd:
            self.state = before
            return False
        return True

    def use(self, options: Options, count: int, barred: Options, reach: Reach) -> Counter[str]:
        """Get hold of some of the options and set them aside for a step."""
        options -= barred
        if (missing := count - self.held(options)) > 0:
            # What is held is set aside first, or making the rest might use it up.
            used = self.remove(options, count)
            self.add(options, missing, barred, reach)
            return used + self.remove(options, missing)
        return self.remove(options, count)

    def held(self, options: Options) -> int:
        return sum(count for item, count in self.state.stock.items() if item in options)

    def remove(self, options: Options, count: int) -> Counter[str]:
        used: Counter[str] = Counter()
        for item, have in self.state.stock.most_common():
            if item in options:
                used[item] = min(have, count - used.total())
        self.state.stock -= used
        return +used

    def add(self, options: Options, count: int, barred: Options, reach: Reach, only: type | None = None) -> None:
        """Raise the stock of the options by `count`: from chests, then from what is in stock, then from the world."""
        target = self.held(options) + count
        for where, items in self.state.chests.items() if only is None else ():
            for item in sorted(options.intersection(items)):
                if taken := min(items[item], target - self.held(options)):
                    items[item] -= taken
                    self.record(Take(item, taken, where))
        # A batch at a time, so that a mixed stock is used up: planks from one oak log and one birch log.
        while self.held(options) < target and self.make(options, 1, barred, "stock", only):
            pass
        missing = target - self.held(options)
        if missing > 0 and (reach == "stock" or not self.make(options, missing, barred, reach, only)):
            raise _DeadEnd

    def make(self, options: Options, count: int, barred: Options, reach: Reach, only: type | None) -> bool:
        costs = self.costs[reach]
        ways: list[tuple[float, str, Source | None]] = [
            (costs.of_source(item, source), item, source)
            for item in sorted(options)
            for source in self.game.sources.get(item, ())
            if only is None or isinstance(source, only)
        ]
        if reach == "anywhere":
            ways += [(costs.of_lacking(item), item, None) for item in sorted(options)]
        for cost, item, source in sorted(ways, key=lambda way: way[0]):
            if cost == math.inf or self.attempts > MOST_ATTEMPTS:
                break
            if self.attempt(partial(self.follow, source, item, count, barred | options, reach)):
                return True
        return False

    def follow(self, source: Source | None, item: str, count: int, barred: Options, reach: Reach) -> None:
        match source:
            case Recipe():
                if source.needs_table:
                    self.set_up("crafting_table", barred, reach)
                times = math.ceil(count / source.count)
                uses: Counter[str] = Counter()
                for options, each in source.ingredients.items():
                    uses += self.use(options, each * times, barred, reach)
                self.record(Craft(item, times * source.count, source, uses))
            case Smelting():
                if reach == "stock":
                    raise _DeadEnd  # a batch at a time would waste fuel
                inputs = self.use(source.inputs, count, barred, reach)
                self.set_up("furnace", barred, reach)
                self.record(Smelt(item, count, inputs, self.fuel(count, barred, reach)))
            case Deposit() | Prey() if self.costs[reach].in_sight(item, source) is not None:
                if source.tools and not self.held(source.tools):
                    self.add(source.tools - barred, 1, barred, reach)
                self.record(Gather(item, count, source))
            case _:
                self.record(Lack(item, count, source))

    def set_up(self, station: str, barred: Options, reach: Reach) -> None:
        if station not in self.state.stations:
            self.use(frozenset([station]), 1, barred, reach)
            self.state.stations.add(station)
            self.state.steps.append(SetUp(station))

    def fuel(self, count: int, barred: Options, reach: Reach) -> Counter[str]:
        kinds = [(options, math.ceil(count / burns)) for options, burns in self.game.fuels]
        fuel: Counter[str] = Counter()

        def burn(options: Options, pieces: int, within: Reach) -> None:
            fuel.update(self.use(options, pieces, barred, within))

        by_cost = sorted(kinds, key=lambda kind: self.costs[reach].of_any(kind[0]) * kind[1])
        tries: list[tuple[Reach, list[tuple[Options, int]]]] = [("stock", kinds), (reach, by_cost)]
        for within, order in tries:
            if any(self.attempt(partial(burn, options, pieces, within)) for options, pieces in order):
                return fuel
        raise _DeadEnd

    def record(self, step: Step) -> None:
        self.state.stock[step.item] += step.count
        self.state.steps.append(step)


def _batched(steps: list[Step]) -> list[Step]:
    """One trip for all of an item, made at the first time that any is needed; and like crafts in a row made one."""
    batched: list[Step] = []
    for step in steps:
        if isinstance(step, Gather | Take | Lack):
            twin = next((i for i, other in enumerate(batched) if other == replace(step, count=other.count)), None)
            if twin is not None:
                batched[twin] = replace(step, count=step.count + batched[twin].count)
                continue
        last = batched[-1] if batched else None
        if isinstance(step, Craft) and isinstance(last, Craft) and last.recipe == step.recipe:
            batched[-1] = replace(step, count=last.count + step.count, uses=Counter(last.uses) + Counter(step.uses))
        else:
            batched.append(step)
    return batched
