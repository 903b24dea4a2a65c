"""One turn, in the world or in a dry run: decide on a script, run it, and remember what came of it."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import replace

from game_api.abilities.memory import forget, remember
from game_api.abilities.talk import chat
from game_api.catalogue import ABILITIES, bind
from game_api.npc import Progress
from game_api.parameters import Vocabulary
from npcbot.companion.after_turn import remember_order, tell_the_model
from npcbot.companion.decide import decide
from npcbot.companion.environment import Environment, ScriptRun, new_npc
from npcbot.companion.mentions import keep_mentions
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Rejected, starts_with
from npcbot.companion.tool_call import ToolCall
from npcbot.companion.translations import language_of
from npcbot.companion.turn import Turn
from npcbot.machine.problem import Problem


async def run_turn(
    turn: Turn,
    said: str,
    mind: Mind,
    environment: Environment,
    voice: Callable[[str], None],
    players: Collection[str] | None = (),
    tool_call: ToolCall | None = None,
) -> None:
    """Fills in `turn`. `said` is its line without the NPC's name.

    `players` are the names that it may refer to. None is a dry run, in which any name may be a player's or a place's.
    A `tool_call` brings its own script.
    """

    async def do(name: str, args: tuple[object, ...], kwargs: dict[str, object]) -> int | None:
        # This is `npc.do`. A designer's ability may build on functions that the seed keeps from the model.
        every = {**ABILITIES, **mind.seed.abilities}
        if name not in every:
            raise LookupError(f"npc.do was given `{name}`, which is not in the game API")
        call = bind(every[name], args, kwargs, vocabulary, every)
        outer, npc.progress = npc.progress, Progress()
        try:
            return await environment.call(every[call.name], npc, call)
        finally:
            outer.gained, npc.progress = outer.gained + npc.progress.gained, outer

    memory = environment.memory_of(tool_call.owner if tool_call else turn.speaker)
    if not tool_call:
        memory.language = language_of(said, mind.character.translations, memory.language)
    is_alone = bool(tool_call) and turn.speaker not in (players or ())
    npc = replace(new_npc(mind, environment, turn.speaker, voice, do), said=said, memory=memory, is_alone=is_alone)
    proper = [*memory.all_of("place"), *(players or ())]
    vocabulary = Vocabulary(npc.game.names, proper, npc.shapes, memory.last_item, knows_every_place=players is not None)
    begun = None
    try:
        try:
            decision = await decide(mind, turn, npc, vocabulary, environment.situation, environment.job, tool_call)
            answer = decision.answer
        finally:
            if turn.context_reset and turn.rule != "control":
                npc.remark("context_reset")
        if isinstance(answer, str):
            npc.remark(answer)
            if answer == "job_no_orders" and environment.job and not tool_call:
                await environment.job.get_to_business(npc, has_declined=True)
        else:
            may_mention = mind.seed.informed and not tool_call
            if may_mention and not any(starts_with(answer.code, each) for each in (remember, forget)):
                mind.history.outgrow(turn.speaker, keep_mentions(said, memory))
            if not answer.only_stops:
                vocabulary = replace(vocabulary, carried=await environment.carried())
            if environment.admits(order := ScriptRun(answer, turn, npc.said, npc, vocabulary)):
                begun = order
                await environment.carry_out(order)
                if environment.job:
                    environment.job.end_of_turn(npc)
                    if not tool_call and all(call.is_to(chat) for call in turn.calls):
                        await environment.job.get_to_business(npc, has_declined=False)
    except asyncio.CancelledError:
        turn.outcome = "interrupted"
        if begun and tool_call:
            remember_order(begun)
        raise
    except Exception as error:
        _record_failure(turn, error)
        environment.report_failure(error, npc)
    if begun:
        remember_order(begun)
    if mind.has_model:
        tell_the_model(mind, turn, npc)


def _record_failure(turn: Turn, error: Exception) -> None:
    if isinstance(error, Rejected):
        turn.outcome, turn.error = "rejected", str(error)
        turn.invented |= error.phrase == "invented"
    else:
        turn.outcome, turn.error = "failed", str(error) if isinstance(error, Problem) else repr(error)
