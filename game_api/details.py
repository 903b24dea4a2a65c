"""The arguments that narrow an order: where, for whom, except what, and what a building is to have.

Each is read into text of one plain form, which an ability takes apart with a function from here.
"""

import re
from typing import Annotated

from game_api.parameters import ME, THAT, Detail, Loose, UnknownName, Vocabulary

NEXT_TO, AROUND, ON, IN = "next to", "around", "on", "in"
BEHIND, IN_FRONT, LEFT, RIGHT = "behind", "in front of", "left of", "right of"
YOU = "you"
"""The NPC itself, which is also meant by a relation that names nothing."""
RELATIONS = {
    IN_FRONT: "in front of|before|outside( of)?",
    LEFT: "((to|on) the )?left of",
    RIGHT: "((to|on) the )?right of",
    NEXT_TO: "next to|beside|by|near( to)?|close to|alongside",
    AROUND: "(all )?a?round|surrounding",
    BEHIND: "behind|at the back of",
    ON: "on top of|onto|on|over|above|across",
    IN: "inside( of)?|into|in|within",
    "": "at|to|towards?",
}
EXTRAS = {
    "windows": "windows?|glass",
    "bed": "beds?",
    "torches": "torch(es)?|lights?|lighting|lit|lamps?",
    "chest": "chests?|storage",
    "furnace": "furnaces?|oven|stove",
    "table": "(crafting[ _])?tables?|workbench",
}
_ALWAYS_THERE = "doors?|floor|roof|none|nothing"
FLAT = "flat"
_PITCHED = r"\b(gabled?|pitched|peaked|pointed|pointy|sloped|sloping|slanted|normal|usual|roof|an?)\b"
_PLACE = Loose(target=True, place=True)
_LIST = re.compile(r"\s*(?:[,;&+/]|\band\b|\bor\b)\s*")


class Where(Detail):
    """Reads to such as "next to chest", "10 64 -3" or ""."""

    def read_text(self, text: str, vocabulary: Vocabulary) -> str:
        if not text:
            return ""
        words = re.sub(
            r"(?i)^(next|in|left|right)_(to|front_of|of)[ _]", lambda found: found[0].replace("_", " "), text
        )
        for relation, forms in RELATIONS.items():
            if relation not in (ON, IN, "") and re.fullmatch(rf"({forms})( you(rself)?)?", words, re.IGNORECASE):
                return f"{relation} {YOU}"
            if (found := re.match(rf"({forms}) ", words, re.IGNORECASE)) and words.lower() != "over there":
                return f"{relation} {_PLACE.read(words[found.end() :], vocabulary)}".strip()
        return str(_PLACE.read(words, vocabulary))


def relation_and_target(at: str) -> tuple[str, str]:
    relation = next((each for each in RELATIONS if at.startswith(f"{each} ")), "")
    return relation, at.removeprefix(relation).strip()


def points_there(said: str) -> bool:
    """As "a hut over there" does. In "go to the lake and build there" it is the lake, and "there is" is no place."""
    first_clause = re.split(r"\b(?:and|then)\b", said.lower())[0]
    unplaced = r"\b(?:hi|hey|hello|you|is|are|not) there\b|\bthere(?:'s| is| are| was| were| will| should)\b"
    return re.search(r"\bthere\b", re.sub(unplaced, "", first_clause.replace("\u2019", "'"))) is not None


class Someone(Detail):
    """The speaker, a player or a mob. A name that is not known may be a player's who is away."""

    def read_text(self, text: str, vocabulary: Vocabulary) -> str:
        if text.lower() in ("", "us"):
            return ME
        if text.lower() in ("him", "her", "them"):
            return THAT
        try:
            name = str(Loose(target=True).read(text, vocabulary))
        except UnknownName:
            name = ""
        if name in (ME, THAT, *vocabulary.proper) or vocabulary.names.mobs(name):
            return name
        if re.fullmatch(r"\.?\w{1,16}", text):
            return text
        raise UnknownName(text[:40])


class ItemList(Detail):
    """Reads to resolved names with spaces between."""

    def read_text(self, text: str, vocabulary: Vocabulary) -> str:
        names = []
        for part in filter(None, _LIST.split(text)):
            is_one = vocabulary.names.thing(part) or " " not in part
            names += [str(Loose().read(each, vocabulary)) for each in ([part] if is_one else part.split())]
        return " ".join(names)


class ExtraList(Detail):
    """Reads to keys of EXTRAS with spaces between."""

    def read_text(self, text: str, vocabulary: Vocabulary) -> str:
        if text.lower() in ("all", "everything", "furnished", "furniture"):
            return " ".join(EXTRAS)
        rest = re.sub(rf"\b({'|'.join(EXTRAS.values())}|{_ALWAYS_THERE}|an?|some|with)\b", "", text.lower())
        if unknown := " ".join(filter(None, _LIST.split(rest))).strip():
            raise UnknownName(unknown[:40])
        return " ".join(name for name, forms in EXTRAS.items() if re.search(rf"\b({forms})\b", text.lower()))


class RoofKind(Detail):
    """Reads to "flat", a material, both or neither."""

    def read_text(self, text: str, vocabulary: Vocabulary) -> str:
        words = re.sub(_PITCHED, "", text.lower().replace("_", " ")).split()
        material = Loose(optional=True).read(" ".join(word for word in words if word != FLAT), vocabulary)
        return f"{FLAT if FLAT in words else ''} {material}".strip()


At = Annotated[str, Where()]
Who = Annotated[str, Someone()]
Exceptions = Annotated[str, ItemList()]
Extras = Annotated[str, ExtraList()]
Roof = Annotated[str, RoofKind()]
