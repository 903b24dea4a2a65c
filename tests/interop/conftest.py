"""Minestom at three versions. `.ci/interop` runs these tests, with Java and Maven on the path."""

import asyncio
import os
import subprocess
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path

import pytest

from npcbot.machine import folders
from npcbot.minecraft.address import Address
from npcbot.minecraft.client import joined
from tests.stage import free_port

HERE = Path(__file__).parent
LIST_LIBRARIES = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath"
BUILDS = {
    "1.21.3": ("minestom-snapshots", "1_21_2-3483137ec9"),
    "1.21.11": ("minestom", "2026.05.11-1.21.11"),
    "26.1": ("minestom", "2026.07.01-26.1.2"),
}


@cache
def class_path(version):
    artifact, build = BUILDS[version]
    folder = folders.cache() / "interop" / build
    if not (listing := folder / "libraries.txt").exists():
        chosen = [f"-Dminestom.artifact={artifact}", f"-Dminestom.version={build}", f"-Dmdep.outputFile={listing}"]
        subprocess.run(["mvn", "-q", "-B", "-f", HERE / "pom.xml", LIST_LIBRARIES, *chosen], check=True)
    own = HERE / "java" / (version if version == "1.21.3" else "later")
    sources = [*(HERE / "java/shared").glob("*.java"), *own.glob("*.java")]
    subprocess.run(["javac", "-nowarn", "-cp", listing.read_text(), "-d", folder / "classes", *sources], check=True)
    return os.pathsep.join([str(folder / "classes"), listing.read_text()])


class Minestom:
    def __init__(self, version, address, process):
        self.version, self.address, self._process = version, address, process

    async def answer(self):
        async with asyncio.timeout(60):
            while not (line := (await self._process.stdout.readline()).decode()).startswith("="):
                assert line, "Minestom has stopped"
        assert not line.startswith("=failed"), line
        return line[1:].strip()

    async def run(self, command):
        self._process.stdin.write(f"{command}\n".encode())
        return await self.answer()

    async def position_of(self, name):
        return [float(each) for each in (await self.run(f"where {name}")).split()]


@pytest.fixture(scope="module", params=BUILDS)
async def minestom(request):
    port, pipe = free_port(), subprocess.PIPE
    command = ["java", "-Xmx1g", "-cp", class_path(request.param), "Server", str(port)]
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)
    try:
        started = Minestom(request.param, Address("127.0.0.1", port), process)
        assert (await started.answer()).startswith(request.param)
        yield started
    finally:
        process.stdin.close()
        await process.wait()


@pytest.fixture
async def arrive(minestom):
    async with AsyncExitStack() as stack:

        async def join(name, x=0, z=0, **options):
            client = await stack.enter_async_context(joined(minestom.address, name, **options))
            await minestom.run(f"tp {name} {x} 64 {z}")
            await asyncio.sleep(0.5)
            return client

        yield join
    await asyncio.sleep(0.3)
