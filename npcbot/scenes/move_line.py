"""A move as it is typed, such as `/go door` or `/put 2 coal in 10 64 6`."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from game_api.knowledge.names import Names
from game_api.parameters import coordinates
from npcbot.content.document import suggestion

MOVES = {
    "look": "/look: what is near, and what you carry",
    "go": "/go PLACE, /go NAME, /go X Y Z or /go north [N]: walk there",
    "stand": "/stand: stop walking",
    "point": '/point NAME or /point X Y Z: look at it, so that "that" and "there" mean it',
    "use": "/use PLACE or /use X Y Z: work a lever, a button, a door or a plate",
    "read": "/read [X Y Z]: read your book and the signs near you, or one sign",
    "open": "/open [X Y Z]: look into the nearest chest, or that one",
    "take": "/take [N] ITEM [from X Y Z]: from the ground or a chest",
    "put": "/put [N] ITEM [in X Y Z]: into a chest",
    "give": "/give [N] ITEM [to NAME]: hand it over",
    "drop": "/drop [N] ITEM: throw it down",
    "eat": "/eat ITEM",
    "help": "/help: this list",
}
HELP = "/look, /go, /point, /use, /read, /open, /take, /put, /give and more, which /help lists"
WITH_AN_ITEM = ("take", "put", "give", "drop", "eat")
WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
_LINE = re.compile(r"/(\w*)\s*(?:(?:to|at)\b\s*)?(?:the\b\s*)?(.*)", re.DOTALL)
_ITEMS = re.compile(r"(?:([0-9]{1,4})\b\s*)?(.*?)(?:\s+([0-9]{1,4}))?(?:\s*\b(?:from|in|into|to)\s+(?:the\s+)?(.*))?")
_WAY = re.compile(rf"(?:([0-9]{{1,3}}) )?({'|'.join(WAYS)})(?: ([0-9]{{1,3}}))?")


@dataclass(frozen=True)
class Move:
    verb: str
    where: str = ""
    """A place, a name, coordinates or a way to go."""
    item: str = ""
    count: int | None = None

    @property
    def way(self) -> tuple[int, int, int] | None:
        """East, south, and how many blocks."""
        found = _WAY.fullmatch(self.where)
        return (*WAYS[found[2]], int(found[1] or found[3] or 1)) if found else None


def read_move(line: str) -> Move | None:
    """None unless it begins with a slash and one of the verbs."""
    found = _LINE.fullmatch(" ".join(line.lower().split()))
    if not found or found[1] not in MOVES:
        return None
    if found[1] not in WITH_AN_ITEM:
        return Move(found[1], found[2])
    items = _ITEMS.fullmatch(found[2])
    assert items, "every part of it is optional"
    item, count = items[2] or ("everything" if found[1] == "take" else ""), items[1] or items[3]
    return Move(found[1], items[4] or "", item, int(count) if count else None)


def named_among(what: str, names: Collection[str]) -> str | None:
    return next((name for name in names if name.lower().replace("_", " ") == what.replace("_", " ")), None)


def no_such_place(what: str, spots: Collection[str]) -> str:
    others = f" The places are: {', '.join(spots)}." if spots else " Give a name, or X Y Z."
    return f"There is no place `{what}`.{suggestion(what, spots) or others}" if what else f"Say where.{others}"


def fault_in_item(move: Move, names: Names) -> str | None:
    if move.verb not in WITH_AN_ITEM:
        return None
    if not move.item:
        return f"Say what, as in /{move.verb} apple."
    if move.count == 0:
        return "The number must be at least 1."
    return None if names.thing(move.item) else f"`{move.item}` is not an item."


def fault_in_move(line: str, spots: Collection[str], names: Names) -> str | None:
    """What can be told without a world, as for a walkthrough."""
    if not (move := read_move(line)):
        return f"The moves are {HELP}."
    if move.verb in ("go", "use") and not (named_among(move.where, spots) or coordinates(move.where) or move.way):
        return no_such_place(move.where, spots)
    return fault_in_item(move, names)
