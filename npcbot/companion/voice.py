"""A turn's speech: in order, by whisper if it was asked by whisper, and without holding up the work."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial

from game_api.body import Obstacle
from npcbot.companion.turn import Turn
from npcbot.machine.problem import Problem
from npcbot.minecraft.client import Client

LONGEST_SILENCE_S = 14.5


class Voice:
    def __init__(self, client: Client, turn: Turn | None, before: Callable[[], Awaitable[None]] | None = None) -> None:
        """`before` is awaited before each of a turn's lines."""
        self._client, self._turn, self._before = client, turn, before
        self._last_at = time.monotonic()
        self._sending: set[asyncio.Task[None]] = set()

    def __call__(self, text: str) -> None:
        self._last_at = time.monotonic()
        task = asyncio.create_task(self._send(text))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    @contextmanager
    def filling_silence(self, line: str, unless: Callable[[], bool]) -> Iterator[None]:
        """Meanwhile, says `line` whenever nothing else has been said for long."""

        async def fill() -> None:
            while True:
                await asyncio.sleep(self._last_at + LONGEST_SILENCE_S - time.monotonic())
                if time.monotonic() - self._last_at >= LONGEST_SILENCE_S:
                    self._last_at = time.monotonic()
                    if self._client.is_connected and not self._sending and not unless():
                        self(line)

        filling = asyncio.create_task(fill())
        try:
            yield
        finally:
            filling.cancel()

    async def finished(self) -> None:
        if self._sending:
            await asyncio.wait(self._sending)

    async def _send(self, text: str) -> None:
        with suppress(Obstacle, Problem):  # whoever watches the connection reports its loss
            if turn := self._turn:
                await self._client.say(text, turn.private_to, partial(self._saying, turn, text))
            else:
                await self._client.say(text)

    @asynccontextmanager
    async def _saying(self, turn: Turn, text: str, line: str) -> AsyncIterator[None]:
        if self._before:
            await self._before()
        with turn.saying(text, line):
            yield
