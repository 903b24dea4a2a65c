"""A turn in the world: who may give an order, when it gets the body, and what the player hears of a failure."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from game_api.ability import Ability, Call
from game_api.activity import Activity
from game_api.body import Body, Obstacle
from game_api.knowledge.game import GameKnowledge
from game_api.npc import Cannot, Npc
from game_api.player_memory import PlayerMemory
from npcbot.companion.environment import ScriptRun
from npcbot.companion.group import CompanionGroup
from npcbot.companion.memory_store import MemoryStore
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Rejected
from npcbot.journal.store import NotRecorded
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.models.service import ModelDown, OutOfTokens

StartTask = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]

_APOLOGIES = {OutOfTokens: "out_of_tokens", ModelDown: "model_down", NotRecorded: "not_recorded"}


class WorldEnvironment:
    def __init__(self, body: Body, game: GameKnowledge, mind: Mind, group: CompanionGroup, start: StartTask) -> None:
        """`start` runs a task that ends with the companion."""
        self.body, self.game, self.shapes = body, game, group.shapes
        self._mind, self._group, self._start = mind, group, start
        self._memories = MemoryStore(group.journal, mind.seed.name + group.chapter, group.world, group.roster)
        self.activity = Activity(self._memories.zones)
        self._stopped_at: dict[str, float] = {}

    def memory_of(self, player: str) -> PlayerMemory:
        return self._memories.of(player)

    def admits(self, order: ScriptRun) -> bool:
        turn = order.turn
        if order.script.acts and not self._group.may_order(turn.speaker):
            turn.outcome = "declined"
            order.npc.report("not_allowed")
            return False
        if order.script.acts and turn.arrived < self._stopped_at.get(turn.speaker, 0):
            turn.outcome = "interrupted"  # "stop" came while the model was still thinking about this order
            return False
        return True

    async def carry_out(self, order: ScriptRun) -> None:
        script, turn, npc = order.script, order.turn, order.npc
        if script.only_stops:
            self._stopped_at[turn.speaker] = turn.arrived
            self.activity.stop(turn.speaker)
        # In a task of its own, so that a later order can cancel the script and leave this turn to report that.
        work = self._start(self._run_with_the_body(order) if script.needs_body else order.run())
        if script.needs_body:
            self._start(self._mind.read_ahead())
        await asyncio.wait([work])
        if script.needs_body and self._group.after_work:
            with suppress(Problem):
                await self._group.after_work()
        if work.cancelled():
            turn.outcome = "interrupted"
        else:
            work.result()
        if npc.standing and turn.outcome == "done" and not self.activity.orders:
            self._start(self._keep_on(*npc.standing, npc))

    async def call(self, ability: Ability, npc: Npc, call: Call) -> int | None:
        return await ability.run(npc, call)

    def report_failure(self, error: Exception, npc: Npc) -> None:
        if isinstance(error, Rejected):
            npc.remark(error.phrase, **error.values)
        else:
            notice(str(error) if isinstance(error, Problem) else "".join(traceback.format_exception(error)))
            npc.remark(next((key for kind, key in _APOLOGIES.items() if isinstance(error, kind)), "fault"))

    async def _run_with_the_body(self, order: ScriptRun) -> None:
        turn, npc = order.turn, order.npc
        if ahead := self.activity.ahead_of(turn.speaker):
            npc.remark("queued", player=ahead.player)
        doing = npc.words("doing_private" if turn.whisper else "doing_order", order=order.said[:80])
        async with self.activity.turn(turn.speaker, doing):
            await order.run()

    async def _keep_on(self, doing: str, work: Callable[[], Coroutine[Any, Any, None]], npc: Npc) -> None:
        try:
            async with self.activity.turn(npc.speaker, doing, standing=True):
                await work()
        except (Cannot, Obstacle) as failure:
            npc.voice(npc.explain(failure))
        except Problem:
            pass  # whoever watches the connection reports its loss
