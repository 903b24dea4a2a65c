"""Gives the NPC of a resumed sitting its conversation back."""

from collections.abc import Iterable

from game_api.player_memory import PlayerMemory, key_of
from npcbot.companion.mind import LastExchange, Mind
from npcbot.companion.run_turn import last_item_in
from npcbot.companion.script.check import spoken_by
from npcbot.companion.seed.prompt import asking
from npcbot.study.recorded_turns import RecordedTurn


def recall(turns: Iterable[RecordedTurn], player: str, mind: Mind, memory: PlayerMemory) -> None:
    """With what "it" and "again" refer back to. `player` is the participant's name now."""
    abilities = mind.seed.abilities
    for turn in turns:
        if turn.context_reset:
            mind.history.reset()
        if not turn.calls:
            continue
        only_for = player if turn.whisper else None
        mind.history.add_exchange(asking(turn.line), turn.code, only_for, player)
        if turn.result:
            mind.history.add_result(turn.result, only_for, player)
        memory.last_item = last_item_in(turn.calls) or memory.last_item
        if any(call.name in abilities and abilities[call.name].acts for call in turn.calls):
            memory.last_order = turn.code
        mind.last[player] = LastExchange(key_of(turn.line), spoken_by(turn.code) or "", memory.last_order)
