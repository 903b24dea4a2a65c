"""What is sown, and what animals eat. minecraft-data has neither; the embedded world reads the same table."""

import json
from dataclasses import dataclass
from pathlib import Path

_TABLE = json.loads(Path(__file__).with_name("farming.json").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Crop:
    block: str
    seed: str
    produce: str


CROPS = [Crop(block, each["seed"], each["produce"]) for block, each in _TABLE["crops"].items()]
FEED = {mob: frozenset(items) for mob, items in _TABLE["feed"].items()}
FISH = frozenset(["cod", "salmon", "tropical_fish", "pufferfish"])


def crops_among(names: frozenset[str]) -> list[Crop]:
    """The crops that any of these items or blocks belongs to."""
    return [crop for crop in CROPS if names & {crop.block, crop.seed, crop.produce}]
