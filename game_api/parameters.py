"""The kinds of argument that abilities take. Each checks a value, and resolves it if it is a loose name."""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rapidfuzz import process
from rapidfuzz.distance import OSA

from game_api.knowledge.names import Names
from game_api.knowledge.shapes import SHAPES, Shape

ME, THAT = "me", "that"
_POINTING = {
    **dict.fromkeys(["me", "player", "the player", "speaker", "here", "myself"], ME),
    **dict.fromkeys(["that", "this", "it", "there", "over there", "that one", "this one", "that block"], THAT),
}
_NUMBER = r"[xyz]?\s*[=:]?\s*(-?[0-9]{1,8}(?:\.[0-9]+)?)"
_COORDINATES = re.compile(rf"\(?\s*{_NUMBER}[\s,/]+{_NUMBER}(?:[\s,/]+{_NUMBER})?\s*\)?")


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

    def read(self, value: object, vocabulary: Vocabulary) -> object:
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

    def read(self, value: object, vocabulary: Vocabulary) -> object:
        if self.target and isinstance(value, tuple | list):
            value = " ".join(map(str, value))
        text = _text(value).strip()
        if not text and self.optional:
            return ""
        if not self.target and text.lower() in ("it", "that", "them", "one", "those") and vocabulary.it:
            return vocabulary.it
        name = self._target(text, vocabulary) if self.target else vocabulary.names.thing(text)
        if name is None:
            raise UnknownName(text[:40])
        return name

    @staticmethod
    def _target(text: str, vocabulary: Vocabulary) -> str | None:
        if point := coordinates(text):
            return " ".join(f"{value:.10g}" for value in point)
        wanted = re.sub("^(the|my|our) ", "", text.lower())
        proper = next((name for name in vocabulary.proper if name.lower() in (wanted, text.lower())), None)
        return proper or _POINTING.get(text.lower()) or vocabulary.names.target(text)


@dataclass(frozen=True)
class AnyShape:
    def read(self, value: object, vocabulary: Vocabulary) -> object:
        words = re.findall(r"[^\W_]+", _text(value).lower())
        known = {word: name for name, shape in vocabulary.shapes.items() for word in shape.synonyms.split()}
        known |= {name: name for name in vocabulary.shapes}
        # "small stone hut" is a hut.
        for key in ("_".join(words), *words[-1:]):
            slips = 0 if len(key) < 5 else 1 if len(key) < 7 else 2
            if near := process.extractOne(key.removesuffix("s"), list(known), scorer=OSA.distance, score_cutoff=slips):
                return known[near[0]]
        raise UnknownName(" ".join(words)[:40])


def coordinates(text: str) -> list[float] | None:
    """Three numbers, or two for x and z."""
    found = _COORDINATES.fullmatch(text.lower())
    return [float(value) for value in found.groups() if value] if found else None


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise WrongType("a name in quotes")
    return value[:100]


Kind = FreeText | Number | OneOf | Loose | AnyShape

Text = Annotated[str, FreeText()]
Phrase = Annotated[str, FreeText(80)]
Item = Annotated[str, Loose()]
AnyItem = Annotated[str, Loose(optional=True)]
Target = Annotated[str, Loose(target=True)]
ShapeName = Annotated[str, AnyShape()]
Count = Annotated[int, Number(1, 256)]
Share = Annotated[int, Number(0, 2304)]
"""How many of what is already there: `count(item)` must fit, and may be 0."""
