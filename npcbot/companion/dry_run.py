"""A conversation with no world. What needs one is only recorded, and what the game's data can answer is answered."""

from collections.abc import Mapping
from typing import cast

from game_api.ability import Ability, Call
from game_api.activity import Activity
from game_api.body import Body
from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.shapes import Shape
from game_api.npc import Npc
from game_api.parameters import Vocabulary
from game_api.player_memory import PlayerMemory
from npcbot.companion.answering import script_for, tell_the_model
from npcbot.companion.hearing import without_name
from npcbot.companion.mind import Mind
from npcbot.companion.run_script import for_real, perform, remember_turn
from npcbot.companion.script.check import Rejected
from npcbot.companion.turn import Turn
from npcbot.minecraft.chat_text import clean
from npcbot.models.service import ModelDown

_NEED_NO_WORLD = {"chat", "cannot", "tell_recipe", "tell_about", "tell_help", "tell_last", "tell_code", "remember"}


class DryRun:
    def __init__(self, mind: Mind, game: GameKnowledge, shapes: Mapping[str, Shape]) -> None:
        self.mind, self._game, self._shapes = mind, game, shapes
        self._memories: dict[str, PlayerMemory] = {}
        self.trouble: ModelDown | None = None
        """Why the model last failed to answer, if it has."""

    def start_over(self) -> None:
        self.mind.reset()
        self._memories.clear()

    async def say(self, turn: Turn, have: Mapping[str, int] | None = None, result: str | None = None) -> Turn:
        """`have` is what `count` and `nearby` return, otherwise 1. `result` is what is to have come of the line."""
        mind, seed = self.mind, self.mind.seed
        if not (said := without_name(clean(turn.said), seed.name)):
            turn.outcome = "ignored"
            return turn
        memory = self._memories.setdefault(turn.speaker, PlayerMemory())
        vocabulary = Vocabulary(self._game.names, shapes=self._shapes, it=memory.last_item)
        body, offered = cast(Body, None), [each.help for each in seed.abilities.values() if each.help]
        words, voice = mind.character.words, turn.chat.append
        npc = Npc(body, self._game, words, Activity(list), turn.speaker, voice, memory, self._shapes, False, offered)
        recorded = False

        async def act(ability: Ability, npc: Npc, call: Call) -> int | None:
            nonlocal recorded
            if ability.counts:
                return self._how_many(str(next(iter(call.args.values()), "")), have or {})
            if call.name == "remember":
                memory.set("note", str(call.args["note"]), call.args["note"])
            elif call.name in _NEED_NO_WORLD:
                return await for_real(ability, npc, call)
            recorded = npc.spoke = True
            return None

        try:
            if script := await script_for(mind, turn, said, vocabulary, npc):
                await perform(mind, script, vocabulary, turn, npc, act)
                npc.happened += [result or words("done")] if recorded else []
                remember_turn(turn, npc, said if script.acts else None)
        except (Rejected, ModelDown) as error:
            turn.outcome, turn.error = "rejected" if isinstance(error, Rejected) else "failed", str(error)
            self.trouble = error if isinstance(error, ModelDown) else self.trouble
            turn.invented |= isinstance(error, Rejected) and error.phrase == "invented"
        tell_the_model(mind, turn, npc)
        turn.total_s = turn.elapsed()
        return turn

    def _how_many(self, name: str, have: Mapping[str, int]) -> int:
        names = self._game.names
        for given, count in have.items():
            resolved = names.target(given) or given
            if resolved == name or names.items(resolved) & names.items(name):
                return count
        return 1
