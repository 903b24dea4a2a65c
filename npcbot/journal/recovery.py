"""Saves what can be read of a damaged journal into a new one."""

import json
import mmap
import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from npcbot.journal import store
from npcbot.journal.pages import Pages, Value
from npcbot.machine.problem import Problem


@dataclass(frozen=True)
class Recovered:
    saved: int
    lost: Counter[tuple[str | None, str]]
    """How many events of each scope and kind."""
    knows_all_losses: bool
    old_file: Path


def old_files_of(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.stem}.damaged-*"))


def recover(path: Path) -> Recovered | None:
    """None if it is not damaged. The new journal takes its place in one step, once the old one has been copied."""
    if not path.is_file():
        raise Problem(f"There is no journal at {path}.")
    with suppress(store.Damaged), store.opened(path):
        return None
    _refuse_if_in_use(path)
    old_file = path.with_name(f"{path.stem}.damaged-{datetime.now():%Y%m%d-%H%M%S}{path.suffix}")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        copy, new = Path(folder) / "old", Path(folder) / "new"
        _copy(path, copy)
        listed, knows_all = _events_listed_in(copy)
        saved = _save(copy, new, path)
        _copy(path, old_file)
        for ending in ("-wal", "-shm"):
            Path(f"{path}{ending}").unlink(missing_ok=True)
        new.replace(path)
    lost = Counter(about for number, about in listed.items() if number not in saved)
    return Recovered(len(saved), lost, knows_all, old_file)


def _refuse_if_in_use(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None, timeout=0)) as database:
        try:
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Problem(f"Another program has {path} open. Close it, and try again.") from error


def _copy(path: Path, to: Path) -> None:
    """With the latest events, which may be only in the write-ahead log."""
    shutil.copy2(path, to)
    with suppress(FileNotFoundError):
        shutil.copy2(f"{path}-wal", f"{to}-wal")


def _events_listed_in(copy: Path) -> tuple[dict[int, tuple[str | None, str]], bool]:
    """By the table and by an index, of which one may be whole. Returns whether one was. It also empties the log."""
    listed, is_whole = {}, False
    with closing(sqlite3.connect(copy)) as database:
        for way in ("INDEXED BY events_by_scope", "NOT INDEXED"):
            with suppress(sqlite3.DatabaseError):
                database.execute("PRAGMA writable_schema = ON")  # which lets it read a file that is cut short
                for number, scope, kind in database.execute(f"SELECT id, scope, kind FROM events {way}"):
                    listed[number] = scope, kind
                is_whole = True
        with suppress(sqlite3.DatabaseError):
            database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return listed, is_whole


def _save(copy: Path, new: Path, path: Path) -> set[int]:
    with store.opened(new):
        pass
    with (
        copy.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
        closing(sqlite3.connect(new)) as database,
    ):
        pages = Pages(data)
        store.refuse_if_newer(pages.user_version, path)
        with database:
            insert = (
                "INSERT OR IGNORE INTO events (id, at, run, kind, player, data, scope) VALUES (?, ?, ?, ?, ?, ?, ?)"
            )
            database.executemany(insert, _events_in(pages))
        return {number for (number,) in database.execute("SELECT id FROM events")}


def _events_in(pages: Pages) -> Iterator[list[Value]]:
    for number, values in pages.rows():
        match values:
            # A row from before there were scopes has none.
            case [None, str(at), str(run), str(kind), str() | None as player, str(data), *scope] if len(scope) <= 1:
                with suppress(ValueError):
                    if isinstance(json.loads(data), dict):
                        yield [number, at, run, kind, player, data, *(scope or [None])]
