"""An order that has the body until its script ends. It keeps its place, so that `resume` can go on from there."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from game_api.abilities.talk import chat
from game_api.ability import Ability, Call
from game_api.activity import Unfinished
from game_api.body import Obstacle
from game_api.npc import Cannot, Npc, Progress
from npcbot.companion.environment import Caller, ScriptRun
from npcbot.companion.script.sandbox import Sandbox


class Errand:
    def __init__(self, order: ScriptRun, doing: str, sandbox: Sandbox, caller: Caller) -> None:
        self._order, self._doing, self._sandbox, self._caller = order, doing, sandbox, caller
        self._results: list[int | None] = []
        """Of the calls that are done."""
        self._progress = Progress()
        """Of the next one."""
        self._made = count()

    async def call(self, ability: Ability, npc: Npc, call: Call) -> int | None:
        """Run again, a script gets the same answers for the calls that are done, and so comes to the same place."""
        if (index := next(self._made)) < len(self._results):
            return await self._caller(ability, npc, call) if call.is_to(chat) else self._results[index]
        npc.progress = self._progress
        npc.progress.stop_counting()
        try:
            result = await self._caller(ability, npc, call)
        except (Cannot, Obstacle):
            if self._results or self._progress.gained or self._progress.work:
                self._leave_unfinished()
            raise
        self._results.append(result)
        self._progress = Progress()
        return result

    @contextmanager
    def resumable(self) -> Iterator[None]:
        try:
            yield
        except asyncio.CancelledError:
            self._leave_unfinished()
            raise

    def _leave_unfinished(self) -> None:
        npc = self._order.npc
        if not self._order.script.only_resumes:
            npc.activity.unfinished[npc.speaker].append(Unfinished(self._doing, self._go_on))

    async def _go_on(self, npc: Npc) -> None:
        script, self._made = self._order.script, count()
        with self.resumable():
            await self._sandbox.run(
                script, self._order.vocabulary, lambda call: self.call(script.allowed[call.name], npc, call)
            )
