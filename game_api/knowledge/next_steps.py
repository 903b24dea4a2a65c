"""What a survival player does next, from the gear that they have."""

from collections.abc import Collection

# For each pickaxe, from the best down, the phrase for what follows it.
_AFTER = {
    "netherite": "suggest_nether",
    "diamond": "suggest_nether",
    "iron": "suggest_diamonds",
    "stone": "suggest_iron",
    "golden": "suggest_stone",
    "wooden": "suggest_stone",
}


def next_step(gear: Collection[str], *, needs_shelter: bool) -> str:
    """The key of a phrase."""
    if needs_shelter:
        return "suggest_shelter"
    step = next((key for made, key in _AFTER.items() if f"{made}_pickaxe" in gear), "suggest_wood")
    if step in ("suggest_diamonds", "suggest_nether") and not any(item.endswith("_chestplate") for item in gear):
        return "suggest_armor"
    return step
