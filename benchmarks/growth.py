"""Latency and memory at ten times the examples, the journal and the conversation, with the default model."""

import in_venv  # noqa: F401

# isort: split
import asyncio
import json
import statistics
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

import psutil
from lines import OWN_CASES, lines_in

from npcbot.companion.character import Character
from npcbot.companion.dry_run import DryRun
from npcbot.companion.memory_store import MemoryStore
from npcbot.companion.turn import Turn
from npcbot.design.bad_turns import bad_turns
from npcbot.design.try_lines import open_dry_run
from npcbot.journal import store
from npcbot.session.settings import Settings

T = TypeVar("T")
LINES = lines_in(OWN_CASES, ("find", "gather", "things"))
PADDING = "quickly carefully today friend again sometime mate soon properly".split()


def cost(work: Callable[[], T]) -> tuple[T, dict[str, float]]:
    """Timed apart from the tracing of memory, which slows it."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    started = time.perf_counter()
    return work(), {"seconds": round(time.perf_counter() - started, 3), "peak_mb": round(peak / 1e6, 1)}


def show(what: str, **figures: object) -> None:
    print(json.dumps({"what": what, **figures}), flush=True)


async def say(dry_run: DryRun, lines: Sequence[str], fresh: bool) -> float:
    seconds = []
    for line in lines:
        dry_run.start_over() if fresh else await dry_run.mind.read_ahead()
        seconds.append((await dry_run.say(Turn(line))).first_action_s or 0)
    return statistics.median(seconds)


async def examples(dry_run: DryRun) -> None:
    """The further examples are the seed's own with a word added."""
    usual = dry_run.mind.character
    for times in (10, 1):
        more = [
            replace(each, player=f"{each.player} {word}", also=tuple(f"{line} {word}" for line in each.also))
            for word in PADDING[: times - 1]
            for each in usual.seed.examples
        ]
        seed = replace(usual.seed, examples=(*usual.seed.examples, *more))
        character, loading = cost(partial(Character, seed, usual.aids))
        dry_run.mind.become(character)
        wordings = sum(len(each.wordings) for each in seed.examples)
        show("examples", wordings=wordings, loading=loading, median_s=await say(dry_run, LINES, fresh=True))


async def conversation(dry_run: DryRun) -> None:
    dry_run.start_over()
    for turns, lines in ((20, LINES[:20]), (200, (LINES * 10)[20:200])):
        median = await say(dry_run, lines, fresh=False)
        family = [psutil.Process(), *psutil.Process().children(recursive=True)]
        show("conversation", turns=turns, median_s=median, resident_mb=sum(p.memory_info().rss for p in family) >> 20)


def all_troubles(opened: store.Journal) -> int:
    return sum(1 for _ in bad_turns(opened))


def journal() -> None:
    turn = {"npc": "Robin", **Turn(LINES[0], code="come()", total_s=1).record()}
    for turns in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder, store.opened(Path(folder) / "journal.sqlite") as opened:
            started = time.perf_counter()
            for index in range(turns):
                opened.record("turn", turn, "Ada")
                if index % 100 == 0:
                    note = {"npc": "Robin", "world": "", "kind": "note", "key": str(index), "value": "a note"}
                    opened.record("memory", note, "Ada")
            write_ms = round((time.perf_counter() - started) / turns * 1000, 2)
            recalling = cost(partial(MemoryStore, opened, "Robin", ""))[1]
            searching = cost(partial(all_troubles, opened))[1]
            show("journal", turns=turns, write_ms=write_ms, start=recalling, coach=searching)


async def main() -> None:
    async with open_dry_run(Settings(shortcuts=False)) as dry_run:
        await conversation(dry_run)
        await examples(dry_run)
    journal()


if __name__ == "__main__":
    asyncio.run(main())
