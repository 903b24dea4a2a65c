"""What the NPC does unasked while it has no order: it looks at whoever speaks, stays near, and seldom speaks first."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from game_api.abilities.move import EYES
from game_api.body import Obstacle, Position, Status, Thing
from game_api.knowledge import daytime
from game_api.knowledge.amounts import spoken
from game_api.npc import Npc
from npcbot.companion.group import CompanionGroup
from npcbot.companion.mind import Mind
from npcbot.companion.world_environment import WorldEnvironment
from npcbot.machine.problem import Problem

LOOK_EVERY_S = 1
# For each setting, the seconds before it remarks on the same kind of thing again. A creeper can't wait as long.
QUIET_S = {"seldom": 600, "often": 90}
CREEPER_SHARE = 0.1
CREEPER_NEAR, DIAMONDS_WITHIN, VEIN = 10, 16, 5
LAST_USES = 6
DUSK_LASTS = 1000
TOO_FAR, PATIENCE_S = 12, 10


class Initiative:
    def __init__(
        self,
        new_npc: Callable[[], Npc],
        mind: Mind,
        environment: WorldEnvironment,
        group: CompanionGroup,
        start: Callable[[Coroutine[Any, Any, None]], object],
    ) -> None:
        self._new_npc, self._mind, self._group, self._start = new_npc, mind, group, start
        self._environment, self._body, self._activity = environment, environment.body, environment.activity
        self.is_allowed = group.initiative
        """Whether this is the open world, or a room or a task that asks for it."""
        self._partner: str | None = None
        self._idle_since = time.monotonic()
        self._said_at: dict[str, float] = {}
        self._was_dusk = False
        self._diamonds: list[Position] = []

    @property
    def _is_on(self) -> bool:
        return self.is_allowed and self._mind.seed.initiative != "off"

    def talked_with(self, player: str) -> None:
        """It stays near the last player who talked to it, if they may give it orders."""
        self._partner = player if self._group.may_order(player) else self._partner
        self._idle_since = time.monotonic()

    async def look_at(self, player: str) -> None:
        if self._is_on and not self._activity.orders:
            with suppress(Obstacle, Problem):
                if (seen := await self._new_npc().player_in_sight(player)) and not (await self._body.status()).sleeping:
                    await self._body.look_at(seen.position.offset(0, EYES, 0))

    async def run(self) -> None:
        while True:
            await asyncio.sleep(LOOK_EVERY_S)
            if self._is_on and not self._environment.job:
                with suppress(Obstacle, Problem):
                    await self._look_round()

    async def _look_round(self) -> None:
        status, creatures = await self._body.status(), await self._body.creatures()
        people = [each for each in creatures if each.player and self._group.is_person(each.name)]
        # Of several NPCs in one place, the first speaks for all on what all can see.
        if people and self._group.conversations.companions[:1] in ([], [self._new_npc().speaker]):
            self._notice_dusk(status)
            self._notice_creepers(people, [each for each in creatures if each.name == "creeper"])
        if people:
            self._notice_tool(status)
            await self._notice_diamonds()
        if self._activity.every_order or self._environment.was_told_to_stay or status.sleeping:
            self._idle_since = time.monotonic()
        partner = next((each for each in people if each.name == self._partner), None)
        is_idle = time.monotonic() - self._idle_since >= PATIENCE_S
        if partner and is_idle and partner.position.distance_to(status.position) > TOO_FAR:
            self._start(self._go_to(partner))

    def _remark(self, key: str, share: float = 1, **values: object) -> bool:
        quiet = QUIET_S[self._mind.seed.initiative] * share
        if time.monotonic() - self._said_at.get(key, -quiet) < quiet:
            return False
        self._said_at[key] = time.monotonic()
        self._new_npc().remark(key, **values)
        return True

    def _notice_dusk(self, status: Status) -> None:
        is_dusk = 0 <= status.time - daytime.DUSK < DUSK_LASTS and status.dimension.endswith("overworld")
        if is_dusk and not self._was_dusk:
            self._remark("notice_dusk")
        self._was_dusk = is_dusk

    def _notice_creepers(self, people: list[Thing], creepers: list[Thing]) -> None:
        for person in people:
            if any(person.position.distance_to(each.position) <= CREEPER_NEAR for each in creepers):
                self._remark("notice_creeper", CREEPER_SHARE, player=person.name)

    def _notice_tool(self, status: Status) -> None:
        if status.held and status.uses_left is not None and status.uses_left <= LAST_USES:
            self._remark("notice_tool", tool=spoken(status.held))

    async def _notice_diamonds(self) -> None:
        seen = await self._body.visible(self._environment.game.names.blocks("diamond_ore"), 8, DIAMONDS_WITHIN)
        new = [each.position for each in seen if all(each.position.distance_to(at) > VEIN for at in self._diamonds)]
        if new and self._remark("notice_diamonds", position=new[0]):
            self._diamonds.append(new[0])

    async def _go_to(self, player: Thing) -> None:
        npc = self._new_npc()
        if not self._activity.every_order:
            with suppress(Obstacle, Problem):
                async with self._activity.turn(npc.speaker, npc.words("doing_staying_near"), standing=True):
                    await self._body.walk_to(player)
