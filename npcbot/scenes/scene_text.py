"""Writes blocks as the text of a scene."""

import json
import string
from collections import Counter
from collections.abc import Mapping, Sequence

from npcbot.machine.problem import Problem
from npcbot.scenes.scene import Spot

# The Chinese characters come last, since they are twice as wide as the others.
_LETTERS = "".join(map(chr, (*range(0xC0, 0x250), *range(0x4E00, 0x6000))))
_MARKS = "#" + string.ascii_letters + string.digits + "+=%&*@$~^<>/!?_" + _LETTERS


def scene_text(
    size: Spot, blocks: Mapping[Spot, str], chests: Sequence[object] = (), signs: Sequence[object] = ()
) -> str:
    common = [block for block, _ in Counter(blocks.values()).most_common()]
    if len(common) > len(_MARKS):
        raise Problem(f"A scene can have {len(_MARKS)} kinds of block, and this has {len(common)}.")
    marks = dict(zip(common, _MARKS, strict=False))
    lines = ["legend:", *(f"  {json.dumps(mark, ensure_ascii=False)}: {block}" for block, mark in marks.items())]
    lines.append("layers:")
    width, height, length = size
    for y in range(height):
        lines.append("  - |")
        for z in range(length):
            lines.append("    " + "".join(marks.get(blocks.get((x, y, z), ""), ".") for x in range(width)))
    for key, entries in (("chests", chests), ("signs", signs)):
        lines += [f"{key}:", *(f"  - {json.dumps(entry, ensure_ascii=False)}" for entry in entries)] if entries else []
    return "\n".join(lines) + "\n"
