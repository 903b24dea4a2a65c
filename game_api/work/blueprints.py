"""Building an exact blueprint: every block as it is drawn, and a true count of those that are not."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from game_api.body import Items, Obstacle, Placement
from game_api.knowledge import shapes
from game_api.knowledge.amounts import amounts, spoken
from game_api.knowledge.block_states import BlockState, items_used
from game_api.knowledge.planner import plan
from game_api.knowledge.steps import Lack
from game_api.npc import Cannot, Npc
from game_api.work import build_sites, construction, landmarks, materials, surroundings
from game_api.work.exploring import Explorer
from game_api.work.progress import reporting
from game_api.works import Design, Work

FOUNDATION = "dirt"
# Of its 36. The rest are for tools, and for what it makes the blocks from.
SLOTS_A_LOAD = 24
MOST_ROUNDS = 4
PROPS = 8
"""Blocks of dirt to place others against, where they have no neighbour yet."""


async def plan_new(npc: Npc, name: str, at: str) -> Work:
    shape = npc.shapes[name]
    cells = list(shape.cells(*shape.usual))
    speaker, mark = await landmarks.speaker_stance(npc), await landmarks.landmark(npc, at)
    site = await build_sites.best_site(npc, landmarks.options_for(cells, speaker, mark), cells)
    return Work(
        name,
        (await npc.body.status()).dimension,
        site.stance.at(0, 0, -1),
        blocks=[replace(each, item=FOUNDATION) if each.item == shapes.MATERIAL else each for each in site.blocks],
        removed=[Placement(at, materials.filler(npc, spot.name)) for at, spot in site.cut.items()],
        design=Design(shape.usual, FOUNDATION, "", "", site.stance),
    )


def items_of(placements: Sequence[Placement]) -> Counter[str]:
    return items_used((each.item, each.block) for each in placements)


async def lacking(npc: Npc, needs: Items) -> Counter[str]:
    """What it neither carries nor knows to be in a chest. In creative mode it lacks nothing."""
    status = await npc.body.status()
    if status.creative:
        return Counter()
    stored = (await surroundings.known_chests(npc)).values()
    stock = sum(map(Counter, stored), Counter(status.inventory))
    kinds = {name: [name] if name in npc.game.data.items else npc.game.names.items(name) for name in needs}
    return Counter(needs) - Counter({name: sum(stock[item] for item in kinds[name]) for name in needs})


async def refuse_if_beyond_it(npc: Npc, work: Work) -> None:
    """Before it has gathered for minutes, or left half a building."""
    if not (short := await lacking(npc, items_of(await construction.missing(npc, work.blocks)))):
        return
    now = await surroundings.situation(npc)

    def is_beyond_it(item: str) -> bool:
        steps = plan(npc.game, now, frozenset([item]), short[item])
        return any(isinstance(step, Lack) and not Explorer.could_find(step) for step in steps)

    if beyond := {item: count for item, count in short.items() if is_beyond_it(item)}:
        raise npc.cannot("blueprint_beyond_me", shape=spoken(work.name), items=amounts(beyond))


async def construct(npc: Npc, work: Work) -> None:
    """Places all that it can. `faults_in` tells what came of it."""
    async with construction.on_site(npc, work):
        for load in _loads(npc, await construction.missing(npc, work.blocks)):
            await _stock_up(npc, work, items_of(load) + construction.scaffold_for([each.at for each in work.blocks]))
            npc.activity.note_work(work)
            await construction.dig_out(npc, work)
            await _place(npc, work, load)
        # What it places gives it more to stand on and to place against.
        before = math.inf
        for _ in range(MOST_ROUNDS):
            if not 0 < len(left := await construction.missing(npc, work.blocks)) < before:
                return
            before = len(left)
            await construction.ask_to_step_aside(npc, [each.at for each in left])
            with suppress(Cannot):
                await materials.stock_up(npc, items_of(left) + Counter({construction.SCAFFOLD: PROPS}))
            await _place(npc, work, left)


def _loads(npc: Npc, placements: Sequence[Placement]) -> Iterator[list[Placement]]:
    """From the bottom up, as much at a time as it can carry."""
    load: list[Placement] = []
    carried: Counter[str] = Counter()
    for each in sorted(placements, key=lambda each: each.at.y):
        if sum(math.ceil(count / npc.game.data.items[item]) for item, count in carried.items()) >= SLOTS_A_LOAD:
            yield load
            load, carried = [], Counter()
        load.append(each)
        carried += items_of([each])
    yield from [load] if load else []


async def _stock_up(npc: Npc, work: Work, needs: Items) -> None:
    try:
        await materials.stock_up(npc, needs)
    except Cannot as failure:
        short = await lacking(npc, items_of(await construction.missing(npc, work.blocks)) | Counter(needs))
        if not short:
            raise
        still_needed = npc.words("missing", goal=f"the {spoken(work.name)}", items=amounts(short))
        raise Cannot(f"{failure} {still_needed}") from None


async def _place(npc: Npc, work: Work, placements: Sequence[Placement]) -> None:
    async def progress() -> None:
        npc.remark("progress_blocks", done=len(await construction.standing(npc, work.blocks)), count=len(work.blocks))

    # What stands already is listed too, so that it knows inside from outside, and does not wall itself in.
    wanted = [*placements, *await construction.standing(npc, work.blocks)]
    await construction.go_back_to(npc, [each.at for each in work.blocks])
    try:
        async with reporting(progress):
            await npc.body.place_all(wanted)
    except Obstacle as obstacle:
        # Where part of it stands, a refusal is of those blocks, and not of the place.
        if obstacle.code != "protected" or not await construction.standing(npc, work.blocks):
            raise


async def faults_in(npc: Npc, work: Work) -> tuple[Counter[str], Counter[str]]:
    """The items of the blocks that are missing, and of those that stand otherwise than they are drawn."""
    there = await construction.standing(npc, work.blocks)
    found = await npc.body.states_at([each.at for each in there])
    askew = Counter(
        each.item
        for each, states in zip(there, found, strict=True)
        if not BlockState.parse(each.block).states.items() <= states.items()
    )
    return Counter(each.item for each in await construction.missing(npc, work.blocks)), askew
