"""Types crafting goals at the default model in fresh valleys, and judges the result on the server.

Usage: python benchmarks/crafting.py --tasks crafting_train.json     (Mindcraft's single-agent tasks)
       python benchmarks/crafting.py --say "craft an iron sword" --item iron_sword --seeds 1 2 3 4 5
"""

import argparse
import asyncio
import json
import os
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from npcbot.companion.companion import Companion
from npcbot.companion.group import CompanionGroup
from npcbot.companion.mind import Mind
from npcbot.journal import store
from npcbot.machine import folders
from npcbot.minecraft import rcon
from npcbot.minecraft.client import joined
from npcbot.minecraft.world import WorldSettings, embedded_world
from npcbot.session.loading import game_at, seed_named
from npcbot.session.minds import start_minds
from npcbot.session.settings import Settings
from npcbot.session.terminal_player import TerminalConnection, TerminalPlayer


@dataclass(frozen=True)
class Task:
    name: str
    say: str
    item: str
    seed: str
    count: int = 1
    limit_s: float = 900
    inventory: dict[str, int] = field(default_factory=dict)


def read_tasks(path: Path, seed: str) -> list[Task]:
    tasks = []
    for name, task in json.loads(path.read_bytes()).items():
        inventory = task.get("initial_inventory", {})
        count = task.get("number_of_target", 1)
        tasks.append(
            Task(name, task["goal"], task["target"], seed, count, task["timeout"], inventory.get("0", inventory))
        )
    return tasks


async def attempt(task: Task, like: Mind, journal: store.Journal) -> dict[str, Any]:
    async with (
        embedded_world(WorldSettings(port=0, seed=task.seed)) as world,
        rcon.connected(world.rcon_address, world.rcon_password) as console,
        joined(world.address, "Robin") as npc,
        joined(world.address, "Player", npc=False) as client,
    ):
        heard: list[str] = []
        connection = TerminalConnection(client, lambda line: heard.append(line.text))
        mind = Mind(like.character, like.service, like.sandbox)
        companion = Companion(npc, mind, game_at(), connection.added_to(CompanionGroup(journal)))
        player = TerminalPlayer(connection, companion, console)
        running = [asyncio.create_task(work) for work in (companion.run(), player.listen())]
        for item, count in task.inventory.items():
            await console.run(f"give Robin {item} {count}")
        started = time.perf_counter()
        try:
            turn = await asyncio.wait_for(player.take_turn(task.say), task.limit_s)
        except TimeoutError:
            turn = None
        seconds = round(time.perf_counter() - started)
        held = [(await console.inventory_of(name)).get(task.item, 0) for name in ("Robin", "Player")]
        for work in running:
            work.cancel()
        await asyncio.wait(running)
    result = {
        "task": task.name,
        "seed": task.seed,
        "ok": turn is not None and held[0] >= task.count,
        "seconds": seconds,
    }
    details = {"requests": turn and len(turn.replies), "code": turn and turn.code, "given_to_player": held[1]}
    return {**result, **details, "chat": [line for line in heard if not line.startswith("Still")]}


async def run(tasks: list[Task], at_once: int) -> None:
    places = asyncio.Semaphore(at_once)
    with store.opened(folders.home() / "journal.sqlite") as journal:
        async with start_minds(Settings(), seed_named("robin")) as started:

            async def one(task: Task) -> bool:
                async with places:
                    result = await attempt(task, started.minds[0], journal)
                print(json.dumps(result), flush=True)
                return bool(result["ok"])

            results = await asyncio.gather(*map(one, tasks))
    print(json.dumps({"passed": sum(results), "of": len(results)}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tasks", type=Path)
    parser.add_argument("--say", default="craft an iron sword")
    parser.add_argument("--item", default="iron_sword")
    parser.add_argument("--seeds", nargs="+", default=["1"])
    parser.add_argument("--at-once", type=int, default=1, help="worlds to run side by side")
    options = parser.parse_args()
    if options.tasks and not options.tasks.exists():
        parser.exit(message=f"Skipped: there is no {options.tasks}.\n")
    tasks = [
        task
        for seed in options.seeds
        for task in (
            read_tasks(options.tasks, seed) if options.tasks else [Task(options.item, options.say, options.item, seed)]
        )
    ]
    with tempfile.TemporaryDirectory() as home:
        os.environ["NPCBOT_HOME"] = home
        asyncio.run(run(tasks, options.at_once))


if __name__ == "__main__":
    main()
