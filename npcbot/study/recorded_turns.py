"""A participant's turns as the journal has them, with what it tells of the world at each."""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game_api.ability import Call
from npcbot.companion.hearing import without_name
from npcbot.companion.run_script import FAILED
from npcbot.companion.situation import is_a_situation
from npcbot.journal.store import Event
from npcbot.study.participants import Participant

_RESULT = "Result: "


@dataclass(frozen=True)
class RecordedTurn:
    number: int
    """As at the end of the export's `turn_id`."""
    condition: str
    task: str
    attempt: int
    speaker: str
    said: str
    line: str
    """`said` without the name by which it called the NPC."""
    whisper: bool
    code: str
    calls: Sequence[Call]
    outcome: str
    error: str | None
    situation: str | None
    """What the model was told of the time, the place and the NPC's things, if it was asked."""
    result: str
    """What the model was told came of it."""
    context_reset: bool = False
    claims: Sequence[str] = ()


def recorded_turns(participant: Participant) -> list[RecordedTurn]:
    """In the order in which the lines were said. A line that the NPC ignored has no turn."""
    waiting: dict[tuple[str, str], list[Event]] = defaultdict(list)
    for event in participant.journal.events("turn"):
        waiting[event.run, event.data["said"]].append(event)
    lines = (each for each in participant.events if each.data["event"] == "said")
    taken = [
        (number, heard.data, turns.pop(0))
        for number, heard in enumerate(lines, 1)
        if (turns := waiting[heard.run, heard.data["text"]])
    ]
    found = []
    for index, (number, heard, event) in enumerate(taken):
        turn = event.data
        following = [each.data for _, _, each in taken[index + 1 : index + 2] if each.run == event.run]
        found.append(
            RecordedTurn(
                number,
                heard["condition"],
                heard["task"],
                heard["attempt"],
                event.player or "Player",
                turn["said"],
                without_name(turn["said"], turn["npc"]) or turn["said"],
                turn["whisper"],
                turn["code"],
                [Call(each["name"], each["args"]) for each in turn["calls"]],
                turn["outcome"],
                turn["error"],
                next(filter(is_a_situation, reversed(_prompt_of(turn))), None),
                _result_of(turn, following),
                turn["context_reset"],
                turn["claims"],
            )
        )
    return found


def _prompt_of(turn: Mapping[str, Any]) -> list[str]:
    return [message["text"] for request in turn["requests"][:1] for message in request["messages"]]


def _result_of(turn: Mapping[str, Any], following: Sequence[Mapping[str, Any]]) -> str:
    """A turn that was cut off has none on record, nor has one of format 1."""
    result: str | None = turn.get("result")
    return (_result_in(following, turn["code"]) or _result_as_spoken(turn)) if result is None else result


def _result_in(following: Sequence[Mapping[str, Any]], code: str) -> str | None:
    """Word for word, if the model was asked about the next line."""
    prompt = [text for turn in following for text in _prompt_of(turn)]
    after = [text for script, text in itertools.pairwise(prompt) if script == code]
    return next((text.removeprefix(_RESULT) for text in after[-1:] if text.startswith(_RESULT)), None)


def _result_as_spoken(turn: Mapping[str, Any]) -> str:
    told = [line for line, author in zip(turn["chat"], turn["chat_by"], strict=True) if author == "phrasebook"]
    if turn["outcome"] == "failed" and turn["error"]:
        told = [*(line for line in told if line not in turn["error"]), FAILED + turn["error"]]
    return " ".join(told)
