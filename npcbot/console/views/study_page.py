"""The facilitator's page, and the participant's own."""

from typing import Any

from npcbot.console.live import Run
from npcbot.console.views import player_panel
from npcbot.console.views.live_page import chat_of
from npcbot.console.views.replay_page import timeline
from npcbot.journal.store import Journal
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import NARRATOR
from npcbot.study.participants import participants
from npcbot.study.protocol import StudyStep
from npcbot.study.sitting import Sitting
from npcbot.study.surveys import UnclearAnswer, consents
from npcbot.study.surveys.questions import figure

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
        "transcript": list(timeline(sitting.journal))[-200:],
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
    elif sitting.is_asking and step.question:
        shown = {"kind": "question", **_question(sitting, npc)}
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


def _question(sitting: Sitting, npc: str) -> dict[str, Any]:
    """Without its id, what it expects or what it depends on, which would give the study away."""
    step, questions = sitting.step, sitting.questions
    assert step.survey
    assert step.question
    question, grid = step.question.about(npc), step.survey.grid_of(step.question.id)
    ends = [question.point_labels.get(point, "") for point in question.scale or ()] or ["", ""]
    return {
        **question.model_dump(include={"scale", "labels", "options", "several", "other", "decimals", "unit"}),
        "text": grid.text if grid else question.text,
        "low": ends[0],
        "high": ends[1],
        "range": question.number and [figure(each) for each in question.number],
        "rows": [each.question.about(npc).text for each in _rows_left(sitting) if each.question],
        "number": questions.index(step) + 1,
        "of": len(questions),
        "intro": step.survey.intro.replace("{npc}", npc),
    }


def _rows_left(sitting: Sitting) -> list[StudyStep]:
    """The steps of the grid that is being asked, from the present one on."""
    step, questions = sitting.step, sitting.questions
    if not (step.survey and step.question and (grid := step.survey.grid_of(step.question.id))):
        return []
    ids = {item.id for item in grid.items}
    return [each for each in questions[questions.index(step) :] if each.question and each.question.id in ids]


def _how_the_last_task_ended(sitting: Sitting) -> str | None:
    """The next step begins at once, so the ending is shown during that."""
    if not sitting.last_task:
        return None
    between = sitting.steps[sitting.steps.index(sitting.last_task[0]) + 1 : sitting.steps.index(sitting.step)]
    if any(step.key not in sitting.not_shown for step in between):
        return None
    task = player_panel.task_of(sitting.last_task[1])
    return task["ending"] and f"{task['title']} is over. {task['ending']}"


def answer(run: Run, step: str, text: str) -> None:
    """For a grid, `text` answers its next row, or all the rows that are left, with semicolons between."""
    sitting = run.sitting
    if not sitting or run.is_over or not sitting.is_asking or step != _shown_to_the_participant(run)["step"]:
        raise Problem("That question is no longer open.")
    if not text.strip():
        raise Problem("Write an answer, or skip the question.")
    rows, text = _rows_left(sitting), " ".join(text.split())
    steps, lines = (rows, text.split(";")) if rows and ";" in text else ([sitting.step], [text])
    if len(lines) != len(steps):
        raise Problem(f"Give one answer for each of the {len(steps)} row(s).")
    for each, line in zip(steps, lines, strict=True):
        _refuse_if_unclear(each, line, run.companions[0].client.name)
    for each, line in zip(steps, lines, strict=True):
        sitting.hand_in(line, by_facilitator=False, step=each)


def _refuse_if_unclear(step: StudyStep, line: str, npc: str) -> None:
    try:
        if step.question:
            step.question.about(npc).read(line)
        elif step.kind == "consent":
            consents(line)
    except UnclearAnswer as unclear:
        if step.question and step.question.other and line.rstrip().endswith("other:"):
            raise Problem("Write what it is, under Other.") from None
        raise Problem(str(unclear)) from None
