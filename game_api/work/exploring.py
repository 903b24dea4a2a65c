"""Walks out in search of what is not in sight."""

import re

from game_api.body import SIGHT, Obstacle, Position
from game_api.knowledge.amounts import plural
from game_api.knowledge.sources import Deposit, Prey
from game_api.knowledge.steps import Lack
from game_api.npc import Npc

# Round the starting point, each far enough out to bring new land into sight.
_LOOKOUTS = [(0, -1), (1, 0), (0, 1), (-1, 0)]
_NOT_BY_WALKING = re.compile("nether|crimson|warped|soul|basalt|blackstone|glowstone|ancient|end_stone|obsidian|pale")
_NOT_BY_DAY = {"zombie", "skeleton", "spider", "slime"}


def sought(source: Deposit | Prey) -> str:
    name = source.block if isinstance(source, Deposit) else source.mob
    return plural("tree" if name == "oak_log" else name.replace("_log", "_tree"))


class Explorer:
    def __init__(self, npc: Npc) -> None:
        self._npc = npc
        self._start: Position | None = None
        self._lookouts = list(_LOOKOUTS)
        self.seeking: str | None = None

    @staticmethod
    def could_find(lack: Lack) -> bool:
        if isinstance(lack.source, Deposit):
            return not _NOT_BY_WALKING.search(lack.source.block)
        return lack.source is not None and lack.source.mob not in _NOT_BY_DAY

    async def search(self, lack: Lack) -> bool:
        """Goes to the next lookout, or after the last one back to the start. Returns whether to look again."""
        if not lack.source or not self.could_find(lack) or self._npc.activity.is_confined:
            return False
        body = self._npc.body
        if self._start is None:
            self._start = (await body.status()).position
            self._npc.remark("exploring", what=sought(lack.source))
        going_out = bool(self._lookouts)
        east, south = self._lookouts.pop(0) if going_out else (0, 0)
        self.seeking = sought(lack.source)
        try:
            await body.walk_near(self._start.offset(east * SIGHT * 0.75, 0, south * SIGHT * 0.75), 4, any_height=True)
        except Obstacle as obstacle:
            if obstacle.code not in ("no_path", "stuck"):
                raise
            # Hardly any way out in that direction: it is shut in, and other directions will be no better.
            if (await body.status()).position.distance_to(self._start) < SIGHT / 3:
                self._lookouts.clear()
        finally:
            self.seeking = None
        return going_out
