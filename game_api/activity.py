"""What the NPC is doing, for whom, and what it knows of the world from one turn to the next."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from game_api.body import Items, Placement, Position

KEEP_OFF_RADIUS = 16


@dataclass(frozen=True)
class Work:
    """What `undo` can take back."""

    blocks: Sequence[Placement]
    dug: bool


@dataclass(frozen=True)
class Order:
    player: str
    doing: str
    task: asyncio.Task[Any]
    standing: bool


class Activity:
    """Orders take the body in turn. A player's new order replaces their own, and waits for other players'."""

    def __init__(self, zones: Callable[[], list[Position]] = list) -> None:
        self.zones = zones
        """The middles of the places where it was told to touch nothing."""
        self.chests: dict[Position, Items] = {}
        """What each chest that it was shown held when it last looked."""
        self.breakable: frozenset[Position] | None = None
        """In a staged scene, the only blocks that it may change."""
        self.works: list[Work] = []
        self.orders: list[Order] = []
        """The running one first."""
        self.plan = ""
        """What is left of the running errand, in words."""
        self._body = asyncio.Lock()

    def is_kept_off(self, positions: Iterable[Position]) -> bool:
        zones = self.zones()
        return any(math.hypot(at.x - zone.x, at.z - zone.z) <= KEEP_OFF_RADIUS for at in positions for zone in zones)

    @property
    def is_confined(self) -> bool:
        return self.breakable is not None

    def stop_all(self) -> None:
        self._cancel(list(self.orders))

    def ahead_of(self, player: str) -> Order | None:
        """The order that a new one from this player would wait for."""
        return next((order for order in self.orders if order.player != player and not order.standing), None)

    def stop(self, player: str) -> None:
        """Ends the player's own order, or if they have none the running one."""
        self._cancel([order for order in self.orders if order.player == player] or self.orders[:1])

    @asynccontextmanager
    async def turn(self, player: str, doing: str, *, standing: bool = False) -> AsyncIterator[None]:
        """A standing order, such as following, gives way to anyone's next."""
        task = asyncio.current_task()
        assert task
        self._cancel([order for order in self.orders if order.player == player or order.standing])
        order = Order(player, doing, task, standing)
        self.orders.append(order)
        try:
            async with self._body:
                self.plan = ""
                yield
        finally:
            self.orders = [other for other in self.orders if other is not order]

    def _cancel(self, orders: list[Order]) -> None:
        for order in orders:
            order.task.cancel()
            self.orders.remove(order)
