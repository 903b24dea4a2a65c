"""What a turn leaves behind for the next line: in the player's memory, and in the model's history."""

from game_api.abilities.talk import cannot, chat
from game_api.ability import script_calling
from game_api.npc import Npc
from npcbot.companion.environment import ScriptRun
from npcbot.companion.mind import Mind
from npcbot.companion.run_script import FAILED
from npcbot.companion.script.check import speech
from npcbot.companion.turn import Turn


def remember_order(order: ScriptRun) -> None:
    """Keeps what "it", "again" and "what did you do?" refer back to."""
    turn, npc, memory = order.turn, order.npc, order.npc.memory
    if turn.calls and all(order.script.allowed[call.name].recaps for call in turn.calls):
        return
    memory.last_code = turn.code
    items = [value for call in turn.calls for name, value in call.args.items() if name in ("item", "block") and value]
    memory.last_item = str(items[-1]) if items else memory.last_item
    if order.script.needs_body:
        is_cut_short = turn.outcome in ("interrupted", "rejected") or (turn.outcome == "failed" and not npc.happened)
        ending = [npc.words("was_interrupted")] if is_cut_short else []
        outcome = " ".join([*npc.happened, *ending]).replace(FAILED, "") or npc.words("done")
        said = "" if turn.whisper else npc.words("you_said", order=order.said[:80])
        memory.last_order, memory.last_deed = turn.code, f"{said} {outcome}".strip()
        memory.last_success = turn.code if turn.outcome == "done" else memory.last_success


def tell_the_model(mind: Mind, turn: Turn, npc: Npc) -> None:
    """Puts what really happened into the history."""
    turn.result = ""
    if len(turn.calls) == 1 and turn.calls[0].is_to(cannot):
        mind.history.correct(turn.code, script_calling(cannot, turn.calls[0].args["what"]))
        return
    if turn.claims and all(call.is_to(chat) for call in turn.calls):
        mind.history.correct(turn.code, speech(" ".join(str(call.args["text"]) for call in turn.calls)))
    if npc.happened:
        turn.result = " ".join(npc.happened)
        mind.history.add_result(turn.result, turn.private_to, turn.speaker)
