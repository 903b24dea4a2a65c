"""Keeps a client under Mojang's spam limit."""

import asyncio
import time

# Each line adds 20 to a counter that falls by 1 a tick, and past 200 the sender is kicked. That is a burst of ten
# lines and then one a second. These leave room for a server that ticks slowly.
BURST = 7
SECONDS_A_LINE = 1.15


class SpamLimit:
    def __init__(self) -> None:
        self._clear_at = 0.0

    async def wait(self) -> None:
        await asyncio.sleep(max(0.0, self._clear_at - (BURST - 1) * SECONDS_A_LINE - time.monotonic()))
        self._clear_at = max(self._clear_at, time.monotonic()) + SECONDS_A_LINE
