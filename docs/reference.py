"""Writes game-api.md from the abilities' own signatures and docstrings."""

from pathlib import Path

from game_api.ability import Ability
from game_api.catalogue import CAPABILITIES
from game_api.knowledge.shapes import SHAPES
from game_api.parameters import Number
from npcbot.companion.script.check import BUILTINS

PAGE = Path(__file__).with_name("game-api.md")

INTRODUCTION = f"""# Game API

<!-- Written by docs/reference.py. -->

A script is a small piece of Python: calls, variables, `if`, `for` and `while`, with these built-ins:
{", ".join(f"`{name}`" for name in sorted(BUILTINS))}.
It is checked whole before any of it runs. A call that fails ends it, and the player hears why.

Names may be loose ("wood", "oven", "dimond"). Each resolves to a game name, or to a family such as `log` or `axe` that
stays open until the call runs. "it" is the item last spoken of. A name that means nothing becomes `cannot`, unless it
belongs to a neighbouring function: `build("door")` is `place("door")`. A target is a block, a mob, a player, a
remembered place, coordinates, "me", or "that" for what the speaker looks at.
"""


def _row(ability: Ability) -> str:
    numbers = [(each.name, each.kind) for each in ability.parameters if isinstance(each.kind, Number)]
    ranges = ", ".join(f"{name} {kind.least} to {kind.most}" for name, kind in numbers)
    return f"| `{ability.signature()}` | {' '.join(ability.doc.split())} | {ranges} |"


def page() -> str:
    lines = [INTRODUCTION]
    for title, abilities in CAPABILITIES.items():
        lines += [f"## {title}\n", "| Function | What it does | Ranges |", "| --- | --- | --- |"]
        lines += [*map(_row, abilities), ""]
    lines += [
        "## Shapes\n",
        "Sizes are width, length and height. Above five blocks it stands on a pillar of dirt, and takes that down.",
        "A pool is filled only in creative mode. [Blueprints](content.md#a-scene-and-blueprints) add more shapes.\n",
        "| Shape | Usual | Least | Most | Usual material |",
        "| --- | --- | --- | --- | --- |",
    ]
    for name, shape in SHAPES.items():
        sizes = " | ".join(", ".join(map(str, size)) for size in (shape.usual, shape.least, shape.most))
        lines.append(f"| {name} | {sizes} | {shape.material} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
