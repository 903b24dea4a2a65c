"""What each of the export's tables and columns means."""

from collections.abc import Mapping, Sequence
from typing import Any

from npcbot.study.coding import codebook as coding
from npcbot.study.surveys import codebook as surveys
from npcbot.study.surveys.standard import STANDARD

_WHO = {"participant_id": "Joins to participants"}
_IN_A_TASK = {**_WHO, "task_id": "Joins to tasks", "condition": "The condition's id", "task": "The task's id"}
CODEBOOK: dict[str, tuple[str, dict[str, str]]] = {
    "participants": (
        "One row for each person who consented, without dry runs and withdrawals.",
        {
            "participant_id": "The protocol and the label. A label that two machines both used has ~2 after it",
            "protocol": "The protocol's file name",
            "label": "As the facilitator gave it",
            "place": "The place in the allocation",
            "conditions": "Their conditions in order, with spaces between",
            "status": "completed, unfinished or dropped",
            "consented_at": "UTC",
            "sittings": "1, and one more for each resume",
        },
    ),
    "tasks": (
        "One row for each task that a participant began, in each condition.",
        {
            "task_id": "The participant, the condition and the task",
            **_WHO,
            "condition": "The condition's id",
            "task": "The task's id",
            "position": "1 for the participant's first task",
            "outcome": "Of the last attempt: success, timeout, skipped or unfinished. Success is by the server's state",
            "success": "1 or 0, and blank if unfinished",
            "seconds": "The last attempt's clock, which stops in a pause, a dropped connection or a crash",
            "total_seconds": "The clocks of all attempts",
            "attempts": "1, and one more for each restart",
            "goals_reached": "In the last attempt",
            "goals": "How many the task has",
            "hints": "Timed and the facilitator's, in all attempts",
            "turns": "Lines that the NPC was given, in all attempts",
            "context_resets": "Turns in which the conversation was dropped",
        },
    ),
    "turns": (
        "One row for each line that the NPC was given.",
        {
            "turn_id": "The participant and a count",
            **_IN_A_TASK,
            "attempt": "From 1",
            "at": "When the line arrived, UTC",
            "seconds": "The task's clock then",
            "said": "The participant's line",
            "source": "model if the model was asked, else shortcut",
            "code": "The script",
            "calls": "The calls that ran, as JSON",
            "outcome": "done, declined, failed, rejected or interrupted. If npcbot was killed meanwhile, cut_off, "
            "with all that had happened by then, or unfinished if only the line was recorded",
            "failure": "Blank, invented_function, false_claim, or any outcome but done",
            "error": "Why it failed or was rejected",
            "context_reset": "1 if the conversation was dropped",
            "first_action_s": "From the line's arrival to the script's first call",
            "total_s": "To the turn's end",
            "prompt_tokens": "Of the last request to the model",
            "reply_tokens": "Of its last reply",
        },
    ),
    "lines": (
        "One row for each line that the NPC said in a turn.",
        {
            "turn_id": "Joins to turns",
            **_WHO,
            "position": "From 1 within the turn",
            "text": "As it went into chat",
            "author": "model, seed (an example's answer) or phrasebook (the engine's, which may quote a script)",
        },
    ),
    "answers": (
        "One row for each question that was put. One that was not shown is only in questions.",
        {
            **_WHO,
            "task_id": "Joins to tasks, for a survey after a task",
            "condition": "Blank for a survey before or after a study of several conditions",
            "survey": "The survey's id",
            "question": "The question's id, or the item's in a grid",
            "wording": "The question",
            "scale_min": "Of a scale, or of a number's range. Otherwise blank",
            "scale_max": "Of a scale, or of a number's range. Otherwise blank",
            "value": "The answer on a scale, or the number. It is never reversed",
            "text": "The answer to an open question, or the options chosen, with semicolons between",
            "skipped": "1 if there is no answer",
        },
    ),
    "sus": (
        "One row for each System Usability Scale that was put.",
        {
            **_WHO,
            "task_id": "As in answers",
            "condition": "As in answers",
            "survey": "The survey's id",
            "score": "2.5 times the sum of answer - 1 for odd items and 5 - answer for even. Blank if any is skipped",
        },
    ),
    **surveys.TABLES,
    "events": (
        "One row for each control, hint, trigger, goal, move, password and change of connection.",
        {
            **_WHO,
            "task_id": "Joins to tasks, for an event in a task",
            "at": "UTC",
            "seconds": "The task's clock",
            "event": "What happened",
            "detail": "Its text, a trigger's id or an attempt's outcome",
            "by": "For a hint: timer or facilitator",
        },
    ),
    **coding.TABLES,
}
JSON_ONLY = {
    "runs": "One for each start of a condition: version, hardware, the text of the protocol, rooms and seed, the "
    "seed's messages, the model's hash or served version, the sampling settings, any GPUs, and the server's kind "
    "and version.",
    "prompts": "One for each request to the model. Its exact prompt is the `seed_messages` of its run, then its "
    "`messages`. It also has the `grammar`, `opening` and `closing` that held the reply, and the `reply`.",
}


def page(runs: Sequence[Mapping[str, Any]]) -> str:
    """`runs` are the exported runs, whose protocols' surveys are listed."""
    lines = [
        "# Codebook\n",
        "Each table is given as CSV and as JSON Lines. The CSV is UTF-8 with a byte order mark. Where text begins with",
        "`=`, `+`, `-` or `@`, the CSV puts an apostrophe first so that it is no formula; the JSON has the text",
        "as it was. The participant's Minecraft name is replaced by their label. Free text may name others.\n",
    ]
    for name, (about, columns) in CODEBOOK.items():
        lines += [f"## {name}\n", f"{about}\n", "| Column | Meaning |", "| --- | --- |"]
        lines += [*(f"| `{column}` | {meaning} |" for column, meaning in columns.items()), ""]
    for name, about in JSON_ONLY.items():
        lines += [f"## {name}.jsonl\n", f"{about}\n"]
    return "\n".join([*lines, *surveys.protocols(runs), *(f"{each.credit}\n" for each in STANDARD.values())])
