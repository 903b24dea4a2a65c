"""What the NPC remembers of each player, kept in the journal."""

from functools import partial

from game_api.body import Position
from game_api.player_memory import Change, PlayerMemory
from npcbot.journal.roster import Roster
from npcbot.journal.store import Journal

_OF_ONE_WORLD = ("place", "zone")


class MemoryStore:
    def __init__(self, journal: Journal, npc: str, world: str, roster: Roster | None = None) -> None:
        self._journal, self._roster, self._npc, self._world = journal, roster or Roster(journal), npc, world
        self._of: dict[str, PlayerMemory] = {}
        for event in journal.events("memory"):
            elsewhere = event.data["kind"] in _OF_ONE_WORLD and event.data["world"] != world
            if event.data["npc"] == npc and event.player and not elsewhere:
                self.of(event.player).apply(event.data)

    def of(self, player: str) -> PlayerMemory:
        player = self._roster.name_of(player)
        if player not in self._of:
            self._of[player] = PlayerMemory(partial(self._keep, player))
        return self._of[player]

    def zones(self) -> list[Position]:
        """One player's "don't touch anything here" binds it whoever gives the order."""
        return [Position(*zone) for each in self._of.values() for zone in each.all_of("zone").values()]

    def _keep(self, player: str, change: Change) -> None:
        self._journal.record("memory", {"npc": self._npc, "world": self._world, **change}, player)
