"""Runs a mystery in the world: lets detectives in, takes each line to its listener, and watches for what is found."""

import asyncio
import math
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field

from game_api.body import Position
from npcbot.games.mystery.actor import Actor
from npcbot.games.mystery.case import HELP, Case
from npcbot.games.mystery.hearing import called_in, listener
from npcbot.games.mystery.questioning import Questioning
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft.client import NARRATOR, Heard
from npcbot.models.service import ModelDown
from npcbot.scenes.staging import Stage
from npcbot.scenes.triggers import ConditionChecker, unless_someone_left

LOOK_EVERY_S = 0.5


@dataclass
class Exchange:
    said: str
    player: str
    to: str | None = None
    chat: list[str] = field(default_factory=list)
    discovered: list[str] = field(default_factory=list)
    ending: str | None = None
    error: str | None = None


@dataclass(frozen=True)
class ExpectedLine:
    arrived: asyncio.Event = field(default_factory=asyncio.Event)
    answered: asyncio.Queue[Exchange] = field(default_factory=asyncio.Queue)


class MysteryDirector:
    def __init__(
        self,
        case: Case,
        questioning: Questioning,
        stage: Stage,
        actors: Mapping[str, Actor],
        show: Callable[[Heard], None],
    ) -> None:
        """`show` is given all that is said."""
        self._show = show
        self.case, self.stage, self.actors, self._questioning = case, stage, actors, questioning
        self.people: list[str] = []
        self._expected: dict[str, ExpectedLine] = {}
        self._partners: dict[str, str] = {}
        self._lines: asyncio.Queue[tuple[Heard, str | None, ExpectedLine | None]] = asyncio.Queue()
        self._looking = asyncio.Lock()

    async def run(self) -> None:
        actors = self.actors.values()
        await first_of(
            self._answer_each(),
            self._watch(),
            *(self._listen(a) for a in actors),
            *(a.stroll(self.people) for a in actors),
        )

    def expect_a_line(self, player: str) -> ExpectedLine:
        """Follows the next line of theirs to arrive, and no other."""
        self._expected[player] = ExpectedLine()
        return self._expected[player]

    async def look(self) -> list[str]:
        """Lets in anyone new, and returns what has just been found in the world."""
        async with self._looking:
            story, rcon = self.case.story, self.stage.rcon
            online = await rcon.online()
            self.people[:] = [name for name in self.people if name in online]
            for name in set(online) - {*self.people, *(actor.client.name for actor in self.actors.values())}:
                await self._admit(name)
            checker = ConditionChecker(
                rcon, self.stage.game.names, self.stage, story.place.spots, list(self.people), []
            )
            waiting = [
                f for f in story.file.facts if f.id not in self.case.found and story.is_unlocked(f, self.case.found)
            ]
            new: list[str] = []
            async with unless_someone_left(rcon, online):
                new = self.case.discover([f.id for f in waiting if f.found and await checker.sees([f.found])])
            for name in new:
                await self._say(None, f"Noted: {self.case.entry(name)}")
            return new

    async def _admit(self, name: str) -> None:
        file = self.case.story.file
        await self.stage.station(name, self.case.story.place.spawns["player"])
        await self.stage.rcon.run(f"gamemode adventure {name}")
        self.people.append(name)
        so_far = f" {len(self.case.found)} things are in the notebook already." if self.case.found else ""
        cast = f"Here are {', '.join(self.actors)}. Walk up to one and talk, or begin with their name."
        for line in (file.title, " ".join(file.setting.split()), cast, HELP + so_far):
            await self._say(None, line, to=name, shown=len(self.people) == 1)

    async def _watch(self) -> None:
        while True:
            await self.look()
            await asyncio.sleep(LOOK_EVERY_S)

    async def _listen(self, actor: Actor) -> None:
        """Each hears its own whispers. All hear the open chat, so the first hears that for them."""
        is_first = actor is next(iter(self.actors.values()))
        while True:
            heard = await actor.client.heard.get()
            if heard.speaker in self.people and (heard.whisper or is_first):
                if expected := self._expected.pop(heard.speaker, None):
                    expected.arrived.set()
                self._lines.put_nowait((heard, actor.who.name if heard.whisper else None, expected))

    async def _answer_each(self) -> None:
        while True:
            heard, whispered_to, expected = await self._lines.get()
            exchange = Exchange(heard.text, heard.speaker)
            try:
                await self._answer(exchange, whispered_to)
            except Problem as problem:
                exchange.error = str(problem)
                notice(str(problem))
                if isinstance(problem, ModelDown):
                    await self._say(None, f"{exchange.to} can't think just now. Ask again in a moment.")
            if expected:
                expected.answered.put_nowait(exchange)

    async def _answer(self, exchange: Exchange, whispered_to: str | None) -> None:
        case, player = self.case, exchange.player
        if response := case.respond(exchange.said, player):
            exchange.chat, exchange.ending = list(response.lines), response.ending
            for line in response.lines:
                await self._say(None, line, to=None if response.ending else player)
            return
        position = Position(*await self.stage.rcon.position_of(player))
        distances = {name: math.dist(position, await actor.where()) for name, actor in self.actors.items()}
        called, question = called_in(case.story, exchange.said)
        if not (
            name := whispered_to or called or listener(case.story, question, distances, self._partners.get(player))
        ):
            if len(self.people) == 1:
                await self._say(None, "Nobody is near enough to hear. Walk up to someone, or begin with their name.")
            return
        exchange.to = self._partners[player] = name
        actor, to = self.actors[name], player if whispered_to else None
        await actor.face(position)
        answer = await self._questioning.ask(name, question, case.found, case.answers, player)
        # In this order, or after a kill between the two they would have told a fact that is not in the notebook.
        exchange.discovered = case.discover(answer.told, player)
        case.note("asked", player, to=name, said=exchange.said, question=question, **asdict(answer))
        exchange.chat = [answer.speech]
        await self._say(name, answer.speech, to)
        recalled = [answer.subject] if answer.kind == "told_already" and answer.subject in case.found else []
        for fact in (case.story.facts[each] for each in (*answer.told, *recalled) if each):
            if is_new := fact.id in exchange.discovered:
                await self._say(None, f"Noted as {case.found.index(fact.id) + 1}.")
            # Each time, so that what was missed or lost to a restart can be had again.
            if fact.does and (failure := await actor.do(fact.does, player, self.stage.game)) and is_new:
                exchange.chat.append(failure)
                await self._say(name, failure, to)

    async def _say(self, speaker: str | None, text: str, to: str | None = None, shown: bool = True) -> None:
        """By the server, since a bot's own chat would bear its login and not its name."""
        if shown:
            self._show(Heard(speaker or NARRATOR, text))
        await self.stage.rcon.tell(
            to or "@a", f"<{speaker}> {text}" if speaker else text, "white" if speaker else "gold"
        )
