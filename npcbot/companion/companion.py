"""The NPC in the world: it listens, and takes a turn for each line that is meant for it."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Callable, Collection, Coroutine, Mapping
from contextlib import suppress
from typing import Any

from game_api.activity import KEEP_OFF_RADIUS, Activity
from game_api.body import Obstacle, Position
from game_api.knowledge.game import GameKnowledge
from game_api.npc import Cannot, Npc
from game_api.parameters import Vocabulary
from game_api.phrasebook import Phrasebook
from npcbot.companion import controls
from npcbot.companion.answering import script_for, tell_the_model
from npcbot.companion.group import CompanionGroup
from npcbot.companion.hearing import Attention
from npcbot.companion.memory_store import MemoryStore
from npcbot.companion.mind import Mind
from npcbot.companion.rate_limit import RateLimiter
from npcbot.companion.reflexes import Reflexes
from npcbot.companion.run_script import perform, remember_turn
from npcbot.companion.script.check import Rejected, Script
from npcbot.companion.turn import Turn
from npcbot.companion.voice import Voice
from npcbot.journal.store import NotRecorded
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import Client, Heard
from npcbot.models.service import ModelDown, OutOfTokens

_TROUBLES = {OutOfTokens: "out_of_tokens", ModelDown: "model_down", NotRecorded: "not_recorded"}


class Companion:
    def __init__(self, client: Client, mind: Mind, game: GameKnowledge, group: CompanionGroup) -> None:
        self.client, self.mind, self.game, self.group = client, mind, game, group
        self.body = MineflayerBody(client)
        self.memories = MemoryStore(group.journal, mind.seed.name + group.chapter, group.world, group.roster)
        self.activity = Activity(self.memories.zones)
        self._attention = Attention(client.name, group.conversations)
        self._tasks: set[asyncio.Task[None]] = set()
        self._turns: set[asyncio.Task[None]] = set()
        self._stopped_at: dict[str, float] = {}
        self._unasked = self._npc_for(client.name, Voice(client, None))
        client.on.update(Reflexes(self._unasked, self._start).handlers)
        client.on_return.append(self._remind_the_body)
        self._rate_limiter = RateLimiter()
        self.before_turn: Callable[[], Awaitable[None]] | None = None

    @property
    def words(self) -> Phrasebook:
        return self.mind.character.words

    def announce(self, key: str, /, **values: object) -> None:
        """Say a line of the phrasebook, outside any turn."""
        self._unasked.remark(key, **values)

    def note_the_seed(self) -> None:
        """At the start, and whenever the mind has taken on another."""
        character = self.mind.character
        self._unasked.words = character.words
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

    async def confine(self, breakable: Collection[Position] | None) -> None:
        """For a newly staged scene, or with None for the open world. What it knew of the last is forgotten."""
        self.activity.breakable = None if breakable is None else frozenset(breakable)
        self.activity.chests.clear()
        self.activity.works.clear()
        await self.body.confine(breakable)

    async def run(self) -> None:
        """Listens until it is cancelled."""
        self.note_the_seed()
        await self._remind_the_body()
        try:
            while True:
                heard = await self.client.heard.get()
                with suppress(Obstacle):
                    await self._hear(heard)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _remind_the_body(self) -> None:
        await self.body.keep_off(self.activity.zones(), KEEP_OFF_RADIUS)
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
        stops_it = controls.is_stop(heard.text) and any(each.player == heard.speaker for each in self.activity.orders)
        said = self._attention.meant(heard, people - {heard.speaker}, heard.speaker == group.terminal, stops_it)
        turn = Turn(heard.text, heard.speaker, heard.whisper, heard.at)
        if said is not None and self._rate_limiter.is_limited(turn.speaker) and not controls.is_stop(said):
            turn.outcome, turn.error = "ignored", self.words("slow_down")
            if self._rate_limiter.should_warn(turn.speaker):
                self._start(self._whisper(turn.error, turn.speaker))
            group.on_turn(turn)
        elif said is not None:
            self._turns.add(taking := self._start(self._take_turn(turn, said, roster)))
            self._rate_limiter.unanswered[turn.speaker] += 1
            taking.add_done_callback(lambda _: self._rate_limiter.unanswered.subtract([turn.speaker]))
            taking.add_done_callback(self._turns.discard)
        elif self._attention.is_for_no_companion(heard):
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

    def _npc_for(self, speaker: str, voice: Voice) -> Npc:
        offered = [ability.help for ability in self.mind.seed.abilities.values() if ability.help]
        memory, shapes, fights = self.memories.of(speaker), self.group.shapes, self.mind.seed.attacks_players
        return Npc(self.body, self.game, self.words, self.activity, speaker, voice, memory, shapes, fights, offered)

    async def _take_turn(self, turn: Turn, said: str, players: Collection[str]) -> None:
        tags = dict(self.group.tags)
        if self.before_turn and not controls.is_stop(said):
            await self.before_turn()
        voice = Voice(self.client, turn)
        npc = self._npc_for(turn.speaker, voice)
        proper = [*npc.memory.all_of("place"), *players]
        vocabulary = Vocabulary(self.game.names, proper, npc.shapes, npc.memory.last_item)
        try:
            with voice.filling_silence(self.words("still_busy")):
                if script := await script_for(self.mind, turn, said, vocabulary, npc):
                    await self._carry_out(script, turn, said, vocabulary, npc)
        except Rejected as rejected:
            turn.outcome, turn.error = "rejected", str(rejected)
            turn.invented |= rejected.phrase == "invented"
            npc.remark(rejected.phrase, **rejected.values)
        except Problem as problem:
            turn.outcome, turn.error = "failed", str(problem)
            notice(str(problem))
            npc.remark(next((key for kind, key in _TROUBLES.items() if isinstance(problem, kind)), "fault"))
        except Exception as error:
            turn.outcome, turn.error = "failed", repr(error)
            notice(traceback.format_exc())
            npc.remark("fault")
        except asyncio.CancelledError:
            turn.outcome = "interrupted"
            self._write_down(turn, tags)
            self.group.on_turn(turn)
            raise
        tell_the_model(self.mind, turn, npc)
        self._start(self.mind.read_ahead())
        await voice.finished()
        turn.context = await self.mind.context_in_use()
        self._write_down(turn, tags)
        self._attention.keep_talking(turn.speaker, time.perf_counter())
        self.group.on_turn(turn)

    async def _carry_out(self, script: Script, turn: Turn, said: str, vocabulary: Vocabulary, npc: Npc) -> None:
        if script.acts and not self.group.may_order(turn.speaker):
            turn.outcome = "declined"
            npc.report("not_allowed")
            return
        if script.acts and turn.arrived < self._stopped_at.get(turn.speaker, 0):
            turn.outcome = "interrupted"  # "stop" came while the model was still thinking about this order
            return
        only_stops = script.code == controls.STOP
        if only_stops:
            self._stopped_at[turn.speaker] = turn.arrived
            self.activity.stop(turn.speaker)

        async def in_turn() -> None:
            if ahead := self.activity.ahead_of(turn.speaker):
                npc.remark("queued", player=ahead.player)
            doing = self.words("doing_private" if turn.whisper else "doing_order", order=said[:80])
            async with self.activity.turn(turn.speaker, doing):
                await perform(self.mind, script, vocabulary, turn, npc)

        needs_body = script.acts and not only_stops
        work = self._start(in_turn() if needs_body else perform(self.mind, script, vocabulary, turn, npc))
        if needs_body:
            self._start(self.mind.read_ahead())
        await asyncio.wait([work])
        if needs_body and self.group.after_work:
            with suppress(Problem):
                await self.group.after_work()
        if work.cancelled():
            turn.outcome = "interrupted"
        remember_turn(turn, npc, said if needs_body else None)
        if not work.cancelled():
            work.result()
        if npc.standing and turn.outcome == "done" and not self.activity.orders:
            self._start(self._keep_on(*npc.standing, npc))

    async def _keep_on(self, doing: str, work: Callable[[], Coroutine[Any, Any, None]], npc: Npc) -> None:
        try:
            async with self.activity.turn(npc.speaker, doing, standing=True):
                await work()
        except (Cannot, Obstacle) as failure:
            npc.voice(npc.explain(failure))
        except Problem:
            pass  # whoever watches the connection reports its loss

    def _write_down(self, turn: Turn, tags: Mapping[str, object]) -> None:
        turn.total_s = turn.elapsed()
        origin = {
            "npc": self.client.name,
            "prompt_version": self.mind.character.version,
            "model": self.mind.service.model,
        }
        self.group.journal.log("turn", {**origin, **tags, **turn.record()}, self.group.roster.enrol(turn.speaker))
