"""Looking in chests, taking from them and putting into them."""

from game_api.abilities.carry import some_of
from game_api.abilities.move import LONG_WALK
from game_api.ability import ability
from game_api.body import Items, Thing
from game_api.knowledge.amounts import amounts, plural, spoken
from game_api.knowledge.names import EVERYTHING
from game_api.npc import Npc, among, first, gain
from game_api.parameters import Item, Share, Target
from game_api.work.targets import locate

CONTAINERS = frozenset(["chest", "trapped_chest", "barrel"])
SHOWN_WITHIN = 10

PHRASES = {
    "not_container": "I can only look in chests and barrels.",
    "container_holds": "The {container} has {items}.",
    "container_empty": "The {container} is empty.",
    "container_lacks": "There's no {what} in the {container}.",
    "container_had_no_more": "The {container} had no more {what}.",
    "container_full": "The {container} is full.",
    "took": "I took {items}.",
    "stored": "I put {items} in the {container}.",
    "stored_partly": "Only {items} fitted in the {container}.",
    "chest_not_shown": "I only take from chests that I've been shown. Stand by it, or look at it, and ask again.",
}


@ability(acts=True, help="use chests")
async def look_in(npc: Npc, container: Target = "chest") -> None:
    """Open a chest or barrel and say what is in it."""
    chest = await _meant(npc) if container == "chest" else await locate(npc, container)
    if chest.name not in CONTAINERS and not chest.name.endswith(("shulker_box", "furnace", "hopper")):
        raise npc.cannot("not_container")
    await say_contents(npc, chest)


async def say_contents(npc: Npc, chest: Thing) -> None:
    if items := await _open(npc, chest):
        npc.report("container_holds", container=spoken(chest.name), items=amounts(items))
    else:
        npc.report("container_empty", container=spoken(chest.name))


@ability(acts=True)
async def take(npc: Npc, item: Item, count: Share = 1) -> None:
    """Take items from the chest. "everything" empties it. It takes only from a chest that it was shown."""
    chest = await _meant(npc)
    if not await _was_shown(npc, chest):
        raise npc.cannot("chest_not_shown")
    there = among(await _open(npc, chest), npc.game.names.items(item))
    if not there:
        key = "container_empty" if item == EVERYTHING else "container_lacks"
        raise npc.cannot(key, what=spoken(item), container=spoken(chest.name))
    wanted = there if item == EVERYTHING else first(max(count, 1), there)
    before = (await npc.body.status()).inventory
    npc.activity.chests[chest.position] = await npc.body.rummage(chest.position, take=wanted)
    taken = among(gain(before, (await npc.body.status()).inventory), frozenset(wanted))
    if not taken:
        raise npc.cannot("full")
    if taken != wanted:
        raise npc.cannot("partly", items=amounts(taken), reason=npc.words("full"))
    if sum(taken.values()) < count:
        reason = npc.words("container_had_no_more", what=plural(item), container=spoken(chest.name))
        raise npc.cannot("partly", items=amounts(taken), reason=reason)
    npc.report("took", items=amounts(taken))


@ability(acts=True)
async def put(npc: Npc, item: Item, count: Share = 1) -> None:
    """Put items in the chest. "everything" is all that it carries."""
    items = await some_of(npc, item, count)
    chest = await _meant(npc)
    before = await _open(npc, chest)
    after = npc.activity.chests[chest.position] = await npc.body.rummage(chest.position, put=items)
    if not (stored := gain(before, after)):
        raise npc.cannot("container_full", container=spoken(chest.name))
    if stored != items:
        raise npc.cannot("stored_partly", items=amounts(stored), container=spoken(chest.name))
    npc.report("stored", items=amounts(stored), container=spoken(chest.name))


async def _meant(npc: Npc) -> Thing:
    """The chest that the speaker is looking at, or else the one nearest to them.

    In a scene there may be bars between the two, so there it is the one nearest to itself.
    """
    if npc.activity.is_confined and (nearest := await npc.body.blocks(CONTAINERS)):
        return nearest[0]
    seen = await npc.body.gaze_of(npc.speaker)
    if seen and seen.name in CONTAINERS:
        return seen
    speaker = await npc.player_in_sight(npc.speaker)
    if not (chests := await npc.body.blocks(CONTAINERS, 50)):
        raise npc.cannot("not_in_sight", what="chests")
    return min(chests, key=lambda chest: chest.position.distance_to(speaker.position)) if speaker else chests[0]


async def _was_shown(npc: Npc, chest: Thing) -> bool:
    """It was, if it has been told to open it, or the speaker is by it or looking at it."""
    if (
        npc.activity.is_confined
        or chest.position in npc.activity.chests
        or chest == await npc.body.gaze_of(npc.speaker)
    ):
        return True
    return chest.position.distance_to((await npc.player()).position) <= SHOWN_WITHIN


async def _open(npc: Npc, chest: Thing) -> Items:
    if chest.position.distance_to((await npc.body.status()).position) > LONG_WALK:
        npc.remark("going")
    items = await npc.body.rummage(chest.position)
    if chest.name in CONTAINERS:
        npc.activity.chests[chest.position] = items
    return items
