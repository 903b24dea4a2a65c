"""A bare room high in the sky, staged and watched only by vanilla commands, so that it works on any server."""

import asyncio
import json
import math
import os
import random
import socket
import subprocess
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from pathlib import Path
from unittest import mock

from npcbot.machine import folders
from npcbot.minecraft import node
from npcbot.minecraft.address import Address
from npcbot.minecraft.world import WorldSettings, embedded_world

JS = Path(__file__).parent / "js"
ORIGIN = (1008, 250, 1008)
HALF = 16


async def eventually(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if result := await result if asyncio.iscoroutine(result) else result:
                return result
            await asyncio.sleep(0.1)


@asynccontextmanager
async def strict_world(**settings):
    """An embedded world that fails the test if it sends one malformed packet."""
    malformed = folders.log_file("malformed-packets")
    preload = {
        "NODE_OPTIONS": f"--require {json.dumps(str(JS / 'strict_packets.js'))}",
        "MALFORMED_PACKETS": str(malformed),
    }
    with mock.patch.object(node, "environment", return_value={**node.environment(), **preload}):
        starting = embedded_world(replace(WorldSettings(port=0, view_distance=3), **settings))
        world = await starting.__aenter__()
    try:
        yield world
    finally:
        await starting.__aexit__(None, None, None)
    assert_well_formed(malformed)


def assert_well_formed(report):
    complaints = report.read_text() if report.exists() else ""
    report.unlink(missing_ok=True)
    assert not complaints, sorted(set(complaints.splitlines()))


@asynccontextmanager
async def node_server(script, argument):
    """One of the servers in `js`, which prints its port and stops when its input ends."""
    server = await asyncio.create_subprocess_exec(
        node.NODE, JS / script, argument, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=node.environment()
    )
    try:
        yield Address("127.0.0.1", int(await server.stdout.readline()))
    finally:
        server.stdin.close()
        await server.wait()


def difficult_server(**trouble):
    return node_server("difficult_server.js", json.dumps(trouble))


async def raw_client(world, name="Raw", **options):
    argument = json.dumps({"port": world.address.port, "name": name, **options})
    process = await asyncio.create_subprocess_exec(
        node.NODE, JS / "raw_client.js", argument, stdout=subprocess.PIPE, env=node.environment()
    )
    return json.loads((await process.communicate())[0])


def outside_server():
    """NPCBOT_TEST_SERVER=HOST:PORT with NPCBOT_TEST_RCON=PORT:PASSWORD, or None."""
    address = os.environ.get("NPCBOT_TEST_SERVER")
    return address and (address, *os.environ["NPCBOT_TEST_RCON"].split(":", 1))


class Room:
    """Coordinates are from the middle of the room, where y = 0 is the air above the floor."""

    def __init__(self, address, rcon):
        self.address, self.rcon = address, rcon
        self.run, self.inventory_of = rcon.run, rcon.inventory_of

    def at(self, x, y, z):
        return " ".join(str(value + base) for value, base in zip((x, y, z), ORIGIN, strict=True))

    async def reset(self):
        x, _, z = ORIGIN
        await self.run(f"forceload add {x - HALF} {z - HALF} {x + HALF} {z + HALF}")
        await self.run(f"unpreserve {self.at(-60, -60, -60)} {self.at(60, 60, 60)}")
        for setting in ("doMobSpawning false", "doDaylightCycle false", "keepInventory false"):
            await self.run(f"gamerule {setting}")
        await self.run("time set day")
        await self.run("difficulty easy")
        await self.fill((-HALF, -12, -HALF), (HALF, 14, HALF), "air")
        await self.fill((-HALF, -1, -HALF), (HALF, -1, HALF), "bedrock")
        # Twice, since what is killed drops things.
        for _ in range(2):
            await self.run(f"kill @e[type=!player,x={x},y={ORIGIN[1]},z={z},distance=..60]")

    async def fill(self, one, other, block):
        await self.run(f"fill {self.at(*one)} {self.at(*other)} {block}")

    async def set(self, where, block):
        await self.run(f"setblock {self.at(*where)} {block}")

    async def has(self, where, block):
        return await self.run(f"execute if block {self.at(*where)} {block}") == "Test passed"

    async def count(self, selector):
        x, y, z = ORIGIN
        answer = await self.run(f"execute if entity @e[{selector},x={x},y={y},z={z},distance=..60]")
        return int(answer.rpartition(" ")[2]) if "count" in answer else 0

    async def meadow(self):
        """Grass on dirt on stone, down to bedrock at y = -12."""
        for bottom, top, block in (
            (-12, -12, "bedrock"),
            (-11, -4, "stone"),
            (-3, -2, "dirt"),
            (-1, -1, "grass_block"),
        ):
            await self.fill((-HALF, bottom, -HALF), (HALF, top, HALF), block)

    async def blocks(self, block, one=(-HALF, -12, -HALF), other=(HALF, 14, HALF)):
        """How many there are in a box. They are counted by swapping them out and back, which resets their state."""
        box = f"{self.at(*one)} {self.at(*other)}"
        answer = await self.run(f"fill {box} barrier replace {block}")
        await self.run(f"fill {box} {block} replace barrier")
        return int(answer.split()[2]) if answer.startswith("Successfully") else 0

    async def summon(self, mob, where, data=""):
        await self.run(f"summon {mob} {self.at(*where)} {data}".strip())

    async def pen(self, one, other):
        """A fence round the box, with a shut gate in the middle of its north side. Returns where the gate is."""
        (west, north), (east, south) = one, other
        await self.fill((west, 0, north), (east, 0, south), "oak_fence")
        await self.fill((west + 1, 0, north + 1), (east - 1, 0, south - 1), "air")
        await self.set(gate := ((west + east) // 2, 0, north), "oak_fence_gate[facing=south]")
        return gate

    async def tree(self, x, z, wood="oak"):
        await self.fill((x - 1, 3, z - 1), (x + 1, 5, z + 1), f"{wood}_leaves[distance=1]")
        await self.fill((x, 0, z), (x, 4, z), f"{wood}_log")

    async def chest(self, where, **items):
        await self.set(where, "chest")
        for slot, (item, count) in enumerate(items.items()):
            await self.run(f"item replace block {self.at(*where)} container.{slot} with {item} {count}")

    async def contents_of(self, where):
        return await self.rcon.contents_of(*map(int, self.at(*where).split()))

    async def give(self, name, **items):
        for item, count in items.items():
            await self.run(f"give {name} {item} {count}")

    async def move(self, name, x, y, z, yaw=0, pitch=0):
        await self.run(f"tp {name} {self.at(x, y, z)} {yaw} {pitch}")
        await asyncio.sleep(0.3)

    async def position_of(self, name):
        position = await self.rcon.position_of(name)
        return position[0] - ORIGIN[0] - 0.5, position[1] - ORIGIN[1], position[2] - ORIGIN[2] - 0.5

    async def distance(self, one, other):
        return math.dist(
            await self.position_of(one), other if isinstance(other, tuple) else await self.position_of(other)
        )


def free_port():
    """From below the range that the system hands out, where any other socket could be given it before it is used."""
    while True:
        port = random.SystemRandom().randrange(10_000, 25_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
