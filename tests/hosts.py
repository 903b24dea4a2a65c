"""A running command whose output is read as it comes, and real clients that read what a host tells them."""

import asyncio
import json
import re
import sys
from contextlib import AsyncExitStack, asynccontextmanager
from unittest import mock

import psutil

from npcbot.minecraft.address import Address
from npcbot.minecraft.client import Client, joined
from tests.stage import eventually


class Host:
    def __init__(self, process):
        self.process, self.events, self.notices = process, [], []

    async def read(self):
        async def events():
            async for line in self.process.stdout:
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
async def hosting(*arguments):
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", "npcbot", *map(str, arguments))
    host = Host(await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, stderr=pipe))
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
