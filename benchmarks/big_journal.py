"""Opens, resumes and exports a journal of 24 participants, and one of ten times as many.

Each participant is a copy of the first in the given journal, with as many turns as a long sitting has.
"""

import in_venv  # noqa: F401

# isort: split
import argparse
import json
import os
import sqlite3
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from npcbot.journal import store
from npcbot.machine import folders
from npcbot.study.export import export_to
from npcbot.study.participants import participant_in, participants

TURNS, TICKS = 100, 2400


def fill(source: Path, people: int) -> str:
    """Returns the last one's scope."""
    with closing(sqlite3.connect(":memory:")) as original:
        original.executescript(source.read_text("utf-8"))
        query = "SELECT at, run, kind, player, data, scope FROM events WHERE scope LIKE 'studies/%/p01' ORDER BY id"
        rows = original.execute(query).fetchall()
    for kind, count in (("turn", TURNS), ("tick", TICKS)):
        rows += [next(row for row in rows if row[2] == kind)] * count
    own = json.loads(next(row[4] for row in rows if '"consented"' in row[4]))["uuid"]
    with store.opened(folders.journal_file()), closing(sqlite3.connect(folders.journal_file())) as database, database:
        for number in range(people):
            scope = rows[0][5].replace("p01", f"n{number}")
            copies = ((*row[:4], row[4].replace(own, str(number)).replace("P01", f"N{number}"), scope) for row in rows)
            database.executemany("INSERT INTO events (at, run, kind, player, data, scope) VALUES (?,?,?,?,?,?)", copies)
    return str(scope)


def cost(work: Callable[[], object]) -> dict[str, float]:
    began = time.perf_counter()
    work()
    seconds = time.perf_counter() - began
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {"s": round(seconds, 4), "mb": round(peak / 1e6, 2)}


def measure(source: Path, people: int) -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as os.environ["NPCBOT_HOME"]:
        scope = fill(source, people)

        def reading(read: Callable[[store.Journal], object]) -> Callable[[], None]:
            def work() -> None:
                with store.opened(folders.journal_file()) as journal:
                    read(journal)

            return work

        def resume(journal: store.Journal) -> object:
            known = participant_in(journal.within(scope))
            assert known
            return known.done, known.attempt(known.of("started")[-1]["step"], 1), list(known.journal.events("turn"))

        return {
            "open": cost(reading(lambda _: None)),
            "resume": cost(reading(resume)),
            "list": cost(reading(lambda journal: [each.status for each in participants(journal)])),
            "export": cost(lambda: export_to(folders.home() / "out", None, ())),
        }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "journal", nargs="?", type=Path, default=Path(__file__).parents[1] / "tests/format1/journal.sql"
    )
    usual, large = (measure(parser.parse_args().journal, people) for people in (24, 240))
    for job, small in usual.items():
        ratios = {unit: round(large[job][unit] / max(small[unit], 1e-9), 1) for unit in small}
        print(json.dumps({"job": job, "24": small, "240": large[job], "ratio": ratios}))
