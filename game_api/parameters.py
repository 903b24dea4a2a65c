"""The kinds of argument that abilities take. Each checks a value, and resolves it if it is a loose name."""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rapidfuzz import process
from rapidfuzz.distance import OSA

from game_api.knowledge.names import STACK, Names, ending_in
from game_api.knowledge.shapes import SHAPES, Shape, blueprint_names, work_names

ME, THAT = "me", "that"
MOST_CARRIED = 36 * STACK
_POINTING = {
    **dict.fromkeys(["me", "player", "the player", "speaker", "here", "myself"], ME),
    **dict.fromkeys(["that", "this", "it", "there", "over there", "that one", "this one", "that block"], THAT),
}
_NUMBER = r"[xyz]?\s*[=:]?\s*(-?[0-9]{1,8}(?:\.[0-9]+)?)"
_COORDINATES = re.compile(rf"\(?\s*{_NUMBER}[\s,/]+{_NUMBER}(?:[\s,/]+{_NUMBER})?\s*\)?")
_PROPER_NAME = re.compile(r"\w+([ ']\w+){0,2}")
_STACKS = re.compile(r"(?:(\d+(?:\.\d+)?|[a-z]+) )?(?:an? )?stacks?( and a half)?")
_IN_WORDS = {"half": 0.5, "a": 1} | {
    word: number for number, word in enumerate("one two three four five six seven eight nine ten".split(), 1)
}


class WrongType(Exception):
    """Its text is what was expected."""


@dataclass
class OutOfRange(Exception):
    least: float
    most: float


@dataclass
class UnknownName(Exception):
    name: str
    parameter: str = ""


@dataclass(frozen=True)
class Vocabulary:
    """All that a name can mean just now."""

    names: Names
    proper: Collection[str] = ()
    """Players' names and remembered places."""
    shapes: Mapping[str, Shape] = field(default_factory=lambda: SHAPES)
    it: str | None = None
    """The item last spoken of."""
    carried: Collection[str] = ()
    """What the NPC holds or wears, which settles a name that is only an item's last word."""
    knows_every_place: bool = True
    """False with no world, where any short name could be a player's or a place's."""


@dataclass(frozen=True)
class FreeText:
    longest: int = 600

    def read(self, value: object, vocabulary: Vocabulary) -> object:
        if not isinstance(value, str | int | float):
            raise WrongType("text")
        return str(value)[: self.longest]


@dataclass(frozen=True)
class Number:
    least: int
    most: int
    whole: bool = True
    of_items: bool = False
    """Whether it may be written in stacks."""

    def read(self, value: object, vocabulary: Vocabulary, stack: int = STACK) -> object:
        if self.of_items and isinstance(value, str) and (stacks := _stacks_in(value)):
            value = stacks * stack
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise WrongType("a number")
        if not self.least <= value <= self.most:
            raise OutOfRange(self.least, self.most)
        return math.ceil(value) if self.whole else value


@dataclass(frozen=True)
class OneOf:
    choices: Mapping[str, str]
    """Each choice, and its synonyms with spaces between."""

    def read(self, value: object, vocabulary: Vocabulary) -> object:
        word = _text(value).lower().strip()
        for choice, synonyms in self.choices.items():
            if word == choice or word in synonyms.split():
                return choice
        raise UnknownName(word)


@dataclass(frozen=True)
class Loose:
    target: bool = False
    optional: bool = False
    place: bool = False
    """Whether it is somewhere to go, and so may be a name that only the world knows."""

    def read(self, value: object, vocabulary: Vocabulary) -> object:
        if self.target and isinstance(value, tuple | list):
            value = " ".join(map(str, value))
        text = _text(value).strip()
        if not text and self.optional:
            return ""
        if not self.target and text.lower() in ("it", "that", "them", "one", "those") and vocabulary.it:
            return vocabulary.it
        name = self._target(text, vocabulary) if self.target else self._item(text, vocabulary)
        if name is None and self.place and not vocabulary.knows_every_place and _PROPER_NAME.fullmatch(text):
            return text
        if name is None:
            raise UnknownName(text[:40])
        return name

    @staticmethod
    def _item(text: str, vocabulary: Vocabulary) -> str | None:
        names = vocabulary.names
        carried = None if names.target_as_spelt(text) else min(ending_in(text, vocabulary.carried), default=None)
        return carried or names.thing(text)

    @staticmethod
    def _target(text: str, vocabulary: Vocabulary) -> str | None:
        if point := coordinates(text):
            return " ".join(f"{value:.10g}" for value in point)
        wanted = re.sub("^(the|my|our) ", "", text.lower())
        proper = next((name for name in vocabulary.proper if name.lower() in (wanted, text.lower())), None)
        known = proper or _POINTING.get(text.lower()) or vocabulary.names.target_as_spelt(text)
        # "your stone tower" is the tower.
        words = re.findall(r"[^\W_]+", wanted)
        work = next((key for key in ("_".join(words), *words[-1:]) if key in work_names(vocabulary.shapes)), None)
        return known or work or vocabulary.names.target(text)


@dataclass(frozen=True)
class ItemOrShape(Loose):
    """A name that is both, as "fence" is, means the item."""

    def read(self, value: object, vocabulary: Vocabulary) -> object:
        key = "_".join(re.findall(r"[^\W_]+", re.sub("^(the|an?) ", "", _text(value).lower().strip())))
        shape = key if key in vocabulary.shapes else blueprint_names(vocabulary.shapes).get(key)
        return shape if shape and not vocabulary.names.exact(key) else super().read(value, vocabulary)


@dataclass(frozen=True)
class AnyShape:
    def read(self, value: object, vocabulary: Vocabulary) -> object:
        words = re.findall(r"[^\W_]+", _text(value).lower())
        known = {word: name for name, shape in vocabulary.shapes.items() for word in shape.synonyms.split()}
        known |= {name: name for name in vocabulary.shapes}
        # "small stone hut" is a hut.
        for key in ("_".join(words), *words[-1:]):
            slips = 0 if len(key) < 5 else 1 if len(key) < 7 else 2
            stem = key if key in known else key.removesuffix("s")
            if near := process.extractOne(stem, list(known), scorer=OSA.distance, score_cutoff=slips):
                return known[near[0]]
        raise UnknownName(" ".join(words)[:40])


class Detail:
    """An argument that narrows an order, such as where, or for whom. Its kinds are in `details`."""

    def read(self, value: object, vocabulary: Vocabulary) -> object:
        if isinstance(value, tuple | list):
            value = ", ".join(map(str, value))
        return self.read_text(_text(value).strip(), vocabulary)

    def read_text(self, text: str, vocabulary: Vocabulary) -> str:
        raise NotImplementedError


def _stacks_in(text: str) -> float | None:
    if not (found := _STACKS.fullmatch(text.lower().strip())):
        return None
    number = found[1] or "a"
    stacks = float(number) if number[0].isdigit() else _IN_WORDS.get(number)
    return stacks and stacks + (0.5 if found[2] else 0)


def coordinates(text: str) -> list[float] | None:
    """Three numbers, or two for x and z."""
    found = _COORDINATES.fullmatch(text.lower())
    return [float(value) for value in found.groups() if value] if found else None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise WrongType("a name in quotes")
    return value[:100]


Kind = FreeText | Number | OneOf | Loose | AnyShape | Detail

Text = Annotated[str, FreeText()]
Phrase = Annotated[str, FreeText(80)]
Item = Annotated[str, Loose()]
Product = Annotated[str, ItemOrShape()]
AnyItem = Annotated[str, Loose(optional=True)]
Target = Annotated[str, Loose(target=True)]
Place = Annotated[str, Loose(target=True, place=True)]
ShapeName = Annotated[str, AnyShape()]
Count = Annotated[int, Number(1, 640, of_items=True)]
Share = Annotated[int, Number(0, MOST_CARRIED, of_items=True)]
"""How many of what is already there: `count(item)` must fit, and may be 0."""
