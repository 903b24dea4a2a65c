"""Runs one turn's script against the game API, and sees that the player is told the truth about it."""

import asyncio
from collections.abc import Awaitable, Callable

from game_api.ability import Call
from game_api.body import Obstacle
from game_api.catalogue import ABILITIES
from game_api.npc import Cannot, Npc
from game_api.parameters import UnknownName, Vocabulary
from npcbot.companion.sandbox import Sandbox
from npcbot.companion.script import Rejected, Script
from npcbot.companion.turn import Turn

MOST_HELD_LINES = 5


async def run_script(
    sandbox: Sandbox, script: Script, vocabulary: Vocabulary, turn: Turn, act: Callable[[Call], Awaitable[int | None]]
) -> str | None:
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
        return unknown.name
    return None


async def perform(sandbox: Sandbox, script: Script, vocabulary: Vocabulary, turn: Turn, npc: Npc) -> None:
    async def act(call: Call) -> int | None:
        result: int | None = await ABILITIES[call.name].function(npc, **call.args)
        return result

    try:
        unknown = await run_script(sandbox, script, vocabulary, turn, act)
    except (Cannot, Obstacle) as failure:
        turn.outcome, turn.error = "failed", npc.explain(failure)
        npc.happened.append(f"Failed. {turn.error}")
        npc.voice(turn.error)
        return
    if unknown is not None:
        npc.report("unknown_name", name=unknown)
    elif turn.outcome == "done":
        for line in npc.held[:MOST_HELD_LINES]:
            npc.voice(line)
        if not npc.happened and not any(line.strip() for line in npc.held):
            npc.remark("done" if any(ABILITIES[call.name].acts for call in turn.calls) else "nothing_to_say")
