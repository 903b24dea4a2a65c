"""Runs one turn's script against the game API, and sees that the player is told the truth about it."""

import asyncio
from collections.abc import Awaitable, Callable, Collection

from game_api.ability import Ability, Call
from game_api.body import Obstacle
from game_api.catalogue import ABILITIES, bind
from game_api.knowledge.amounts import listed, spoken
from game_api.npc import Cannot, Npc
from game_api.parameters import OutOfRange, UnknownName, Vocabulary
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Rejected, Script, out_of_range
from npcbot.companion.script.unwrap import unwrap
from npcbot.companion.turn import Turn
from npcbot.english.claims import claims_in, sentences

MOST_HELD_LINES = 5
FAILED = "Failed. "
_ABOUT_ITSELF = {"tell_code", "tell_last"}

Act = Callable[[Ability, Npc, Call], Awaitable[int | None]]


async def for_real(ability: Ability, npc: Npc, call: Call) -> int | None:
    result: int | None = await ability.function(npc, **call.args)
    return result


async def perform(
    mind: Mind, script: Script, vocabulary: Vocabulary, turn: Turn, npc: Npc, act: Act = for_real
) -> None:
    async def noted(call: Call) -> int | None:
        turn.note(call)
        if call.name == "cannot":
            turn.outcome = "declined"
        return await act(script.allowed[call.name], npc, call)

    async def for_an_ability(name: str, args: tuple[object, ...], kwargs: dict[str, object]) -> int | None:
        # A designer's ability may build on functions that the seed keeps from the model.
        every = {**ABILITIES, **script.allowed}
        if name not in every:
            raise LookupError(f"npc.do was given `{name}`, which is not in the game API")
        call = bind(every[name], args, kwargs, vocabulary, every)
        return await act(every[call.name], npc, call)

    npc.performer = for_an_ability
    seconds = mind.sandbox.limits.turn_seconds
    try:
        async with asyncio.timeout(seconds):
            await mind.sandbox.run(script, vocabulary, noted)
    except TimeoutError:
        raise Rejected(f"A turn may take {seconds:g} seconds.", "endless") from None
    except OutOfRange as error:
        raise out_of_range(error) from None
    except UnknownName as unknown:
        turn.note(Call("cannot", {"what": unknown.name}))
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
        is_the_models = turn.source == "model" and turn.code == unwrap(turn.replies[-1], mind.seed.name)
        turn.own_words[line] = "model" if is_the_models else "seed"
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
            Call("chat", {"text": honest(call.args["text"]) or npc.words("only_talk")}) if call.name == "chat" else call
            for call in turn.calls
        ]


def remember_turn(turn: Turn, npc: Npc, order: str | None) -> None:
    """Keeps what "it", "again" and "what did you do?" refer back to. `order` is the words, if the body was used."""
    memory = npc.memory
    if turn.calls and all(call.name in _ABOUT_ITSELF for call in turn.calls):
        return
    memory.last_code = turn.code
    items = [value for call in turn.calls for name, value in call.args.items() if name in ("item", "block") and value]
    memory.last_item = str(items[-1]) if items else memory.last_item
    if order is not None:
        ending = [npc.words("was_interrupted")] if turn.outcome == "interrupted" else []
        outcome = " ".join([*npc.happened, *ending]).replace(FAILED, "") or npc.words("done")
        said = "" if turn.whisper else npc.words("you_said", order=order[:80])
        memory.last_order, memory.last_deed = turn.code, f"{said} {outcome}".strip()
        memory.last_success = turn.code if turn.outcome == "done" else memory.last_success
