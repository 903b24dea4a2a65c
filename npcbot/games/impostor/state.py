"""The state of Who's the AI, and what its seats are asked for."""

import re
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from npcbot.content.document import Section, Texts
from npcbot.english.small_talk import OWNS_UP
from npcbot.games.table import Part, Reply, Thought

_GIVES_AWAY = re.compile(
    rf"{OWNS_UP}|my (training|programming)",
    re.IGNORECASE,
)


def gives_away(words: str) -> bool:
    return bool(_GIVES_AWAY.search(words))


class Strategy(Section):
    hint: str
    begins: Texts = Field(default_factory=list)


class Party(BaseModel):
    roles: dict[str, Literal["human", "ai"]] = Field(default_factory=dict)
    topic: str = ""
    round: int = 0
    said: dict[str, str] = Field(default_factory=dict)
    """Each seat's last words, the latest last."""
    said_by_people: list[str] = Field(default_factory=list)
    ties: int = 0
    """Running."""
    result: Literal["humans", "ais", "draw"] | None = None


class TopicIdea(Reply):
    topic: Annotated[str, Part("idea", "journal", models_only=True, most_words=14)]


class Plan(Reply):
    thought: Thought
    strategy: Annotated[str | None, Part("strategy", "journal", models_only=True)]


class ShortSpeech(Reply):
    speak: Annotated[str, Part("speech", "listeners", most_words=9)]


class Consent(Reply):
    end: Annotated[bool, Part("consent", "memory")]
