"""Stops a part of npcbot at random moments of play, a sitting, a mystery and a game, and counts the losses.

The parts are the controller, the world, the bots' process and the model, which is a scripted service that drops its
connections. On Linux the disk also fills. After each restart, all that anyone was told of must be stored once.
"""

from in_venv import ROOT

# isort: split
import argparse
import asyncio
import json
import random
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(ROOT))
from tests.kills import FAULTS, SCENARIOS, kill_and_restart

KILLS_IN_ONE_HOME = 10


async def run(kills: int, seed: int, at_once: int, scenarios: list[str]) -> dict[str, object]:
    survived, losses, room = Counter[str](), list[str](), asyncio.Semaphore(at_once)

    async def series(number: int) -> None:
        name, count = scenarios[number % len(scenarios)], min(KILLS_IN_ONE_HOME, kills - number * KILLS_IN_ONE_HOME)
        faults = random.Random(f"{seed} {number}").sample(FAULTS * KILLS_IN_ONE_HOME, count)
        async with room:
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
                done = 0
                try:
                    async for fault in kill_and_restart(name, faults, Path(home), seed * 1000 + number):
                        survived[f"{name}/{fault}"] += 1
                        done += 1
                except (AssertionError, TimeoutError):
                    losses.append(f"{name}, series {number}, after {faults[: done + 1]}")
                    print(losses[-1], traceback.format_exc(), file=sys.stderr)
                print(f"{name}: {done} of {count}", file=sys.stderr)

    await asyncio.gather(*map(series, range(-(-kills // KILLS_IN_ONE_HOME))))
    return {"kills": kills, "survived": survived.total(), "losses": losses, "each": dict(sorted(survived.items()))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--at-once", type=int, default=4)
    parser.add_argument("--only", nargs="+", choices=list(SCENARIOS), default=list(SCENARIOS))
    options = parser.parse_args()
    print(json.dumps(asyncio.run(run(options.kills, options.seed, options.at_once, options.only))))


if __name__ == "__main__":
    main()
