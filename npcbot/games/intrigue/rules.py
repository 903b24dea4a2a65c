"""An intrigue, from the scripts to the debrief. Within an act nobody takes turns."""

import asyncio
import itertools
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import BaseModel

from npcbot.companion.hearing import mentions
from npcbot.content.duration import clock
from npcbot.games.intrigue.prompt import rules_of
from npcbot.games.intrigue.story import IntrigueStory, Line
from npcbot.games.table import Game, Table, leaders
from npcbot.games.table.events import TableEvent
from npcbot.games.table.replies import Advice, Question

READING_LETTERS_A_SECOND = 30
LONGEST_LULL_S = 120
"""A longer gap between two events is taken for time when the game was not running."""
WORDING = {
    "lobby": "{title}: say `join {code}` to take a part, or choose one with `This is NAME`.",
    "choices": "Choose: {choices}.",
    "draw": "The story is over.",
    "wins": "The story is over.",
}


class IntrigueState(BaseModel):
    act: int = 0
    decision: str | None = None


def _vote(question: Question, seen: Sequence[TableEvent]) -> Advice:
    """A character with no `votes_for` goes with what most of the others last spoke of."""
    heard = [event for event in seen if event.kind in ("speech", "whisper") and event.seat != question.seat]
    latest = {event.seat: each for event in heard for each in question.offered if mentions(event.text, each)}
    return Advice({"thought": "", "vote": max(question.offered, key=list(latest.values()).count)}, "")


@dataclass
class Intrigue:
    story: IntrigueStory
    act_seconds: float | None = None
    next_act: asyncio.Event = field(default_factory=asyncio.Event)
    is_ending: bool = False
    is_in_an_act: bool = False

    @property
    def game(self) -> Game:
        file = self.story.file
        return Game(
            name=file.title,
            rules=rules_of(self.story),
            players=len(file.characters),
            state=IntrigueState,
            play=self.play,
            names=[file.ai.login],
            vote_seconds=file.decision.time,
            may_choose_itself=True,
            wording=WORDING,
            scene=self.story.scene,
        )

    async def play(self, table: Table, plot: IntrigueState) -> str | None:
        await table.phase(self.opening)
        for number in range(1, len(self.story.file.acts) + 1):
            await table.phase(self.act, number)
        await table.phase(self.decision)
        await table.phase(self.epilogue)
        return plot.decision

    def script_for(self, name: str) -> str:
        own = self.story.cast[name]
        return f"You are {name}. {own.script} Your goal: {own.goal}"

    async def opening(self, table: Table, plot: IntrigueState) -> None:
        for seat in table.seats:
            table.announce(self.script_for(seat), [seat], "role", seat=seat)
        await self.scene(table, self.story.file.opening)

    async def act(self, table: Table, plot: IntrigueState) -> None:
        plot.act += 1
        if self.is_ending or plot.act > len(self.story.file.acts):
            return
        act = self.story.file.acts[plot.act - 1]
        seconds = self.act_seconds or act.time
        table.announce(f"Act {plot.act}: {act.title} ({clock(seconds)}). {act.text}", kind="act", act=plot.act)
        for name, clue in act.clues.items():
            table.announce(clue, [name])
        record = table.record
        times = [at for event, at in zip(record.events, record.times, strict=True) if event.phase == record.phase]
        played = sum(min(later - earlier, LONGEST_LULL_S) for earlier, later in itertools.pairwise(times))
        self.next_act.clear()
        self.is_in_an_act = True
        with suppress(TimeoutError):
            await asyncio.wait_for(self.next_act.wait(), max(0.1, seconds - played))
        self.is_in_an_act = False

    async def decision(self, table: Table, plot: IntrigueState) -> None:
        await self.scene(table, self.story.file.closing)
        options = list(self.story.file.decision.endings)
        against = {name: set(options) - {own.votes_for} for name, own in self.story.cast.items() if own.votes_for}
        most = leaders(await table.vote(table.seats, options, self.story.file.decision.question, against, _vote))
        plot.decision = most[0] if len(most) == 1 else None

    async def epilogue(self, table: Table, plot: IntrigueState) -> None:
        file = self.story.file
        table.announce(file.decision.endings.get(plot.decision or "", file.decision.tie), kind="ending", time="day")
        others = [seat for seat in self.story.chairs if seat not in table.people]
        told = [f"{file.ai.character} ({file.ai.login}) was played by an AI.", file.debrief]
        told += [f"The model also filled the empty chairs: {', '.join(others)}."] if others else []
        table.announce(" ".join(filter(None, told)), kind="debrief", ai=file.ai.character)

    async def scene(self, table: Table, lines: Sequence[Line]) -> None:
        for line in lines:
            if table.people:
                await asyncio.sleep(len(line.says) / READING_LETTERS_A_SECOND)
            if line.by == "ai":
                table.announce(line.says, kind="speech", seat=self.story.file.ai.character)
            else:
                table.announce(line.says, kind="scene", time="night")
