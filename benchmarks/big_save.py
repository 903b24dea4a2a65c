"""Opens a save, and the same with ten times the regions, and measures the time until a bot is in, and the memory.

Usage: python benchmarks/big_save.py FOLDER
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import asyncio
import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from npcbot.minecraft.client import joined
from npcbot.minecraft.saved_game import SavedGame, saved_game_at
from npcbot.minecraft.world import WorldSettings, embedded_world

TIMES, ROUNDS, SETTLING_S = 10, 5, 3


def enlarged(save: SavedGame, folder: Path) -> SavedGame:
    """The copies lie far to the east."""
    (regions := folder / "region").mkdir()
    for file in save.regions.glob("r.*.*.mca"):
        _, x, z, _ = file.name.split(".")
        for copy in range(TIMES):
            shutil.copyfile(file, regions / f"r.{int(x) + 100 * copy}.{z}.mca")
    if save.level:
        shutil.copyfile(save.level, folder / "level.dat")
    return saved_game_at(folder)


async def opening(save: SavedGame) -> tuple[float, float]:
    """Seconds, and megabytes."""
    started = time.perf_counter()
    async with embedded_world(WorldSettings(port=0, saved_game=save)) as world, joined(world.address, "Robin"):
        seconds = time.perf_counter() - started
        await asyncio.sleep(SETTLING_S)
        assert world.process.process
        return seconds, psutil.Process(world.process.process.pid).memory_info().rss / 1e6


async def compare(small: SavedGame, large: SavedGame) -> None:
    await opening(small)  # starts the bots' process
    rounds = [(*await opening(small), *await opening(large)) for _ in range(ROUNDS)]
    seconds, megabytes, more_seconds, more_megabytes = map(statistics.median, zip(*rounds, strict=True))
    ratios = {"time_ratio": more_seconds / seconds, "memory_ratio": more_megabytes / megabytes}
    print(json.dumps({key: round(value, 2) for key, value in {"s": seconds, "mb": megabytes, **ratios}.items()}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    save = saved_game_at(parser.parse_args().folder)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(compare(save, enlarged(save, Path(folder))))


if __name__ == "__main__":
    main()
