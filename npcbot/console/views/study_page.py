"""The facilitator's page, the participant's own, and a run played again."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from npcbot.console.live import Run
from npcbot.console.views import player_panel
from npcbot.console.views.live_page import chat_of
from npcbot.journal.store import Event, Journal
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import NARRATOR
from npcbot.study.export import export_to
from npcbot.study.participants import KIND, participant_in, participants, scope_of
from npcbot.study.sitting import Sitting
from npcbot.study.surveys import UnclearAnswer, consents

CONTROLS = ("pause", "resume", "hint", "skip", "restart", "note", "quit")


def facilitating(run: Run, journal: Journal) -> dict[str, Any]:
    """During a sitting the others are not listed: reading them all each second would slow the NPC."""
    if not (sitting := run.sitting):
        everyone = [
            {
                "protocol": each.enrolment["protocol"],
                "label": each.label,
                "status": each.status,
                "began": each.events[0].at,
            }
            for each in participants(journal)
        ]
        return {"participants": everyone, "sitting": None}
    now = {
        "label": run.title,
        "study": sitting.study.file.title,
        "status": sitting.status,
        "step": sitting.steps.index(sitting.step) + 1,
        "steps": len(sitting.steps),
        "kind": sitting.step.kind,
        "condition": sitting.step.condition,
        "is_paused": sitting.is_paused,
        "is_played_here": sitting.is_played_here,
        "task": sitting.attempt and player_panel.task_of(sitting.attempt),
        "link": f"/participant/{run.participant_key}",
        "told": chat_of(each for each in run.chat if each.speaker == NARRATOR),
        "transcript": list(_timeline(sitting.journal))[-200:],
    }
    return {"participants": None, "sitting": now}


def control(run: Run, name: str, text: str) -> None:
    sitting = run.sitting
    if not sitting or not run.companions:
        raise Problem("No participant is in a sitting.")
    if name not in CONTROLS:
        raise Problem(f"The controls are {', '.join(CONTROLS)}.")
    if name in ("hint", "restart") and not sitting.attempt:
        raise Problem("That needs a running task.")
    if name == "skip" and sitting.step.kind == "consent":
        raise Problem("Consent can't be skipped.")
    if name == "note" and not (text.strip() and sitting.journal.recording):
        raise Problem("A note needs words, and nothing is noted before consent.")
    if name == "hint" and sitting.attempt and not text.strip() and not sitting.attempt.has_a_hint:
        raise Problem("This task has no hint left. Write your own.")
    sitting.hand_in(f"/{name} {' '.join(text.split()) if name in ('hint', 'note') else ''}", by_facilitator=True)


def play_as_the_participant(run: Run, text: str) -> None:
    if not run.sitting or not run.sitting.is_played_here or not run.sitting.attempt:
        raise Problem("That needs a running task, of a participant who is not in Minecraft.")
    run.sitting.hand_in(text, by_facilitator=True)


async def participating(run: Run) -> dict[str, Any]:
    """Nothing of the conditions, the facilitator's notes, an earlier task or anyone else."""
    player = await player_panel.panel(run) if run.attempt else None
    shown = _shown_to_the_participant(run)
    if shown["kind"] == "task" and run.attempt and run.mover:
        chat = chat_of(each for each in run.chat if each.at >= run.attempt.made_at)
        return {**shown, "player": player, "chat": chat, "npc": run.mover.moves.npc}
    return shown


def _shown_to_the_participant(run: Run) -> dict[str, Any]:
    sitting = run.sitting
    if not sitting or (not run.companions and not run.is_over):
        return {"title": "", "kind": "waiting", "step": "", "text": "The study is being set up."}
    step, file, npc = sitting.step, sitting.study.file, run.companions[0].client.name if run.companions else ""
    shown: dict[str, Any] = {"kind": "waiting", "text": "One moment…"}
    if sitting.is_debriefed:
        shown = {"kind": "debrief", "text": file.debrief}
    elif run.is_over:
        declined = step.kind == "consent"
        shown = {
            "kind": "over",
            "text": "That is fine. Nothing has been recorded." if declined else "This sitting has ended.",
        }
    elif not sitting.is_present and not sitting.is_played_here:
        shown = {"kind": "waiting", "text": f"Please join the Minecraft world as {sitting.player}."}
    elif sitting.is_paused:
        shown = {"kind": "waiting", "text": "The study is paused."}
    elif attempt := sitting.attempt:
        task = player_panel.task_of(attempt)
        shown = {"kind": "task", "heading": task["title"], "text": task["intro"], "goals": task["goals"], "task": task}
    elif sitting.is_asking and step.question and step.survey:
        items = step.survey.items
        place = {
            "number": items.index(step.question) + 1,
            "of": len(items),
            "intro": step.survey.intro.replace("{npc}", npc),
        }
        shown = {"kind": "question", **step.question.model_dump(exclude={"id"}), **place}
    elif sitting.is_asking:
        shown = {"kind": step.kind, "text": file.consent if step.kind == "consent" else file.briefing}
    # The step's number, since its key would name the condition.
    return {
        **shown,
        "title": file.title,
        "last_task": _how_the_last_task_ended(sitting),
        "step": str(sitting.steps.index(step)),
        "text": shown["text"].replace("{npc}", npc),
    }


def _how_the_last_task_ended(sitting: Sitting) -> str | None:
    """The next step begins at once, so the ending is shown during that."""
    if not sitting.last_task or sitting.steps.index(sitting.step) > sitting.steps.index(sitting.last_task[0]) + 1:
        return None
    task = player_panel.task_of(sitting.last_task[1])
    return task["ending"] and f"{task['title']} is over. {task['ending']}"


def answer(run: Run, step: str, text: str) -> None:
    sitting = run.sitting
    if not sitting or run.is_over or not sitting.is_asking or step != _shown_to_the_participant(run)["step"]:
        raise Problem("That question is no longer open.")
    if not text.strip():
        raise Problem("Write an answer, or skip the question.")
    try:
        (sitting.step.question.read if sitting.step.question else consents if sitting.step.kind == "consent" else str)(
            text
        )
    except UnclearAnswer as unclear:
        raise Problem(str(unclear)) from None
    sitting.hand_in(" ".join(text.split()), by_facilitator=False)


def replay(journal: Journal, protocol: str, label: str) -> dict[str, Any]:
    if not (found := participant_in(journal.within(scope_of(protocol, label)))):
        raise Problem(f"{protocol} has no participant {label}.")
    return {"title": f"{found.label} in {protocol}", "about": found.status, "lines": list(_timeline(found.journal))}


def export_zip() -> bytes:
    with (
        tempfile.TemporaryDirectory() as folder,
        zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        export_to(Path(folder), None, ())
        for path in sorted(Path(folder).iterdir()):
            archive.write(path, path.name)
    return packed.getvalue()


def _timeline(journal: Journal) -> Iterator[dict[str, Any]]:
    events = sorted([*journal.events(KIND), *journal.events("turn")], key=lambda event: event.id)
    for event in events:
        seconds = (datetime.fromisoformat(event.at) - datetime.fromisoformat(events[0].at)).total_seconds()
        yield from ({"at": round(seconds, 1), **line} for line in _lines_of(event))


def _lines_of(event: Event) -> list[dict[str, Any]]:
    data = event.data
    if event.kind == "turn":
        code = [{"by": data["npc"], "text": data["code"], "kind": "code"}] if data["code"] else []
        return [*code, *({"by": data["npc"], "text": line} for line in data["chat"])]
    if data["event"] in ("said", "password", "move"):
        return [{"by": "Participant", "text": data["text"]}]
    told = {
        "started": "Task: {title}",
        "goal": "Goal reached: {text}",
        "hint": "Hint: {text}",
        "note": "Note: {text}",
        "ended": "The task ended: {outcome}.",
        "answer": "{text} → {answer}",
        **{name: f"{name.capitalize()}." for name in ("consented", "paused", "resumed", "disconnected", "dropped")},
    }.get(data["event"])
    return (
        [
            {
                "by": None,
                "text": told.format(**{**data, "answer": "skipped" if data.get("answer") is None else data["answer"]}),
            }
        ]
        if told
        else []
    )
