"""Runs one turn's script against the game API, and sees that the player is told the truth about it."""

import asyncio
from collections.abc import Collection

from game_api.abilities.talk import cannot, chat
from game_api.ability import Call
from game_api.body import Obstacle
from game_api.knowledge.amounts import listed, spoken
from game_api.npc import Cannot, Npc
from game_api.parameters import OutOfRange, UnknownName
from game_api.player_memory import key_of
from npcbot.companion.environment import Caller, ScriptRun
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Rejected, out_of_range
from npcbot.companion.turn import Turn
from npcbot.english.claims import claims_in
from npcbot.english.sentences import sentences

MOST_HELD_LINES = 5
MOST_NOTED_CALLS = 1000
FAILED = "Failed. "


async def run_script(order: ScriptRun, mind: Mind, caller: Caller) -> None:
    script, turn, npc = order.script, order.turn, order.npc

    async def noted(call: Call) -> int | None:
        ability = script.allowed[call.name]
        if ability.stands:
            _say_held_lines(order, mind)
        if len(turn.calls) < MOST_NOTED_CALLS:
            turn.note(call)
        if call.is_to(cannot):
            turn.outcome = "declined"
        result = await caller(ability, npc, call)
        turn.returned = result if ability.returns else None
        return result

    seconds = mind.sandbox.limits.turn_seconds
    try:
        # In a standing order each call has this long.
        async with asyncio.timeout(None if script.is_standing else seconds):
            await mind.sandbox.run(script, order.vocabulary, noted)
    except TimeoutError:
        raise Rejected(f"A turn may take {seconds:g} seconds.", "endless") from None
    except OutOfRange as error:
        raise out_of_range(error) from None
    except UnknownName as unknown:
        turn.note(Call.to(cannot, what=unknown.name))
        turn.outcome = "declined"
        key = "unknown_shape" if unknown.parameter == "shape" else "unknown_name"
        npc.report(key, name=unknown.name, shapes=listed(map(spoken, npc.shapes)))
    except (Cannot, Obstacle) as failure:
        turn.outcome, turn.error = "failed", npc.explain(failure)
        npc.happened.append(FAILED + turn.error)
        npc.voice(turn.error)
    if turn.outcome != "done":
        return
    # A program takes a returned value for its answer, where a player would need words.
    is_answered = turn.rule == "tool" and turn.returned is not None
    if not _say_held_lines(order, mind) and not npc.happened and not npc.spoke and not is_answered:
        npc.remark(_closing_phrase(order))


def _closing_phrase(order: ScriptRun) -> str:
    if _has_acted(order):
        return "done"
    if order.turn.claims:
        return _only_talk(order.npc)
    return "not_the_case" if order.script.acts and order.turn.calls else "nothing_to_say"


def _only_talk(npc: Npc) -> str:
    return "job_only_talk" if npc.job else "only_talk"


def _has_acted(order: ScriptRun) -> bool:
    return any(order.script.allowed[call.name].acts for call in order.turn.calls)


def _say_held_lines(order: ScriptRun, mind: Mind) -> bool:
    """Returns whether there were any."""
    turn, npc = order.turn, order.npc
    if not _has_acted(order):
        _strike_claims(turn, npc, mind.character.authored)
    held, npc.held = npc.held, []
    for line in filter(npc.is_news, held[:MOST_HELD_LINES]):
        turn.own_words[line] = "model" if turn.rule == "model" else "seed"
        npc.voice(line)
    return any(line.strip() for line in held)


def _strike_claims(turn: Turn, npc: Npc, authored: Collection[str]) -> None:
    claims = [claim for line in npc.held for claim in claims_in(line, authored)]
    if npc.job and turn.rule == "model":
        said = (each for line in npc.held for each in sentences(line))
        claims += [
            each for each in said if npc.job.oversteps(each) and each not in claims and key_of(each) not in authored
        ]
    turn.claims += claims

    def honest(text: object) -> str:
        return " ".join(each for each in sentences(str(text)) if each not in claims)

    if claims:
        npc.held[:] = filter(None, map(honest, npc.held))
        turn.calls = [
            Call.to(chat, text=honest(call.args["text"]) or npc.words(_only_talk(npc))) if call.is_to(chat) else call
            for call in turn.calls
        ]
