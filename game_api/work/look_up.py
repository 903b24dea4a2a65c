"""What it knows on a question: from the player's notes, its handbook and lore, and the game's data."""

import re
from collections.abc import Iterator

from game_api.knowledge.amounts import amounts, spoken
from game_api.knowledge.building_needs import needs_of
from game_api.knowledge.facts import facts_about, how_to_get
from game_api.knowledge.names import EVERYTHING
from game_api.knowledge.shapes import blueprint_names
from game_api.npc import Npc
from game_api.player_memory import key_of, quoted_in

LONGEST_NAME = 4
MOST_NOTES_TOLD = 3
ABOUT_A_NOTE = 0.4
_OF_THE_PLAYER = re.compile(
    r"\b(what|who|where|when|which \w+|how old)(s| s| is| are| was)? my\b|\b(you|u) (remember|recall)\b|\bknow my\b"
    r"|\b(who|where|what|how old) am i\b|\bdid i (say|tell|mention)\b"
    r"|\bdo i (like|love|hate|prefer|enjoy|live|work|study|teach|come from|do for|collect|speak)\b"
    r"|\bwhat (kind of )?\w+ do i (have|own|keep)$"
)
_OF_ALL_NOTES = re.compile(r"\babout (me|myself)\b")
_OF_MATERIALS = re.compile(r"\b(materials?|resources|needs?|needed|takes?|costs?|requires?|made of|how (many|much))\b")
# A kind of fact, the phrase that says it by itself, and what a question must have for it to be an answer.
_OF_THE_DATA = (
    ("about_drops", "drops_of", ""),
    ("about_tool", "about_tool", ""),
    ("about_food", "about_food", r"\b(can (i|you|u) eat|edible)\b"),
    ("about_stack", "stack_of", r"\b(stack|slot|fit|carry|hold)"),
)


def facts_on(npc: Npc, question: str) -> list[str]:
    if _OF_ALL_NOTES.search(key_of(question)):
        return latest_notes(npc)
    if _OF_THE_PLAYER.search(key_of(question)):
        return [_told(npc, note) for note in _notes_on(npc, question)]
    if _OF_MATERIALS.search(key_of(question)) and (blueprint := _blueprint_in(npc, question)):
        return [materials_in_words(npc, blueprint)]
    names = list(dict.fromkeys(_names_in(npc, question)))
    from_the_data = [fact for name in names for fact in _from_the_data(npc, name, key_of(question))]
    return npc.handbook().facts_on(question, from_the_data, names)


def materials_in_words(npc: Npc, shape: str) -> str:
    return npc.words("recipe_building", shape=spoken(shape), items=amounts(needs_of(npc.shapes[shape])))


def _blueprint_in(npc: Npc, question: str) -> str | None:
    """Only an exact one, whose materials leave no choice."""
    names = blueprint_names(npc.shapes)
    said = [word for word in names if f" {key_of(word)} " in f" {key_of(question)} " and not npc.game.names.exact(word)]
    return names[max(said, key=len)] if said else None


def latest_notes(npc: Npc) -> list[str]:
    return [_told(npc, note) for note in npc.memory.all_of("note").values()][-MOST_NOTES_TOLD:]


def _notes_on(npc: Npc, question: str) -> list[str]:
    notes = list(npc.memory.all_of("note").values())
    scores = npc.handbook().scores_of(question, [quoted_in(note) or note for note in notes])
    # Of two that fit alike the later is told, since it may correct the earlier.
    best = max(scores, default=0)
    return [note for note, score in zip(notes, scores, strict=True) if score > max(ABOUT_A_NOTE, best - 0.15)][-1:]


def _told(npc: Npc, note: str) -> str:
    words = quoted_in(note)
    return npc.words("you_told_me", words=words) if words else npc.words("my_note", note=note.rstrip("."))


def _names_in(npc: Npc, question: str) -> Iterator[str]:
    """The longest at each place."""
    words = key_of(question).split()
    while words:
        spans = ((length, npc.game.names.exact("_".join(words[:length]))) for length in range(LONGEST_NAME, 0, -1))
        length, name = next(((length, name) for length, name in spans if name), (1, None))
        if name and name != EVERYTHING:
            yield name
        words = words[length:]


def _from_the_data(npc: Npc, name: str, question: str) -> Iterator[str]:
    about = dict(facts_about(npc.game, name))
    if not npc.game.names.mobs(name) and (made := how_to_get(npc.game, name)):
        yield npc.words(made[0], **made[1])
    for key, alone, asked_by in _OF_THE_DATA:
        if key in about and re.search(asked_by, question):
            yield npc.words(alone, **about[key])
