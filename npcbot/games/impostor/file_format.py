"""The file of Who's the AI, and the game that it describes."""

from pydantic import Field

from npcbot.games.impostor.rules import Impostor
from npcbot.games.impostor.state import Party, Strategy
from npcbot.games.table import Game
from npcbot.games.table.party_file import PartyFile
from npcbot.machine.problem import Problem

SIZES = range(4, 7)


class ImpostorFile(PartyFile):
    players: int | None = Field(default=None, ge=SIZES[0], le=SIZES[-1])
    ais: int | None = Field(default=None, ge=1)
    rounds: int = Field(ge=1, le=30)
    secret_roles: bool = False
    topics: dict[str, str] = Field(min_length=1)
    strategies: dict[str, Strategy] = Field(min_length=1)

    def game_for(self, humans: int) -> Game:
        """Unless the players are given, it is the smallest table with room for the people."""
        players = self.players or next((size for size in SIZES if self._room_at(size) >= humans), SIZES[-1])
        ais = self._ais_among(players)
        if ais > players - 2:
            raise Problem(f"{players} players can have at most {players - 2} AIs, since two must be human.")
        if not self.secret_roles and humans > players - ais:
            raise Problem(
                f"{players} players with {ais} AI(s) leave room for {players - ais} people, not {humans}. "
                "With --secret-roles a person may play the AI."
            )
        habits = {each.about: each.begins for each in self.personas}
        rules = Impostor(ais, self.rounds, self.secret_roles, self.topics, self.strategies, habits)
        return Game(**self.for_the_table(), players=players, state=Party, play=rules.play, numbered=True)

    def _ais_among(self, players: int) -> int:
        return self.ais or (1 if players == SIZES[0] else 2)

    def _room_at(self, players: int) -> int:
        ais = self._ais_among(players)
        return -1 if ais > players - 2 else players if self.secret_roles else players - ais
