"""Runs one turn's script against the game API, and sees that the player is told the truth about it."""

import asyncio
from collections.abc import Collection

from game_api.abilities.talk import cannot, chat
from game_api.ability import Call
from game_api.body import Obstacle
from game_api.knowledge.amounts import listed, spoken
from game_api.npc import Cannot, Npc
from game_api.parameters import OutOfRange, UnknownName, Vocabulary
from npcbot.companion.environment import Environment
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Rejected, Script, out_of_range
from npcbot.companion.turn import Turn
from npcbot.english.claims import claims_in
from npcbot.english.sentences import sentences

MOST_HELD_LINES = 5
FAILED = "Failed. "


async def run_script(
    script: Script, mind: Mind, vocabulary: Vocabulary, turn: Turn, npc: Npc, environment: Environment
) -> None:
    async def noted(call: Call) -> int | None:
        turn.note(call)
        if call.is_to(cannot):
            turn.outcome = "declined"
        return await environment.call(script.allowed[call.name], npc, call)

    seconds = mind.sandbox.limits.turn_seconds
    try:
        async with asyncio.timeout(seconds):
            await mind.sandbox.run(script, vocabulary, noted)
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
    acted = any(script.allowed[call.name].acts for call in turn.calls)
    if not acted:
        _strike_claims(turn, npc, mind.character.authored)
    for line in npc.held[:MOST_HELD_LINES]:
        turn.own_words[line] = "model" if turn.rule == "model" else "seed"
        npc.voice(line)
    if not npc.happened and not npc.spoke and not any(line.strip() for line in npc.held):
        npc.remark("done" if acted else "only_talk" if turn.claims else "nothing_to_say")


def _strike_claims(turn: Turn, npc: Npc, authored: Collection[str]) -> None:
    claims = [claim for line in npc.held for claim in claims_in(line, authored)]
    turn.claims += claims

    def honest(text: object) -> str:
        return " ".join(each for each in sentences(str(text)) if each not in claims)

    if claims:
        npc.held[:] = filter(None, map(honest, npc.held))
        turn.calls = [
            Call.to(chat, text=honest(call.args["text"]) or npc.words("only_talk")) if call.is_to(chat) else call
            for call in turn.calls
        ]
