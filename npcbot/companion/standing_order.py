"""An order that goes on until "stop". It has the body one call at a time, and only while no other order wants it."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import TypeVar

from game_api.abilities.orders import keep_going
from game_api.ability import Ability, Call
from game_api.body import Obstacle
from game_api.knowledge.amounts import amount, amounts
from game_api.npc import Cannot, NothingToDo, Npc, Progress
from game_api.work.make_room import store_haul
from npcbot.companion.environment import Caller, ScriptRun
from npcbot.companion.mind import Mind
from npcbot.companion.run_script import run_script
from npcbot.machine.problem import Problem

Result = TypeVar("Result")

SHORTEST_ROUND_S, IDLE_ROUND_S, LONGEST_IDLE_S = 1, 4, 3600
# So that it does not walk off the moment that it has come when called.
PAUSE_AFTER_ERRAND_S = 3
LOOK_EVERY_S = 0.2
# Each report waits twice as long as the one before.
FIRST_REPORT_S, RAREST_REPORT_S = 45, 300
# What it broke last may still be on its way into its inventory.
LAST_PICK_UP_S = 0.7


class StandingOrder:
    def __init__(
        self,
        order: ScriptRun,
        doing: str,
        mind: Mind,
        caller: Caller,
        others: Callable[[], Collection["StandingOrder"]],
    ) -> None:
        """`others` gives the same player's standing orders."""
        self.order, self.npc, self.doing = order, order.npc, doing
        self._mind, self._caller, self._others = mind, caller, others
        self.task: asyncio.Task[None] | None = None
        self.is_under_way = asyncio.Event()
        """Set once it has done a round, or has begun to wait."""
        self.is_working = False
        """Whether it has taken over from the player's other orders, and has not waited since."""
        self.is_replaced = False
        self._total: Counter[str] = Counter()
        self._rounds_worked = 0
        self._round_began = self._last_worked = time.monotonic()
        self._has_worked = self._was_idle = False
        """In this round."""

    async def run(self) -> None:
        self.npc.said_at = {}
        reporting = asyncio.create_task(self._report_now_and_then())
        try:
            await run_script(self.order, self._mind, self._call)
        finally:
            reporting.cancel()

    async def say_total(self) -> None:
        """Once it has ended, however that came about."""
        if self.npc.rounds:
            await asyncio.sleep(LAST_PICK_UP_S)
            with suppress(Obstacle, Problem):
                await self.npc.inventory()
            self.npc.said_at = None
            if line := self._account("standing_total", "standing_rounds"):
                self.npc.say(line)

    def _account(self, of_items: str, of_rounds: str) -> str | None:
        if items := self._total + self.npc.progress.gained:
            return self.npc.words(of_items, items=amounts(items))
        rounds = self._rounds_worked + self._has_worked
        return self.npc.words(of_rounds, rounds=amount(rounds, "round")) if rounds else None

    async def _report_now_and_then(self) -> None:
        wait, last = FIRST_REPORT_S, None
        while True:
            await asyncio.sleep(wait)
            if (
                self.npc.rounds
                and (line := self._account("standing_so_far", "standing_rounds_so_far"))
                and line != last
            ):
                self.npc.voice(last := line)
                wait = min(2 * wait, RAREST_REPORT_S)

    async def _call(self, ability: Ability, npc: Npc, call: Call) -> int | None:
        if ability.acts:
            return await self._act(lambda: self._caller(ability, npc, call))
        if call.is_to(keep_going):
            await self._end_round()
        elif ability.stands:
            return await self._wait(lambda: self._caller(ability, npc, call))
        return await self._caller(ability, npc, call)

    async def _end_round(self) -> None:
        if self.npc.rounds:
            self.is_under_way.set()
            self._rounds_worked += self._has_worked
            least = IDLE_ROUND_S if self._was_idle and not self._has_worked else SHORTEST_ROUND_S
            # The short sleep lets another standing order have the body.
            await asyncio.sleep(max(self._round_began + least - time.monotonic(), 1.5 * LOOK_EVERY_S))
            if time.monotonic() - self._last_worked > LONGEST_IDLE_S:
                raise self.npc.cannot("standing_gave_up")
            if self._has_worked and (await self.npc.body.status()).free_slots <= 1:
                await self._with_the_body(self._store)
        self._round_began, self._has_worked, self._was_idle = time.monotonic(), False, False

    async def _wait(self, wait: Callable[[], Awaitable[Result]]) -> Result:
        def begin_waiting() -> None:
            self.is_working = False
            self.is_under_way.set()

        waiting = asyncio.get_running_loop().call_later(SHORTEST_ROUND_S / 2, begin_waiting)
        try:
            return await wait()
        finally:
            waiting.cancel()
            await asyncio.sleep(LOOK_EVERY_S)

    async def _act(self, act: Callable[[], Awaitable[int | None]]) -> int | None:
        """In a loop, a call that fails is made again for as long as it gets further, or finds room."""
        npc = self.npc
        while True:
            before = npc.progress.gained.total()
            try:
                result = await self._with_the_body(act)
                self._has_worked, self._last_worked = True, time.monotonic()
                break
            except (Cannot, Obstacle) as failure:
                if not npc.rounds:
                    raise
                if isinstance(failure, NothingToDo):
                    npc.report("standing_waits", reason=str(failure))
                    self._was_idle, result = True, 0
                    break
                await self._settle()
                if not (await npc.body.status()).free_slots:
                    if not await self._with_the_body(self._store):
                        raise Cannot(f"{npc.explain(failure)} {npc.words('standing_no_chest')}") from None
                elif npc.progress.gained.total() == before:
                    raise
        self._total, npc.progress = self._total + npc.progress.gained, Progress()
        return result

    async def _store(self) -> bool:
        return await store_haul(self.npc, self._total + self.npc.progress.gained)

    async def _settle(self) -> None:
        """Counts what a call got before it was cut short, so that nothing that happens next is counted with it."""
        await self.npc.inventory()
        self.npc.progress.stop_counting()

    async def _with_the_body(self, work: Callable[[], Awaitable[Result]]) -> Result:
        """Any other order cancels the attempt, and it is made again afterwards."""
        while True:
            attempt = asyncio.create_task(self._attempt(work))
            try:
                await asyncio.wait([attempt])
            finally:
                attempt.cancel()
            if not attempt.cancelled():
                return attempt.result()
            await self._settle()

    async def _attempt(self, work: Callable[[], Awaitable[Result]]) -> Result:
        activity, takes_over = self.npc.activity, not self.is_working
        is_new = takes_over and not self.is_under_way.is_set()
        if takes_over:
            self.is_working = True
            for other in self._others():
                if other is not self and other.is_working and other.task:
                    other.is_replaced = is_new
                    other.task.cancel()
        else:
            await self._wait_for_the_body()
        async with activity.turn(self.npc.speaker, self.doing, standing=True):
            if is_new:
                activity.unfinished[self.npc.speaker].clear()
            async with asyncio.timeout(self._mind.sandbox.limits.turn_seconds):
                return await work()

    async def _wait_for_the_body(self) -> None:
        activity, free_at = self.npc.activity, 0.0
        while activity.orders or time.monotonic() < free_at:
            if any(not order.standing for order in activity.orders):
                free_at = time.monotonic() + PAUSE_AFTER_ERRAND_S
            await asyncio.sleep(LOOK_EVERY_S)
