"""The share of a core that the console takes while its page is open in Chromium and the NPC is walking.

The NPC follows the player, who walks round a square, so the map moves and is drawn again all the time. Periods with and
without the page take turns. The console's share is what the page adds to the controller and to the bots' Node process.
The browser's own work is not counted. It needs the test tools and Chromium, and no model.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import itertools
import json
import os
import re
import shutil
import statistics
import sys
import tempfile
import time

import psutil
from playwright.async_api import async_playwright
from scripted_service import scripted_service

SQUARE = ("/go 10 10", "/go -10 10", "/go -10 -8", "/go 10 -8")


async def share_of_a_core(processes: list[psutil.Process], seconds: float) -> float:
    def used() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in processes)

    before, began = used(), time.monotonic()
    await asyncio.sleep(seconds)
    return (used() - before) / (time.monotonic() - began)


async def measure(seconds: float, rounds: int, home: str) -> dict[str, float]:
    async def follow(_: str) -> str:
        return "follow()"

    async with scripted_service(follow) as url, async_playwright() as playwright:
        pipe = asyncio.subprocess.PIPE
        command = ("-m", "npcbot", "play", "--json", "--port", "0", "--base-url", url)
        env = {**os.environ, "NPCBOT_HOME": home}
        play = await asyncio.create_subprocess_exec(
            sys.executable, *command, stdin=pipe, stdout=pipe, stderr=pipe, env=env
        )
        assert play.stdin and play.stdout and play.stderr

        async def take_turn(line: str) -> None:
            assert play.stdin and play.stdout
            play.stdin.write(f"{line}\n".encode())
            await play.stdout.readline()

        async def walk() -> None:
            for line in itertools.cycle(SQUARE):
                await take_turn(line)

        while not (address := re.search(r"console is at (\S+)", (await play.stderr.readline()).decode())):
            pass
        await take_turn("follow me")
        controller = psutil.Process(play.pid)
        bots = [each for each in controller.children() if "bridge.js" in " ".join(each.cmdline())]
        assert bots, "the bots' process was not found"
        walking = asyncio.create_task(walk())
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        shares: dict[str, list[float]] = {"closed": [], "open": []}
        for _ in range(rounds):
            shares["closed"].append(await share_of_a_core([controller, *bots], seconds))
            page = await browser.new_page()
            await page.goto(address[1])
            await page.wait_for_selector(".mark.you", state="attached")
            shares["open"].append(await share_of_a_core([controller, *bots], seconds))
            await page.close()
        walking.cancel()
        play.stdin.close()
        await play.communicate()
    closed, opened = (statistics.mean(shares[each]) for each in ("closed", "open"))
    return {"page_closed": round(closed, 3), "page_open": round(opened, 3), "console_share": round(opened - closed, 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="the length of each period")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        print(json.dumps(asyncio.run(measure(options.seconds, options.rounds, home))))


if __name__ == "__main__":
    main()
