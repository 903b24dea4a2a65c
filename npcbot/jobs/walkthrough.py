"""A line of a quest's walkthrough: chat, one of the terminal's moves, or `/have`, which only `eval` knows."""

import re
from collections.abc import Collection

from game_api.knowledge.names import Names
from npcbot.scenes.move_line import fault_in_item, fault_in_move, read_move

_HAVE = re.compile(r"/have\b", re.IGNORECASE)


def to_be_had(line: str, names: Names) -> tuple[str, int] | None:
    """The item and the count of `/have 5 coal`, which stands for the player's going off to get them."""
    move = read_move(_HAVE.sub("/give", line, 1)) if _HAVE.match(line) else None
    items = names.items(names.thing(move.item) or "") if move else ()
    return (min(items), move.count or 1) if move and items else None


def fault_in_line(line: str, giver: str, spots: Collection[str], names: Names) -> str | None:
    if _HAVE.match(line) and (move := read_move(_HAVE.sub("/give", line, 1))):
        return None if to_be_had(line, names) else fault_in_item(move, names) or f"`{move.item}` is not an item."
    return fault_in_move(line, [*spots, giver], names) if line.startswith("/") else None
