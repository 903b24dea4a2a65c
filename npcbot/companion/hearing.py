"""Which lines of chat are meant for the NPC."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection

from npcbot.english.words import GREETINGS
from npcbot.minecraft.client import Heard

CONVERSATION_S = 60
BARE_NAME_S = 30
# Each companion hears a line within this time of the others.
SAME_LINE_S = 1
# As a share of a post's range.
A_WALK = 0.3


def mentions(text: str, name: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE) is not None


def without_name(text: str, name: str) -> str:
    """Drops a name that calls someone, at either end of a line, and keeps one that is part of the sentence."""
    name = re.escape(name)
    text = re.sub(rf"^((hey|ok|okay|yo)\W+(?=@?{name}\W+\w))?@?{name}(?![\w'])[\s,:;.!?-]*", "", text, flags=re.I)
    return re.sub(rf"[\s,]*(@|,\s*){name}(?=[\s.!?]*$)|(?<=[.!?])\s+{name}\W*$", "", text, flags=re.I).strip()


def addresses(text: str, name: str) -> bool:
    return re.search(rf"^(({GREETINGS}|yo)\W+)?{re.escape(name)}(?![\w'])|@{re.escape(name)}\b", text, re.I) is not None


class Conversations:
    """Which companion each player is talking to. The first to join answers when none is."""

    def __init__(self) -> None:
        self.companions: list[str] = []
        self.talks: dict[str, tuple[str, float]] = {}
        self.posts: dict[str, Callable[[str], Awaitable[float | None]]] = {}
        """For each who may have a post: how far off a player is, with 1 for the edge of its range. None without one."""
        self._last_lines: dict[str, tuple[str | None, dict[str, float]]] = {}
        """Whom each player last spoke to, and how far they were from each post."""
        self._turning: dict[str, tuple[Heard, asyncio.Task[None]]] = {}

    async def turn_to_the_nearest(self, heard: Heard, is_alone: bool) -> None:
        """A line with no name in it goes to whoever's post the player has come to. One companion decides for all."""
        earlier = self._turning.get(heard.speaker)
        if not earlier or earlier[0].text != heard.text or heard.at - earlier[0].at > SAME_LINE_S:
            earlier = self._turning[heard.speaker] = heard, asyncio.create_task(self._turn(heard, is_alone))
        await asyncio.shield(earlier[1])

    async def _turn(self, heard: Heard, is_alone: bool) -> None:
        measured = {name: await distance(heard.speaker) for name, distance in self.posts.items()}
        posts = {name: distance for name, distance in measured.items() if distance is not None}
        if not posts:
            return
        player, nearest = heard.speaker, min(posts, key=posts.__getitem__)
        partner, unposted = self.partner_of(player, heard.at), [it for it in self.companions if it not in posts]
        last_to, before = self._last_lines.get(player, (None, posts))
        has_come = posts[nearest] < before.get(nearest, 0.0) - A_WALK
        has_left = partner in posts and (partner != last_to or posts[partner] > before.get(partner, 0.0) + A_WALK)
        if posts[nearest] <= 1 and (has_left or (has_come and partner in posts) or (is_alone and not partner)):
            self.talks[player] = nearest, heard.at
        elif is_alone and not partner:
            self.talks[player] = unposted[0] if unposted else nearest, heard.at
        listener = self.named_in(heard.text) or self.partner_of(player, heard.at)
        self._last_lines[player] = listener, posts

    def partner_of(self, player: str, at: float) -> str | None:
        companion, last = self.talks.get(player, (None, 0.0))
        return companion if at - last < CONVERSATION_S else None

    def named_in(self, text: str) -> str | None:
        """Of several who are named, the one who is called, or else the first in the line."""
        named = [name for name in self.companions if mentions(text, name)]
        return min(named, key=lambda name: (not addresses(text, name), text.lower().find(name.lower())), default=None)


class Attention:
    def __init__(self, name: str, conversations: Conversations) -> None:
        self._name, self._conversations = name, conversations
        self._overheard: dict[str, Heard] = {}
        conversations.companions.append(name)

    def keep_talking(self, player: str, at: float) -> None:
        if self._conversations.partner_of(player, at) in (None, self._name):
            self._conversations.talks[player] = self._name, at

    def is_for_no_companion(self, heard: Heard) -> bool:
        """Of a line that was not for this one. Only the first companion says so, so that it is said once."""
        conversations = self._conversations
        elsewhere = conversations.named_in(heard.text) or conversations.partner_of(heard.speaker, heard.at)
        return self._name == conversations.companions[0] and not elsewhere

    def meant(self, heard: Heard, others: Collection[str], engaged: bool = False, surely: bool = False) -> str | None:
        """The words to answer: "" for only the name, and None if the line is not for this NPC.

        `others` are the rest of the people present. `engaged` is for a speaker who is always in conversation.
        """
        conversations = self._conversations
        earlier = self._overheard.pop(heard.speaker, None)
        listener = self._name if heard.whisper else conversations.named_in(heard.text)
        if listener is None and any(addresses(heard.text, other) for other in others):
            conversations.talks.pop(heard.speaker, None)
        elif listener is None:
            by_default = conversations.companions[0] if engaged or not others else None
            listener = self._name if surely else conversations.partner_of(heard.speaker, heard.at) or by_default
        if listener != self._name:
            self._overheard[heard.speaker] = heard
            return None
        conversations.talks[heard.speaker] = self._name, heard.at
        said = without_name(heard.text, self._name)
        if not said and earlier and heard.at - earlier.at < BARE_NAME_S:
            return earlier.text
        return said
