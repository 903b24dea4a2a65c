"""Runs commands on a server, and asks it how things stand."""

import asyncio
import itertools
import re
import struct
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Any

from npcbot.machine.problem import Problem
from npcbot.minecraft import snbt
from npcbot.minecraft.address import Address
from npcbot.minecraft.syntax import tellraw

LOGIN, COMMAND, ANSWER = 3, 2, 0
LONGEST_COMMAND = 1446
FULL_PART = 4096
TIMEOUT_S = 20


class Rcon:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._numbers = itertools.count(1)
        self._turn = asyncio.Lock()

    async def run(self, command: str) -> str:
        if len(command.encode()) > LONGEST_COMMAND:
            raise Problem(f"A command over RCON may have {LONGEST_COMMAND} bytes: {command[:60]}…")
        try:
            async with self._turn, asyncio.timeout(TIMEOUT_S):
                return await self._exchange(command)
        except (OSError, EOFError) as error:
            raise Problem("The server stopped answering over RCON. Check that it is still running.") from error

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
    writer = None
    try:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                reader, writer = await asyncio.open_connection(address.host, address.port)
                rcon = Rcon(reader, writer)
                rcon._send(LOGIN, password)
                answering, _ = await rcon._receive()
        except (OSError, EOFError) as error:
            raise Problem(
                f"RCON does not answer at {address}. Set enable-rcon=true and rcon.password in the server's "
                "server.properties, and check `rcon:` in npcbot.yaml."
            ) from error
        if answering == -1:
            raise Problem(f"RCON at {address} refused the password. It must match rcon.password in server.properties.")
        yield rcon
    finally:
        if writer:
            writer.close()


def _tally(stacks: Iterable[dict[str, Any]]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for stack in stacks:
        counts[stack["id"].removeprefix("minecraft:")] += stack.get("count", stack.get("Count", 1))
    return dict(counts)
