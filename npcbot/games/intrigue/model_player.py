"""A character that the model plays, as a player would."""

import asyncio
import random
import time
from collections.abc import Callable, Iterator, Mapping

from npcbot.games.intrigue.answering import answer
from npcbot.games.intrigue.hearing import Batch, LineBatcher
from npcbot.games.intrigue.initiative import Move, moves_of
from npcbot.games.intrigue.prompt import LineToAnswer, Prompter, channel_of
from npcbot.games.intrigue.speaking import spoken
from npcbot.games.intrigue.story import GROUP
from npcbot.games.intrigue.trading import Trader
from npcbot.games.table import Table
from npcbot.games.table.events import TableEvent
from npcbot.games.table.model_seat import TableModel, repeats
from npcbot.games.table.typing_pace import typing_time

REPLY = "intrigue_reply"
"""The kind of journal event that holds one of the AI's replies."""
LISTEN_EVERY_S = 0.2
LONGEST_TYPING_S = 13
LAST_RESORT = "sorry, one sec"


def act_of(table: Table) -> int:
    return max((event.details["act"] for event in table.record.events if event.kind == "act"), default=1)


class ModelPlayer:
    def __init__(
        self,
        table: Table,
        prompter: Prompter,
        table_model: TableModel,
        login: str,
        note: Callable[[Mapping[str, str]], None],
    ) -> None:
        """`note` is given each reply, for coaching."""
        self.name, self.is_paused = prompter.me, False
        self._table, self._prompter, self._table_model, self._note = table, prompter, table_model, note
        self._chance = random.Random(f"{table.record.name} {prompter.me}")
        self._batcher = LineBatcher(prompter.me, [login, prompter.me], self._chance)
        self._is_answering = self._is_speaking_first = False
        self._moves: Iterator[Move] | None = None

    @property
    def is_busy(self) -> bool:
        return self._is_answering or self._is_speaking_first or (bool(self._batcher.batches) and not self.is_paused)

    def hear(self, event: TableEvent) -> None:
        if not self.is_paused:
            self._batcher.hear(event, self._table.people, self._table.seats)

    def pause(self, is_paused: bool) -> None:
        """What it has not yet sent, it drops."""
        self.is_paused = is_paused
        self._batcher.batches.clear()

    def say(self, text: str, listener: str) -> None:
        self._table.say(self.name, text, None if listener == GROUP else listener)

    def emergency_line(self) -> str:
        """The one that was said longest ago, or never."""
        said = {event.text: at for at, event in enumerate(self._table.record.events) if event.seat == self.name}
        return min(self._prompter.story.emergency_lines() or [LAST_RESORT], key=lambda line: said.get(line, -1))

    def is_answering_aloud(self, speaker: str) -> bool:
        return (GROUP, speaker) in self._batcher.batches

    def knows_of(self, line: str) -> float:
        return self._prompter.knows_of(line, act_of(self._table))

    def take_up(self, event: TableEvent) -> None:
        self._batcher.take_up(event)

    def listen_afresh(self) -> None:
        self._batcher.begin_a_new_talk()

    async def speak_first(self) -> None:
        """It stays silent if it has nothing new to say."""
        table, prompter = self._table, self._prompter
        self._moves = self._moves or moves_of(prompter, list(table.people))
        move, seen = next(self._moves), table.record.seen_by(self.name)
        self._is_speaking_first = True
        if move.offers_a_trade and self._table_model.is_small:
            text = Trader(prompter, move.listener, seen, act_of(table)).offer()
        else:
            silence, seed = LineToAnswer(move.listener, "", "", seen, act_of(table)), self._chance.getrandbits(30)
            text = await spoken(prompter, self._table_model, silence, move.direction, seed)
        self._is_speaking_first = False
        said = [each.text for each in seen if channel_of(each, self.name) == move.listener]
        if text and not repeats(text, said) and self.name not in table.people:
            self.say(text, move.listener)

    async def run(self) -> None:
        while True:
            if batch := self._batcher.take():
                self._is_answering = True
                await self._answer(batch)
                self._is_answering = False
            await asyncio.sleep(LISTEN_EVERY_S)

    async def _answer(self, batch: Batch) -> None:
        table, prompter = self._table, self._prompter
        heard = self._batcher.words_of(batch.events) or f"{self.name}?"
        earlier = [e for e in table.record.seen_by(self.name) if not any(e is each for each in batch.events)]
        asked = LineToAnswer(batch.listener, batch.speaker, heard, earlier, act_of(table))
        words = await answer(prompter, self._table_model, asked, self._chance.getrandbits(30))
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
