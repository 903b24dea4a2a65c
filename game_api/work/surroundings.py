"""Looks round, and sums up what a plan can draw on."""

from collections.abc import Collection

from game_api.body import SIGHT, Items, Position, Thing
from game_api.knowledge.steps import WOOLLY, Situation
from game_api.npc import Npc
from game_api.work.containers import CONTAINERS

STATIONS = frozenset(["crafting_table", "furnace"])
MOST_CHESTS = 500


async def station(npc: Npc, name: str, given_up: Collection[Position] = ()) -> Thing | None:
    return next((each for each in await npc.body.blocks([name], 8) if each.position not in given_up), None)


async def fair_game(npc: Npc) -> list[Thing]:
    """Mobs that belong to nobody, nearest first."""
    return [each for each in await npc.body.mobs() if not each.spared]


async def situation(npc: Npc, given_up: Collection[Position] = (), *, survey: bool = True) -> Situation:
    status = await npc.body.status()
    mobs: dict[str, float] = {}
    for mob in await fair_game(npc) if survey else ():
        for kind in (mob.name, WOOLLY) if mob.woolly else (mob.name,):
            mobs.setdefault(kind, mob.position.distance_to(status.position))
    return Situation(
        inventory=status.inventory,
        blocks=await npc.body.survey() if survey else {},
        mobs=mobs,
        stations=frozenset([name for name in STATIONS if await station(npc, name, given_up)]),
        chests={where: items for where, items in (await known_chests(npc)).items() if where not in given_up},
    )


async def known_chests(npc: Npc) -> dict[Position, Items]:
    """Those in sight that still stand. One that has become half of a double chest is no longer a chest of its own."""
    here = (await npc.body.status()).position
    near = {where: items for where, items in npc.activity.chests.items() if where.distance_to(here) < SIGHT}
    standing = {each.position for each in await npc.body.blocks(CONTAINERS, MOST_CHESTS, SIGHT + 2)} if near else set()
    return {where: items for where, items in near.items() if where in standing}
