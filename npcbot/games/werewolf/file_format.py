"""Werewolf's file, and the game that it describes."""

from pydantic import Field

from npcbot.games.table import Game
from npcbot.games.table.party_file import PartyFile
from npcbot.games.werewolf.rules import Werewolf
from npcbot.games.werewolf.state import Rules, Village
from npcbot.machine.problem import Problem


class WerewolfFile(PartyFile):
    villages: list[Rules] = Field(min_length=1)
    players: int | None = None
    rounds: int | None = Field(default=None, ge=1, le=30)

    def game_for(self, humans: int) -> Game:
        """Unless the players are given, it is the first village with room for the people."""
        sizes = [len(each.roles) for each in self.villages]
        wanted = self.players or next((size for size in sizes if size >= humans), max(sizes))
        if wanted not in sizes:
            raise Problem(
                f"{self.title} has a village of {' or '.join(map(str, sizes))} players, and none of {wanted}."
            )
        rules = self.villages[sizes.index(wanted)]
        rules = rules.model_copy(update={"days": self.rounds or rules.days})
        cast = ", ".join(f"{self.wording[role]} ({rules.roles.count(role)})" for role in dict.fromkeys(rules.roles))
        told = f"{self.rules} {self.wording[f'goal_{rules.wolves_win}']} {self.wording['cast'].format(cast=cast)}"
        return Game(**{**self.for_the_table(), "rules": told}, players=wanted, state=Village, play=Werewolf(rules).play)
