"""Gives the NPC of a resumed sitting its conversation back."""

from collections.abc import Iterable
from dataclasses import replace
from typing import cast

from game_api.npc import Npc
from game_api.parameters import Vocabulary
from npcbot.companion.after_turn import remember_order, tell_the_model
from npcbot.companion.controls import control_in
from npcbot.companion.environment import ScriptRun
from npcbot.companion.mind import Mind
from npcbot.companion.script.check import Rejected, check
from npcbot.companion.turn import Outcome, Turn
from npcbot.journal.drafts import CUT_OFF
from npcbot.study.recorded_turns import RecordedTurn


def recall(turns: Iterable[RecordedTurn], mind: Mind, npc: Npc) -> None:
    """Each turn leaves behind what it did when it ran. `npc` speaks to the participant, under their name now."""
    vocabulary = Vocabulary(npc.game.names, shapes=npc.shapes, knows_every_place=False)
    for each in turns:
        if control_in(each.line) == "reset":
            mind.reset()
        elif each.context_reset:
            mind.history.reset()
        if each.situation:
            mind.history.set_situation(each.situation)
        if not each.calls:
            continue
        try:
            script = check(each.code, vocabulary, mind.seed.abilities)
        except Rejected:  # an earlier npcbot let it run
            continue
        outcome = "interrupted" if each.outcome == CUT_OFF else cast(Outcome, each.outcome)
        turn = Turn(each.said, npc.speaker, each.whisper, code=each.code, calls=list(each.calls), outcome=outcome)
        turn.claims = list(each.claims)
        then = replace(npc, happened=[each.result] if each.result else [])
        mind.note_exchange(turn, each.line, script)
        remember_order(ScriptRun(script, turn, each.line, then, vocabulary))
        tell_the_model(mind, turn, then)
