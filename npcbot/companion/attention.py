"""Which lines of chat are meant for the NPC."""

import re
from collections.abc import Collection

from npcbot.minecraft.client import Heard

CONVERSATION_S = 60
BARE_NAME_S = 30


def mentions(text: str, name: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) is not None


def without_name(text: str, name: str) -> str:
    """Drops a name that calls someone, at either end of a line, and keeps one that is part of the sentence."""
    name = re.escape(name)
    text = re.sub(rf"^((hey|ok|okay|yo)\W+(?=@?{name}\W+\w))?@?{name}(?![\w'])[\s,:;.!?-]*", "", text, flags=re.I)
    return re.sub(rf"[\s,]*(@|,\s*){name}(?=[\s.!?]*$)|(?<=[.!?])\s+{name}\W*$", "", text, flags=re.I).strip()


def addresses(text: str, name: str) -> bool:
    return (
        re.search(rf"^((hey|hi|hello|yo)\W+)?{re.escape(name)}(?![\w'])|@{re.escape(name)}\b", text, re.I) is not None
    )


class Attention:
    def __init__(self, name: str) -> None:
        self._name = name
        self._talked_at: dict[str, float] = {}
        self._overheard: dict[str, Heard] = {}

    def keep_talking(self, player: str, at: float) -> None:
        self._talked_at[player] = at

    def in_conversation(self, player: str, at: float) -> bool:
        return player in self._talked_at and at - self._talked_at[player] < CONVERSATION_S

    def meant(self, heard: Heard, others: Collection[str], engaged: bool = False) -> str | None:
        """The words to answer: "" for only the name, and None if the line is not for the NPC.

        `others` are the rest of the people present. `engaged` is for a speaker who is always in conversation.
        """
        earlier = self._overheard.pop(heard.speaker, None)
        if not (heard.whisper or mentions(heard.text, self._name)):
            talking = engaged or self.in_conversation(heard.speaker, heard.at)
            turned_away = any(addresses(heard.text, other) for other in others)
            if turned_away:
                self._talked_at.pop(heard.speaker, None)
            if turned_away or (others and not talking):
                self._overheard[heard.speaker] = heard
                return None
        self.keep_talking(heard.speaker, heard.at)
        said = without_name(heard.text, self._name)
        if not said and earlier and heard.at - earlier.at < BARE_NAME_S:
            return earlier.text
        return said
