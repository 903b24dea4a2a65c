"""The colour of each block on the map, and what the legend calls it."""

import re
from functools import cache

# The first pattern that matches a block's name counts.
_KINDS = (
    ("^open_", "open door", "#f3e3b8"),
    ("iron_door", "iron door", "#4d5c70"),
    ("_door$|_gate$|trapdoor", "door", "#7a3f12"),
    ("chest|barrel", "chest", "#f0a226"),
    ("_sign$", "sign", "#fff1c1"),
    ("lever|_button|_plate", "lever or plate", "#e0412f"),
    ("_bed$", "bed", "#d6456b"),
    ("crafting|furnace|anvil|smoker", "table or furnace", "#9a5fc0"),
    ("lava|fire$|magma", "lava or fire", "#ff6a1f"),
    ("torch|lantern|glowstone", "light", "#ffe14d"),
    ("water|ice$|kelp|seagrass|bubble", "water", "#4076d6"),
    ("leaves|cactus|sapling|bamboo$|azalea|sugar_cane", "trees", "#2f6a2c"),
    ("wheat|carrots|potatoes|beetroots|hay|pumpkin|melon", "crops", "#c9c23c"),
    (
        "poppy|tulip|dandelion|daisy|bluet|orchid|allium|cornflower|lily|rose|peony|lilac|sunflower",
        "flowers",
        "#f07fa8",
    ),
    ("grass|moss_", "grass", "#6ea44a"),
    ("coal_ore", "coal ore", "#26262b"),
    ("_ore$", "ore", "#49c9c0"),
    ("glass", "glass", "#c4e6f2"),
    ("_bars$|_fence$|_wall$", "fence or bars", "#564a3f"),
    ("wool|carpet|concrete|terracotta|banner", "cloth or clay", "#c99a9a"),
    ("sand", "sand", "#dbcd9e"),
    ("_log$|_wood$", "logs", "#644a2c"),
    ("planks|oak|birch|spruce|jungle|acacia|cherry|mangrove|bookshelf", "planks", "#c09455"),
    ("farmland", "farmland", "#5e4028"),
    ("dirt|mud|podzol", "dirt", "#8c6846"),
    ("^brick|copper|granite|nether|red_", "brick", "#b2553e"),
    ("snow|quartz|iron|calcite", "snow or white stone", "#e6eaec"),
    ("deepslate|black|obsidian|coal|bedrock", "dark stone", "#4a4a52"),
    ("cobblestone|stone_brick", "cobblestone", "#74777d"),
    ("", "stone", "#97999d"),
)


@cache
def look_of(block: str) -> tuple[str, str]:
    """Its name in the legend, and its colour."""
    return next((legend, colour) for pattern, legend, colour in _KINDS if re.search(pattern, block))
