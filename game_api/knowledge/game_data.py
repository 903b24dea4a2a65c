"""One game version's items, blocks and mobs, read from minecraft-data's files."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game_api.knowledge.recipes import Recipe, read_recipes

_KINDS = json.loads(Path(__file__).with_name("wilderness.json").read_text(encoding="utf-8"))
WILD = re.compile("|".join(_KINDS[kind] for kind in ("ground", "growth", "log")))
"""The kinds of block that the game generates, and that may therefore be gathered."""
GROUND = re.compile(_KINDS["ground"])
NATURAL = re.compile("|".join(_KINDS.values()))
"""The kinds that are no sign of a building."""

# Older versions' data calls every mob just "mob".
_MONSTERS = re.compile(
    "zombie$|zombie_villager|skeleton$|spider|creeper|witch|slime|husk|drowned|stray|phantom|pillager|magma_cube|ghast$"
)
_NOT_MOBS = {"other", "projectile", "player", "object", "living"}
# Used where a version's own data has no loot tables. They seldom change.
_LOOT_FALLBACK = "pc/1.20"
# In some versions' data stone drops itself, or nothing drops anything. This one's drops are right.
_DROPS_FROM = "pc/1.21.3"


@dataclass(frozen=True)
class Block:
    drops: tuple[str, ...]
    tools: frozenset[str]
    """One of these is needed to get the drops. Empty if hands will do."""
    solid: bool
    states: Mapping[str, tuple[str, ...]]
    """The values that each of its states can have."""
    usual: Mapping[str, str]
    """The value that each has by default."""


@dataclass(frozen=True)
class GameData:
    items: Mapping[str, int]
    """Each item's stack size."""
    titles: Mapping[str, str]
    """Items by the name that the game shows: hay_bale is hay_block."""
    blocks: Mapping[str, Block]
    recipes: Mapping[str, list[Recipe]]
    foods: Mapping[str, float]
    """How filling each is."""
    mobs: frozenset[str]
    monsters: frozenset[str]
    mob_drops: Mapping[str, tuple[str, ...]]
    """What each mob usually leaves."""

    @classmethod
    def load(cls, folder: Path, version: str) -> "GameData":
        """`folder` is minecraft-data's `data`."""
        places = json.loads((folder / "dataPaths.json").read_bytes())["pc"][version]

        def read(kind: str, place: str = "") -> Any:
            return json.loads((folder / (place or places.get(kind, _LOOT_FALLBACK)) / f"{kind}.json").read_bytes())

        items = [item for item in read("items") if item["name"] != "air"]
        names = {item["id"]: item["name"] for item in items}
        mobs = [mob for mob in read("entities") if mob["type"] not in _NOT_MOBS]
        known = set(names.values())
        true_names = {item["id"]: item["name"] for item in read("items", _DROPS_FROM)}
        true_drops = {
            block["name"]: drops
            for block in read("blocks", _DROPS_FROM)
            if (drops := tuple(true_names[drop] for drop in block["drops"])) and set(drops) <= known
        }
        return cls(
            titles={item["displayName"].lower().replace(" ", "_"): item["name"] for item in items},
            items={item["name"]: item["stackSize"] for item in items},
            blocks={
                block["name"]: Block(
                    _drops(block, names, true_drops),
                    frozenset(names[int(tool)] for tool in block.get("harvestTools", ())),
                    block["boundingBox"] == "block",
                    _states(block),
                    _usual_states(block),
                )
                for block in read("blocks")
            },
            recipes=read_recipes(read("recipes"), names),
            foods={food["name"]: food["foodPoints"] + food["saturation"] for food in read("foods")},
            mobs=frozenset(mob["name"] for mob in mobs),
            monsters=frozenset(m["name"] for m in mobs if m["type"] == "hostile" or _MONSTERS.search(m["name"])),
            mob_drops={
                loot["entity"]: tuple(d["item"] for d in loot["drops"] if d["dropChance"] >= 0.5)
                for loot in read("entityLoot")
            },
        )


def _states(block: Any) -> dict[str, tuple[str, ...]]:
    return {state["name"]: tuple(state.get("values") or ("true", "false")) for state in block.get("states", ())}


def _usual_states(block: Any) -> dict[str, str]:
    """A block's states are numbered like digits, of which the last changes fastest."""
    usual, number = {}, block.get("defaultState", 0) - block.get("minStateId", 0)
    for key, values in reversed(_states(block).items()):
        number, index = divmod(number, len(values))
        usual[key] = values[index]
    return usual


def _drops(block: Any, names: Mapping[int, str], true_drops: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    own = tuple(names[drop] for drop in block.get("drops") or () if isinstance(drop, int) and drop in names)
    return true_drops.get(block["name"], own)
