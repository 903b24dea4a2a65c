"""Giving, equipping, eating and counting what it carries."""

from game_api.abilities.move import LONG_WALK
from game_api.ability import ability
from game_api.body import Items
from game_api.knowledge.amounts import amounts, plural, spoken
from game_api.knowledge.names import EVERYTHING
from game_api.npc import Npc, first, gain
from game_api.parameters import Item, Share

FULL = 20
_BEST_FIRST = ["netherite", "diamond", "iron", "chainmail", "stone", "golden", "wooden", "leather"]
UNWHOLESOME = {"rotten_flesh", "spider_eye", "poisonous_potato", "pufferfish", "chicken", "chorus_fruit"}

PHRASES = {
    "have_only": "I only have {items}.",
    "dropped": "I dropped {items} for you at {position}, but you haven't picked it all up.",
    "not_handed": "I tried to throw it to you, but I still have it.",
    "holding": "I'm holding the {item}.",
    "wearing": "I'm wearing the {item}.",
    "not_equipped": "I couldn't equip the {item}.",
    "ate": "I ate {items}.",
    "not_hungry": "I'm not hungry.",
    "not_food": "I can't eat {what}.",
    "not_eaten": "I couldn't eat it.",
}


async def some_of(npc: Npc, item: str, count: int | None = None) -> Items:
    """Exactly `count` of what it carries, or without a count all. Fails if it has too few."""
    carried = await npc.carrying(item)
    if not carried:
        raise npc.cannot("have_nothing") if item == EVERYTHING else npc.cannot("have_none", what=plural(item))
    if count is None or item == EVERYTHING:
        return carried
    if sum(carried.values()) < count:
        raise npc.cannot("have_only", items=amounts(carried))
    return first(max(count, 1), carried)


def best_made(names: Items) -> str:
    """The finest of some tools or pieces of armour."""
    return min(names, key=lambda name: next((n for n, made in enumerate(_BEST_FIRST) if name.startswith(made)), 99))


@ability(acts=True, help="hand things over", in_mysteries=True)
async def give(npc: Npc, item: Item, count: Share = 1) -> None:
    """Hand items to the player. "everything" is all that it carries."""
    items = await some_of(npc, item, count)
    player = await npc.seek_speaker()
    before = await npc.body.status()
    if player.position.distance_to(before.position) > LONG_WALK:
        npc.remark("coming")
    received = await npc.body.hand_over(player, items)
    if received >= sum(items.values()):
        npc.report("gave", items=amounts(items))
    elif gone := gain((await npc.body.status()).inventory, before.inventory):
        raise npc.cannot("dropped", items=amounts(gone), position=(await npc.body.status()).position)
    else:
        raise npc.cannot("not_handed")


@ability(acts=True, in_mysteries=True)
async def equip(npc: Npc, item: Item) -> None:
    """Hold an item, or wear it if it is armour."""
    name = best_made(await some_of(npc, item))
    await npc.body.equip(name)
    status = await npc.body.status()
    if name not in (status.held, *status.worn):
        raise npc.cannot("not_equipped", item=spoken(name))
    npc.report("wearing" if name in status.worn and name != "shield" else "holding", item=spoken(name))


@ability(acts=True)
async def eat(npc: Npc, item: Item = "food") -> None:
    """Eat one of something: by default the most filling food that it has."""
    foods = npc.game.data.foods
    if not npc.game.names.items(item) & foods.keys():
        raise npc.cannot("not_food", what=plural(item))
    name = max(await some_of(npc, item), key=lambda name: (name not in UNWHOLESOME, foods.get(name, 0)))
    before = await npc.body.status()
    if before.food >= FULL:
        raise npc.cannot("not_hungry")
    await npc.body.eat(name)
    if name not in gain((await npc.body.status()).inventory, before.inventory):
        raise npc.cannot("not_eaten")
    npc.report("ate", items=amounts({name: 1}))


@ability(acts=False, incidental=True)
async def count(npc: Npc, item: Item) -> int:
    """How many it carries."""
    return sum((await npc.carrying(item)).values())
