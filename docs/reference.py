"""Writes game-api.md from the abilities' own signatures and docstrings."""

from pathlib import Path

from game_api.ability import Ability
from game_api.catalogue import CAPABILITIES, PHRASES
from game_api.job_abilities import JOB_ABILITIES
from game_api.knowledge.shapes import SHAPES
from game_api.parameters import Number
from npcbot.companion.script.check import BUILTINS

PAGE = Path(__file__).with_name("game-api.md")

INTRODUCTION = f"""# Game API

<!-- Written by docs/reference.py. -->

These are the functions that a script can call. You write them in a seed's examples, and the model writes them in play.
To see which ones a line of chat would call, run:

```
python3 run.py try
```

A script is a small piece of Python, such as:

```
if count("torch") < 4:
    craft("torch", 4)
give("torch", 4)
```

It can use calls, variables, `if`, `for`, `while` and these built-ins:
{", ".join(f"`{name}`" for name in sorted(BUILTINS))}.
npcbot checks the whole script before any of it runs. A call that fails ends the script, and the player is told why.

## Names and targets

A name can be loose, such as "wood", "oven" or "dimond". It resolves to a game name, or to a family such as `log` or
`axe`, from which a member is chosen when the call runs. "it" means the item that was last mentioned.

A name that means nothing turns the call into `cannot`, unless it belongs to a related function. For example,
`build("door")` becomes `place("door")`.

What the NPC holds or wears settles a loose name: with only cooked beef, "beef" means that. `iron_armor` and
`stone_tools`, in any material, name whole sets. A count of items may be in stacks, as in `get("sand", "2 stacks")`.

A target is a block, a mob, a player, a remembered place, a thing that the NPC built or dug ("house", "the hole"),
coordinates, "me", or "that" for what the speaker looks at.

`at` is a target, optionally after one of `next to`, `around`, `on`, `in`, `behind`, `in front of`, `left of` and
`right of`. Empty means in front of the speaker.

## Standing orders

A script that calls `keep_going` or `wait_until` is a [standing order](playing.md#standing-orders), and goes on after
its turn has ended. A loop that only talks is rejected.

```
while keep_going() and not is_night():
    mine("log", 4)
come()
```

In `try`, `keep_going()` is true once and `is_night()` is false.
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
        "## Jobs\n",
        "A seed has these only with [a post, a shop or quests](jobs.md). None of them hands anything over.\n",
        "| Function | What it does | Ranges |",
        "| --- | --- | --- |",
        *map(_row, JOB_ABILITIES.values()),
        "",
    ]
    lines += [
        "## Shapes\n",
        "These are the shapes that `build` knows. Sizes are width, length and height. To build higher than five",
        "blocks, the NPC stands on a pillar of dirt, which it takes down afterwards. It fills a pool only in creative",
        "mode. [Blueprints](content.md#a-scene-and-blueprints) add more shapes.\n",
        "| Shape | Usual | Least | Most | Usual material |",
        "| --- | --- | --- | --- | --- |",
    ]
    for name, shape in SHAPES.items():
        sizes = " | ".join(", ".join(map(str, size)) for size in (shape.usual, shape.least, shape.most))
        lines.append(f"| {name} | {sizes} | {shape.material} |")
    lines += [
        "\n## Phrases\n",
        "These are the NPC's fixed lines. A [seed](content.md) can reword any of them under `phrases`, and can use the",
        "same names in braces.\n",
        "| Key | Usual wording |",
        "| --- | --- |",
        *(f"| `{key}` | {phrase} |" for key, phrase in sorted(PHRASES.items())),
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
