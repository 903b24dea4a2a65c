"""Keeps what a player mentions of themselves, as notes that quote them."""

from contextlib import suppress

from game_api.player_memory import PlayerMemory, as_a_quote, key_of, quoted_in
from npcbot.english.about_self import facts_about_the_speaker, takes_for_its_own
from npcbot.journal.store import NotRecorded

MOST_KEPT = 40
LONGEST = 160


def keep_mentions(said: str, memory: PlayerMemory) -> list[str]:
    """Returns the oldest notes, which gave way. Nobody asked for this, so a disk that is full is not worth a word."""
    gave_way = []
    with suppress(NotRecorded):
        for fact in facts_about_the_speaker(said):
            memory.set("note", key_of(fact), as_a_quote(fact[:LONGEST]))
        mentions = [(key, note) for key, note in memory.all_of("note").items() if quoted_in(note)]
        for key, note in mentions[:-MOST_KEPT]:
            memory.set("note", key, None)
            gave_way.append(note)
    return gave_way


def taken_for_its_own(words: str, said: str, memory: PlayerMemory) -> str | None:
    """The player's fact, if the NPC's words would pass it off as its own."""
    facts = [*facts_about_the_speaker(said), *filter(None, map(quoted_in, memory.all_of("note").values()))]
    return next((fact for fact in facts if takes_for_its_own(words, fact)), None)
