"""One run of `npcbot play --json` in a fresh world, with a scripted model and the server's console at hand."""

import asyncio
import itertools
import json
import os
import re
import secrets
import shutil
import socket
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from scripted_service import scripted_service

from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address

LONGEST_ORDER_S = 1200
Spot = tuple[int, int, int]


@dataclass
class Outcome:
    """What was said in one turn, and by how much each inventory changed, by the server's word."""

    said: str
    chat: str
    is_done: bool
    seconds: float
    npc_gained: Counter[str]
    player_gained: Counter[str]

    @property
    def spots(self) -> list[Spot]:
        """The coordinates that the NPC named."""
        return [(int(x), int(y), int(z)) for x, y, z in re.findall(r"(-?\d+) (-?\d+) (-?\d+)", self.chat)]


@dataclass
class Visit:
    valley: str
    play: asyncio.subprocess.Process
    server: rcon.Rcon
    address: Address
    script: list[str]
    """What the model is to answer next."""
    verdicts: list[bool] = field(default_factory=list)

    async def carried_by(self, name: str) -> Counter[str]:
        return Counter(await self.server.inventory_of(name))

    async def order(self, said: str, code: str = "") -> Outcome:
        """Without code it is a line that needs no model."""
        before = [await self.carried_by(name) for name in ("Robin", "Player")]
        self.script[:], started = [code], time.monotonic()
        turn = await asyncio.wait_for(exchange(self.play, said), LONGEST_ORDER_S)
        npc, player = [await self.carried_by(name) - had for name, had in zip(("Robin", "Player"), before, strict=True)]
        chat = " ".join(line for line in turn["chat"] if not line.startswith("Still"))
        return Outcome(said, chat, turn["outcome"] == "done", time.monotonic() - started, npc, player)

    def judge(self, outcome: Outcome, is_shown: object) -> None:
        """An order passes if the NPC says that it is done, and the server shows it."""
        self.verdicts.append(outcome.is_done and bool(is_shown))
        line = {"said": outcome.said, "ok": self.verdicts[-1], "seconds": round(outcome.seconds), "chat": outcome.chat}
        print(json.dumps({"valley": self.valley, **line}), flush=True)

    async def has(self, at: Spot, block: str) -> bool:
        return await self.server.passes(f"block {at[0]} {at[1]} {at[2]} {block}")

    async def find(self, block: str, middle: Spot, across: int, high: int = 0) -> list[Spot]:
        """Every such block within `across` sideways and `high` up or down."""
        spans = (range(at - reach, at + reach + 1) for at, reach in zip(middle, (across, high, across), strict=True))
        return [(x, y, z) for x, y, z in itertools.product(*spans) if await self.has((x, y, z), block)]

    async def count(self, selector: str) -> int:
        answer = await self.server.run(f"execute if entity @e[{selector}]")
        return int(answer.rpartition(" ")[2]) if "count" in answer else 0

    async def stand(self, at: Spot, yaw: int = 0, pitch: int = 0) -> None:
        """Where the player walks to."""
        await self.server.run(f"tp Player {at[0]} {at[1]} {at[2]} {yaw} {pitch}")
        await asyncio.sleep(0.5)


async def exchange(play: asyncio.subprocess.Process, line: str) -> dict[str, Any]:
    assert play.stdin and play.stdout
    play.stdin.write(f"{line}\n".encode())
    return dict(json.loads(await play.stdout.readline()))


async def pass_on_notices(play: asyncio.subprocess.Process) -> None:
    """Without the chat, which each verdict has."""
    assert play.stderr
    async for line in play.stderr:
        if not line.startswith(b"<"):
            print(line.decode().rstrip(), file=sys.stderr)


@asynccontextmanager
async def visit(valley: str, save: Path | None = None, blueprint: Path | None = None) -> AsyncIterator[Visit]:
    """With a save, `valley` only names the run."""
    script = [""]

    async def reply_to(_: str) -> str:
        return script[0]

    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        game_port, port, password = one.getsockname()[1], other.getsockname()[1], secrets.token_hex()
    async with AsyncExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        properties = f"server-port={game_port}\nrcon.port={port}\nrcon.password={password}\n"
        Path(home, "server.properties").write_text(properties)
        if blueprint:
            Path(home, "blueprints").mkdir()
            shutil.copy(blueprint, Path(home, "blueprints"))
        url, pipe = await stack.enter_async_context(scripted_service(reply_to)), asyncio.subprocess.PIPE
        world = ("--world", str(save)) if save else ("--random-seed", valley)
        arguments = ("play", "--json", "--console-port", "0", *world, "--base-url", url)
        environment = {**os.environ, "NPCBOT_HOME": home}
        play = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "npcbot", *arguments, stdin=pipe, stdout=pipe, stderr=pipe, env=environment
        )
        stack.callback(asyncio.create_task(pass_on_notices(play)).cancel)
        stack.push_async_callback(play.wait)
        stack.callback(play.terminate)
        await exchange(play, "help")
        server = await stack.enter_async_context(rcon.connected(Address("127.0.0.1", port), password))
        yield Visit(valley, play, server, Address("127.0.0.1", game_port), script)
