"""Finds the sentences in which the model says that work is done, under way or about to be. It knows English only."""

import re
from collections.abc import Collection

from game_api.player_memory import key_of
from npcbot.english.sentences import sentences

# Each verb's plain form, past forms and -ing form.
_VERBS = [
    verb.split("/")
    for verb in """
    build/built/building make/made/making craft/crafted/crafting mine/mined/mining dig/dug/digging
    chop/chopped/chopping cut/cut/cutting gather/gathered/gathering collect/collected/collecting
    fetch/fetched/fetching bring/brought/bringing get/got/getting give/gave|given/giving hand/handed/handing
    place/placed/placing put/put/putting plant/planted/planting kill/killed/killing slay/slew|slain/slaying
    attack/attacked/attacking fight/fought/fighting hunt/hunted/hunting smelt/smelted/smelting cook/cooked/cooking
    break/broke|broken/breaking destroy/destroyed/destroying remove/removed/removing open/opened/opening
    close/closed/closing find/found/finding follow/followed/following fly/flew|flown/flying
    teleport/teleported/teleporting spawn/spawned/spawning summon/summoned/summoning finish/finished/finishing
    do/did|done/doing take/took|taken/taking store/stored/storing drop/dropped/dropping jump/jumped/jumping
    move/moved/moving guard/guarded/guarding protect/protected/protecting create/created/creating fix/fixed/fixing
    work/worked/working start/started/starting harvest/harvested/harvesting dance/danced/dancing
    """.split()
]
_PLAIN, _PAST, _ING = ("|".join(forms) for forms in zip(*_VERBS, strict=True))
_JUST = r"(?: (?:just|already|now|also|go|go and|gladly|happily|quickly|soon|still|been|busy))*"
# What follows such a verb when no work is meant: "I'm doing fine", "I'll take that as a yes".
_IDIOM = r"(?! (?:my best|fine|well|great|good|grand|ok|okay|all ?right|sure|care|that as|better|tired|not)\b|n't)"
_CLAIMS = re.compile(
    "|".join(
        [
            rf"\b(?:i|we)(?:'ve| have)?{_JUST} (?:{_PAST})\b{_IDIOM}",
            rf"\b(?:i'll|i will|we'll|let me|i(?:'m| am) (?:going|about|off) to){_JUST} (?:{_PLAIN})\b{_IDIOM}",
            rf"\b(?:i'm|i am|i'll be|i've|i have|we're){_JUST} (?:{_ING}|coming|done|finished)\b{_IDIOM}",
            rf"^(?:(?:ok|okay|sure|right|alright|now)\W+)?(?:{_ING}|{_PAST}|coming)\b{_IDIOM}"
            r"(?!.*\b(?:is|are|was|makes|keeps|can|you\?)(?!\w))(?!.*\?$)",
            r"\b(?:all done|it's done|consider it done|on my way|right away|will do|t?here you (?:go|are))\b",
            r"(?:^|i'm |i am |, )on it\b|\bhere(?:'s| is| are) (?:your|the|\d)|\bi(?:'ve| have)(?: got)? \d",
            r"\b(?:is|are|'s|has been|have been)(?: now| all)? (?:built|finished|crafted|mined|placed|dug|complete)\b",
            r"\byour \w+(?: \w+)? (?:is|are) (?:ready|done|here)\b",
        ]
    ),
    re.IGNORECASE,
)


def claims_in(text: str, authored: Collection[str] = ()) -> list[str]:
    """What the designer wrote for the character, such as "I built this mill", is its own story and may be told."""
    claims = (each for each in sentences(text) if _CLAIMS.search(each.replace("\u2019", "'")))
    return [claim for claim in claims if key_of(claim) not in authored]
