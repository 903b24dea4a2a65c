"""Lines that are answered without the model."""

import re
from typing import Literal

from game_api.memory import HANDS_OFF
from game_api.recollection import key_of

Control = Literal["stop", "reset", "again", "forget", "code", "explain", "keep_off"]

_STOP = re.compile(
    r"((please|ok|okay|no|hey|wait|now)\W+)*(stop+|halt|cancel|freeze|abort)\b"
    r"(?!.*([,;.!]\s*\w|\b(and|then|at|by|in|when|after|if|once|before|until|but)\b))",
    re.IGNORECASE,
)
_WHOLE_LINES: dict[Control, str] = {
    "reset": "reset|start over|start afresh|reset (yourself|the context|context)",
    "again": "(try |do (it|that) )?again|once more|retry|one more time",
    "forget": "forget (that|it)",
    "code": "what code did you (just )?(run|use)|show( me)? (the|your) code",
    "explain": "what did you (just )?do|explain what you (just )?did|what have you (just )?done",
}
CODE_OF: dict[Control, str] = {"stop": "stop()", "forget": 'forget("that")', "keep_off": "keep_off()"}


def is_stop(said: str) -> bool:
    """A plain order to stop, with no second order or condition in it."""
    return bool(_STOP.match(re.sub(r"(?i)\W+(stop|please|now)\b", r" \1", said)))


def control_in(said: str) -> Control | None:
    if is_stop(said):
        return "stop"
    if HANDS_OFF.search(said):
        return "keep_off"
    words = re.sub("^(please|ok|okay|now) | please$", "", key_of(said))
    return next((control for control, lines in _WHOLE_LINES.items() if re.fullmatch(lines, words)), None)
