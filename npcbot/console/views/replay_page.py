"""What is done with a participant's record afterwards: playing it again, labelling it, and exporting it."""

import io
import tempfile
import zipfile
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from npcbot.console.views import coding_panel
from npcbot.journal.drafts import CUT_OFF
from npcbot.journal.store import Event, Journal
from npcbot.machine.problem import Problem
from npcbot.study.coding.labels import Coder
from npcbot.study.export import export_to
from npcbot.study.participants import KIND, Participant, participant_in, scope_of


def participant(journal: Journal, protocol: str, label: str) -> Participant:
    if not (found := participant_in(journal.within(scope_of(protocol, label)))):
        raise Problem(f"{protocol} has no participant {label}.")
    return found


def replay(found: Participant, coder: Coder | None) -> dict[str, Any]:
    lines = list(timeline(found.journal))
    # Read again, since a sitting under way may have gained a turn before its lines were read.
    coding = coding_panel.panel(participant_in(found.journal) or found, coder)
    title = f"{found.label} in {found.enrolment['protocol']}"
    return {"title": title, "about": found.status, "lines": lines, "coding": coding}


def export_zip() -> bytes:
    with (
        tempfile.TemporaryDirectory() as folder,
        zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        export_to(Path(folder), None, ())
        for path in sorted(Path(folder).iterdir()):
            archive.write(path, path.name)
    return packed.getvalue()


def timeline(journal: Journal) -> Iterator[dict[str, Any]]:
    events = sorted([*journal.events(KIND), *journal.events("turn")], key=lambda event: event.id)
    turns = count(1)
    for event in events:
        seconds = (datetime.fromisoformat(event.at) - datetime.fromisoformat(events[0].at)).total_seconds()
        turn = {"turn": next(turns)} if event.kind == KIND and event.data["event"] == "said" else {}
        yield from ({"at": round(seconds, 1), **line, **turn} for line in _lines_of(event))


def _lines_of(event: Event) -> list[dict[str, Any]]:
    data = event.data
    if event.kind == "turn":
        code = [{"by": data["npc"], "text": data["code"], "kind": "code"}] if data["code"] else []
        cut = [{"by": None, "text": "npcbot stopped before this turn had ended."}] if data["outcome"] == CUT_OFF else []
        return [*code, *({"by": data["npc"], "text": line} for line in data["chat"]), *cut]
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
