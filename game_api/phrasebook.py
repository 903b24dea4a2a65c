"""The lines that the engine speaks. A seed can reword any of them under `phrases`.

Lines that only one file of abilities uses are in that file's own `PHRASES`. The catalogue joins them all.
"""

from collections.abc import Mapping
from string import Formatter

SHARED_PHRASES = {
    # The conversation
    "greeting": 'Hello! I\'m {name}. Ask me for something, or say "help".',
    "listening": "Yes?",
    "context_reset": "My head was full, so I've forgotten our talk so far.",
    "too_long": "That's more than I can keep in my head. Could you say it shorter?",
    "out_of_tokens": "I've used up all the thinking that I was allowed, so I can't answer that.",
    "not_recorded": "I couldn't write that down, so I won't remember it. My disk may be full.",
    "slow_down": "That's too much at once, so I've skipped some of it. Wait for my answer, please.",
    "model_down": "I can't think just now: my model isn't answering. Try me again in a moment.",
    "model_starting": "I need my model for that, and it's still starting. I'll answer as soon as it's ready.",
    "no_model": 'A program is giving me my orders just now, so I can\'t talk. You can still tell me to "stop".',
    "model_step": "{step}: about {time} left.",
    "muddled": "Sorry, I got muddled and did nothing. Could you put it another way?",
    "invented": "Sorry, I don't know how to do that.",
    "forbidden": "Sorry, I can only do things in the game, not on the computer.",
    "endless": "That would go on too long, so I'll leave it there.",
    "out_of_range": "Sorry, that has to be a number from {least} to {most}.",
    "script_failed": "Sorry, I got muddled part of the way through, and stopped.",
    "not_the_case": "I checked, and that isn't so just now, so I did nothing.",
    "nothing_to_say": "I'm not sure what to do with that.",
    "only_talk": "I haven't done anything about that. If you'd like me to, tell me in a few plain words.",
    # Asking before it acts
    "confirm": "Just to be sure: shall I {plan}?",
    "confirm_without": 'I would be leaving out "{part}". Shall I just {plan}?',
    "confirm_cannot": "I can't {what}. Shall I just {plan}?",
    "confirm_part": "I can't do all of that. Shall I just {plan}?",
    "confirm_unknown": 'I don\'t know what "{what}" is. Shall I just {plan}?',
    "not_confirmed": "All right, I won't.",
    "seed_broken": "My seed has a mistake, so I'm keeping the old one. {mistake}",
    "unknown_name": 'Sorry, I don\'t know how to do that with "{name}".',
    # Why the body failed
    "no_path": "I can't find a way there.",
    "stuck": "I'm stuck at {detail}, and I couldn't find another way.",
    "badly_hurt": "I'm too badly hurt to fight.",
    "silk_touch": "My only tool for that has Silk Touch, so it wouldn't drop what we need. Give me a plain one.",
    "no_headroom": "There's no room to jump here.",
    "lost": "I've lost sight of where I was going.",
    "died": "I died, so I had to stop.",
    "protected": (
        "The server won't let me change blocks here. If that's spawn protection, lead me further from spawn, "
        "or set spawn-protection=0 in server.properties."
    ),
    "shut": (
        "It won't open. Is a block on top of it? If it's spawn protection, set spawn-protection=0 in server.properties."
    ),
    "adventure": "I'm in adventure mode, so I can't break or place blocks.",
    "guarded": "This place is protected: I can't break that, dig or build here. There must be another way.",
    "unbreakable": "I can't break {detail}.",
    "not_carried": "I don't have any {detail}.",
    "no_room": "There's no room to put it down here.",
    "no_tool": "My tool wore out.",
    "disconnected": "I lost my connection, so I stopped. Ask again if you want me to go on.",
    "fault": "Something went wrong with my hands, so I stopped.",
    # Moving and finding
    "out_of_sight": "I can't see you, {player}: you're too far off or in another dimension. I'm at {position}.",
    "not_in_sight": "I can't see any {what} from here.",
    "player_not_in_sight": "I can't see {player} from here.",
    "nobody_here": "That needs a player, and none is here with me.",
    "nothing_in_view": "I can't tell what you're looking at.",
    "coming": "Coming!",
    "too_far": "That's {distance} blocks away, and I won't go more than {most} at once.",
    "left_behind": "I can't find a way to you. I'm at {position}.",
    "going": "On my way.",
    "arrived": "I'm there, at {position}.",
    "still_busy": "I haven't forgotten. Bear with me.",
    "done": "Done.",
    # Gathering
    "plan": "On it! I'll {steps}.",
    "plan_next": "Next I'll {steps}.",
    "step_gather": "gather {items}",
    "step_take": "take {items} from the chest",
    "step_craft": "make {items}",
    "step_smelt": "smelt {items}",
    "step_set_up": "put down {items}",
    "progress": "Still at it: I have to {step}.",
    "progress_count": "Still gathering {what}: {done} of {count} so far.",
    "gathered": "I got {items}.",
    "not_smelted": "The furnace went out before it was done.",
    "exploring": "I can't see any {what}, so I'll have a look around.",
    "progress_exploring": "Still looking for {what}.",
    "crafted": "I made {items}.",
    "partly": "I only got {items}. {reason}",
    "lack_source": "I can't get {goal}: I can't find any {source} around here.",
    "lack_item": "I can't get {goal}: I need {item}, and I don't know a way to get any.",
    "unobtainable": "I don't know a way to get {goal}.",
    "not_crafted": "I laid out the recipe, but the server gave me no {item}.",
    "in_use": "That furnace is in use.",
    "too_vague": "You will have to tell me which thing you mean.",
    "lack_crop": "I need {item}, and I have too little. Ask me to farm some, or to harvest it if it's ripe.",
    "lack_fish": "I need {item}, and I have too little. Ask me to go fishing.",
    "full": "My inventory is full.",
    "full_of_valuables": "My inventory is full, and none of it is junk. Tell me what to drop, or to put it in a chest.",
    "storing_junk": "My inventory is full, so I'll put {items} in a chest.",
    "dropping_junk": "My inventory is full, so I'll drop {items}.",
    "not_getting_anywhere": "I keep trying and getting nowhere, so I've stopped.",
    # Carrying
    "have_none": "I don't have any {what}.",
    "have_nothing": "I'm not carrying anything.",
    "gave": "Here you go: {items}.",
    # Things
    "no_sleep": "I can't sleep there now.",
    "nothing_happened": "I tried, but nothing happened.",
    # Building
    "progress_blocks": "Still at it: {done} of {count} blocks.",
    "work_partly": "I only managed {done} of {count} blocks.",
    "step_aside": "{player}, you're standing where a block must go. Could you step aside?",
    "unknown_shape": 'Sorry, I don\'t know how to build "{name}". I can build these: {shapes}.',
    "no_site": "There's no clear, level ground in front of you. Face an open space and ask again.",
    "not_wild_ground": "I won't dig there: I need open, natural ground, clear of buildings and water.",
    "bedrock_below": "I can't dig that deep there: bedrock is in the way.",
    "no_spot": "There's no free spot for it there.",
    "no_such_work": "I haven't made a {what} here, and I know no place by that name.",
    "wrong_size": "A {shape}'s {dimension} must be from {least} to {most}.",
    "not_a_material": "I can't build with {what}.",
    "no_room_for_extra": "There's no room for it.",
    "no_room_to_rebuild": "I can't change the {shape} like that: the ground or the furniture leaves no room for it.",
    "in_the_way": "I can't dig there: {what} is in the way, at {position}.",
    "drop_ahead": "The ground falls away at {position}, so I can't dig on.",
    "too_near_building": "I won't dig there: at {position} it would come too near something that was built.",
    "would_undermine": "I won't dig there: at {position} it would cut away a floor that is in use.",
    "would_waste": "There's {what} in the way at {position}, and without a better pickaxe I'd waste it.",
    "kept_off": "I was told not to touch anything here.",
    # Fighting and reflexes
    "unbeaten": "I can't beat it, so I've stopped trying.",
    "reflex_defend": "A {what}! Hang on.",
    "reflex_flee": "Creeper! Keep back!",
    "reflex_retreat": "That {what} is too much for me. I'm backing off!",
    "reflex_burning": "Hot! Hot! Hang on.",
    "reflex_buried": "I'm buried! Digging myself out.",
    "reflex_climb_out": "I can't walk out of here, so I'll look for a way up.",
    "reflex_bridge": "There's a gap, so I'll bridge it.",
    "reflex_eat": "I'm hungry. Time for some {what}.",
    "reflex_step_out": "I have no bed, so I'll step out for a moment and let you sleep.",
    "doing_recovery": "going back for my things",
    "going_back": "I'm going back for my things, at {position}.",
    "recovered": "I got back {items}.",
    "not_recovered": "I couldn't get my things back. They fell at {position}.",
    # Orders and memory
    "other_dimension": '"{name}" is in another dimension.',
    "was_reset": "I've forgotten our talk. Places, notes and phrases are kept.",
    "you_said": 'You said "{order}".',
    "was_interrupted": "I was stopped before I had finished.",
    "nothing_yet": "I haven't done anything for you yet.",
    "queued": "I'll do that once I've finished for {player}.",
    "not_allowed": "Sorry, I'm not allowed to take orders from you. We can still talk.",
    "doing_order": 'working on "{order}"',
    "doing_private": "busy with an errand",
    # Standing orders
    "standing_begun": 'I\'ll keep at it until you say "stop".',
    "standing_too_many": 'I have {most} standing orders already. Say "stop" first.',
    "standing_idle": "That would go round and round with nothing to do, so I'll leave it.",
    "standing_waits": "{reason} I'll keep an eye on it.",
    "standing_so_far": "Still at it. So far I've got {items}.",
    "standing_rounds_so_far": "Still at it: {rounds} so far.",
    "standing_total": "In all I got {items}.",
    "standing_rounds": "In all I did {rounds}.",
    "standing_stored": "My inventory was full, so I put {items} in a chest.",
    "standing_no_chest": "I have no chest with room that I may use.",
    "standing_gave_up": "I've had nothing to do for an hour, so I've stopped waiting.",
    # Speaking first
    "doing_staying_near": "keeping close",
    "notice_dusk": "The sun is going down. We should find shelter.",
    "notice_creeper": "{player}, there's a creeper near you!",
    "notice_tool": "My {tool} is about to break.",
    "notice_diamonds": "I can see diamonds, at {position}!",
}


def placeholders(phrase: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(phrase) if name is not None}


class Phrasebook:
    def __init__(self, phrases: Mapping[str, str]) -> None:
        self._phrases = phrases

    def __call__(self, key: str, /, **values: object) -> str:
        return self._phrases[key].format(**values)
