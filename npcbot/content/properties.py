"""Java's .properties format, as Mojang's server reads and writes it."""

import re
from dataclasses import dataclass
from pathlib import Path

from npcbot.content.text_file import read_text, with_halves_joined

_ENTRY = re.compile(r"((?:\\.|[^\s=:\\])*)\s*[=:]?\s*(.*)", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")


@dataclass(frozen=True)
class Property:
    value: str
    path: Path
    line: int


def read_properties(path: Path) -> dict[str, Property]:
    """Where a key is repeated the last one counts, as in Java."""
    found = {}
    lines = enumerate(read_text(path).split("\n"), 1)
    for number, raw in lines:
        line = raw.lstrip()
        if not line or line[0] in "#!":
            continue
        while (len(line) - len(line.rstrip("\\"))) % 2:
            line = line[:-1] + next(lines, (0, ""))[1].lstrip()
        if entry := _ENTRY.fullmatch(line):
            found[_unescaped(entry[1])] = Property(_unescaped(entry[2].rstrip()), path, number)
    return found


def _unescaped(text: str) -> str:
    def character(found: re.Match[str]) -> str:
        return chr(int(found[1], 16)) if found[1] else {"n": "\n", "t": "\t", "r": "\r"}.get(found[2], found[2])

    return with_halves_joined(_ESCAPE.sub(character, text))
