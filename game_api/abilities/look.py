"""Saying what is here, what time it is, and what to do next."""

from game_api.ability import ability
from game_api.knowledge import daytime
from game_api.knowledge.amounts import amount, bearing, listed, spoken
from game_api.knowledge.next_steps import next_step
from game_api.npc import Npc
from game_api.parameters import THAT, Target
from game_api.work.sights import sights
from game_api.work.targets import block_at, locate, works_here

MOST_PLACES_TOLD = 10
# With fewer minutes than this to nightfall, shelter comes first.
LATE = 3

PHRASES = {
    "around": "I can see {sights}.",
    "around_nothing": "I can't see anything of note from here.",
    "identified": "That's {what}, at {position}.",
    "identified_part": "That's {what}, at {position}: part of the {work} that I made.",
    "time_by_day": "It's {part}, {clock}{rain}. Night falls in about {minutes}.",
    "time_by_night": "It's {part}, {clock}{rain}. Day breaks in about {minutes}.",
    "time_raining": ", and it's raining",
    "biome": "The biome here is {biome}.",
    "biome_unknown": "I can't tell what biome this is.",
    "places": "I know {places}.",
    "place_elsewhere": "in another dimension",
    "no_places": 'I know no places yet. Stand somewhere and say "call this place home".',
    "suggest_shelter": "It's late, and I know of no house near. Let's get under a roof: ask me to build one.",
    "suggest_wood": "I haven't seen you with a pickaxe. Start with wood and a wooden pickaxe: I can make you one.",
    "suggest_stone": "You have a basic pickaxe, so stone tools are next. I can make you a set.",
    "suggest_iron": "You have a stone pickaxe, so iron is next. I can dig stairs down to it.",
    "suggest_armor": "You have a good pickaxe, but I haven't seen you in armour. Iron armour is next: I can make it.",
    "suggest_diamonds": "You have an iron pickaxe and armour, so diamonds are next. They lie deep, near the bedrock.",
    "suggest_nether": "With that pickaxe you can mine obsidian for a Nether portal. A farm would keep you fed.",
}


@ability(acts=False, help="look around")
async def look_around(npc: Npc) -> None:
    """Say what is in sight: monsters, players, animals, ores, trees and water."""
    seen = await sights(npc)
    npc.report("around" if seen else "around_nothing", sights=seen)


@ability(acts=False, help="name things")
async def identify(npc: Npc, target: Target = THAT) -> None:
    """Say what the player is looking at, or what is at some coordinates."""
    thing = await block_at(npc, await locate(npc, target))
    what = thing.name if thing.player else amount(1, thing.name).removeprefix("1 ")
    what = spoken(thing.name) if thing.name.endswith(("air", "planks", "stairs")) else what
    work = next((w.name for w in await works_here(npc) if any(each.at == thing.position for each in w.blocks)), "")
    npc.report("identified_part" if work else "identified", what=what, position=thing.position, work=spoken(work))


@ability(acts=False, help="tell the time")
async def tell_time(npc: Npc) -> None:
    """Say the time of day, the weather, and how long it is until night or day."""
    status = await npc.body.status()
    npc.report(
        "time_by_night" if daytime.is_dark(status.time) else "time_by_day",
        part=daytime.part_of_day(status.time),
        clock=daytime.clock(status.time),
        rain=npc.words("time_raining") if status.raining else "",
        minutes=amount(daytime.minutes_to_change(status.time), "minute"),
    )


@ability(acts=False, help="name the biome")
async def tell_biome(npc: Npc) -> None:
    """Say which biome it stands in."""
    biome = (await npc.body.status()).biome
    npc.report("biome" if biome else "biome_unknown", biome=spoken(biome))


@ability(acts=False, help="list places")
async def tell_places(npc: Npc) -> None:
    """Say which places the player has named and what it has built, and where each is."""
    status = await npc.body.status()
    known = {name: place for name in reversed(npc.memory.all_of("place")) if (place := npc.memory.place(name))}
    for work in await works_here(npc):
        if work.name:
            known.setdefault(f"the {spoken(work.name)}", (work.spot, work.dimension))
    told = [
        f"{name} ({bearing(status.position, at) if dimension == status.dimension else npc.words('place_elsewhere')})"
        for name, (at, dimension) in list(known.items())[:MOST_PLACES_TOLD]
    ]
    npc.report("places" if told else "no_places", places=listed(told))


@ability(acts=False, help="suggest ideas")
async def suggest(npc: Npc) -> None:
    """Say a next step, from the time of day and from what it has seen the player hold and wear."""
    time = (await npc.body.status()).time
    is_late = daytime.is_dark(time) or daytime.minutes_to_change(time) < LATE
    has_shelter = is_late and bool(await npc.body.blocks(npc.game.names.blocks("door") | npc.game.names.blocks("bed")))
    npc.report(next_step(await npc.body.gear_of(npc.speaker), needs_shelter=is_late and not has_shelter))


@ability(acts=False, incidental=True, in_dry_run=lambda npc: False)
async def is_night(npc: Npc) -> bool:
    """Whether it is dark enough to sleep."""
    return daytime.is_dark((await npc.body.status()).time)
