"""A length of time as people write it."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

_FORMS = re.compile(
    r"(?:(?P<minutes>\d+):(?=\d\d$))?(?P<amount>\d+(?:\.\d+)?) ?(?P<unit>s|secs?|seconds?|m|mins?|minutes?)?"
)


def _seconds(value: object) -> object:
    if not isinstance(value, str):
        return value
    if not (found := _FORMS.fullmatch(value.strip().lower())):
        raise ValueError(f"is `{value}`, and must be a time such as 90, 1:30 or 5 min")
    return float(found["amount"]) * (60 if (found["unit"] or "s")[0] == "m" else 1) + 60 * int(found["minutes"] or 0)


Seconds = Annotated[float, BeforeValidator(_seconds), Field(gt=0, le=86_400)]


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
