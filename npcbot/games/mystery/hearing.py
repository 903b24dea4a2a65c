"""Whom a line is for."""

import re
from collections.abc import Mapping

from game_api.player_memory import key_of
from npcbot.english.words import GREETINGS
from npcbot.games.mystery.story import MysteryStory

EARSHOT = 6


def called_in(story: MysteryStory, line: str) -> tuple[str | None, str]:
    """The character who is called by name, and the line without that. "Tomas owed money?" calls nobody."""
    forms = {form.lower(): name for name in story.cast for form in (name.split()[-1], story.logins[name], name)}
    names = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
    greeting = rf"(?:(?P<hello>{GREETINGS}|good \w+)\W+)?"
    found = (
        re.fullmatch(
            rf"{greeting}(?:@(?P<at>{names})\b|(?P<name>{names})\s*(?:[,:;!\uff0c-]|$))\W*(?P<rest>.*)", line, re.I
        )
        or re.fullmatch(rf"(?P<rest>.*?)\s*(?:,\s*|@)(?P<name>{names})(?P<end>[\s.!?]*)", line, re.I)
        or re.fullmatch(
            rf"(?P<name>{names})\s+(?P<rest>(?:who|what|where|when|why|how|did|do|are|tell)\b.*)", line, re.I
        )
    )
    if not found:
        return None, line
    parts = found.groupdict()
    rest = (parts["rest"] + (parts.get("end") or "")).strip() or f"{parts.get('hello') or 'Hello'}."
    return forms.get((parts.get("at") or parts["name"]).lower()), rest


def mention_of(name: str, words: str) -> re.Match[str] | None:
    """In words as `key_of` gives them. The last word of a name will do."""
    return re.search(rf"\b({re.escape(key_of(name))}|{re.escape(key_of(name).rpartition(' ')[2])})\b", words)


def listener(story: MysteryStory, line: str, distances: Mapping[str, float], partner: str | None) -> str | None:
    """Of a line that calls nobody: one in earshot, by choice the one being talked to, or else one whom it names."""
    near = sorted((name for name, far in distances.items() if far <= EARSHOT), key=distances.__getitem__)
    named = (name for name in story.cast if re.search(rf"\b{re.escape(name)}\b", line, re.IGNORECASE))
    return partner if partner in near else next(iter(near), None) or next(named, None)
