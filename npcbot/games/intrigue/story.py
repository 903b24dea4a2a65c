"""An intrigue's file."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from npcbot.content.document import Format, Section, Texts
from npcbot.content.duration import Seconds
from npcbot.content.text_file import read_text
from npcbot.english.words import is_english
from npcbot.machine.problem import Problem

GROUP = "group"
_WHEN = re.compile(r"(\d+(?:\.\d+)?) ?(second|minute|hour|day|week)s? (before|after)", re.IGNORECASE)
_UNITS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}

Prose = Annotated[str, AfterValidator(lambda text: " ".join(text.split())), Field(min_length=1)]


def _when(text: str) -> str:
    if not _WHEN.fullmatch(text.strip()):
        raise ValueError(f"is `{text}`, and must be like `2 days before` or `1 hour after`")
    return text.strip().lower()


class IntrigueCharacter(Section):
    name: str = Field(min_length=2, max_length=24)
    about: Prose
    """What everyone knows."""
    goal: Prose
    script: Prose
    votes_for: str | None = None
    """When a model plays it."""


class ListenerExample(Section):
    player: Prose
    says: Prose
    from_act: int = Field(default=1, ge=1)


class Listener(Section):
    goal: Prose
    stance: Prose
    icebreakers: Texts = Field(default_factory=list)
    examples: list[ListenerExample] = Field(min_length=1)


class Ai(Section):
    character: str
    login: str
    persona: Prose
    emergency_lines: str
    listeners: dict[str, Listener]


class Line(Section):
    says: Prose
    by: Literal["narrator", "ai"] = "narrator"


class Act(Section):
    title: str
    time: Seconds
    text: Prose
    clues: dict[str, Prose] = Field(default_factory=dict)


class Decision(Section):
    question: Prose
    time: Seconds = 120
    endings: dict[str, Prose] = Field(min_length=2)
    tie: Prose


class Post(Section):
    when: Annotated[str, AfterValidator(_when)]
    text: Prose

    @property
    def is_before(self) -> bool:
        return self.when.endswith("before")

    @property
    def seconds(self) -> float:
        found = _WHEN.fullmatch(self.when)
        assert found
        return float(found[1]) * _UNITS[found[2]]


class Watch(Section):
    silence: Seconds = 75
    left_out: Seconds = 180


class IntrigueFile(Format):
    game: str
    title: str
    setting: Prose
    characters: list[IntrigueCharacter] = Field(min_length=2, max_length=8)
    ai: Ai
    opening: list[Line] = Field(default_factory=list)
    acts: list[Act] = Field(min_length=1)
    closing: list[Line] = Field(default_factory=list)
    decision: Decision
    debrief: Prose | None = None
    posts: list[Post] = Field(default_factory=list)
    director: Watch = Watch()
    scene_file: str = "scenes/camp.yaml"


@dataclass(frozen=True)
class IntrigueStory:
    path: Path
    file: IntrigueFile
    scene: Path
    emergency_file: Path

    @property
    def cast(self) -> dict[str, IntrigueCharacter]:
        return {each.name: each for each in self.file.characters}

    @property
    def chairs(self) -> list[str]:
        """The characters that people may play."""
        return [name for name in self.cast if name != self.file.ai.character]

    @property
    def is_in_english(self) -> bool:
        return is_english(" ".join([self.file.setting, *(each.script for each in self.file.characters)]))

    def named(self, name: str) -> str | None:
        return next((each for each in self.cast if each.lower() == name.strip().lower()), None)

    def emergency_lines(self) -> list[str]:
        """As the file is now. While it is being saved, or is gone, there are none."""
        try:
            lines = read_text(self.emergency_file).splitlines()
        except Problem:
            return []
        return [line.strip() for line in lines if line.strip() and not line.lstrip().startswith(("#", "```"))]
