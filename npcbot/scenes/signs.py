"""What fits on a sign. Minecraft cuts off a line that is too wide, at its last whole word."""

from collections.abc import Sequence

from npcbot.content.document import Document, Mistake
from npcbot.scenes.scene import Scene

LINES, PIXELS = 4, 90
_USUAL, _FULL_WIDTH = 6, 9
_WIDTHS = {
    letter: width
    for letters, width in (("!',.:;i|", 2), ("`l", 3), (' "()*I[]t{}', 4), ("<>fk", 5), ("@~", 7))
    for letter in letters
}


def fits(line: str) -> bool:
    return sum(_WIDTHS.get(letter, _FULL_WIDTH if letter >= "\u2e80" else _USUAL) for letter in line) <= PIXELS


def wrapped(text: str) -> list[str]:
    """A word that is too wide for one line is broken."""
    lines: list[str] = []
    for word in text.split():
        if lines and fits(f"{lines[-1]} {word}"):
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if not fits(lines[-1] + letter):
                lines.append("")
            lines[-1] += letter
    return lines


def fitted(lines: Sequence[str]) -> Sequence[str]:
    """As they are, unless one is too wide and breaking them elsewhere would show every word."""
    again = wrapped(" ".join(lines))
    return lines if all(map(fits, lines)) or len(again) > LINES else again


def sign_warnings(document: Document, scene: Scene) -> list[Mistake]:
    return [
        document.mistake(("signs", index, "lines"), f"`{line}` is too wide for a sign, so Minecraft will cut it short.")
        for index, sign in enumerate(scene.signs)
        for line in fitted(sign.lines)
        if not fits(line)
    ]
