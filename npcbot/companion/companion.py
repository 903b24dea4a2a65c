"""The NPC in the world: it listens, and takes a turn for each line that is meant for it."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from game_api.activity import KEEP_OFF_RADIUS
from game_api.body import Obstacle, Position
from game_api.knowledge.game import GameKnowledge
from game_api.npc import Npc
from game_api.phrasebook import Phrasebook
from npcbot.companion import controls
from npcbot.companion.environment import new_npc
from npcbot.companion.group import CompanionGroup
from npcbot.companion.hearing import Attention
from npcbot.companion.initiative import Initiative
from npcbot.companion.mind import Mind
from npcbot.companion.rate_limit import RateLimiter
from npcbot.companion.reflexes import Reflexes
from npcbot.companion.run_turn import run_turn
from npcbot.companion.tool_call import ToolCall
from npcbot.companion.turn import Turn
from npcbot.companion.turn_entry import TurnEntry
from npcbot.companion.voice import Voice
from npcbot.companion.world_environment import WorldEnvironment
from npcbot.jobs.worker import Worker
from npcbot.machine.problem import Problem
from npcbot.machine.supervision import first_of
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import Client, Heard

READS_AHEAD_EVERY_S = 3


class Companion:
    def __init__(
        self,
        client: Client,
        mind: Mind,
        game: GameKnowledge,
        group: CompanionGroup,
        before_turn: Callable[["Companion"], Awaitable[None]] | None = None,
    ) -> None:
        """`before_turn` is awaited before each turn but "stop", for instance to reload the seed."""
        self.client, self.mind, self.game, self.group = client, mind, game, group
        self.body = MineflayerBody(client)
        self._before_turn = before_turn
        self._worker = Worker(client.name, lambda: mind.seed.job, group.workplace, self) if group.workplace else None
        self._environment = WorldEnvironment(self.body, game, mind, group, self._start, self._worker)
        self.activity = self._environment.activity
        self._attention = Attention(client.name, group.conversations)
        group.conversations.posts[client.name] = self._distance_from_its_post
        self._rate_limiter = RateLimiter()
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns: set[asyncio.Task[None]] = set()
        self._outside_a_turn = partial(new_npc, mind, self._environment, client.name, Voice(client, None))
        self.initiative = Initiative(self._outside_a_turn, mind, self._environment, group, self._start)
        for event, handler in Reflexes(self._outside_a_turn, self._start).handlers.items():
            client.subscribe(event, handler)

    @property
    def words(self) -> Phrasebook:
        return self.mind.character.words

    @property
    def job(self) -> Worker | None:
        """Its seed may be given one, or lose it, at any time."""
        return self._worker if self._environment.job else None

    def places_of(self, player: str) -> dict[str, Position]:
        """Those in the overworld that this player has had it remember."""
        places = self._environment.memory_of(player).all_of("place")
        return {name: Position(*at[:3]) for name, at in places.items() if at[3].endswith("overworld")}

    def announce(self, key: str, /, **values: object) -> None:
        """Say a line of the phrasebook, outside any turn."""
        self._outside_a_turn().remark(key, **values)

    def speaking_to(self, player: str, whispers: bool) -> Npc:
        """Outside any turn."""
        return new_npc(self.mind, self._environment, player, Voice(self.client, Turn("", player, whispers)))

    def is_person(self, name: str) -> bool:
        return self.group.is_person(name)

    def has_greeted(self, player: str) -> None:
        self._attention.keep_talking(player, time.perf_counter())

    def note_the_seed(self) -> None:
        """At the start, and whenever the mind has taken on another."""
        character = self.mind.character
        seed = {"version": character.version, "seed": character.seed.record(), "text": character.text}
        self.group.journal.log("prompt", {**seed, "file": next(map(str, character.seed.lineage), None)})

    async def halt(self, patience_s: float = 0) -> None:
        """Ends every order and every turn that is being thought about, and waits until they have ended."""
        if patience_s and self._turns:
            await asyncio.wait(self._turns, timeout=patience_s)
        self.activity.stop_all()
        if turns := set(self._turns):
            for task in turns:
                task.cancel()
            await asyncio.wait(turns)

    async def take_call(self, turn: Turn, call: ToolCall, players: Collection[str]) -> None:
        """Fills in `turn`, as for a player's line. Cancelling this stops the work."""
        taking = self._start(self._take_call(turn, call, players))
        try:
            await asyncio.wait([taking])
        finally:
            taking.cancel()
        if taking.cancelled():
            turn.outcome = "interrupted"
        else:
            taking.result()

    async def confine(self, breakable: Collection[Position] | None) -> None:
        """For a newly staged scene, or with None for the open world. What it knew of the last is forgotten."""
        self.activity.breakable = None if breakable is None else frozenset(breakable)
        self.activity.chests.clear()
        self.activity.works.clear()
        self.activity.unfinished.clear()
        with suppress(Obstacle):  # it is told again when it has rejoined
            await self.body.confine(breakable)

    async def run(self) -> None:
        """Listens until it is cancelled."""
        self.note_the_seed()
        await self.client.now_and_after_rejoining(self._remind_the_body)
        self._start(self.initiative.run())
        self._start(self._keep_reading_ahead())
        try:
            await first_of(self._listen(), *([self._worker.run()] if self._worker else []))
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _listen(self) -> None:
        while True:
            heard = await self.client.heard.get()
            with suppress(Obstacle):
                await self._hear(heard)

    async def _distance_from_its_post(self, player: str) -> float | None:
        if not (job := self.job):
            return None
        with suppress(Obstacle, Problem):
            if self.client.is_connected and (seen := await self._outside_a_turn().player_in_sight(player)):
                return seen.position.distance_to((await self.body.status()).position) / job.description.post.range
        return math.inf

    async def _keep_reading_ahead(self) -> None:
        """The time of day changes while nobody speaks. At work too much changes for it to be worth reading."""
        while self.mind.restore_prompt:
            await asyncio.sleep(READS_AHEAD_EVERY_S)
            if not self._turns and not self.activity.every_order:
                await self._read_ahead()

    async def _read_ahead(self) -> None:
        if self.mind.restore_prompt and self.mind.is_ready.is_set():
            with suppress(Problem):  # whoever watches the connection reports its loss
                await self.mind.read_ahead(await self._environment.situation() if self.mind.seed.informed else None)

    async def _remind_the_body(self) -> None:
        await self.body.keep_off(self.activity.zones(), KEEP_OFF_RADIUS)
        await self.body.spare_steps([feet for work in self.activity.works for feet in work.route])
        await self.body.confine(self.activity.breakable)

    async def _hear(self, heard: Heard) -> None:
        group = self.group
        roster = await self.client.roster()
        people = {name for name, is_bot in roster.items() if not is_bot and group.is_person(name)}
        if heard.speaker not in people:
            return
        group.on_heard(heard)
        if group.takes(heard):
            if self.client.name == group.conversations.companions[0]:
                group.on_turn(Turn(heard.text, heard.speaker, outcome="ignored"))
            return
        if group.terminal and not group.conversations.partner_of(group.terminal, heard.at):
            people.discard(group.terminal)
        if group.workplace and not heard.whisper:
            is_alone = heard.speaker == group.terminal or not people - {heard.speaker}
            await group.conversations.turn_to_the_nearest(heard, is_alone)
        stops_it = self._is_stop(heard.text) and any(each.player == heard.speaker for each in self.activity.every_order)
        said = self._attention.meant(heard, people - {heard.speaker}, heard.speaker == group.terminal, stops_it)
        turn = Turn(heard.text, heard.speaker, heard.whisper, heard.at)
        is_limited = self._rate_limiter.is_limited(turn.speaker, self.mind.waiting[turn.speaker])
        if said is not None and is_limited and not self._is_stop(said):
            turn.outcome, turn.error = "ignored", self.words("slow_down")
            if self._rate_limiter.should_warn(turn.speaker):
                self._start(self._whisper(turn.error, turn.speaker))
            group.on_turn(turn)
        elif said is not None:
            if self.job:
                self.job.hears_from(heard.speaker, heard.whisper)
            self._turns.add(taking := self._start(self._take_turn(turn, said, roster)))
            self._rate_limiter.unanswered[turn.speaker] += 1
            taking.add_done_callback(lambda _: self._rate_limiter.unanswered.subtract([turn.speaker]))
            taking.add_done_callback(self._turns.discard)
        elif self._attention.is_for_no_companion(heard):
            self._start(self.initiative.look_at(heard.speaker))
            turn.outcome = "ignored"
            group.on_turn(turn)

    async def _whisper(self, text: str, player: str) -> None:
        with suppress(Obstacle, Problem):
            await self.client.say(text, player)

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _is_stop(self, said: str) -> bool:
        return controls.is_stop(said, self.mind.character.translated["stop"])

    async def _take_turn(self, turn: Turn, said: str, players: Collection[str]) -> None:
        entry, voice, has_run = self._entry_for(turn), self._voice_for(turn), False
        try:
            if self._before_turn and not self._is_stop(said):
                await self._before_turn(self)
                entry.origin |= self._origin()
            with voice.filling_silence(self.words("still_busy"), unless=lambda: bool(self.mind.waiting[turn.speaker])):
                await run_turn(turn, said, self.mind, self._environment, voice, players)
            has_run = True
            self._start(self._read_ahead())
            self.initiative.talked_with(turn.speaker)
            # After an order it keeps facing as that left it, since "forward" and "left" go by its own heading.
            if not self._has_acted_in(turn):
                self._start(self.initiative.look_at(turn.speaker))
            await voice.finished()
            turn.context = await self.mind.context_in_use()
            self._attention.keep_talking(turn.speaker, time.perf_counter())
        except asyncio.CancelledError:
            turn.outcome = turn.outcome if has_run else "interrupted"
            raise
        finally:
            entry.end()
            self.group.on_turn(turn)

    async def _take_call(self, turn: Turn, call: ToolCall, players: Collection[str]) -> None:
        entry, voice = self._entry_for(turn), self._voice_for(turn)

        def say(text: str) -> None:
            call.on_said(text)
            voice(text)

        try:
            await run_turn(turn, call.code, self.mind, self._environment, say, players, call)
            await voice.finished()
        finally:
            entry.end()

    def _has_acted_in(self, turn: Turn) -> bool:
        abilities = self.mind.seed.abilities
        return any(abilities[call.name].acts for call in turn.calls if call.name in abilities)

    def _voice_for(self, turn: Turn) -> Voice:
        async def save_what_it_tells_of() -> None:
            if self._has_acted_in(turn):
                await self.group.save_the_world()

        return Voice(self.client, turn, save_what_it_tells_of)

    def _entry_for(self, turn: Turn) -> TurnEntry:
        group = self.group
        return TurnEntry(turn, group.journal, group.roster.enrol(turn.speaker), {**self._origin(), **group.tags()})

    def _origin(self) -> dict[str, object]:
        mind = self.mind
        return {"npc": self.client.name, "prompt_version": mind.character.version, "model": mind.service.model}
