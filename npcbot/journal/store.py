"""The one store of all that happened."""

import json
import sqlite3
import uuid
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from npcbot.journal.migrations import MIGRATIONS
from npcbot.machine.notices import notice
from npcbot.machine.problem import Problem


@dataclass(frozen=True)
class Event:
    id: int
    at: str
    run: str
    kind: str
    player: str | None
    data: dict[str, Any]


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.run = uuid.uuid4().hex

    def record(self, kind: str, data: Mapping[str, Any], player: str | None = None) -> None:
        at = datetime.now(UTC).isoformat(timespec="milliseconds")
        try:
            self._database.execute(
                "INSERT INTO events (at, run, kind, player, data) VALUES (?, ?, ?, ?, ?)",
                (at, self.run, kind, player, json.dumps(data)),
            )
        except sqlite3.OperationalError as error:
            notice(f"The journal could not record a {kind}: {error}.")

    def event(self, number: int) -> Event | None:
        return next(self._select("WHERE id = ?", min(number, 2**62)), None)

    def latest(self, kind: str) -> Iterator[Event]:
        """Newest first, and read only as far as they are wanted."""
        return self._select("NOT INDEXED WHERE kind = ? ORDER BY id DESC", kind)

    def events(self, kind: str, player: str | None = None) -> Iterator[Event]:
        """Oldest first."""
        return self._select("WHERE kind = ? AND (? IS NULL OR player = ?) ORDER BY id", kind, player, player)

    def _select(self, which: str, *values: object) -> Iterator[Event]:
        rows = self._database.execute(f"SELECT id, at, run, kind, player, data FROM events {which}", values)
        for number, at, run, kind, player, data in rows:
            yield Event(number, at, run, kind, player, json.loads(data))


@contextmanager
def opened(path: Path) -> Iterator[Journal]:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        database = sqlite3.connect(path, isolation_level=None, timeout=10)
    except sqlite3.Error as error:
        raise Problem(f"The journal {path} cannot be opened: {error}.") from error
    with closing(database):
        try:
            _migrate(database, path)
        except sqlite3.Error as error:
            raise Problem(f"The journal {path} cannot be read ({error}). Move it aside to start a new one.") from error
        yield Journal(database)


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    database.execute("BEGIN IMMEDIATE")
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise Problem(f"The journal {path} was written by a newer npcbot, and is left as it is. Upgrade npcbot.")
    for number, migration in enumerate(MIGRATIONS[version:], version + 1):
        # Not executescript, which would commit halfway.
        for statement in migration.split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {number}")
    database.execute("COMMIT")
    database.execute("PRAGMA journal_mode = WAL")
