"""The game's data and a seed, ready to use."""

from functools import cache

from game_api.knowledge.game import Game
from game_api.knowledge.game_data import GameData
from npcbot.companion.seed import Seed, load_seed
from npcbot.content import library
from npcbot.minecraft import node
from npcbot.minecraft.world import VERSION


@cache
def game_at(version: str = VERSION) -> Game:
    node.install()
    return Game(GameData.load(node.game_data_folder(), version))


def seed_named(name: str) -> Seed:
    path = library.find(name, "prompts")
    return load_seed(path, game_at().names)
