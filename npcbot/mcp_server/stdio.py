"""Serves on standard input and output, and keeps both for the protocol alone."""

import os
import sys
from collections.abc import Callable, Coroutine
from contextlib import redirect_stdout
from typing import Any

from anyio import AsyncFile
from mcp.server import Server
from mcp.server.stdio import stdio_server

from npcbot.machine.children import in_background
from npcbot.machine.supervision import first_of


class _Input(AsyncFile[str]):
    """The package's own reads in a thread that can't be left, so SIGTERM would wait for the client's next line."""

    async def readline(self) -> str:
        return await in_background(self.wrapped.readline)


async def serve_on_stdio(server: Server, meanwhile: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Until the client leaves. Whatever `meanwhile` or its child processes print goes to standard error."""
    try:
        async with stdio_server(_take_standard_input()) as (received, sent):
            # The package moves the descriptor, but what Python has buffered would be written once it is back.
            with redirect_stdout(sys.stderr):
                await first_of(server.run(received, sent, server.create_initialization_options()), meanwhile())
    except* BrokenPipeError:
        pass


def _take_standard_input() -> _Input:
    """What is left in its place is empty, so that no child process can take a message."""
    taken = os.fdopen(os.dup(0), encoding="utf-8", errors="replace")
    empty = os.open(os.devnull, os.O_RDONLY)
    os.dup2(empty, 0)
    os.close(empty)
    return _Input(taken)
