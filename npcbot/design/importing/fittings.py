"""What a building's chests hold and its signs say, in the keys of a scene."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any

from npcbot.design.importing.building import Tags
from npcbot.minecraft.chat_text import clean
from npcbot.scenes.staging import CHEST_SLOTS

LONGEST_LINE = 60
DEEPEST_TEXT = 10


def has_items(data: Tags) -> bool:
    return bool(data.get("Items") or data.get("LootTable"))


def items_in(data: Tags, stacks: Mapping[str, int]) -> tuple[dict[str, int], bool]:
    """The items that our version has, and whether that is all of them."""
    listed = data.get("Items")
    slots = listed if isinstance(listed, list) else []
    items: Counter[str] = Counter()
    kept = 0
    for slot in (each for each in slots[:CHEST_SLOTS] if isinstance(each, dict)):
        name, count = str(slot.get("id")).removeprefix("minecraft:"), slot.get("count", slot.get("Count", 1))
        if name in stacks and isinstance(count, int) and 0 < count <= stacks[name]:
            items[name] += count
            kept += 1
    return dict(items), kept == len(slots) and not data.get("LootTable")


def lines_on(data: Tags) -> list[str]:
    """Of a sign's front. Empty if it is blank."""
    front = data.get("front_text")
    texts = front.get("messages") if isinstance(front, dict) else [data.get(f"Text{n}", "") for n in (1, 2, 3, 4)]
    lines = [clean(_words(_decoded(text)))[:LONGEST_LINE] for text in texts[:4]] if isinstance(texts, list) else []
    lines = ["".join(filter(str.isprintable, line)) for line in lines]
    return lines if any(lines) else []


def _decoded(text: Any) -> Any:
    """From 1.8 until 1.21.5, a text is JSON inside a string."""
    try:
        return json.loads(text) if isinstance(text, str) and text.startswith(('"', "{", "[", "null")) else text
    except (ValueError, RecursionError):
        return text


def _words(text: Any, depth: int = 0) -> str:
    if isinstance(text, dict):
        text = [text.get("text", text.get("")), text.get("extra")]
    if isinstance(text, list) and depth < DEEPEST_TEXT:
        return "".join(_words(part, depth + 1) for part in text)
    return text if isinstance(text, str) else ""
