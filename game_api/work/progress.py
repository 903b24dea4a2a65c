"""Long work is never silent."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from game_api.body import Obstacle

EVERY_S = 13


@asynccontextmanager
async def reporting(report: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
    async def repeat() -> None:
        with suppress(Obstacle):  # the work itself meets the same obstacle, and tells of it
            while True:
                await asyncio.sleep(EVERY_S)
                await report()

    repeating = asyncio.create_task(repeat())
    try:
        yield
    finally:
        repeating.cancel()
