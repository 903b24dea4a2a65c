"""Starting and ending. These speak the protocol by hand, so that every line of standard output is seen to be JSON."""

import asyncio
import json
import socket
import subprocess
import sys

import psutil
import pytest
from filelock import FileLock

from game_api.catalogue import ABILITIES
from npcbot.machine.problem import Problem
from npcbot.mcp_server.server import serve
from npcbot.minecraft import node
from npcbot.session.settings import Settings
from tests.hosts import hosting
from tests.stage import eventually, free_port

NOISY = '''
import subprocess, sys
from game_api import Npc, ability

print("on loading")

@ability(acts=False)
async def shout(npc: Npc) -> None:
    """Print, and start a child that reads standard input."""
    print("from the ability")
    subprocess.run([sys.executable, "-c", "import sys; print('from a child', repr(sys.stdin.read()))"])
    npc.say("Hey!")
'''


def send(host, **message):
    host.type(json.dumps({"jsonrpc": "2.0", **message}))


async def request(host, method, **params):
    number = len(host.events)
    send(host, id=number, method=method, params=params)
    answers = await eventually(lambda: [it for it in host.events[number:] if "method" not in it], 60)
    return answers[0]["result"]


async def initialize(host, **capabilities):
    client = {"name": "test", "version": "1"}
    result = await request(
        host, "initialize", protocolVersion="2025-06-18", capabilities=capabilities, clientInfo=client
    )
    send(host, method="notifications/initialized")
    return result


async def test_it_answers_while_the_libraries_are_being_fetched_and_ends_with_its_input(home, tmp_path, monkeypatch):
    monkeypatch.setenv("NPCBOT_CACHE", str(tmp_path / "cache"))
    node.modules().parent.mkdir(parents=True)
    with FileLock(node.modules().parent / "install.lock"):
        async with hosting("mcp", "--port", 0) as host:
            assert "Robin" in (await initialize(host))["instructions"]
            assert [each["name"] for each in (await request(host, "tools/list"))["tools"]] == list(ABILITIES)
            send(host, id="unanswered", method="tools/call", params={"name": "jump"})
            host.process.stdin.close()
            assert await host.process.wait() == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_a_failed_start_says_why_and_is_tried_again_and_sigterm_leaves_a_saved_world(home, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (home / "noisy.py").write_text(NOISY)
    (home / "noisy.yaml").write_text("extends: robin\nabilities: [noisy.py]\n")
    port = free_port()
    with socket.create_server(("127.0.0.1", port)) as squatter:
        async with hosting("mcp", "--port", port, "--prompt", home / "noisy.yaml") as host:
            await initialize(host, elicitation={})
            failed = await request(host, "tools/call", name="shout")
            assert failed["isError"] and f"Port {port} is taken" in failed["content"][0]["text"]
            await host.notice("is taken")
            squatter.close()
            assert (await request(host, "tools/call", name="shout"))["structuredContent"]["chat"] == ["Hey!"]
            await host.notice("(?s)on loading.*from the ability.*from a child ''")

            # At this version of the protocol, a question is a request of the server's.
            forgetting = asyncio.create_task(request(host, "tools/call", name="forget"))
            (question,) = await eventually(lambda: [it for it in host.events if "elicit" in it.get("method", "")])
            send(host, id=question["id"], result={"action": "cancel"})
            assert "did not confirm" in (await forgetting)["content"][0]["text"]

            children = psutil.Process(host.process.pid).children(recursive=True)
            assert len(children) >= 2
            (saved := home / "worlds/world-1/world.json").unlink(missing_ok=True)
            host.process.terminate()
            assert await host.process.wait() == 143
            await eventually(lambda: not any(map(_is_running, children)))
            assert len(json.loads(saved.read_text())["players"]) == 1


def _is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


async def test_a_seed_that_is_missing_is_told_before_anything_is_served():
    with pytest.raises(Problem, match="nobody"):
        await serve(Settings(prompt="nobody"), asks_first=True)


def test_the_other_commands_do_not_load_the_package():
    loads = "import sys, npcbot.cli; print('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", loads], capture_output=True, text=True).stdout.strip() == "False"
