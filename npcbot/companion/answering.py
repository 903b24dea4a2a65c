"""What comes before and after a script in every turn, in the world or out of it."""

import json

from game_api.npc import Npc
from game_api.parameters import Vocabulary
from npcbot.companion import controls
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Script, speech
from npcbot.companion.turn import Turn


async def script_for(mind: Mind, turn: Turn, said: str, vocabulary: Vocabulary, npc: Npc) -> Script | None:
    """None if the line has been answered already."""
    memory = npc.memory
    control = controls.control_in(said)
    again = control == "again" and mind.character.aids.shortcuts
    known = memory.last_order if again else memory.taught(said)
    if not said:
        npc.remark("listening")
    elif control == "reset":
        mind.reset()
        turn.context_reset = True
        npc.remark("was_reset")
    elif again and not known:
        npc.remark("nothing_yet")
    else:
        try:
            return await mind.decide(turn, said, vocabulary, known, list(memory.all_of("note").values()))
        finally:
            if turn.context_reset:
                npc.remark("context_reset")
    return None


def tell_the_model(mind: Mind, turn: Turn, npc: Npc) -> None:
    """Puts what really happened into the conversation."""
    if [call.name for call in turn.calls] == ["cannot"]:
        mind.history.correct(turn.code, f"cannot({json.dumps(turn.calls[0].args['what'], ensure_ascii=False)})")
        return
    if turn.claims and all(call.name == "chat" for call in turn.calls):
        mind.history.correct(turn.code, speech(" ".join(str(call.args["text"]) for call in turn.calls)))
    if npc.happened:
        mind.history.add_result(" ".join(npc.happened), turn.private_to)
