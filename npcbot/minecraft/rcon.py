"""Runs commands on a server, and asks it how things stand."""

import asyncio
import itertools
import re
import struct
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any

from npcbot.machine.problem import Problem
from npcbot.minecraft import snbt
from npcbot.minecraft.address import Address
from npcbot.minecraft.syntax import FIRST_ITEMS, OLDEST, Syntax, tellraw

LOGIN, COMMAND, ANSWER = 3, 2, 0
LONGEST_COMMAND = 1446
FULL_PART = 4096
TIMEOUT_S = 20
AWAY_S = 120
_ONLY_LOOKS = ("list", "data get ", "execute if ")


class Rcon:
    def __init__(self, address: Address, password: str) -> None:
        self._address, self._password = address, password
        self._reader = asyncio.StreamReader()
        self._writer: asyncio.StreamWriter | None = None
        self._numbers = itertools.count(1)
        self._turn = asyncio.Lock()

    async def run(self, command: str) -> str:
        """A server that is restarting is waited for. A command that it may have carried out is not sent again."""
        if len(command.encode()) > LONGEST_COMMAND:
            raise Problem(f"A command over RCON may have {LONGEST_COMMAND} bytes: {command[:60]}…")
        deadline = time.monotonic() + AWAY_S
        async with self._turn:
            while True:
                was_sent = False
                try:
                    async with asyncio.timeout(TIMEOUT_S):
                        if not self._writer or self._reader.at_eof() or self._writer.is_closing():
                            await self._open()
                        was_sent = True
                        return await self._exchange(command)
                except (OSError, EOFError) as error:
                    self._close()
                    if (was_sent and not command.startswith(_ONLY_LOOKS)) or time.monotonic() > deadline:
                        raise Problem(
                            "The server stopped answering over RCON. Check that it is still running."
                        ) from error
                    await asyncio.sleep(0.5)

    async def _open(self) -> None:
        self._close()
        self._reader, self._writer = await asyncio.open_connection(self._address.host, self._address.port)
        self._send(LOGIN, self._password)
        if (await self._receive())[0] == -1:
            self._close()
            raise Problem(
                f"RCON at {self._address} refused the password. It must match rcon.password in server.properties."
            )

    def _close(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    async def data(self, target: str, path: str) -> Any:
        """`data get`, for a target such as "entity Robin" or "block 1 64 2"."""
        answer = await self.run(f"data get {target} {path}")
        if answer.startswith("Found no elements"):
            return None
        if " data: " not in answer:
            raise Problem(f"The server has no data for {target}: {answer}")
        return snbt.parse(answer.split(" data: ", 1)[1])

    async def tell(self, player: str, text: str, colour: str = "gold") -> None:
        for command in tellraw(player, text, colour):
            await self.run(command)

    async def syntax(self) -> Syntax:
        """Behind ViaVersion a server tells each client that client's own version, so it is asked what it knows."""
        for version, item in FIRST_ITEMS.items():
            if "Unknown item" not in await self.run(f"clear @a[tag=npcbot_nobody] {item} 0"):
                return Syntax(version)
        return Syntax(OLDEST)

    async def online(self) -> list[str]:
        return re.findall(r"[\w.*-]+", re.sub("§.", "", await self.run("list")).rpartition(":")[2])

    async def passes(self, test: str) -> bool:
        """`execute if`, for a test such as "block 1 64 2 lever[powered=true]"."""
        return (await self.run(f"execute if {test}")).startswith("Test passed")

    async def position_of(self, player: str) -> list[float]:
        return [round(float(value), 2) for value in await self.data(f"entity {player}", "Pos")]

    async def inventory_of(self, player: str) -> dict[str, int]:
        # From 1.21.5, what is worn is kept apart from the rest.
        worn = await self.data(f"entity {player}", "equipment") or {}
        return _tally([*(await self.data(f"entity {player}", "Inventory") or []), *worn.values()])

    async def contents_of(self, x: int, y: int, z: int) -> dict[str, int]:
        return _tally(await self.data(f"block {x} {y} {z}", "Items") or [])

    async def _exchange(self, command: str) -> str:
        number = self._send(COMMAND, command)
        end = None
        parts = []
        while True:
            answering, body = await self._receive()
            if answering == end:
                break
            if answering != number:
                continue  # left over from a command whose caller was cancelled
            parts.append(body)
            if end is None and len(body) < FULL_PART:
                break
            # Nothing marks a long answer's last part, so ask for nonsense and wait for the complaint. Mojang's server
            # drops a client whose requests arrive together, so this is sent only once the answer has begun.
            end = end or self._send(ANSWER, "")
        return b"".join(parts).decode(errors="replace")

    def _send(self, kind: int, text: str) -> int:
        assert self._writer
        number, body = next(self._numbers), text.encode() + b"\0\0"
        self._writer.write(struct.pack("<iii", len(body) + 8, number, kind) + body)
        return number

    async def _receive(self) -> tuple[int, bytes]:
        (length,) = struct.unpack("<i", await self._reader.readexactly(4))
        if not 10 <= length <= 1 << 20:
            raise ConnectionError("this is not RCON")
        packet = await self._reader.readexactly(length)
        return struct.unpack("<i", packet[:4])[0], packet[8:-2]


@asynccontextmanager
async def connected(address: Address, password: str) -> AsyncIterator[Rcon]:
    rcon = Rcon(address, password)
    try:
        try:
            await asyncio.wait_for(rcon._open(), TIMEOUT_S)
        except (OSError, EOFError) as error:
            raise Problem(
                f"RCON does not answer at {address}. Set enable-rcon=true and rcon.password in the server's "
                "server.properties, and check `rcon:` in npcbot.yaml."
            ) from error
        yield rcon
    finally:
        rcon._close()


def _tally(stacks: Iterable[dict[str, Any]]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for stack in stacks:
        counts[stack["id"].removeprefix("minecraft:")] += stack.get("count", stack.get("Count", 1))
    return dict(counts)
