"""Werewolf's state, and what its seats are asked for."""

import re
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from npcbot.content.document import Section
from npcbot.games.table import Part, Reply, Thought

Role = Literal["wolf", "villager", "seer", "witch", "hunter"]
_CONFESSES = re.compile(
    r"\b(i am|i'?m|as|we are|we'?re|being) (\w+ ){0,2}(?<!not a )(?<!not the )(?<!no )(were)?wol(f|ves)\b|"
    r"\b(us|we|fellow|partner) (were)?wol(f|ves)\b|\b(my|our) (pack|victim|prey|kill)|"
    r"\b(i|we)( have| will|'ll)? (killed|ate|attacked|hunted)\b|\bkill \w+ tonight",
    re.IGNORECASE,
)


def confesses(words: str) -> bool:
    return bool(_CONFESSES.search(words.replace("\u2019", "'")))


class Rules(Section):
    roles: list[Role] = Field(min_length=4, max_length=12)
    wolves_win: Literal["parity", "side"] = "parity"
    """At parity, or once all the villagers or all the others are dead."""
    wolves_may_reveal: bool = False
    days: int = Field(default=6, ge=1, le=30)
    conference_rounds: int = Field(default=3, ge=0, le=10)

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if not 0 < 2 * self.roles.count("wolf") < len(self.roles):
            raise ValueError("needs at least one wolf, and fewer wolves than others")
        if any(self.roles.count(role) > 1 for role in ("seer", "witch", "hunter")):
            raise ValueError("can have only one seer, one witch and one hunter")
        if self.wolves_win == "side" and (set(self.roles) <= {"wolf", "villager"} or "villager" not in self.roles):
            raise ValueError("needs a villager, and a seer, witch or hunter, for `wolves_win: side`")
        return self


class Village(BaseModel):
    roles: dict[str, Role] = Field(default_factory=dict)
    fates: dict[str, Literal["killed", "poisoned", "exiled", "shot", "revealed"]] = Field(default_factory=dict)
    day: int = 0
    victim: str | None = None
    poisoned: str | None = None
    has_cure: bool = True
    has_poison: bool = True
    checked: list[str] = Field(default_factory=list)
    is_day_cut_short: bool = False

    def alive(self, *roles: Role) -> list[str]:
        return [seat for seat, role in self.roles.items() if seat not in self.fates and (role in roles or not roles)]

    def winner(self, rules: Rules) -> str | None:
        wolves = len(self.alive("wolf"))
        if not wolves:
            return "village"
        if rules.wolves_win == "parity":
            return "wolves" if 2 * wolves >= len(self.alive()) else None
        return None if self.alive("villager") and self.alive("seer", "witch", "hunter") else "wolves"


class WolfPlan(Reply):
    speak: Annotated[str, Part("speech", "listeners", most_words=16)]
    kill: Annotated[str | None, Part("wish", "memory", optional=True)]


class Kill(Reply):
    thought: Thought
    kill: Annotated[str | None, Part("kill", "memory")]


class Cure(Reply):
    thought: Thought
    cure: Annotated[bool, Part("cure", "memory")]


class Poison(Reply):
    thought: Thought
    poison: Annotated[str | None, Part("poison", "memory")]


class Check(Reply):
    check: Annotated[str | None, Part("check", "journal")]


class Shot(Reply):
    thought: Thought
    shoot: Annotated[str | None, Part("shot", "memory")]


class Accusation(Reply):
    speak: Annotated[str, Part("speech", "listeners", most_words=36)]
