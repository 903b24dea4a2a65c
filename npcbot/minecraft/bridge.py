"""The one Node process that holds every body, reached through JSPyBridge."""

import asyncio
import itertools
import json
import os
import socket
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from typing import Any

from game_api.body import Obstacle
from npcbot.machine import folders
from npcbot.machine.children import in_background
from npcbot.machine.problem import Problem
from npcbot.minecraft import node

Message = dict[str, Any]
CALL_TIMEOUT_S = 60


class BridgeDown(Problem):
    pass


class Bridge:
    """JSPyBridge keeps its state in its modules and is not safe for two threads, so there is one of these at a time."""

    def __init__(self) -> None:
        self._numbers = itertools.count(1)
        self._outbox: list[Message] = []
        self._waiting: dict[int, asyncio.Future[Any]] = {}
        self._listeners: dict[int, Callable[[Message], None]] = {}
        self._wake = asyncio.Event()
        self._log = folders.log_file("bodies")
        self._running: asyncio.Task[None] | None = None

    def register(self, listener: Callable[[Message], None]) -> int:
        """A number for a new body, whose events go to `listener`."""
        body = next(self._numbers)
        self._listeners[body] = listener
        return body

    def unregister(self, body: int) -> None:
        self._listeners.pop(body, None)

    async def call(self, body: int, op: str, **args: Any) -> Any:
        """Run an operation on a body. Cancelling this cancels the job in Node."""
        self._running = self._running or asyncio.create_task(self._run())
        if self._running.done():
            raise self._stopped()
        number = next(self._numbers)
        result = self._waiting[number] = asyncio.get_running_loop().create_future()
        self._post({"id": number, "body": body, "op": op, "args": args})
        try:
            return await result
        finally:
            if self._waiting.pop(number, None):
                self._post({"cancel": number})

    def _post(self, message: Message) -> None:
        self._outbox.append(message)
        self._wake.set()

    async def _run(self) -> None:
        try:
            exchange, doorbell = await in_background(self._start_node)
            reader, writer = await asyncio.open_connection(sock=doorbell)
            pump = asyncio.create_task(self._pump(exchange))
            pump.add_done_callback(lambda _: writer.close())
            try:
                # The doorbell also tells of Node's death, which JSPyBridge does not.
                while await reader.read(4096):
                    self._wake.set()
            finally:
                pump.cancel()
        except Exception as error:
            with self._log.open("a", encoding="utf-8") as log:
                print(repr(error), file=log)
        shared_bridge.cache_clear()
        for result in self._waiting.values():
            if not result.done():
                result.set_exception(self._stopped())
        for listener in list(self._listeners.values()):
            listener({"event": "crashed", "reason": str(self._stopped())})

    async def _pump(self, exchange: Callable[..., str]) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            batch, self._outbox = json.dumps(self._outbox), []
            for message in json.loads(await in_background(partial(exchange, batch, timeout=CALL_TIMEOUT_S))):
                self._deliver(message)

    def _deliver(self, message: Message) -> None:
        if "event" in message:
            if listener := self._listeners.get(message["body"]):
                listener(message)
        elif (result := self._waiting.pop(message["id"], None)) and not result.done():
            if "failure" in message:
                result.set_exception(Obstacle(message["failure"], message["detail"]))
            else:
                result.set_result(message["value"])

    def _start_node(self) -> tuple[Callable[..., str], socket.socket]:
        os.environ.update(node.variables(), NODE_BIN=str(node.NODE))
        _forget_the_last_node()
        # Importing it starts Node. Finding sys.stdout replaced, it would relay Node's output by a thread that spins.
        with redirect_stdout(sys.__stdout__):
            import javascript

        with socket.create_server(("127.0.0.1", 0)) as door:
            door.settimeout(CALL_TIMEOUT_S)
            # Given a path that it cannot load, `require` would run npm inside site-packages, so this one is tiny.
            bodies = javascript.require(str(node.SCRIPTS / "bot/entry.js"))
            bodies.open(door.getsockname()[1], str(self._log), timeout=CALL_TIMEOUT_S)
            return bodies.exchange, door.accept()[0]

    def _stopped(self) -> BridgeDown:
        return BridgeDown(f"The Node process that runs the bots stopped. Its log is {self._log}")


def _forget_the_last_node() -> None:
    """JSPyBridge starts Node only when it is imported."""
    if connection := sys.modules.get("javascript.connection"):
        connection.stop()
    for name in [name for name in sys.modules if name.partition(".")[0] == "javascript"]:
        del sys.modules[name]


@cache
def shared_bridge() -> Bridge:
    return Bridge()
