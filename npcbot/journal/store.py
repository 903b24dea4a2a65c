"""The one store of all that happened."""

import json
import sqlite3
import uuid
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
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


class NotRecorded(Problem):
    pass


class Journal:
    """The events of one scope. Ordinary play has none, and each participant in a study has their own."""

    def __init__(self, database: sqlite3.Connection, scope: str | None = None) -> None:
        self._database, self.scope = database, scope
        self.run = uuid.uuid4().hex
        self.recording = True

    def within(self, scope: str) -> "Journal":
        return Journal(self._database, scope)

    def scopes(self) -> list[str]:
        """In the order in which they began."""
        query = "SELECT scope FROM events WHERE scope IS NOT NULL GROUP BY scope ORDER BY min(id)"
        return [scope for (scope,) in self._database.execute(query)]

    def record(self, kind: str, data: Mapping[str, Any], player: str | None = None) -> None:
        """Raises NotRecorded, so that nothing is acknowledged which a restart would lose."""
        if not self.recording:
            return
        at = datetime.now(UTC).isoformat(timespec="milliseconds")
        try:
            self._database.execute(
                "INSERT INTO events (at, run, kind, player, data, scope) VALUES (?, ?, ?, ?, ?, ?)",
                (at, self.run, kind, player, json.dumps(data), self.scope),
            )
        except sqlite3.OperationalError as error:
            raise NotRecorded(f"The journal could not be written to ({error}). Free some disk space.") from error

    def log(self, kind: str, data: Mapping[str, Any], player: str | None = None) -> None:
        """For what is only read afterwards: play can go on without it."""
        try:
            self.record(kind, data, player)
        except NotRecorded as trouble:
            notice(f"{trouble} A {kind} is missing from it.")

    def event(self, number: int) -> Event | None:
        return next(self._select("id = ?", min(number, 2**62)), None)

    def latest(self, kind: str) -> Iterator[Event]:
        """Newest first, and read only as far as they are wanted."""
        return self._select("kind = ? ORDER BY id DESC", kind)

    def events(self, kind: str, player: str | None = None) -> Iterator[Event]:
        """Oldest first."""
        return self._select("kind = ? AND (? IS NULL OR player = ?) ORDER BY id", kind, player, player)

    def erase(self) -> None:
        """Takes the scope's events out of the file's bytes, and out of its write-ahead log."""
        try:
            self._database.execute("PRAGMA secure_delete = ON")
            self._empty_the_log()  # to find out first whether it can be done
            self._database.execute("DELETE FROM events WHERE scope = ?", (self.scope,))
            self._database.execute("VACUUM")
            self._empty_the_log()
        except sqlite3.OperationalError as error:
            raise Problem(
                f"The journal could not be cleaned ({error}). Close what has it open, and try again."
            ) from error

    def _empty_the_log(self) -> None:
        if self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise sqlite3.OperationalError("another program is reading it")

    def _select(self, which: str, *values: object) -> Iterator[Event]:
        query = f"SELECT id, at, run, kind, player, data FROM events WHERE scope IS ? AND {which}"
        for number, at, run, kind, player, data in self._database.execute(query, (self.scope, *values)):
            yield Event(number, at, run, kind, player, json.loads(data))


@contextmanager
def copy_of(path: Path) -> Iterator[Journal]:
    """Another machine's journal, which is left as it is."""
    if not path.is_file():
        raise Problem(f"There is no journal at {path}.")
    with closing(sqlite3.connect("", isolation_level=None)) as database:
        try:
            with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as original:
                original.execute("SELECT id, kind FROM events LIMIT 1")
                original.backup(database)
            _migrate(database, path)
        except sqlite3.Error as error:
            raise Problem(f"{path} cannot be read as a journal: {error}.") from error
        yield Journal(database)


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
        except sqlite3.OperationalError as error:
            raise Problem(f"The journal {path} cannot be opened ({error}). Check the disk, and try again.") from error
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
    # SQLite does not wait for this lock. Whoever holds it is another npcbot, which will make the same change.
    with suppress(sqlite3.OperationalError):
        database.execute("PRAGMA journal_mode = WAL")
