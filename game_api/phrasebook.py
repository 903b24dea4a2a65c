"""Every line that the engine speaks. A seed can reword any of them under `phrases`."""

from collections.abc import Mapping
from string import Formatter

PHRASES = {
    # The conversation
    "greeting": 'Hello! I\'m {name}. Ask me for something, or say "help".',
    "listening": "Yes?",
    "context_reset": "My head was full, so I've forgotten our talk so far.",
    "too_long": "That's more than I can keep in my head. Could you say it shorter?",
    "model_down": "I can't think just now: my model isn't answering. Try me again in a moment.",
    "muddled": "Sorry, I got muddled and did nothing. Could you put it another way?",
    "invented": "Sorry, I don't know how to do that.",
    "forbidden": "Sorry, I can only do things in the game, not on the computer.",
    "endless": "That would go on too long, so I'll leave it there.",
    "out_of_range": "Sorry, that has to be a number from {least} to {most}.",
    "script_failed": "Sorry, I got muddled part of the way through, and stopped.",
    "nothing_to_say": "I'm not sure what to do with that.",
    "unknown_name": 'Sorry, I don\'t know of anything called "{name}" that I could use for that.',
    "cannot": "Sorry, I can't {what}. {offer}",
    "offer_jump": "I can jump, though!",
    "offer_go_to": "I can walk there, though.",
    "offer_find": "I can look for one, though.",
    "offer_craft": "I can gather and craft things, though.",
    "offer_build": "I can build these: {shapes}.",
    "offer_help": 'Say "help" to hear what I can do.',
    # Why the body failed
    "no_path": "I can't find a way there.",
    "stuck": "I'm stuck, and I couldn't find another way.",
    "no_headroom": "There's no room to jump here.",
    "lost": "I've lost sight of where I was going.",
    "died": "I died, so I had to stop.",
    "disconnected": "I lost my connection to the server.",
    "protected": (
        "The server won't let me change blocks here. If that's spawn protection, lead me further from spawn, "
        "or set spawn-protection=0 in server.properties."
    ),
    "shut": (
        "It won't open. Is a block on top of it? If it's spawn protection, set spawn-protection=0 in server.properties."
    ),
    "adventure": "I'm in adventure mode, so I can't break or place blocks.",
    "unbreakable": "I can't break {detail}.",
    "not_carried": "I don't have any {detail}.",
    "no_room": "There's no room to put it down here.",
    "no_tool": "My tool wore out.",
    "fault": "Something went wrong with my hands, so I stopped.",
    # Moving and finding
    "out_of_sight": "I can't see you, {player}: you're too far off or in another dimension. I'm at {position}.",
    "not_in_sight": "I can't see any {what} from here.",
    "player_not_in_sight": "I can't see {player} from here.",
    "nothing_in_view": "I can't tell what you're looking at.",
    "coming": "Coming!",
    "came": "Here I am.",
    "following": "Right behind you.",
    "left_behind": "I can't find a way to you. I'm at {position}.",
    "stopped": "Stopped.",
    "moved": "I moved {distance} {direction}.",
    "no_way": "I can't go {direction} from here.",
    "jumped": "Hop!",
    "looking": "I'm looking.",
    "going": "On my way.",
    "arrived": "I'm there, at {position}.",
    "too_far": "That's {distance} blocks away, and I won't go more than {most} at once.",
    "waiting": "I'll wait.",
    "done": "Done.",
    "found": "The nearest {what} is {bearing} of me, at {position}.",
    "found_place": "That's {bearing} of me, at {position}.",
    # Gathering
    "plan": "On it! I'll {steps}.",
    "step_gather": "gather {items}",
    "step_take": "take {items} from the chest",
    "step_craft": "make {items}",
    "step_smelt": "smelt {items}",
    "step_set_up": "put down {items}",
    "progress": "Still at it: I have to {step}.",
    "progress_count": "Still gathering {what}: {done} of {count} so far.",
    "gathered": "I got {items}.",
    "crafted": "I made {items}.",
    "partly": "I only got {items}. {reason}",
    "lack_source": "I can't get {goal}: I can't find any {source} around here.",
    "lack_item": "I can't get {goal}: I need {item}, and I don't know a way to get any.",
    "unobtainable": "I don't know a way to get {goal}.",
    "not_crafted": "I laid out the recipe, but the server gave me no {item}.",
    "in_use": "That furnace is in use.",
    "too_vague": "You will have to tell me which thing you mean.",
    "full": "My inventory is full.",
    "not_getting_anywhere": "I keep trying and getting nowhere, so I've stopped.",
    # Carrying
    "have_none": "I don't have any {what}.",
    "have_only": "I only have {items}.",
    "have_nothing": "I'm not carrying anything.",
    "gave": "Here you go: {items}.",
    "dropped": "I dropped {items} for you at {position}, but you haven't picked it all up.",
    "not_handed": "I tried to throw it to you, but I still have it.",
    "holding": "I'm holding the {item}.",
    "wearing": "I'm wearing the {item}.",
    "not_equipped": "I couldn't equip the {item}.",
    "ate": "I ate {items}.",
    "not_hungry": "I'm not hungry.",
    "not_food": "I can't eat {what}.",
    "not_eaten": "I couldn't eat it.",
    # Chests
    "not_container": "I can only look in chests and barrels.",
    "container_holds": "The {container} has {items}.",
    "container_empty": "The {container} is empty.",
    "container_lacks": "There's no {what} in the {container}.",
    "container_had_no_more": "The {container} had no more {what}.",
    "container_full": "The {container} is full.",
    "took": "I took {items}.",
    "stored": "I put {items} in the {container}.",
    "stored_partly": "Only {items} fitted in the {container}.",
    # Telling
    "recipe": "To make {product} you need {ingredients}.",
    "recipe_at_table": "To make {product} you need {ingredients}, at a crafting table.",
    "recipe_smelted": "You get {product} by smelting {input} in a furnace.",
    "recipe_mined": "You don't craft {product}: you get it by breaking {block}.",
    "recipe_mined_with": "You don't craft {product}: you mine {block} with {tool} or better.",
    "recipe_dropped": "You don't craft {product}: you get it from {mob}.",
    "recipe_none": "There's no recipe for {product}.",
    "missing_nothing": "I have all I need for {goal}.",
    "missing": "For {goal} I still need {items}.",
    "inventory": "I have {items}.",
    "status": "I'm {doing}. Health {health} of 20, food {food} of 20.",
    "doing_nothing": "not doing anything",
    "doing_order": 'working on "{order}"',
    "doing_private": "busy with an errand",
    "doing_follow": "following {player}",
    "position": "I'm at {position}.",
    "position_from_you": "I'm at {position}, {bearing} of you.",
    "help": 'I can {abilities}. Just ask in your own words, and say "stop" to stop me.',
}


def placeholders(phrase: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(phrase) if name is not None}


class Phrasebook:
    def __init__(self, reworded: Mapping[str, str] | None = None) -> None:
        self._phrases = {**PHRASES, **(reworded or {})}

    def __call__(self, key: str, /, **values: object) -> str:
        return self._phrases[key].format(**values)
