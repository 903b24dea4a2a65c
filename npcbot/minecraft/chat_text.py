"""Text on its way into and out of chat."""

import re
import unicodedata

LONGEST_LINE = 256
_COLOUR_CODE = re.compile("§[0-9a-fk-orx]?", re.IGNORECASE)
# Control characters get a sender kicked, and formatting ones are invisible. A lone surrogate can't be encoded.
_UNSENDABLE = {"Cc", "Cf", "Cs"}


def clean(text: str) -> str:
    """One line, with single spaces, each accent on its letter, and nothing invisible."""
    kept = (char for char in text if char.isspace() or unicodedata.category(char) not in _UNSENDABLE)
    return " ".join(_COLOUR_CODE.sub("", unicodedata.normalize("NFC", "".join(kept))).split())


def length(text: str) -> int:
    """As Java counts it: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def too_long(line: str) -> str | None:
    """Why it can't be sent as one line, if it can't."""
    return (
        f"Minecraft's chat takes {LONGEST_LINE} characters, and this has {length(line)}."
        if length(line) > LONGEST_LINE
        else None
    )


def harmless(line: str) -> str:
    return f"> {line}" if line.startswith("/") else line


def lines_of(text: str, room: int = LONGEST_LINE) -> list[str]:
    """Lines that fit in chat, split between words where possible. None of them is a command."""
    lines = []
    rest = clean(text)
    while rest:
        rest = harmless(rest)
        end = min(len(rest), room)
        while length(rest[:end]) > room:
            end -= 1
        if end < len(rest) and (space := rest.rfind(" ", room // 2, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return lines
