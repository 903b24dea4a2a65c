"""A running command whose output is read as it comes, and real clients that read what a host tells them."""

import asyncio
import json
import os
import re
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from unittest import mock

import psutil

from npcbot.minecraft import rcon
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import Client, joined
from tests.stage import eventually, free_port


class Host:
    def __init__(self, process):
        self.process, self.events, self.notices = process, [], []

    async def read(self):
        async def events():
            async for line in self.process.stdout:
                if line.endswith(b"\n"):  # a kill may cut one short
                    self.events.append(json.loads(line))

        async def notices():
            async for line in self.process.stderr:
                self.notices.append(line.decode())

        await asyncio.gather(events(), notices())

    async def notice(self, pattern):
        def found():
            seen = re.search(pattern, "".join(self.notices))
            assert seen or self.process.returncode is None, "".join(self.notices)
            return seen

        return await eventually(found, 60)

    async def address(self):
        return Address.parse((await self.notice(r"open at (\S+)\.\s"))[1])

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    async def says(self, line):
        """For `play --json`: types a line, and returns its turn."""
        before = len(self.events)
        self.type(line)
        return await self.next_after(before)

    async def next_after(self, count):
        await eventually(lambda: self.events[count:] or self.process.returncode is not None, 90)
        assert self.events[count:], "".join(self.notices)
        return self.events[count]

    def kill_child(self, script):
        (child,) = [each for each in psutil.Process(self.process.pid).children() if script in " ".join(each.cmdline())]
        child.kill()

    def of(self, kind):
        return [each for each in self.events if each["kind"] == kind]


@asynccontextmanager
async def hosting(*arguments, home=None):
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", "npcbot", *map(str, arguments))
    env = {**os.environ, "NPCBOT_HOME": str(home)} if home else None
    host = Host(await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=pipe, env=env))
    reading = asyncio.create_task(host.read())
    try:
        yield host
    finally:
        if host.process.returncode is None:
            host.process.kill()
        await host.process.wait()
        await reading
    assert "Traceback" not in "".join(host.notices), "".join(host.notices)


class Guest(Client):
    """Its `chat` has every line that its player would see."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.chat = []

    def _read_notice(self, text, key):
        self.chat.append(text)

    def _hear(self, speaker, text, whisper):
        self.chat.append(f"{speaker} whispers: {text}" if whisper else f"<{speaker}> {text}")

    async def sees(self, pattern, seconds=30):
        return await eventually(lambda: re.search(pattern, "\n".join(self.chat)), seconds)


@asynccontextmanager
async def guest(address, name):
    async with AsyncExitStack() as stack:
        with mock.patch("npcbot.minecraft.client.Client", Guest):
            client = await stack.enter_async_context(joined(address, name, npc=False))
        yield client


def with_rcon(home):
    """Gives the next embedded world a console that a test can reach, if it is started without --port 0."""
    address = Address("127.0.0.1", free_port())
    (home / "server.properties").write_text(
        f"server-port=0\nenable-rcon=true\nrcon.port={address.port}\nrcon.password=p\n"
    )
    return lambda: rcon.connected(address, "p")


async def comes_back_as_it_was(console, name):
    """Kills it where it stands."""
    place, things = await console.position_of(name), await console.data(f"entity {name}", "Inventory")
    await console.run(f"tp {name} {place[0] + 0.2} {place[1]} {place[2]}")
    await console.run(f"kill {name}")

    async def is_back():
        return await console.position_of(name) == place

    await eventually(is_back)
    assert await console.data(f"entity {name}", "Inventory") == things
    return things
