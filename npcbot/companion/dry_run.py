"""A conversation with no world. A call that needs one is only recorded, and the others really run."""

from collections.abc import Collection, Mapping
from typing import cast

from game_api.ability import Ability, Call
from game_api.activity import Activity
from game_api.body import Body
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.shapes import Shape
from game_api.npc import Npc
from game_api.player_memory import PlayerMemory
from npcbot.companion.environment import ScriptRun
from npcbot.companion.hearing import without_name
from npcbot.companion.mind import Mind
from npcbot.companion.run_script import run_script
from npcbot.companion.run_turn import run_turn
from npcbot.companion.script.check import Rejected
from npcbot.companion.turn import Turn
from npcbot.jobs.job import Job
from npcbot.jobs.prices import full_stock
from npcbot.jobs.workplace import Workplace
from npcbot.minecraft.chat_text import clean
from npcbot.models.service import ModelDown


class DryRun:
    """It is its own Environment, and takes one line at a time."""

    def __init__(self, mind: Mind, game: GameKnowledge, shapes: Mapping[str, Shape]) -> None:
        self.mind, self.game, self.shapes = mind, game, shapes
        self.body, self.activity = cast(Body, None), Activity()
        self.trouble: ModelDown | None = None
        """Why the model last failed to answer, if it has."""
        self._memories: dict[str, PlayerMemory] = {}
        self._have: Mapping[str, int] = {}
        self._result: str | None = None
        self._skipped_a_call = False
        self.job = self._new_job()

    def start_over(self) -> None:
        self.mind.reset()
        self._memories.clear()
        self.job = self._new_job()

    def _new_job(self) -> Job | None:
        """With a full stock, and books that are not kept."""
        if not (description := self.mind.seed.job):
            return None
        job = Job(self.mind.seed.name, lambda: description, Workplace(is_a_dry_run=True), self.game)
        job.books.enter("began", carried=full_stock(description.shop, self.game.names) if description.shop else {})
        return job

    async def say(self, turn: Turn, have: Mapping[str, int] | None = None, result: str | None = None) -> Turn:
        """`have` is what `count` and `nearby` return, otherwise 1. `result` is what the model is told came of it."""
        if not (said := without_name(clean(turn.said), self.mind.seed.name)):
            turn.outcome = "ignored"
            return turn
        self._have, self._result, self._skipped_a_call = have or {}, result, False
        await run_turn(turn, said, self.mind, self, turn.chat.append, players=None)
        turn.total_s = turn.elapsed()
        return turn

    def memory_of(self, player: str) -> PlayerMemory:
        return self._memories.setdefault(player, PlayerMemory())

    async def carried(self) -> Collection[str]:
        return [name for name in self._have if name in self.game.data.items]

    async def situation(self) -> str | None:
        return None

    def admits(self, order: ScriptRun) -> bool:
        return True

    async def carry_out(self, order: ScriptRun) -> None:
        await run_script(order, self.mind, self.call)
        if self._skipped_a_call:
            order.npc.happened.append(self._result or order.npc.words("done"))

    async def call(self, ability: Ability, npc: Npc, call: Call) -> int | None:
        if not ability.needs_world:
            return await ability.run(npc, call)
        if ability.counts:
            return self._how_many(str(next(iter(call.args.values()), "")))
        result = ability.in_dry_run(npc, **call.args) if ability.in_dry_run else None
        if ability.returns:
            return result or False
        self._skipped_a_call = npc.spoke = True
        return None

    def report_failure(self, error: Exception, npc: Npc) -> None:
        """The turn's `error` says it, so no apology is spoken."""
        if isinstance(error, ModelDown):
            self.trouble = error
        elif not isinstance(error, Rejected):
            raise error

    def _how_many(self, name: str) -> int:
        names = self.game.names
        for given, count in self._have.items():
            resolved = names.target(given) or given
            if resolved == name or names.items(resolved) & names.items(name):
                return count
        return 1
