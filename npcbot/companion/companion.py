"""The NPC in the world: it listens, and takes a turn for each line that is meant for it."""

import asyncio
import time
import traceback
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from typing import Any

from game_api.body import Obstacle
from game_api.catalogue import ABILITIES
from game_api.knowledge.game import Game
from game_api.npc import Activity, Cannot, Npc
from game_api.parameters import Vocabulary
from game_api.phrasebook import Phrasebook
from npcbot.companion.attention import Attention
from npcbot.companion.mind import Mind, is_stop
from npcbot.companion.performance import perform
from npcbot.companion.script import Rejected
from npcbot.companion.turn import Turn
from npcbot.companion.voice import Voice
from npcbot.journal.store import Journal
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.minecraft.body import MineflayerBody
from npcbot.minecraft.client import Client, Heard
from npcbot.models.service import ModelDown


class Companion:
    def __init__(self, client: Client, mind: Mind, game: Game, journal: Journal, bots: Collection[str] = ()) -> None:
        self.client, self.mind, self.game = client, mind, game
        self.body = MineflayerBody(client)
        self.words = Phrasebook(mind.seed.phrases)
        self.activity = Activity()
        self.terminal: str | None = None
        """The terminal's player, who speaks only to the NPC and is not present while idle."""
        self.on_heard: Callable[[Heard], None] = lambda _: None
        self.on_turn: Callable[[Turn], None] = lambda _: None
        self._journal = journal
        self._bots = {name.lower() for name in bots}
        self._attention = Attention(client.name)
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopped_at = 0.0

    async def run(self) -> None:
        """Listens until it is cancelled."""
        seed = {"version": self.mind.prompt_version, "seed": self.mind.seed.model_dump(), "text": self.mind.seed_text}
        self._journal.record("prompt", seed)
        try:
            while True:
                heard = await self.client.heard.get()
                with suppress(Obstacle):
                    await self._hear(heard)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _hear(self, heard: Heard) -> None:
        roster = await self.client.roster()
        people = {name for name, is_bot in roster.items() if not is_bot and name.lower() not in self._bots}
        turn = Turn(heard.text, heard.speaker, heard.whisper, heard.at)
        if heard.speaker not in people:
            return
        self.on_heard(heard)
        if self.terminal and not self._attention.in_conversation(self.terminal, heard.at):
            people.discard(self.terminal)
        commands_it = self.activity.busy and self.activity.for_player == heard.speaker and is_stop(heard.text)
        said = self._attention.meant(heard, people - {heard.speaker}, commands_it or heard.speaker == self.terminal)
        if said is None:
            turn.outcome = "ignored"
            self.on_turn(turn)
        else:
            self._start(self._take_turn(turn, said, Vocabulary(self.game.names, roster)))

    def _start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _take_turn(self, turn: Turn, said: str, vocabulary: Vocabulary) -> None:
        voice = Voice(self.client, turn)
        offered = [ability.help for ability in ABILITIES.values() if ability.help]
        npc = Npc(self.body, self.game, self.words, self.activity, turn.speaker, voice, offered)
        try:
            await self._answer(turn, said, vocabulary, npc)
        except Rejected as rejected:
            turn.outcome, turn.error = "rejected", str(rejected)
            npc.remark(rejected.phrase, **rejected.values)
        except Problem as problem:
            turn.outcome, turn.error = "failed", str(problem)
            notice(str(problem))
            npc.remark("model_down" if isinstance(problem, ModelDown) else "fault")
        except Exception as error:
            turn.outcome, turn.error = "failed", repr(error)
            notice(traceback.format_exc())
            npc.remark("fault")
        except asyncio.CancelledError:
            turn.outcome = "interrupted"
            self._write_down(turn)
            raise
        if npc.happened:
            self.mind.context.add_result(" ".join(npc.happened), turn.private_to)
        await voice.finished()
        self._write_down(turn)
        self._attention.keep_talking(turn.speaker, time.perf_counter())
        self.on_turn(turn)

    async def _answer(self, turn: Turn, said: str, vocabulary: Vocabulary, npc: Npc) -> None:
        if not said:
            npc.remark("listening")
            return
        try:
            script = await self.mind.decide(turn, said, vocabulary)
        finally:
            if turn.context_reset:
                npc.remark("context_reset")
        if is_stop(said):
            self._stopped_at = turn.arrived
        if script.acts and turn.arrived < self._stopped_at:
            turn.outcome = "interrupted"  # "stop" came while the model was still thinking about this order
            return
        work = self._start(perform(self.mind.sandbox, script, vocabulary, turn, npc))
        if script.acts:
            order = self.words("doing_private" if turn.whisper else "doing_order", order=said[:80])
            self.activity.take_over(work, order, turn.speaker)
        await asyncio.wait([work])
        if work.cancelled():
            turn.outcome = "interrupted"
            return
        work.result()
        if npc.standing and turn.outcome == "done" and not self.activity.busy:
            doing, keep_on = npc.standing
            self.activity.take_over(self._start(self._keep_on(keep_on, npc)), doing, turn.speaker)

    async def _keep_on(self, work: Callable[[], Coroutine[Any, Any, None]], npc: Npc) -> None:
        try:
            await work()
        except (Cannot, Obstacle) as failure:
            npc.voice(npc.explain(failure))
        except Problem:
            pass  # whoever watches the connection reports its loss

    def _write_down(self, turn: Turn) -> None:
        turn.total_s = turn.elapsed()
        origin = {"npc": self.client.name, "prompt_version": self.mind.prompt_version, "model": self.mind.service.model}
        self._journal.record("turn", {**origin, **turn.record()}, turn.speaker)
