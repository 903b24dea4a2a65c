"""Surveys: their format, the System Usability Scale, and reading an answer."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game_api.player_memory import key_of
from npcbot.content.document import Section, Texts
from npcbot.english.numbers import numbers_between
from npcbot.english.yes_no import PLAIN_NO, PLAIN_YES

Id = Annotated[str, Field(pattern=r"^[A-Za-z][\w-]{0,39}$")]

SUS_CREDIT = "The System Usability Scale is by John Brooke, \u00a9 Digital Equipment Corporation, 1986."
# Its wording is what was validated, so it is given as published.
_SUS = [
    "I think that I would like to use this system frequently.",
    "I found the system unnecessarily complex.",
    "I thought the system was easy to use.",
    "I think that I would need the support of a technical person to be able to use this system.",
    "I found the various functions in this system were well integrated.",
    "I thought there was too much inconsistency in this system.",
    "I would imagine that most people would learn to use this system very quickly.",
    "I found the system very cumbersome to use.",
    "I felt very confident using the system.",
    "I needed to learn a lot of things before I could get going with this system.",
]


class UnclearAnswer(Exception):
    """Its text says what kind of answer is wanted."""


class SurveyQuestion(Section):
    id: Id
    text: str
    scale: tuple[int, int] | None = None
    low: str = ""
    high: str = ""

    @model_validator(mode="after")
    def _a_scale(self) -> Self:
        if self.scale and self.scale[0] >= self.scale[1]:
            raise ValueError("needs a `scale` from a lower number to a higher, such as [1, 5]")
        return self

    @property
    def how(self) -> str:
        if not self.scale:
            return 'Answer in one line, or say "skip".'
        low, high = (
            f"{at} ({label})" if label else at for at, label in zip(self.scale, (self.low, self.high), strict=True)
        )
        return f'Answer from {low} to {high}, or say "skip".'

    def read(self, line: str) -> int | str | None:
        """None if it is skipped. Raises Unclear."""
        words = key_of(line)
        if words == "skip":
            return None
        if not self.scale:
            return line
        least, most = self.scale
        named = numbers_between(0, 10) | {key_of(self.low): least, key_of(self.high): most}
        number = re.fullmatch(rf"(-?[0-9]{{1,6}})(?: ?(?:/|out of) ?{most})?[.!]*", line.strip().lower())
        value = int(number[1]) if number else named.get(words) if words else None
        if value is None or not least <= value <= most:
            raise UnclearAnswer(self.how)
        return value


class Survey(Section):
    id: Id
    after: Texts = Field(default_factory=lambda: ["study"])
    intro: str = ""
    use: Literal["sus"] | None = None
    questions: list[SurveyQuestion] = Field(default_factory=list)

    @model_validator(mode="after")
    def _has_questions(self) -> Self:
        if bool(self.use) == bool(self.questions):
            raise ValueError("needs either `questions` or `use: sus`")
        return self

    @property
    def items(self) -> list[SurveyQuestion]:
        scale = {"scale": (1, 5), "low": "strongly disagree", "high": "strongly agree"}
        return self.questions or [SurveyQuestion(id=f"sus{n}", text=text, **scale) for n, text in enumerate(_SUS, 1)]  # type: ignore[arg-type]


def sus_score(answers: Mapping[str, int | None]) -> float | None:
    """From 0 to 100. None unless all ten were answered."""
    values = [answers.get(f"sus{number}") for number in range(1, len(_SUS) + 1)]
    known = [value for value in values if value is not None]
    if len(known) < len(_SUS):
        return None
    return 2.5 * sum(5 - value if index % 2 else value - 1 for index, value in enumerate(known))


def consents(line: str) -> bool:
    """Only a plain yes is one. Raises Unclear."""
    if key_of(line) not in PLAIN_YES | PLAIN_NO:
        raise UnclearAnswer('Please answer "yes" or "no".')
    return key_of(line) in PLAIN_YES
