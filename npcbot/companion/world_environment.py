"""A turn in the world: who may give an order, when it gets the body, and what the player hears of a failure."""

import asyncio
import traceback
from collections.abc import Callable, Collection, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from game_api.ability import Ability, Call
from game_api.activity import Activity, Order, Unfinished
from game_api.body import Body, Obstacle
from game_api.knowledge.game import GameKnowledge
from game_api.npc import Cannot, Npc, Progress
from game_api.player_memory import PlayerMemory
from npcbot.companion.environment import ScriptRun
from npcbot.companion.errand import Errand
from npcbot.companion.group import CompanionGroup
from npcbot.companion.memory_store import MemoryStore
from npcbot.companion.mind import Mind
from npcbot.companion.run_script import run_script
from npcbot.companion.script.check import Rejected
from npcbot.companion.situation import situation_of
from npcbot.companion.standing_order import StandingOrder
from npcbot.companion.turn import Turn
from npcbot.companion.world_store import WorldStore
from npcbot.jobs.job import Job
from npcbot.journal.store import NotRecorded
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem
from npcbot.models.service import ModelDown, OutOfTokens

StartTask = Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]

# Each holds one of the sandbox's workers.
MOST_STANDING_ORDERS = 4
# The turn that gives a standing order ends with its first round, or after this long.
LONGEST_FIRST_ROUND_S = 5
_APOLOGIES = {OutOfTokens: "out_of_tokens", ModelDown: "model_down", NotRecorded: "not_recorded"}


class WorldEnvironment:
    def __init__(
        self, body: Body, game: GameKnowledge, mind: Mind, group: CompanionGroup, start: StartTask, job: Job | None
    ) -> None:
        """`start` runs a task that ends with the companion."""
        self.body, self.game, self.shapes = body, game, group.shapes
        self._mind, self._group, self._start, self._job = mind, group, start, job
        whose = mind.seed.name + group.chapter
        self._memories = MemoryStore(group.journal, whose, group.world, group.roster)
        store = WorldStore(group.journal, whose, group.world)
        self.activity = Activity(self._memories.zones, store)
        store.restore(self.activity)
        self.was_told_to_stay = False
        """Whether the last thing that it did was to go somewhere, or stop, on a player's word."""
        self._stopped_at: dict[str, float] = {}
        self._standing: dict[StandingOrder, asyncio.Task[None]] = {}
        """Each with the task that sees it to its end."""
        self._keeping_on: tuple[str, Unfinished] | None = None
        """Whose order to follow or guard it is carrying out, and how to take that up again."""

    @property
    def job(self) -> Job | None:
        return self._job if self._job and self._job.is_employed else None

    def memory_of(self, player: str) -> PlayerMemory:
        return self._memories.of(player)

    async def carried(self) -> Collection[str]:
        with suppress(Obstacle):
            return (await self.body.status()).inventory.keys()
        return ()

    async def situation(self) -> str | None:
        with suppress(Obstacle):
            return situation_of(await self.body.status(), self.activity)
        return None

    def admits(self, order: ScriptRun) -> bool:
        turn = order.turn
        if order.script.acts and not self._group.may_order(turn.speaker):
            turn.outcome = "declined"
            order.npc.report("not_allowed")
            return False
        if order.script.is_standing and len(self.activity.standing_orders) >= MOST_STANDING_ORDERS:
            turn.outcome = "declined"
            order.npc.report("standing_too_many", most=MOST_STANDING_ORDERS)
            return False
        if order.script.acts and turn.arrived < self._stopped_at.get(turn.speaker, 0):
            turn.outcome = "interrupted"  # "stop" came while the model was still thinking about this order
            return False
        return True

    async def carry_out(self, order: ScriptRun) -> None:
        script, turn = order.script, order.turn
        if self._keeping_on and script.acts and not script.only_resumes and not script.is_standing:
            self.activity.unfinished[self._keeping_on[0]].append(self._keeping_on[1])
            self._keeping_on = None
        if script.only_stops:
            await self._stop(order)
            return
        # In a task of its own, so that a later order can cancel the script and leave this turn to report that.
        run = self._begin_standing if script.is_standing else self._run_errand if script.acts else self._run_aside
        work = self._start(run(order))
        if script.acts:
            self._start(self._mind.read_ahead())
        try:
            await asyncio.wait([work])
        finally:
            work.cancel()  # if the turn itself is cancelled
        if script.acts:
            await self._group.save_the_world()
        if work.cancelled():
            turn.outcome = "interrupted"
        else:
            work.result()
        self._keep_on_if_asked(order)

    async def call(self, ability: Ability, npc: Npc, call: Call) -> int | None:
        self.was_told_to_stay = ability.stays if ability.acts and not ability.incidental else self.was_told_to_stay
        return await ability.run(npc, call)

    def report_failure(self, error: Exception, npc: Npc) -> None:
        if isinstance(error, Rejected):
            npc.remark(error.phrase, **error.values)
        else:
            notice(str(error) if isinstance(error, Problem) else "".join(traceback.format_exception(error)))
            npc.remark(next((key for kind, key in _APOLOGIES.items() if isinstance(error, kind)), "fault"))

    async def _stop(self, order: ScriptRun) -> None:
        """A standing order that it ends gives its total in this turn."""
        self._stopped_at[order.turn.speaker] = order.turn.arrived
        stopped = {each.task for each in self.activity.stop(order.turn.speaker)}
        ending = {standing: task for standing, task in self._standing.items() if standing.task in stopped}
        for standing in ending:
            standing.npc.voice = order.npc.say
        await self._run_aside(order)
        if ending:
            await asyncio.wait(ending.values())

    async def _run_aside(self, order: ScriptRun) -> None:
        await run_script(order, self._mind, self.call)

    async def _run_errand(self, order: ScriptRun) -> None:
        if ahead := self.activity.ahead_of(order.turn.speaker):
            order.npc.remark("queued", player=ahead.player)
        errand = Errand(order, _doing(order), self._mind.sandbox, self.call)
        with errand.resumable():
            async with self.activity.turn(order.turn.speaker, _doing(order)):
                await run_script(order, self._mind, errand.call)

    async def _begin_standing(self, order: ScriptRun) -> None:
        standing = self._stand(order, _doing(order))
        if order.turn.rule == "tool":
            await self._wait_for_its_end(standing)
            return
        ending, under_way = self._standing[standing], asyncio.create_task(standing.is_under_way.wait())
        await asyncio.wait([ending, under_way], timeout=LONGEST_FIRST_ROUND_S, return_when=asyncio.FIRST_COMPLETED)
        under_way.cancel()

    async def _wait_for_its_end(self, standing: StandingOrder) -> None:
        """A program hears nothing once its call has ended, so the call lasts as long as the order does."""
        assert standing.task
        try:
            await asyncio.wait([self._standing[standing]])
        finally:
            standing.task.cancel()
        if standing.task.cancelled():
            standing.order.turn.outcome = "interrupted"

    def _stand(self, order: ScriptRun, doing: str) -> StandingOrder:
        player = order.turn.speaker

        def others() -> list[StandingOrder]:
            return [each for each in self._standing if each.npc.speaker == player]

        standing = StandingOrder(order, doing, self._mind, self.call, others)
        standing.task = self._start(standing.run())
        self.activity.standing_orders.append(Order(player, doing, standing.task, standing=True))
        self._standing[standing] = self._start(self._see_to_its_end(standing, standing.task))
        return standing

    async def _see_to_its_end(self, standing: StandingOrder, task: asyncio.Task[None]) -> None:
        npc, turn = standing.npc, standing.order.turn
        await asyncio.wait([task])
        self.activity.standing_orders = [each for each in self.activity.standing_orders if each.task is not task]
        npc.said_at = None
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            turn.outcome, turn.error = "rejected" if isinstance(error, Rejected) else "failed", str(error)
            self.report_failure(error, npc)
        if (task.cancelled() or turn.outcome == "failed") and not standing.is_replaced:
            self.activity.unfinished[npc.speaker].append(Unfinished(standing.doing, partial(self._restart, standing)))
        await standing.say_total()
        await self._group.save_the_world()
        del self._standing[standing]
        if not task.cancelled():
            self._keep_on_if_asked(standing.order)

    async def _restart(self, earlier: StandingOrder, npc: Npc) -> None:
        """It begins once `resume` has let go of the body."""
        turn = Turn(earlier.order.turn.said, npc.speaker)
        own = replace(npc, held=[], happened=[], progress=Progress())
        self._stand(replace(earlier.order, turn=turn, npc=own), earlier.doing).is_working = True

    def _keep_on_if_asked(self, order: ScriptRun) -> None:
        npc = order.npc
        if npc.standing and order.turn.outcome == "done" and not self.activity.orders:
            self._start(self._keep_on(*npc.standing, npc))
            npc.standing = None

    async def _keep_on(self, doing: str, work: Callable[[], Coroutine[Any, Any, None]], npc: Npc) -> None:
        async def again(later: Npc) -> None:
            later.standing = doing, work

        self._keeping_on = own = npc.speaker, Unfinished(doing, again)
        try:
            async with self.activity.turn(npc.speaker, doing, standing=True):
                await work()
        except (Cannot, Obstacle) as failure:
            npc.voice(npc.explain(failure))
        except Problem:
            pass  # whoever watches the connection reports its loss
        finally:
            self._keeping_on = None if self._keeping_on is own else self._keeping_on


def _doing(order: ScriptRun) -> str:
    return order.npc.words("doing_private" if order.turn.whisper else "doing_order", order=order.said[:80])
