"""Events that take a while. Each is in the journal from its start, so that a kill leaves a trace of it."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import psutil

KIND = "under_way"
CUT_OFF = "cut_off"
# The system's clock may be set while a process runs, and with it the time at which that seems to have started.
SAME_START_S = 5


@cache
def _this_process() -> tuple[int, float]:
    return psutil.Process().pid, psutil.Process().create_time()


def draft_of(kind: str, data: Mapping[str, Any]) -> dict[str, Any]:
    """What stands in the journal meanwhile: the event as it will be if it gets no further."""
    return {"process": _this_process(), "kind": kind, "data": {**data, "outcome": CUT_OFF}}


def close_abandoned(database: sqlite3.Connection, is_a_copy: bool = False) -> None:
    """Turns the drafts of processes that have ended into events. Nothing is under way in a copy."""
    for number, text in database.execute("SELECT id, data FROM events WHERE kind = ?", (KIND,)).fetchall():
        draft = json.loads(text)
        if is_a_copy or not _is_running(*draft["process"]):
            change = "UPDATE events SET kind = ?, data = ? WHERE id = ? AND kind = ?"
            database.execute(change, (draft["kind"], json.dumps(draft["data"]), number, KIND))


def _is_running(pid: int, started: float) -> bool:
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return abs(process.create_time() - started) < SAME_START_S and process.status() != psutil.STATUS_ZOMBIE
    return False
