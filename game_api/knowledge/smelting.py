"""What a furnace makes and burns. minecraft-data has neither; the embedded world reads the same table."""

import json
import re
from collections.abc import Collection
from pathlib import Path

_TABLE = json.loads(Path(__file__).with_name("smelting.json").read_text(encoding="utf-8"))

TICKS_AN_ITEM = 200


def inputs_for(items: Collection[str]) -> dict[str, frozenset[str]]:
    """For each product among a version's items, what can be smelted into it."""
    found = {product: _matching(inputs, items) for product, inputs in _TABLE["products"].items() if product in items}
    return {product: inputs for product, inputs in found.items() if inputs}


def fuels(items: Collection[str]) -> list[tuple[frozenset[str], float]]:
    """Each kind of fuel, and how many items one piece smelts."""
    return [(_matching(names, items), ticks / TICKS_AN_ITEM) for names, ticks in _TABLE["fuel_ticks"].items()]


def _matching(pattern: str, items: Collection[str]) -> frozenset[str]:
    return frozenset(filter(re.compile(pattern).fullmatch, items))
