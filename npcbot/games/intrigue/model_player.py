"""A character that the model plays, as a player would."""

import asyncio
import random
import time
from collections.abc import Callable, Mapping

from npcbot.games.intrigue.answering import Heard, answer
from npcbot.games.intrigue.hearing import Batch, Ears
from npcbot.games.intrigue.prompt import Talk
from npcbot.games.intrigue.story import GROUP
from npcbot.games.table import Table
from npcbot.games.table.events import Event
from npcbot.games.table.model_seat import Thinker
from npcbot.games.table.typing_pace import typing_time

REPLY = "intrigue_reply"
"""The kind of journal event that holds one of the AI's replies."""
LISTEN_EVERY_S = 0.2
LONGEST_TYPING_S = 13
LAST_RESORT = "sorry, one sec"


def act_of(table: Table) -> int:
    return max((event.details["act"] for event in table.record.events if event.kind == "act"), default=1)


class Player:
    def __init__(
        self, table: Table, talk: Talk, thinker: Thinker, login: str, note: Callable[[Mapping[str, str]], None]
    ) -> None:
        """`note` is given each reply, for coaching."""
        self.name, self.is_paused = talk.me, False
        self._table, self._talk, self._thinker, self._note = table, talk, thinker, note
        self._chance = random.Random(f"{table.record.name} {talk.me}")
        self._ears = Ears(talk.me, [login, talk.me], self._chance)
        self._is_answering = False

    @property
    def is_busy(self) -> bool:
        return self._is_answering or (bool(self._ears.batches) and not self.is_paused)

    def hear(self, event: Event) -> None:
        if not self.is_paused:
            self._ears.hear(event, self._table.people, self._table.seats)

    def pause(self, is_paused: bool) -> None:
        """What it has not yet sent, it drops."""
        self.is_paused = is_paused
        self._ears.batches.clear()

    def say(self, text: str, listener: str) -> None:
        self._table.say(self.name, text, None if listener == GROUP else listener)

    def emergency_line(self) -> str:
        """The one that was said longest ago, or never."""
        said = {event.text: at for at, event in enumerate(self._table.record.events) if event.seat == self.name}
        return min(self._talk.story.emergency_lines() or [LAST_RESORT], key=lambda line: said.get(line, -1))

    async def run(self) -> None:
        while True:
            if batch := self._ears.take():
                self._is_answering = True
                await self._answer(batch)
                self._is_answering = False
            await asyncio.sleep(LISTEN_EVERY_S)

    async def _answer(self, batch: Batch) -> None:
        table, talk = self._table, self._talk
        heard = self._ears.words_of(batch.events) or f"{self.name}?"
        earlier = [e for e in table.record.seen_by(self.name) if not any(e is each for each in batch.events)]
        asked = Heard(batch.listener, batch.speaker, heard, earlier, act_of(table))
        words = await answer(talk, self._thinker, asked, self._chance.getrandbits(30))
        text = words.text if words else self.emergency_line()
        if table.people:
            needed = min(typing_time(text, self._chance), LONGEST_TYPING_S)
            await asyncio.sleep(batch.last + needed - time.monotonic())
        if not self.is_paused and self.name not in table.people:
            self.say(text, batch.listener)
            source = words.source if words else "emergency"
            self._note(
                {
                    "listener": batch.listener,
                    "speaker": batch.speaker,
                    "said": heard,
                    "says": text,
                    "source": source,
                    "act": str(act_of(table)),
                }
            )
