"""From what players call things ("wood", "oven", "dimond") to game names and families."""

import re
from collections.abc import Collection, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA

from game_api.knowledge.game_data import WILD, GameData

EVERYTHING = "everything"
STACK = 64

_BY_ENDING = (
    "log planks sapling leaves door trapdoor fence fence_gate slab stairs bed wool carpet boat button pressure_plate "
    "sign banner axe pickaxe shovel hoe sword helmet chestplate leggings boots ore dye ingot seeds mushroom tulip "
    "concrete stained_glass"
)
_FAMILIES = {
    **{ending: f".*_{ending}" for ending in _BY_ENDING.split()},
    "flower": "poppy|dandelion|cornflower|oxeye_daisy|azure_bluet|allium|blue_orchid|lily_of_the_valley|.*_tulip",
    "book": "(written_|writable_|enchanted_)?book",
    "tool": ".*_(axe|pickaxe|shovel|hoe)|shears",
    "weapon": ".*_sword|bow|crossbow|trident",
    "armor": ".*(?<!horse)_(helmet|chestplate|leggings|boots)",
    "meat": "(cooked_)?(beef|porkchop|chicken|mutton|rabbit)",
    "fish": "(cooked_)?(cod|salmon)",
    "iron": "iron_ingot|raw_iron",
    "gold": "gold_ingot|raw_gold",
    "copper": "copper_ingot|raw_copper",
    "crop": "wheat|carrots?|potato(es)?|beetroots?",
    "plant": "(short_|tall_)?grass|(large_)?fern|dead_bush",
}
# The pieces of a set, the most useful first.
_SETS = {"tools": "pickaxe axe shovel sword hoe", "armor": "chestplate leggings helmet boots"}
_SET_MATERIALS = "wooden stone leather chainmail copper iron golden diamond netherite"
_SYNONYMS = {
    "log": "wood tree timber lumber trunk firewood forest wood_block tree_trunk",
    "planks": "plank board wood_plank",
    "stone": "rock boulder",
    "cobblestone": "cobble cobble_stone",
    "furnace": "oven stove smelter kiln",
    "crafting_table": "table workbench work_bench crafting_bench craft_table",
    "water": "lake pond river sea ocean stream",
    "pickaxe": "pick pickax pick_axe",
    "axe": "ax hatchet",
    "shovel": "spade",
    "cooked_beef": "steak",
    "porkchop": "pork bacon ham",
    "grass_block": "grass",
    "dirt": "soil earth",
    "fence_gate": "gate",
    "lapis_lazuli": "lapis",
    "redstone": "redstone_dust",
    "sugar_cane": "reed cane",
    "poppy": "rose red_flower",
    "dandelion": "yellow_flower",
    "cornflower": "blue_flower",
    "oxeye_daisy": "daisy",
    "leggings": "pants trousers",
    "boots": "shoes",
    "helmet": "hat cap helm",
    "chestplate": "tunic shirt breastplate chestpiece",
    "plant": "weed undergrowth",
    "armor": "armour",
    "shears": "scissors",
    "pressure_plate": "plate pad",
    "iron_bars": "bars",
    "glass_pane": "window",
    "food": "snack meal something_to_eat",
    "monster": "enemy enemies hostile hostile_mob",
    "mob": "creature",
    "chicken": "hen",
    "wolf": "dog wolves",
    "enderman": "endermen",
    "cactus": "cacti",
    "chest": "storage container crate",
    "written_book": "note letter diary",
    EVERYTHING: "all stuff things items item anything inventory loot",
}
_ALIASES = {word: name for name, words in _SYNONYMS.items() for word in words.split()}
_FILLER = re.compile(
    r"\b(a|an|the|some|my|your|our|this|that|those|these|any|more|new|all( of)?(?= )|nearest|closest|nearby|big|small|"
    r"little|large|few|(pieces?|stacks?|bits?|bunch|pair|lot|couple|(full )?(set|suit)) of)\b"
)
_RESPELLINGS = [
    (r"^blocks?_of_(.+)", r"\1_block"),
    (r"^wood(en)?_pick(ax)?$", "wooden_pickaxe"),
    (r"^gold_armour$", "golden_armor"),
    (r"_armour$", "_armor"),
    (r"^wood_", "wooden_"),
    (r"^gold_", "golden_"),
    (r"^(wood|wooden|raw)_", ""),
    (r"_(tree|wood)$", "_log"),
    (r"_pick(ax)?$", "_pickaxe"),
    (r"_ax$", "_axe"),
    (r"_bar$", "_ingot"),
    (r"grey", "gray"),
    (r"_blocks?$", ""),
    (r"^(oak|birch|spruce|jungle|acacia|dark_oak|cherry|mangrove)$", r"\1_log"),
]
_RESPELLERS = [(re.compile(pattern), replacement) for pattern, replacement in _RESPELLINGS]
# Everyday words that are one slip away from a game name, and are not slips.
_PLAIN_WORDS = {
    "house",
    "hole",
    "home",
    "boot",
    "book",
    "store",
    "pool",
    "road",
    "cave",
    "camp",
    "coat",
    "wall",
    "bear",
    "hall",
}


class Names:
    def __init__(self, data: GameData) -> None:
        self._data = data
        real = {*data.items, *data.blocks}
        self.families: dict[str, frozenset[str]] = {
            family: frozenset(filter(re.compile(pattern).fullmatch, real)) for family, pattern in _FAMILIES.items()
        }
        self.families |= {"food": frozenset(data.foods), EVERYTHING: frozenset(data.items)}
        self.sets = {
            f"{material}_{kind}": pieces
            for material in _SET_MATERIALS.split()
            for kind, parts in _SETS.items()
            if (pieces := [item for part in parts.split() if (item := f"{material}_{part}") in data.items])
        }
        """The pieces of each set, such as iron_armor."""
        self.families |= {name: frozenset(pieces) for name, pieces in self.sets.items()}
        self.kinds_of_mob = {"animal": data.mobs - data.monsters, "monster": data.monsters, "mob": data.mobs}
        self._aliases = {**data.titles, **_ALIASES}
        self._things = {*real, *self.families}
        self._targets = {*self._things, *data.mobs, *self.kinds_of_mob}

    def thing(self, text: str) -> str | None:
        """An item, a block or a family of them."""
        # A mob's name is a real word, and must not be mended into an item's.
        name = self.target(text)
        return name if name in self._things else None

    def target(self, text: str) -> str | None:
        """A thing, a mob or a kind of mob."""
        return self.target_as_spelt(text) or self._mended(_key(text))

    def target_as_spelt(self, text: str) -> str | None:
        """Like `target`, but no slip is mended."""
        return self._known(_key(text, fillers=True)) or self.exact(_key(text))

    def exact(self, key: str) -> str | None:
        """What words joined by underscores name, with none of them dropped or mended."""
        return next(filter(None, map(self._known, _spellings(key))), None)

    def is_a_colour(self, word: str) -> bool:
        return self.exact(f"{word}_wool") == f"{word}_wool"

    def is_thing(self, name: str) -> bool:
        return name in self._things

    def words(self) -> set[str]:
        """Every word that is part of a name."""
        return {word for name in (*self._targets, *self._aliases) for word in name.split("_")}

    def _known(self, spelling: str) -> str | None:
        name = spelling if spelling in self._targets else self._aliases.get(spelling)
        return name if name in self._targets else None

    def items(self, name: str) -> frozenset[str]:
        """The items that a resolved name stands for."""
        return frozenset(item for item in self.families.get(name, [name]) if item in self._data.items)

    def stack_of(self, name: str) -> int:
        """How many of a resolved name one slot holds."""
        return max((self._data.items[item] for item in self.items(name)), default=STACK)

    def settled(self, name: str, held: Collection[str]) -> frozenset[str]:
        """Which of some items a resolved name means. With no "stone" it is cobblestone, and with no "beef" cooked."""
        meanings = (self.items(name), self.yield_of(name), ending_in(name, held))
        return next(filter(None, (each.intersection(held) for each in meanings)), frozenset())

    def blocks(self, name: str) -> frozenset[str]:
        """The blocks that it stands for, or failing that the wild ones that yield it: "diamond" is its ore."""
        members = self.families.get(name, frozenset([name]))
        forms = {form for each in members for form in (each, f"deepslate_{each}" if each.endswith("_ore") else each)}
        forms |= {re.sub("(torch|sign|banner)$", r"wall_\1", each) for each in members}
        own = frozenset(form for form in forms if form in self._data.blocks)
        return own or frozenset(
            block
            for block, kind in self._data.blocks.items()
            if WILD.search(block) and members.intersection(kind.drops)
        )

    def placeable(self, name: str) -> frozenset[str]:
        """Those of its items that are blocks, or failing that its block: "diamond" and "brick" have one."""
        forms = (self.items(form) & self._data.blocks.keys() for form in (name, f"{name}_block", f"{name}s"))
        return frozenset(next(filter(None, forms), ()))

    def yield_of(self, name: str) -> frozenset[str]:
        """What mining it gives, if it is wild: cobblestone for "stone", raw iron for "iron"."""
        blocks = self._data.blocks
        return frozenset(drop for block in self.blocks(name) if WILD.search(block) for drop in blocks[block].drops)

    def mobs(self, name: str) -> frozenset[str]:
        return self.kinds_of_mob.get(name, self._data.mobs & {name})

    def label(self, options: Collection[str]) -> str:
        """One name for a set of items: their family's if they have one."""
        if len(options) > 1:
            fitting = [name for name, members in self.families.items() if members.issuperset(options)]
            fitting = [name for name in fitting if name not in self.sets]
            if (name := min(fitting, key=lambda name: len(self.families[name]), default=EVERYTHING)) != EVERYTHING:
                return name
        return min(options, key=lambda name: (name != "cobblestone", not name.startswith("raw_"), len(name), name))

    def _mended(self, key: str) -> str | None:
        if len(key) < 4 or key in _PLAIN_WORDS or key.removesuffix("s") in _PLAIN_WORDS:
            return None
        choices = sorted(name for name in (*self._targets, *self._aliases) if name[0] == key[0])
        for spelling in (key, key.removesuffix("s")):
            slips = 1 if len(spelling) < 7 else 2
            if near := process.extractOne(spelling, choices, scorer=OSA.distance, score_cutoff=slips):
                name = near[0] if near[0] in self._targets else self._aliases[near[0]]
                return name if name in self._targets else None
        return None


def ending_in(text: str, items: Collection[str]) -> frozenset[str]:
    """The items of which these are the last words: "rod" for a fishing rod."""
    endings = tuple(f"_{spelling}" for spelling in _spellings(_key(text)))
    return frozenset(item for item in items if item.endswith(endings))


def _key(text: str, *, fillers: bool = False) -> str:
    words = re.sub(r"[^a-z0-9]+", " ", text.lower().removeprefix("minecraft:").replace("'", ""))
    return "_".join((words if fillers else _FILLER.sub("", words)).split())


def _spellings(key: str) -> Iterator[str]:
    numbers = [key, key.removesuffix("s"), key.removesuffix("es"), re.sub("ies$", "y", key), f"{key}s"]
    yield from numbers
    for pattern, replacement in _RESPELLERS:
        yield from (pattern.sub(replacement, each) for each in numbers)
