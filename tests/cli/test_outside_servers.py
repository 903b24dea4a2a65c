import asyncio
import json
import socket
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest

from npcbot.minecraft.client import Disconnected, joined
from tests.stage import difficult_server, strict_world


async def refusal_from(address):
    with pytest.raises(Disconnected) as refusal:
        async with joined(address, "Robin"):
            pass
    return str(refusal.value)


@pytest.mark.parametrize(
    ("trouble", "advice"),
    [
        ({"protocol": 9999}, "ViaProxy"),
        ({"refuse": {"translate": "multiplayer.disconnect.unverified_username"}}, "Microsoft account"),
        ({"refuse": {"translate": "multiplayer.disconnect.missing_public_key"}}, "enforce-secure-profile=false"),
        ({"refuse": "Connection throttled! Please wait before reconnecting."}, "connection-throttle"),
        ({"refuse": "Connection throttled! Please wait before reconnecting.", "times": 1}, "max-players"),
    ],
)
async def test_each_refusal_says_what_to_do(trouble, advice):
    async with difficult_server(**trouble) as address:
        assert advice in await refusal_from(address)


async def test_the_reason_of_a_quick_refusal_is_never_missed():
    async with difficult_server(times=0) as address:
        for _ in range(30):
            assert "max-players" in await refusal_from(address)


async def test_a_whitelist_says_what_to_add():
    async with strict_world(whitelist=("Steve",)) as world:
        assert "`whitelist add Robin`" in await refusal_from(world.address)


async def test_spawn_protection_is_named_and_nothing_is_claimed(npcbot, model):
    model.answers('mine("flower")')
    async with strict_world(spawn_protection=100) as world:
        arguments = ["play", "--json", "--server", world.address, "--base-url", model.url]
        (turn,) = (await asyncio.to_thread(npcbot, *arguments, typed="pick a flower\n")).lines
    assert "spawn-protection=0" in turn["chat"][-1]
    assert turn["npc"]["inventory"] == {}


@asynccontextmanager
async def announced(port):
    async def announce(world):
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as mouth:
            while True:
                mouth.sendto(f"[MOTD]Ada - Home[/MOTD][AD]{world.address.port}[/AD]".encode(), ("127.0.0.1", port))
                await asyncio.sleep(0.2)

    async with strict_world() as world:
        announcing = asyncio.create_task(announce(world))
        try:
            yield world
        finally:
            announcing.cancel()


async def test_a_lan_world_is_found_and_found_again_on_its_new_port(home, model):
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    (home / "npcbot.yaml").write_text(f"lan_port: {port}\n")
    command = [sys.executable, "-m", "npcbot", "play", "--json", "--lan", "--base-url", model.url]
    play = await asyncio.create_subprocess_exec(
        *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    try:
        for reply in ("Here.", "Here again."):
            model.answers(f'chat("{reply}")')
            async with announced(port) as world:
                while f"Robin is at {world.address}" not in (line := (await play.stderr.readline()).decode()):
                    assert line
                play.stdin.write(b"are you there?\n")
                assert json.loads(await play.stdout.readline())["chat"] == [reply]
    finally:
        play.terminate()
        await play.wait()
