"""Tells of what the body does unasked, and sends it back for its things after a death."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from typing import Any

from game_api.body import Obstacle, Position
from game_api.knowledge.amounts import amounts, spoken
from game_api.npc import Npc, gain
from npcbot.minecraft.bridge import Message

QUIET_S = 20
# mineflayer stands still for a second and a half after respawning.
RESPAWN_S = 2.5


class Reflexes:
    def __init__(self, new_npc: Callable[[], Npc], start: Callable[[Coroutine[Any, Any, None]], object]) -> None:
        self._new_npc = new_npc
        self._last_told: dict[str, float] = {}
        self.handlers = {"reflex": self._tell, "died": lambda event: start(self._go_back(event))}

    def _tell(self, event: Message) -> None:
        if time.monotonic() - self._last_told.get(event["kind"], -QUIET_S) >= QUIET_S:
            self._last_told[event["kind"]] = time.monotonic()
            self._new_npc().remark(f"reflex_{event['kind']}", what=spoken(event["detail"]))

    async def _go_back(self, death: Message) -> None:
        npc, where = self._new_npc(), Position(*death["position"])
        await asyncio.sleep(RESPAWN_S)
        try:
            before = await npc.body.status()
            if not death["carried"] or before.inventory:
                return
            if before.dimension != death["dimension"]:
                raise Obstacle("no_path")
            async with npc.activity.turn(npc.speaker, npc.words("doing_recovery"), standing=True):
                npc.remark("going_back", position=where)
                await npc.body.walk_near(where, 2.5)
                await npc.body.pick_up(where)
                found = gain(before.inventory, (await npc.body.status()).inventory)
                npc.remark("recovered" if found else "not_recovered", items=amounts(found), position=where)
        except Obstacle:
            npc.remark("not_recovered", position=where)
