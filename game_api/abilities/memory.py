"""Remembering places, notes and phrases. Each player has their own, which outlast context resets and restarts."""

import re

from game_api.ability import ability
from game_api.activity import KEEP_OFF_RADIUS
from game_api.npc import Npc
from game_api.parameters import Phrase, Text
from game_api.player_memory import key_of

HANDS_OFF = re.compile(r"\b(don'?t|do not|never) (touch|break|dig|mine|change)\b.*\bhere\b|hands off", re.IGNORECASE)
LONGEST_NOTE = 200

PHRASES = {
    "place_remembered": 'I\'ll remember this as "{name}", at {position}.',
    "noted": "I'll remember that.",
    "taught": 'From now on "{phrase}" means that.',
    "nothing_to_name": "Have me do something first, and then give it a name.",
    "forgot": 'I\'ve forgotten "{what}".',
    "nothing_to_forget": "I don't remember anything like that.",
    "keeping_off": "I won't touch anything within {radius} blocks of here.",
}


@ability(acts=False, help="remember places")
async def remember_place(npc: Npc, name: Phrase) -> None:
    """Name the spot where the player stands, so that it can be a target."""
    if not (key := re.sub("^(the|my|our) ", "", key_of(name))):
        raise npc.cannot("too_vague")
    position = (await npc.standpoint()).position
    npc.memory.set("place", key, [*position, (await npc.body.status()).dimension])
    npc.report("place_remembered", name=key, position=position)


def _keep_quietly(npc: Npc, note: str) -> None:
    """So that a later line of an `eval` case can ask about the note."""
    npc.memory.set("note", note, note)


@ability(acts=False, in_dry_run=_keep_quietly)
async def remember(npc: Npc, note: Text) -> None:
    """Keep a note, which it will know in every later talk with this player."""
    if HANDS_OFF.search(note):
        await keep_off(npc)
    elif key_of(note):
        npc.memory.set("note", key_of(note), note[:LONGEST_NOTE])
        npc.report("noted")
    else:
        raise npc.cannot("too_vague")


@ability(acts=False)
async def teach(npc: Npc, phrase: Phrase) -> None:
    """Name what was just done. Saying the phrase then does it again."""
    if not npc.memory.last_success or not key_of(phrase):
        raise npc.cannot("nothing_to_name")
    npc.memory.set("phrase", key_of(phrase), npc.memory.last_success)
    npc.report("taught", phrase=key_of(phrase))


@ability(acts=False, irreversible=True)
async def forget(npc: Npc, what: Phrase = "that") -> None:
    """Forget a place, a note or a phrase. "that" is the latest, and "everything" is all of this player's."""
    entries = list(npc.memory.entries)
    if key_of(what) not in ("everything", "all"):
        latest = key_of(what) in ("that", "it", "this")
        entries = entries[-1:] if latest else list(filter(None, [npc.memory.nearest(what)]))
    if not entries:
        raise npc.cannot("nothing_to_forget")
    for kind, key in entries:
        npc.memory.set(kind, key, None)
    await npc.body.keep_off(npc.activity.zones(), KEEP_OFF_RADIUS)
    # Said but not reported, or the words would be back in the prompt.
    npc.remark("forgot", what=entries[0][1] if len(entries) == 1 else "everything")


@ability(acts=False)
async def keep_off(npc: Npc) -> None:
    """Touch nothing within 16 blocks of where the player stands. `forget("keep off")` lifts it."""
    position = (await npc.standpoint()).position
    npc.memory.set("zone", f"keep off {position}", list(position))
    await npc.body.keep_off(npc.activity.zones(), KEEP_OFF_RADIUS)
    npc.report("keeping_off", radius=KEEP_OFF_RADIUS)
