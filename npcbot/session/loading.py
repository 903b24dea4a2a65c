"""The game's data and a seed, ready to use."""

from functools import cache

from game_api.knowledge.game import GameKnowledge
from game_api.knowledge.game_data import GameData
from game_api.parameters import Vocabulary
from npcbot.companion.seed.loading import load_seed
from npcbot.companion.seed.seed import Seed
from npcbot.content import lookup
from npcbot.minecraft import node
from npcbot.minecraft.world import VERSION
from npcbot.scenes.blueprints import all_shapes


@cache
def game_at(version: str = VERSION) -> GameKnowledge:
    node.install()
    return GameKnowledge(GameData.load(node.game_data_folder(), version))


def seed_named(name: str) -> Seed:
    path = lookup.find(name, "prompts")
    return load_seed(path, game_at().names)


def vocabulary() -> Vocabulary:
    """The names that mean something with no world."""
    return Vocabulary(game_at().names, shapes=all_shapes(game_at()))
