"""Fishing, feeding and breeding."""

import asyncio
import itertools
import math
import time
from contextlib import suppress
from typing import Annotated

from game_api.abilities.carry import give
from game_api.ability import ability
from game_api.body import Obstacle, Position, Thing
from game_api.knowledge.amounts import amount, amounts, listed, plural
from game_api.knowledge.farming import FEED, FISH
from game_api.knowledge.planner import plan
from game_api.knowledge.steps import Lack
from game_api.npc import Cannot, Npc, among, gain
from game_api.parameters import ME, Number, Target
from game_api.work import furnaces, materials, surroundings
from game_api.work.make_room import make_room
from game_api.work.progress import reporting
from game_api.work.run_plan import PlanRunner
from game_api.work.targets import locate
from game_api.work.terrain import beside

ROD = "fishing_rod"
# Mates find each other from 8 blocks, and an animal follows its food from 10.
TOGETHER, LURE_STEP = 5, 4
STUCK_AFTER_S, LONGEST_COURTSHIP_S = 10, 20
HERD_WITHIN, MOST_FED, MOST_LURED = 16, 12, 5

PHRASES = {
    "no_bite": "Nothing is biting here.",
    "no_cast": "I can't get my line into the water from here.",
    "no_rod": "I can't fish: I have no fishing rod, and no {item} to make one.",
    "fishing": "On it! I'll fish at {position}.",
    "progress_fishing": "Still fishing: {done} of {count} so far.",
    "caught": "I caught {items}.",
    "not_fed_kind": "I don't know what {what} eat. I can feed and breed {animals}.",
    "no_feed": "I need {food} for {what}, and I have too little.",
    "no_pair": "It takes two grown {what}, and I can see {count}.",
    "breeding": "On it! I'll feed two {what}.",
    "not_lured": "I couldn't bring two {what} together.",
    "not_in_the_mood": "The {what} won't eat. After having young they need five minutes.",
    "bred": "The {what} have had a baby, at {position}.",
    "not_bred": "I fed two {what}, but no baby came. Can they get to each other?",
    "fed": "I fed {animals}.",
    "stoked": "I put {items} in the furnace.",
    "unloaded": "I took {items} out of the furnace.",
    "furnace_content": "The furnace needs nothing that I have.",
}


@ability(acts=True, help="fish")
async def fish(npc: Npc, count: Annotated[int, Number(1, 32)] = 1) -> None:
    """Catch this many fish in the nearest water. It makes a rod if it has string."""
    water = await _open_water(npc)
    if ROD not in await npc.inventory():
        steps = plan(npc.game, await surroundings.situation(npc), frozenset([ROD]), 1)
        if lacks := [step.item for step in steps if isinstance(step, Lack)]:
            raise npc.cannot("no_rod", item="string" if "string" in lacks else "wood")

    def caught() -> int:
        return sum(among(npc.progress.gained, FISH).values())

    async def progress() -> None:
        npc.remark("progress_fishing", done=caught(), count=count)

    npc.remark("fishing", position=water)
    # About one catch in seven is no fish.
    for _ in range(2 * count + 6):
        await materials.stock_up(npc, {ROD: 1})
        if not (await npc.body.status()).free_slots:
            await make_room(npc, {ROD, *FISH}, water)
        async with npc.counting(), reporting(progress):
            await npc.body.fish(water)
        if caught() >= count:
            npc.report("caught", items=amounts(npc.progress.gained))
            return
    raise npc.cannot("partly", items=amounts(npc.progress.gained) or "nothing", reason=npc.words("no_bite"))


async def _open_water(npc: Npc) -> Position:
    """The nearest under the open air, and clear of the bank if any is."""
    water = [each.position for each in await npc.body.blocks(["water"], 120)]
    above = await npc.body.inspect([at.offset(0, 1, 0) for at in water])
    if not (tops := [at for at, spot in zip(water, above, strict=True) if spot.name.endswith("air")]):
        raise npc.cannot("not_in_sight", what="water")
    return max(tops, key=lambda at: sum(each in tops for each in beside(at)))


@ability(acts=True, help="breed animals")
async def breed(npc: Npc, animal: Target = "animal") -> None:
    """Feed two grown animals of a kind, leading one to the other if need be, and wait for their young."""
    herd = await _herd(npc, animal)
    kind, what = herd[0].name, plural(herd[0].name)
    grown = [each for each in herd if not each.young]
    if len(grown) < 2:
        raise npc.cannot("no_pair", what=what, count="only one" if grown else "none")
    await _food_for(npc, kind, 2)
    npc.remark("breeding", what=what)
    one, other = await _pair_off(npc, kind)
    near = [each for each in await _herd(npc, kind) if not each.young]
    near = [each for each in near if each.position.distance_to(one.position) <= HERD_WITHIN]
    fed = 0
    for each in sorted(near, key=lambda each: each.entity not in (one.entity, other.entity))[:MOST_FED]:
        fed += fed < 2 and await _eats(npc, each)
    if fed < 2:
        raise npc.nothing_to_do("not_in_the_mood", what=what)
    known, since = {each.entity for each in herd}, time.monotonic()
    while time.monotonic() - since < LONGEST_COURTSHIP_S:
        if young := [each for each in await _herd(npc, kind) if each.young and each.entity not in known]:
            npc.report("bred", what=what, position=young[0].position)
            return
        await asyncio.sleep(0.5)
    raise npc.cannot("not_bred", what=what)


async def _herd(npc: Npc, animal: str) -> list[Thing]:
    """Those of one kind in sight, nearest first. Of "animal", the nearest kind that it has food for."""
    kinds = npc.game.names.mobs(animal) or {(await locate(npc, animal)).name}
    if not kinds & FEED.keys():
        raise npc.cannot("not_fed_kind", what=plural(min(kinds)), animals=listed(map(plural, FEED)))
    mobs = [each for each in await npc.body.mobs() if each.name in kinds and each.name in FEED]
    if not mobs:
        raise npc.cannot("not_in_sight", what=plural(animal))
    inventory = await npc.inventory()
    kind = next((each for each in mobs if among(inventory, FEED[each.name])), mobs[0]).name
    return [each for each in mobs if each.name == kind]


async def _food_for(npc: Npc, kind: str, count: int) -> str:
    if (missing := count - sum(among(await npc.inventory(), FEED[kind]).values())) > 0:
        try:
            await PlanRunner(npc, min(FEED[kind]), FEED[kind] & npc.game.data.items.keys(), missing).run()
        except Cannot:
            food = listed(map(plural, sorted(FEED[kind], reverse=True)[:2]), "or")
            raise npc.cannot("no_feed", food=food, what=plural(kind)) from None
    return next(iter(among(await npc.inventory(), FEED[kind])))


async def _pair_off(npc: Npc, kind: str) -> tuple[Thing, Thing]:
    """Two that stand together. If one gets stuck on its way to the other, it tries another."""
    stuck: set[int | None] = set()
    while len(stuck) < MOST_LURED:
        here, grown = (await npc.body.status()).position, [each for each in await _herd(npc, kind) if not each.young]
        if not (pairs := [pair for pair in itertools.permutations(grown, 2) if pair[0].entity not in stuck]):
            break
        one, other = min(
            pairs,
            key=lambda pair: 3 * pair[0].position.distance_to(pair[1].position) + pair[0].position.distance_to(here),
        )
        with suppress(Obstacle):
            if pair := await _lure(npc, one, other):
                return pair
        stuck.add(one.entity)
    raise npc.cannot("not_lured", what=plural(kind))


async def _lure(npc: Npc, follower: Thing, mate: Thing) -> tuple[Thing, Thing] | None:
    """With its food in hand it walks from the one to the other, a few steps at a time."""
    await npc.body.equip(await _food_for(npc, follower.name, 1))
    if follower.position.distance_to(mate.position) > TOGETHER:
        await npc.body.walk_to(follower)
    least, since = math.inf, time.monotonic()
    while time.monotonic() - since < STUCK_AFTER_S:
        now = {each.entity: each for each in await npc.body.creatures()}
        if follower.entity not in now or mate.entity not in now:
            break
        follower, mate, here = now[follower.entity], now[mate.entity], (await npc.body.status()).position
        if (gap := follower.position.distance_to(mate.position)) <= TOGETHER:
            return follower, mate
        if gap < least - 1:
            least, since = gap, time.monotonic()
        if follower.position.distance_to(here) > 2 * LURE_STEP:
            await npc.body.walk_to(follower)
        elif follower.position.distance_to(here) <= LURE_STEP:
            await npc.body.walk_near(mate.position, max(1.5, mate.position.distance_to(here) - LURE_STEP))
        await asyncio.sleep(0.3)
    return None


async def _eats(npc: Npc, animal: Thing) -> bool:
    if not (before := among(await npc.inventory(), FEED[animal.name])):
        return False
    await npc.body.use_on(animal, next(iter(before)))
    return bool(gain(await npc.inventory(), before))


@ability(acts=True, help="feed animals and furnaces")
async def feed(npc: Npc, animal: Target = "animal") -> None:
    """Give each animal of a kind nearby what it eats. A "furnace" is emptied, and given ore or raw food and fuel."""
    if animal == ME:
        await give(npc, "food")
        return
    if animal == "furnace":
        await _feed_furnace(npc)
        return
    herd = await _herd(npc, animal)
    kind = herd[0].name
    await _food_for(npc, kind, 1)
    near = [each for each in herd if each.position.distance_to(herd[0].position) <= HERD_WITHIN][:MOST_FED]
    if not (fed := sum([await _eats(npc, each) for each in near])):
        raise npc.nothing_to_do("not_in_the_mood", what=plural(kind))
    npc.report("fed", animals=amount(fed, kind))


async def _feed_furnace(npc: Npc) -> None:
    earlier = npc.progress.gained
    added = await furnaces.tend(npc, (await locate(npc, "furnace")).position)
    if taken := npc.progress.gained - earlier:
        npc.report("unloaded", items=amounts(taken))
    if added:
        npc.report("stoked", items=amounts(added))
    if not taken and not added:
        raise npc.nothing_to_do("furnace_content")
