"""A dry run that keeps a conversation as it was.

The participant's next line answered what the NPC really said and did. So where a new script differs, it is taken back
out of the conversation, and the recorded one is put in its place.
"""

import copy
from collections.abc import Mapping
from dataclasses import dataclass

from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.shapes import Shape
from npcbot.companion.dry_run import DryRun
from npcbot.companion.environment import ScriptRun
from npcbot.companion.mentions import keep_mentions
from npcbot.companion.mind import Mind
from npcbot.companion.run_script import run_script
from npcbot.companion.run_turn import run_turn
from npcbot.companion.seed.prompt import asking
from npcbot.companion.situation import items_in
from npcbot.companion.tool_call import ToolCall
from npcbot.companion.turn import Turn
from npcbot.study.recorded_turns import RecordedTurn


@dataclass(frozen=True)
class BothScripts:
    new: Turn
    old: Turn | None
    """The recorded script, run with no world as the new one was. None if it can't be run with this seed."""


class Conversation(DryRun):
    def __init__(self, mind: Mind, game: GameKnowledge, shapes: Mapping[str, Shape]) -> None:
        super().__init__(mind, game, shapes)
        self.job = None  # as in a sitting
        self._recorded: RecordedTurn
        self._attempt: tuple[str, int] | None = None
        self._has_acted = False

    async def repeat(self, recorded: RecordedTurn, carry: Mapping[str, int]) -> BothScripts:
        """`carry` is what the NPC began the task with. Raises ModelDown."""
        if self._attempt != (attempt := (recorded.task, recorded.attempt)):
            self._attempt, self._has_acted = attempt, False
        self._recorded, mind = recorded, self.mind
        have = dict.fromkeys(items_in(recorded.situation or ""), 1) | dict({} if self._has_acted else carry)
        before = copy.deepcopy((mind.history, mind.last, self._memories))
        new = await self.say(Turn(recorded.line, recorded.speaker, recorded.whisper), have)
        if self.trouble:
            raise self.trouble
        old: Turn | None = new
        if new.code != recorded.code:
            mind.history, mind.last, self._memories = before
            old = await self._as_it_was(recorded)
        abilities = mind.seed.abilities
        self._has_acted |= any(each.name not in abilities or abilities[each.name].acts for each in recorded.calls)
        return BothScripts(new, old)

    async def situation(self) -> str | None:
        return self._recorded.situation

    async def carry_out(self, order: ScriptRun) -> None:
        self._skipped_a_call = False
        await run_script(order, self.mind, self.call)
        if self._skipped_a_call:
            order.npc.happened[:] = filter(None, [self._recorded.result])

    async def _as_it_was(self, recorded: RecordedTurn) -> Turn | None:
        mind, turn = self.mind, Turn(recorded.line, recorded.speaker, recorded.whisper)
        if not recorded.code or (recorded.outcome == "rejected" and not recorded.calls):
            return None
        if mind.seed.informed:
            keep_mentions(recorded.line, self.memory_of(turn.speaker))
            if recorded.situation:
                mind.history.set_situation(recorded.situation)
        script = ToolCall(recorded.code, turn.speaker, turn.chat.append)
        await run_turn(turn, recorded.line, mind, self, turn.chat.append, None, script)
        if turn.outcome != "rejected" or turn.calls:
            return turn
        mind.history.add_exchange(asking(recorded.line), recorded.code, turn.private_to, turn.speaker)
        if recorded.result:
            mind.history.add_result(recorded.result, turn.private_to, turn.speaker)
        return None
