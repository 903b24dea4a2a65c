"""Answering from the game's data and the world, so the model never has to know a fact."""

from collections import Counter

from game_api.ability import ability
from game_api.knowledge.amounts import amount, amounts, bearing, listed, plural, spoken
from game_api.knowledge.building_needs import needs_of
from game_api.knowledge.facts import CRAFTED, facts_about, how_to_get
from game_api.knowledge.names import EVERYTHING
from game_api.knowledge.planner import plan
from game_api.knowledge.steps import Gather, Lack
from game_api.npc import Npc
from game_api.parameters import ME, AnyItem, Product, Target
from game_api.work import blueprints, surroundings
from game_api.work.look_up import latest_notes, materials_in_words

PHRASES = {
    "last_code": "I ran: {code}",
    "last_deed": "{deed}",
    "recipe": "To make {product} you need {ingredients}.",
    "recipe_at_table": "To make {product} you need {ingredients}, at a crafting table.",
    "recipe_smelted": "You get {product} by smelting {input} in a furnace.",
    "recipe_mined": "You don't craft {product}: you get it by breaking {block}.",
    "recipe_mined_with": "You don't craft {product}: you mine {block} with {tool} or better.",
    "recipe_dropped": "You don't craft {product}: you get it from {mob}.",
    "recipe_building": "To build the {shape} you need {items}.",
    "recipe_none": "There's no recipe for {product}.",
    "about": "{facts}",
    "about_nothing": "I don't know anything about that.",
    "about_monster": "Take care: {what} is a monster.",
    "about_animal": "I don't count {what} among the monsters.",
    "about_drops": "It usually drops {items}.",
    "about_tool": "You need {tool} or better to get anything from {what}.",
    "about_hand": "You need no special tool to break {what}.",
    "about_food": "You can eat {what}: it's food.",
    "about_stack": "One slot holds {count}.",
    "drops_of": "Killing {what} usually drops {items}.",
    "stack_of": "In one slot, {what} stack up to {count}.",
    "missing_nothing": "I have all I need for {goal}.",
    "missing": "For {goal} I still need {items}.",
    "inventory": "I have {items}.",
    "status": "I'm {doing}. Health {health} of 20, food {food} of 20.",
    "doing_nothing": "not doing anything",
    "position": "I'm at {position}.",
    "position_from_you": "I'm at {position}, {bearing} of you.",
    "help": 'I can {abilities}. Just ask in your own words, and say "stop" to stop me.',
}


def _is_a_shape(npc: Npc, name: str) -> bool:
    return name in npc.shapes and not npc.game.names.is_thing(name)


@ability(acts=False, help="tell you recipes", needs_world=False)
async def tell_recipe(npc: Npc, item: Product) -> None:
    """Say how an item is made, or where it comes from. Of a shape or a blueprint, say what blocks it takes."""
    if _is_a_shape(npc, item):
        npc.say(materials_in_words(npc, item))
        return
    way = how_to_get(npc.game, item)
    # The game's data does not know that obsidian forms, or that saddles are found.
    more = [] if way and way[0] in CRAFTED else npc.handbook().facts_on(npc.said, names=[item])[:1]
    if way or not more:
        key, values = way or ("recipe_none", {"product": plural(item)})
        npc.report(key, **values)
    if more:
        npc.report("about", facts=more[0])


@ability(acts=False, needs_world=False)
async def tell_about(npc: Npc, target: Target) -> None:
    """Say whether a mob is a monster and what it drops, which tool a block needs, and what is food or stacks."""
    if target == ME:
        facts = latest_notes(npc)
    else:
        facts = [npc.words(key, **values) for key, values in facts_about(npc.game, target)]
        facts += npc.handbook().facts_on(npc.said, names=[target])[:1]
    npc.report("about" if facts else "about_nothing", facts=" ".join(facts))


@ability(acts=False)
async def tell_missing(npc: Npc, item: Product) -> None:
    """Say what it would still have to gather to make an item, or to build a shape or a blueprint."""
    if _is_a_shape(npc, item):
        short = await blueprints.lacking(npc, needs_of(npc.shapes[item]))
        npc.report("missing" if short else "missing_nothing", goal=f"the {spoken(item)}", items=amounts(short))
        return
    if item == EVERYTHING or not (goal := npc.game.names.items(item)):
        raise npc.cannot("unobtainable", goal=plural(item))
    missing: Counter[str] = Counter()
    for step in plan(npc.game, await surroundings.situation(npc), goal, 1):
        if isinstance(step, Gather | Lack):
            missing["log" if step.item.endswith("_log") else step.item] += step.count
    npc.report("missing" if missing else "missing_nothing", goal=amount(1, item), items=amounts(missing))


@ability(acts=False, help="say what I'm carrying")
async def tell_inventory(npc: Npc, item: AnyItem = "") -> None:
    """Say what it carries, or how many of one item."""
    item = item or EVERYTHING
    if items := await npc.carrying(item):
        npc.report("inventory", items=amounts(items))
    else:
        npc.report("have_nothing" if item == EVERYTHING else "have_none", what=plural(item))


@ability(acts=False)
async def tell_status(npc: Npc) -> None:
    """Say what it is doing, and its health and hunger."""
    status = await npc.body.status()
    doing = next((order.doing for order in npc.activity.every_order), npc.words("doing_nothing"))
    npc.report("status", doing=doing, health=round(status.health), food=status.food)


@ability(acts=False)
async def tell_position(npc: Npc) -> None:
    """Say where it is."""
    here = (await npc.body.status()).position
    speaker = await npc.player_in_sight(npc.speaker)
    if speaker:
        npc.report("position_from_you", position=here, bearing=bearing(speaker.position, here))
    else:
        npc.report("position", position=here)


@ability(acts=False, needs_world=False)
async def tell_help(npc: Npc) -> None:
    """Say what it can do."""
    npc.report("help", abilities=listed(npc.abilities))


@ability(acts=False, needs_world=False, aside=True, recaps=True)
async def tell_last(npc: Npc) -> None:
    """Say what the player's last order was, and what came of it."""
    npc.remark("last_deed" if npc.memory.last_deed else "nothing_yet", deed=npc.memory.last_deed)


@ability(acts=False, needs_world=False, aside=True, recaps=True)
async def tell_code(npc: Npc) -> None:
    """Say the script that it last ran for the player."""
    code = " | ".join(line.strip() for line in (npc.memory.last_code or "").splitlines())
    npc.remark("last_code" if code else "nothing_yet", code=code)
