"""Items and places in words."""

import math
import re
from collections.abc import Iterable

from game_api.body import Items, Position

_UNCOUNTED = re.compile(
    r"(stone|slate|dirt|sand|gravel|wool|\bglass|coal|iron|gold|copper|bread|beef|mutton|meat|food|leather|paper|"
    r"sugar|cane|string|wheat|clay|flint|obsidian|water|lava|ore|dye|lazuli|grass|flesh|powder|dust|meal|quartz|ite|ice|"
    r"snow|bamboo|kelp|wood|concrete|terracotta|netherrack|debris|armor|cod|salmon|fish|tnt|hyphae|"
    r"everything|raw .*)$"
)
_SAME_IN_PLURAL = re.compile(r"(?<![su])s$|sheep$")
_COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]


def spoken(name: str) -> str:
    return name.replace("_", " ")


def plural(name: str) -> str:
    words = spoken(name)
    if _UNCOUNTED.search(words) or _SAME_IN_PLURAL.search(words):
        return words
    if words.endswith("enderman"):
        return f"{words[:-2]}en"
    if re.search("(s|ch|sh|x|potato)$", words):
        return f"{words}es"
    return re.sub("(?<![aeiou])y$", "ie", words.replace("shelf", "shelve").replace("wolf", "wolve")) + "s"


def amount(count: int, name: str) -> str:
    """ "a stick", "3 sticks", "1 cobblestone"."""
    words = spoken(name)
    if count != 1:
        return f"{count} {plural(name)}"
    if re.search("(shears|boots|leggings)$", words):
        return f"a pair of {words}"
    if _UNCOUNTED.search(words):
        return f"1 {words}"
    words = re.sub("(plank|stair|seed)s$", r"\1", words)
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def listed(parts: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(parts) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def amounts(items: Items) -> str:
    return listed(amount(count, name) for name, count in items.items())


def bearing(start: Position, end: Position) -> str:
    """Such as "12 blocks north-east and 5 down"."""
    east, up, south = (b - a for a, b in zip(start, end, strict=True))
    across = round(math.hypot(east, south))
    way = _COMPASS[round(math.atan2(east, -south) / (math.pi / 4)) % 8]
    height = f" and {abs(round(up))} {'up' if up > 0 else 'down'}" if abs(up) >= 4 else ""
    return f"{across} {'block' if across == 1 else 'blocks'} {way}{height}"
