"""A model character's prompt for one listener. Nothing of another listener's is given to it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from npcbot.english import interview
from npcbot.games.intrigue.knowledge import Knowledge, clues_for, knowledge_of
from npcbot.games.intrigue.story import GROUP, IntrigueCharacter, IntrigueStory, ListenerExample
from npcbot.games.table.events import TableEvent
from npcbot.models.embeddings import Embedder
from npcbot.models.prompt import Message

NEAREST = 4
RECENT_LINES = 4
RECALLED = 2
RELATED = 0.5
"""The likeness from which an earlier exchange is about the same thing."""
LONGEST_HEARD = 500
SHORT_LINE = 5
_STEERING = "First answer what was said. Turn to your goal only where that follows naturally."
_PLAYING = (
    "In one short line, answer what was said, and work towards your goal. Keep your own secrets. "
    "In a whisper you may trade what you know of others for what they know."
)


def rules_of(story: IntrigueStory) -> str:
    """What all may know, and so the start of every prompt."""
    cast = " ".join(f"{each.name}: {each.about}" for each in story.file.characters)
    return f"{story.file.setting} {cast}"


def channel_of(event: TableEvent, me: str) -> str | None:
    """Which of the character's talks an event belongs to."""
    if event.kind == "speech" and event.visible_to is None:
        return GROUP
    if event.kind == "whisper" and event.is_seen_by(me):
        return str(event.details["to"] if event.seat == me else event.seat)
    return None


@dataclass(frozen=True)
class LineToAnswer:
    listener: str
    speaker: str
    text: str
    earlier: Sequence[TableEvent] = ()
    """What the character has seen, without the lines that are now being answered."""
    act: int = 1

    @property
    def leans_back(self) -> bool:
        """Whether it may make no sense without the lines before it."""
        return interview.refers_back(self.text) or len(self.text.split()) <= SHORT_LINE


@dataclass(frozen=True)
class Prompter:
    story: IntrigueStory
    me: str
    embedder: Embedder

    def prompt(self, line: LineToAnswer, direction: str = "") -> list[Message]:
        """For an outside model. With no words heard, the character speaks first."""
        listener, speaker, earlier, act = line.listener, line.speaker, line.earlier, line.act
        news = next((event.text for event in earlier if event.kind == "ending"), "")
        heard = line.text[-LONGEST_HEARD:]
        messages = [Message("system", rules_of(self.story)), Message("user", self._brief(listener, news, act))]
        for _, example in reversed(self.by_likeness(listener, heard, act)[:NEAREST]):
            messages += [Message("user", f"{speaker}: {example.player}"), _reply(example.says)]
        recent = [event for event in earlier if channel_of(event, self.me) == listener][-RECENT_LINES:]
        recalled = self.recalled(listener, heard, earlier)
        for event in (*(each for each in recent if not any(each is kept for kept in recalled)), *recalled):
            messages.append(
                _reply(event.text) if event.seat == self.me else Message("user", f"{event.seat}: {event.text}")
            )
        return [*messages, Message("user", f"{speaker}: {heard}" if heard else direction)]

    @property
    def own(self) -> IntrigueCharacter:
        return self.story.cast[self.me]

    @property
    def is_the_ai(self) -> bool:
        return self.me == self.story.file.ai.character

    def by_likeness(self, listener: str, heard: str, act: int) -> list[tuple[float, ListenerExample]]:
        """Of two answers to the same line, only the later act's counts, or else the later in the file."""
        if not self.is_the_ai:
            return []
        corpus = [each for each in self.story.file.ai.listeners[listener].examples if each.from_act <= act]
        latest = list({each.player.lower(): each for each in sorted(corpus, key=lambda it: it.from_act)}.values())
        likeness = self.embedder.of_content([each.player for each in latest]) @ self.embedder.of(heard)
        return [(float(likeness[at]), latest[at]) for at in np.argsort(-likeness)]

    def knowledge(self, act: int) -> Knowledge:
        return knowledge_of(self.story, self.me, act, self.embedder)

    def knows_of(self, line: str, act: int) -> float:
        """How like the line the nearest thing is that it would tell anyone."""
        known = [self.own.about, *self.knowledge(act).plain]
        return max(float(self.embedder.of(each) @ self.embedder.of(line)) for each in known)

    def is_gibberish(self, heard: str) -> bool:
        """Only English can be told from nonsense here, so other scripts are left to the model."""
        words = re.findall(r"[^\W\d_]+", heard.lower())
        known = {*map(str.lower, self.story.cast), "lol", "lmao", "idk", "wtf", "omg", "brb", "thx", "haha", "sup"}
        return not any(word in self.embedder.english or word in known or not word.isascii() for word in words)

    def _brief(self, listener: str, news: str, act: int) -> str:
        ai, own = self.story.file.ai, self.own
        where = "You are talking to the whole group." if listener == GROUP else f"You are whispering with {listener}."
        if self.is_the_ai:
            aims = ai.listeners[listener]
            return f"You are {self.me}. {ai.persona} {news}\n{where} {aims.stance} Your goal: {aims.goal} {_STEERING}"
        known = " ".join([own.script, *clues_for(self.story, self.me, act)])
        vote = f" You will vote for `{own.votes_for}`." if own.votes_for else ""
        return f"You are {self.me}. {known} Your goal: {own.goal}{vote} {news}\n{where} {_PLAYING}"

    def recalled(self, listener: str, heard: str, earlier: Sequence[TableEvent]) -> list[TableEvent]:
        """What it has said on this subject, to this listener or in front of all, so that it keeps to it."""
        asked: dict[str | None, TableEvent] = {}
        pairs = []
        for event in earlier:
            if (channel := channel_of(event, self.me)) in (listener, GROUP):
                if event.seat != self.me:
                    asked[channel] = event
                elif question := asked.pop(channel, None):
                    pairs.append((question, event))
        vector = self.embedder.of(heard)
        scored = [(max(float(self.embedder.of(e.text) @ vector) for e in pair), pair) for pair in pairs[-200:]]
        best = sorted((each for each in scored if each[0] >= RELATED), key=lambda each: each[0])[-RECALLED:]
        return [event for _, pair in best for event in pair]


def _reply(text: str) -> Message:
    return Message("assistant", json.dumps({"speak": text}, ensure_ascii=False))
