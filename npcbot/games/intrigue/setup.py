"""An intrigue's story by name, and how one is set up."""

import re
import shutil
import time
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from npcbot.content import lookup
from npcbot.content.duration import Seconds
from npcbot.games.intrigue.loading import load_intrigue
from npcbot.games.intrigue.rules import Intrigue
from npcbot.games.intrigue.story import IntrigueStory
from npcbot.games.table.party_file import FOLDER
from npcbot.machine import folders
from npcbot.machine.problem import Problem

USUAL_STORY = "hollow_beacon"
SETTINGS = ("act_time", "at")


def intrigue_named(name: str | None) -> IntrigueStory:
    return load_intrigue(lookup.find(name or USUAL_STORY, FOLDER))


def intrigue_at(recorded: str) -> IntrigueStory:
    """By the path in the journal. One of ours may have moved with an upgrade, or have the user's copy in its place."""
    path = Path(recorded)
    return intrigue_named(recorded if path.exists() and not lookup.is_shipped(path) else path.stem)


def own_copy(path: Path) -> Path:
    """A shipped file is left as it is. The user's own of the same name is used in its place."""
    own = folders.home() / FOLDER / path.name
    if lookup.is_shipped(path) and not own.exists():
        own.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, own)
    return own if lookup.is_shipped(path) else path


def intrigue_content(name: str | None, changes: Mapping[str, Any]) -> dict[str, Any]:
    try:
        seconds = TypeAdapter(Seconds).validate_python(changes["act_time"]) if "act_time" in changes else None
    except ValidationError:
        raise Problem(f"--act-time is `{changes['act_time']}`, and must be a time such as 90, 1:30 or 5 min.") from None
    return {"story": str(intrigue_named(name).path), "act_seconds": seconds, "starts_at": _moment(changes.get("at"))}


def intrigue_from(content: Mapping[str, Any]) -> Intrigue:
    """The story is read as it is now, so that what was coached since counts."""
    story = intrigue_at(content["story"])
    return Intrigue(replace(story, emergency_file=own_copy(story.emergency_file)), content["act_seconds"])


def _moment(text: str | None) -> float:
    if text is None:
        return time.time()
    try:
        is_today = re.fullmatch(r"\d\d?:\d\d", text)
        return datetime.fromisoformat(f"{datetime.now():%Y-%m-%d} {text:0>5}" if is_today else text).timestamp()
    except (ValueError, OverflowError, OSError):
        raise Problem(f'--at is `{text}`, and must be like 19:30 or "2027-03-06 19:30".') from None
