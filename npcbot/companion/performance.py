"""Runs one turn's script against the game API, and sees that the player is told the truth about it."""

import asyncio
from collections.abc import Awaitable, Callable

from game_api.ability import Call
from game_api.body import Obstacle
from game_api.catalogue import ABILITIES
from game_api.knowledge.amounts import listed, spoken
from game_api.npc import Cannot, Npc
from game_api.parameters import UnknownName, Vocabulary
from npcbot.companion.sandbox import Sandbox
from npcbot.companion.script import Rejected, Script
from npcbot.companion.turn import Turn

MOST_HELD_LINES = 5
FAILED = "Failed. "


async def run_script(
    sandbox: Sandbox, script: Script, vocabulary: Vocabulary, turn: Turn, act: Callable[[Call], Awaitable[int | None]]
) -> UnknownName | None:
    """Notes each call in the turn. Returns the name that meant nothing, if one ended the script."""

    async def perform(call: Call) -> int | None:
        turn.note(call)
        if call.name == "cannot":
            turn.outcome = "declined"
        return await act(call)

    try:
        async with asyncio.timeout(sandbox.limits.turn_seconds):
            await sandbox.run(script, vocabulary, perform)
    except TimeoutError:
        raise Rejected(f"A turn may take {sandbox.limits.turn_seconds:g} seconds.", "endless") from None
    except UnknownName as unknown:
        turn.note(Call("cannot", {"what": unknown.name}))
        turn.outcome = "declined"
        return unknown
    return None


async def perform(sandbox: Sandbox, script: Script, vocabulary: Vocabulary, turn: Turn, npc: Npc) -> None:
    async def act(call: Call) -> int | None:
        result: int | None = await ABILITIES[call.name].function(npc, **call.args)
        return result

    try:
        unknown = await run_script(sandbox, script, vocabulary, turn, act)
    except (Cannot, Obstacle) as failure:
        turn.outcome, turn.error = "failed", npc.explain(failure)
        npc.happened.append(FAILED + turn.error)
        npc.voice(turn.error)
        return
    if unknown is not None:
        key = "unknown_shape" if unknown.parameter == "shape" else "unknown_name"
        npc.report(key, name=unknown.name, shapes=listed(map(spoken, npc.shapes)))
    elif turn.outcome == "done":
        for line in npc.held[:MOST_HELD_LINES]:
            npc.voice(line)
        if not npc.happened and not npc.spoke and not any(line.strip() for line in npc.held):
            npc.remark("done" if any(ABILITIES[call.name].acts for call in turn.calls) else "nothing_to_say")


def remember_turn(turn: Turn, npc: Npc, order: str | None) -> None:
    """Keeps what "it", "again" and "what did you do?" refer back to. `order` is the words, if the body was used."""
    memory = npc.memory
    memory.last_code = turn.code
    items = [value for call in turn.calls for name, value in call.args.items() if name in ("item", "block") and value]
    memory.last_item = str(items[-1]) if items else memory.last_item
    if order is not None:
        ending = [npc.words("was_interrupted")] if turn.outcome == "interrupted" else []
        outcome = " ".join([*npc.happened, *ending]).replace(FAILED, "") or npc.words("done")
        said = "" if turn.whisper else npc.words("you_said", order=order[:80])
        memory.last_order, memory.last_deed = turn.code, f"{said} {outcome}".strip()
        memory.last_success = turn.code if turn.outcome == "done" else memory.last_success
