"""Eight NPCs and twenty chatting clients, one of whom floods, on a model that answers from a script.

`npcbot play` runs as its user would run it, and the clients and the model run here.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import itertools
import json
import os
import random
import re
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path

import psutil
from scripted_service import scripted_service

from npcbot.minecraft.address import Address
from npcbot.minecraft.client import Client, joined

NPCS = ["Robin", "Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Oak"]
CLIENTS = 20
PAUSE_S = (8, 22)
THINKING_S = 0.3
FLOOD = range(7)
"""Lines at once, which is about all that a server allows, every ten seconds."""
SILENCE_S = 15


@dataclass
class Tally:
    waits: list[tuple[float, float]] = field(default_factory=list)
    """When each answered line was sent, and how long it took."""
    waits_beside_the_flood: list[float] = field(default_factory=list)
    unanswered: int = 0
    flooded: int = 0
    flood_answered: int = 0
    flood_warnings: int = 0


async def solve_riddle(request: str) -> str:
    """Repeats the line's number. One order in ten also moves the body."""
    numbers = re.findall(r"riddle (\d+)", request)
    await asyncio.sleep(THINKING_S)
    return "jump()\n" * numbers[-1].endswith("0") + f'chat("answer {numbers[-1]}")' if numbers else ""


async def chat(client: Client, npc: str, numbers: "itertools.count[int]", until: float, tally: Tally) -> None:
    chance = random.Random(client.name)
    while await asyncio.sleep(chance.uniform(*PAUSE_S), True) and (sent := time.monotonic()) < until:
        number = next(numbers)
        await client.say(f"{npc}, riddle {number}", npc if chance.random() < 0.3 else None)
        try:
            async with asyncio.timeout(SILENCE_S):
                while (await client.heard.get()).text != f"answer {number}":
                    pass
        except TimeoutError:
            tally.unanswered += 1
        else:
            tally.waits.append((sent, time.monotonic() - sent))
            tally.waits_beside_the_flood += [tally.waits[-1][1]] * (npc == NPCS[0])


async def flood(client: Client, numbers: "itertools.count[int]", until: float, tally: Tally) -> None:
    while time.monotonic() < until:
        for _ in FLOOD:
            await client.say(f"riddle {next(numbers)}", NPCS[0])
        await asyncio.sleep(10)
        tally.flooded += len(FLOOD)
        while not client.heard.empty():
            heard = client.heard.get_nowait()
            tally.flood_answered += heard.whisper and heard.text.startswith("answer")
            tally.flood_warnings += heard.whisper and "too much" in heard.text


def percentiles(waits: list[float]) -> dict[str, float]:
    cuts = statistics.quantiles(waits, n=100, method="inclusive")
    return {
        "lines": len(waits),
        **{f"p{at}": round(cuts[at - 1], 2) for at in (50, 95, 99)},
        "most": round(max(waits), 2),
    }


async def watch_memory(pid: int, until: float, every_s: float) -> None:
    while time.monotonic() < until:
        await asyncio.sleep(every_s)
        controller = psutil.Process(pid)
        named = {Path(each.cmdline()[-1]).name: each for each in controller.children()}
        sizes = {"controller": controller, "bodies": named["bridge.js"], "world": named["main.js"]}
        print(
            json.dumps({"memory_mb": {name: each.memory_info().rss >> 20 for name, each in sizes.items()}}), flush=True
        )


async def measure(minutes: float, home: Path) -> None:
    (home / "npcbot.yaml").write_text(f"companions: {json.dumps([{'prompt': 'robin', 'name': n} for n in NPCS[1:]])}\n")
    (home / "server.properties").write_text("max-players=40\n")
    async with AsyncExitStack() as stack:
        url, pipe = await stack.enter_async_context(scripted_service(solve_riddle)), asyncio.subprocess.PIPE
        arguments = ("-m", "npcbot", "play", "--port", "0", "--base-url", url)
        play = await asyncio.create_subprocess_exec(
            sys.executable, *arguments, stdin=pipe, stdout=asyncio.subprocess.DEVNULL, stderr=pipe
        )
        stack.push_async_callback(play.wait)
        stack.callback(play.terminate)
        assert play.stderr
        while not (ready := re.search(rf"{NPCS[-1]} is at (\S+),", line := (await play.stderr.readline()).decode())):
            assert line, "npcbot play stopped"
        complaints = asyncio.create_task(play.stderr.read())
        names = (f"Guest_{number}" for number in range(CLIENTS))
        flooder, *others = [
            await stack.enter_async_context(joined(Address.parse(ready[1]), n, npc=False)) for n in names
        ]
        tally, numbers, until = Tally(), itertools.count(1), time.monotonic() + 60 * minutes
        await asyncio.gather(
            watch_memory(play.pid, until, 6 * minutes),
            flood(flooder, numbers, until, tally),
            *(chat(each, NPCS[at % len(NPCS)], numbers, until, tally) for at, each in enumerate(others)),
        )
    waits = [wait for _, wait in sorted(tally.waits)]
    first, last = (statistics.median(part) for part in (waits[: len(waits) // 5], waits[-len(waits) // 5 :]))
    figures = {key: value for key, value in vars(tally).items() if isinstance(value, int)}
    print(json.dumps({"seconds": percentiles(waits), "beside_the_flood": percentiles(tally.waits_beside_the_flood)}))
    print(
        json.dumps(
            {"last_fifth_against_first": round(last / first, 2), **figures, "notices": (await complaints).decode()}
        )
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=30)
    with tempfile.TemporaryDirectory() as os.environ["NPCBOT_HOME"]:
        asyncio.run(measure(parser.parse_args().minutes, Path(os.environ["NPCBOT_HOME"])))
