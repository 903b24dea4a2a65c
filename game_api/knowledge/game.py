"""All that is known of one game version."""

from game_api.knowledge import smelting
from game_api.knowledge.game_data import GameData
from game_api.knowledge.names import Names
from game_api.knowledge.sources import sources_of


class GameKnowledge:
    def __init__(self, data: GameData) -> None:
        self.data = data
        self.names = Names(data)
        self.sources = sources_of(data)
        self.fuels = smelting.fuels(data.items)
