"""Tells a client how a call is getting on."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count

from mcp.server.session import ServerSession

# Some clients give up on a call that reports nothing for long.
LONGEST_SILENCE_S = 5


@asynccontextmanager
async def reporting(session: ServerSession, status: Callable[[], str]) -> AsyncIterator[Callable[[str], None]]:
    """Yields a function that reports a line. In a silence it reports `status`. No total is known beforehand."""
    lines: asyncio.Queue[str] = asyncio.Queue()

    async def report() -> None:
        for number in count(1):
            try:
                async with asyncio.timeout(LONGEST_SILENCE_S):
                    line = await lines.get()
            except TimeoutError:
                line = status()
            await session.report_progress(number, message=line)

    sending = asyncio.create_task(report())
    try:
        yield lines.put_nowait
    finally:
        sending.cancel()
