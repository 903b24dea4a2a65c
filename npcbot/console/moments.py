"""A control names the moment that it was drawn for, so that a late or repeated click does not fall on the next one."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Callable

from fastapi import HTTPException

from npcbot.console.live import Live, Run

TOO_LATE = "That was meant for a moment that has passed, so nothing was changed."


def _scene(run: Run) -> object:
    return run.attempt and run.attempt.made_at


def _hints(run: Run) -> object:
    return _scene(run), run.attempt and len(run.attempt.hints)


def _step(run: Run) -> object:
    return _hints(run), run.sitting and (run.sitting.step.key, run.sitting.is_paused)


def _phase(run: Run) -> object:
    return run.hosted and (run.hosted.lobby.is_closed, run.hosted.lobby.record.phase)


# For each kind of control, what else must be as it was, besides the run.
_MAY_BE_REPEATED: dict[str, Callable[[Run], object]] = {"run": lambda _: None, "scene": _scene}
_WORK_ONCE: dict[str, Callable[[Run], object]] = {
    "hands": _scene,
    "hint": _hints,
    "stop": lambda run: run.lines_said,
    "study": _step,
    "table": _phase,
    "tools": lambda _: None,
}
_STATE_OF = _MAY_BE_REPEATED | _WORK_ONCE


def refuse_unless(given: str | None, now: str) -> None:
    """A request that names no moment is for now."""
    if given is not None and given != now:
        raise HTTPException(409, TOO_LATE)


class Moments:
    def __init__(self, live: Live) -> None:
        self._live, self._salt = live, secrets.token_hex()
        self._uses: Counter[str] = Counter()

    def now(self, *kinds: str) -> dict[str, str]:
        """By default of every kind."""
        return {kind: self._of(kind) for kind in kinds or _STATE_OF}

    def use(self, given: str | None) -> None:
        """Raises HTTPException if it has passed."""
        kind = (given or "").partition("-")[0]
        refuse_unless(given, self._of(kind) if kind in _STATE_OF else "now")
        if kind in _WORK_ONCE:
            self._uses[kind] += 1

    def _of(self, kind: str) -> str:
        run = self._live.last
        state = self._salt, run.participant_key, run.is_over, _STATE_OF[kind](run)
        return f"{kind}-{hashlib.sha256(repr(state).encode()).hexdigest()[:12]}.{self._uses[kind]}"
