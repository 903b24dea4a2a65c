"""A mystery's format."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from npcbot.content.document import AS_A_LIST, Format, GameName, Section, Texts
from npcbot.english.words import is_english
from npcbot.games.mystery.manners import MannerName
from npcbot.scenes.scene import Place
from npcbot.scenes.triggers import Amounts, Condition

MOST_CHARACTERS, MOST_FACTS = 12, 300


class MysteryCharacter(Section):
    name: str = Field(max_length=32)
    persona: str = ""
    background: str = Field(default="", max_length=600)
    manner: MannerName | None = None
    login: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_]{3,16}$")
    outfit: Annotated[list[GameName], AS_A_LIST] = Field(default_factory=list)
    spots: Texts = Field(default_factory=list)
    carries: Amounts = Field(default_factory=dict)
    shrugs: Texts = Field(default_factory=lambda: ["I couldn't tell you.", "I know nothing about that."], min_length=1)
    denials: Texts = Field(default_factory=list)
    reactions: dict[str, str] = Field(default_factory=dict)

    @property
    def introduction(self) -> str:
        return f"{self.name} is {self.persona}"


class Cover(Section):
    text: str
    question: Texts = Field(default_factory=list)


class Fact(Section):
    id: str = Field(pattern=r"^[\w-]{1,40}$")
    text: str = Field(max_length=600)
    known_by: Texts = Field(default_factory=list)
    found: Condition | None = None
    requires: Texts = Field(default_factory=list)
    question: str = ""
    also: Texts = Field(default_factory=list)
    cover: Cover | None = None
    verbatim: bool = False
    does: str | None = None
    hint: str | None = None

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        if not self.known_by and not self.found:
            raise ValueError("can never be discovered: it needs `known_by` or `found`")
        return self


class Solution(Section):
    culprit: str
    evidence: Texts = Field(min_length=1)


class Endings(Section):
    right: str = "{accused} goes pale, and confesses. You have solved it."
    wrong: str = "{accused} is led away, protesting. It was {culprit}, who goes free."
    unproven: str = "{accused} only smiles. That does not prove it."
    accusing: dict[str, str] = Field(default_factory=dict)


class StoryFile(Format):
    title: str
    setting: str
    characters: list[MysteryCharacter] = Field(min_length=1, max_length=MOST_CHARACTERS)
    facts: list[Fact] = Field(min_length=1, max_length=MOST_FACTS)
    solution: Solution
    endings: Endings = Endings()
    scene: Place | None = None
    scene_file: str | None = None


@dataclass(frozen=True)
class MysteryStory:
    path: Path
    file: StoryFile
    place: Place

    @cached_property
    def facts(self) -> Mapping[str, Fact]:
        return {fact.id: fact for fact in self.file.facts}

    @cached_property
    def cast(self) -> Mapping[str, MysteryCharacter]:
        return {each.name: each for each in self.file.characters}

    @cached_property
    def logins(self) -> Mapping[str, str]:
        logins: dict[str, str] = {}
        for number, each in enumerate(self.file.characters, 1):
            plain = re.sub(r"\W+", "_", each.name, flags=re.ASCII).strip("_")[:16]
            is_free = len(plain) > 2 and plain.lower() not in map(str.lower, logins.values())
            logins[each.name] = each.login or (plain if is_free else f"Villager{number}")
        return logins

    @cached_property
    def is_in_english(self) -> bool:
        return is_english(" ".join([self.file.setting, *(fact.text for fact in self.file.facts)]))

    @cached_property
    def absent_people(self) -> Mapping[str, str]:
        """Whoever the setting names in full, such as the victim, each with any title that it gives them."""
        title, name = r"[Tt]he(?: [a-z']+){1,2}", r"[A-Z]\w+ [A-Z]\w+"
        pattern = rf"(?:({title}), |(?<=[a-z,] ))({name})(?:, ({title})\b)?"
        found = re.findall(pattern, " ".join(self.file.setting.split()))
        return {name: (before or after).lower() for before, name, after in found if name not in self.cast}

    def is_named_in(self, text: str) -> bool:
        """Whether it speaks of one of those people."""
        return self.with_pronouns(text) != text

    def with_pronouns(self, text: str) -> str:
        """For comparing lines. Those people come up in so many that their names would make any two seem alike."""
        if not self.absent_people:
            return text
        forms = [form for name, title in self.absent_people.items() for form in (name, title, *name.split()) if form]
        pattern = rf"(?i)\b(?:{'|'.join(map(re.escape, forms))})(['\u2019]?s)?\b"
        return re.sub(pattern, lambda found: "his" if found[1] else "he", text)

    def open_to(self, name: str, found: Collection[str]) -> list[Fact]:
        """All that this character may say of their own: the one place that decides what is locked."""
        return [fact for fact in self.file.facts if name in fact.known_by and self.is_unlocked(fact, found)]

    def is_unlocked(self, fact: Fact, found: Collection[str]) -> bool:
        return fact.id in found or all(each in found for each in fact.requires)

    def before(self, ids: Collection[str]) -> list[str]:
        """All that these need, directly or not, in the story's order."""
        needed: set[str] = set()
        waiting = [each for name in ids for each in self.facts[name].requires]
        while waiting:
            if (name := waiting.pop()) not in needed:
                needed.add(name)
                waiting += self.facts[name].requires
        return [name for name in self.facts if name in needed]


def levels_of(facts: Collection[Fact]) -> dict[str, int]:
    """From 1, for each fact that can be reached."""
    levels: dict[str, int] = {}
    for level in range(1, len(facts) + 1):
        if not (next_ones := [f.id for f in facts if f.id not in levels and all(r in levels for r in f.requires)]):
            break
        levels |= dict.fromkeys(next_ones, level)
    return levels
